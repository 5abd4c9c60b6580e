/* Draws a dial. */
#include "client/hud/dial.h"

#define RING_THICKNESS 10.0F

void ui_dial(Ui *ui, Rect rect, const Dial *dial, const Guidance *guidance)
{
    Canvas *canvas = &ui->canvas;
    const Spot centre = rect_centre(rect);
    const float radius = rect.w / 2 - 5;
    const bool is_low = dial->share < 0.25F;
    draw_polygon(canvas, centre, rect.w / 2, 0, COLOR_PANEL);
    draw_ring(canvas, centre, rect.w / 2, 1, 1, COLOR_EDGE);
    draw_ring(canvas, centre, radius, RING_THICKNESS, 1,
              color_mixed(COLOR_WELL, dial->color, 0.2F));
    if (dial->trail > dial->share)
        draw_ring(canvas, centre, radius, RING_THICKNESS, dial->trail, COLOR_TEXT);
    draw_ring(canvas, centre, radius, RING_THICKNESS, dial->share,
              color_mixed(dial->color, COLOR_WHITE, is_low ? 0.5F * ui_pulse(ui) : 0));
    draw_icon(canvas, (Spot){centre.x, centre.y - rect.h * 0.16F}, rect.h < 90 ? 13 : 16,
              dial->icon, dial->color);
    draw_text(canvas, rect_moved(rect, 0, rect.h * 0.07F),
              PEN(rect.h < 90 ? 17 : 22, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              phrase("%u", dial->figure).text);
    ui_tip(ui, rect, &(Tip){.title = dial->title, .text = dial->text});
    ui_point_at(ui, guidance, rect, dial->name);
}
