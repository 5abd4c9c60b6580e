/* One row for each game. */
#include "client/games/table.h"

#include "client/games/arena/screen.h"
#include "client/games/cannae/screen.h"
#include "client/games/dreams/screen.h"
#include "client/games/landing/screen.h"
#include "client/games/planet/screen.h"

static const ClientGame *const client_games[] = {&arena_client_game, &landing_client_game,
                                                 &cannae_client_game, &dreams_client_game,
                                                 &planet_client_game};

const ClientGame *client_game_of(const Game *game)
{
    for (size_t i = 0; i < COUNT_OF(client_games); i++)
        if (client_games[i]->game == game)
            return client_games[i];
    abort();
}

const ClientGame *game_or_usual(const char *name)
{
    const Game *game = game_find(name, &(Error){0});
    return client_game_of(game != NULL ? game : games[0]);
}
