/* Who holds each objective, what each side has left, and who wins. */
#include "server/games/landing/front.h"

#include <string.h>

#include "proto/translatable.h"
#include "server/sim/heroes.h"

enum { ODDS_TO_TAKE = 3 };

static uint32_t limit_ticks(const World *world)
{
    return world->setup.minutes * 60U * LANDING_TICK_HZ;
}

static int32_t goals_held(const World *world, Team team)
{
    const Front *front = front_of(world);
    int32_t held = 0;
    for (uint16_t i = 0; i < front->theatre->goals_count; i++)
        held += front->goal_holder[i] == team;
    return held;
}

static void keep_score(World *world)
{
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++)
        world->seats.score[seat] = (uint32_t)goals_held(world, world_team(world, seat));
}

void goals_create(World *world)
{
    Front *front = front_of(world);
    WORLD_COLUMN(world, front, goal_holder, GOALS_MAX);
    WORLD_COLUMN(world, front, goal_seconds, GOALS_MAX);
    WORLD_COLUMN(world, front, forces, LANDING_TEAMS);
    WORLD_COLUMN(world, front, men, world->setup.seats_count);
    WORLD_COLUMN(world, front, chart, world->setup.seats_count * CHART_POINTS);
    for (uint16_t i = 0; i < front->theatre->goals_count; i++)
        front->goal_holder[i] = enemy_of(front->theatre->attackers);
    keep_score(world);
}

void goals_count_death(World *world, Seat seat, Seat killer, Place place)
{
    ForcesRow *forces = front_of(world)->forces;
    const Team team = world_team(world, seat);
    world->seats.deaths[seat]++;
    forces[team].lost++;
    if (killer != SEAT_NONE)
        world->seats.kills[killer]++;
    if (team_sees(world, enemy_of(team), place))
        forces[enemy_of(team)].felled++;
}

void goals_count_forces(World *world)
{
    Front *front = front_of(world);
    memset(front->men, 0, world->setup.seats_count * sizeof *front->men);
    for (int32_t team = 0; team < LANDING_TEAMS; team++)
        front->forces[team].men = front->forces[team].aboard = front->forces[team].to_come = 0;
    for (int32_t i = 0; i < world->roster->count; i++) {
        const Ref squad = (Ref)i;
        const Seat seat = world->squads.seat[squad];
        ForcesRow *forces = &front->forces[world_team(world, seat)];
        forces->men += (uint32_t)squad_alive(world, squad);
        forces->aboard += (uint32_t)squad_aboard(world, squad);
        if (!world->squads.present[squad])
            forces->to_come += (uint32_t)squad_men(squad_rules(world, squad));
        front->men[seat] += (uint32_t)(squad_alive(world, squad) + squad_aboard(world, squad));
    }
}

/* Those who are armed and not broken. A ship counts only for a goal at sea. */
static void count_present(const World *world, const Goal *goal, int32_t men[LANDING_TEAMS])
{
    const Place middle = site_place(goal->at);
    const bool at_sea = ground_bears(world->ground, GAIT_SHIP, middle);
    const int32_t side = world->ground->side, reach = goal->radius;
    const Place low = grid_clamp(side, goal->at.x - reach, goal->at.y - reach);
    const Place high = grid_clamp(side, goal->at.x + reach, goal->at.y + reach);
    for (int32_t y = grid_y(low) >> CELL_SHIFT; y <= grid_y(high) >> CELL_SHIFT; y++)
        for (int32_t x = grid_x(low) >> CELL_SHIFT; x <= grid_x(high) >> CELL_SHIFT; x++)
            CELL_EACH (e, world, y * front_of(world)->cells_across + x)
                men[world->entities.team[e]] +=
                    grid_distance_squared(world->entities.place[e], middle) <= reach * reach &&
                    world->entities.attack[e] != REF_NONE &&
                    soldier_nerve(world, e) != NERVE_BROKEN &&
                    gait_floats(entity_rules(world, e)->gait) == at_sea;
}

static void contest(World *world, uint16_t goal)
{
    Front *front = front_of(world);
    const Team holder = front->goal_holder[goal];
    uint8_t *seconds = &front->goal_seconds[goal];
    int32_t men[LANDING_TEAMS] = {0};
    count_present(world, &front->theatre->goals[goal], men);
    if (men[enemy_of(holder)] == 0 || men[enemy_of(holder)] < ODDS_TO_TAKE * men[holder]) {
        *seconds = (uint8_t)(*seconds - (*seconds > 0));
    } else if (++*seconds >= front->drill->capture_s) {
        *seconds = 0;
        front->goal_holder[goal] = enemy_of(holder);
    }
}

static bool has_given_up(const World *world, Team team)
{
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++)
        if (world_team(world, seat) == team && !world->seats.out[seat])
            return false;
    return true;
}

/* Empty transports do not count, since nobody fires at them. */
static bool has_nobody(const World *world, Team team)
{
    const Front *front = front_of(world);
    const ForcesRow *forces = &front->forces[team];
    if (forces->aboard + forces->to_come > 0 || forces->men > (uint32_t)front->engine_count)
        return false;
    uint32_t spent = 0;
    for (int32_t i = 0; i < front->engine_count; i++)
        SQUAD_EACH (e, world, front->engines[i])
            spent += world->entities.team[e] == team && craft_is_spent(world, e);
    return forces->men == spent;
}

/* TEAM_NONE while it is undecided. A tutorial ends by its triggers alone, or by its limit. */
static Team winner(const World *world)
{
    const Theatre *theatre = front_of(world)->theatre;
    const Team attackers = theatre->attackers, defenders = enemy_of(attackers);
    const bool all_held = goals_held(world, attackers) == theatre->goals_count;
    if (has_given_up(world, attackers) || has_given_up(world, defenders))
        return has_given_up(world, attackers) ? defenders : attackers;
    if (world->tick >= limit_ticks(world))
        return all_held ? attackers : defenders;
    if (has_nobody(world, attackers))
        return defenders;
    return world->scenario->kind != SCENARIO_TUTORIAL && all_held && has_nobody(world, defenders)
               ? attackers
               : (Team)TEAM_NONE;
}

static uint32_t chart_step_ticks(const World *world)
{
    return limit_ticks(world) / (CHART_POINTS - 1);
}

static uint16_t charted(const World *world, Seat seat)
{
    const uint32_t men = front_of(world)->men[seat];
    return (uint16_t)(men < UINT16_MAX ? men : UINT16_MAX);
}

static void finish(World *world, Team victor)
{
    const DrillRules *drill = front_of(world)->drill;
    world_end(world, ENDING_SCENARIO, victor);
    for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++)
        if (!world->seats.out[seat])
            hero_gain_xp(world, seat,
                         world_team(world, seat) == victor ? drill->xp_won : drill->xp_lost,
                         PLACE_NONE);
}

void goals_step(World *world)
{
    Front *front = front_of(world);
    if (world->tick == 1 || world->tick % SQUAD_REVIEW_TICKS == 0)
        goals_count_forces(world);
    if (world->tick % LANDING_TICK_HZ == 0) {
        for (uint16_t goal = 0; goal < front->theatre->goals_count; goal++)
            contest(world, goal);
        keep_score(world);
    }
    if (world->tick == 1 || world->tick % chart_step_ticks(world) == 0)
        for (Seat seat = 0; seat < (Seat)world->setup.seats_count; seat++)
            front->chart[(uint32_t)seat * CHART_POINTS + world->tick / chart_step_ticks(world)] =
                charted(world, seat);
    const Team victor = winner(world);
    if (victor != TEAM_NONE)
        finish(world, victor);
}

const char *landing_why(const World *world)
{
    const Team attackers = front_of(world)->theatre->attackers;
    if (world->winner != TEAM_NONE && has_given_up(world, enemy_of(world->winner)))
        return world->winner == attackers ? N_("The defenders surrendered")
                                          : N_("The attackers withdrew");
    if (world->winner == attackers)
        return N_("The attackers hold every objective");
    return world->tick < limit_ticks(world) ? N_("The attack was destroyed")
                                            : N_("The defenders held out to the end");
}

/* If it ends between two points, the last is where it stood then. */
void landing_chart(const World *world, Seat seat, SeatResult *result)
{
    const uint32_t step = chart_step_ticks(world), last = (world->tick + step - 1) / step;
    memcpy(result->chart, front_of(world)->chart + (ptrdiff_t)seat * CHART_POINTS,
           sizeof result->chart);
    result->chart[last] = charted(world, seat);
    result->chart_count = (uint16_t)(last + 1);
}
