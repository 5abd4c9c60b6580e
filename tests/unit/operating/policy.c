/* Who gets in and what may start, as players meet it. */
#include "server/lobby/state.h"
#include "server/ops/proxy_watch.h"
#include "tests/match/company.h"
#include "tests/support/contains.h"

/* The defaults, with these assignments. */
#define SET(town, ...)                                                                             \
    set(town, (CliList){(const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__}))})

static const QuickMatch battle = {"arena", 8, 0, .minutes = 5};

static void set(Town *town, CliList assignments)
{
    const SettingsSources sources = {.assignments = assignments};
    assert_int_equal(settings_load(&town->settings, &sources, stderr), 0);
}

static Client *assert_admitted(Town *town, const char *name)
{
    Client *client = town_arrive(town, name);
    assert_int_equal(state_of(client), SESSION_LOBBY);
    return client;
}

static void assert_refused(const Client *client, SessionFailure failure, const char *words)
{
    assert_int_equal(state_of(client), SESSION_FAILED);
    assert_int_equal(status_of(client)->failure, failure);
    assert_contains(status_of(client)->message.text, words);
}

static void come_back(Town *town, Client *client, const char *name)
{
    town_connect(town, client, name);
    TOWN_UNTIL(town, 10, state_of(client) != SESSION_CONNECTING);
}

static void only_listed_names_get_in_or_are_registered(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *twin = assert_admitted(town, "BiII");
    SET(town, "access.allow=Bill, ZOE\u0308  Z, 192.0.2.0/24");
    come_back(town, twin, "Bill");
    assert_refused(twin, FAILURE_BANNED, "on its list");
    assert_refused(town_arrive(town, "Bill"), FAILURE_NAME, "taken");
    assert_refused(town_arrive(town, "Eve"), FAILURE_BANNED, "on its list");
    assert_refused(town_arrive(town, "192.0.2.0/24"), FAILURE_BANNED, "on its list");
    assert_refused(town_arrive(town, ""), FAILURE_NAME, "Choose a name");
    Client *zoe = assert_admitted(town, " zo\u00eb z");
    come_back(town, zoe, "Anything");
    assert_int_equal(state_of(zoe), SESSION_LOBBY);
    assert_int_equal(town_status(town).refusals[LOGIN_REFUSAL_UNLISTED], 3);
    assert_int_equal(town_status(town).logins, 3);
    SET(town, "access.allow=Bill, 127.0.0.0/8");
    assert_admitted(town, "Eve"); /* Her refusal made no account. */
}

static void closed_registration_keeps_accounts_and_codes(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = assert_admitted(town, "Ada");
    SET(town, "access.registration=closed", "access.allow=Ada,Bob");
    assert_refused(town_arrive(town, "Bob"), FAILURE_BANNED, "no new players");
    Client *device = town_arrive(town, "");
    assert_refused(device, FAILURE_NAME, "no new players");
    come_back(town, ada, "");
    const LinkCode *code = town_ask(town, ada, &(Question){.topic = TOPIC_LINK_CODE});
    town_disconnect(device);
    device->session = session_create(
        &(SessionDesc){town->address, "the server", device->identity, "", .link_code = code->code},
        town->now_us);
    TOWN_UNTIL(town, 10, state_of(device) == SESSION_LOBBY);
    assert_string_equal(status_of(device)->welcome.name, "Ada");
}

static void a_refusal_ends_a_client_s_reconnecting(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = assert_admitted(town, "Ada"), *bob = assert_admitted(town, "Bob");
    town_stop(town);
    SET(town, "access.allow=Bob");
    town_start(town);
    TOWN_UNTIL(town, 30, state_of(ada) == SESSION_FAILED && town_status(town).players == 1);
    assert_refused(ada, FAILURE_BANNED, "on its list");
    town_run(town, 10000);
    assert_int_equal(town_status(town).refusals[LOGIN_REFUSAL_UNLISTED], 1);
    assert_int_equal(state_of(bob), SESSION_LOBBY);
}

static void the_message_of_the_day_comes_once_at_login(void **state)
{
    Town *town = *state;
    SET(town, "server.motd=100%s fair play");
    town_start(town);
    Client *ada = assert_admitted(town, "Ada");
    assert_string_equal(town_edit(town, &(Edit){EDIT_PROMOTE, .name = "Ada"}, &(LinkCode){0}).text,
                        "");
    town_run(town, 100);
    assert_int_equal(times_heard(ada, "100%s fair play"), 1);
}

static void a_scenario_that_is_off_is_neither_offered_nor_started(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = assert_admitted(town, "Ada"), *bob = assert_admitted(town, "Bob");
    town_gather(town, ALL(bob), (RoomSettings){.scenario = "land_rush"}, "");
    SET(town, "games.scenarios=Tutorial");
    lobby_renew_offers(town->lobby);
    town_refuse(town, ada, MESSAGE_QUICK_MATCH, &(QuickMatch){"arena", .scenario = "land_rush"},
                "that scenario off");
    assert_int_equal(status_of(ada)->offers.offers_count, 1);
    assert_string_equal(status_of(ada)->offers.offers[0].scenario, "tutorial");
    town_refuse(town, ada, MESSAGE_ROOM_CREATE,
                &(RoomPlan){.settings = {.game = "arena", .scenario = "campaign"}},
                "that scenario off");
    town_refuse(town, bob, MESSAGE_ROOM_START, &(RoomReady){room_of(bob)->revision, true},
                "that scenario off");
    town_enter(town, ada, "tutorial");
}

static void a_game_that_is_off_keeps_its_running_and_suspended_matches(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_add(town, NULL), *bob = assert_admitted(town, "Bob");
    town_play_alone(town, ada, "Ada");
    const uint64_t match = town_report(town).id;
    session_queue(bob->session, &battle);
    TOWN_UNTIL(town, 2, town_status(town).queued == 1);
    SET(town, "games.hosted=none");
    TOWN_UNTIL(town, 1, state_of(bob) == SESSION_LOBBY);
    assert_contains(status_of(bob)->message.text, "that game off");
    town_refuse(town, bob, MESSAGE_QUICK_MATCH, &battle, "that game off");
    ServerFacts facts;
    lobby_describe(town->lobby, &facts);
    assert_string_equal(facts.games, "");
    town_send(town, ada, MESSAGE_SUSPEND, NULL);
    TOWN_UNTIL(town, 2, state_of(ada) == SESSION_LOBBY);
    session_resume(ada->session, match);
    TOWN_UNTIL(town, 2, is_playing(ada));
    assert_int_equal(town_report(town).id, match);
}

static void a_drain_empties_the_queue_and_starts_nothing_until_it_is_undone(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_add(town, NULL), *bob = assert_admitted(town, "Bob"),
           *cy = assert_admitted(town, "Cy");
    town_play_alone(town, ada, "Ada");
    town_make_party(town, ALL(bob, cy));
    session_queue(bob->session, &battle);
    TOWN_UNTIL(town, 2, town_status(town).queued == 2 && state_of(cy) == SESSION_QUEUED);
    lobby_drain(town->lobby, true);
    lobby_drain(town->lobby, true);
    TOWN_UNTIL(town, 1, state_of(bob) == SESSION_LOBBY && state_of(cy) == SESSION_LOBBY);
    assert_contains(status_of(cy)->message.text, "no new matches");
    assert_int_equal(times_heard(ada, "no new matches"), 1);
    Client *di = assert_admitted(town, "Di");
    town_refuse(town, di, MESSAGE_QUICK_MATCH, &battle, "no new matches");
    town_refuse(town, di, MESSAGE_QUICK_MATCH, &(QuickMatch){"arena", .scenario = "tutorial"},
                "no new matches");
    assert_int_equal(times_heard(di, "no new matches"), 1);
    town_gather(town, ALL(di), (RoomSettings){.scenario = "land_rush"}, "");
    town_refuse(town, di, MESSAGE_ROOM_START, &(RoomReady){room_of(di)->revision, true},
                "no new matches");
    assert_false(town_status(town).ready);
    assert_int_equal(town_status(town).matches, 1);
    come_back(town, ada, "");
    TOWN_UNTIL(town, 2, is_playing(ada));

    lobby_drain(town->lobby, false);
    assert_true(town_status(town).ready);
    town_start_room(town, ALL(di));
    assert_int_equal(town_status(town).matches, 2);
}

static void a_proxy_is_noticed_once_and_only_when_it_hides_everyone(void **state)
{
    (void)state;
    const uint32_t docker = 0xac110001, loopback = 0x7f000001, outside = 0xc0000201;
    const struct {
        uint32_t addresses[5];
        uint32_t noticed; /* A bit for each login. */
        AccountId accounts[5];
    } cases[] = {
        {{docker, docker, docker, docker, docker}, 1 << 2, {1, 2, 3, 4, 5}},
        {{docker, loopback, docker, docker, docker}, 1 << 4, {1, 2, 1, 3, 4}},
        {{docker, docker + 1, docker, docker, docker}, 0, {1, 2, 3, 4, 5}},
        {{outside, outside, outside, outside, outside}, 0, {1, 2, 3, 4, 5}},
        {{loopback, loopback, loopback, loopback, loopback}, 0, {1, 2, 3, 4, 5}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ProxyWatch watch = {0};
        uint32_t noticed = 0;
        for (uint32_t n = 0; n < COUNT_OF(cases[i].accounts); n++)
            noticed |=
                (uint32_t)proxy_watch_note(&watch, cases[i].accounts[n], cases[i].addresses[n])
                << n;
        assert_int_equal(noticed, cases[i].noticed);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(only_listed_names_get_in_or_are_registered),
        TOWN_TEST(closed_registration_keeps_accounts_and_codes),
        TOWN_TEST(a_refusal_ends_a_client_s_reconnecting),
        TOWN_TEST(the_message_of_the_day_comes_once_at_login),
        TOWN_TEST(a_scenario_that_is_off_is_neither_offered_nor_started),
        TOWN_TEST(a_game_that_is_off_keeps_its_running_and_suspended_matches),
        TOWN_TEST(a_drain_empties_the_queue_and_starts_nothing_until_it_is_undone),
        cmocka_unit_test(a_proxy_is_noticed_once_and_only_when_it_hides_everyone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
