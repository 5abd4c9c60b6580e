/* The whole board in small. A left click looks there, and a right click orders there. */
#include "client/games/arena/hud.h"
#include "client/hud/pointers.h"
#include "client/ui/badges.h"

#define COLOR_UNEXPLORED 0x3a281cffU

/* From the ground to the screen. */
typedef struct Chart {
    Spot origin;
    float tile;
} Chart;

static Spot charted(Chart chart, Vec2 ground)
{
    return (Spot){chart.origin.x + ground.x * chart.tile, chart.origin.y + ground.y * chart.tile};
}

/* Of a board that is larger than the usual, it shows what has been explored and a margin. */
static Chart chart_in(const Hud *hud, Rect rect)
{
    enum { WHOLE_UP_TO = 32, MARGIN = 8 };
    const ArenaMap *map = hud->now.map;
    const Vec2 start = hud_ground_of(hud, 0),
               end = hud_ground_of(hud, hex_tile_count(map->board) - 1);
    Vec2 first = end, last = start;
    for (Place place = 0; place < hex_tile_count(map->board); place++) {
        if (map->tiles[place].sight == SIGHT_UNEXPLORED && hex_size(map->board) > WHOLE_UP_TO)
            continue;
        const Vec2 at = hud_ground_of(hud, place);
        first = (Vec2){fminf(first.x, fmaxf(start.x, at.x - MARGIN)),
                       fminf(first.y, fmaxf(start.y, at.y - MARGIN))};
        last = (Vec2){fmaxf(last.x, fminf(end.x, at.x + MARGIN)),
                      fmaxf(last.y, fminf(end.y, at.y + MARGIN))};
    }
    const float tile =
        fminf(rect.w / (fabsf(last.x - first.x) + 1), rect.h / (fabsf(last.y - first.y) + 1));
    const Spot centre = rect_centre(rect);
    return (Chart){
        {centre.x - tile * (first.x + last.x) / 2, centre.y - tile * (first.y + last.y) / 2}, tile};
}

static Color tile_color(const Hud *hud, const TileRow *tile)
{
    Color color =
        color_mixed(color_of_rgb(hud->rules->terrains[tile->terrain].color), COLOR_WELL, 0.2F);
    if (tile->owner != SEAT_NONE)
        color = color_mixed(color, team_ink(hud_team_of(hud, tile->owner)), 0.8F);
    return tile->sight == SIGHT_VISIBLE ? color : color_mixed(color, COLOR_WELL, 0.35F);
}

static Color actor_color(const Hud *hud, Seat seat)
{
    if (seat == SEAT_NONE)
        return COLOR_MUTED;
    if (arena_are_allies(hud->briefing.setup, hud->seat, seat))
        return COLOR_WHITE;
    return hud->is_watching ? team_ink(hud_team_of(hud, seat)) : COLOR_BAD;
}

static void draw_board(Hud *hud, Chart chart)
{
    Canvas *canvas = &hud->ui->canvas;
    const ArenaMap *map = hud->now.map;
    const Rect whole =
        rect_between(charted(chart, hud_ground_of(hud, 0)),
                     charted(chart, hud_ground_of(hud, hex_tile_count(map->board) - 1)));
    draw_box(canvas, rect_inset(whole, -chart.tile / 2), 2, COLOR_UNEXPLORED);
    for (Place place = 0; place < hex_tile_count(map->board); place++) {
        const TileRow *tile = &map->tiles[place];
        if (tile->sight == SIGHT_UNEXPLORED)
            continue;
        const Spot at = charted(chart, hud_ground_of(hud, place));
        /* Hexes of a few pixels would be a blur with gaps. */
        if (chart.tile * canvas->scale >= 5)
            draw_polygon(canvas, at, chart.tile * 0.56F, 6, tile_color(hud, tile));
        else
            draw_box(canvas, rect_around(at, chart.tile, chart.tile * 0.87F), 0,
                     tile_color(hud, tile));
        if (hud->rules->terrains[tile->terrain].mine)
            draw_polygon(canvas, at, fmaxf(1, chart.tile * 0.3F), 4, COLOR_ACCENT);
    }
    for (uint32_t i = 0; i < hud->moment.actor_count; i++) {
        const Actor *actor = &hud->moment.actors[i];
        const Spot at = charted(chart, (Vec2){actor->x, actor->y});
        const float radius = actor->row.level > 0 ? 2 : 1;
        draw_polygon(canvas, at, radius + 1, 0, COLOR_WELL);
        draw_polygon(canvas, at, radius, 0, actor_color(hud, actor->row.seat));
    }
}

static Spot charted_spot(const Hud *hud, Chart chart, float x, float y)
{
    return charted(chart, arena_scene_ground_at(hud->scene, hud_pixel_of(hud, (Spot){x, y})));
}

static void draw_camera(Hud *hud, Chart chart)
{
    const Rect room = hud->layout.middle;
    const Spot centre = rect_centre(room);
    const Spot top_left = {charted_spot(hud, chart, room.x, centre.y).x,
                           charted_spot(hud, chart, centre.x, room.y).y};
    const Spot bottom_right = {charted_spot(hud, chart, room.x + room.w, centre.y).x,
                               charted_spot(hud, chart, centre.x, room.y + room.h).y};
    draw_outline(&hud->ui->canvas, rect_between(top_left, bottom_right), 2, 1,
                 color_faded(COLOR_TEXT, 0.7F));
}

static void follow_pointer(Hud *hud, Rect inside, Chart chart)
{
    const Ui *ui = hud->ui;
    const Touch touch = ui_touch(ui, inside);
    const Vec2 ground = {(ui->pointer.x - chart.origin.x) / chart.tile,
                         (ui->pointer.y - chart.origin.y) / chart.tile};
    if (touch.held && ui->input->pressed == POINTER_LEFT && hud_means_ping(hud))
        hud->gesture = GESTURE_CHART_PING;
    if (touch.held && hud->gesture != GESTURE_CHART_PING) {
        arena_scene_look_at(hud->scene, ground);
        hud->is_tracking = false;
    } else if (touch.held && ui->input->pressed == POINTER_LEFT) {
        hud_ping(hud, hud_tile_at(hud, ground));
    } else if (touch.hovered && ui->input->pressed == POINTER_RIGHT) {
        hud_click(hud, (Click){VIEW_ID_NONE, hud_tile_at(hud, ground), true, ui->input->shift});
    }
}

void show_minimap(Hud *hud)
{
    Ui *ui = hud->ui;
    const Rect inside = rect_inset(hud->layout.minimap, 6);
    const Chart chart = chart_in(hud, inside);
    ui_panel(ui, hud->layout.minimap);
    draw_box(&ui->canvas, inside, 4, COLOR_WELL);
    ui->canvas.clip = inside;
    draw_board(hud, chart);
    draw_camera(hud, chart);
    if (hud->mission.mark != PLACE_NONE)
        draw_beacon(ui, charted(chart, hud_ground_of(hud, hud->mission.mark)), COLOR_ACCENT);
    if (hud->portal_seconds_left > 0)
        draw_beacon(ui, charted(chart, hud_ground_of(hud, hud->portal)), COLOR_BAD);
    if (hud->vigil.alarm_seconds_left > 0)
        draw_beacon(ui, charted(chart, hud_ground_of(hud, hud->vigil.alarm)), COLOR_BAD);
    for (uint32_t i = 0; i < hud->frame.pings->count; i++) {
        const Ping *ping = &hud->frame.pings->showing[i];
        draw_ping_beacon(ui, charted(chart, hud_ground_of(hud, ping->place)), ping,
                         hud->briefing.setup);
    }
    ui->canvas.clip = ui->canvas.screen;
    follow_pointer(hud, inside, chart);
}
