/* Who wins a battle, and what its result says. */
#include "server/games/cannae/table.h"

#include "proto/text.h"
#include "proto/translatable.h"
#include "server/sim/heroes.h"

void outcome_finish(World *world, Team winner)
{
    const Tactics *tactics = &cannae_rules(world->rules)->tactics;
    /* A draw is told by the equal scores. */
    world_end(world, winner == TEAM_NONE ? ENDING_TIME : ENDING_SCENARIO, winner);
    for (Seat seat = 0; seat < (Seat)CANNAE_TEAMS; seat++)
        if (!world->seats.out[seat])
            hero_gain_xp(world, seat,
                         world_team(world, seat) == winner ? tactics->xp_won : tactics->xp_lost,
                         PLACE_NONE);
}

void outcome_score(World *world, const Battle *battle)
{
    for (Team team = 0; team < (Team)CANNAE_TEAMS; team++) {
        const Army army = battle_army(battle, team);
        world->seats.score[seat_of_team(world, team)] =
            (uint8_t)(army.men == 0 ? 100 : army.fighting * 100 / army.men);
    }
}

bool outcome_judge(World *world, const Battle *battle)
{
    const TurnRow *turn = &battle->turn;
    bool over = turn->team == CANNAE_TEAMS - 1 && turn->turn >= battle->tactics->turns;
    for (Team team = 0; team < (Team)CANNAE_TEAMS; team++) {
        table_of(world)->chart[team * CHART_POINTS + turn->turn] =
            (uint8_t)world->seats.score[seat_of_team(world, team)];
        over |= battle_is_beaten(battle, team);
    }
    return over;
}

const char *outcome_why(const World *world)
{
    if (world->winner == TEAM_NONE)
        return N_("Night fell, and the losses were equal");
    const Team loser = (Team)(1 - world->winner);
    Battle battle;
    table_read(world, &battle);
    if (world->seats.out[seat_of_team(world, loser)])
        return N_("The losers gave up the field");
    return battle_is_beaten(&battle, loser) ? N_("Half the losing army is dead or in flight")
                                            : N_("Night fell, and the losses decided it");
}

void outcome_advise(const World *world, MatchResult *result)
{
    const Team loser = (Team)(1 - world->winner);
    Battle battle;
    table_read(world, &battle);
    const int32_t last = battle.field->history_count - 1;
    const int32_t step = battle.turn.steps[loser] < last ? battle.turn.steps[loser] : last;
    if (step < 0)
        return;
    text_copy(result->hint, sizeof result->hint, battle.field->history[step].hints[loser]);
    result->hint_step = (uint8_t)(step + 1);
}

void outcome_chart(const World *world, Seat seat, SeatResult *result)
{
    const Table *table = table_of(world);
    result->chart_count = (uint16_t)(table->turns_ended[0] + 1);
    for (uint16_t i = 0; i < result->chart_count; i++)
        result->chart[i] = table->chart[world_team(world, seat) * CHART_POINTS + i];
}
