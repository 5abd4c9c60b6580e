/*
 * The cost of a matchmaking pass over 10,000 players, in every mix of format, parties, spread and
 * wait. It is the thread's own processor time, so that other work on the machine does not count.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/math/random.h"
#include "server/lobby/pool.h"

enum { PLAYERS = 10000, SECOND_US = 1000000, FILL_US = 20 * SECOND_US, WIDEN_US = 10 * SECOND_US };

typedef enum Parties {
    PARTIES_NONE,
    PARTIES_ANY,
    PARTIES_PAIRS,
    PARTIES_AWKWARD,       /* Just over half of what can be kept together, so few matches fill. */
    PARTIES_AWKWARD_FIRST, /* The same, and then lone players, with all those to choose from. */
    PARTIES_COUNT,
} Parties;

typedef struct Crowd {
    uint8_t seats, teams;
    Parties parties;
    int32_t spread; /* In points of rating to either side, and in levels. */
    uint64_t wait_us;
} Crowd;

typedef struct Tally {
    uint32_t passes, matches, changes;
    double total_ms, worst_ms, idle_worst_ms;
} Tally;

static void started(void *tally, const Lineup *lineup)
{
    (void)lineup;
    ((Tally *)tally)->matches++;
}

static void changed(void *tally, Seeker *seeker)
{
    (void)seeker;
    ((Tally *)tally)->changes++;
}

static uint8_t party_size(const Crowd *crowd, uint32_t players, Random *random)
{
    const uint8_t largest = pool_party_max(crowd->seats, crowd->teams);
    const uint8_t awkward = (uint8_t)(largest / 2 + 1);
    const uint8_t sizes[] = {[PARTIES_NONE] = 1,
                             [PARTIES_ANY] = (uint8_t)(1 + random_below(random, largest)),
                             [PARTIES_PAIRS] = largest > 1 ? 2 : 1,
                             [PARTIES_AWKWARD] = awkward,
                             [PARTIES_AWKWARD_FIRST] = players < PLAYERS * 2 / 3 ? awkward : 1};
    return sizes[crowd->parties];
}

static void gather(Pool *pool, const Crowd *crowd, Seeker *seeker, Random *random)
{
    for (uint32_t players = 0; players < PLAYERS; players += seeker++->size) {
        *seeker = (Seeker){.since_us = players, .size = party_size(crowd, players, random)};
        const int32_t mu =
            RATING_MU_START + 1000 * random_between(random, -crowd->spread, crowd->spread);
        const uint16_t level = (uint16_t)random_between(random, 1, 1 + 2 * crowd->spread);
        for (uint32_t i = 0; i < seeker->size; i++) {
            seeker->mu[i] = mu + random_between(random, -500, 500);
            seeker->level[i] = level;
        }
        pool_add(pool, seeker);
    }
}

static double clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void measure(const Crowd *crowd, Seeker *seekers, Tally *tally)
{
    const PoolPass pass = {PLAYERS + crowd->wait_us, FILL_US, WIDEN_US, started, changed, tally};
    Pool *pool = pool_create(crowd->seats, crowd->teams);
    gather(pool, crowd, seekers, &(Random){.seed = ++tally->passes});
    const double began_ms = clock_ms();
    pool_pass(pool, &pass);
    const double took_ms = clock_ms() - began_ms;
    pool_pass(pool, &pass);
    const double idle_ms = clock_ms() - began_ms - took_ms;
    tally->total_ms += took_ms;
    tally->worst_ms = took_ms > tally->worst_ms ? took_ms : tally->worst_ms;
    tally->idle_worst_ms = idle_ms > tally->idle_worst_ms ? idle_ms : tally->idle_worst_ms;
    pool_destroy(pool);
}

int main(void)
{
    static const uint8_t formats[][2] = {{2, 2}, {3, 3},  {4, 2},  {6, 2},  {7, 3},   {8, 2},
                                         {8, 8}, {32, 2}, {31, 3}, {32, 4}, {32, 16}, {32, 32}};
    static const int32_t spreads[] = {0, 10, 49, 1000};
    static const uint64_t waits_us[] = {0, WIDEN_US / 2, WIDEN_US, FILL_US};
    Seeker *seekers = memory_zeroed(PLAYERS, sizeof *seekers);
    Tally tally = {0};
    for (size_t format = 0; format < COUNT_OF(formats); format++)
        for (Parties parties = 0; parties < PARTIES_COUNT; parties++)
            for (size_t spread = 0; spread < COUNT_OF(spreads); spread++)
                for (size_t wait = 0; wait < COUNT_OF(waits_us); wait++)
                    measure(&(Crowd){formats[format][0], formats[format][1], parties,
                                     spreads[spread], waits_us[wait]},
                            seekers, &tally);
    printf("{\"players\":%d,\"passes\":%u,\"matches\":%u,\"changes\":%u,\"mean_ms\":%.3f,"
           "\"worst_ms\":%.3f,\"idle_worst_ms\":%.3f}\n",
           PLAYERS, tally.passes, tally.matches, tally.changes, tally.total_ms / tally.passes,
           tally.worst_ms, tally.idle_worst_ms);
    free(seekers);
    return EXIT_SUCCESS;
}
