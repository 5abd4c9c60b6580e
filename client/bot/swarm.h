/* Many bots on one thread, each with its own socket and key. */
#pragma once

#include "client/bot/bot.h"
#include "common/link/relay.h"

typedef struct SwarmDesc {
    const char *server; /* HOST:PORT */
    RelayDesc network;  /* With no lag, jitter or loss, the bots go straight to its server. */
    const char *name, *keys;
    const char *password; /* The server's, or NULL. */
    uint32_t count, matches;
    uint64_t limit_us; /* From the start. UINT64_MAX for none. */
    QuickMatch wish;
    bool scoreboard;
    /* As in a BotDesc. Only the first bot founds a room, and a bridge is for one bot. */
    const GuestDesc *room;
    const char *say;
    Bridge *bridge;
} SwarmDesc;

typedef struct SwarmSummary {
    uint32_t bots, matches_finished, rejoins, rejoin_ms_max;
    uint32_t rated; /* Bots. */
    int64_t mu_before_total, mu_total;
    BotStats total;
} SwarmSummary;

/* Runs until every bot is done, the time is up or a signal comes. False if a bot was refused. */
bool swarm_run(const SwarmDesc *desc, SwarmSummary *summary, Error *error);
