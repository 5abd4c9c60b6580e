/* Seeded random numbers that are the same on every compiler and processor. */
#pragma once

#include <stdint.h>

typedef struct Random {
    uint64_t seed, draws;
} Random;

uint64_t random_next(Random *random);
/* From 0 to `bound` - 1. */
uint32_t random_below(Random *random, uint32_t bound);
/* From `low` to `high`, both included. */
int32_t random_between(Random *random, int32_t low, int32_t high);
