/* Side tables. */
#include "server/sim/chains.h"

int32_t chain_add(Chains *chains, int32_t e, ChainEnd end)
{
    int32_t row = chains->free_first;
    if (row != INDEX_NONE)
        chains->free_first = chains->next[row];
    else if (chains->extent < chains->capacity)
        row = chains->extent++;
    else
        return INDEX_NONE;
    int32_t *link = &chains->first[e];
    while (end == CHAIN_BACK && *link != INDEX_NONE)
        link = &chains->next[*link];
    chains->next[row] = *link;
    *link = row;
    return row;
}

void chain_remove(Chains *chains, int32_t e, int32_t row)
{
    int32_t *link = &chains->first[e];
    while (*link != row)
        link = &chains->next[*link];
    *link = chains->next[row];
    chains->next[row] = chains->free_first;
    chains->free_first = row;
}

void chain_clear(Chains *chains, int32_t e)
{
    while (chains->first[e] != INDEX_NONE)
        chain_remove(chains, e, chains->first[e]);
}

int32_t chain_length(const Chains *chains, int32_t e)
{
    int32_t length = 0;
    CHAIN_EACH (row, chains, e)
        length++;
    return length;
}
