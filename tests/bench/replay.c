/*
 * Records an hour of eight hard AI players, joins it as a spectator, and then opens and seeks in
 * its replay. Ticks are timed on the threads' own clocks, so that other work does not count.
 */
#include <inttypes.h>
#include <malloc.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "tests/record/audience.h"
#include "tests/record/studio.h"

enum { HOUR = 60 * MINUTE, SEEKS = 500, RUNS = 3, CROWD = 100 };

typedef struct Figures {
    double tick_us, recorded_tick_us, archive_tick_us;
    double join_ms, open_ms, seek_ms_mean, seek_ms_max;
} Figures;

static double clock_us(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static Match *begin_hour(Studio *studio, uint64_t id, bool recorded)
{
    MatchDesc desc = studio_desc(studio, id, 1, 8, 0);
    desc.setup.minutes = 60;
    desc.recorded = recorded;
    for (uint16_t seat = 0; seat < desc.setup.seats_count; seat++)
        desc.setup.seats[seat].level = 1;
    return match_create(&desc);
}

/* Returns the mean of its ticks and collections. */
static double run(Studio *studio, Match *match, uint32_t ticks)
{
    const double began_us = clock_us(CLOCK_THREAD_CPUTIME_ID);
    while (match_world(match)->tick < ticks) {
        match_tick(match);
        archive_collect(studio->archive, match);
        match_clear_journal(match);
    }
    return (clock_us(CLOCK_THREAD_CPUTIME_ID) - began_us) / ticks;
}

static double others_us(void)
{
    return clock_us(CLOCK_PROCESS_CPUTIME_ID) - clock_us(CLOCK_THREAD_CPUTIME_ID);
}

/* From opening the feed until the view is as new as it may be. */
static double time_joining(Studio *studio, uint64_t id)
{
    Audience *audience = audience_create(studio->archive);
    const double began_us = clock_us(CLOCK_MONOTONIC);
    const Watcher *watcher =
        audience_watch(audience, (FeedDesc){.match = id, .live = true, .delay_ticks = 2 * MINUTE});
    audience_listen(audience);
    record_seek(watcher->record, TICK_MAX, TEAM_NONE);
    const double took_ms = (clock_us(CLOCK_MONOTONIC) - began_us) / 1e3;
    assert_int_equal(view_tick(record_view(watcher->record)), HOUR - 2 * MINUTE);
    audience_destroy(audience);
    return took_ms;
}

static void keep_least(double *least, double value)
{
    *least = *least == 0 || value < *least ? value : *least;
}

static void time_ticks(Studio *studio, uint64_t id, Figures *figures)
{
    Match *match = begin_hour(studio, id, false);
    keep_least(&figures->tick_us, run(studio, match, HOUR));
    match_destroy(match);
    const double others_before_us = others_us();
    match = begin_hour(studio, id, true);
    keep_least(&figures->recorded_tick_us, run(studio, match, HOUR));
    studio_settle(studio);
    keep_least(&figures->archive_tick_us, (others_us() - others_before_us) / HOUR);
    keep_least(&figures->join_ms, time_joining(studio, id));
    studio_end(studio, match);
}

static void time_seeks(const Studio *studio, Figures *figures)
{
    const double opened_us = clock_us(CLOCK_MONOTONIC);
    Record *record = studio_open(studio, 1);
    record_seek(record, 0, TEAM_NONE);
    figures->open_ms = (clock_us(CLOCK_MONOTONIC) - opened_us) / 1e3;
    Random random = {.seed = 1};
    for (uint32_t i = 0; i < SEEKS; i++) {
        const double began_us = clock_us(CLOCK_MONOTONIC);
        record_seek(record, random_below(&random, HOUR),
                    (Team)random_between(&random, TEAM_NONE, 7));
        const double took_ms = (clock_us(CLOCK_MONOTONIC) - began_us) / 1e3;
        figures->seek_ms_mean += took_ms / SEEKS;
        figures->seek_ms_max = took_ms > figures->seek_ms_max ? took_ms : figures->seek_ms_max;
    }
    assert_int_equal(record_info(record)->last_tick, HOUR);
    record_destroy(record);
}

static double resident_kib(void)
{
    char line[128];
    malloc_trim(0);
    FILE *file = fopen("/proc/self/statm", "re");
    assert_true(file != NULL && fgets(line, sizeof line, file) != NULL && fclose(file) == 0);
    return strtod(strchr(line, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / 1024;
}

/* For each of a crowd of matches, five minutes in. */
static double match_kib(Studio *studio, bool recorded)
{
    Match *matches[CROWD];
    const double before_kib = resident_kib();
    for (uint64_t i = 0; i < CROWD; i++) {
        matches[i] = begin_hour(studio, 2 * STUDIO_MATCHES + i, recorded);
        run(studio, matches[i], 5 * MINUTE);
        studio_settle(studio);
    }
    const double kib = (resident_kib() - before_kib) / CROWD;
    for (uint64_t i = 0; i < CROWD; i++)
        studio_end(studio, matches[i]);
    return kib;
}

int main(void)
{
    void *state;
    if (studio_set_up(&state) != 0)
        return EXIT_FAILURE;
    Studio *studio = state;
    Figures figures = {0};
    for (uint64_t id = 1; id <= RUNS; id++)
        time_ticks(studio, id, &figures);
    time_seeks(studio, &figures);
    const uint64_t file_bytes = studio->bytes[1];
    const double plain_kib = match_kib(studio, false), recorded_kib = match_kib(studio, true);
    printf("{\"open_ms\":%.2f,\"seek_ms_mean\":%.2f,\"seek_ms_max\":%.2f,\"join_ms\":%.2f,\"file_"
           "bytes\":%" PRIu64 ",\"tick_us\":%.2f,\"recorded_tick_us\":%.2f,\"archive_tick_us\":%."
           "2f,\"recording_kib\":%.1f}\n",
           figures.open_ms, figures.seek_ms_mean, figures.seek_ms_max, figures.join_ms, file_bytes,
           figures.tick_us, figures.recorded_tick_us, figures.archive_tick_us,
           recorded_kib - plain_kib);
    return studio_tear_down(&state);
}
