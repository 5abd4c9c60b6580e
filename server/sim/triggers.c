/* Triggers. */
#include "server/sim/triggers.h"

#include "proto/translatable.h"
#include "server/sim/heroes.h"
#include "server/sim/missions.h"

enum { REVIEW_MS = 250 };

#define COPY_EACH(squad, world, kind)                                                              \
    for (Ref squad = (world)->roster->first[kind]; (squad) < (world)->roster->first[(kind) + 1];   \
         (squad)++)

/* In the squad or, if there is none, of the seat. */
static bool is_meant(const World *world, int32_t e, const Trigger *trigger)
{
    const Ref squad = world->entities.squad[e];
    if (trigger->squad == REF_NONE)
        return scenario_is_played_by(world->scenario, trigger->seat, &world->setup,
                                     world->entities.seat[e]);
    return squad != REF_NONE && world->roster->squads[squad].kind == trigger->squad;
}

static bool has_reached(const World *world, const Trigger *trigger)
{
    const Space *space = world->game->space;
    const Place middle = space->place_of(world, trigger->at);
    int32_t cells[SPACE_CELLS_MAX];
    const int32_t count = space->cells_near(world, middle, trigger->radius, cells);
    for (int32_t i = 0; i < count; i++)
        CELL_EACH (e, world, cells[i])
            if (is_meant(world, e, trigger) && entity_distance(world, e, middle) <= trigger->radius)
                return true;
    return false;
}

static bool has_lost(const World *world, const Trigger *trigger)
{
    int32_t left = 0, lost = 0;
    COPY_EACH (squad, world, trigger->squad) {
        if (!world->squads.present[squad])
            return false;
        left += squad_alive(world, squad) + squad_aboard(world, squad);
        lost += world->squads.landed[squad] - squad_alive(world, squad);
    }
    return left == 0 || (trigger->count > 0 && lost >= trigger->count);
}

static uint32_t figure_of(const World *world, const Trigger *trigger)
{
    uint32_t sum = 0;
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++) {
        if (!scenario_is_played_by(world->scenario, trigger->seat, &world->setup, seat))
            continue;
        const SeatFacts facts = world_seat_facts(world, seat);
        const uint32_t figures[CONDITION_COUNT] = {
            [WHEN_DEATHS] = facts.deaths,     [WHEN_KILLS] = facts.kills,
            [WHEN_LEVEL] = facts.level,       [WHEN_SKILLS] = facts.skills,
            [WHEN_TILES] = facts.tiles,       [WHEN_MINES] = facts.mines,
            [WHEN_UNITS] = facts.units,       [WHEN_TOWERS] = facts.towers,
            [WHEN_UPGRADES] = facts.upgrades, [WHEN_HOLDING] = facts.holding,
            [WHEN_PLANS] = facts.plans,       [WHEN_TARGETS] = facts.targets,
            [WHEN_TURNS] = facts.turns,       [WHEN_FLANKS] = facts.flanks};
        /* The score is the whole team's already. */
        sum = trigger->when == WHEN_GOALS ? facts.score : sum + figures[trigger->when];
    }
    return sum;
}

static bool holds(const World *world, const Trigger *trigger, uint32_t armed_tick)
{
    switch (trigger->when) {
    case WHEN_TIME:
        return world->tick >= armed_tick + world_ticks(world, trigger->count * 1000U);
    case WHEN_AREA:
        return has_reached(world, trigger);
    case WHEN_LOSSES:
        return has_lost(world, trigger);
    case WHEN_SWITCHES:
    case WHEN_DEED:
        return world->game->judge(world, trigger, armed_tick);
    default:
        return figure_of(world, trigger) >= trigger->count;
    }
}

/* A verdict is for the scenario's first seat. */
static void conclude(World *world, Verdict verdict)
{
    const Team player = world->scenario->seats[0].team;
    Team winner = verdict == VERDICT_WIN ? player : (Team)TEAM_NONE;
    if (verdict == VERDICT_LOSE && world->setup.team_count == 2)
        winner = (Team)(1 - player);
    if (world->game->conclude != NULL)
        world->game->conclude(world, verdict);
    else
        world_end(world, ENDING_SCENARIO, winner);
}

static void tell(World *world, const Trigger *trigger, int8_t index)
{
    for (int32_t team = 0; team < world->setup.team_count; team++) {
        if (trigger->to != SEAT_NONE && world->scenario->seats[trigger->to].team != team)
            continue;
        if (trigger->say[0] != '\0')
            world->missions.said[team] = index;
        if (trigger->goal[0] != '\0')
            world->missions.goal[team] = index;
    }
}

static void fire(World *world, uint16_t index)
{
    const Trigger *trigger = &world->scenario->triggers[index];
    world->missions.fired_tick[index] = world->tick;
    tell(world, trigger, (int8_t)index);
    if (trigger->land != REF_NONE)
        squads_bring(world, trigger->land);
    if (trigger->start != REF_NONE)
        COPY_EACH (squad, world, trigger->start)
            if (world->squads.present[squad])
                mission_start(world, squad);
    if (trigger->teach != REF_NONE)
        hero_learn(world, 0, trigger->teach);
    if (world->game->pay != NULL)
        world->game->pay(world, 0, trigger->gold, PLACE_NONE);
    hero_gain_xp(world, 0, trigger->xp, PLACE_NONE);
    if (trigger->end != VERDICT_NONE)
        conclude(world, trigger->end);
}

/* 0 if it has fired, or is not armed yet. */
static uint32_t armed_since(const World *world, uint16_t index)
{
    const uint32_t *fired_tick = world->missions.fired_tick;
    if (fired_tick[index] != 0)
        return 0;
    return world->scenario->triggers[index].follows && index > 0 ? fired_tick[index - 1]
                                                                 : world->scene_tick + 1;
}

static void watch(World *world)
{
    for (uint16_t i = 0; i < world->scenario->triggers_count && !world->over; i++) {
        const uint32_t armed_tick = armed_since(world, i);
        if (armed_tick != 0 && holds(world, &world->scenario->triggers[i], armed_tick))
            fire(world, i);
    }
}

bool triggers_are_due(const World *world)
{
    for (uint16_t i = 0; world->scenario != NULL && i < world->scenario->triggers_count; i++) {
        const Trigger *trigger = &world->scenario->triggers[i];
        const uint32_t armed_tick = armed_since(world, i);
        if (armed_tick != 0 && (trigger->when == WHEN_TIME || holds(world, trigger, armed_tick)))
            return true;
    }
    return false;
}

void triggers_begin(World *world)
{
    for (uint16_t i = 0; world->scenario != NULL && i < world->scenario->squads_count; i++)
        squads_bring(world, world->scenario->squads[i]);
}

static bool player_is_out(const World *world)
{
    return !world->scenario->shared && world->seats.out[0];
}

void triggers_step(World *world)
{
    const Scenario *scenario = world->scenario;
    if (scenario == NULL)
        return;
    if (world->tick % world_ticks(world, REVIEW_MS) == 1)
        watch(world);
    if (!world->over && player_is_out(world))
        conclude(world, VERDICT_LOSE);
    if (!world->over && scenario->at_limit != VERDICT_NONE &&
        world->tick >= world_ticks(world, world->setup.minutes * 60000U))
        conclude(world, scenario->at_limit);
}

const char *triggers_why(const World *world)
{
    /* What runs out in a game of turns is not time. */
    if (world->over && world->ending == ENDING_TIME && world->game->common->takes_turns &&
        world->game->why != NULL)
        return world->game->why(world);
    if (!world->over || world->ending != ENDING_SCENARIO)
        return "";
    for (uint16_t i = 0; world->game->conclude == NULL && i < world->scenario->triggers_count; i++)
        if (world->missions.fired_tick[i] != 0 && world->scenario->triggers[i].end != VERDICT_NONE)
            return world->scenario->triggers[i].why;
    if (world->game->why != NULL)
        return world->game->why(world);
    if (player_is_out(world))
        return N_("You were out");
    return world->winner == world_team(world, 0) ? N_("You held out to the end")
                                                 : N_("Time ran out");
}
