/* What stands on things in the picture, and round the crosshair: names, bars, marks and warnings.
 */
#include "client/games/planet/visor.h"
#include "client/hud/pointers.h"
#include "client/ui/badges.h"

#define BARS_WITHIN_M 45.0F

const EntityRow *visor_aimed_row(const Visor *v)
{
    const Aimed *aimed = &v->sighting->aimed;
    if (v->is_watching)
        return NULL;
    if (aimed->body != NULL)
        return &aimed->body->entity;
    return aimed->impact.building != BUILDING_NONE ? visor_building_row(v, aimed->impact.building)
                                                   : NULL;
}

/* Whether a point is near enough for a label, in the picture, and not behind the land. */
static bool find_spot(const Visor *v, Vec3 point, Spot *spot)
{
    const bool is_from_above = v->is_watching && v->gallery.stand == STAND_GLOBE;
    return (is_from_above || visor_distance(v, point) < BARS_WITHIN_M) &&
           visor_spot_of(v, point, spot) &&
           globe_is_clear(v->sighting->globe, xyz_of_vec3(v->viewpoint.eye), xyz_of_vec3(point));
}

static Pen label_pen(float size, Color color)
{
    Pen pen = SIGN_PEN(size, color);
    pen.is_on_scene = true;
    return pen;
}

static Color ink_of(const Visor *v, const EntityRow *row)
{
    return color_mixed(team_ink(visor_team_of(v, row)), COLOR_WHITE, 0.25F);
}

Phrase visor_seat_name(const Visor *v, Seat seat)
{
    return nameplate_name(nameplate_of(&v->setup->seats[seat], false));
}

Phrase visor_name_of(const Visor *v, const EntityRow *row)
{
    return row->seat != SEAT_NONE && row->unit == planet_rules(v->rules)->robot.unit
               ? visor_seat_name(v, row->seat)
               : phrase("%s", _(visor_unit(v, row)->name));
}

/* Those that are drawn so far. */
typedef struct Nametags {
    Rect rects[SIGHTING_BODIES_MAX];
    int32_t count;
} Nametags;

/* False if it would lie on another. */
static bool show_nametag(Visor *v, Nametags *tags, Spot foot, const EntityRow *row)
{
    Canvas *canvas = &v->ui->canvas;
    const Pen pen = SIGN_PEN(12, color_mixed(ink_of(v, row), COLOR_WHITE, 0.4F));
    const Rect rect =
        rect_around(foot, text_width(canvas, pen, visor_name_of(v, row).text) + 4, 14);
    for (int32_t i = 0; i < tags->count; i++)
        if (rects_overlap(rect, tags->rects[i]))
            return false;
    tags->rects[tags->count++] = rect;
    draw_sign(canvas, foot, pen, visor_name_of(v, row).text);
    return true;
}

static void label_body(Visor *v, Nametags *tags, const SeenBody *body)
{
    Canvas *canvas = &v->ui->canvas;
    const EntityRow *row = &body->entity;
    const UnitRules *unit = visor_unit(v, row);
    const float height = (float)unit->stature / 10 + 0.4F + 0.7F * (float)body->row.ride;
    Spot spot;
    if (body->is_own || row == visor_aimed_row(v) ||
        (body == v->self && v->viewpoint.inside != SEAT_NONE) ||
        !find_spot(v, planet_raised(body->feet, height), &spot))
        return;
    if (row->health < row->health_max)
        draw_meter(canvas, rect_around(spot, 48, 6), health_share(row), ink_of(v, row));
    const bool has_name = body->team == v->team || v->is_watching;
    if (unit->purpose == PURPOSE_ROBOT && !(has_name && show_nametag(v, tags, spot, row)))
        draw_emblem(canvas, (Spot){spot.x, spot.y - 12}, has_name ? 3 : 6, body->team);
}

static bool is_unpowered(const Visor *v, const EntityRow *row)
{
    return visor_unit(v, row)->purpose > PURPOSE_POWER && (row->state & STATE_POWERED) == 0;
}

static void label_building(Visor *v, int32_t index)
{
    Canvas *canvas = &v->ui->canvas;
    const EntityRow *row = visor_building_row(v, index);
    if (row == NULL || row == visor_aimed_row(v))
        return;
    const UnitRules *unit = visor_unit(v, row);
    const bool is_dark = is_unpowered(v, row) && unit->purpose != PURPOSE_HIGHWAY;
    const Vec3 foot = vec3_of_xyz(v->sighting->globe->buildings[index].foot);
    const Vec3 above = planet_raised(foot, fminf((float)unit->stature / 10 + 0.5F, 5.5F));
    Spot spot;
    if ((row->health == row->health_max && !is_dark) || !find_spot(v, above, &spot))
        return;
    if (row->health < row->health_max)
        draw_meter(canvas, rect_around(spot, 56, 7), health_share(row), ink_of(v, row));
    /* On a building in front, it would be taken for that one's. */
    if (is_dark &&
        globe_is_open(v->sighting->globe, xyz_of_vec3(v->viewpoint.eye), xyz_of_vec3(above)))
        draw_labelled_icon(canvas, rect_around((Spot){spot.x, spot.y - 14}, 120, 18),
                           label_pen(12, COLOR_POWER), ICON_NO_FIRE, COLOR_POWER, _("Unpowered"));
}

/* Each that is free, while the player builds. A goal's own mark stands where its name would. */
static void label_deposits(Visor *v)
{
    Canvas *canvas = &v->ui->canvas;
    const Globe *globe = v->sighting->globe;
    const Ref gatherer = planet_ware(v->rules, PURPOSE_GATHER);
    const Deposit *aimed = v->is_watching ? NULL : visor_aimed_deposit(v);
    const int32_t goal =
        visor_goal(v) != PLACE_NONE ? globe_deposit_at(globe, planet_point(visor_goal(v))) : -1;
    for (const Deposit *each = globe->deposits;
         gatherer != REF_NONE && each < globe->deposits + globe->deposit_count; each++) {
        const ResourceRules *resource = &v->economy->resources[each->row.resource];
        const Vec3 above = planet_raised(vec3_of_xyz(each->foot), 3);
        Place place = each->row.place;
        Spot spot;
        if ((v->shop.is_open || each == aimed) && each - globe->deposits != goal &&
            find_spot(v, above, &spot) &&
            globe_is_open(globe, xyz_of_vec3(v->viewpoint.eye), xyz_of_vec3(above)) &&
            site_refusal(globe, v->team, gatherer, &place) != REFUSAL_OCCUPIED)
            draw_labelled_icon(canvas, rect_around(spot, 300, 20), label_pen(13, COLOR_TEXT),
                               resource->icon, color_of_rgb(resource->color),
                               phrase(each->row.is_large ? _("%s deposit, large") : _("%s deposit"),
                                      _(resource->name))
                                   .text);
    }
}

/* What is beyond the horizon is marked on that, in its direction, and not through the ground. */
static void show_way(Visor *v, Vec3 point, Badge badge)
{
    const Vec3 up = glms_vec3_normalize(v->viewpoint.eye);
    Waymark mark = {badge, visor_distance(v, point), .bearing = visor_bearing(v, point)};
    if (mark.distance > 25 && !v->is_watching)
        point = glms_vec3_scale(
            glms_vec3_rotate(up, 25 / planet_metres, glms_vec3_cross(up, point)), planet_metres);
    mark.is_in_picture = visor_spot_of(v, planet_raised(point, 2.2F), &mark.spot);
    const Rect sights = rect_around(rect_centre(v->ui->canvas.screen), 120, 160);
    const bool is_in_the_way = mark.is_in_picture && rect_holds(sights, mark.spot) &&
                               (mark.distance < 15 || visor_aimed_row(v) != NULL);
    if (!is_in_the_way)
        draw_waymark(&v->ui->canvas, v->layout.middle, &mark);
}

static void show_ways(Visor *v)
{
    const Globe *globe = v->sighting->globe;
    Spot spot;
    if (visor_goal(v) != PLACE_NONE)
        show_way(v, planet_vec3(visor_goal(v)), (Badge){ICON_MARKER, COLOR_ACCENT});
    for (int32_t i = 0; !v->is_watching && i < globe->plant_count; i++)
        if (visor_is_under_attack(v, globe->plants[i]))
            show_way(v, vec3_of_xyz(globe->buildings[globe->plants[i]].foot),
                     (Badge){ICON_FACTORY, COLOR_BAD});
    for (uint32_t i = 0; v->frame.pings != NULL && i < v->frame.pings->count; i++) {
        const Ping *ping = &v->frame.pings->showing[i];
        const Vec3 point = planet_vec3(ping->place);
        if (visor_distance(v, point) < 25 && visor_spot_of(v, point, &spot))
            draw_ping(v->ui, spot, ping, v->setup, 0);
        else
            show_way(v, point, (Badge){ICON_PING, team_ink(v->team)});
    }
}

void visor_show_labels(Visor *v)
{
    const Sighting *sighting = v->sighting;
    Nametags tags = {.count = 0};
    Spot spot;
    label_deposits(v);
    for (int32_t i = 0; i < sighting->globe->extent; i++)
        label_building(v, i);
    for (int32_t i = 0; i < sighting->body_count; i++)
        label_body(v, &tags, &sighting->bodies[i]);
    show_ways(v);
    for (size_t i = 0; i < WOUNDS_MAX; i++)
        if (v->blows.wounds[i].seconds_left > 0 && visor_spot_of(v, v->blows.wounds[i].at, &spot))
            draw_wound(v->ui, &v->blows, i, (Spot){spot.x, spot.y + 66});
}

/* Above the crosshair. A road is walked on all the time, so a whole one has none. */
static void show_aimed(Visor *v, const EntityRow *row)
{
    Canvas *canvas = &v->ui->canvas;
    const Spot centre = rect_centre(canvas->screen);
    const Rect bar = rect_around((Spot){centre.x, centre.y - 34}, 96, 8);
    if (visor_unit(v, row)->purpose == PURPOSE_HIGHWAY && visor_team_of(v, row) == v->team &&
        row->health == row->health_max && !v->shop.is_open)
        return;
    draw_meter(canvas, bar, health_share(row), ink_of(v, row));
    draw_sign(
        canvas, (Spot){centre.x, bar.y}, SIGN_PEN(14, COLOR_TEXT),
        phrase(is_unpowered(v, row) ? _("%s, unpowered") : "%s", visor_name_of(v, row).text).text);
}

/* The most pressing, under the crosshair. */
static void show_warning(Visor *v, bool is_out_of_range)
{
    Canvas *canvas = &v->ui->canvas;
    const ResourceRules *fuel = &v->economy->resources[RESOURCE_ATTACK];
    Rect room = v->layout.verdict;
    const Rect row =
        v->shop.is_open ? rect_moved(cut_top(&room, 20, 0), 0, -120) : cut_top(&room, 20, 0);
    if (land_is_hot(&v->sighting->globe->land, xyz_of_vec3(v->self->feet)))
        draw_labelled_icon(canvas, row,
                           SIGN_PEN(16, color_mixed(COLOR_BAD, COLOR_WHITE, ui_pulse(v->ui))),
                           ICON_ALERT, COLOR_BAD, _("The volcano is burning you"));
    else if (!v->shop.is_open &&
             (!v->treasury->can_fire || v->treasury->stock.of[RESOURCE_ATTACK] == 0))
        draw_labelled_icon(canvas, row, SIGN_PEN(15, COLOR_BAD), fuel->icon,
                           color_of_rgb(fuel->color), phrase(_("Out of %s"), _(fuel->name)).text);
    else if (is_out_of_range)
        draw_text(canvas, row, SIGN_PEN(13, COLOR_TEXT), _("Out of range"));
}

void visor_show_sights(Visor *v)
{
    Canvas *canvas = &v->ui->canvas;
    if (v->self == NULL || v->viewpoint.inside == SEAT_NONE)
        return;
    draw_pain(v->ui, &v->blows, health_share(&v->self->entity));
    for (const Harm *harm = v->blows.harms; harm < v->blows.harms + HARMS_MAX; harm++)
        draw_harm(canvas, harm, visor_bearing(v, harm->from));
    if (v->is_watching)
        return;
    const EntityRow *row = visor_aimed_row(v);
    const bool is_armed = !v->shop.is_open && v->robot->ride != RIDE_DRIVER;
    const bool is_enemy = is_armed && row != NULL && visor_team_of(v, row) != v->team;
    const bool is_on = is_enemy && v->sighting->aimed.distance * 10 <=
                                       (float)robot_stat(v->rules, v->robot, STAT_LASER_RANGE);
    if (row != NULL)
        show_aimed(v, row);
    draw_crosshair(canvas, &v->blows,
                   !is_armed ? CROSSHAIR_DOT
                   : is_on   ? CROSSHAIR_CLOSED
                             : CROSSHAIR_OPEN,
                   is_on ? COLOR_BAD : COLOR_WHITE);
    show_warning(v, is_enemy && !is_on);
}
