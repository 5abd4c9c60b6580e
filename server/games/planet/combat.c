/* All that takes or gives life: beams, shooters, healers and volcanoes. */
#include "server/games/planet/war.h"

#include "server/sim/health.h"

static void hurt(World *world, Entity entity, int32_t damage, Seat attacker)
{
    const int32_t e = entity_find(world, entity);
    if (e == INDEX_NONE || damage == 0)
        return;
    world->entities.calm_tick[e] =
        world->tick + world_ticks(world, planet_rules(world->rules)->economy.repair_calm_ms);
    health_damage(world, e, damage, DAMAGE_PHYSICAL, attacker);
}

/* The bodies that can be hurt, of each team. */
typedef struct Targets {
    struct Target {
        Xyz feet;
        int16_t body, e;
    } of[PLANET_TEAMS][BODIES_MAX];
    int32_t count[PLANET_TEAMS];
} Targets;

static void list_targets(const World *world, Targets *targets)
{
    targets->count[0] = targets->count[1] = 0;
    for (int32_t body = 0; body < BODIES_MAX; body++) {
        if (!body_is_exposed(world, body))
            continue;
        const int32_t e = body_entity(world, body);
        const Team team = world->entities.team[e];
        targets->of[team][targets->count[team]++] =
            (struct Target){body_feet(world, body), (int16_t)body, (int16_t)e};
    }
}

/* A gunner saw its own vehicle in the past too. */
static Xyz firing_feet(const World *world, Seat seat, int32_t rewind)
{
    const Vehicle *vehicle = vehicle_of_rider(world, seat);
    Xyz feet = body_feet(world, seat);
    if (vehicle != NULL)
        body_was_at(world, SEATS_MAX + (int32_t)(vehicle - war_of(world)->vehicles), rewind, &feet);
    return feet;
}

/* The enemy that the seat's beam is on, or ENTITY_NONE. It passes through friendly bodies alone. */
static Entity trace_beam(const World *world, Seat seat, const Targets *targets)
{
    enum { BODY_EXTENT = 16 * METRE };
    const Globe *globe = war_of(world)->globe;
    const Robot *robot = &war_of(world)->robots[seat];
    const Gesture *gesture = &world->gestures[seat];
    const int32_t rewind =
        gesture->rewind < PLANET_REWIND_MAX ? gesture->rewind : PLANET_REWIND_MAX;
    const Xyz feet = firing_feet(world, seat, rewind), eye = robot_eye(robot, feet);
    const Xyz direction =
        sphere_facing(sphere_up(feet), robot_north(robot, feet), gesture->aim, gesture->pitch);
    const Impact impact = globe_cast(
        globe, eye, direction, of_decimetres(robot_stat(world->rules, robot, STAT_LASER_RANGE)));
    Entity struck =
        impact.building != BUILDING_NONE && globe->buildings[impact.building].team != robot->team
            ? globe->buildings[impact.building].id
            : ENTITY_NONE;
    int32_t reach = impact.distance;
    for (int32_t i = 0; i < targets->count[1 - robot->team]; i++) {
        const struct Target *target = &targets->of[1 - robot->team][i];
        Xyz was;
        if (!body_was_at(world, target->body, rewind, &was) ||
            !xyz_is_within(was, eye, reach + BODY_EXTENT))
            continue;
        const Capsule capsule = planet_capsule(entity_rules(world, target->e), was);
        const int32_t distance = capsule_cast(&capsule, eye, direction, BEAM_HALF_WIDTH, reach);
        struck = distance < reach ? entity_handle(world, target->e) : struck;
        reach = distance;
    }
    return struck;
}

static void aim_beam(World *world, Seat seat, const Targets *targets)
{
    War *war = war_of(world);
    Gunsight *gunsight = &war->gunsights[seat];
    const Robot *robot = &war->robots[seat];
    gunsight->target = ENTITY_NONE;
    if ((gunsight->doing & DOING_FIRING) == 0)
        return;
    const uint32_t cost = robot_laser_cost(world->rules, robot);
    if (war->stock[robot->team * RESOURCE_COUNT + RESOURCE_ATTACK] < cost) {
        gunsight->doing &= (uint8_t)~DOING_FIRING;
        return;
    }
    treasury_give(world, robot->team, RESOURCE_ATTACK, -(int64_t)cost);
    war_note_deed(world, seat, ROBOT_DEED_FIRE);
    /* Or a lone rider would drive and fire by turns. */
    if (robot->ride == RIDE_GUNNER)
        gunsight->drive_tick = world->tick + PLANET_TICK_HZ;
    gunsight->target = trace_beam(world, seat, targets);
    if (gunsight->target != ENTITY_NONE)
        gunsight->charge += (uint32_t)(robot_stat(world->rules, robot, STAT_LASER_POWER) *
                                       (robot->ride == RIDE_GUNNER
                                            ? planet_rules(world->rules)->robot.gunner_percent
                                            : 100) /
                                       100);
}

static Xyz top_of(const Building *building)
{
    return xyz_along(building->solid.home.middle, building->up, building->solid.desc.half.y);
}

typedef struct Choice {
    Entity entity;
    int64_t square; /* Of its distance. */
} Choice;

static void consider(const Globe *globe, const Building *shooter, Entity entity, Xyz foot,
                     Xyz middle, Choice *best)
{
    const Xyz apart = xyz_sub(foot, shooter->foot);
    if (xyz_dot(apart, apart) < best->square && globe_is_clear(globe, top_of(shooter), middle))
        *best = (Choice){entity, xyz_dot(apart, apart)};
}

/*
 * A vehicle is open, so a shooter drains whoever is in it. It spares a robot that has only just
 * come back, which would otherwise die on its pad over and over. ENTITY_NONE for that.
 */
static Entity prey_in(const World *world, const struct Target *target)
{
    enum { GRACE_TICKS = 2 * PLANET_TICK_HZ };
    const War *war = war_of(world);
    if (!entity_is_alive(world, target->e))
        return ENTITY_NONE;
    if (target->body < SEATS_MAX)
        return world->seats.deaths[target->body] > 0 &&
                       world->tick < war->born_tick[target->body] + GRACE_TICKS
                   ? ENTITY_NONE
                   : entity_handle(world, target->e);
    const Seat *riders = war->vehicles[target->body - SEATS_MAX].riders;
    const Seat rider = riders[riders[RIDE_GUNNER] != SEAT_NONE ? RIDE_GUNNER : RIDE_DRIVER];
    return rider == SEAT_NONE ? entity_handle(world, target->e) : world->seats.hero[rider];
}

/* The nearest that the land does not hide: a body, or else a building, or else a tile of highway.
 */
static Entity choose_victim(const World *world, int32_t e, const Targets *targets)
{
    const War *war = war_of(world);
    const Globe *globe = war->globe;
    const Building *shooter = &globe->buildings[e];
    const int32_t range = building_range(globe, shooter), enemy = 1 - shooter->team;
    Choice best = {ENTITY_NONE, (int64_t)range * range + 1};
    for (const struct Target *target = targets->of[enemy];
         target < targets->of[enemy] + targets->count[enemy]; target++)
        if (xyz_is_within(target->feet, shooter->foot, range) &&
            prey_in(world, target) != ENTITY_NONE)
            consider(globe, shooter, prey_in(world, target), target->feet,
                     xyz_along(target->feet, sphere_up(target->feet), ROBOT_EYE), &best);
    if (best.entity != ENTITY_NONE ||
        war->estates[shooter->team].sentries[war->sentry_of[e]].watchers == 0)
        return best.entity;
    Nearby nearby;
    globe_find_near(globe, shooter->foot, range, &nearby);
    for (int32_t tiles = 0; tiles <= 1 && best.entity == ENTITY_NONE; tiles++) {
        for (int32_t i = 0; i < nearby.building_count; i++) {
            const Building *other = &globe->buildings[nearby.buildings[i]];
            if (other->team == enemy &&
                (building_rules(globe, other)->purpose == PURPOSE_HIGHWAY) == tiles)
                consider(globe, shooter, other->id, other->foot, top_of(other), &best);
        }
    }
    return best.entity;
}

static void heal_round(World *world, const Building *healer, int32_t amount)
{
    const int32_t range = building_range(war_of(world)->globe, healer);
    for (int32_t body = 0; body < BODIES_MAX; body++) {
        const int32_t e = body_entity(world, body);
        if (e != INDEX_NONE && world->entities.team[e] == healer->team &&
            xyz_is_within(body_feet(world, body), healer->foot, range))
            health_heal(world, e, amount);
    }
}

static void pulse(World *world, int32_t e, const Targets *targets)
{
    War *war = war_of(world);
    const Building *tower = &war->globe->buildings[e];
    const int32_t amount = pulse_amount(
        world, building_stat(world->rules, tower->unit, tower->grade, STAT_PERFORMANCE));
    if (entity_rules(world, e)->purpose == PURPOSE_HEAL) {
        if (tower->is_powered)
            heal_round(world, tower, amount);
        return;
    }
    const Entity victim = tower->is_powered ? choose_victim(world, e, targets) : ENTITY_NONE;
    if (victim != war->victims[e])
        entity_stir(world, e);
    war->victims[e] = victim;
    hurt(world, victim, amount, world->entities.seat[e]);
}

static void scorch(World *world)
{
    const int32_t amount = pulse_amount(world, planet_rules(world->rules)->land.volcano_drain);
    for (int32_t body = 0; body < BODIES_MAX; body++) {
        const int32_t e = body_entity(world, body);
        if (e != INDEX_NONE && land_is_hot(&war_of(world)->globe->land, body_feet(world, body)))
            hurt(world, entity_handle(world, e), amount, SEAT_NONE);
    }
}

/* Every beam is aimed before any burns, so that no seat is ahead of another. */
void combat_step(World *world)
{
    War *war = war_of(world);
    const uint8_t turn = (uint8_t)(1 + world->tick % PULSE_TICKS);
    Targets targets;
    list_targets(world, &targets);
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++)
        aim_beam(world, seat, &targets);
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++) {
        Gunsight *gunsight = &war->gunsights[seat];
        hurt(world, gunsight->target, (int32_t)(gunsight->charge / RATE_GRAIN), seat);
        gunsight->charge %= RATE_GRAIN;
    }
    for (int32_t e = 0; e < world->entities.extent; e++) {
        if (war->pulse_of[e] == turn)
            pulse(world, e, &targets);
        /* A victim's id in a view may change at any time. */
        if (war->victims[e] != ENTITY_NONE || world->entities.calm_tick[e] == world->tick)
            entity_stir(world, e);
    }
    if (turn == 1)
        scorch(world);
}
