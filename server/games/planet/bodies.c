/* Robots and vehicles: their coming, their riding, their steps and the trails that they leave. */
#include "server/games/planet/war.h"

#include "server/sim/heroes.h"

int32_t body_entity(const World *world, int32_t body)
{
    if (body >= SEATS_MAX)
        return entity_find(world, war_of(world)->vehicles[body - SEATS_MAX].entity);
    return body < world->setup.seats_count ? hero_of(world, (Seat)body) : INDEX_NONE;
}

static Avatar *avatar_of(const World *world, int32_t body)
{
    const War *war = war_of(world);
    return body < SEATS_MAX ? &war->robots[body].avatar : &war->vehicles[body - SEATS_MAX].avatar;
}

Xyz body_feet(const World *world, int32_t body)
{
    return avatar_of(world, body)->feet;
}

bool body_is_exposed(const World *world, int32_t body)
{
    return body_entity(world, body) != INDEX_NONE &&
           (body >= SEATS_MAX || war_of(world)->robots[body].ride == RIDE_NONE);
}

static int32_t *trail_at(const World *world, int32_t body, uint32_t tick)
{
    return war_of(world)->trails + (size_t)3 * ((uint32_t)body * TRAIL_TICKS + tick % TRAIL_TICKS);
}

static void leave_trace(World *world, int32_t body)
{
    int32_t *trace = trail_at(world, body, world->tick);
    const Xyz feet = body_feet(world, body);
    trace[0] = feet.x;
    trace[1] = feet.y;
    trace[2] = feet.z;
}

bool body_was_at(const World *world, int32_t body, int32_t rewind, Xyz *feet)
{
    const uint32_t whole = (uint32_t)rewind / GESTURE_REWINDS_PER_TICK;
    const int32_t part = rewind % GESTURE_REWINDS_PER_TICK;
    if (war_of(world)->born_tick[body] + whole + (part > 0) > world->tick)
        return false;
    const int32_t *later = trail_at(world, body, world->tick - whole);
    const int32_t *earlier = trail_at(world, body, world->tick - whole - (part > 0));
    *feet = xyz_along((Xyz){later[0], later[1], later[2]},
                      (Xyz){earlier[0] - later[0], earlier[1] - later[1], earlier[2] - later[2]},
                      XYZ_ONE / GESTURE_REWINDS_PER_TICK * part);
    return true;
}

int32_t bodies_list(const World *world, Team team, Capsule bodies[BODIES_MAX])
{
    int32_t count = 0;
    for (int32_t body = 0; body < BODIES_MAX; body++) {
        const int32_t e = body_entity(world, body);
        if (e != INDEX_NONE && (team == TEAM_NONE || entity_is_seen_by(world, e, team)))
            bodies[count++] = planet_capsule(entity_rules(world, e), body_feet(world, body));
    }
    return count;
}

/* A rider is judged by its vehicle's size, so that they stay together. */
void bodies_lift_onto(World *world, const Building *building)
{
    const UnitRules *unit = building_rules(war_of(world)->globe, building);
    const int32_t top = PLANET_RADIUS + of_decimetres(unit->stature) + METRE / 8;
    for (int32_t body = 0; body < BODIES_MAX; body++) {
        const int32_t e = body_entity(world, body);
        if (e == INDEX_NONE)
            continue;
        Avatar *avatar = avatar_of(world, body);
        const UnitRules *kind = body_is_exposed(world, body)
                                    ? entity_rules(world, e)
                                    : &world->rules->units[war_of(world)->robots[body].vehicle];
        const Capsule capsule = planet_capsule(kind, avatar->feet);
        if (bodies_are_on(&capsule, 1, unit, building->foot) && xyz_length(avatar->feet) < top) {
            avatar->feet = xyz_scale(capsule.up, top);
            avatar->ground = SOLID_NONE;
        }
    }
}

static Avatar standing_at(Xyz up, Xyz north)
{
    Avatar avatar = avatar_at(xyz_scale(up, PLANET_RADIUS), north);
    avatar.ground = 0;
    return avatar;
}

/* Teammates are spread round the pad, and each faces away from the pole whatever its heading is. */
static void revive(World *world, Seat seat)
{
    enum { GOLDEN_ANGLE = FINE_TURN * 382 / 1000 };
    War *war = war_of(world);
    const RobotRules *rules = &planet_rules(world->rules)->robot;
    const Team team = world_team(world, seat);
    int32_t mates = 0;
    for (Seat other = 0; other < seat; other++)
        mates += world_team(world, other) == team;
    Xyz up = sphere_up_at(planet_angle(PAD_RADIUS), FINE_TURN * 3 / 16 + mates * GOLDEN_ANGLE);
    up.y = team == 0 ? up.y : -up.y;
    const Xyz outwards = sphere_towards(up, planet_pole((Team)(1 - team)));
    war->robots[seat] =
        (Robot){world->tick,
                standing_at(up, sphere_facing(up, outwards, -world->gestures[seat].aim, 0)),
                (uint32_t)rules->stamina * RATE_GRAIN,
                PLACE_NONE,
                REF_NONE,
                .team = team};
    war->gunsights[seat] = (Gunsight){0};
    war->born_tick[seat] = world->tick;
    leave_trace(world, seat);
    hero_spawn(world, seat, rules->unit, sphere_place(up));
}

void robots_revive(World *world)
{
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++)
        if (hero_of(world, seat) == INDEX_NONE)
            revive(world, seat);
}

/* It points away from its buyer. */
void vehicle_appears(World *world, int32_t e)
{
    War *war = war_of(world);
    int32_t row = world->entities.team[e] * PLANET_VEHICLES_MAX;
    while (war->vehicles[row].entity != ENTITY_NONE)
        row++;
    const Xyz up = sphere_place_up(world->entities.place[e]);
    war->vehicles[row] =
        (Vehicle){entity_handle(world, e),
                  standing_at(up, sphere_towards(up, body_feet(world, world->entities.seat[e]))),
                  FINE_TURN / 2,
                  {SEAT_NONE, SEAT_NONE, SEAT_NONE}};
    war->born_tick[SEATS_MAX + row] = world->tick;
}

Vehicle *vehicle_of_entity(const World *world, Entity entity)
{
    Vehicle *vehicles = war_of(world)->vehicles;
    for (int32_t i = 0; i < VEHICLES_MAX && entity != ENTITY_NONE; i++)
        if (vehicles[i].entity == entity)
            return &vehicles[i];
    return NULL;
}

Vehicle *vehicle_of_rider(const World *world, Seat seat)
{
    Vehicle *vehicles = war_of(world)->vehicles;
    const uint8_t ride = war_of(world)->robots[seat].ride;
    for (int32_t i = 0; i < VEHICLES_MAX && ride != RIDE_NONE; i++)
        if (vehicles[i].entity != ENTITY_NONE && vehicles[i].riders[ride] == seat)
            return &vehicles[i];
    return NULL;
}

/* It keeps its own north, so that it does not turn. */
static void go_with(Avatar *follower, const Avatar *leader)
{
    const Xyz north =
        sphere_carry(follower->north, sphere_up(follower->feet), sphere_up(leader->feet));
    *follower = *leader;
    follower->north = sphere_up(north);
}

void robot_alight(World *world, Seat seat)
{
    Robot *robot = &war_of(world)->robots[seat];
    Vehicle *vehicle = vehicle_of_rider(world, seat);
    if (vehicle != NULL)
        vehicle->riders[robot->ride] = SEAT_NONE;
    robot->ride = RIDE_NONE;
    robot->vehicle = REF_NONE;
}

void robot_board(World *world, Seat seat, Vehicle *vehicle, Ride ride)
{
    Robot *robot = &war_of(world)->robots[seat];
    robot_alight(world, seat);
    vehicle->riders[ride] = seat;
    robot->ride = (uint8_t)ride;
    robot->vehicle = world->entities.unit[entity_index(vehicle->entity)];
    go_with(&robot->avatar, &vehicle->avatar);
}

/* A vehicle's riders are left standing where it was. */
void body_dies(World *world, int32_t e)
{
    Vehicle *vehicle = vehicle_of_entity(world, entity_handle(world, e));
    if (vehicle == NULL) {
        world->seats.deaths[world->entities.seat[e]]++;
        robot_alight(world, world->entities.seat[e]);
        return;
    }
    for (Ride ride = RIDE_DRIVER; ride < RIDE_COUNT; ride++)
        if (vehicle->riders[ride] != SEAT_NONE)
            robot_alight(world, vehicle->riders[ride]);
    vehicle->entity = ENTITY_NONE;
}

static void move_vehicle(World *world, Vehicle *vehicle)
{
    enum { STEERING_SPEED = METRE / PLANET_TICK_HZ };
    War *war = war_of(world);
    Avatar *avatar = &vehicle->avatar;
    if (vehicle->riders[RIDE_DRIVER] == SEAT_NONE)
        vehicle_coast(avatar, war->globe, world->entities.unit[entity_index(vehicle->entity)]);
    else
        go_with(avatar, &war->robots[vehicle->riders[RIDE_DRIVER]].avatar);
    if (!xyz_is_within(avatar->run, (Xyz){0, 0, 0}, STEERING_SPEED))
        vehicle->heading =
            (uint16_t)sphere_heading(sphere_up(avatar->feet), avatar->north, avatar->run);
    if (vehicle->riders[RIDE_GUNNER] != SEAT_NONE)
        go_with(&war->robots[vehicle->riders[RIDE_GUNNER]].avatar, avatar);
}

void bodies_move(World *world)
{
    War *war = war_of(world);
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++) {
        const uint8_t doing = robot_step(&war->robots[seat], war->globe, &world->gestures[seat]);
        war->gunsights[seat].doing = doing;
        if ((doing & DOING_SPRINTING) != 0)
            war_note_deed(world, seat, ROBOT_DEED_SPRINT);
        if ((doing & DOING_RISING) != 0)
            war_note_deed(world, seat, ROBOT_DEED_RISE);
    }
    for (Vehicle *vehicle = war->vehicles; vehicle < war->vehicles + VEHICLES_MAX; vehicle++)
        if (vehicle->entity != ENTITY_NONE)
            move_vehicle(world, vehicle);
    for (int32_t body = 0; body < BODIES_MAX; body++) {
        const int32_t e = body_entity(world, body);
        if (e == INDEX_NONE)
            continue;
        leave_trace(world, body);
        world->entities.place[e] = sphere_place(body_feet(world, body));
    }
}
