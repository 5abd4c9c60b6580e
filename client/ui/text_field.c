/* Edits and draws a text field. The caret moves by what a reader takes for one character. */
#include "client/ui/text_field.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include "client/ui/direction.h"
#include "client/ui/keypad.h"
#include "client/ui/targets.h"

enum { BLINK_US = 530 * 1000 };

static int32_t length_of(const TextField *field)
{
    return (int32_t)strlen(field->text);
}

static bool is_boundary(const TextField *field, int32_t at)
{
    UChar32 code_point = 0;
    if (U8_IS_TRAIL(field->text[at]))
        return false;
    U8_NEXT_UNSAFE(field->text, at, code_point);
    return !u_hasBinaryProperty(code_point, UCHAR_GRAPHEME_EXTEND);
}

/* One character or word from `at`, in the direction -1 or 1. */
static int32_t step(const TextField *field, int32_t at, int32_t direction, bool word)
{
    const int32_t end = direction < 0 ? 0 : length_of(field);
    while (at != end) {
        at += direction;
        if (at > 0 && is_boundary(field, at) && (!word || field->text[at - 1] == ' '))
            break;
    }
    return at;
}

static void delete_selection(TextField *field)
{
    const int32_t from = SDL_min(field->caret, field->anchor);
    const int32_t to = SDL_max(field->caret, field->anchor);
    memmove(field->text + from, field->text + to, (size_t)(length_of(field) - to) + 1);
    field->caret = field->anchor = from;
}

static void insert(TextField *field, const char *text)
{
    delete_selection(field);
    const int32_t length = (int32_t)strnlen(text, INT16_MAX);
    for (int32_t at = 0; at < length;) {
        const int32_t start = at, used = length_of(field);
        UChar32 code_point = 0;
        U8_NEXT((const uint8_t *)text, at, length, code_point);
        if (code_point < 0 || u_charType(code_point) == U_CONTROL_CHAR)
            continue;
        const int32_t size = at - start;
        if (used + size >= TEXT_FIELD_SIZE ||
            (field->bytes_max > 0 && used + size > field->bytes_max) ||
            (int32_t)SDL_utf8strlen(field->text) >= field->characters_max)
            break;
        char *gap = field->text + field->caret;
        memmove(gap + size, gap, (size_t)(used - field->caret) + 1);
        memcpy(gap, text + start, (size_t)size);
        field->anchor = field->caret += size;
    }
}

static void select_all(TextField *field)
{
    field->anchor = 0;
    field->caret = length_of(field);
}

void text_field_set(TextField *field, const char *text)
{
    select_all(field);
    insert(field, text);
    select_all(field);
}

static void use_clipboard(TextField *field, SDL_Keycode key)
{
    if (key == SDLK_v) {
        char *pasted = SDL_GetClipboardText();
        insert(field, pasted);
        SDL_free(pasted);
    } else if (field->caret != field->anchor && !field->is_secret) {
        const char *from = field->text + SDL_min(field->caret, field->anchor);
        SDL_SetClipboardText(phrase("%.*s", abs(field->caret - field->anchor), from).text);
        if (key == SDLK_x)
            delete_selection(field);
    }
}

static void move_caret(TextField *field, const Stroke *stroke)
{
    const int32_t direction = stroke->key == SDLK_LEFT || stroke->key == SDLK_HOME ? -1 : 1;
    if (stroke->key == SDLK_HOME || stroke->key == SDLK_END)
        field->caret = direction < 0 ? 0 : length_of(field);
    else if (field->caret == field->anchor || stroke->shift)
        field->caret = step(field, field->caret, direction, stroke->ctrl);
    else if ((field->anchor - field->caret) * direction > 0)
        field->caret = field->anchor;
    if (!stroke->shift)
        field->anchor = field->caret;
}

void text_field_stroke(TextField *field, const Stroke *stroke)
{
    const SDL_Keycode key = stroke->key;
    if (stroke->text[0] != '\0') {
        insert(field, stroke->text);
    } else if (key == SDLK_BACKSPACE || key == SDLK_DELETE) {
        if (field->caret == field->anchor)
            field->caret = step(field, field->caret, key == SDLK_DELETE ? 1 : -1, stroke->ctrl);
        delete_selection(field);
    } else if (key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_HOME || key == SDLK_END) {
        move_caret(field, stroke);
    } else if (stroke->ctrl && key == SDLK_a) {
        select_all(field);
    } else if (stroke->ctrl && (key == SDLK_c || key == SDLK_x || key == SDLK_v)) {
        use_clipboard(field, key);
    }
}

Phrase text_field_trimmed(const TextField *field)
{
    const char *text = field->text + strspn(field->text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        length--;
    return phrase("%.*s", (int)length, text);
}

#define FIELD_PEN PEN(16, COLOR_TEXT)
#define DOT "•"

/* What the field shows for the first `length` bytes of a text. */
static Phrase shown_for(const TextField *field, const char *text, int32_t length)
{
    Phrase shown = phrase("%.*s", length, text);
    if (!field->is_secret)
        return shown;
    size_t dots = SDL_min(SDL_utf8strlen(shown.text), (sizeof shown.text - 1) / strlen(DOT));
    for (shown.text[0] = '\0'; dots > 0; dots--)
        SDL_strlcat(shown.text, DOT, sizeof shown.text);
    return shown;
}

static float offset_of(Canvas *canvas, const TextField *field, const char *text, int32_t at)
{
    const Phrase whole = shown_for(field, text, LINE_MAX_BYTES);
    const float before = text_width(canvas, FIELD_PEN, shown_for(field, text, at).text);
    return reads_leftwards(whole.text, (int32_t)strlen(whole.text))
               ? text_width(canvas, FIELD_PEN, whole.text) - before
               : before;
}

static int32_t boundary_near(Canvas *canvas, const TextField *field, float x)
{
    int32_t at = 0;
    while (at < length_of(field)) {
        const int32_t next = step(field, at, 1, false);
        const float here = offset_of(canvas, field, field->text, at),
                    there = offset_of(canvas, field, field->text, next);
        if ((2 * x < here + there) == (here <= there))
            break;
        at = next;
    }
    return at;
}

static void draw_editing(Ui *ui, Rect inside, TextField *field)
{
    Canvas *canvas = &ui->canvas;
    const char *composition = ui->input->composition;
    const Phrase whole =
        phrase("%.*s%s%s", field->caret, field->text, composition, field->text + field->caret);
    const Phrase shown = shown_for(field, whole.text, LINE_MAX_BYTES);
    const float width = text_width(canvas, FIELD_PEN, shown.text);
    const float caret =
        offset_of(canvas, field, whole.text, field->caret + (int32_t)strlen(composition));
    field->scroll = clamped(field->scroll, caret - inside.w + 2, caret);
    field->scroll = clamped(field->scroll, 0, width - inside.w + 2);

    const Rect line = {inside.x - field->scroll, rect_centre(inside).y - 11, width, 22};
    const bool is_composing = composition[0] != '\0';
    const float from =
        offset_of(canvas, field, whole.text, is_composing ? field->caret : field->anchor);
    Rect span = {line.x + fminf(from, caret), line.y, fabsf(caret - from), line.h};
    draw_box(canvas, is_composing ? cut_bottom(&span, 2, 0) : span, 2,
             color_faded(COLOR_ACCENT, is_composing ? 1 : 0.35F));
    draw_text(canvas, line, FIELD_PEN, shown.text);
    ui->caret = (Rect){line.x + caret, line.y, 2, line.h};
    if (ui->is_resting || ui->now_us / BLINK_US % 2 == 0 || ui->input->stroke_count > 0)
        draw_box(canvas, ui->caret, 0, COLOR_ACCENT);
}

void ui_text_field(Ui *ui, Rect rect, TextField *field, const char *placeholder)
{
    Canvas *canvas = &ui->canvas;
    const Rect inside = {rect.x + 12, rect.y, rect.w - 24, rect.h};
    const Touch touch = ui_touch_area(ui, rect);
    const bool is_awaited = ui->focus == field && field->text[0] == '\0';
    targets_add(ui, rect, is_awaited ? TARGET_AWAITED : TARGET_PLAIN);
    if (touch.clicked && ui->input->device != DEVICE_MOUSE) {
        ui->focus = field;
        field->anchor = field->caret = length_of(field);
        keypad_open(ui);
    } else if (touch.held && ui->input->device == DEVICE_MOUSE) {
        ui->focus = field;
        field->caret = boundary_near(canvas, field, ui->pointer.x - inside.x + field->scroll);
        if (ui->input->pressed == POINTER_LEFT && !ui->input->shift)
            field->anchor = field->caret;
    }
    const bool focused = ui->focus == field && !ui->inert;
    for (uint32_t i = 0; focused && i < ui->input->stroke_count; i++)
        text_field_stroke(field, &ui->input->strokes[i]);

    const Color idle_edge = touch.hovered ? COLOR_FAINT : COLOR_EDGE;
    draw_box(canvas, rect, CORNER, COLOR_WELL);
    draw_outline(canvas, rect, CORNER, focused ? 2 : 1, focused ? COLOR_ACCENT : idle_edge);
    const Rect clip = canvas->clip;
    canvas->clip = rect_shared(clip, inside);
    if (field->text[0] == '\0' && ui->input->composition[0] == '\0')
        draw_text(canvas, rect_moved(inside, 4, 0), PEN(16, COLOR_FAINT), placeholder);
    if (focused)
        draw_editing(ui, inside, field);
    else
        draw_text(canvas, inside, FIELD_PEN, shown_for(field, field->text, LINE_MAX_BYTES).text);
    canvas->clip = clip;
}
