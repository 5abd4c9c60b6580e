/* The lobby as a whole, for its operator. */
#include "server/lobby/operating.h"

#include "server/lobby/state.h"

void lobby_status(const Lobby *lobby, Status *status)
{
    const RunnerStats runner = runner_stats(lobby->runner);
    const LinkStats link = link_host_stats(lobby->host);
    status->ready = !store_is_stalled(lobby->desc.store);
    status->players = lobby->players;
    status->matches = runner.matches;
    status->ticks = runner.ticks;
    status->late_ticks = runner.late_ticks;
    status->packets_out = link.packets_out;
    status->bytes_out = link.bytes_out;
}
