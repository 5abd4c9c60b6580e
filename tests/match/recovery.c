/* Matches outlast a crash or a restart of their server. */
#include <string.h>
#include <uv.h>

#include "common/math/random.h"
#include "server/lobby/state.h"
#include "server/store/request.h"
#include "tests/match/company.h"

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
    assert_int_equal(town_sql(town, "SELECT count(*) FROM progress WHERE played = 1 AND rated = 1"),
                     2);
    assert_int_equal(town_sql(town, "SELECT count(*) FROM checkpoints"), 0);
    assert_int_equal(town_sql(town, "SELECT count(*) FROM journal"), 0);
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
    TOWN_UNTIL(town, 5, status_of(ada)->votes.awaits_players && is_playing(ada));
    assert_true(play_draw(session_play(ada->session), town->now_us).is_cut);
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
    assert_int_equal(town_sql(town, "SELECT count(*) FROM witnesses WHERE outcome = 'none'"), 1);
    assert_int_equal(town_sql(town, "SELECT sum(played) FROM progress"), 1);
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
    assert_int_equal(town_sql(town, "SELECT count(*) FROM results WHERE ending = 'stopped'"), 1);
    assert_int_equal(town_sql(town, "SELECT sum(played) FROM progress"), 0);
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
    town_sql(town, "UPDATE checkpoints SET saved = CAST(substr(saved, 1, 5000) || 'x' ||"
                   " substr(saved, 5002) AS BLOB) WHERE match = 1");
    town_start(town);
    town_run(town, 3000);
    assert_true(is_playing(cy) && state_of(ada) == SESSION_LOBBY);
    assert_int_equal(town_sql(town, "SELECT match FROM set_aside WHERE length(saved) > 5000"), 1);
    assert_int_equal(town_sql(town, "SELECT match FROM results WHERE ending = 'stopped'"), 1);
    assert_int_equal(town_sql(town, "SELECT sum(played) FROM progress"), 0);
}

static void a_journal_that_no_longer_fits_leaves_the_checkpoint(void **state)
{
    Town *town = *state;
    town_start(town);
    town_play_alone(town, town_add(town, NULL), "Ada");
    town_run(town, 10 * 1000);
    const uint32_t tick = town_report(town).tick;
    town_crash(town);
    town_sql(town, "UPDATE journal SET batch = CAST(substr(batch, 1, 32) ||"
                   " zeroblob(length(batch) - 32) AS BLOB)");
    town_start(town);
    assert_in_range(town_report(town).tick, 1, tick - 5 * ARENA_TICK_HZ);
    town_run(town, 3000);
    assert_true(is_playing(town->clients));
}

static void crash_and_start(Town *town)
{
    town_crash(town);
    town_start(town);
}

/* Cy stays away, so the match has not moved since it was recovered. */
static void recover_three_and_pause(Town *town)
{
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    Client *cy = town_arrive(town, "Cy");
    town_gather(town, ALL(ada, bob, cy), (RoomSettings){.seats = 3}, "");
    town_start_room(town, ALL(ada, bob, cy));
    town_run(town, 4000);
    cy->frozen = true;
    crash_and_start(town);
    TOWN_UNTIL(town, 5, status_of(ada)->plays == 2 && status_of(bob)->plays == 2);
    town_send(town, ada, MESSAGE_PAUSE, &(Pause){true});
}

static void one_who_leaves_a_match_that_stands_still_keeps_what_they_earn_next(void **state)
{
    Town *town = *state;
    recover_three_and_pause(town);
    Client *bob = town->clients + 1;
    session_leave(bob->session);
    town_play_alone(town, bob, "Bob");
    town_capture_tiles(town, bob);
    session_leave(bob->session);
    town_run(town, 1000);
    assert_int_equal(town_sql(town, "SELECT xp FROM progress WHERE account = 2"), 20);
    crash_and_start(town);
    town_run(town, 20 * 1000);
    assert_int_equal(town_sql(town, "SELECT xp FROM progress WHERE account = 2"), 20);
    assert_int_equal(state_of(bob), SESSION_LOBBY);
}

static void a_match_that_stands_still_does_not_pin_the_journal(void **state)
{
    Town *town = *state;
    recover_three_and_pause(town);
    town_send(town, town->clients + 1, MESSAGE_PAUSE, &(Pause){true});
    town_play_alone(town, town_add(town, NULL), "Di");
    town_run(town, 50 * 1000);
    assert_in_range(town_sql(town, "SELECT count(*) FROM journal"), 1, 62);
}

static void a_paused_match_is_still_paused_after_a_crash(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_add(town, NULL);
    town_play_alone(town, ada, "Ada");
    town_run(town, 3000);
    town_send(town, ada, MESSAGE_PAUSE, &(Pause){true});
    town_run(town, 1000);
    const uint32_t tick = town_report(town).tick;
    crash_and_start(town);
    town_run(town, 20 * 1000);
    assert_true(is_playing(ada) && play_is_paused(session_play(ada->session)));
    assert_in_range(town_report(town).tick, tick, tick + 1);
    town_send(town, ada, MESSAGE_PAUSE, &(Pause){false});
    TOWN_UNTIL(town, 2, town_report(town).tick > tick + 10);
}

static void one_who_was_away_at_the_last_checkpoint_and_came_back_is_waited_for(void **state)
{
    Town *town = *state;
    start_duel(town, "");
    Client *bob = town->clients + 1;
    town_disconnect(bob);
    town_run(town, 35 * 1000);
    town_connect(town, bob, "Bob");
    town_run(town, 1000);
    assert_true(is_playing(bob));
    bob->frozen = true;
    crash_and_start(town);
    const uint32_t tick = town_report(town).tick;
    town_run(town, 10 * 1000);
    assert_in_range(town_report(town).tick, tick, tick + 1);
}

static void one_who_is_kicked_is_not_waited_for(void **state)
{
    Town *town = *state;
    start_duel(town, "");
    town->clients[1].frozen = true;
    crash_and_start(town);
    TOWN_UNTIL(town, 5, status_of(town->clients)->votes.awaits_players);
    const uint32_t tick = town_report(town).tick;
    assert_string_equal(town_edit(town, &(Edit){EDIT_KICK, .name = "Bob"}, NULL).text, "");
    TOWN_UNTIL(town, 2, town_report(town).tick > tick + 10);
}

static void a_seat_can_be_taken_back_while_the_database_is_stalled(void **state)
{
    Town *town = *state;
    start_duel(town, "");
    Client *ada = town->clients, *bob = ada + 1, *cy = town_arrive(town, "Cy");
    town_send(town, bob, MESSAGE_IGNORE, &(Ignore){.name = "Cy", .ignored = true});
    town_stall(town, true);
    town_connect(town, bob, "");
    town_connect(town, cy, "");
    TOWN_UNTIL(town, 2, is_playing(bob) && state_of(cy) == SESSION_FAILED);
    assert_string_equal(status_of(bob)->welcome.name, "Bob");
    assert_int_equal(state_of(town_arrive(town, "Bob")), SESSION_FAILED);
    town_stall(town, false);
    TOWN_UNTIL(town, 2, foyer_of(bob)->ignored.names_count == 1);
    assert_true(is_playing(ada) && is_playing(bob));
}

static void assert_shuts_out_during_a_stall(Town *town, const Edit *edit)
{
    start_duel(town, "");
    Client *bob = town->clients + 1;
    town_disconnect(bob);
    town_run(town, 100);
    assert_string_equal(town_edit(town, edit, NULL).text, "");
    town_stall(town, true);
    town_connect(town, bob, "");
    TOWN_UNTIL(town, 2, state_of(bob) != SESSION_CONNECTING);
    assert_int_equal(state_of(bob), SESSION_FAILED);
}

static void a_stall_does_not_let_a_revoked_key_back_in(void **state)
{
    assert_shuts_out_during_a_stall(*state, &(Edit){EDIT_REKEY, .name = "Bob"});
}

static void a_stall_does_not_let_a_banned_address_back_in(void **state)
{
    assert_shuts_out_during_a_stall(*state, &(Edit){EDIT_BAN, .name = "127.0.0.0/8"});
}

static void hang(Request *request, Database *database)
{
    (void)database;
    uv_sem_wait(request->user);
}

static void a_disk_that_hangs_is_a_stall_too(void **state)
{
    static const RequestKind kind = {.run = hang};
    Town *town = *state;
    uv_sem_t cured;
    town_start(town);
    assert_int_equal(uv_sem_init(&cured, 0), 0);
    Request *request = memory_zeroed(1, sizeof *request);
    *request = (Request){.kind = &kind, .user = &cured};
    store_submit(town->store, request);
    for (uint32_t waits = 0; waits < 100 && town_status(town).ready; waits++)
        uv_sleep(100);
    const bool was_ready = town_status(town).ready;
    uv_sem_post(&cured);
    lobby_settle(town->lobby);
    uv_sem_destroy(&cured);
    assert_true(!was_ready && town_status(town).ready);
}

static void a_damaged_checkpoint_that_may_name_a_forgotten_player_goes(void **state)
{
    Town *town = *state;
    start_duel(town, "");
    town_crash(town);
    town_sql(town, "UPDATE checkpoints SET saved = substr(saved, 1, length(saved) - 1)");
    town_start(town);
    town_run(town, 100);
    assert_int_equal(town_sql(town, "SELECT count(*) FROM set_aside"), 1);
    assert_string_equal(town_edit(town, &(Edit){EDIT_FORGET, .name = "Bob"}, NULL).text, "");
    assert_int_equal(town_sql(town, "SELECT count(*) FROM set_aside"), 0);
}

static void a_forgotten_onlooker_is_not_named_in_a_running_match(void **state)
{
    Town *town = *state;
    start_duel(town, "");
    Client *cy = town_arrive(town, "Cy");
    town_send(town, cy, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(town->clients)->room});
    assert_string_equal(seating_witness(seating_find(town->lobby, 1), 3)->name, "Cy");
    town_run(town, 200);
    assert_string_equal(town_edit(town, &(Edit){EDIT_FORGET, .name = "Cy"}, NULL).text, "");
    town_run(town, 200);
    crash_and_start(town);
    assert_string_equal(seating_witness(seating_find(town->lobby, 1), 3)->name, "");
}

static void an_older_database_runs_beside_newer_replays_and_crash_notes(void **state)
{
    Town *town = *state;
    FilePath backup, notes, sql;
    file_path_set(&backup, &(Error){0}, "%s/backup", town->folder);
    file_path_set(&notes, &(Error){0}, "%s-crashes", town_database(town).text);
    file_path_set(&sql, &(Error){0}, "VACUUM INTO '%s'", backup.text);
    start_duel(town, "");
    Client *ada = town->clients, *bob = ada + 1;
    town_sql(town, sql.text);
    town_run(town, 5000);
    session_leave(ada->session);
    session_leave(bob->session);
    town_send(town, ada, MESSAGE_ROOM_LEAVE, NULL);
    town_play_alone(town, ada, "Ada");
    session_leave(ada->session);
    town_run(town, 100);
    town_stop(town);
    assert_int_equal(rename(backup.text, town_database(town).text), 0);
    FILE *file = fopen(notes.text, "wb");
    assert_int_equal(fwrite((uint64_t[]){2, 2, 9}, 1, 21, file), 21);
    fclose(file);
    town_start(town);
    TOWN_UNTIL(town, 5, is_playing(ada) && is_playing(bob));
    session_leave(ada->session);
    session_leave(bob->session);
    town_play_alone(town, ada, "Ada");
    town_run(town, 2000);
    crash_and_start(town);
    assert_true(town_status(town).matches == 1 && town_report(town).id == 3);
    town_assert_replay_verifies(town, 1);
    town_assert_replay_verifies(town, 2);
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
        TOWN_TEST(one_who_leaves_a_match_that_stands_still_keeps_what_they_earn_next),
        TOWN_TEST(a_match_that_stands_still_does_not_pin_the_journal),
        TOWN_TEST(a_paused_match_is_still_paused_after_a_crash),
        TOWN_TEST(one_who_was_away_at_the_last_checkpoint_and_came_back_is_waited_for),
        TOWN_TEST(one_who_is_kicked_is_not_waited_for),
        TOWN_TEST(a_seat_can_be_taken_back_while_the_database_is_stalled),
        TOWN_TEST(a_stall_does_not_let_a_revoked_key_back_in),
        TOWN_TEST(a_stall_does_not_let_a_banned_address_back_in),
        TOWN_TEST(a_disk_that_hangs_is_a_stall_too),
        TOWN_TEST(a_damaged_checkpoint_that_may_name_a_forgotten_player_goes),
        TOWN_TEST(a_forgotten_onlooker_is_not_named_in_a_running_match),
        TOWN_TEST(an_older_database_runs_beside_newer_replays_and_crash_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
