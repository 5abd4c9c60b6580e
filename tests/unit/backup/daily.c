/* Daily backups: when they are made, and which are kept. */
#include <unistd.h>

#include "server/backup/rotation.h"
#include "tests/unit/backup/site.h"

enum { HOUR_S = 3600, DAY_S = 24 * HOUR_S, NEW_YEAR_2030 = 1893456000 };

static RotationOutcome add(Site *site, Rotation rotation)
{
    rotation.folder = &site->folder;
    return rotation_add(&rotation, &site->file, &site->error);
}

static void assert_backups(const Site *site, const char *names)
{
    assert_string_equal(names_in(site->folder.backups.text).text, names);
}

static void the_last_made_are_kept_whatever_the_clock_said(void **state)
{
    const uint64_t times[] = {NEW_YEAR_2030, 2ULL * NEW_YEAR_2030, DAY_S, NEW_YEAR_2030 + DAY_S};
    Site *site = *state;
    site_add_accounts(site, 1);
    assert_true(rotation_prepare(&site->folder, &site->error));
    scratch_write(&site->folder.backups, "mine.backup", "");
    scratch_write(&site->folder.backups, "daily-000001-2029-12-31.backup.partial-Ab3dEf", "");
    for (size_t i = 0; i < sizeof times / sizeof *times; i++)
        assert_int_equal(add(site, (Rotation){.keep = 2, .time = times[i]}), ROTATION_MADE);
    assert_backups(site,
                   "daily-000003-1970-01-02.backup daily-000004-2030-01-02.backup mine.backup ");

    site_stop(site);
    assert_true(backup_restore(site->data.text, site->file.text, &site->summary, &site->error));
    assert_int_equal(site->summary.time, NEW_YEAR_2030 + DAY_S);
}

static void an_empty_server_makes_none_and_nor_does_one_told_not_to(void **state)
{
    Site *site = *state;
    assert_int_equal(add(site, (Rotation){.keep = 7}), ROTATION_NOT_NEEDED);
    site_add_accounts(site, 1);
    assert_int_equal(add(site, (Rotation){.keep = 0}), ROTATION_NOT_NEEDED);
    assert_backups(site, "");
}

static void a_low_disk_or_a_stop_costs_no_older_backup(void **state)
{
    Site *site = *state;
    site_add_accounts(site, 2000);
    assert_int_equal(add(site, (Rotation){.keep = 1, .time = NEW_YEAR_2030}), ROTATION_MADE);
    assert_int_equal(add(site, (Rotation){.keep = 1, .spare_bytes = 1ULL << 60}), ROTATION_FAILED);
    assert_contains(site->error.text, "MiB free");
    const atomic_bool cancelled = true;
    assert_int_equal(add(site, (Rotation){.keep = 1, .cancelled = &cancelled}), ROTATION_FAILED);
    assert_backups(site, "daily-000001-2030-01-01.backup ");
}

static void a_restart_keeps_the_daily_rhythm(void **state)
{
    (void)state;
    const uint64_t now = NEW_YEAR_2030;
    assert_int_equal(rotation_first_wait_s(now - HOUR_S, now), DAY_S - HOUR_S);
    assert_int_equal(rotation_first_wait_s(now - DAY_S, now), 60);
    assert_int_equal(rotation_first_wait_s(0, now), 60);
    assert_int_equal(rotation_first_wait_s(now + DAY_S, now), 60);
}

static void find_timer(uv_handle_t *handle, void *timer)
{
    *(uv_handle_t **)timer = handle;
}

static uv_timer_t *timer_of(uv_loop_t *loop)
{
    uv_timer_t *timer = NULL;
    uv_walk(loop, find_timer, &timer);
    return timer;
}

static void ring(uv_timer_t *timer)
{
    uv_timer_stop(timer);
    timer->timer_cb(timer);
}

/* Returns the hours, to the nearest, for which the loop will then sleep. */
static uint64_t ring_and_wait(uv_loop_t *loop)
{
    uv_timer_t *timer = timer_of(loop);
    ring(timer);
    while (!uv_is_active((uv_handle_t *)timer))
        uv_run(loop, UV_RUN_ONCE);
    return (uv_timer_get_due_in(timer) / 1000 + HOUR_S / 2) / HOUR_S;
}

static void the_loop_sleeps_between_backups_and_may_stop_during_one(void **state)
{
    Site *site = *state;
    const BackupSettings settings = {.keep = 7};
    uv_loop_t loop;
    uv_loop_init(&loop);
    DailyBackups *daily = daily_backups_start(&loop, &site->folder, &settings);
    assert_int_equal(uv_timer_get_due_in(timer_of(&loop)), 60 * 1000);
    assert_int_equal(ring_and_wait(&loop), 1);
    assert_int_equal(daily_backups_newest(daily), 0);
    site_add_accounts(site, 1);
    assert_int_equal(ring_and_wait(&loop), 24);
    assert_true(daily_backups_newest(daily) > 0);
    ring(timer_of(&loop));
    daily_backups_stop(daily);
    uv_run(&loop, UV_RUN_DEFAULT);

    daily = daily_backups_start(&loop, &site->folder, &settings);
    assert_true(daily_backups_newest(daily) > 0);
    assert_true(uv_timer_get_due_in(timer_of(&loop)) / 1000 > DAY_S - HOUR_S);
    daily_backups_stop(daily);
    uv_run(&loop, UV_RUN_DEFAULT);
    assert_int_equal(uv_loop_close(&loop), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SITE_TEST(the_last_made_are_kept_whatever_the_clock_said),
        SITE_TEST(an_empty_server_makes_none_and_nor_does_one_told_not_to),
        SITE_TEST(a_low_disk_or_a_stop_costs_no_older_backup),
        cmocka_unit_test(a_restart_keeps_the_daily_rhythm),
        SITE_TEST(the_loop_sleeps_between_backups_and_may_stop_during_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
