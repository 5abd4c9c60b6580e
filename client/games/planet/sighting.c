/* Robots and vehicles as they are shown, and their beams. */
#include "client/games/planet/sighting.h"

#include <stdlib.h>
#include <string.h>

#include "client/core/reel.h"

/* When frames are late a body keeps its pace for so long, which is where the server will have it.
 */
enum { COAST_TICKS_MAX = 6 };

typedef struct Glimpse {
    BodyRow row;
    EntityRow entity;
    bool is_seated; /* It is the robot of its entity's seat. */
} Glimpse;

typedef struct Snapshot {
    Glimpse bodies[SIGHTING_BODIES_MAX];
    int32_t count;
} Snapshot;

typedef struct SightingMemory {
    Reel reel;
    Snapshot snapshots[REEL_SLOTS];
    int8_t body_of[SEATS_MAX]; /* In this instant, or -1. */
    uint8_t doing;             /* The own robot's, in its last gesture. */
    ViewId driven;
    Vec3 driven_way;
    Capsule capsules[SIGHTING_BODIES_MAX];
} SightingMemory;

Sighting *sighting_create(const Briefing *briefing)
{
    Sighting *sighting = memory_zeroed(1, sizeof *sighting);
    sighting->briefing = briefing;
    sighting->rules = planet_rules(briefing->rules);
    sighting->globe = globe_create(briefing->rules);
    sighting->memory = memory_zeroed(1, sizeof(SightingMemory));
    memset(sighting->memory->body_of, -1, sizeof sighting->memory->body_of);
    return sighting;
}

void sighting_destroy(Sighting *sighting)
{
    free(sighting->globe);
    free(sighting->memory);
    free(sighting);
}

static int32_t steer(Sighting *sighting, Play *play, const Gesture *hands)
{
    int32_t count = 0;
    for (; play_wants_gesture(play); count++) {
        Robot robot = *(const Robot *)play_predicted(play);
        const Gesture gesture = play_rewound(play, *hands, sighting->moment.shown_tick);
        sighting->memory->doing = robot_step(&robot, sighting->globe, &gesture);
        play_steer(play, &gesture);
    }
    return count;
}

static void take_bodies(Snapshot *snapshot, const View *view, PlanetTable table)
{
    for (uint32_t row = 0; row < view_extent(view, table); row++) {
        const BodyRow *body = view_row(view, table, row);
        const EntityRow *entity = body == NULL ? NULL : view_entity(view, body->entity);
        if (entity != NULL && snapshot->count < SIGHTING_BODIES_MAX)
            snapshot->bodies[snapshot->count++] =
                (Glimpse){*body, *entity, table == VIEW_ROBOTS && entity->seat == (int32_t)row};
    }
}

static void remember_bodies(SightingMemory *memory, const View *view)
{
    Snapshot *snapshot = &memory->snapshots[reel_add(&memory->reel, view_tick(view))];
    snapshot->count = 0;
    take_bodies(snapshot, view, VIEW_ROBOTS);
    take_bodies(snapshot, view, VIEW_VEHICLES);
}

static const Glimpse *find_glimpse(const Snapshot *snapshot, ViewId id)
{
    for (int32_t i = 0; i < snapshot->count; i++)
        if (snapshot->bodies[i].row.entity == id)
            return &snapshot->bodies[i];
    return NULL;
}

/* For each tick. False if it was put somewhere else between the two slots, or is not in both. */
static bool find_pace(const SightingMemory *memory, ViewId id, ReelSpan span, Vec3 *pace)
{
    const Glimpse *from = find_glimpse(&memory->snapshots[span.from], id),
                  *to = find_glimpse(&memory->snapshots[span.to], id);
    if (span.from == span.to || from == NULL || to == NULL || from->row.ride != to->row.ride)
        return false;
    const Vec3 way = vec3_of_xyz(xyz_sub(body_row_feet(&to->row), body_row_feet(&from->row)));
    if (glms_vec3_norm(way) > 1 + span.ticks)
        return false;
    *pace = glms_vec3_scale(way, 1 / span.ticks);
    return true;
}

/* Between two directions. */
static Vec3 turned(Vec3 from, Vec3 to, float share)
{
    const Vec3 between = glms_vec3_lerp(from, to, share);
    return glms_vec3_norm(between) > 0.1F ? glms_vec3_normalize(between) : to;
}

static SeenBody place_body(const Sighting *sighting, const Glimpse *glimpse, ReelSpan span)
{
    const SightingMemory *memory = sighting->memory;
    const uint32_t tick = memory->reel.ticks[span.from];
    SeenBody body = {.id = glimpse->row.entity,
                     .entity = glimpse->entity,
                     .row = glimpse->row,
                     .team = sighting->briefing->setup->seats[glimpse->entity.seat].team,
                     .feet = vec3_of_xyz(body_row_feet(&glimpse->row)),
                     .facing = vec3_of_direction(body_row_facing(&glimpse->row))};
    Vec3 pace = {0};
    float ticks = 0;
    if (find_pace(memory, body.id, span, &pace)) {
        const BodyRow *next = &find_glimpse(&memory->snapshots[span.to], body.id)->row;
        body.facing = turned(body.facing, vec3_of_direction(body_row_facing(next)), span.share);
        ticks = span.share * span.ticks;
    } else if (find_pace(memory, body.id, reel_find(&memory->reel, tick - 0.5), &pace)) {
        ticks = glm_clamp((float)(sighting->moment.shown_tick - tick), 0, COAST_TICKS_MAX);
    }
    body.feet = vec3_along(body.feet, pace, ticks);
    body.speed =
        glms_vec3_scale(pace, ticks < COAST_TICKS_MAX || span.from != span.to ? PLANET_TICK_HZ : 0);
    return body;
}

static SeenBody *find_body(Sighting *sighting, ViewId id)
{
    return (SeenBody *)sighting_body(sighting, id);
}

/* NULL if there is no room. */
static SeenBody *add_body(Sighting *sighting, const Glimpse *glimpse, ReelSpan span)
{
    if (sighting->body_count == SIGHTING_BODIES_MAX)
        return NULL;
    if (glimpse->is_seated)
        sighting->memory->body_of[glimpse->entity.seat] = (int8_t)sighting->body_count;
    sighting->bodies[sighting->body_count] = place_body(sighting, glimpse, span);
    return &sighting->bodies[sighting->body_count++];
}

/* The own robot as the newest view has it, and its vehicle if the past has none. */
static SeenBody *add_newest(Sighting *sighting, ViewId id)
{
    const Reel *reel = &sighting->memory->reel;
    const Glimpse *glimpse = find_glimpse(&sighting->memory->snapshots[reel->newest], id);
    return glimpse == NULL
               ? NULL
               : add_body(sighting, glimpse, reel_find(reel, reel->ticks[reel->newest]));
}

/* Returns the own robot, if it is predicted. */
static SeenBody *show_bodies(Sighting *sighting, bool is_predicted)
{
    SightingMemory *memory = sighting->memory;
    const ReelSpan span = reel_find(&memory->reel, sighting->moment.shown_tick);
    const Snapshot *past = &memory->snapshots[span.from];
    const Seat seat = sighting->briefing->seat;
    const BodyRow *newest =
        is_predicted ? view_row(sighting->view, VIEW_ROBOTS, (uint8_t)seat) : NULL;
    sighting->body_count = 0;
    memset(memory->body_of, -1, sizeof memory->body_of);
    SeenBody *own = newest == NULL ? NULL : add_newest(sighting, newest->entity);
    for (const Glimpse *glimpse = past->bodies; glimpse < past->bodies + past->count; glimpse++)
        if (own == NULL || !glimpse->is_seated || glimpse->entity.seat != seat)
            add_body(sighting, glimpse, span);
    return own;
}

/* A vehicle points where it goes, or last went. */
static void drive(SightingMemory *memory, SeenBody *vehicle, const SeenBody *driver, Vec3 up)
{
    const Vec3 run = vec3_along(driver->speed, up, -glms_vec3_dot(driver->speed, up));
    const Vec3 way = glms_vec3_norm(run) > 1         ? run
                     : memory->driven == vehicle->id ? memory->driven_way
                                                     : vehicle->facing;
    vehicle->feet = driver->feet;
    vehicle->speed = driver->speed;
    vehicle->facing = glms_vec3_normalize(vec3_along(way, up, -glms_vec3_dot(way, up)));
    memory->driven = vehicle->id;
    memory->driven_way = vehicle->facing;
}

static void place_own(Sighting *sighting, SeenBody *own, const OwnAvatar *avatar,
                      const Gesture *hands)
{
    const Robot *robot = sighting->robot;
    const TreasuryRow *treasury = sighting->treasuries[own->team];
    const bool can_fire = treasury != NULL && treasury->can_fire && robot->ride != RIDE_DRIVER;
    SeenBody *vehicle = robot->ride == RIDE_NONE ? NULL : find_body(sighting, own->row.vehicle);
    if (robot->ride != RIDE_NONE && vehicle == NULL)
        vehicle = add_newest(sighting, own->row.vehicle);
    if (robot->ride != RIDE_DRIVER)
        sighting->memory->driven = VIEW_ID_NONE;
    own->is_own = true;
    own->row.ride = robot->ride;
    own->row.doing = sighting->memory->doing & (can_fire ? DOING_BITS : DOING_BITS - DOING_FIRING);
    if (robot->ride != RIDE_GUNNER) {
        const Xyz up = sphere_up(robot->avatar.feet);
        own->feet = vec3_of(avatar->feet[0], avatar->feet[1], avatar->feet[2]);
        own->speed = glms_vec3_scale(
            vec3_of_xyz(xyz_along(robot->avatar.run, up, robot->avatar.rise)), PLANET_TICK_HZ);
    } else if (vehicle != NULL) {
        own->feet = vehicle->feet;
    }
    const Xyz feet = xyz_of_vec3(own->feet), up = sphere_up(feet), north = robot_north(robot, feet);
    own->facing = vec3_of_direction(sphere_facing(up, north, hands->aim, hands->pitch));
    sighting->eye = vec3_of_xyz(robot_eye(robot, feet));
    sighting->up = vec3_of_direction(up);
    sighting->north = vec3_of_direction(north);
    if (vehicle == NULL)
        return;
    vehicle->is_own = true;
    if (robot->ride == RIDE_DRIVER)
        drive(sighting->memory, vehicle, own, sighting->up);
}

static void seat_riders(Sighting *sighting)
{
    for (SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++) {
        const SeenBody *vehicle =
            body->row.ride == RIDE_NONE ? NULL : sighting_body(sighting, body->row.vehicle);
        if (vehicle != NULL) {
            body->feet = vehicle->feet;
            body->speed = vehicle->speed;
        }
    }
}

static Capsule capsule_of(const Sighting *sighting, const SeenBody *body)
{
    return planet_capsule(&sighting->briefing->rules->units[body->entity.unit],
                          xyz_of_vec3(body->feet));
}

/* The first of a team's that a ray meets, which it then shortens. A rider is inside its vehicle. */
static const SeenBody *cast_at_team(const Sighting *sighting, Team team, Xyz from, Xyz way,
                                    int32_t *length)
{
    const SeenBody *met = NULL;
    for (const SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count;
         body++) {
        if (body->team != team || body->is_own || body->row.ride != RIDE_NONE)
            continue;
        const Capsule capsule = capsule_of(sighting, body);
        const int32_t distance = capsule_cast(&capsule, from, way, BEAM_HALF_WIDTH, *length);
        met = distance < *length ? body : met;
        *length = distance;
    }
    return met;
}

static Team enemy_of(Team team)
{
    return team == 0 ? 1 : 0;
}

static int32_t laser_range(const Sighting *sighting, const Robot *robot)
{
    return of_decimetres(robot_stat(sighting->briefing->rules, robot, STAT_LASER_RANGE));
}

/* A beam goes through friends, so an enemy behind one is what the crosshair is on. */
static void aim(Sighting *sighting)
{
    const SeenBody *own = sighting->own;
    const Xyz from = xyz_of_vec3(sighting->eye), way = direction_of_vec3(own->facing);
    const int32_t reach = laser_range(sighting, sighting->robot) + AIM_BEYOND_LASER;
    Aimed *aimed = &sighting->aimed;
    aimed->impact = globe_cast(sighting->globe, from, way, reach);
    int32_t length = aimed->impact.distance;
    aimed->body = cast_at_team(sighting, enemy_of(own->team), from, way, &length);
    if (aimed->body == NULL)
        aimed->body = cast_at_team(sighting, own->team, from, way, &length);
    aimed->distance = (float)length / METRE;
}

static void cast_own_beam(const Sighting *sighting, SeenBody *own)
{
    const Xyz from = xyz_of_vec3(sighting->eye), way = direction_of_vec3(own->facing);
    const Impact impact =
        globe_cast(sighting->globe, from, way, laser_range(sighting, sighting->robot));
    const Building *building =
        impact.building == BUILDING_NONE ? NULL : &sighting->globe->buildings[impact.building];
    int32_t length = impact.distance;
    const SeenBody *met = cast_at_team(sighting, enemy_of(own->team), from, way, &length);
    own->beam_end = vec3_of_xyz(xyz_along(from, way, length));
    own->beam_on = met != NULL                                       ? met->id
                   : building != NULL && building->team != own->team ? building->id
                                                                     : VIEW_ID_NONE;
}

/* False if it is neither a body nor a building of this instant. */
static bool find_capsule(const Sighting *sighting, ViewId id, Capsule *capsule)
{
    const SeenBody *body = sighting_body(sighting, id);
    if (body != NULL) {
        *capsule = capsule_of(sighting, body);
        return true;
    }
    if (id == VIEW_ID_NONE || view_id_row(id) >= PLANET_ENTITIES)
        return false;
    const Building *building = &sighting->globe->buildings[view_id_row(id)];
    if (building->id == id)
        *capsule = planet_capsule(building_rules(sighting->globe, building), building->foot);
    return building->id == id;
}

/* Its shooter saw its target elsewhere, so it is bent to where that is shown. */
static void cast_others_beam(const Sighting *sighting, SeenBody *body)
{
    const Robot plain = {.ride = body->row.ride};
    const Xyz from = robot_eye(&plain, xyz_of_vec3(body->feet)),
              way = direction_of_vec3(body->facing);
    Capsule target;
    if (!find_capsule(sighting, body->row.target, &target)) {
        const Impact impact = globe_cast(sighting->globe, from, way, laser_range(sighting, &plain));
        body->beam_end = vec3_of_xyz(xyz_along(from, way, impact.distance));
        return;
    }
    const Xyz passing = xyz_along(from, way, xyz_length(xyz_sub(capsule_middle(&target), from)));
    const Xyz spine = capsule_spine(&target, passing);
    body->beam_end = vec3_of_xyz(xyz_add(spine, xyz_limit(xyz_sub(from, spine), target.radius)));
    body->beam_on = body->row.target;
}

int32_t sighting_update(Sighting *sighting, Play *play, const Moment *moment, const Gesture *hands)
{
    SightingMemory *memory = sighting->memory;
    const View *view = sighting->view = play_view(play);
    sighting->moment = *moment;
    sighting->is_cut = reel_is_cut(&memory->reel, moment, PLANET_TICK_HZ);
    sighting->seconds = reel_show(&memory->reel, moment, PLANET_TICK_HZ, sighting->is_cut);
    globe_follow(sighting->globe, sighting->briefing->setup, view);
    for (uint32_t team = 0; team < PLANET_TEAMS; team++)
        sighting->treasuries[team] = view_row(view, VIEW_TREASURIES, team);
    const int32_t count = steer(sighting, play, hands);
    const OwnAvatar avatar = play_own_avatar(play);
    remember_bodies(memory, view);
    SeenBody *own = show_bodies(sighting, avatar.row != NULL);
    sighting->own = own;
    sighting->robot = own == NULL ? NULL : avatar.row;
    sighting->aimed = (Aimed){.impact = {.solid = SOLID_NONE, .building = BUILDING_NONE}};
    if (sighting->robot != NULL)
        place_own(sighting, own, &avatar, hands);
    seat_riders(sighting);
    if (own != NULL)
        aim(sighting);
    for (SeenBody *body = sighting->bodies; body < sighting->bodies + sighting->body_count; body++)
        if ((body->row.doing & DOING_FIRING) != 0)
            (body == own ? cast_own_beam : cast_others_beam)(sighting, body);
    return count;
}

const SeenBody *sighting_body(const Sighting *sighting, ViewId id)
{
    for (int32_t i = 0; i < sighting->body_count; i++)
        if (sighting->bodies[i].id == id)
            return &sighting->bodies[i];
    return NULL;
}

const SeenBody *sighting_robot(const Sighting *sighting, Seat seat)
{
    return seat < 0 || seat >= (Seat)SEATS_MAX || sighting->memory->body_of[seat] < 0
               ? NULL
               : &sighting->bodies[sighting->memory->body_of[seat]];
}

Buyer sighting_buyer(Sighting *sighting)
{
    static const TreasuryRow unknown = {0};
    const TreasuryRow *treasury = sighting->treasuries[sighting->own->team];
    Buyer buyer = {sighting->globe, sighting->robot, treasury != NULL ? treasury : &unknown,
                   .bodies = sighting->memory->capsules};
    for (int32_t i = 0; i < sighting->body_count; i++)
        if (sighting->bodies[i].row.ride == RIDE_NONE)
            sighting->memory->capsules[buyer.body_count++] =
                capsule_of(sighting, &sighting->bodies[i]);
    return buyer;
}
