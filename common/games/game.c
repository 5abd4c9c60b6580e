/* The table of games. */
#include "common/games/game.h"

#include <stdio.h>
#include <strings.h>

#include "common/games/arena/arena.h"

const char *const ai_level_names[] = {"easy", "normal", "hard", NULL};

const Game *const games[] = {&arena_game, NULL};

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
        setup->seats[i] = (SeatSetup){.team = (Team)(i % teams), .ai = true, .level = 1};
    return game_check_setup(game, setup, error);
}

bool game_check_setup(const Game *game, MatchSetup *setup, Error *error)
{
    if (!game->complete_setup(setup, error))
        return false;
    if (setup->team_count < 2 || setup->team_count > setup->seats_count)
        return error_set(error, "%u players can form 2 to %u teams, not %u", setup->seats_count,
                         setup->seats_count, setup->team_count);
    for (uint16_t i = 0; i < setup->seats_count; i++)
        if (setup->seats[i].team < 0 || setup->seats[i].team >= setup->team_count)
            return error_set(error, "seat %u is on no team", i);
    return true;
}
