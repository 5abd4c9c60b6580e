/* Random numbers as a keyed hash of a counter, so that a draw does not give away the next. */
#include "common/math/random.h"

#include <endian.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t random_next(Random *random)
{
    const uint64_t block[2] = {htole64(random->draws++), htole64(random->seed)};
    return XXH3_64bits_withSeed(block, sizeof block, random->seed);
}

uint32_t random_below(Random *random, uint32_t bound)
{
    return (uint32_t)((random_next(random) >> 32) * bound >> 32);
}

int32_t random_between(Random *random, int32_t low, int32_t high)
{
    return low + (int32_t)random_below(random, (uint32_t)(high - low) + 1);
}
