/* Planet's row in the client's table of games. */
#pragma once

#include "client/games/client_game.h"

extern const ClientGame planet_client_game;
