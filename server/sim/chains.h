/* Side tables: each entity's rows are a linked list in a pool of fixed size. */
#pragma once

#include "server/sim/world.h"

#define CHAIN_EACH(row, chains, e)                                                                 \
    for (int32_t row = (chains)->first[e]; (row) != INDEX_NONE; (row) = (chains)->next[row])

typedef enum ChainEnd { CHAIN_FRONT, CHAIN_BACK } ChainEnd;

/* The new row, or INDEX_NONE if the pool is spent. */
int32_t chain_add(Chains *chains, int32_t e, ChainEnd end);
void chain_remove(Chains *chains, int32_t e, int32_t row);
void chain_clear(Chains *chains, int32_t e);
int32_t chain_length(const Chains *chains, int32_t e);
