/* One bot: a real client whose commands come from the game's AI. */
#pragma once

#include "client/core/session.h"

typedef struct BotDesc {
    SessionDesc session;
    QuickMatch wish;
    uint32_t matches; /* It is done after so many results. */
    uint64_t seed;
} BotDesc;

typedef struct BotStats {
    bool connected;
    uint32_t matches_finished;
    uint64_t last_match; /* The id of the last that it saw to its result. */
    uint64_t commands_sent, commands_refused;
    /* While in a match. */
    uint64_t bytes_down, playing_us;
    uint64_t instants, stalled_instants;
    double delay_ms_total;
} BotStats;

typedef enum BotState { BOT_RUNNING, BOT_DONE, BOT_REFUSED } BotState;

typedef struct Bot Bot;

Bot *bot_create(const BotDesc *desc, uint64_t now_us);
void bot_destroy(Bot *bot);

/* Call it when its socket is readable, and at least every LINK_UPDATE_MS. */
BotState bot_update(Bot *bot, uint64_t now_us);

const BotStats *bot_stats(const Bot *bot);
/* Its status has the reason for BOT_REFUSED, and the last result. */
Session *bot_session(const Bot *bot);
