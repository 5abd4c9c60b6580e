/* How a match's result becomes a contest: who takes part, and in which place. */
#pragma once

#include "server/store/rating.h"

typedef struct SeatRating {
    bool is_player;
    bool is_rated; /* Set by placing_rate(), like `after`. */
    Skill before;  /* Of a player. */
    Skill after;
} SeatRating;

/* `seats` follow the result's. None is rated unless players with an outcome were on two teams. */
void placing_rate(const MatchResult *result, SeatRating *seats);
