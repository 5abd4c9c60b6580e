/* Draws keys, hints and prompts. */
#include "client/hud/keys.h"

#include "client/ui/key_names.h"

void cut_key_cap(Canvas *canvas, Rect *row, const char *key)
{
    draw_key_cap(canvas, cut_left(row, key_cap_width(canvas, key), 6), key);
}

void draw_mouse(Canvas *canvas, Spot centre, PointerButton lit)
{
    const Rect body = rect_around(centre, 14, 19);
    draw_box(canvas, rect_inset(body, -2), 9, COLOR_WELL);
    draw_box(canvas, body, 7, COLOR_FAINT);
    canvas->clip = (Rect){body.x + (lit == POINTER_RIGHT ? 7.0F : 0), body.y, 7, 10};
    draw_box(canvas, body, 7, COLOR_ACCENT);
    canvas->clip = canvas->screen;
}

bool ui_key_hint(Ui *ui, Rect row, const char *key, const char *label)
{
    const Pen pen = PEN(13, COLOR_TEXT, .face = FACE_BOLD, .outlined = true);
    const float width = key_cap_width(&ui->canvas, key) + 7 + text_width(&ui->canvas, pen, label);
    if (width > row.w)
        row = cut_right(&row, width, 0);
    const bool clicked = ui_touch(ui, row).clicked;
    cut_key_cap(&ui->canvas, &row, key);
    draw_text(&ui->canvas, row, pen, label);
    return clicked;
}

static Pen prompt_pen(const Ui *ui)
{
    return PEN(ui_is_narrow(ui) ? 13 : 16, COLOR_TEXT, .face = FACE_BOLD);
}

float prompt_width(Ui *ui, SDL_Keycode key, const char *text)
{
    const float cap = key != 0 ? key_cap_width(&ui->canvas, key_name(ui, key).text) + 6 : 0;
    return text_width(&ui->canvas, prompt_pen(ui), text) + cap + 25;
}

bool ui_prompt(Ui *ui, Rect panel, SDL_Keycode key, const char *text, float progress)
{
    Canvas *canvas = &ui->canvas;
    ui_panel(ui, panel);
    draw_outline(canvas, panel, PANEL_CORNER, 1, color_faded(COLOR_ACCENT, 0.7F));
    if (progress > 0)
        draw_box(canvas, (Rect){panel.x, panel.y, panel.w * progress, panel.h}, PANEL_CORNER,
                 color_faded(COLOR_GOOD, 0.35F));
    Rect rest = rect_inset(panel, 10);
    if (key != 0)
        cut_key_cap(canvas, &rest, key_name(ui, key).text);
    draw_text(canvas, rect_moved(rest, 2, 0), prompt_pen(ui), text);
    return key != 0 && (ui_key(ui, key) || ui_touch(ui, panel).clicked);
}
