/* `muster-sim run`: one match of AI players, as fast as it goes, with the cost of its ticks. */
#pragma once

#include "server/match/match.h"

/* Runs to the result, or for `ticks_max` ticks, and prints what happened. */
void sim_run(MatchDesc *desc, uint32_t ticks_max, bool as_json);
