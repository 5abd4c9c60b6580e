/* Planet's row in the server's table of games: its columns, its space and its clock. */
#include "server/games/planet/war.h"

#include <stdlib.h>
#include <string.h>

#include "common/games/planet/rows.h"
#include "proto/bounds.h"
#include "proto/translatable.h"
#include "server/sim/heroes.h"
#include "server/sim/squads.h"

extern const EmbeddedFiles planet_rules_files;
_Static_assert(PLANET_TEAMS *PLANET_BUILDINGS_MAX + BODIES_MAX <= PLANET_ENTITIES, "room for all");

enum { MINUTE_TICKS = 60 * PLANET_TICK_HZ };

#define XYZ(Type, member)                                                                          \
    .name = #member, .offset = offsetof(Type, member), .size = sizeof(int32_t), .capacity = 3,     \
    AS_I32

static const Field gunsight_rows[] = {
    {FIELD(Gunsight, target), AS_U32},
    {FIELD(Gunsight, charge), AS_U32},
    {FIELD(Gunsight, drive_tick), AS_U32},
    {FIELD(Gunsight, doing), AS_U8},
};
static const FieldTable gunsight_fields = FIELD_TABLE(Gunsight, gunsight_rows);

static const Field vehicle_rows[] = {
    {FIELD(Vehicle, entity), AS_U32},
    {XYZ(Vehicle, avatar.feet)},
    {XYZ(Vehicle, avatar.north)},
    {XYZ(Vehicle, avatar.run)},
    {FIELD(Vehicle, avatar.rise), AS_I32},
    {FIELD(Vehicle, avatar.ground), AS_INDEX(1)},
    {FIELD(Vehicle, avatar.footing_ticks), AS_U8},
    {FIELD(Vehicle, heading), AS_U16},
    {ARRAY(Vehicle, riders), AS_INDEX(SEATS_MAX)},
};
static const FieldTable vehicle_fields = FIELD_TABLE(Vehicle, vehicle_rows);

static Place place_of(const World *world, Site site)
{
    (void)world;
    return planet_site_place(site);
}

/* The first clear ground on a spiral round the squad's site. */
static Place landing(const World *world, Ref squad, int32_t man)
{
    enum { GOLDEN_ANGLE = FINE_TURN * 382 / 1000, TRIES_MAX = 200 };
    const War *war = war_of(world);
    const Team team = world_team(world, world->squads.seat[squad]);
    const Ref unit = squad_unit(squad_rules(world, squad), man);
    const Xyz up = sphere_place_up(planet_site_place(world->roster->squads[squad].at));
    Capsule bodies[BODIES_MAX];
    const int32_t count = bodies_list(world, TEAM_NONE, bodies);
    for (int32_t i = 0; i < TRIES_MAX && war->estates[team].count < PLANET_BUILDINGS_MAX; i++) {
        Place place =
            sphere_place(xyz_turned(up, sphere_facing(up, sphere_north(up), i * GOLDEN_ANGLE, 0),
                                    planet_angle(2 * xyz_root((int64_t)i * METRE * METRE))));
        const Refusal refusal = site_refusal(war->globe, team, unit, &place);
        if ((refusal == REFUSAL_NONE || refusal == REFUSAL_NO_POWER) &&
            !bodies_are_on(bodies, count, &world->rules->units[unit], planet_point(place)))
            return place;
    }
    return PLACE_NONE;
}

/* In whole metres. */
static int32_t distance(const World *world, Place a, Place b)
{
    (void)world;
    return xyz_length(xyz_sub(planet_point(a), planet_point(b))) / METRE;
}

static const Space space = {.holds = setup_holds,
                            .place_of = place_of,
                            .landing = landing,
                            .cell_of = one_cell_of,
                            .distance = distance,
                            .cells_near = one_cell_near,
                            .first_witnesses = horizon_first_witnesses};

static WorldSize size(const Rules *rules, const MatchSetup *setup)
{
    (void)rules, (void)setup;
    return (WorldSize){
        .entities = PLANET_ENTITIES, .cells = 1, .squad_units = PLANET_SQUAD_UNITS_MAX, .shots = 1};
}

static void create(World *world)
{
    War *war = war_of(world);
    const PlanetRules *rules = planet_rules(world->rules);
    war->robots = world_add_table(world, "robots", &robot_fields, world->setup.seats_count);
    war->gunsights =
        world_add_table(world, "gunsights", &gunsight_fields, world->setup.seats_count);
    war->vehicles = world_add_table(world, "vehicles", &vehicle_fields, VEHICLES_MAX);
    WORLD_COLUMN(world, war, stock, PLANET_TEAMS * RESOURCE_COUNT);
    WORLD_COLUMN(world, war, trails, BODIES_MAX * TRAIL_TICKS * 3);
    WORLD_COLUMN(world, war, born_tick, BODIES_MAX);
    WORLD_COLUMN(world, war, victims, PLANET_ENTITIES);
    WORLD_COLUMN(world, war, deed_tick, ROBOT_DEED_COUNT);
    WORLD_COLUMN(world, war, chart, PLANET_TEAMS * CHART_POINTS);
    war->globe = globe_create(world->rules);
    war->deposits = world_add_table(world, "deposits", &deposit_fields, DEPOSITS_MAX);
    WORLD_COLUMN(world, war, deposit_count, 1);
    *war->deposit_count =
        land_draw_deposits(&war->globe->land, &rules->land, world->seed, war->deposits);
    estates_restore(world);
    for (int32_t i = 0; i < PLANET_TEAMS * RESOURCE_COUNT; i++)
        war->stock[i] = (uint32_t)rules->economy.resources[i % RESOURCE_COUNT].start * RATE_GRAIN;
}

static void destroy(World *world)
{
    free(war_of(world)->globe);
}

static uint16_t charted_worth(const World *world, Team team)
{
    const int64_t worth = war_of(world)->estates[team].worth;
    return (uint16_t)(worth < UINT16_MAX ? worth : UINT16_MAX);
}

static void tell_worth(World *world)
{
    for (uint16_t seat = 0; seat < world->setup.seats_count; seat++)
        world->seats.score[seat] = treasury_of(world, world->setup.seats[seat].team).worth;
}

static void join(World *world, Seat seat, const Profile *profile)
{
    War *war = war_of(world);
    const Team team = world_team(world, seat);
    hero_begin_career(world, seat, profile, REF_NONE);
    if (world->tick > 0)
        return;
    if (war->estates[team].count == 0) {
        entity_spawn(world, planet_rules(world->rules)->economy.first_plant, seat,
                     sphere_place(planet_pole(team)));
        war->chart[(ptrdiff_t)team * CHART_POINTS] = charted_worth(world, team);
    }
    if (seat == world->setup.seats_count - 1) {
        robots_revive(world);
        tell_worth(world);
    }
}

static uint32_t chart_step_ticks(const World *world)
{
    return (uint32_t)world->setup.minutes * MINUTE_TICKS / (CHART_POINTS - 1);
}

/* If it ends between two points, the last is where it stood then. */
/* A team's line is the sum of its seats', so the first of them has it all. */
static void chart(const World *world, Seat seat, SeatResult *result)
{
    const Team team = world_team(world, seat);
    const uint32_t step = chart_step_ticks(world), last = (world->tick + step - 1) / step;
    for (Seat other = 0; other < seat; other++)
        if (world_team(world, other) == team)
            return;
    memcpy(result->chart, war_of(world)->chart + (ptrdiff_t)team * CHART_POINTS,
           sizeof result->chart);
    result->chart[last] = charted_worth(world, team);
    result->chart_count = (uint16_t)(last + 1);
}

/* If both lose their last plants in one tick, worth decides as it does at the limit. */
static void judge_match(World *world)
{
    const Estate *north = &war_of(world)->estates[0], *south = north + 1;
    const bool has_fallen = north->plants == 0 || south->plants == 0;
    if (!has_fallen && world->tick < (uint32_t)world->setup.minutes * MINUTE_TICKS)
        return;
    const int64_t lead = has_fallen && north->plants != south->plants
                             ? north->plants - south->plants
                             : north->worth - south->worth;
    tell_worth(world);
    /* In a scenario's own ending there is no draw. */
    if (lead == 0)
        world_end(world, has_fallen ? ENDING_LAST_TEAM : ENDING_TIME, TEAM_NONE);
    else
        world_end(world, has_fallen ? ENDING_SCENARIO : ENDING_TIME, (Team)(lead < 0));
}

static const char *why(const World *world)
{
    const Estate *north = &war_of(world)->estates[0], *south = north + 1;
    return north->plants == 0 && south->plants == 0 ? N_("Both teams lost their last power plants")
           : north->plants == 0                     ? N_("North lost its last power plant")
           : south->plants == 0                     ? N_("South lost its last power plant")
                                                    : N_("Time ran out");
}

static void step(World *world)
{
    const uint32_t chart_step = chart_step_ticks(world);
    bodies_move(world);
    combat_step(world);
    robots_revive(world);
    estates_step(world);
    horizon_step(world);
    for (int32_t team = 0; team < PLANET_TEAMS && world->tick % chart_step == 0; team++)
        war_of(world)->chart[(uint32_t)team * CHART_POINTS + world->tick / chart_step] =
            charted_worth(world, (Team)team);
    if (world->tick % MINUTE_TICKS == 0)
        tell_worth(world);
    judge_match(world);
}

static bool judge(const World *world, const Trigger *trigger, uint32_t armed_tick)
{
    const int32_t deed = planet_deed_of(world->rules, trigger->deed);
    if (trigger->count == 0 || deed < ROBOT_DEED_FIRST_UNIT)
        return war_of(world)->deed_tick[deed] >= (trigger->count == 0 ? armed_tick : 1);
    int32_t standing = 0;
    for (int32_t e = 0; e < world->entities.extent; e++)
        standing +=
            world->entities.unit[e] == deed - ROBOT_DEED_FIRST_UNIT && world->entities.team[e] == 0;
    return standing >= trigger->count;
}

static Boost upgrades(const World *world, int32_t e)
{
    const UnitRules *unit = entity_rules(world, e);
    if (unit->purpose != PURPOSE_ROBOT)
        return (Boost){.health = building_stat(world->rules, world->entities.unit[e],
                                               world->entities.grade[e], STAT_STURDINESS) -
                                 unit->health};
    const Robot *robot = &war_of(world)->robots[world->entities.seat[e]];
    return (Boost){.health = robot_stat(world->rules, robot, STAT_LIFE) - unit->health,
                   .regeneration =
                       robot_stat(world->rules, robot, STAT_REGENERATION) - unit->regeneration};
}

static void pay(World *world, Seat seat, uint32_t gold, Place place)
{
    (void)place;
    for (Resource resource = RESOURCE_BUILD; resource < RESOURCE_COUNT; resource++)
        treasury_give(world, world_team(world, seat), resource, (int64_t)gold * RATE_GRAIN);
}

static void entered(World *world, int32_t e)
{
    if (unit_is_building(entity_rules(world, e)))
        building_appears(world, e);
    else if (entity_rules(world, e)->purpose == PURPOSE_VEHICLE)
        vehicle_appears(world, e);
}

static void died(World *world, int32_t e, Seat killer)
{
    const UnitRules *unit = entity_rules(world, e);
    if (unit_is_building(unit))
        building_dies(world, e);
    else
        body_dies(world, e);
    if (killer == SEAT_NONE)
        return;
    world->seats.kills[killer] += unit->purpose == PURPOSE_ROBOT;
    hero_gain_xp(world, killer, unit->xp, PLACE_NONE);
}

/* A beam hurts in every tick, and a row's health tells of that more cheaply. */
static bool tells(const World *world, const Event *event)
{
    (void)world;
    return event->kind != EVENT_HURT && event->kind != EVENT_HEALED;
}

static Entity victim(const World *world, int32_t e)
{
    return war_of(world)->victims[e];
}

static void seat_facts(const World *world, Seat seat, SeatFacts *facts)
{
    const Team team = world_team(world, seat);
    facts->gold = war_of(world)->stock[team * RESOURCE_COUNT + RESOURCE_BUILD] / RATE_GRAIN;
    facts->towers = (uint32_t)war_of(world)->estates[team].count;
}

const SimGame planet_sim = {
    .common = &planet_game,
    .rules_files = &planet_rules_files,
    .space = &space,
    .commands = planet_commands,
    .command_count = PLANET_COMMAND_COUNT,
    .watch_ms = 500,
    .stirs_all_changes = true,
    .size = size,
    .own_size = sizeof(War),
    .create = create,
    .destroy = destroy,
    .join = join,
    .step = step,
    .restored = estates_restore,
    .judge = judge,
    .upgrades = upgrades,
    .pay = pay,
    .entered = entered,
    .died = died,
    .tells = tells,
    .why = why,
    .show = war_show,
    .describe = war_describe,
    .victim = victim,
    .chart = chart,
    .seat_facts = seat_facts,
};
