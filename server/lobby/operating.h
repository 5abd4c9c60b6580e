/* What an operator sees of the lobby as a whole, and does to it. */
#pragma once

#include "server/lobby/lobby.h"
#include "server/ops/status.h"

void lobby_status(const Lobby *lobby, Status *status);
