/* What an operator sees of the lobby as a whole, and does to it. */
#pragma once

#include "server/lobby/lobby.h"
#include "server/ops/status.h"

void lobby_status(const Lobby *lobby, Status *status);

/* While it drains, running matches go on and no other starts. Everyone is told of a change. */
void lobby_drain(Lobby *lobby, bool draining);

/* Call it when the settings of games have changed. */
void lobby_renew_offers(Lobby *lobby);
