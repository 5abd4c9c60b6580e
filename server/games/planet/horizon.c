/*
 * Who sees whom. Robots look from their eyes and buildings from their tops, and each is seen at
 * that same point, so one test serves both ways. Buildings do not move, so what they see of each
 * other is counted as they come and go.
 */
#include "server/games/planet/war.h"

#include "server/sim/heroes.h"

enum { BOTH_TEAMS = (1 << PLANET_TEAMS) - 1 };

static Lookout robot_lookout(const World *world, Seat seat)
{
    const Robot *robot = &war_of(world)->robots[seat];
    return sphere_lookout(robot_eye(robot, robot->avatar.feet), PLANET_RADIUS);
}

/* Of one that stands on the ground. */
static Lookout lookout_of(const World *world, int32_t e)
{
    const UnitRules *unit = entity_rules(world, e);
    const int32_t height = unit_is_building(unit) ? of_decimetres(unit->stature) : ROBOT_EYE;
    return sphere_lookout(
        xyz_scale(sphere_place_up(world->entities.place[e]), PLANET_RADIUS + height),
        PLANET_RADIUS);
}

static bool sentries_see(const Estate *estate, const Lookout *lookout)
{
    for (int32_t i = 0; i < estate->count; i++)
        if (lookouts_meet(&estate->sentries[i].lookout, lookout))
            return true;
    return false;
}

TeamMask horizon_first_witnesses(const World *world, int32_t e)
{
    const Team team = world->entities.team[e];
    const Lookout lookout = lookout_of(world, e);
    bool is_seen = sentries_see(&war_of(world)->estates[1 - team], &lookout);
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count && !is_seen; seat++) {
        if (world_team(world, seat) == team || hero_of(world, seat) == INDEX_NONE)
            continue;
        const Lookout enemy = robot_lookout(world, seat);
        is_seen = lookouts_meet(&enemy, &lookout);
    }
    return is_seen ? BOTH_TEAMS : team_mask(team);
}

/* Returns how many it has told. */
static uint16_t tell_sentries(Estate *estate, const Lookout *lookout, int32_t change)
{
    uint16_t count = 0;
    for (Sentry *sentry = estate->sentries; sentry < estate->sentries + estate->count; sentry++) {
        if (lookouts_meet(&sentry->lookout, lookout)) {
            sentry->watchers = (uint16_t)(sentry->watchers + change);
            count++;
        }
    }
    return count;
}

void horizon_add(World *world, int32_t e)
{
    War *war = war_of(world);
    Estate *own = &war->estates[world->entities.team[e]];
    const Lookout lookout = lookout_of(world, e);
    war->sentry_of[e] = (int16_t)own->count;
    own->sentries[own->count++] =
        (Sentry){lookout, (int16_t)e,
                 tell_sentries(&war->estates[1 - world->entities.team[e]], &lookout, 1)};
}

void horizon_remove(World *world, int32_t e)
{
    War *war = war_of(world);
    Estate *own = &war->estates[world->entities.team[e]];
    Sentry *sentry = &own->sentries[war->sentry_of[e]];
    tell_sentries(&war->estates[1 - world->entities.team[e]], &sentry->lookout, -1);
    *sentry = own->sentries[--own->count];
    war->sentry_of[sentry->e] = war->sentry_of[e];
}

/* One team's robots. */
typedef struct Patrol {
    Lookout lookouts[PLANET_SIDE_SEATS_MAX];
    Seat seats[PLANET_SIDE_SEATS_MAX];
    int32_t count;
} Patrol;

/* A bit for each of them that it meets. */
static uint32_t patrol_meets(const Patrol *patrol, const Lookout *lookout)
{
    uint32_t met = 0;
    for (int32_t i = 0; i < patrol->count; i++)
        met |= (uint32_t)lookouts_meet(&patrol->lookouts[i], lookout) << i;
    return met;
}

static void note_sight(World *world, int32_t e, bool is_seen)
{
    world->entities.seen_by[e] = is_seen ? BOTH_TEAMS : team_mask(world->entities.team[e]);
}

/* Between one team's robots, and all that the other has but its vehicles. */
static void scout(World *world, const Patrol *patrol, const Patrol *enemies, const Estate *estate)
{
    uint32_t seen = 0;
    for (int32_t i = 0; i < enemies->count; i++)
        seen |= patrol_meets(patrol, &enemies->lookouts[i]);
    for (const Sentry *sentry = estate->sentries; sentry < estate->sentries + estate->count;
         sentry++) {
        const uint32_t met = patrol_meets(patrol, &sentry->lookout);
        const bool is_seen = met != 0 || sentry->watchers > 0;
        seen |= met;
        if (is_seen != (world->entities.seen_by[sentry->e] == BOTH_TEAMS)) {
            note_sight(world, sentry->e, is_seen);
            war_of(world)->globe->buildings[sentry->e].is_hidden = !is_seen;
        }
    }
    for (int32_t i = 0; i < patrol->count; i++)
        note_sight(world, hero_of(world, patrol->seats[i]), (seen >> i & 1) != 0);
}

/* An empty one sees nothing. One with riders is seen with them. */
static void spot_vehicle(World *world, const Vehicle *vehicle, const Patrol *enemies,
                         const Estate *estate)
{
    const Xyz feet = vehicle->avatar.feet;
    const Lookout lookout =
        sphere_lookout(xyz_along(feet, sphere_up(feet), ROBOT_EYE), PLANET_RADIUS);
    const Seat gunner = vehicle->riders[RIDE_GUNNER];
    const bool is_seen =
        (gunner != SEAT_NONE && world->entities.seen_by[hero_of(world, gunner)] == BOTH_TEAMS) ||
        patrol_meets(enemies, &lookout) != 0 || sentries_see(estate, &lookout);
    note_sight(world, entity_index(vehicle->entity), is_seen);
    if (vehicle->riders[RIDE_DRIVER] != SEAT_NONE)
        note_sight(world, hero_of(world, vehicle->riders[RIDE_DRIVER]), is_seen);
}

void horizon_step(World *world)
{
    const War *war = war_of(world);
    Patrol patrols[PLANET_TEAMS];
    patrols[0].count = patrols[1].count = 0;
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++) {
        Patrol *patrol = &patrols[world_team(world, seat)];
        patrol->seats[patrol->count] = seat;
        patrol->lookouts[patrol->count++] = robot_lookout(world, seat);
    }
    for (int32_t team = 0; team < PLANET_TEAMS; team++)
        scout(world, &patrols[team], &patrols[1 - team], &war->estates[1 - team]);
    for (int32_t i = 0; i < VEHICLES_MAX; i++) {
        const int32_t enemy = 1 - i / PLANET_VEHICLES_MAX;
        if (war->vehicles[i].entity != ENTITY_NONE)
            spot_vehicle(world, &war->vehicles[i], &patrols[enemy], &war->estates[enemy]);
    }
}
