/* Lays out the list of controls, in two lanes where there is room. */
#include "client/hud/help.h"

#define CONTROL_HEIGHT 22.0F
#define TWO_LANES_WIDTH 640.0F

bool ui_help(Ui *ui, const Control *controls, bool is_watching, float *scroll)
{
    uint32_t count = 0;
    for (size_t i = 0; controls[i].does != NULL; i++)
        count += controls[i].is_watchers_too || !is_watching;
    const float width = ui_dialog_width(ui, is_watching ? 340 : 700);
    const uint32_t lanes = width >= TWO_LANES_WIDTH ? 2 : 1, rows = (count + lanes - 1) / lanes;
    const float height = CONTROL_HEIGHT * (float)rows, lane_width = width / (float)lanes;
    Rect rest = ui_dialog(ui, width, 40 + height);
    const bool closed = ui_heading(ui, &rest, "Controls", SDLK_F1) || ui_key(ui, SDLK_ESCAPE);
    const Rect all = ui_scroll_begin(ui, rest, height, scroll);
    for (uint32_t i = 0, shown = 0; controls[i].does != NULL; i++) {
        if (!controls[i].is_watchers_too && is_watching)
            continue;
        const uint32_t lane = shown / rows, row = shown++ % rows;
        Rect line = {all.x + lane_width * (float)lane, all.y + CONTROL_HEIGHT * (float)row,
                     lane_width, CONTROL_HEIGHT};
        const float size = width < 340 ? 12 : 13;
        draw_text(&ui->canvas, cut_left(&line, size * 8, 0),
                  PEN(size, COLOR_ACCENT, .face = FACE_BOLD),
                  controls[i].key != 0 ? key_name(ui, controls[i].key).text
                                       : phrase_keys(ui, _(controls[i].input)).text);
        draw_text(&ui->canvas, line, PEN(size, COLOR_TEXT), _(controls[i].does));
    }
    ui_scroll_end(ui);
    return !closed;
}
