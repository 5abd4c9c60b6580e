/* `muster-sim balance`: many seeded duels between AI players, on every core. */
#pragma once

#include <jansson.h>

#include "server/match/match.h"

typedef struct BalanceDesc {
    const HostedGame *game;
    uint64_t seed;
    uint32_t matches; /* For each pairing, or 0 for the usual number. */
    uint16_t level;   /* Of both sides. With 0 it runs through the levels. */
    uint8_t players;  /* Of a scenario. With 0 its own, or a lone hero and then a full party. */
    bool as_json;
} BalanceDesc;

void sim_balance(const BalanceDesc *desc);

/* The JSON of a game of scenarios. It takes over the reference to the rows. */
void balance_print_series(uint32_t matches, json_t *rows);
