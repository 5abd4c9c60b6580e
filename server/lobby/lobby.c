/* The lobby's life, and what it does in each pass. */
#include "server/lobby/state.h"

#include <stdlib.h>

enum {
    CLIENT_MESSAGE_MAX_BYTES = 2048,
    /* Links beyond the limit on players, for those who reconnect or are to be told it is full. */
    SPARE_PEERS = 64,
};

Lobby *lobby_create(const LobbyDesc *desc, uint64_t now_us, Error *error)
{
    const Settings *settings = desc->settings;
    const uint32_t peers = settings->limits.players + SPARE_PEERS;
    Lobby *lobby = memory_zeroed(1, sizeof *lobby);
    lobby->host =
        link_host_listen(&(LinkDesc){.address = desc->address,
                                     .identity = desc->identity,
                                     .handler = connection_handler(lobby),
                                     .message_max_bytes = CLIENT_MESSAGE_MAX_BYTES,
                                     .peers_max = peers < LINK_PEERS_MAX ? peers : LINK_PEERS_MAX,
                                     .peers_per_address = settings->limits.per_address},
                         now_us / 1000, error);
    if (lobby->host == NULL) {
        free(lobby);
        return NULL;
    }
    lobby->desc = *desc;
    lobby->now_us = now_us;
    lobby->last_match = store_last_match(desc->store);
    TAILQ_INIT(&lobby->newcomers);
    TAILQ_INIT(&lobby->rooms);
    TAILQ_INIT(&lobby->joiners);
    TAILQ_INIT(&lobby->campaigns);
    TAILQ_INIT(&lobby->connections);
    lobby->runner = runner_create(&(RunnerDesc){.threads = desc->threads,
                                                .speed = settings->match.speed,
                                                .abandon_after_s = settings->match.abandon_after_s,
                                                .wake = desc->wake,
                                                .wake_user = desc->wake_user,
                                                .progress = party_progress,
                                                .journal = party_journal,
                                                .ended = party_ended});
    return lobby;
}

void lobby_destroy(Lobby *lobby)
{
    lobby->stopping = true;
    for (Connection *connection = TAILQ_FIRST(&lobby->connections); connection != NULL;
         connection = TAILQ_NEXT(connection, link))
        if (connection->member != NULL)
            queue_leave(connection->member);
    runner_destroy(lobby->runner);
    store_settle(lobby->desc.store);
    for (Connection *connection = TAILQ_FIRST(&lobby->connections), *next; connection != NULL;
         connection = next) {
        next = TAILQ_NEXT(connection, link);
        connection_closed(connection);
    }
    link_host_destroy(lobby->host);
    free(lobby);
}

void lobby_receive(Lobby *lobby, uint64_t now_us)
{
    lobby->now_us = lobby->received_us = now_us;
    link_host_update(lobby->host, now_us / 1000);
}

static uint64_t sooner(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

uint64_t lobby_update(Lobby *lobby, uint64_t now_us)
{
    lobby->now_us = now_us;
    store_poll(lobby->desc.store);
    connections_expire(lobby);
    const uint64_t fill_us = queue_update(lobby);
    const uint64_t next_us = sooner(fill_us, runner_update(lobby->runner, now_us));
    link_host_flush(lobby->host, now_us / 1000);
    if (link_host_stats(lobby->host).peers == 0)
        return next_us;
    return sooner(next_us, lobby->received_us + (uint64_t)LINK_UPDATE_MS * 1000);
}

const LinkHost *lobby_host(const Lobby *lobby)
{
    return lobby->host;
}

const Runner *lobby_runner(const Lobby *lobby)
{
    return lobby->runner;
}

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
