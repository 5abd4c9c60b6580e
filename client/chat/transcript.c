/* Sets and draws lines of chat. */
#include "client/chat/transcript.h"

#include "client/chat/channels.h"
#include "client/ui/told.h"
#include "proto/text.h"

#define TEXT_SIZE_UNITS 14.0F
#define ROW_HEIGHT 20.0F
#define INDENT 10.0F
#define GAP 5.0F
#define LINE_GAP 3.0F
#define PASSING_SECONDS 12.0F
enum { PASSING_LINES_MAX = 6 };

static TranscriptLine *line_back(Transcript *transcript, uint32_t age)
{
    return &transcript->lines[(transcript->count - 1 - age) % TRANSCRIPT_LINES];
}

void transcript_add(Transcript *transcript, const ChatLine *line, Voice voice, uint64_t now_us)
{
    transcript->count++;
    *line_back(transcript, 0) = (TranscriptLine){.line = *line, .voice = voice, .came_us = now_us};
    if (voice == VOICE_REFUSAL ||
        (voice == VOICE_OTHER && line->channel == CHAT_NOTICE && line->from[0] == '\0'))
        text_copy(line_back(transcript, 0)->english.text, sizeof(Phrase), line->text);
}

static bool is_spoken(const TranscriptLine *entry)
{
    return entry->voice <= VOICE_OWN && entry->line.channel != CHAT_NOTICE;
}

static bool is_own_whisper(const TranscriptLine *entry)
{
    return entry->voice == VOICE_OWN && entry->line.channel == CHAT_PRIVATE;
}

static Color color_of_line(const TranscriptLine *entry)
{
    if (entry->voice <= VOICE_OWN)
        return channel_styles[entry->line.channel].color;
    return entry->voice == VOICE_REFUSAL ? COLOR_BAD : COLOR_MUTED;
}

static Pen text_pen(const TranscriptLine *entry, float opacity)
{
    const Color tinted =
        color_mixed(COLOR_TEXT, color_of_line(entry), is_spoken(entry) ? 0.25F : 1);
    return PEN(TEXT_SIZE_UNITS, color_faded(tinted, opacity),
               .may_be_cut = entry->voice <= VOICE_OWN);
}

/* What comes before a line's text: its channel's tag, and a name. */
typedef struct Head {
    const char *tag;
    Phrase name;
    Pen tag_pen, name_pen;
    Rect tag_rect, name_rect, rest;
} Head;

static Head head_of(Canvas *canvas, const TranscriptLine *entry, Rect row, float opacity)
{
    const ChatLine *line = &entry->line;
    const Color ink = color_faded(color_of_line(entry), opacity);
    Head head = {.tag = _(channel_styles[line->channel].label),
                 .name = is_own_whisper(entry) ? phrase(_("to %s"), line->to)
                                               : phrase("%s", line->from),
                 .tag_pen = PEN(10, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                 .name_pen = PEN(TEXT_SIZE_UNITS, ink, .face = FACE_BOLD, .may_be_cut = true),
                 .rest = row};
    if (entry->voice > VOICE_OWN)
        return head;
    const float tag_width = text_width(canvas, head.tag_pen, head.tag) + GRID;
    head.tag_rect = rect_around(rect_centre(cut_left(&head.rest, tag_width, GAP)), tag_width, 15);
    if (is_spoken(entry))
        head.name_rect = cut_left(
            &head.rest, fminf(text_width(canvas, head.name_pen, head.name.text), head.rest.w), GAP);
    return head;
}

static size_t words_fitting(Canvas *canvas, Pen pen, const char *text, float width)
{
    size_t fitting = 0;
    while (text[fitting] != '\0' && text[fitting] != '\n') {
        const size_t longer = fitting + 1 + strcspn(text + fitting + 1, " \n");
        if (longer >= LINE_MAX_BYTES || text_part_width(canvas, pen, text, longer) > width)
            break;
        fitting = longer;
    }
    return fitting;
}

static const char *text_below(const TranscriptLine *entry)
{
    return entry->line.text + entry->beside + strspn(entry->line.text + entry->beside, " \n");
}

/* A line's further rows are indented, so that no text can pass for a line of its own. */
static float indent_of(const TranscriptLine *entry)
{
    return is_spoken(entry) ? INDENT : 0;
}

static float set_line(Canvas *canvas, TranscriptLine *entry, float width)
{
    const char *tag = _(channel_styles[CHAT_NOTICE].label);
    if (entry->width == width && entry->scale == canvas->scale && entry->language == tag)
        return entry->height;
    entry->language = tag;
    if (entry->english.text[0] != '\0')
        text_copy(entry->line.text, sizeof entry->line.text, phrase_told(entry->english.text).text);
    const Pen pen = text_pen(entry, 1);
    const Head head = head_of(canvas, entry, (Rect){.w = width}, 1);
    entry->width = width;
    entry->scale = canvas->scale;
    entry->beside = words_fitting(canvas, pen, entry->line.text, head.rest.w);
    entry->height =
        ROW_HEIGHT + paragraph_height(canvas, width - indent_of(entry), pen, text_below(entry));
    return entry->height;
}

/* Only the server's tag is solid. Returns where the name lies. */
static Rect draw_line(Canvas *canvas, const TranscriptLine *entry, Rect rect, float opacity)
{
    const Pen pen = text_pen(entry, opacity);
    Head head = head_of(canvas, entry, cut_top(&rect, ROW_HEIGHT, 0), opacity);
    if (is_spoken(entry)) {
        draw_box(canvas, head.tag_rect, 4, color_faded(head.tag_pen.color, 0.16F));
        draw_text(canvas, head.name_rect, head.name_pen, head.name.text);
    } else if (head.tag_rect.w > 0) {
        draw_box(canvas, head.tag_rect, 4, head.tag_pen.color);
        head.tag_pen.color = color_faded(COLOR_ON_ACCENT, opacity);
    }
    if (head.tag_rect.w > 0)
        draw_text(canvas, head.tag_rect, head.tag_pen, head.tag);
    if (entry->beside > 0)
        draw_text(canvas, head.rest, pen,
                  phrase("%.*s", (int)entry->beside, entry->line.text).text);
    cut_left(&rect, indent_of(entry), 0);
    draw_paragraph(canvas, rect, pen, text_below(entry));
    return head.name_rect;
}

static const char *show_line(Ui *ui, const TranscriptLine *entry, Rect rect)
{
    Rect name = draw_line(&ui->canvas, entry, rect, 1);
    const Touch touch = ui_touch(ui, name);
    if (entry->voice == VOICE_OWN && !is_own_whisper(entry))
        return NULL;
    if (touch.hovered)
        draw_box(&ui->canvas, cut_bottom(&name, 1, 0), 0, color_of_line(entry));
    if (!touch.clicked || ui->dragged)
        return NULL;
    return is_own_whisper(entry) ? entry->line.to : entry->line.from;
}

/* Whoever has scrolled back keeps their place while new lines come. */
static float set_all(Transcript *transcript, Canvas *canvas, float width)
{
    float total = 0;
    for (uint32_t age = 0; age < SDL_min(transcript->count, TRANSCRIPT_LINES); age++) {
        const float height = set_line(canvas, line_back(transcript, age), width) + LINE_GAP;
        total += height;
        if (transcript->scrolled_up > 0 && age < transcript->count - transcript->shown)
            transcript->scrolled_up += height;
    }
    transcript->shown = transcript->count;
    return total;
}

const char *transcript_show(Transcript *transcript, Ui *ui, Rect window)
{
    const float total = fmaxf(window.h, set_all(transcript, &ui->canvas, window.w));
    const float hidden = total - window.h;
    float offset = hidden - transcript->scrolled_up;
    Rect rest = ui_scroll_begin(ui, window, total, &offset);
    transcript->scrolled_up = hidden - offset < 1 ? 0 : hidden - offset;
    const char *clicked = NULL;
    for (uint32_t age = 0; age < SDL_min(transcript->count, TRANSCRIPT_LINES); age++) {
        const TranscriptLine *entry = line_back(transcript, age);
        const Rect rect = cut_bottom(&rest, entry->height, LINE_GAP);
        const char *name = rects_overlap(rect, window) ? show_line(ui, entry, rect) : NULL;
        clicked = name != NULL ? name : clicked;
    }
    ui_scroll_end(ui);
    return clicked;
}

static float width_used(Canvas *canvas, const TranscriptLine *entry, Rect rect)
{
    if (entry->height > ROW_HEIGHT)
        return rect.w;
    return head_of(canvas, entry, rect, 1).rest.x - rect.x +
           text_width(canvas, text_pen(entry, 1), entry->line.text);
}

void transcript_draw_passing(Transcript *transcript, Ui *ui, Rect room)
{
    Canvas *canvas = &ui->canvas;
    room = (Rect){room.x + GRID, room.y, room.w - 2 * GRID, room.h - 3};
    for (uint32_t age = 0; age < SDL_min(transcript->count, PASSING_LINES_MAX); age++) {
        TranscriptLine *entry = line_back(transcript, age);
        const float opacity =
            fminf(1, PASSING_SECONDS - (float)(ui->now_us - entry->came_us) / 1e6F);
        if (opacity <= 0 || (set_line(canvas, entry, room.w) > room.h && age > 0))
            return;
        const Rect rect = cut_bottom(&room, entry->height, GRID);
        const Rect ground = {rect.x - GRID, rect.y - 3, width_used(canvas, entry, rect) + 2 * GRID,
                             rect.h + 6};
        draw_box(canvas, ground, CORNER, color_faded(COLOR_PANEL, 0.88F * opacity));
        draw_line(canvas, entry, rect, opacity);
    }
}
