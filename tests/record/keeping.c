/* The folder of replays: resuming, renaming, retention, and a disk that is full or stalled. */
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#include <uv.h>

#include "proto/file.h"
#include "tests/record/studio.h"
#include "tests/support/contains.h"
#include "tests/unit/link/rig.h"

enum { DAY_S = 24 * 60 * 60, MIB = 1024 * 1024 };
#define HOUR_US UINT64_C(3600000000)

static bool exists(const Studio *studio, uint64_t match, bool finished)
{
    return access(studio_path(studio, match, finished).text, F_OK) == 0;
}

static void assert_whole(const Studio *studio, uint64_t match, uint64_t hash, uint32_t ticks)
{
    const Verification found = studio_verify(studio, match);
    assert_string_equal(found.why.text, "");
    assert_true(found.finding == FINDING_AGREES && found.finished && found.hash == hash);
    assert_int_equal(found.ticks, ticks);
}

/* Goes on from the checkpoint, after a future that never was: one that a crash loses. */
static Match *restore_after_crash(Studio *studio, Match *match, Blob saved, Random *random)
{
    const uint32_t tick = match_world(match)->tick;
    studio_play(studio, match, tick + 1);
    studio_take_over(match, 0, "Never");
    studio_play(studio, match, tick + 2 + random_below(random, 400));
    if (random_below(random, 3) == 0)
        studio_end(studio, match);
    else
        match_destroy(match);
    studio_reopen(studio, NULL, NULL);
    return studio_restore(studio, saved);
}

static Match *interrupt(Studio *studio, Match *match, Random *random)
{
    const uint32_t way = random_below(random, 3);
    Blob saved = way == 0 ? match_save(match) : studio_suspend(studio, match);
    if (way != 0)
        match = studio_restore(studio, saved);
    if (way != 0 && random_below(random, 2) == 0)
        studio_take_over(match, 1, "Ingrid");
    if (way == 1 && random_below(random, 2) == 0) {
        /* Restored and suspended with no tick between. */
        file_release(&saved);
        saved = studio_suspend(studio, match);
        match = studio_restore(studio, saved);
    } else if (way != 1) {
        match = restore_after_crash(studio, match, saved, random);
    }
    file_release(&saved);
    return match;
}

static void a_restored_match_carries_on_in_its_file_and_all_of_it_verifies(void **state)
{
    Studio *studio = *state;
    Random random = {.seed = rig_seed()};
    for (uint64_t id = 1; id <= 6; id++) {
        Match *match = studio_match(studio, id, random_next(&random));
        uint32_t ticks[5] = {0};
        for (uint32_t i = 1; i < COUNT_OF(ticks); i++) {
            ticks[i] = ticks[i - 1] + 3 + random_below(&random, 400);
            studio_play(studio, match, ticks[i]);
            match = interrupt(studio, match, &random);
        }
        const uint32_t last = (ticks[4] + 100) / 2 * 2;
        studio_play(studio, match, last);
        assert_whole(studio, id, studio_end(studio, match), last);
        Record *record = studio_open(studio, id);
        for (uint32_t i = 1; i < COUNT_OF(ticks); i++) {
            studio_assert_shows(studio, record, ticks[i] - 1);
            record_advance(record, ticks[i] + 1, NULL, NULL);
            assert_int_equal(view_digest(record_view(record)), studio->seen[ticks[i] + 1][2]);
        }
        Blob file = studio_read(studio, id, true);
        assert_false(chunks_hold(file, "Never", 5));
        file_release(&file);
        record_destroy(record);
    }
}

static void a_file_that_is_short_or_missing_still_plays_what_it_has(void **state)
{
    Studio *studio = *state;
    static const off_t kept_percent[] = {-1, 0, 30, 90};
    for (uint64_t id = 0; id < COUNT_OF(kept_percent); id++) {
        Match *match = studio_match(studio, id, 1);
        studio_play(studio, match, MINUTE);
        Blob saved = studio_suspend(studio, match), file = studio_read(studio, id, false);
        const FilePath path = studio_path(studio, id, false);
        assert_int_equal(id == 0 ? unlink(path.text)
                                 : truncate(path.text, (off_t)file.size * kept_percent[id] / 100),
                         0);
        match = studio_restore(studio, saved);
        studio_play(studio, match, MINUTE + 100);
        studio_end(studio, match);
        Record *record = studio_open(studio, id);
        assert_int_equal(record_info(record)->first_tick, kept_percent[id] == 90 ? 1 : MINUTE + 1);
        assert_non_null(record_info(record)->result);
        studio_assert_shows(studio, record, record_info(record)->first_tick);
        studio_assert_shows(studio, record, MINUTE + 50);
        assert_contains(studio_verify(studio, id).why.text, "resumed at tick 1201, but");
        record_destroy(record);
        file_release(&saved);
        file_release(&file);
    }
}

static void set_age(const Studio *studio, uint64_t match, bool finished, time_t age_s)
{
    const struct timespec then = {.tv_sec = time(NULL) - age_s};
    assert_int_equal(utimensat(AT_FDCWD, studio_path(studio, match, finished).text,
                               (struct timespec[]){then, then}, 0),
                     0);
}

static void renaming_leaves_the_old_name_nowhere(void **state)
{
    Studio *studio = *state;
    Match *match = studio_match(studio, 1, 1);
    studio_play(studio, match, 100);
    studio_take_over(match, 0, "Ingrid");
    studio_take_over(match, 1, "arena"); /* A name that is also another field's value. */
    studio_play(studio, match, 200);
    archive_rename(studio->archive, 1, "arena", "Someone"); /* It waits for the end. */
    studio_play(studio, match, 300);
    const uint64_t hash = studio_end(studio, match);
    Blob file = studio_read(studio, 1, true);
    assert_true(chunks_hold(file, "Ingrid", 6));
    file_release(&file);
    set_age(studio, 1, true, DAY_S);
    archive_rename(studio->archive, 1, "Ingrid", "A forgotten player");
    archive_rename(studio->archive, 2, "Ingrid", "A forgotten player");
    studio_settle(studio);

    file = studio_read(studio, 1, true);
    assert_false(chunks_hold(file, "Ingrid", 6));
    assert_true(studio->bytes[1] == file.size && studio->changes[2] == 0);
    struct stat status;
    assert_int_equal(stat(studio_path(studio, 1, true).text, &status), 0);
    assert_true((status.st_mode & 0777) == 0600 && status.st_mtime <= time(NULL) - DAY_S);
    assert_whole(studio, 1, hash, 300);
    Record *record = studio_open(studio, 1);
    record_seek(record, 150, TEAM_NONE);
    assert_string_equal(record_info(record)->setup.seats[0].name, "A forgotten player");
    assert_string_equal(record_info(record)->result->seats[1].name, "Someone");
    record_destroy(record);
    file_release(&file);
}

static void make_file(const Studio *studio, uint64_t match, bool finished, off_t bytes,
                      time_t age_s)
{
    const int file = open(studio_path(studio, match, finished).text, O_WRONLY | O_CREAT, 0600);
    assert_true(ftruncate(file, bytes) == 0 && close(file) == 0);
    set_age(studio, match, finished, age_s);
}

static void record_briefly(Studio *studio, uint64_t id)
{
    Match *match = studio_match(studio, id, 1);
    studio_play(studio, match, 10);
    studio_end(studio, match);
}

static void only_finished_replays_are_deleted_and_only_when_asked(void **state)
{
    Studio *studio = *state;
    make_file(studio, 1, false, 9 * MIB, 900 * DAY_S);
    for (uint64_t id = 2; id <= 5; id++)
        make_file(studio, id, true, MIB, (time_t)(6 - id) * 10 * DAY_S);
    const FilePath other = scratch_write(&studio->scratch, "02.replay", "an operator's own copy");
    studio_reopen(studio, NULL, NULL);
    assert_int_equal(studio_settle(studio), UINT64_MAX);
    assert_true(exists(studio, 2, true));

    studio->settings.max_age_days = 35;
    assert_int_equal(studio_settle(studio), HOUR_US);
    assert_true(!exists(studio, 2, true) && studio->changes[2] == 1 && exists(studio, 3, true));
    set_age(studio, 5, true, 36 * DAY_S);
    studio->now_us = HOUR_US;
    assert_int_equal(studio_settle(studio), 2 * HOUR_US);
    assert_false(exists(studio, 5, true));

    studio->settings = (ReplaySettings){.max_total_mib = 2};
    studio_reopen(studio, NULL, NULL);
    studio_settle(studio);
    assert_true(exists(studio, 3, true));
    record_briefly(studio, 6);
    assert_true(!exists(studio, 3, true) && studio->changes[3] == 1 && studio->bytes[3] == 0);
    assert_true(exists(studio, 4, true) && exists(studio, 6, true) && exists(studio, 1, false));
    assert_int_equal(access(other.text, F_OK), 0);
}

static void a_new_match_does_not_overwrite_a_replay_with_its_number(void **state)
{
    Studio *studio = *state;
    make_file(studio, 1, true, 123, 0);
    struct stat status;
    assert_int_equal(stat(studio_path(studio, 1, true).text, &status), 0);
    record_briefly(studio, 1);
    FilePath aside;
    file_path_set(&aside, &(Error){0}, "%s.%jd.old", studio_path(studio, 1, true).text,
                  (intmax_t)status.st_mtime);
    assert_true(stat(aside.text, &status) == 0 && status.st_size == 123);
    assert_true(studio_verify(studio, 1).finished);
}

/* Sends the log to a file, and returns the descriptor that it had. */
static int capture_log(const Studio *studio)
{
    const int before = dup(STDERR_FILENO);
    const int file = open(scratch_path(&studio->scratch, "log").text, O_WRONLY | O_CREAT, 0600);
    assert_true(dup2(file, STDERR_FILENO) >= 0 && close(file) == 0);
    return before;
}

static void assert_logged_once(const Studio *studio, int before, const char *words)
{
    Blob log;
    assert_true(dup2(before, STDERR_FILENO) >= 0 && close(before) == 0);
    assert_true(file_read(scratch_path(&studio->scratch, "log").text, MIB, &log, &(Error){0}));
    assert_contains((const char *)log.bytes, words);
    assert_null(strstr(strstr((const char *)log.bytes, words) + 1, words));
    file_release(&log);
}

static void recording_stops_before_the_disk_fills_and_starts_again(void **state)
{
    Studio *studio = *state;
    const int log = capture_log(studio);
    Match *running = studio_match(studio, 1, 1);
    studio_play(studio, running, 300);
    studio->settings.min_free_mib = UINT32_MAX;
    studio_play(studio, running, 600);
    record_briefly(studio, 2);
    record_briefly(studio, 3);
    studio->settings.min_free_mib = 1;
    studio_play(studio, running, 900);
    studio_end(studio, running);
    record_briefly(studio, 4);
    assert_logged_once(studio, log, "replays.min_free_mib");

    assert_true(!exists(studio, 2, true) && !exists(studio, 2, false) && studio->changes[2] == 0);
    assert_true(studio_verify(studio, 4).finished);
    Record *record = studio_open(studio, 1);
    assert_in_range(record_info(record)->last_tick, 100, 300);
    assert_contains(record_info(record)->damage.text, "cut off");
    record_destroy(record);
}

typedef struct Stall {
    uv_sem_t reached, over;
    bool was_reached;
} Stall;

/* Holds the archive's thread the first time, as a disk that does not answer would. */
static void stall_once(void *user)
{
    Stall *stall = user;
    if (stall->was_reached)
        return;
    stall->was_reached = true;
    uv_sem_post(&stall->reached);
    uv_sem_wait(&stall->over);
}

static void what_waits_for_a_stalled_disk_is_bounded(void **state)
{
    enum { MATCHES = 1500 }; /* Each brings its rules, of over 20 KiB. */
    Studio *studio = *state;
    Stall stall = {0};
    assert_true(uv_sem_init(&stall.reached, 0) == 0 && uv_sem_init(&stall.over, 0) == 0);
    studio_reopen(studio, stall_once, &stall);
    archive_settle(studio->archive);
    uv_sem_wait(&stall.reached);
    const int log = capture_log(studio);
    for (uint64_t id = 1; id <= MATCHES; id++) {
        Match *match = studio_match(studio, id, 1);
        archive_finish(studio->archive, match, NULL);
        match_destroy(match);
    }
    uv_sem_post(&stall.over);
    studio_settle(studio);
    record_briefly(studio, 0);
    studio_reopen(studio, NULL, NULL);
    assert_logged_once(studio, log, "MiB behind");
    assert_true(exists(studio, 100, false) && !exists(studio, MATCHES, false));
    assert_true(studio_verify(studio, 0).finished);
    uv_sem_destroy(&stall.reached);
    uv_sem_destroy(&stall.over);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STUDIO_TEST(a_restored_match_carries_on_in_its_file_and_all_of_it_verifies),
        STUDIO_TEST(a_file_that_is_short_or_missing_still_plays_what_it_has),
        STUDIO_TEST(renaming_leaves_the_old_name_nowhere),
        STUDIO_TEST(only_finished_replays_are_deleted_and_only_when_asked),
        STUDIO_TEST(a_new_match_does_not_overwrite_a_replay_with_its_number),
        STUDIO_TEST(recording_stops_before_the_disk_fills_and_starts_again),
        STUDIO_TEST(what_waits_for_a_stalled_disk_is_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
