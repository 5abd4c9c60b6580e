/* Cannae's menu: the map of the march, and beside or under it the account of the chosen stop. */
#include "client/games/cannae/history/chart.h"
#include "client/games/cannae/history/history.h"
#include "client/games/cannae/history/stops.h"

#define PANEL_WIDTH 400.0F
#define PADDING 14.0F
#define ROW_PITCH 27.0F
#define HEAD_HEIGHT 40.0F
#define MAP_HEIGHT_MIN 150.0F
enum { LAST_STOP = STOP_COUNT - 1 };

typedef struct March {
    Ui *ui;
    MarchChart chart;
    int32_t chosen;
} March;

static void *open_map(Ui *ui)
{
    March *map = memory_zeroed(1, sizeof *map);
    *map = (March){.ui = ui, .chosen = LAST_STOP};
    return map;
}

static void close_map(void *map)
{
    march_chart_release(&((March *)map)->chart);
    free(map);
}

static bool is_beside(const Ui *ui)
{
    return ui->canvas.screen.w >= 760 && ui->canvas.screen.w > ui->canvas.screen.h;
}

static Pen account_pen(const Ui *ui)
{
    return PEN(is_beside(ui) ? 14 : 13, COLOR_TEXT);
}

/* Of the chosen stop's account, and of what follows it. */
static float page_height(const March *map, float width, const MapFrame *frame)
{
    Ui *ui = map->ui;
    return paragraph_height(&ui->canvas, width, account_pen(ui),
                            _(march_stops[map->chosen].account)) +
           GRID + (map->chosen == LAST_STOP ? frame->choices_height : BUTTON_HEIGHT);
}

/* Returns the room for the battle's choices, if it is the battle's page. */
static Rect show_page(March *map, Rect rest, int32_t stop)
{
    Ui *ui = map->ui;
    ui_cut_paragraph(ui, &rest, account_pen(ui), _(march_stops[stop].account), GRID);
    if (stop == LAST_STOP)
        return rest;
    Rect row = cut_top(&rest, BUTTON_HEIGHT, 0);
    if (ui_button(ui, cut_left(&row, (row.w - 4) / 2, 4),
                  &(Button){_("March on"), .icon = ICON_RIGHT}))
        map->chosen = stop + 1;
    if (ui_button(ui, row,
                  &(Button){_("To Cannae"), ICON_SWORD, LOOK_PRIMARY, .tip.key = SDLK_RETURN}))
        map->chosen = LAST_STOP;
    return (Rect){0};
}

static void show_row(March *map, Rect row, int32_t stop, bool is_open)
{
    Canvas *canvas = &map->ui->canvas;
    const Color ink = is_open ? COLOR_ACCENT : COLOR_MUTED;
    if (!is_open && ui_row(map->ui, row, false))
        map->chosen = stop;
    const Rect badge = cut_left(&row, ROW_PITCH, 4);
    cut_right(&row, GRID, 0);
    draw_polygon(canvas, rect_centre(badge), is_open ? 12 : 9, 0,
                 is_open                       ? COLOR_ACCENT
                 : march_stops[stop].is_battle ? 0x8c2a22ffU
                                               : COLOR_WELL);
    draw_text(canvas, badge,
              PEN(is_open ? 14 : 11, is_open ? COLOR_ON_ACCENT : COLOR_TEXT, .face = FACE_BOLD,
                  .align = ALIGN_CENTRE),
              phrase("%d", stop + 1).text);
    draw_text(canvas, cut_right(&row, 124, 0), PEN(12, ink, .align = ALIGN_RIGHT),
              _(march_stops[stop].date));
    draw_text(canvas, row,
              PEN(is_open ? 21 : 13, is_open ? COLOR_ACCENT : COLOR_TEXT, .face = FACE_BOLD),
              _(march_stops[stop].name));
}

/* Every stop has a row, and the chosen one's page opens under it. */
static MapReport show_itinerary(March *map, Rect panel)
{
    Ui *ui = map->ui;
    const int32_t open = map->chosen;
    Rect rest = rect_inset(panel, PADDING);
    MapReport report = {.is_closed = ui_heading(ui, &rest, _("Hannibal's march"), SDLK_ESCAPE)};
    for (int32_t stop = 0; stop < STOP_COUNT; stop++) {
        show_row(map, cut_top(&rest, (stop == open ? HEAD_HEIGHT : ROW_PITCH) - 2, 2), stop,
                 stop == open);
        if (stop == open)
            report.choices = show_page(
                map, cut_top(&rest, rest.h - ROW_PITCH * (float)(LAST_STOP - stop), 0), stop);
    }
    return report;
}

static MapReport show_one_stop(March *map, Rect panel)
{
    Ui *ui = map->ui;
    const int32_t open = map->chosen;
    Rect rest = rect_inset(panel, PADDING), head = cut_top(&rest, HEAD_HEIGHT - 4, 4);
    const bool is_closed = ui_close_button(ui, cut_right(&head, head.h, 4), SDLK_ESCAPE);
    const Button back = {
        .icon = ICON_PREVIOUS,
        .tip = {_("Back along the march"), .refusal = open > 0 ? NULL : _("It began here.")}};
    const Button on = {
        .icon = ICON_NEXT,
        .tip = {_("March on"), .refusal = open < LAST_STOP ? NULL : _("This is the battle.")}};
    map->chosen += ui_button(ui, cut_right(&head, head.h, 4), &on);
    map->chosen -= ui_button(ui, cut_right(&head, head.h, 4), &back);
    draw_text(&ui->canvas, cut_top(&head, 22, 0), PEN(18, COLOR_ACCENT, .face = FACE_BOLD),
              _(march_stops[open].name));
    draw_text(&ui->canvas, head, PEN(12, COLOR_MUTED), _(march_stops[open].date));
    return (MapReport){show_page(map, rest, open), .is_closed = is_closed};
}

/* Leaves in `room` what the map may have. */
static Rect cut_panel(const March *map, Rect *room, const MapFrame *frame)
{
    if (is_beside(map->ui)) {
        cut_left(room, ui_is_narrow(map->ui) ? GRID : 6 * GRID, 0);
        const Rect column = cut_left(room, PANEL_WIDTH, 0);
        const float height = 2 * (PADDING + HEAD_HEIGHT) + ROW_PITCH * LAST_STOP +
                             page_height(map, PANEL_WIDTH - 2 * PADDING, frame) +
                             (map->chosen < LAST_STOP ? GRID : 0);
        /* Its top stays where it is, so that no row above the page moves under the pointer. */
        const float top = fmaxf(GRID, (column.h - 660) / 2);
        return (Rect){column.x, top, column.w, fminf(height, column.h - top - GRID)};
    }
    const float width = fminf(room->w - GRID, 1.3F * PANEL_WIDTH);
    const float height = 2 * PADDING + HEAD_HEIGHT + page_height(map, width - 2 * PADDING, frame);
    cut_bottom(room, GRID / 2, 0);
    const Rect foot = cut_bottom(room, fminf(height, room->h - MAP_HEIGHT_MIN), 0);
    return rect_around(rect_centre(foot), width, foot.h);
}

static void take_keys(March *map)
{
    Ui *ui = map->ui;
    const int32_t step =
        (ui_key(ui, SDLK_RIGHT) || ui_key(ui, SDLK_DOWN) || ui_key(ui, SDLK_PERIOD)) -
        (ui_key(ui, SDLK_LEFT) || ui_key(ui, SDLK_UP) || ui_key(ui, SDLK_COMMA));
    map->chosen = SDL_clamp(map->chosen + step, 0, LAST_STOP);
    for (int32_t stop = 0; stop < STOP_COUNT; stop++)
        map->chosen = ui_key(ui, SDLK_1 + stop) ? stop : map->chosen;
}

static MapReport frame_map(void *own, const MapFrame *frame)
{
    March *map = own;
    Ui *ui = map->ui;
    if (frame->is_under_menu) {
        const int32_t clicked = march_chart_show(&map->chart, ui, frame->room, LAST_STOP);
        map->chosen = clicked >= 0 ? clicked : LAST_STOP;
        return (MapReport){.is_opened = clicked >= 0};
    }
    Rect room = ui->canvas.screen;
    const Rect panel = cut_panel(map, &room, frame);
    const int32_t clicked = march_chart_show(&map->chart, ui, room, map->chosen);
    ui_panel(ui, panel);
    const MapReport report = is_beside(ui) ? show_itinerary(map, panel) : show_one_stop(map, panel);
    map->chosen = clicked >= 0 ? clicked : map->chosen;
    take_keys(map);
    return report;
}

const GameMap cannae_map = {N_("The march"),
                            N_("How Hannibal came from Spain to Cannae, on a map."), open_map,
                            close_map, frame_map};
