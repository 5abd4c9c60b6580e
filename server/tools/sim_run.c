/* `muster-sim run`. */
#include "server/tools/sim_run.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <uv.h>

#include "server/tools/sim_record.h"

/* A histogram with STEPS buckets to each doubling, so it is right to within 1% at any size. */
enum { STEP_BITS = 7, STEPS = 1 << STEP_BITS, BUCKETS = (65 - STEP_BITS) * STEPS };

typedef struct Cost {
    double mean_us, p99_us, ai_max_us;
} Cost;

static uint32_t bucket_of(uint64_t ns)
{
    const uint32_t shift = (uint32_t)(63 - STEP_BITS - __builtin_clzll(ns | STEPS));
    return shift * STEPS + (uint32_t)(ns >> shift);
}

static uint64_t bucket_top_ns(uint32_t bucket)
{
    const uint32_t shift = bucket < STEPS ? 0 : bucket / STEPS - 1;
    return ((uint64_t)(bucket - shift * STEPS + 1) << shift) - 1;
}

static Cost run_ticks(Match *match, uint32_t ticks_max, SimRecord *record)
{
    const World *world = match_world(match);
    uint32_t counts[BUCKETS] = {0};
    uint64_t total_ns = 0;
    while (!world->over && world->tick < ticks_max) {
        const uint64_t began_ns = uv_hrtime();
        match_tick(match);
        const uint64_t took_ns = uv_hrtime() - began_ns;
        total_ns += took_ns;
        counts[bucket_of(took_ns)]++;
        if (record != NULL)
            sim_record_collect(record, match);
        match_clear_journal(match);
    }
    if (world->tick == 0)
        return (Cost){0};
    uint32_t bucket = 0;
    for (uint64_t counted = counts[0]; counted * 100 <= (uint64_t)world->tick * 99;)
        counted += counts[++bucket];
    return (Cost){.mean_us = (double)total_ns / world->tick / 1e3,
                  .p99_us = (double)bucket_top_ns(bucket) / 1e3,
                  .ai_max_us = (double)match_ai_ns_max(match) / 1e3};
}

static void print_json(const World *world, const MatchResult *result, const char *hash, Cost cost)
{
    json_t *scores = json_array();
    for (uint16_t seat = 0; seat < result->seats_count; seat++)
        json_array_append_new(scores, json_integer(result->seats[seat].score));
    json_t *summary =
        json_pack("{sIsbsosssosfsfsf}", "ticks", (json_int_t)world->tick, "finished", world->over,
                  "winner", world->winner == TEAM_NONE ? json_null() : json_integer(world->winner),
                  "hash", hash, "scores", scores, "tick_us_mean", cost.mean_us, "tick_us_p99",
                  cost.p99_us, "ai_us_max", cost.ai_max_us);
    json_dumpf(summary, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6));
    json_decref(summary);
    putchar('\n');
}

static void print_table(const World *world, const MatchResult *result, const char *hash, Cost cost)
{
    puts("seat  team  ai      outcome  score  tiles  level  kills  deaths");
    for (Seat seat = 0; seat < result->seats_count; seat++) {
        const SeatResult *row = &result->seats[seat];
        const SeatFacts facts = world_seat_facts(world, seat);
        printf("%4d  %4d  %-6s  %-7s  %5u  %5u  %5u  %5u  %6u\n", seat, row->team,
               ai_level_names[world->setup.seats[seat].ai_level], outcome_names[row->outcome],
               row->score, facts.tiles, row->level, row->kills, row->deaths);
    }
    printf("%u ticks%s, hash %s\n", world->tick, world->over ? "" : " (unfinished)", hash);
    printf("a tick took %.1f us on average and %.1f us at the 99th percentile\n", cost.mean_us,
           cost.p99_us);
}

bool sim_run(const RunDesc *desc, Error *error)
{
    SimRecord *record = desc->replay == NULL ? NULL : sim_record_open(desc->replay, error);
    if (desc->replay != NULL && record == NULL)
        return false;
    MatchDesc timed = desc->match;
    timed.clock_ns = uv_hrtime;
    timed.recorded = record != NULL;
    Match *match = match_create(&timed);
    const Cost cost = run_ticks(match, desc->ticks_max, record);
    MatchResult result;
    char hash[17];
    match_result(match, ENDING_STOPPED, &result);
    snprintf(hash, sizeof hash, "%016" PRIx64, world_hash(match_world(match)));
    if (desc->as_json)
        print_json(match_world(match), &result, hash, cost);
    else
        print_table(match_world(match), &result, hash, cost);
    const bool written = record == NULL || sim_record_close(record, match, &result, error);
    match_destroy(match);
    return written;
}
