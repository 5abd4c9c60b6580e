/* All that is round a match of Planet: the queue, parties, rooms, spectators, ratings and crashes.
 */
#include "common/games/planet/planet.h"
#include "tests/match/company.h"

/* The north wins after so long, as no robot could in the time of a test. */
static const char mod[] = "scenarios: {battle: {triggers: [{when: time, count: 3, end: win}]}}\n";

static Town *open_town(void **state)
{
    Town *town = *state;
    town_use_rules(town, "planet/scenario-short.yaml", mod);
    town->settings.spectators.delay_s = 0;
    town->settings.limits.per_address = 0;
    town_start(town);
    return town;
}

static Team team_of(const Client *client)
{
    return setup_of(client)->seats[play_briefing(session_play(client->session))->seat].team;
}

static void await_result(Town *town, const Client *client)
{
    TOWN_UNTIL(town, 25, state_of(client) == SESSION_RESULT);
}

static Career career_of(Town *town, Client *client)
{
    Question question = {.topic = TOPIC_PROFILE};
    memcpy(question.text, status_of(client)->welcome.name, NAME_SIZE);
    const Career career = ((const PlayerProfile *)town_ask(town, client, &question))->careers[0];
    assert_string_equal(career.game, "planet");
    return career;
}

static void a_quick_match_of_32_keeps_a_party_together_and_the_ai_fills_the_rest(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    const QuickMatch wish = {"planet", .players = SEATS_MAX};
    town_make_party(town, ALL(ada, bob));
    town_send(town, cy, MESSAGE_QUICK_MATCH, &wish);
    town_send(town, ada, MESSAGE_QUICK_MATCH, &wish);
    session_start_now(ada->session);
    TOWN_UNTIL(town, 2, is_playing(ada) && is_playing(bob) && is_playing(cy));
    int32_t north = 0, ais = 0;
    for (uint16_t seat = 0; seat < setup_of(ada)->seats_count; seat++) {
        north += setup_of(ada)->seats[seat].team == 0;
        ais += setup_of(ada)->seats[seat].ai;
    }
    assert_true(north == PLANET_SIDE_SEATS_MAX && ais == SEATS_MAX - 3);
    assert_true(team_of(ada) == team_of(bob) && team_of(ada) != team_of(cy));
}

static void rivals_are_rated_once_though_the_server_crashes(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    session_queue(ada->session, &(QuickMatch){"planet", .players = 2});
    session_queue(bob->session, &(QuickMatch){"planet", .players = 2});
    TOWN_UNTIL(town, 2, is_playing(ada) && is_playing(bob));
    Client *north = team_of(ada) == 0 ? ada : bob, *south = north == ada ? bob : ada;
    town_run(town, 1200);
    town_crash(town);
    town_start(town);
    await_result(town, north);
    await_result(town, south);
    const Career won = career_of(town, north), lost = career_of(town, south);
    assert_true(won.played == 1 && won.won == 1 && won.rated == 1);
    assert_true(lost.played == 1 && lost.won == 0 && lost.rated == 1);
    assert_true(won.rating.mu > lost.rating.mu);
    town_assert_replay_verifies(town, 1);
}

static void a_party_takes_the_south_against_the_ai(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_make_party(town, ALL(ada, bob));
    session_queue(ada->session, &(QuickMatch){"planet", .side = 2});
    TOWN_UNTIL(town, 1, is_playing(ada) && is_playing(bob));
    assert_true(team_of(ada) == 1 && team_of(bob) == 1);
}

static void a_room_seats_16_a_side_and_can_be_watched(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    town_send(town, ada, MESSAGE_ROOM_CREATE, &(RoomPlan){.settings = {.game = "planet"}});
    assert_int_equal(room_of(ada)->seats_count, 2 * PLANET_SIDE_SEATS_MAX);
    town_send(town, bob, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room});
    town_send(town, bob, MESSAGE_ROOM_MOVE, &(RoomMove){SEATS_MAX - 1});
    session_watch(cy->session, town_start_room(town, ALL(ada, bob)));
    assert_true(setup_of(ada)->seats_count == 2 && team_of(ada) == 0 && team_of(bob) == 1);
    Record *record = record_create();
    const RecordInfo *info = town_receive(town, cy, record, 1000);
    record_seek(record, info->last_tick, TEAM_NONE);
    for (uint32_t seat = 0; seat < 2; seat++) {
        assert_non_null(view_row(record_view(record), VIEW_ROBOTS, seat));
        assert_null(view_row(record_view(record), VIEW_OWN_ROBOTS, seat));
    }
    record_destroy(record);
    await_result(town, ada);
    assert_true(career_of(town, ada).won == 1 && career_of(town, ada).rated == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(a_quick_match_of_32_keeps_a_party_together_and_the_ai_fills_the_rest),
        TOWN_TEST(rivals_are_rated_once_though_the_server_crashes),
        TOWN_TEST(a_party_takes_the_south_against_the_ai),
        TOWN_TEST(a_room_seats_16_a_side_and_can_be_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
