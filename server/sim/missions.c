/* Missions. Breaking off to fight, and resuming, is in the orders that they give. */
#include "server/sim/missions.h"

#include "server/sim/heroes.h"
#include "server/sim/orders.h"

enum { REVIEW_MS = 250 };

typedef enum SquadState { SQUAD_ABSENT, SQUAD_HELD, SQUAD_BEGINNING, SQUAD_BUSY } SquadState;

#define MEMBER_EACH(e, world, index)                                                               \
    for (int32_t e = next_member(world, index, 0); (e) != INDEX_NONE;                              \
         (e) = next_member(world, index, (e) + 1))

static int32_t next_member(const World *world, Ref squad, int32_t from)
{
    for (int32_t e = from; e < world->entities.extent; e++)
        if (world->entities.squad[e] == squad && entity_is_alive(world, e))
            return e;
    return INDEX_NONE;
}

/* To the squad or, if there is none, to the seat. */
static bool belongs_to(const World *world, int32_t e, Ref squad, Seat seat)
{
    return squad != REF_NONE ? world->entities.squad[e] == squad : world->entities.seat[e] == seat;
}

static void give(World *world, int32_t e, OrderKind kind, Place place)
{
    const Order order = {kind, REF_NONE, REF_NONE, ENTITY_NONE, place};
    if (order_check(world, e, &order, ORDER_INSTEAD) == REFUSAL_NONE)
        order_give(world, e, &order, ORDER_INSTEAD);
}

static bool is_idle(const World *world, int32_t e)
{
    return order_current(world, e).kind == ORDER_NONE && world->casts.ability[e] == REF_NONE;
}

void mission_advance(World *world, int32_t e, Place place)
{
    if (is_idle(world, e))
        give(world, e, ORDER_ADVANCE, place);
}

static void land(World *world, Ref index)
{
    Missions *missions = &world->missions;
    if (index == REF_NONE || missions->state[index] != SQUAD_ABSENT)
        return;
    const SquadRules *squad = &world->rules->squads[index];
    const Space *space = world->game->space;
    missions->state[index] = squad->waits ? SQUAD_HELD : SQUAD_BEGINNING;
    if (squad->seat != SEAT_NONE && world->seats.out[squad->seat])
        return;
    for (uint16_t i = 0; i < squad->units_count && missions->room > 0; i++) {
        const Place place =
            space->landing(world, squad->units[i], space->place_of(world, squad->at));
        if (place == PLACE_NONE)
            continue;
        world->entities.squad[entity_spawn(world, squad->units[i], squad->seat, place)] = index;
        missions->landed[index]++;
        missions->alive[index]++;
        missions->room--;
    }
}

/* Each works on the squad's objective, and returns whether that is done. */
typedef bool Pursuit(World *world, Ref squad, const Objective *objective, bool begins);

static bool proceed(World *world, Ref squad, const Objective *objective, bool begins)
{
    uint8_t *waypoint = &world->missions.waypoint[squad];
    MEMBER_EACH(e, world, squad)
    if (!begins && order_current(world, e).kind != ORDER_NONE)
        return false;
    *waypoint = begins ? 0 : *waypoint + 1;
    if (*waypoint >= objective->via_count)
        return true;
    const OrderKind kind = world->rules->squads[squad].presses_on ? ORDER_MOVE : ORDER_ADVANCE;
    MEMBER_EACH(e, world, squad)
    give(world, e, kind, world->game->space->place_of(world, objective->via[*waypoint]));
    return false;
}

static bool wait(World *world, Ref squad, const Objective *objective, bool begins)
{
    if (begins) {
        world->missions.until_tick[squad] =
            world->tick + world_ticks(world, objective->seconds * 1000U);
        MEMBER_EACH(e, world, squad)
        give(world, e, ORDER_DEFEND, world->entities.place[e]);
    }
    return world->tick >= world->missions.until_tick[squad];
}

static Place nearest_quarry(const World *world, int32_t e, const Objective *objective)
{
    const Entities *entities = &world->entities;
    Place nearest = PLACE_NONE;
    int32_t least = INT32_MAX;
    for (int32_t other = 0; other < entities->extent; other++) {
        if (entity_is_alive(world, other) &&
            belongs_to(world, other, objective->squad, objective->seat) &&
            entity_distance(world, e, entities->place[other]) < least) {
            nearest = entities->place[other];
            least = entity_distance(world, e, nearest);
        }
    }
    return nearest;
}

static bool attack(World *world, Ref squad, const Objective *objective, bool begins)
{
    MEMBER_EACH(e, world, squad)
    {
        if (begins)
            give(world, e, ORDER_NONE, PLACE_NONE);
        if (is_idle(world, e))
            mission_advance(world, e, nearest_quarry(world, e, objective));
    }
    if (objective->squad == REF_NONE)
        return objective->seat == SEAT_NONE || world->seats.out[objective->seat];
    return world->missions.state[objective->squad] != SQUAD_ABSENT &&
           world->missions.alive[objective->squad] == 0;
}

static void lead(World *world, Ref index)
{
    static Pursuit *const pursuits[OBJECTIVE_KIND_COUNT] = {
        [OBJECTIVE_PROCEED] = proceed, [OBJECTIVE_WAIT] = wait, [OBJECTIVE_ATTACK] = attack};
    Missions *missions = &world->missions;
    const SquadRules *squad = &world->rules->squads[index];
    if (missions->state[index] < SQUAD_BEGINNING || missions->alive[index] == 0 ||
        missions->objective[index] >= squad->mission_count)
        return;
    const Objective *objective = &squad->mission[missions->objective[index]];
    const bool done = pursuits[objective->kind](world, index, objective,
                                                missions->state[index] == SQUAD_BEGINNING);
    missions->state[index] = done ? SQUAD_BEGINNING : SQUAD_BUSY;
    if (done && ++missions->objective[index] == squad->mission_count && squad->repeats)
        missions->objective[index] = 0;
}

static bool has_reached(const World *world, const Trigger *trigger)
{
    const Space *space = world->game->space;
    int32_t cells[SPACE_CELLS_MAX];
    const int32_t count =
        space->cells_near(world, space->place_of(world, trigger->at), trigger->radius, cells);
    for (int32_t i = 0; i < count; i++)
        CELL_EACH (e, world, cells[i])
            if (belongs_to(world, e, trigger->squad, trigger->seat))
                return true;
    return false;
}

static uint32_t figure_of(const World *world, const Trigger *trigger)
{
    const SeatFacts facts = world_seat_facts(world, trigger->seat);
    const uint32_t figures[CONDITION_COUNT] = {
        [WHEN_DEATHS] = facts.deaths,    [WHEN_KILLS] = facts.kills,
        [WHEN_LEVEL] = facts.level,      [WHEN_SKILLS] = facts.skills,
        [WHEN_TILES] = facts.tiles,      [WHEN_MINES] = facts.mines,
        [WHEN_UNITS] = facts.units,      [WHEN_TOWERS] = facts.towers,
        [WHEN_UPGRADES] = facts.upgrades};
    return figures[trigger->when];
}

static bool holds(const World *world, const Trigger *trigger, uint32_t armed_tick)
{
    const Missions *missions = &world->missions;
    switch (trigger->when) {
    case WHEN_TIME:
        return world->tick >= armed_tick + world_ticks(world, trigger->count * 1000U);
    case WHEN_AREA:
        return has_reached(world, trigger);
    case WHEN_LOSSES: {
        const int32_t alive = missions->alive[trigger->squad];
        return missions->state[trigger->squad] != SQUAD_ABSENT &&
               (alive == 0 ||
                (trigger->count > 0 && missions->landed[trigger->squad] - alive >= trigger->count));
    }
    default:
        return figure_of(world, trigger) >= trigger->count;
    }
}

static void conclude(World *world, Verdict verdict)
{
    const Team player = world_team(world, 0);
    Team winner = verdict == VERDICT_WIN ? player : (Team)TEAM_NONE;
    if (verdict == VERDICT_LOSE && world->setup.team_count == 2)
        winner = (Team)(1 - player);
    world_end(world, ENDING_SCENARIO, winner);
}

static void fire(World *world, uint16_t index)
{
    Missions *missions = &world->missions;
    const Trigger *trigger = &world->scenario->triggers[index];
    missions->fired_tick[index] = world->tick;
    if (trigger->say[0] != '\0')
        missions->said = (int8_t)index;
    if (trigger->goal[0] != '\0')
        missions->goal = (int8_t)index;
    land(world, trigger->land);
    if (trigger->start != REF_NONE && missions->state[trigger->start] == SQUAD_HELD)
        missions->state[trigger->start] = SQUAD_BEGINNING;
    if (trigger->teach != REF_NONE)
        hero_learn(world, 0, trigger->teach);
    world->game->pay(world, 0, trigger->gold, PLACE_NONE);
    hero_gain_xp(world, 0, trigger->xp, PLACE_NONE);
    if (trigger->end != VERDICT_NONE)
        conclude(world, trigger->end);
}

static void watch_triggers(World *world)
{
    const Scenario *scenario = world->scenario;
    const uint32_t *fired_tick = world->missions.fired_tick;
    for (uint16_t i = 0; i < scenario->triggers_count && !world->over; i++) {
        const Trigger *trigger = &scenario->triggers[i];
        const uint32_t armed_tick = trigger->follows && i > 0 ? fired_tick[i - 1] : 1;
        if (fired_tick[i] == 0 && armed_tick != 0 && holds(world, trigger, armed_tick))
            fire(world, i);
    }
}

void missions_step(World *world)
{
    const Scenario *scenario = world->scenario;
    if (scenario == NULL)
        return;
    for (uint16_t i = 0; i < scenario->squads_count && world->tick == 1; i++)
        land(world, scenario->squads[i]);
    if (world->tick % world_ticks(world, REVIEW_MS) == 1) {
        watch_triggers(world);
        for (uint16_t squad = 0; squad < world->rules->squads_count; squad++)
            lead(world, (Ref)squad);
    }
    if (!world->over && world->seats.out[0])
        conclude(world, VERDICT_LOSE);
    if (!world->over && scenario->at_limit != VERDICT_NONE &&
        world->tick >= world_ticks(world, world->setup.minutes * 60000U))
        conclude(world, scenario->at_limit);
}

const char *missions_why(const World *world)
{
    if (!world->over || world->ending != ENDING_SCENARIO)
        return "";
    for (uint16_t i = 0; i < world->scenario->triggers_count; i++)
        if (world->missions.fired_tick[i] != 0 && world->scenario->triggers[i].end != VERDICT_NONE)
            return world->scenario->triggers[i].why;
    if (world->seats.out[0])
        return "You were out";
    return world->winner == world_team(world, 0) ? "You held out to the end" : "Time ran out";
}
