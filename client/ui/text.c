/* Measures, shortens, wraps and places text. */
#include "client/ui/text.h"

#include <libintl.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unicode/ucasemap.h>
#include <unicode/utf8.h>

#include "proto/memory.h"

#define ELLIPSIS "…"
#define LINE_SPACING 1.4F
#define SHRUNK_SHARE 0.78F
#define SHRUNK_SIZE_MIN 10.0F

Phrase phrase(const char *format, ...)
{
    Phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

Phrase phrase_clock(uint32_t seconds)
{
    if (seconds > 3600)
        return phrase("%u:%02u:%02u", seconds / 3600, seconds / 60 % 60, seconds % 60);
    return phrase("%u:%02u", seconds / 60, seconds % 60);
}

Phrase phrase_count(uint32_t count, const char *one, const char *many)
{
    return phrase(ngettext(one, many, count), count);
}

Phrase phrase_men(int64_t men)
{
    Phrase groups = {""};
    for (; men >= 1000; men /= 1000)
        groups =
            phrase("%s%03d%s", C_("between thousands", ","), (int32_t)(men % 1000), groups.text);
    return phrase("%d%s", (int32_t)men, groups.text);
}

Phrase phrase_decimal(double value, int32_t places)
{
    Phrase made = phrase("%.*f", places, value);
    char *point = strchr(made.text, '.');
    if (point != NULL)
        *point = C_("decimal mark", ".")[0];
    return made;
}

Phrase phrase_upper(const char *text)
{
    Phrase made = {""};
    UErrorCode status = U_ZERO_ERROR;
    UCaseMap *map = ucasemap_open(C_("language code", "en"), 0, &status);
    ucasemap_utf8ToUpper(map, made.text, sizeof made.text - 1, text, -1, &status);
    ucasemap_close(map);
    return made;
}

static Line line_of(const Canvas *canvas, Pen pen, const char *text, size_t length)
{
    return (Line){text, length, pen.face, (int32_t)fmaxf(1, roundf(pen.size * canvas->scale))};
}

float text_part_width(Canvas *canvas, Pen pen, const char *text, size_t length)
{
    const Line line = line_of(canvas, pen, text, length);
    return (float)atlas_line_width(canvas->atlas, &line) / canvas->scale;
}

float text_width(Canvas *canvas, Pen pen, const char *text)
{
    return text_part_width(canvas, pen, text, strlen(text));
}

static bool fits(Canvas *canvas, Pen pen, const char *text, size_t length, float width)
{
    return text_part_width(canvas, pen, text, length) <= width + 0.01F;
}

/* The most whole characters that fit, and at least one. */
static size_t fitting_length(Canvas *canvas, Pen pen, const char *text, size_t length, float width)
{
    size_t fitting = 0;
    for (size_t end = 1; end <= length; end++) {
        if (end < length && U8_IS_TRAIL(text[end]))
            continue;
        if (fitting > 0 && !fits(canvas, pen, text, end, width))
            break;
        fitting = end;
    }
    return fitting;
}

static float aligned_x(Rect rect, Align align, float width)
{
    return rect.x + (rect.w - width) * (float)align / 2;
}

static void draw_line(Canvas *canvas, Rect rect, Pen pen, SeenLine seen)
{
    static const Spot outline[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}, {-1, 1}, {0, 2}};
    const Line line = line_of(canvas, pen, seen.text, seen.length);
    const Sprite sprite = atlas_line(canvas->atlas, &line);
    const Spot at = {aligned_x(rect, pen.align, (float)sprite.width / canvas->scale),
                     rect.y + (rect.h - (float)sprite.height / canvas->scale) / 2};
    const float opacity = (float)(pen.color & 0xff) / 255;
    for (size_t i = 0; pen.outlined && i < COUNT_OF(outline); i++)
        draw_sprite(canvas, sprite, (Spot){at.x + outline[i].x, at.y + outline[i].y},
                    color_faded(COLOR_SHADE, opacity * opacity));
    draw_sprite(canvas, sprite, at, pen.color);
    if (canvas->inspector == NULL || (pen.color & 0xff) == 0)
        return;
    const float width = text_part_width(canvas, pen, seen.text, seen.length);
    seen.rect = (Rect){aligned_x(rect, pen.align, width), rect.y + (rect.h - pen.size) / 2, width,
                       pen.size};
    seen.is_icon = pen.face == FACE_ICONS;
    seen.is_on_scene = pen.is_on_scene;
    seen.may_be_cut = pen.may_be_cut;
    canvas->inspector->line(canvas->inspector, &seen);
}

void draw_text(Canvas *canvas, Rect rect, Pen pen, const char *text)
{
    const size_t length = strlen(text);
    const float least = fmaxf(pen.size * SHRUNK_SHARE, fminf(pen.size, SHRUNK_SIZE_MIN));
    for (int32_t less = 0; less <= (int32_t)(pen.size - least); less++) {
        Pen shrunk = pen;
        shrunk.size -= (float)less;
        if (fits(canvas, shrunk, text, length, rect.w)) {
            draw_line(canvas, rect, shrunk, (SeenLine){text, length, .whole = text});
            return;
        }
    }
    const float room = rect.w - text_width(canvas, pen, ELLIPSIS);
    const Phrase cut =
        phrase("%.*s" ELLIPSIS, (int)fitting_length(canvas, pen, text, length, room), text);
    draw_line(canvas, rect, pen,
              (SeenLine){cut.text, strlen(cut.text), text, .fit = FIT_SHORTENED});
}

static size_t first_line_length(Canvas *canvas, Pen pen, const char *text, float width)
{
    size_t length = strcspn(text, " \n");
    if (!fits(canvas, pen, text, length, width))
        return fitting_length(canvas, pen, text, length, width);
    while (text[length] == ' ') {
        const size_t longer = length + 1 + strcspn(text + length + 1, " \n");
        if (!fits(canvas, pen, text, longer, width))
            break;
        length = longer;
    }
    return length;
}

typedef enum Setting { SETTING_MEASURE, SETTING_WHOLE, SETTING_EXCERPT } Setting;

static float set_paragraph(Canvas *canvas, Rect rect, Pen pen, const char *text, Setting setting)
{
    const float top = rect.y, bottom = rect.y + rect.h;
    const char *whole = text;
    while (*text != '\0') {
        const size_t length = first_line_length(canvas, pen, text, rect.w);
        const Rect line = cut_top(&rect, roundf(pen.size * LINE_SPACING), 0);
        if (setting == SETTING_EXCERPT && rect.h < line.h - 0.01F) {
            draw_text(canvas, line, pen, phrase("%.*s", (int)strcspn(text, "\n"), text).text);
            break;
        }
        const bool is_at_gap = text[length] == ' ' || text[length] == '\n';
        const bool is_too_low = bottom > top && line.y + line.h > bottom + pen.size / 4;
        const Fit fit = !is_at_gap && text[length] != '\0' ? FIT_BROKEN_WORD
                        : is_too_low                       ? FIT_TOO_TALL
                                                           : FIT_WHOLE;
        if (setting != SETTING_MEASURE)
            draw_line(canvas, line, pen, (SeenLine){text, length, whole, .fit = fit});
        text += length + is_at_gap;
    }
    return rect.y - top;
}

float paragraph_height(Canvas *canvas, float width, Pen pen, const char *text)
{
    return set_paragraph(canvas, (Rect){.w = width}, pen, text, SETTING_MEASURE);
}

float draw_paragraph(Canvas *canvas, Rect rect, Pen pen, const char *text)
{
    return set_paragraph(canvas, rect, pen, text, SETTING_WHOLE);
}

void draw_excerpt(Canvas *canvas, Rect rect, Pen pen, const char *text)
{
    set_paragraph(canvas, rect, pen, text, SETTING_EXCERPT);
}

void draw_counter(Canvas *canvas, Spot centre, Color color, uint32_t number)
{
    draw_polygon(canvas, centre, 10, 0, COLOR_WELL);
    draw_polygon(canvas, centre, 8, 0, color);
    draw_text(canvas, rect_around(centre, 24, 16),
              PEN(11, COLOR_ON_ACCENT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              phrase("%u", number).text);
}

void draw_icon(Canvas *canvas, Spot centre, float size, uint32_t icon, Color color)
{
    uint8_t text[U8_MAX_LENGTH];
    size_t length = 0;
    U8_APPEND_UNSAFE(text, length, icon);
    draw_line(canvas, rect_around(centre, size, size),
              PEN(size, color, .face = FACE_ICONS, .align = ALIGN_CENTRE),
              (SeenLine){(const char *)text, length, .whole = ""});
}

void draw_labelled_icon(Canvas *canvas, Rect rect, Pen pen, uint32_t icon, Color icon_color,
                        const char *text)
{
    const float size = roundf(pen.size * 1.2F), gap = text[0] != '\0' ? roundf(size / 4) : 0;
    const float width = fminf(rect.w, size + gap + text_width(canvas, pen, text));
    Rect rest = {aligned_x(rect, pen.align, width), rect.y, width, rect.h};
    draw_icon(canvas, rect_centre(cut_left(&rest, size, gap)), size, icon, icon_color);
    draw_text(canvas, rest, pen, text);
}
