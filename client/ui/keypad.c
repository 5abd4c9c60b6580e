/* Lays out the keyboard on the screen, and types with it. */
#include "client/ui/keypad.h"

#include "client/input/gamepad.h"
#include "client/ui/targets.h"
#include "proto/memory.h"

#define WIDTH_MAX 520.0F
#define ROW_PITCH 38.0F
#define HINT_HEIGHT 22.0F

enum { COLUMNS = 10, SIGN_ROWS = 5, ROWS = SIGN_ROWS + 1 };

static const char *const signs[2][SIGN_ROWS] = {
    {"1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm,.:", "äöüßçğış/?"},
    {"!@#%&*+=()", "QWERTYUIOP", "ASDFGHJKL_", "ZXCVBNM;[]", "ÄÖÜ'ÇĞİŞ\"$"},
};

/* The lowest row. Each is two columns wide. */
typedef enum Special {
    SPECIAL_SHIFT,
    SPECIAL_SPACE,
    SPECIAL_BACKSPACE,
    SPECIAL_ENTER,
    SPECIAL_DONE,
} Special;

struct Keypad {
    Rect keys, panel; /* As they were last drawn. */
    float left;
    int32_t row, column;
    bool is_open, is_shifted;
    bool hides; /* In this frame, though it may have been closed in it. */
};

Keypad *keypad_create(void)
{
    return memory_zeroed(1, sizeof(Keypad));
}

void keypad_open(Ui *ui)
{
    if (ui->input->device == DEVICE_PAD || !SDL_HasScreenKeyboardSupport())
        *ui->keypad = (Keypad){.row = 2, .column = 4, .is_open = true};
}

bool keypad_hides(const Ui *ui)
{
    return ui->keypad->hides;
}

static Stroke sign_at(const Keypad *keypad, int32_t row, int32_t column)
{
    const char *sign = signs[keypad->is_shifted][row];
    Stroke stroke = {0};
    /* All are of one or two bytes. */
    for (int32_t i = 0; i < column; i++)
        sign += (*sign & 0x80) != 0 ? 2 : 1;
    memcpy(stroke.text, sign, (*sign & 0x80) != 0 ? 2 : 1);
    return stroke;
}

static Stroke press_special(Keypad *keypad, Special special)
{
    keypad->is_shifted ^= special == SPECIAL_SHIFT;
    keypad->is_open = special != SPECIAL_ENTER && special != SPECIAL_DONE;
    if (special == SPECIAL_SPACE)
        return (Stroke){.text = " "};
    return (Stroke){.key = special == SPECIAL_BACKSPACE ? SDLK_BACKSPACE
                           : special == SPECIAL_ENTER   ? SDLK_RETURN
                                                        : SDLK_UNKNOWN};
}

static Stroke press_chosen(Keypad *keypad)
{
    if (keypad->row == SIGN_ROWS)
        return press_special(keypad, (Special)(keypad->column / 2));
    const Stroke stroke = sign_at(keypad, keypad->row, keypad->column);
    keypad->is_shifted = false;
    return stroke;
}

/* What the gamepad's other buttons do here. */
static Stroke shortcut(Keypad *keypad, Stroke stroke)
{
    if (stroke.key == SDLK_COMMA || stroke.key == SDLK_PERIOD)
        return (Stroke){.key = stroke.key == SDLK_COMMA ? SDLK_LEFT : SDLK_RIGHT};
    if (stroke.key == SDLK_RETURN || stroke.key == PAD_KEY(MENU))
        return press_special(keypad, SPECIAL_ENTER);
    if (stroke.key == SDLK_SPACE)
        return press_special(keypad, SPECIAL_SPACE);
    if (stroke.key == SDLK_LSHIFT)
        return press_special(keypad, SPECIAL_SHIFT);
    return stroke.key == SDLK_ESCAPE ? press_special(keypad, SPECIAL_DONE) : stroke;
}

static void choose_key(Keypad *keypad, const Ui *ui)
{
    const Spot step = targets_step_of(ui->input), at = ui->pointer;
    const bool has_moved = at.x != ui->last_pointer.x || at.y != ui->last_pointer.y;
    const int32_t stride = keypad->row == SIGN_ROWS ? 2 : 1;
    keypad->column = (keypad->column + COLUMNS + stride * (int32_t)step.x) % COLUMNS;
    keypad->row = (keypad->row + ROWS + (int32_t)step.y) % ROWS;
    if ((has_moved || ui->input->device == DEVICE_FINGER) && rect_holds(keypad->keys, at)) {
        keypad->column =
            SDL_min((int32_t)((at.x - keypad->keys.x) / keypad->keys.w * COLUMNS), COLUMNS - 1);
        keypad->row = SDL_min((int32_t)((at.y - keypad->keys.y) / ROW_PITCH), ROWS - 1);
    }
}

void keypad_begin(Ui *ui)
{
    Keypad *keypad = ui->keypad;
    PlayerInput *input = ui->input;
    const bool is_pad = input->device == DEVICE_PAD;
    if (input->device == DEVICE_MOUSE ||
        (!is_pad && input->pressed != POINTER_NONE && !rect_holds(keypad->panel, ui->pointer)))
        keypad->is_open = false;
    keypad->hides = keypad->is_open;
    if (!keypad->is_open)
        return;
    choose_key(keypad, ui);
    for (uint32_t i = 0; i < input->stroke_count; i++)
        input->strokes[i] = shortcut(keypad, input->strokes[i]);
    /* A press is alone in its frame, so there is room for its stroke. */
    if (input->pressed == POINTER_RIGHT)
        input->strokes[input->stroke_count++] = press_special(keypad, SPECIAL_BACKSPACE);
    else if (input->pressed == POINTER_LEFT && (is_pad || rect_holds(keypad->keys, ui->pointer)))
        input->strokes[input->stroke_count++] = press_chosen(keypad);
    input->pressed = input->down = POINTER_NONE;
}

static void draw_special(Canvas *canvas, Rect rect, Special special, Pen pen)
{
    static const uint32_t icons[] = {[SPECIAL_SHIFT] = ICON_SHIFT_KEY,
                                     [SPECIAL_BACKSPACE] = ICON_BACKSPACE_KEY,
                                     [SPECIAL_ENTER] = ICON_ENTER_KEY};
    pen.size = 14;
    if (special == SPECIAL_DONE)
        draw_text(canvas, rect, pen, _("Done"));
    else if (special == SPECIAL_SPACE)
        draw_box(canvas, rect_moved(rect_around(rect_centre(rect), rect.w / 2, 3), 0, 5), 1,
                 pen.color);
    else
        draw_icon(canvas, rect_centre(rect), 20, icons[special], pen.color);
}

static void draw_key(Ui *ui, int32_t row, int32_t column, int32_t span)
{
    const Keypad *keypad = ui->keypad;
    const float pitch = keypad->keys.w / COLUMNS;
    const Rect rect =
        rect_inset((Rect){keypad->keys.x + pitch * (float)column,
                          keypad->keys.y + ROW_PITCH * (float)row, pitch * (float)span, ROW_PITCH},
                   2);
    const bool is_lit = row == keypad->row && column / span == keypad->column / span &&
                        (ui->input->device == DEVICE_PAD || ui->input->fingers.count > 0);
    const bool is_on = keypad->is_shifted && span > 1 && column / span == SPECIAL_SHIFT;
    const Color idle = is_on ? COLOR_ACCENT : COLOR_TEXT;
    const Pen pen =
        PEN(17, is_lit ? COLOR_ON_ACCENT : idle, .face = FACE_BOLD, .align = ALIGN_CENTRE);
    draw_box(&ui->canvas, rect, CORNER, is_lit ? COLOR_ACCENT : COLOR_RAISED);
    if (span > 1)
        draw_special(&ui->canvas, rect, (Special)(column / span), pen);
    else
        draw_text(&ui->canvas, rect, pen, sign_at(keypad, row, column).text);
}

/* It begins where the caret first was, and lies at the foot of the screen or else above the field.
 */
static Rect panel_of(const Ui *ui, float height)
{
    const Rect screen = ui->canvas.screen, field = rect_inset(ui->caret, -2 * GRID);
    const float width = fminf(WIDTH_MAX, screen.w), lowest = screen.h - height;
    const float top = field.y + field.h <= lowest ? lowest : fmaxf(0, field.y - height);
    return rect_kept_in((Rect){ui->keypad->left, top, width, height}, screen);
}

void keypad_end(Ui *ui)
{
    Keypad *keypad = ui->keypad;
    const bool is_pad = ui->input->device == DEVICE_PAD;
    /* In a match, a field is only ever opened to be typed in. */
    if (ui->input->is_in_match && ui->input->device != DEVICE_MOUSE && ui->focus != NULL &&
        ui->focus != ui->last_focus)
        keypad_open(ui);
    keypad->is_open &= ui->input->typing;
    if (!keypad->is_open || ui->caret.h <= 0)
        return;
    if (keypad->panel.h == 0)
        keypad->left = ui->caret.x - 4 * GRID;
    keypad->panel = panel_of(ui, ROWS * ROW_PITCH + GRID + (is_pad ? HINT_HEIGHT : 0));
    draw_box(&ui->canvas, keypad->panel, PANEL_CORNER, COLOR_PANEL);
    ui_panel(ui, keypad->panel);
    keypad->keys = rect_inset(keypad->panel, GRID / 2);
    if (is_pad)
        draw_text(&ui->canvas, cut_bottom(&keypad->keys, HINT_HEIGHT, 0),
                  PEN(12, COLOR_MUTED, .align = ALIGN_CENTRE),
                  _("A: type · X: delete · Y: space · B: done"));
    for (int32_t row = 0; row < ROWS; row++) {
        const int32_t span = row == SIGN_ROWS ? 2 : 1;
        for (int32_t column = 0; column < COLUMNS; column += span)
            draw_key(ui, row, column, span);
    }
}
