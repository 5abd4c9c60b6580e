/* What stands on things in the level: health bars, names, signs, numbers and marks. */
#include "client/games/dreams/reverie.h"

#include "client/hud/pointers.h"
#include "client/ui/badges.h"

#define BARS_WITHIN_M 45.0F
#define SIGNS_WITHIN_M 24.0F

bool reverie_spot_of(const Reverie *r, Vec3 point, Spot *spot)
{
    return spot_in_picture(&r->ui->canvas, &r->chase.camera, point, spot);
}

static bool is_in_sight(const Reverie *r, Vec3 point)
{
    return realm_is_clear(&r->vision->venue->realm, xyz_of_vec3(r->chase.camera.eye),
                          xyz_of_vec3(point), (uint32_t)r->vision->level_tick);
}

static void label_nightmare(Reverie *r, const SeenNightmare *seen)
{
    Canvas *canvas = &r->ui->canvas;
    const UnitRules *unit = &r->rules->units[seen->row.unit];
    const Vec3 top = vec3_raised(seen->feet, (float)unit->stature / 10);
    const float distance = glms_vec3_distance(top, r->chase.camera.eye);
    const bool is_target = seen == r->target.nightmare;
    Spot spot;
    if (seen == reverie_tyrant(r) || distance > BARS_WITHIN_M ||
        !reverie_spot_of(r, vec3_raised(top, 0.4F), &spot) || !(is_target || is_in_sight(r, top)))
        return;
    const Rect bar = rect_around(spot, clamped(100 - 2 * distance, 34, 72), distance < 22 ? 8 : 6);
    draw_meter(canvas, bar, health_share(&seen->row), nightmare_ink(unit));
    if ((seen->row.effects >> EFFECT_SHIELD & 1) != 0)
        draw_icon(canvas, (Spot){bar.x - 9, spot.y}, 15, ICON_SHIELD, nightmare_ink(unit));
    if ((seen->row.effects >> EFFECT_SLOW & 1) != 0)
        draw_icon(canvas, (Spot){bar.x + bar.w + 8, spot.y}, 15, ICON_HOURGLASS, COLOR_ICE);
    if (is_target)
        draw_sign(canvas, (Spot){spot.x, bar.y}, SIGN_PEN(13, COLOR_TEXT), _(unit->name));
}

static void show_way(Reverie *r, Vec3 point, Badge badge)
{
    Waymark mark = {badge, glms_vec3_distance(point, r->hero->feet),
                    .bearing = reverie_bearing(r, glms_vec3_sub(point, r->hero->feet))};
    mark.is_in_picture = reverie_spot_of(r, vec3_raised(point, 2.2F), &mark.spot);
    draw_waymark(&r->ui->canvas, r->layout.middle, &mark);
}

static void label_friend(Reverie *r, Seat seat)
{
    Canvas *canvas = &r->ui->canvas;
    const SeenHero *hero = &r->vision->heroes[seat];
    Spot spot;
    if (hero->is_down && !hero->row.has_given_up && !r->hero->is_down)
        show_way(r, hero->feet, (Badge){ICON_HEAL, COLOR_BAD});
    if (!reverie_spot_of(r, vec3_raised(hero->feet, hero->is_down ? 0.8F : 2), &spot))
        return;
    draw_sign(canvas, spot, SIGN_PEN(14, color_mixed(team_ink((Team)seat), COLOR_WHITE, 0.6F)),
              reverie_name(r, seat));
    if (!reverie_in_town(r) && !hero->row.has_given_up)
        draw_meter(canvas, rect_around((Spot){spot.x, spot.y + 3}, 52, 6),
                   hero->is_down ? (float)hero->row.revival / 100 : health_share(&hero->entity),
                   COLOR_GOOD);
}

Badge reverie_door_badge(const Reverie *r, const Scenario *town, uint16_t door)
{
    const Scape *scape = dreams_scape(r->rules, town->doors[door]);
    if (r->level < scape->opens_at)
        return (Badge){ICON_LOCK, COLOR_MUTED};
    if ((r->career->won >> door & 1) != 0)
        return (Badge){ICON_CHECK, COLOR_GOOD};
    return (Badge){scape->kind == SCAPE_CASTLE ? ICON_CROWN : ICON_NIGHT, COLOR_ACCENT};
}

static void label_door(Reverie *r, uint16_t door)
{
    Canvas *canvas = &r->ui->canvas;
    const Ref scene = r->vision->venue->scenario->doors[door];
    const Scape *scape = dreams_scape(r->rules, scene);
    const Vec3 sill = vec3_of_xyz(dreams_site_point(scape->door));
    const float opacity =
        clamped((SIGNS_WITHIN_M - glms_vec3_distance(sill, r->hero->feet)) / 4, 0, 1);
    const Vec3 before = vec3_along(sill, vec3_heading(glm_rad(180 - (float)scape->door_facing)), 1);
    const Badge badge = reverie_door_badge(r, r->vision->venue->scenario, door);
    Pen pen = SIGN_PEN(15, color_faded(COLOR_TEXT, opacity));
    pen.is_on_scene = true;
    Spot spot;
    if (opacity == 0 || !reverie_spot_of(r, vec3_raised(sill, 3.2F), &spot) ||
        !is_in_sight(r, vec3_raised(before, 2)))
        return;
    const char *name = _(r->rules->scenarios[scene].name);
    Rect board = rect_around((Spot){spot.x, spot.y - 24}, text_width(canvas, pen, name) + 48, 48);
    draw_box(canvas, board, PANEL_CORNER, color_faded(COLOR_PANEL, 0.8F * opacity));
    draw_rating(canvas, rect_centre(cut_bottom(&board, 24, -6)), 14, scape->rating, opacity);
    draw_labelled_icon(canvas, board, pen, badge.icon, color_faded(badge.color, opacity), name);
}

void reverie_show_labels(Reverie *r)
{
    const Vision *vision = r->vision;
    bool is_fighting = false;
    Spot spot;
    for (uint16_t door = 0; door < vision->venue->scenario->doors_count; door++)
        label_door(r, door);
    for (uint32_t i = 0; i < vision->nightmare_count; i++) {
        label_nightmare(r, &vision->nightmares[i]);
        is_fighting |= reverie_is_threat(r, &vision->nightmares[i]);
    }
    for (Seat seat = 0; seat < (Seat)DREAMS_HEROES_MAX; seat++)
        if (vision->heroes[seat].is_there && seat != r->seat)
            label_friend(r, seat);
    if (r->guidance.mark.x >= 0 && !is_fighting &&
        (reverie_in_town(r) || r->scene_s > TITLE_SECONDS))
        show_way(r, vec3_of_xyz(dreams_site_point(r->guidance.mark)),
                 (Badge){ICON_MARKER, COLOR_ACCENT});
    for (uint32_t i = 0; r->frame.pings != NULL && i < r->frame.pings->count; i++) {
        const Ping *ping = &r->frame.pings->showing[i];
        const Vec3 point = vec3_of_xyz(dreams_point(ping->place));
        if (reverie_spot_of(r, point, &spot))
            draw_ping(r->ui, spot, ping, vision->briefing->setup, team_color((Team)ping->seat));
        else
            show_way(r, point, (Badge){ICON_PING, team_ink((Team)ping->seat)});
    }
    for (size_t i = 0; i < WOUNDS_MAX; i++)
        if (reverie_spot_of(r, r->blows.wounds[i].at, &spot))
            draw_wound(r->ui, &r->blows, i, spot);
}
