/* Lays out and draws the top bar. */
#include "client/hud/top_bar.h"

#include <string.h>

#define TOP_BAR_HEIGHT 44.0F
#define TOP_BAR_WIDTH 560.0F
#define BANNER_WIDTH 440.0F

Rect cut_top_bar(Rect *rest, const GameFrame *frame, Rect *banner)
{
    const Rect top = cut_top(rest, TOP_BAR_HEIGHT, GRID);
    if (frame->banner_height > 0) {
        const Rect row = cut_top(rest, frame->banner_height, GRID);
        *banner = rect_around(rect_centre(row), fminf(row.w, BANNER_WIDTH), row.h);
    }
    return rect_around(rect_centre(top), fminf(top.w, TOP_BAR_WIDTH), top.h);
}

static void show_gauge(Ui *ui, Rect rect, const Gauge *gauge)
{
    Canvas *canvas = &ui->canvas;
    const bool is_roomy = ui->canvas.screen.w >= 560;
    const Pen pen = PEN(is_roomy ? 17 : 14, COLOR_TEXT, .face = FACE_BOLD);
    const Pen note = PEN(12, COLOR_MUTED);
    ui_tip(ui, rect, &(Tip){.title = gauge->title, .text = gauge->text.text});
    draw_labelled_icon(canvas, rect, pen, gauge->icon, gauge->color, gauge->figure.text);
    cut_left(&rect, 25 + text_width(canvas, pen, gauge->figure.text), 6);
    if (is_roomy && text_width(canvas, note, gauge->note.text) <= rect.w - 4)
        draw_text(canvas, rect_moved(rect, 0, 2), note, gauge->note.text);
}

/* Cuts them from the right of `rest`. */
static void show_buttons(Ui *ui, Rect *rest, const GameFrame *frame, GameReport *report)
{
    const float width = ui->canvas.screen.w < 400 && frame->has_chat ? 30 : 36;
    const Button menu = {
        .icon = ICON_MENU, .look = LOOK_QUIET, .tip = {.title = _("Menu"), .key = SDLK_ESCAPE}};
    const Button standings = {
        .icon = ICON_TROPHY, .look = LOOK_QUIET, .tip = {.title = _("Standings"), .key = SDLK_TAB}};
    const Button chat = {.icon = ICON_CHAT,
                         .look = LOOK_QUIET,
                         .chosen = frame->is_chatting,
                         .tip = {.title = _("Chat"), .key = SDLK_RETURN}};
    if (ui_button(ui, cut_right(rest, width, 0), &menu))
        report->dialog = DIALOG_MENU;
    if (ui_button(ui, cut_right(rest, width, 0), &standings))
        report->dialog = DIALOG_STANDINGS;
    if (!frame->has_chat)
        return;
    const Rect rect = cut_right(rest, width, 0);
    report->wants_chat = ui_button(ui, rect, &chat);
    if (frame->unread > 0)
        draw_counter(&ui->canvas, (Spot){rect.x + rect.w - 6, rect.y + 8}, COLOR_ACCENT,
                     SDL_min(frame->unread, 99));
}

/* Long figures get more of the room. */
static float share_of(const Gauge *gauge)
{
    return 3 + fmaxf(3, (float)strlen(gauge->figure.text));
}

void ui_top_bar(Ui *ui, const TopBar *bar, const GameFrame *frame, GameReport *report)
{
    ui_panel(ui, bar->rect);
    Rect rest = rect_inset(bar->rect, 4);
    show_buttons(ui, &rest, frame, report);
    cut_left(&rest, GRID, 0);
    const Gauge *const end = bar->gauges + bar->gauge_count;
    const float width = rest.w;
    float total = 0;
    for (const Gauge *gauge = bar->gauges; gauge < end; gauge++)
        total += share_of(gauge);
    for (const Gauge *gauge = bar->gauges; gauge < end; gauge++)
        show_gauge(ui, cut_left(&rest, width * share_of(gauge) / total, 0), gauge);
}
