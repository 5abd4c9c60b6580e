/* Draws cells. */
#include "client/hud/cell.h"

const char *why_refused(Refusal refusal)
{
    return refusal != REFUSAL_NONE ? _(refusal_text(refusal)) : NULL;
}

void show_exhibit(Ui *ui, Rect rect, const Cell *cell)
{
    draw_empty_cell(&ui->canvas, rect);
    draw_cell_face(&ui->canvas, rect, cell);
    ui_tip(ui, rect, &(Tip){.title = cell->title, .text = cell->text.text});
}

void draw_cell_face(Canvas *canvas, Rect rect, const Cell *cell)
{
    const bool is_dim = cell->refusal != NULL;
    if (cell->icon == ICON_NONE) {
        draw_picture(canvas, rect_inset(rect, 2), cell->portrait,
                     is_dim ? 0x909090c0 : COLOR_WHITE);
        return;
    }
    const Color color = is_dim ? color_mixed(cell->color, COLOR_RAISED, 0.65F) : cell->color;
    if (cell->label != NULL)
        draw_text(canvas, rect_moved(cut_bottom(&rect, 14, -4), 0, -2),
                  PEN(rect.w < 48 ? 9 : 10, is_dim ? COLOR_FAINT : COLOR_TEXT, .face = FACE_BOLD,
                      .align = ALIGN_CENTRE),
                  cell->label);
    draw_icon(canvas, rect_centre(rect), roundf(rect.h * 0.58F), cell->icon, color);
}

void draw_empty_cell(Canvas *canvas, Rect rect)
{
    draw_box(canvas, rect, CORNER, color_faded(COLOR_WELL, 0.7F));
}

bool ui_cell(Ui *ui, Rect rect, const Cell *cell)
{
    Canvas *canvas = &ui->canvas;
    const Button button = {.chosen = cell->chosen,
                           .tip = {cell->title, cell->text.text, cell->refusal, cell->key}};
    const bool pressed = ui_button(ui, rect, &button);
    draw_cell_face(canvas, rect, cell);
    /* A longer name would lie over the picture. The tip has it. */
    if (cell->key >= SDLK_a && cell->key <= SDLK_z && !ui_is_narrow(ui) &&
        key_is_at_hand(ui, cell->key) && strlen(key_name(ui, cell->key).text) <= 3)
        draw_text(canvas, (Rect){rect.x + 4, rect.y + 3, rect.w - 8, 12},
                  PEN(10, COLOR_MUTED, .face = FACE_BOLD), key_name(ui, cell->key).text);
    if (cell->price > 0) {
        const Rect strip = rect_inset(cut_bottom(&rect, 18, 0), 2);
        const Color ink = cell->refusal != NULL ? COLOR_MUTED : COLOR_ACCENT;
        draw_box(canvas, strip, 4, COLOR_SHADE);
        draw_labelled_icon(canvas, strip, PEN(11, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                           ICON_GOLD, ink, phrase("%u", cell->price).text);
    }
    return pressed;
}

void draw_countdown(Canvas *canvas, Rect rect, uint32_t seconds)
{
    if (seconds > 0)
        draw_text(canvas, rect,
                  PEN(18, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE, .outlined = true),
                  phrase("%u", seconds).text);
}
