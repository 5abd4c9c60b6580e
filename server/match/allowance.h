/* A limit on a rate, with room for a burst. Time is in any unit. A zeroed one is unspent. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct Allowance {
    uint64_t whole_at; /* When all that was spent has been regained. */
} Allowance;

typedef struct Rate {
    uint64_t interval, burst;
} Rate;

static inline bool allowance_has_room(const Allowance *allowance, Rate rate, uint64_t now)
{
    return allowance->whole_at + rate.interval <= now + rate.interval * rate.burst;
}

static inline bool allowance_spend(Allowance *allowance, Rate rate, uint64_t now)
{
    if (!allowance_has_room(allowance, rate, now))
        return false;
    allowance->whole_at = (allowance->whole_at > now ? allowance->whole_at : now) + rate.interval;
    return true;
}
