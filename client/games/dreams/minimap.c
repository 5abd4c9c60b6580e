/* The town from above, with north at the top: its heroes, home and the houses with a dream. */
#include "client/games/dreams/reverie.h"

#include "client/hud/pointers.h"
#include "client/ui/badges.h"

#define MARGIN_M 14.0F

typedef struct Plat {
    Spot centre;
    Vec3 middle;
    float scale; /* Units to a metre. */
} Plat;

static Spot plotted(const Plat *plat, Vec3 point)
{
    return (Spot){plat->centre.x + (point.x - plat->middle.x) * plat->scale,
                  plat->centre.y + (point.z - plat->middle.z) * plat->scale};
}

/* It holds home, every door and the hero. */
static Plat plat_of(const Reverie *r, Rect inside)
{
    const Scenario *town = r->vision->venue->scenario;
    Vec3 low = vec3_of_xyz(dreams_site_point(town->seats[0].at)), high = low;
    for (uint16_t i = 0; i < town->doors_count; i++) {
        const Vec3 door =
            vec3_of_xyz(dreams_site_point(dreams_scape(r->rules, town->doors[i])->door));
        low = glms_vec3_minv(low, door);
        high = glms_vec3_maxv(high, door);
    }
    low = glms_vec3_minv(glms_vec3_subs(low, MARGIN_M), glms_vec3_subs(r->hero->feet, 4));
    high = glms_vec3_maxv(glms_vec3_adds(high, MARGIN_M), glms_vec3_adds(r->hero->feet, 4));
    return (Plat){rect_centre(inside), glms_vec3_center(low, high),
                  inside.w / fmaxf(high.x - low.x, high.z - low.z)};
}

/* A box that is turned is drawn row by row: each lies between both pairs of its sides. */
static void draw_turned(Canvas *canvas, Spot centre, Spot half, float angle, Color color)
{
    const float sine = sinf(angle), cosine = cosf(angle), step = 1 / canvas->scale;
    const int32_t rows = (int32_t)((fabsf(half.x * sine) + fabsf(half.y * cosine)) / step);
    for (int32_t row = -rows; row <= rows; row++) {
        const float y = (float)row * step;
        const float a = -y * sine / cosine, b = y * cosine / sine;
        const float across_a = fabsf(half.x / cosine), across_b = fabsf(half.y / sine);
        const float left = fmaxf(a - across_a, b - across_b),
                    right = fminf(a + across_a, b + across_b);
        draw_box(canvas, (Rect){centre.x + left, centre.y + y, right - left, step}, 0, color);
    }
}

static void draw_solid(Reverie *r, const Plat *plat, int32_t index, bool is_tall)
{
    Canvas *canvas = &r->ui->canvas;
    const SolidDesc *desc = &r->vision->venue->solids[index].desc;
    const Body *body = venue_body(r->vision->venue, index);
    const Color paint = color_of_rgb(r->vision->rules->materials[body->material].color);
    const Color color =
        is_tall ? color_mixed(paint, COLOR_MUTED, 0.6F) : color_mixed(paint, COLOR_PANEL, 0.62F);
    const Spot centre = plotted(plat, vec3_of_xyz(desc->middle));
    const Spot half = {(float)desc->half.x / METRE * plat->scale,
                       (float)desc->half.z / METRE * plat->scale};
    const int32_t quarter = FINE_TURN / 4, quarters = (desc->heading + quarter / 2) / quarter;
    if (desc->shape != SOLID_BOX)
        draw_box(canvas, rect_around(centre, 2 * half.x, 2 * half.x), half.x, color);
    else if (abs(desc->heading - quarters * quarter) > FINE_TURN / 200)
        draw_turned(canvas, centre, half, (float)desc->heading * TURN / FINE_TURN + 1e-3F, color);
    else if (quarters % 2 == 0)
        draw_box(canvas, rect_around(centre, 2 * half.x, 2 * half.y), 0, color);
    else
        draw_box(canvas, rect_around(centre, 2 * half.y, 2 * half.x), 0, color);
}

static void draw_streets(Reverie *r, const Plat *plat)
{
    const Venue *venue = r->vision->venue;
    const int32_t eaves = dreams_site_point(venue->scenario->seats[0].at).y + 2 * METRE;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < venue->realm.count; i++) {
            const Solid *solid = &venue->solids[i];
            const bool is_tall = solid->high.y > eaves && solid->desc.half.y > METRE;
            if (solid_is_there(solid) && venue_body(venue, i)->dress != DRESS_UNSEEN &&
                is_tall == (pass == 1))
                draw_solid(r, plat, i, is_tall);
        }
    }
}

static void show_pin(Reverie *r, Spot at, Badge badge, const char *name)
{
    const float radius = r->layout.minimap.w < 150 ? 6 : 9;
    draw_polygon(&r->ui->canvas, at, radius, 0, COLOR_WELL);
    draw_icon(&r->ui->canvas, at, radius * 1.5F, badge.icon, badge.color);
    ui_tip(r->ui, rect_around(at, 20, 20), &(Tip){.title = name});
}

static void draw_heroes(Reverie *r, const Plat *plat)
{
    Canvas *canvas = &r->ui->canvas;
    const Spot own = plotted(plat, r->hero->feet);
    for (Seat seat = 0; seat < (Seat)DREAMS_HEROES_MAX; seat++)
        if (r->vision->heroes[seat].is_there && seat != r->seat)
            draw_emblem(canvas, plotted(plat, r->vision->heroes[seat].feet), 5, (Team)seat);
    draw_dart(canvas, own, r->chase.heading, 7, COLOR_WELL);
    draw_dart(canvas, own, r->chase.heading, 5, COLOR_WHITE);
}

void reverie_show_minimap(Reverie *r)
{
    Ui *ui = r->ui;
    const Scenario *town = r->vision->venue->scenario;
    const Rect inside = rect_inset(r->layout.minimap, 5);
    if (inside.w <= 0)
        return;
    const Plat plat = plat_of(r, inside);
    ui_panel(ui, r->layout.minimap);
    ui->canvas.clip = inside;
    draw_streets(r, &plat);
    const Spot doorstep = plotted(&plat, vec3_of_xyz(dreams_site_point(town->seats[0].at)));
    show_pin(r, spot_towards(doorstep, glm_rad(r->vision->venue->scape->facing), -8 * plat.scale),
             (Badge){ICON_HOME, COLOR_ENERGY}, _("Home"));
    for (uint16_t i = 0; i < town->doors_count; i++) {
        const Site door = dreams_scape(r->rules, town->doors[i])->door;
        show_pin(r, plotted(&plat, vec3_of_xyz(dreams_site_point(door))),
                 reverie_door_badge(r, town, i), _(r->rules->scenarios[town->doors[i]].name));
    }
    if (r->guidance.mark.x >= 0)
        draw_ring(&ui->canvas, plotted(&plat, vec3_of_xyz(dreams_site_point(r->guidance.mark))),
                  10 + 3 * ui_pulse(ui), 2, 1, COLOR_ACCENT);
    for (uint32_t i = 0; r->frame.pings != NULL && i < r->frame.pings->count; i++) {
        const Ping *ping = &r->frame.pings->showing[i];
        draw_ping_beacon(ui, plotted(&plat, vec3_of_xyz(dreams_point(ping->place))), ping,
                         r->vision->briefing->setup);
    }
    draw_heroes(r, &plat);
    ui->canvas.clip = ui->canvas.screen;
}
