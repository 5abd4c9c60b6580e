/* Matches outlast a crash or a restart of their server. */
#include <sqlite3.h>
#include <string.h>

#include "common/math/random.h"
#include "tests/match/company.h"

static int64_t run_sql(const Town *town, const char *sql)
{
    sqlite3 *database;
    sqlite3_stmt *row;
    assert_int_equal(sqlite3_open(town_database(town).text, &database), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(database, sql, -1, &row, NULL), SQLITE_OK);
    const int64_t number = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int64(row, 0) : 0;
    sqlite3_finalize(row);
    sqlite3_close(database);
    return number;
}

static void start_duel(Town *town, const char *password)
{
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_gather(town, ALL(ada, bob), (RoomSettings){.seats = 2}, password);
    town_start_room(town, ALL(ada, bob));
    town_run(town, 2000);
}

static void after_any_crash_it_resumes_within_a_second_and_is_counted_once(void **state)
{
    Town *town = *state;
    Random random = {.seed = 1};
    town->settings.match.speed = 4;
    town_start(town);
    Client *ada = town_add(town, NULL), *bob = town_add(town, NULL);
    town_connect_bot(town, ada, "Ada", 2);
    town_connect_bot(town, bob, "Bob", 2);
    TOWN_UNTIL(town, 5, is_playing(ada) && is_playing(bob));
    uint32_t crashes = 0;
    for (town_run(town, 1000); town_status(town).matches == 1; crashes++) {
        const uint32_t tick = town_report(town).tick;
        town_crash(town);
        town_start(town);
        assert_in_range(town_report(town).tick, tick - 4 * ARENA_TICK_HZ, tick + 1);
        town_run(town, 2 * random_below(&random, 3) * random_below(&random, 3000));
    }
    TOWN_UNTIL(town, 10,
               bot_stats(ada->bot)->matches_finished + bot_stats(bob->bot)->matches_finished == 2);
    assert_true(crashes > 10 && status_of(ada)->rejoins > 5);
    assert_int_equal(run_sql(town, "SELECT count(*) FROM progress WHERE played = 1 AND rated = 1"),
                     2);
    assert_int_equal(run_sql(town, "SELECT count(*) FROM checkpoints"), 0);
    assert_int_equal(run_sql(town, "SELECT count(*) FROM journal"), 0);
    town_assert_replay_verifies(town, 1);
}

static void a_restart_loses_nothing_and_the_match_waits_briefly_for_its_players(void **state)
{
    Town *town = *state;
    start_duel(town, "secret");
    Client *ada = town->clients, *bob = ada + 1;
    const uint32_t tick = town_report(town).tick;
    bob->frozen = true;
    town_stop(town);
    town_start(town);
    TOWN_UNTIL(town, 5, times_heard(ada, "restarted") == 1);
    town_run(town, 10 * 1000);
    assert_true(play_is_paused(session_play(ada->session)));
    assert_in_range(town_report(town).tick, tick + 1, tick + 2);
    TOWN_UNTIL(town, 6, town_report(town).tick > tick + 10);
    Client *eve = town_arrive(town, "Eve");
    town_refuse(town, eve, MESSAGE_RECORD_REQUEST, &(RecordRequest){1, .live = true}, "not run");
    /* One whom the server dropped, and who never came back, has not left. */
    session_leave(ada->session);
    TOWN_UNTIL(town, 70, town_status(town).matches == 0);
    town_run(town, 20);
    assert_int_equal(run_sql(town, "SELECT count(*) FROM witnesses WHERE outcome = 'none'"), 1);
    assert_int_equal(run_sql(town, "SELECT sum(played) FROM progress"), 1);
}

static void one_who_had_left_is_not_brought_back(void **state)
{
    Town *town = *state;
    start_duel(town, "");
    Client *ada = town->clients, *bob = ada + 1;
    session_leave(bob->session);
    town_send(town, bob, MESSAGE_ROOM_LEAVE, NULL);
    town_play_alone(town, bob, "Bob");
    town_run(town, 1500);
    town_crash(town);
    town_start(town);
    town_run(town, 3000);
    assert_true(is_playing(ada) && is_playing(bob) && play_match(session_play(bob->session)) == 2);
    session_leave(ada->session);
    town_run(town, 200);
    assert_int_equal(status_of(ada)->welcome.careers[0].rating.mu, 27635);
}

static void
a_match_that_nobody_returns_to_is_no_contest_and_a_lone_players_is_put_away(void **state)
{
    Town *town = *state;
    start_duel(town, "");
    Client *cy = town_add(town, NULL);
    town_play_alone(town, cy, "Cy");
    town_run(town, 1000);
    town_crash(town);
    for (Client *client = town->clients; client <= cy; client++)
        town_disconnect(client);
    town_start(town);
    TOWN_UNTIL(town, 80, town_status(town).matches == 0);
    town_connect(town, cy, "Cy");
    TOWN_UNTIL(town, 2, status_of(cy)->welcome.suspended_count == 1);
    assert_int_equal(run_sql(town, "SELECT count(*) FROM results WHERE ending = 'stopped'"), 1);
    assert_int_equal(run_sql(town, "SELECT sum(played) FROM progress"), 0);
}

static void a_crash_in_a_matchs_first_moment_puts_its_players_back_in_the_queue(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada");
    session_queue(ada->session, &(QuickMatch){.game = "arena"});
    session_start_now(ada->session);
    TOWN_UNTIL(town, 1, state_of(ada) == SESSION_PLAYING);
    ada->frozen = true;
    town_crash(town);
    town_start(town);
    assert_int_equal(town_status(town).matches, 0);
    ada->frozen = false;
    town_run(town, 5000);
    assert_true(is_playing(ada) && town_status(town).matches == 1);
}

static void a_match_that_cannot_be_restored_is_set_aside_and_the_rest_go_on(void **state)
{
    Town *town = *state;
    start_duel(town, "");
    Client *ada = town->clients, *cy = town_add(town, NULL);
    town_play_alone(town, cy, "Cy");
    town_run(town, 1500);
    town_crash(town);
    run_sql(town, "UPDATE checkpoints SET saved = CAST(substr(saved, 1, 5000) || 'x' ||"
                  " substr(saved, 5002) AS BLOB) WHERE match = 1");
    town_start(town);
    town_run(town, 3000);
    assert_true(is_playing(cy) && state_of(ada) == SESSION_LOBBY);
    assert_int_equal(run_sql(town, "SELECT match FROM set_aside WHERE length(saved) > 5000"), 1);
    assert_int_equal(run_sql(town, "SELECT match FROM results WHERE ending = 'stopped'"), 1);
    assert_int_equal(run_sql(town, "SELECT sum(played) FROM progress"), 0);
}

static void a_journal_that_no_longer_fits_leaves_the_checkpoint(void **state)
{
    Town *town = *state;
    town_start(town);
    town_play_alone(town, town_add(town, NULL), "Ada");
    town_run(town, 10 * 1000);
    const uint32_t tick = town_report(town).tick;
    town_crash(town);
    run_sql(town, "UPDATE journal SET batch = CAST(substr(batch, 1, 24) ||"
                  " zeroblob(length(batch) - 24) AS BLOB)");
    town_start(town);
    assert_in_range(town_report(town).tick, 1, tick - 5 * ARENA_TICK_HZ);
    town_run(town, 3000);
    assert_true(is_playing(town->clients));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(after_any_crash_it_resumes_within_a_second_and_is_counted_once),
        TOWN_TEST(a_restart_loses_nothing_and_the_match_waits_briefly_for_its_players),
        TOWN_TEST(one_who_had_left_is_not_brought_back),
        TOWN_TEST(a_match_that_nobody_returns_to_is_no_contest_and_a_lone_players_is_put_away),
        TOWN_TEST(a_crash_in_a_matchs_first_moment_puts_its_players_back_in_the_queue),
        TOWN_TEST(a_match_that_cannot_be_restored_is_set_aside_and_the_rest_go_on),
        TOWN_TEST(a_journal_that_no_longer_fits_leaves_the_checkpoint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
