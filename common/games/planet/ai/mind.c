/* The AI player's levels, and what it does first. */
#include "common/games/planet/ai/mind.h"

#include <stdlib.h>

enum { LOOK_TICKS = 12, STRIDE_TICKS = 8, DRIVE_TICKS = 4 };

static const Habits habits_of_level[AI_LEVEL_COUNT] = {
    [AI_EASY] = {.plan_ticks = 80,
                 .reaction_ticks = 45,
                 .turn_degrees = 150,
                 .lag_ticks = 8,
                 .wobble_cm = 190,
                 .dodge_percent = 35,
                 .dawdle_ticks = 9 * SECOND,
                 .payback_s = 0,
                 .upgrade_level = 3,
                 .guards = 1},
    [AI_NORMAL] = {.plan_ticks = 60,
                   .reaction_ticks = 26,
                   .turn_degrees = 240,
                   .lag_ticks = 5,
                   .wobble_cm = 130,
                   .dodge_percent = 70,
                   .jump_percent = 15,
                   .dawdle_ticks = 3 * SECOND,
                   .payback_s = 150,
                   .retreat_percent = 25,
                   .upgrade_level = 4,
                   .guards = 1,
                   .sprints = true,
                   .rides = true},
    [AI_HARD] = {.plan_ticks = 48,
                 .reaction_ticks = 14,
                 .turn_degrees = 400,
                 .lag_ticks = 3,
                 .wobble_cm = 70,
                 .dodge_percent = 100,
                 .jump_percent = 30,
                 .payback_s = 450,
                 .retreat_percent = 35,
                 .upgrade_level = STAT_LEVEL_MAX,
                 .guards = 2,
                 .sprints = true,
                 .rides = true},
};

void *planet_ai_create(const AiDesc *desc)
{
    const Briefing *briefing = &desc->briefing;
    const Scenario *scenario = rules_find_scenario(briefing->rules, briefing->setup->scenario);
    RobotMind *mind = memory_zeroed(1, sizeof *mind);
    mind->briefing = *briefing;
    mind->habits = &habits_of_level[desc->level];
    mind->random.seed = desc->seed;
    mind->globe = globe_create(briefing->rules);
    mind->team = briefing->setup->seats[briefing->seat].team;
    mind->is_passive = scenario != NULL && scenario->kind == SCENARIO_TUTORIAL && mind->team == 1;
    for (Purpose purpose = 0; purpose < PURPOSE_COUNT; purpose++)
        mind->wares[purpose] = planet_ware(briefing->rules, purpose);
    mind->boldness_percent = random_between(&mind->random, 85, 115);
    mind->legs.side = random_below(&mind->random, 2) == 0 ? 1 : -1;
    mind->plan_tick = random_below(&mind->random, mind->habits->plan_ticks);
    survey_begin(mind);
    return mind;
}

void planet_ai_destroy(void *ai)
{
    RobotMind *mind = ai;
    free(mind->globe);
    free(mind);
}

void robot_mind_command(RobotMind *mind, Command command)
{
    if (mind->command_count < AI_COMMANDS_MAX)
        mind->commands[mind->command_count++] = command;
}

void robot_mind_take_job(RobotMind *mind, Job job, Xyz point, int32_t most)
{
    mind->job = job;
    mind->goal = (Goal){point, 0, most};
}

Xyz robot_mind_scatter(RobotMind *mind, Xyz point, int32_t distance)
{
    const Xyz up = sphere_up(point);
    const int32_t heading = (int32_t)random_below(&mind->random, FINE_TURN);
    return ground_along(point, sphere_facing(up, sphere_north(up), heading, 0), distance);
}

static bool sense(RobotMind *mind, const View *view, const Robot *self)
{
    if (self == NULL || mind->is_passive)
        return false;
    mind->view = view;
    mind->self = self;
    mind->tick = view_tick(view);
    mind->feet = self->avatar.feet;
    return true;
}

/* The periods vary a little, so that the AIs of a match do not all work in one tick. */
static bool is_due(RobotMind *mind, uint32_t *due_tick, uint32_t period)
{
    /* A recovered match may be back at an earlier tick. */
    if (mind->tick < *due_tick && *due_tick - mind->tick <= 2 * period)
        return false;
    *due_tick = mind->tick + period - period / 4 + random_below(&mind->random, period / 2 + 1);
    return true;
}

/* A robot that has died is a new one, and starts afresh. */
static void note_death(RobotMind *mind)
{
    if (mind->me->id == mind->body)
        return;
    mind->body = mind->me->id;
    mind->job = JOB_REST;
    mind->front.waited_ticks = 0;
    mind->legs.setbacks = 0;
}

/* It waits for some seconds' fuel before an assault, and then fires to the last drop. */
static void ration_fuel(RobotMind *mind)
{
    const uint32_t fuel = mind->spare.of[RESOURCE_ATTACK];
    const uint32_t burst = planet_rules(mind->briefing.rules)->robot.laser_cost;
    mind->is_short_of_fuel = fuel < 2 * burst;
    mind->may_raze = mind->job == JOB_ASSAULT ? fuel > 0 : !mind->is_short_of_fuel;
}

static void plan(RobotMind *mind)
{
    note_death(mind);
    ration_fuel(mind);
    strategy_find_front(mind);
    if (!defence_plan_retreat(mind) && !errand_plan(mind) && !defence_plan_rescue(mind) &&
        !strategy_plan_assault(mind))
        strategy_plan_march(mind);
    transport_plan(mind);
    strategy_note_perils(mind);
}

uint32_t planet_ai_think(void *ai, const View *view, Command commands[AI_COMMANDS_MAX])
{
    RobotMind *mind = ai;
    if (!sense(mind, view, view_row(view, VIEW_OWN_ROBOTS, (uint32_t)mind->briefing.seat)) ||
        !is_due(mind, &mind->plan_tick, mind->habits->plan_ticks))
        return 0;
    mind->commands = commands;
    mind->command_count = 0;
    survey_planet(mind);
    if (mind->me != NULL)
        plan(mind);
    return mind->command_count;
}

/* So that the server judges a shot against the view that it was aimed by. */
static uint16_t rewind_to_view(const RobotMind *mind)
{
    const int64_t rewind = ((int64_t)mind->self->tick + 1 - mind->tick) * GESTURE_REWINDS_PER_TICK;
    return (uint16_t)(rewind < 0 ? 0 : rewind > PLANET_REWIND_MAX ? PLANET_REWIND_MAX : rewind);
}

Gesture planet_ai_steer(void *ai, const View *view, const void *row)
{
    RobotMind *mind = ai;
    if (!sense(mind, view, row))
        return gesture_at_rest(mind->gesture);
    if (is_due(mind, &mind->look_tick, LOOK_TICKS))
        laser_choose_target(mind);
    if (is_due(mind, &mind->stride_tick,
               mind->self->ride == RIDE_DRIVER ? DRIVE_TICKS : STRIDE_TICKS))
        stride_choose(mind);
    laser_aim(mind);
    mind->gesture.rewind = (mind->gesture.buttons & ROBOT_FIRE) != 0 ? rewind_to_view(mind) : 0;
    return mind->gesture;
}
