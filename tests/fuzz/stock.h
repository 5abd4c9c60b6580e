/* Real matches: as seeds, and as the use to which a target puts what it has read. */
#pragma once

#include "tests/fuzz/fuzz.h"

/* Ann and three AI players in two teams, whose level gives them something of everything. */
MatchDesc stock_match(const Lab *lab);
/* For its first seat. */
MatchStart stock_start(const Lab *lab);
/* Adds a stretch for each frame that the first seat is sent in so many ticks. */
void stock_add_frames(const Lab *lab, Bytes *input, uint32_t ticks);

/* Plays the beginning of a battle and of a scenario under rules that were accepted. */
void stock_try_rules(const HostedGame *game, uint64_t seed);
