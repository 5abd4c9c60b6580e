/* Makes up a view and a sighting. */
#include "tests/planet/showroom.h"

#include <epoxy/gl.h>

#include "client/render/stage.h"
#include "client/render/texture.h"

Showroom *showroom_open(const Rules *rules, Quality quality, Vec2 size, bool has_land, Error *error)
{
    Showroom *room = memory_zeroed(1, sizeof *room);
    if (!offscreen_open(&room->screen, quality, size, error)) {
        free(room);
        return NULL;
    }
    room->setup = (MatchSetup){.board = PLANET_DEGREES,
                               .team_count = PLANET_TEAMS,
                               .seats = {{.team = 0}, {.team = 1}},
                               .seats_count = 2};
    room->briefing = (Briefing){.rules = rules, .setup = &room->setup};
    const ViewShape shape = planet_game.view_shape(&room->setup);
    room->view = view_create(&shape, VIEW_SOURCE);
    room->scene = has_land ? planet_scene_create(room->screen.renderer, rules) : NULL;
    room->things = things_create(room->screen.renderer, rules);
    room->billows = texture_of_grain(stage_grain(room->screen.renderer, GRAIN_CLOUDS), GL_LINEAR);
    room->sighting.briefing = &room->briefing;
    room->sighting.rules = planet_rules(rules);
    room->sighting.view = room->view;
    room->sighting.globe = globe_create(rules);
    return room;
}

void showroom_close(Showroom *room)
{
    free(room->sighting.globe);
    glDeleteTextures(1, &room->billows);
    things_destroy(room->things);
    if (room->scene != NULL)
        planet_scene_destroy(room->scene);
    view_destroy(room->view);
    offscreen_close(&room->screen);
    free(room);
}

void showroom_begin(Showroom *room, Vec3 up)
{
    view_begin(room->view, view_tick(room->view) + 1);
    for (uint32_t table = 0; table < PLANET_TABLE_COUNT; table++)
        for (uint32_t i = view_extent(room->view, table); i-- > 0;)
            if (view_row(room->view, table, i) != NULL)
                view_remove(room->view, table, i);
    room->row_count = room->sighting.body_count = 0;
    room->sighting.globe->deposit_count = 0;
    room->sighting.is_cut = true;
    room->sighting.own = NULL;
    room->wall_metres = 0;
    room->grey = 0.4F;
    room->up = glms_vec3_normalize(up);
    room->ahead = vec3_of_direction(sphere_north(direction_of_vec3(up)));
    room->viewpoint =
        (Viewpoint){glms_vec3_scale(room->up, planet_metres + (float)ROBOT_EYE / METRE),
                    room->ahead, .field = 1.2F, .inside = SEAT_NONE};
    room->signs = (PlanetSigns){.signposts = {"MONOLITHS", "VOLCANOES"},
                                .ghost.unit = REF_NONE,
                                .mark = PLACE_NONE,
                                .chosen = BUILDING_NONE,
                                .goal = PLACE_NONE};
}

Vec3 showroom_ground(const Showroom *room, float right, float ahead)
{
    const Vec3 way = vec3_along(glms_vec3_scale(room->ahead, ahead),
                                glms_vec3_cross(room->ahead, room->up), right);
    const float angle = glms_vec3_norm(way) / planet_metres;
    return vec3_along(glms_vec3_scale(room->up, planet_metres * cosf(angle)),
                      glms_vec3_normalize(way), planet_metres * sinf(angle));
}

Place showroom_place(const Showroom *room, float right, float ahead)
{
    return sphere_place(xyz_of_vec3(showroom_ground(room, right, ahead)));
}

static EntityRow *add_row(Showroom *room, Purpose purpose, Team team)
{
    const Rules *rules = room->briefing.rules;
    const Ref unit =
        purpose == PURPOSE_ROBOT ? room->sighting.rules->robot.unit : planet_ware(rules, purpose);
    EntityRow *row = &room->rows[room->row_count++];
    *row = (EntityRow){.generation = 1,
                       .seat = (Seat)team,
                       .unit = unit,
                       .health = rules->units[unit].health,
                       .health_max = rules->units[unit].health};
    return row;
}

EntityRow *showroom_build(Showroom *room, Purpose purpose, Team team, float right, float ahead)
{
    EntityRow *row = add_row(room, purpose, team);
    row->place = showroom_place(room, right, ahead);
    row->state = STATE_POWERED;
    return row;
}

SeenBody *showroom_stand(Showroom *room, Purpose purpose, Team team, float right, float ahead)
{
    const ViewId id = view_id((uint32_t)room->row_count, 1);
    const Vec3 feet = showroom_ground(room, right, ahead);
    SeenBody *body = &room->sighting.bodies[room->sighting.body_count++];
    *body = (SeenBody){.id = id,
                       .entity = *add_row(room, purpose, team),
                       .row.entity = id,
                       .team = team,
                       .feet = feet,
                       .facing = vec3_of_direction(
                           sphere_towards(direction_of_vec3(feet), direction_of_vec3(room->up)))};
    return body;
}

SeenBody *showroom_enter(Showroom *room)
{
    SeenBody *body = showroom_stand(room, PURPOSE_ROBOT, 0, 0, 0);
    body->facing = room->ahead;
    body->is_own = true;
    room->sighting.own = body;
    room->viewpoint.inside = 0;
    return body;
}

void showroom_seat(SeenBody *robot, const SeenBody *vehicle, Ride ride)
{
    robot->row.ride = (uint8_t)ride;
    robot->row.vehicle = vehicle->id;
    robot->feet = vehicle->feet;
    robot->facing = vehicle->facing;
}

void showroom_lode(Showroom *room, Resource resource, bool is_large, float right, float ahead)
{
    view_put(room->view, VIEW_DEPOSITS, view_extent(room->view, VIEW_DEPOSITS),
             &(DepositRow){showroom_place(room, right, ahead), (uint8_t)resource, is_large});
}

void showroom_kill(Showroom *room, EntityRow *row)
{
    room->event =
        (EventRow){.kind = EVENT_DEATH, .seat = row->seat, .item = row->unit, .place = row->place};
    room->sighting.moment = (Moment){.events = &room->event, .event_count = 1};
    row->unit = REF_NONE;
}

static void draw_grey(void *self, const Programs *programs, bool kept)
{
    (void)programs, (void)kept;
    const Showroom *room = self;
    const Camera *camera = &room->vantage.camera;
    const Vec3 wall = vec3_along(camera->eye, camera->forward, room->wall_metres);
    const vec4s clip = glms_mat4_mulv(camera->to_clip, glms_vec4(wall, 1));
    if (room->wall_metres > 0)
        glClearBufferfv(GL_DEPTH, 0, &(const float){0.5F + 0.5F * clip.z / clip.w});
    programs_bind(SWELL_UNIT, room->billows);
    glClearBufferfv(GL_COLOR, 0, (const float[]){room->grey, room->grey, room->grey, 1});
}

void showroom_draw(Showroom *room, float seconds)
{
    Sighting *sighting = &room->sighting;
    view_begin(room->view, view_tick(room->view) + 1);
    for (uint32_t i = 0; i < (uint32_t)room->row_count; i++) {
        if (room->rows[i].unit != REF_NONE)
            view_put(room->view, VIEW_ENTITIES, i, &room->rows[i]);
        else if (view_row(room->view, VIEW_ENTITIES, i) != NULL)
            view_remove(room->view, VIEW_ENTITIES, i);
    }
    globe_follow(sighting->globe, &room->setup, room->view);
    sighting->seconds = seconds;
    if (room->scene != NULL) {
        planet_scene_draw(room->scene, &room->viewpoint, sighting, &room->signs);
    } else {
        vantage_follow(&room->vantage, &room->viewpoint, stage_size(room->screen.renderer));
        stage_begin(room->screen.renderer, &room->vantage.camera, seconds);
        things_stage(room->things, &room->vantage, &room->viewpoint, sighting, &room->signs);
        stage_end(room->screen.renderer,
                  (Scenery){.draw = draw_grey, .self = room, .is_uneven = true});
    }
    sighting->is_cut = false;
    sighting->moment.event_count = 0;
}
