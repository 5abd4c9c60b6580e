/*
 * The compass, whose face is a map of the whole planet. The player is in its middle, looking up it,
 * and every direction from there is true. What is near is enlarged, and the far side is at the rim.
 */
#include "client/games/planet/visor.h"
#include "client/hud/pointers.h"
#include "client/ui/badges.h"

#define NEAR_ANGLE 0.9F /* The less, the more of the face goes to what is near. */
#define CELL 2.0F
#define COLOR_GREY_LAND 0x544e48ffU
#define COLOR_BLACK_LAND 0x2b2522ffU
#define COLOR_LAVA 0xe0602affU

typedef struct CompassFace {
    Spot centre;
    float radius;
    float dot; /* The size of what is on it. */
} CompassFace;

Spot visor_compass_plot(const Visor *v, Vec3 point)
{
    const float angle = visor_distance(v, point) / planet_metres;
    return spot_towards((Spot){0, 0}, visor_bearing(v, point),
                        angle / (angle + NEAR_ANGLE) * (GLM_PIf + NEAR_ANGLE) / GLM_PIf);
}

static Spot plotted(const Visor *v, const CompassFace *face, Vec3 point)
{
    const Spot plot = visor_compass_plot(v, point);
    return (Spot){face->centre.x + plot.x * face->radius, face->centre.y + plot.y * face->radius};
}

/* The other way: the direction from the planet's middle of what lies there. */
static Vec3 unplotted(Vec3 up, Vec3 ahead, Spot plot)
{
    const float out = fmaxf(1e-4F, sqrtf(plot.x * plot.x + plot.y * plot.y));
    const float angle = NEAR_ANGLE * out / ((GLM_PIf + NEAR_ANGLE) / GLM_PIf - fminf(1, out));
    const Vec3 way =
        vec3_along(glms_vec3_scale(ahead, -plot.y), glms_vec3_cross(ahead, up), plot.x);
    return vec3_along(glms_vec3_scale(up, cosf(angle)), way, sinf(angle) / out);
}

typedef struct Grid {
    Vec3 up;
    float cosine; /* Of the angle that its power reaches. */
    Team team;
} Grid;

static int32_t list_grids(const Visor *v, Grid grids[], int32_t most)
{
    const Globe *globe = v->sighting->globe;
    const int32_t count = SDL_min(globe->plant_count, most);
    for (int32_t i = 0; i < count; i++) {
        const Building *plant = &globe->buildings[globe->plants[i]];
        const float chord = (float)building_stat(v->rules, plant->unit, plant->grade, STAT_RANGE) /
                            10 / planet_metres;
        grids[i] = (Grid){vec3_of_direction(plant->up), 1 - chord * chord / 2, plant->team};
    }
    return count;
}

/* Each half in its own shade, and tinted where a team has power. A run of like cells is one box. */
static void draw_ground(Visor *v, const CompassFace *face)
{
    enum { GRIDS_MAX = 64 };
    Grid grids[GRIDS_MAX];
    const int32_t count = list_grids(v, grids, GRIDS_MAX),
                  cells = (int32_t)(face->radius / CELL) + 1;
    const Color inks[PLANET_TEAMS] = {team_ink(0), team_ink(1)};
    const Vec3 up = glms_vec3_normalize(v->viewpoint.eye);
    for (int32_t row = -cells; row < cells; row++) {
        const float y = ((float)row + 0.5F) * CELL;
        const int32_t half =
            (int32_t)(sqrtf(fmaxf(0, face->radius * face->radius - y * y)) / CELL) + 1;
        Rect run = {face->centre.x - (float)half * CELL, face->centre.y + y - CELL / 2, 0, CELL};
        Color last = 0;
        for (int32_t column = -half; column < half; column++) {
            const Vec3 at =
                unplotted(up, v->viewpoint.ahead,
                          (Spot){((float)column + 0.5F) * CELL / face->radius, y / face->radius});
            int32_t grid = 0;
            while (grid < count && glms_vec3_dot(at, grids[grid].up) < grids[grid].cosine)
                grid++;
            Color color = at.x > 0 ? COLOR_GREY_LAND : COLOR_BLACK_LAND;
            color = grid < count ? color_mixed(color, inks[grids[grid].team != 0], 0.35F) : color;
            if (color != last)
                draw_box(&v->ui->canvas, cut_left(&run, run.w, 0), 0, last);
            last = color;
            run.w += CELL;
        }
        draw_box(&v->ui->canvas, run, 0, last);
    }
}

static void draw_landmarks(Visor *v, const CompassFace *face)
{
    Canvas *canvas = &v->ui->canvas;
    const Globe *globe = v->sighting->globe;
    for (int32_t i = 0; i < globe->land.count; i++) {
        const Feature feature = globe->land.features[i];
        if (feature != FEATURE_VOLCANO && feature != FEATURE_WALL && feature != FEATURE_MONOLITH)
            continue;
        const Spot at = plotted(v, face, vec3_of_xyz(globe->land.solids[i].home.middle));
        if (feature == FEATURE_VOLCANO)
            draw_polygon(canvas, at, face->dot, 0, color_faded(COLOR_LAVA, 0.6F));
        else
            draw_box(canvas, rect_around(at, 2, 2), 0, color_faded(COLOR_MUTED, 0.8F));
    }
    for (const Deposit *each = globe->deposits; each < globe->deposits + globe->deposit_count;
         each++) {
        const Spot at = plotted(v, face, vec3_of_xyz(each->foot));
        const float size = face->dot + (each->row.is_large ? 1.5F : 0);
        draw_polygon(canvas, at, size + 1, 4, COLOR_WELL);
        draw_polygon(canvas, at, size, 4,
                     color_of_rgb(v->economy->resources[each->row.resource].color));
    }
}

static void draw_buildings(Visor *v, const CompassFace *face)
{
    Canvas *canvas = &v->ui->canvas;
    const Globe *globe = v->sighting->globe;
    for (int32_t i = 0; i < globe->extent; i++) {
        const Building *building = &globe->buildings[i];
        if (building->id == VIEW_ID_NONE)
            continue;
        const Purpose purpose = building_rules(globe, building)->purpose;
        const Spot at = plotted(v, face, vec3_of_xyz(building->foot));
        const float size =
            purpose == PURPOSE_HIGHWAY ? 2 : face->dot * (purpose == PURPOSE_POWER ? 2.6F : 1.5F);
        if (purpose != PURPOSE_HIGHWAY)
            draw_box(canvas, rect_around(at, size + 2, size + 2), 0,
                     purpose == PURPOSE_POWER ? COLOR_POWER : COLOR_WELL);
        draw_box(canvas, rect_around(at, size, size), 0, team_ink(building->team));
    }
    for (int32_t i = 0; i < globe->extent; i++)
        if (visor_is_under_attack(v, i))
            draw_beacon(v->ui, plotted(v, face, vec3_of_xyz(globe->buildings[i].foot)), COLOR_BAD);
}

static void draw_company(Visor *v, const CompassFace *face)
{
    Canvas *canvas = &v->ui->canvas;
    const Sighting *sighting = v->sighting;
    for (const SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++) {
        const Spot at = plotted(v, face, body->feet);
        draw_polygon(canvas, at, face->dot + 1, 0,
                     body->team == v->team ? COLOR_WHITE : COLOR_WELL);
        draw_polygon(canvas, at, face->dot, 0, team_ink(body->team));
    }
    for (uint32_t i = 0; v->frame.pings != NULL && i < v->frame.pings->count; i++) {
        const Ping *ping = &v->frame.pings->showing[i];
        draw_ping_beacon(v->ui, plotted(v, face, planet_vec3(ping->place)), ping, v->setup);
    }
    if (v->guidance.mark.x >= 0)
        draw_beacon(v->ui, plotted(v, face, planet_vec3(planet_site_place(v->guidance.mark))),
                    COLOR_ACCENT);
    draw_dart(canvas, face->centre, 0, 4, COLOR_WELL);
    draw_dart(canvas, face->centre, 0, 3, COLOR_WHITE);
}

static void draw_needle(Visor *v, const CompassFace *face, Team pole)
{
    Canvas *canvas = &v->ui->canvas;
    const float angle = visor_bearing(v, vec3_of_xyz(planet_pole(pole)));
    const Spot at = spot_towards(face->centre, angle, face->radius + 1);
    if (pole == 0)
        draw_dart(canvas, at, angle, 9, team_ink(pole));
    else
        draw_polygon(canvas, at, 8, 0, COLOR_PANEL);
    draw_text(
        canvas, rect_around(at, 20, 20),
        PEN(12, pole == 0 ? COLOR_WHITE : team_ink(pole), .face = FACE_BOLD, .align = ALIGN_CENTRE),
        pole == 0 ? C_("compass", "N") : C_("compass", "S"));
}

void visor_show_compass(Visor *v)
{
    Canvas *canvas = &v->ui->canvas;
    const Rect rect = v->layout.compass;
    const CompassFace face = {rect_centre(rect), rect.w / 2 - 14, rect.w > 150 ? 3 : 2};
    draw_ground(v, &face);
    draw_landmarks(v, &face);
    draw_ring(canvas, face.centre, face.radius + 6, 7, 1, COLOR_PANEL | 0xff);
    draw_ring(canvas, face.centre, face.radius + 6, 1, 1, color_faded(COLOR_ACCENT, 0.6F));
    draw_buildings(v, &face);
    draw_company(v, &face);
    draw_needle(v, &face, 1);
    draw_needle(v, &face, 0);
    ui_tip(v->ui, rect,
           &(Tip){.title = _("Compass"),
                  .text = _("N points to the north pole. Its face is the whole planet, with you in "
                            "the middle.")});
    ui_point_at(v->ui, &v->guidance, rect, "compass");
}
