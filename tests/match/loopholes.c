/* Ways round the lobby's rules that must not work. */
#include <string.h>

#include "tests/match/company.h"

static void campaigns_that_their_rooms_have_left_do_not_fill_the_server(void **state)
{
    Town *town = *state;
    town->settings.limits.matches = 4;
    town_start(town);
    Client *eve = town_arrive(town, "Eve");
    for (uint32_t i = 0; i < 4; i++) {
        town_gather(town, ALL(eve), (RoomSettings){.scenario = "campaign"}, "secret");
        town_start_room(town, ALL(eve));
        session_leave(eve->session);
        town_send(town, eve, MESSAGE_ROOM_LEAVE, NULL);
    }
    town_disconnect(eve);
    town_run(town, (town->settings.match.abandon_after_s + 5) * 1000);
    assert_int_equal(town_status(town).matches, 0);
}

static void one_who_closes_the_window_first_is_the_first_to_leave(void **state)
{
    Town *town = *state;
    town->settings.match.abandon_after_s = 1;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve");
    town_gather(town, ALL(ada, eve), (RoomSettings){.seats = 2}, "");
    town_start_room(town, ALL(ada, eve));
    town_disconnect(eve);
    town_run(town, 10 * 1000);
    session_leave(ada->session);
    town_run(town, 3 * 1000);
    assert_int_equal(status_of(ada)->welcome.careers[0].rating.mu, 27635);
}

static uint64_t suspend_one(Town *town, Client *ada)
{
    town_play_alone(town, ada, "Ada");
    town_run(town, 500);
    town_send(town, ada, MESSAGE_SUSPEND, NULL);
    TOWN_UNTIL(town, 2,
               state_of(ada) == SESSION_LOBBY && status_of(ada)->welcome.suspended_count == 1);
    return status_of(ada)->welcome.suspended[0].match;
}

static void cancelling_a_resume_keeps_the_suspended_match(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_add(town, &(RelayDesc){.lag_ms = 50});
    const uint64_t match = suspend_one(town, ada);
    session_resume(ada->session, match);
    town_run(town, 40);
    assert_int_equal(state_of(ada), SESSION_QUEUED);
    session_leave(ada->session);
    town_run(town, 1000);
    assert_int_equal(status_of(ada)->welcome.suspended_count, 1);
}

static void a_discard_does_not_stall_a_feed(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_add(town, NULL), *bob = town_add(town, NULL);
    const uint64_t suspended = suspend_one(town, ada);
    town_play_alone(town, bob, "Bob");
    session_watch(ada->session, play_match(session_play(bob->session)));
    town_run(town, 3000);
    town_send(town, ada, MESSAGE_DISCARD, &(MatchId){suspended});
    town_run(town, 500);
    const uint64_t received = session_download(ada->session)->received;
    town_run(town, 10000);
    assert_true(session_download(ada->session)->end != RECORD_GOES_ON ||
                session_download(ada->session)->received > received);
}

static void connecting_again_does_not_renew_an_allowance(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve");
    const uint64_t start_us = town->now_us;
    for (uint32_t i = 0; i < 8; i++) {
        town_connect(town, eve, "Eve");
        TOWN_UNTIL(town, 5, state_of(eve) == SESSION_LOBBY);
        for (uint32_t line = 0; line < 6; line++)
            session_send(eve->session, MESSAGE_CHAT,
                         &(ChatLine){CHAT_PRIVATE, "spam", .to = "Ada"});
        town_run(town, 20);
    }
    assert_in_range(times_heard(ada, "spam"), 6, 7 + (town->now_us - start_us) / 1500000);
}

static void leaving_the_room_first_does_not_make_its_match_a_queue(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve");
    town_gather(town, ALL(ada, eve), (RoomSettings){.seats = 2}, "");
    town_start_room(town, ALL(ada, eve));
    town_send(town, eve, MESSAGE_ROOM_LEAVE, NULL);
    town_send(town, eve, MESSAGE_LEAVE, &(MatchId){0});
    session_leave(ada->session);
    town_run(town, 500);
    assert_int_equal(status_of(eve)->welcome.careers[0].rated, 1);
}

static void surrendering_first_does_not_make_leaving_a_win(void **state)
{
    Town *town = *state;
    town->settings.match.speed = 100;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *eve = town_arrive(town, "Eve"), *di = town_arrive(town, "Di");
    town_gather(town, ALL(ada, bob, eve, di), (RoomSettings){.seats = 4, .teams = 2}, "");
    town_start_room(town, ALL(ada, bob, eve, di));
    play_command(session_play(eve->session),
                 &(Command){ARENA_SURRENDER, .place = PLACE_NONE, .item = REF_NONE});
    town_run(town, 200);
    session_leave(eve->session);
    town_run(town, 50);
    play_command(session_play(bob->session),
                 &(Command){ARENA_SURRENDER, .place = PLACE_NONE, .item = REF_NONE});
    play_command(session_play(di->session),
                 &(Command){ARENA_SURRENDER, .place = PLACE_NONE, .item = REF_NONE});
    TOWN_UNTIL(town, 10, state_of(ada) == SESSION_RESULT);
    const SeatResult *seat = &status_of(ada)->result.seats[2];
    assert_int_equal(seat->outcome, OUTCOME_LOST);
}

static void one_who_was_kicked_cannot_come_back_into_the_rooms_campaign(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *eve = town_arrive(town, "Eve");
    town_gather(town, ALL(ada, eve), (RoomSettings){.scenario = "campaign"}, "secret");
    const uint64_t match = town_start_room(town, ALL(ada, eve));
    session_leave(eve->session);
    town_run(town, 100);
    town_send(town, ada, MESSAGE_ROOM_KICK, &(PlayerName){"Eve"});
    town_enter(town, eve, "campaign");
    assert_int_not_equal(play_match(session_play(eve->session)), match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(campaigns_that_their_rooms_have_left_do_not_fill_the_server),
        TOWN_TEST(one_who_closes_the_window_first_is_the_first_to_leave),
        TOWN_TEST(cancelling_a_resume_keeps_the_suspended_match),
        TOWN_TEST(a_discard_does_not_stall_a_feed),
        TOWN_TEST(connecting_again_does_not_renew_an_allowance),
        TOWN_TEST(leaving_the_room_first_does_not_make_its_match_a_queue),
        TOWN_TEST(surrendering_first_does_not_make_leaving_a_win),
        TOWN_TEST(one_who_was_kicked_cannot_come_back_into_the_rooms_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
