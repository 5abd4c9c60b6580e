/* Finding things among a server's offers. Each returns NULL if there is no such offer. */
#pragma once

#include "common/games/game.h"
#include "proto/lobby_messages.h"

const ScenarioOffer *offers_tutorial(const ScenarioOffers *offers, const Game *game);
/* The mission of the same game that follows `offer`, which is one of the list. */
const ScenarioOffer *offers_next_mission(const ScenarioOffers *offers, const ScenarioOffer *offer);
