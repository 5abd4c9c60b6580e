/* All that is round a match of Planet: the queue, parties, rooms, spectators, ratings and crashes.
 */
#include "common/games/planet/planet.h"
#include "tests/match/company.h"

/* The north wins after so long, as no robot could in the time of a test. */
static const char mod[] = "scenarios: {battle: {triggers: [{when: time, count: 3, end: win}]}}\n";

/* The tests share one server, and each has players of its own. */
static int open_town(void **state)
{
    const int status = town_set_up(state);
    Town *town = *state;
    town_use_rules(town, "planet/scenario-short.yaml", mod);
    town->settings.spectators.delay_s = 0;
    town_start(town);
    return status;
}

static int empty_town(void **state)
{
    Town *town = *state;
    for (uint32_t i = 0; i < town->client_count; i++)
        session_leave(town->clients[i].session);
    TOWN_UNTIL(town, 2, town_status(town).matches == 0);
    town_dismiss(town);
    return 0;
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
    Town *town = *state;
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
    Town *town = *state;
    Client *di = town_arrive(town, "Di"), *ed = town_arrive(town, "Ed");
    session_queue(di->session, &(QuickMatch){"planet", .players = 2});
    session_queue(ed->session, &(QuickMatch){"planet", .players = 2});
    TOWN_UNTIL(town, 2, is_playing(di) && is_playing(ed));
    Client *north = team_of(di) == 0 ? di : ed, *south = north == di ? ed : di;
    const uint64_t match = play_match(session_play(di->session));
    town_run(town, 1200);
    town_crash(town);
    town_start(town);
    await_result(town, north);
    await_result(town, south);
    const Career won = career_of(town, north), lost = career_of(town, south);
    assert_true(won.played == 1 && won.won == 1 && won.rated == 1);
    assert_true(lost.played == 1 && lost.won == 0 && lost.rated == 1);
    assert_true(won.rating.mu > lost.rating.mu);
    town_assert_replay_verifies(town, match);
}

static void a_party_takes_the_south_against_the_ai(void **state)
{
    Town *town = *state;
    Client *flo = town_arrive(town, "Flo"), *gus = town_arrive(town, "Gus");
    town_make_party(town, ALL(flo, gus));
    session_queue(flo->session, &(QuickMatch){"planet", .side = 2});
    TOWN_UNTIL(town, 1, is_playing(flo) && is_playing(gus));
    assert_true(team_of(flo) == 1 && team_of(gus) == 1);
}

static void a_room_seats_16_a_side_and_can_be_watched(void **state)
{
    Town *town = *state;
    Client *hal = town_arrive(town, "Hal"), *ida = town_arrive(town, "Ida"),
           *jo = town_arrive(town, "Jo");
    town_send(town, hal, MESSAGE_ROOM_CREATE, &(RoomPlan){.settings = {.game = "planet"}});
    assert_int_equal(room_of(hal)->seats_count, 2 * PLANET_SIDE_SEATS_MAX);
    town_send(town, ida, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(hal)->room});
    town_send(town, ida, MESSAGE_ROOM_MOVE, &(RoomMove){SEATS_MAX - 1});
    session_watch(jo->session, town_start_room(town, ALL(hal, ida)));
    assert_true(setup_of(hal)->seats_count == 2 && team_of(hal) == 0 && team_of(ida) == 1);
    Record *record = record_create();
    const RecordInfo *info = town_receive(town, jo, record, 1000);
    record_seek(record, info->last_tick, TEAM_NONE);
    for (uint32_t seat = 0; seat < 2; seat++) {
        assert_non_null(view_row(record_view(record), VIEW_ROBOTS, seat));
        assert_null(view_row(record_view(record), VIEW_OWN_ROBOTS, seat));
    }
    record_destroy(record);
    await_result(town, hal);
    assert_true(career_of(town, hal).won == 1 && career_of(town, hal).rated == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            a_quick_match_of_32_keeps_a_party_together_and_the_ai_fills_the_rest, empty_town),
        cmocka_unit_test_teardown(rivals_are_rated_once_though_the_server_crashes, empty_town),
        cmocka_unit_test_teardown(a_party_takes_the_south_against_the_ai, empty_town),
        cmocka_unit_test_teardown(a_room_seats_16_a_side_and_can_be_watched, empty_town),
    };
    return cmocka_run_group_tests(tests, open_town, town_tear_down);
}
