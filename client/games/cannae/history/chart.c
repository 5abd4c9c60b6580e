/* Lays the map on the canvas. */
#include "client/games/cannae/history/chart.h"

#include "client/games/cannae/history/carving.h"
#include "client/games/cannae/history/stops.h"
#include "client/games/cannae/history/texture.h"
#include "client/render/vector.h"
#include "proto/memory.h"

/* In the interface's units to a unit of the map. */
#define NAMES_FROM_SCALE 42.0F
#define REGIONS_FROM_SCALE 28.0F
/* In pixels to a unit of the map. More would take too long to paint. */
#define CARVED_SCALE_MAX 112.0F
#define PIECE_SIZE 1.05F
#define COLOR_MAP_INK 0x3a2410ffU

static const Degrees north_west = {-2.6F, 46.6F}, south_east = {18.8F, 36.4F};

void march_chart_release(MarchChart *chart)
{
    texture_destroy(chart->board);
    texture_destroy(chart->piece);
}

static float scale_of(Rect lies)
{
    return lies.w / MAP_WIDTH;
}

static Spot spot_of(const MarchChart *chart, Vec2 point)
{
    const float scale = scale_of(chart->lies);
    return (Spot){chart->lies.x + point.x * scale, chart->lies.y + point.y * scale};
}

static Rect board_for(Rect room)
{
    const Vec2 low = map_point(north_west), high = map_point(south_east);
    const float scale = fminf(room.w / (high.x - low.x), room.h / (high.y - low.y));
    const Spot middle = rect_centre(room);
    return (Rect){middle.x - (low.x + high.x) / 2 * scale, middle.y - (low.y + high.y) / 2 * scale,
                  MAP_WIDTH * scale, MAP_HEIGHT * scale};
}

static Rect slab_covering(Rect screen)
{
    const float scale = fmaxf(screen.w / MAP_WIDTH, screen.h / MAP_HEIGHT);
    return rect_around(rect_centre(screen), MAP_WIDTH * scale, MAP_HEIGHT * scale);
}

/* It is painted again only when its size is far out, so that a window can be dragged. */
static void place_board(MarchChart *chart, const Ui *ui, Rect goal)
{
    const float wanted = clamped(scale_of(goal) * ui->canvas.scale, 16, CARVED_SCALE_MAX);
    if (wanted > 1.2F * chart->carved_scale || wanted < 0.6F * chart->carved_scale) {
        march_chart_release(chart);
        chart->carved_scale = wanted;
        chart->board = texture_of_slab(carve_map(wanted));
        chart->piece = texture_of_slab(carve_elephant(2 * wanted * PIECE_SIZE + 24));
        chart->lies = goal;
    }
    const Rect screen = ui->canvas.screen;
    if (ui->preferences.is_motion_reduced || screen.w != chart->screen.w ||
        screen.h != chart->screen.h)
        chart->lies = goal;
    chart->screen = screen;
    Rect *lies = &chart->lies;
    *lies = (Rect){ease_towards(lies->x, goal.x, 12, ui->seconds),
                   ease_towards(lies->y, goal.y, 12, ui->seconds),
                   ease_towards(lies->w, goal.w, 12, ui->seconds),
                   ease_towards(lies->h, goal.h, 12, ui->seconds)};
}

static void draw_regions(const MarchChart *chart, Canvas *canvas, Rect room)
{
    static const struct {
        const char *name;
        Degrees at;
        float size;
        Color ink;
    } regions[] = {
        {N_("I B E R I A"), {-4.2F, 39.1F}, 0.36F, 0x3a2410b0U},
        {N_("G A U L"), {0.9F, 45.5F}, 0.4F, 0x3a2410b0U},
        {N_("A F R I C A"), {5.2F, 34.9F}, 0.36F, 0x3a2410b0U},
        {N_("Mediterranean Sea"), {5.6F, 38.3F}, 0.34F, 0xcfe6dc98U},
        {N_("Adriatic"), {15.2F, 42.95F}, 0.24F, 0xcfe6dc98U},
    };
    for (size_t i = 0; i < COUNT_OF(regions); i++) {
        const Pen pen =
            PEN(roundf(regions[i].size * scale_of(chart->lies)), regions[i].ink, .face = FACE_MAP);
        const Rect rect = rect_around(spot_of(chart, map_point(regions[i].at)),
                                      text_width(canvas, pen, _(regions[i].name)), pen.size);
        if (rect_shared(rect, room).w >= rect.w - 0.5F)
            draw_text(canvas, rect, pen, _(regions[i].name));
    }
}

static void draw_capitals(const MarchChart *chart, Canvas *canvas)
{
    static const struct {
        const char *name;
        Degrees at;
        Color paint;
        Vec2 label; /* The way to its name, which is at sea. */
    } capitals[] = {{N_("Rome"), {12.48F, 41.89F}, 0xd8402fffU, {-1, 0.2F}},
                    {N_("Carthage"), {10.3F, 36.85F}, 0xf1ead8ffU, {0, -1.3F}}};
    const float scale = scale_of(chart->lies), radius = clamped(0.15F * scale, 4, 9);
    const Pen pen =
        PEN(clamped(roundf(0.3F * scale), 10, 18), COLOR_TEXT, .face = FACE_MAP, .outlined = true);
    for (size_t i = 0; i < COUNT_OF(capitals); i++) {
        const Spot at = spot_of(chart, map_point(capitals[i].at));
        const float width = text_width(canvas, pen, _(capitals[i].name));
        draw_star(canvas, at, radius + 3, 5, COLOR_MAP_INK);
        draw_star(canvas, at, radius, 5, capitals[i].paint);
        const Spot name = {at.x + capitals[i].label.x * (width / 2 + radius + 9),
                           at.y + capitals[i].label.y * (pen.size + radius)};
        draw_text(canvas, rect_around(name, width, pen.size), pen, _(capitals[i].name));
    }
}

static Rect draw_name(Canvas *canvas, Spot pin, float radius, const Stop *stop, bool is_chosen)
{
    const Pen pen =
        PEN(13, is_chosen ? COLOR_ON_ACCENT : COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE);
    const float width = text_width(canvas, pen, _(stop->name)) + 14, height = 22;
    const Rect plate = rect_around((Spot){pin.x + stop->label.x * (radius + 4 + width / 2),
                                          pin.y + stop->label.y * (radius + 4 + height / 2)},
                                   width, height);
    draw_box(canvas, plate, CORNER, is_chosen ? COLOR_ACCENT : color_faded(COLOR_PANEL, 0.88F));
    draw_text(canvas, plate, pen, _(stop->name));
    return plate;
}

/* Returns whether it was clicked. */
static bool show_pin(const MarchChart *chart, Ui *ui, int32_t index, bool is_chosen)
{
    Canvas *canvas = &ui->canvas;
    const Stop *stop = &march_stops[index];
    const float scale = scale_of(chart->lies), radius = clamped(0.22F * scale, 8, 13);
    const Spot at = spot_of(chart, map_point(march_course.points[stop_points[index]]));
    const Rect grip = rect_around(at, 30, 30);
    const Touch pin = ui_touch(ui, grip);
    const Touch name = scale >= NAMES_FROM_SCALE
                           ? ui_touch(ui, draw_name(canvas, at, radius, stop, is_chosen))
                           : (Touch){0};
    const Color face = stop->is_battle ? 0x8c2a22ffU : COLOR_RAISED;
    if (is_chosen)
        draw_polygon(canvas, at, radius + 3 + 3 * ui_pulse(ui), 0,
                     color_faded(COLOR_ACCENT, 0.45F));
    draw_polygon(canvas, (Spot){at.x + 1, at.y + 2}, radius + 1, 0, COLOR_SHADE);
    draw_polygon(canvas, at, radius + 1, 0,
                 pin.hovered || name.hovered ? COLOR_WHITE : COLOR_ACCENT);
    draw_polygon(canvas, at, radius - 1, 0, is_chosen ? COLOR_ACCENT : face);
    draw_text(canvas, grip,
              PEN(roundf(1.1F * radius), is_chosen ? COLOR_ON_ACCENT : COLOR_TEXT,
                  .face = FACE_BOLD, .align = ALIGN_CENTRE),
              phrase("%d", index + 1).text);
    if (!is_chosen)
        ui_tip(ui, grip, &(Tip){_(stop->name), .text = _(stop->date)});
    return pin.clicked || name.clicked;
}

static void draw_piece(MarchChart *chart, Ui *ui, int32_t chosen)
{
    const float goal = (float)stop_points[chosen];
    if (ui->preferences.is_motion_reduced)
        chart->along = goal;
    const float left = fabsf(goal - chart->along);
    const float scale = scale_of(chart->lies), size = clamped(PIECE_SIZE * scale, 30, 64);
    chart->along = step_towards(chart->along, goal, (3 + 0.9F * left) * ui->seconds);
    const Spot at = spot_of(chart, course_point(&march_course, chart->along));
    const float bob = 3 * fabsf(sinf(left * (float)M_PI)),
                lift = clamped(0.22F * scale, 8, 13) * fmaxf(0, 1 - left);
    draw_picture(&ui->canvas, (Rect){at.x - size / 2, at.y - 0.93F * size - bob - lift, size, size},
                 chart->piece, COLOR_WHITE);
}

int32_t march_chart_show(MarchChart *chart, Ui *ui, Rect room, int32_t chosen)
{
    Canvas *canvas = &ui->canvas;
    const bool is_background = room.w <= 0 || room.h <= 0;
    place_board(chart, ui, is_background ? slab_covering(canvas->screen) : board_for(room));
    const Rect covered = rect_shared(chart->lies, canvas->screen);
    if (covered.w < canvas->screen.w - 0.5F || covered.h < canvas->screen.h - 0.5F)
        draw_gradient(canvas, canvas->screen, 0, 0x24170dffU, 0x140d08ffU);
    draw_picture(canvas, chart->lies, chart->board, COLOR_WHITE);
    if (is_background)
        return -1;
    if (scale_of(chart->lies) >= REGIONS_FROM_SCALE)
        draw_regions(chart, canvas, room);
    draw_capitals(chart, canvas);
    int32_t clicked = -1;
    for (int32_t stop = 0; stop < STOP_COUNT; stop++)
        clicked = show_pin(chart, ui, stop, stop == chosen) ? stop : clicked;
    draw_piece(chart, ui, chosen);
    return clicked;
}
