/* The table of games. */
#include "common/games/game.h"

#include <stdio.h>
#include <strings.h>

#include "common/games/arena/arena.h"
#include "common/games/cannae/cannae.h"
#include "common/games/dreams/dreams.h"
#include "common/games/landing/landing.h"
#include "common/games/planet/planet.h"
#include "common/rules/roster.h"
#include "proto/lobby_messages.h"
#include "proto/names.h"
#include "proto/sentences.h"

const Game *const games[] = {&arena_game,  &landing_game, &cannae_game,
                             &dreams_game, &planet_game,  NULL};
_Static_assert((COUNT_OF(games) - 1) * SCENARIOS_MAX <= OFFERS_MAX, "an offer for each scenario");

const Game *game_find(const char *name, Error *error)
{
    error_set(error, "there is no game named \"%s\". The games are:", name);
    for (const Game *const *game = games; *game != NULL; game++) {
        if (strcasecmp((*game)->name, name) == 0)
            return *game;
        error_set(error, "%s %s", error->text, (*game)->name);
    }
    return NULL;
}

bool game_quick_setup(const Game *game, const QuickMatch *wish, uint16_t board, MatchSetup *setup,
                      Error *error)
{
    const uint8_t seats = wish->players > 0 ? wish->players : game->usual_players;
    const uint8_t teams = wish->teams > 0 ? wish->teams : seats;
    *setup = (MatchSetup){
        .minutes = wish->minutes, .board = board, .team_count = teams, .seats_count = seats};
    snprintf(setup->game, sizeof setup->game, "%s", game->name);
    for (uint8_t i = 0; i < seats && i < SEATS_MAX; i++)
        setup->seats[i] =
            (SeatSetup){.team = (Team)(i % teams),
                        .ai = true,
                        .level = 1,
                        .ai_level = wish->ai == 0 ? AI_NORMAL : (AiLevel)(wish->ai - 1)};
    return game_check_setup(game, setup, error);
}

bool game_check_setup(const Game *game, MatchSetup *setup, Error *error)
{
    if (!game->complete_setup(setup, error))
        return false;
    if (setup->team_count < (setup->scenario[0] == '\0' ? 2 : 1) ||
        setup->team_count > setup->seats_count)
        return error_set(error, SAY_TEAMS, setup->seats_count, setup->seats_count,
                         setup->team_count);
    for (uint16_t i = 0; i < setup->seats_count; i++)
        if (setup->seats[i].team < 0 || setup->seats[i].team >= setup->team_count)
            return error_set(error, "seat %u is on no team", i);
    return true;
}

bool game_setup_fits(const Game *game, const Rules *rules, const MatchSetup *setup, Error *error)
{
    const Scenario *scenario = rules_find_scenario(rules, setup->scenario);
    const RosterSize size = roster_size(rules, scenario);
    if (game->usual_scenario == NULL ||
        (scenario != NULL && setup->board == scenario->board && setup->squads == size.squads &&
         (int64_t)setup->men == size.men))
        return true;
    return error_set(error, "the match is not of the size that its scenario has in the rules");
}

ScenarioNotes game_scenario_notes(const Game *game, const Rules *rules, const char *id)
{
    const Scenario *scenario = rules_find_scenario(rules, id);
    return scenario != NULL && game->note_scenario != NULL ? game->note_scenario(rules, scenario)
                                                           : (ScenarioNotes){0};
}

uint32_t game_weight_mib(const Game *game, const MatchSetup *setup)
{
    const uint64_t bytes = (uint64_t)game->bytes_per_man * setup->men +
                           (uint64_t)game->bytes_per_tile * setup->board * setup->board;
    return (uint32_t)((bytes + (1 << 20) - 1) >> 20);
}

static SeatSetup seat_of(const ScenarioSeat *part)
{
    SeatSetup seat = {.team = part->team,
                      .ai = true,
                      .level = part->level,
                      .ai_level = part->ai,
                      .ai_style = part->style};
    snprintf(seat.name, NAME_SIZE, "%s", part->name);
    return seat;
}

static void seat_scenario(const Scenario *scenario, MatchSetup *setup)
{
    setup->board = scenario->map_count > 0 ? scenario->map_count : scenario->board;
    setup->seats_count = scenario->seats_count;
    for (uint16_t i = 0; i < scenario->seats_count; i++) {
        setup->seats[i] = seat_of(&scenario->seats[i]);
        if (setup->seats[i].team >= setup->team_count)
            setup->team_count = (uint8_t)(setup->seats[i].team + 1);
    }
}

bool game_scenario_setup(const Game *game, const Rules *rules, const char *id, MatchSetup *setup,
                         Error *error)
{
    const Names ids = {rules->scenarios, rules->scenarios_count, sizeof(Scenario),
                       .in_place = true};
    const int32_t index = names_find(ids, id);
    if (index < 0)
        return error_set(error, "%s has no scenario named \"%s\"; %s", game->title, id,
                         names_hint(ids, id).text);
    const Scenario *scenario = &rules->scenarios[index];
    *setup = (MatchSetup){0};
    if (scenario->kind != SCENARIO_CAMPAIGN)
        seat_scenario(scenario, setup);
    else if (!game_quick_setup(game, &(QuickMatch){.players = scenario->players}, scenario->board,
                               setup, error))
        return false;
    const RosterSize size = roster_size(rules, scenario);
    setup->squads = (uint16_t)size.squads;
    setup->men = (uint32_t)size.men;
    setup->minutes = scenario->minutes;
    snprintf(setup->game, sizeof setup->game, "%s", game->name);
    snprintf(setup->scenario, sizeof setup->scenario, "%s", scenario->id);
    return game_check_setup(game, setup, error);
}

static bool share_sides(const Game *game, const Scenario *scenario, const QuickMatch *wish,
                        MatchSetup *setup, Error *error)
{
    const uint8_t sides = setup->team_count, seats = wish->players > 0 ? wish->players : sides;
    const int32_t most = sides * game->side_seats_max;
    if (most == sides && seats != sides)
        return error_set(error, SAY_SEATS, scenario->name, sides, seats);
    if (seats < sides || seats > most)
        return error_set(error, SAY_SEATS_RANGE, scenario->name, sides, most, seats);
    if ((wish->teams != 0 && wish->teams != sides) || wish->side > sides)
        return error_set(error, "%s has %u sides, not %u", scenario->name, sides,
                         wish->side > sides ? wish->side : wish->teams);
    setup->seats_count = seats;
    setup->minutes = wish->minutes > 0 && !game->takes_turns ? wish->minutes : setup->minutes;
    for (uint8_t i = 0; i < seats; i++) {
        setup->seats[i] = seat_of(scenario_side(scenario, (Team)(i % sides)));
        if (wish->ai > 0)
            setup->seats[i].ai_level = (AiLevel)(wish->ai - 1);
    }
    return true;
}

bool game_wish_setup(const Game *game, const Rules *rules, const QuickMatch *wish, uint16_t board,
                     MatchSetup *setup, Error *error)
{
    const char *id = wish->scenario[0] != '\0' ? wish->scenario : game->usual_scenario;
    if (id == NULL)
        return game_quick_setup(game, wish, board, setup, error);
    if (!game_scenario_setup(game, rules, id, setup, error))
        return false;
    const Scenario *scenario = rules_find_scenario(rules, setup->scenario);
    if (game->is_cooperative && wish->ai > 0) /* It is the difficulty, of a tutorial too. */
        setup->seats[0].ai_level = (AiLevel)(wish->ai - 1);
    return !scenario_has_sides(scenario) || (share_sides(game, scenario, wish, setup, error) &&
                                             game_check_setup(game, setup, error));
}
