/* Resources, and what things cost in them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Resource {
    RESOURCE_BUILD,
    RESOURCE_ATTACK,
    RESOURCE_UPGRADE,
    RESOURCE_COUNT
} Resource;

/* So much of each: a cost, or what there is to pay one with. */
typedef struct Price {
    uint32_t of[RESOURCE_COUNT];
} Price;

static inline Price price_sum(Price a, Price b)
{
    return (Price){{a.of[0] + b.of[0], a.of[1] + b.of[1], a.of[2] + b.of[2]}};
}

static inline Price price_times(Price price, uint32_t times)
{
    return (Price){{price.of[0] * times, price.of[1] * times, price.of[2] * times}};
}

static inline uint32_t price_total(Price price)
{
    return price.of[0] + price.of[1] + price.of[2];
}

static inline bool price_is_met(Price price, Price stock)
{
    return price.of[0] <= stock.of[0] && price.of[1] <= stock.of[1] && price.of[2] <= stock.of[2];
}

/* Of mending so much health, where mending it all takes `percent` of its worth. Rounded up. */
static inline uint32_t price_of_repair(uint32_t worth, uint32_t percent, int32_t health,
                                       int32_t health_max)
{
    const uint64_t whole = 100 * (uint64_t)health_max;
    return (uint32_t)(((uint64_t)worth * percent * (uint64_t)health + whole - 1) / whole);
}
