/* Keeps, applies and shows the settings of the mouse. */
#include "client/hud/mouse.h"

#include "client/games/saved.h"

#define MOUSE_FILE "mouse.yaml"
#define RADIANS_PER_COUNT 0.0025F
#define KEY_RADIANS_PER_S 2.4F

enum { SLOWEST_PERCENT = 20, FASTEST_PERCENT = 400, STEP_PERCENT = 10 };

static const Field mouse_rows[] = {
    {FIELD(Mouse, look_percent), AS_INT(SLOWEST_PERCENT, FASTEST_PERCENT), .fallback = 100},
    {FIELD(Mouse, is_inverted), AS_BOOL},
};
static const FieldTable mouse_fields = FIELD_TABLE(Mouse, mouse_rows);

Mouse mouse_read(const char *folder)
{
    Mouse mouse = {0};
    saved_read(folder, MOUSE_FILE, &mouse_fields, &mouse);
    return mouse;
}

void mouse_write(const Mouse *mouse, const char *folder)
{
    saved_write(folder, MOUSE_FILE, &mouse_fields, mouse);
}

Vec2 mouse_turn(const Mouse *mouse, const PlayerInput *input, float seconds)
{
    const bool *held = input->held;
    const float by_key = KEY_RADIANS_PER_S * seconds;
    const float by_count = RADIANS_PER_COUNT * (float)mouse->look_percent / 100;
    return (Vec2){input->look_x * by_count +
                      (float)(held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]) * by_key,
                  input->look_y * (mouse->is_inverted ? by_count : -by_count) +
                      (float)(held[SDL_SCANCODE_UP] - held[SDL_SCANCODE_DOWN]) * by_key / 2};
}

void ui_cut_mouse(Ui *ui, Rect *rest, Mouse *mouse)
{
    const float range = FASTEST_PERCENT - SLOWEST_PERCENT;
    float share = (float)(mouse->look_percent - SLOWEST_PERCENT) / range;
    ui_cut_caption(ui, rest, "SPEED OF LOOKING ABOUT");
    Rect row = cut_top(rest, BUTTON_HEIGHT, GRID);
    row.w = fminf(row.w, 420);
    draw_text(&ui->canvas, cut_right(&row, 56, GRID), PEN(16, COLOR_TEXT, .face = FACE_BOLD),
              phrase("%u%%", mouse->look_percent).text);
    if (ui_slider(ui, row, &share))
        mouse->look_percent =
            (uint16_t)(SLOWEST_PERCENT + STEP_PERCENT * lroundf(share * range / STEP_PERCENT));
    ui_tick_box(ui, cut_top(rest, 32, 2 * GRID), "Invert looking up and down", NULL,
                &mouse->is_inverted);
}
