/* `muster-sim run`: one match of AI players, as fast as it goes, with the cost of its ticks. */
#pragma once

#include "server/match/match.h"

typedef struct RunDesc {
    MatchDesc match;
    uint32_t ticks_max;
    const char *replay; /* The file to record it in, or NULL. */
    bool as_json;
} RunDesc;

/* Runs to the result, or for `ticks_max` ticks, and prints what happened. */
bool sim_run(const RunDesc *desc, Error *error);
