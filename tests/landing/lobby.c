/* All that is round a match of Landing: the queue, rooms, sides, best results and a server's
 * limits. */
#include <string.h>

#include "common/games/landing/landing.h"
#include "tests/match/company.h"

enum { DEFENDERS, ATTACKERS };

#define SMALL_SCENARIO                                                                             \
    "name: A cove, minutes: 1, board: 64, shared: true, squads: [cove_garrison, cove_raiders],\n"  \
    "    seats: [{name: Garrison, at: {x: 32, y: 12}}, {name: Raiders, team: 1, at: {x: 32, y: "   \
    "50}}]"
#define SMALL_THEATRE "{attackers: 1, goals: [{name: Hut, at: {x: 32, y: 12}}]}"

/* The garrison is eight times the stronger, and so wins whoever plays. */
static const char small_scenarios[] =
    "scenarios:\n"
    "  cove: {" SMALL_SCENARIO "}\n"
    "  inlet: {" SMALL_SCENARIO "}\n"
    "  lesson: {kind: tutorial, " SMALL_SCENARIO "}\n"
    "theatres: {cove: " SMALL_THEATRE ", inlet: " SMALL_THEATRE ", lesson: " SMALL_THEATRE "}\n"
    "squads:\n"
    "  cove_garrison: {seat: 0, units: [ottoman_rifleman], men: 8, copies: 4,\n"
    "                  at: {x: 20, y: 12}, to: {x: 44, y: 12}}\n"
    "  cove_raiders: {seat: 1, units: [british_rifleman], copies: 4,\n"
    "                 at: {x: 20, y: 50}, to: {x: 44, y: 50}}\n";

static Town *open_town(void **state)
{
    Town *town = *state;
    town_use_rules(town, "landing/scenario-small.yaml", small_scenarios);
    town_start(town);
    return town;
}

static const SeatSetup *seat_of(const Client *client)
{
    return &setup_of(client)->seats[play_briefing(session_play(client->session))->seat];
}

static void play_side(Town *town, Client *client, Team side)
{
    session_queue(client->session,
                  &(QuickMatch){"landing", .scenario = "cove", .side = (uint8_t)(side + 1)});
    TOWN_UNTIL(town, 1, is_playing(client));
}

/* In the squads that the client commands. */
static uint32_t men_of(const Client *client)
{
    const Play *play = session_play(client->session);
    uint32_t men = 0;
    for (uint32_t squad = 0; squad < setup_of(client)->squads; squad++) {
        const SquadRow *row = view_row(play_view(play), VIEW_SQUADS, squad);
        men += row != NULL && row->seat == play_briefing(play)->seat ? row->men : 0;
    }
    return men;
}

static void surrender(Client *client)
{
    assert_true(play_command(session_play(client->session), &(Command){.kind = LANDING_SURRENDER}));
}

static const SeatResult *await_result(Town *town, const Client *client)
{
    TOWN_UNTIL(town, 130, state_of(client) == SESSION_RESULT);
    town_run(town, 50);
    return &status_of(client)->result.seats[status_of(client)->result.seat];
}

static void assert_refused(Town *town, Client *client, QuickMatch wish, const char *words)
{
    session_queue(client->session, &wish);
    TOWN_UNTIL(town, 1, state_of(client) == SESSION_LOBBY);
    if (strstr(status_of(client)->message.text, words) == NULL)
        fail_msg("it said \"%s\"", status_of(client)->message.text);
}

static uint32_t weight_of(const Town *town, const char *scenario)
{
    MatchSetup setup;
    const HostedGame *game = rulebook_find(town->rulebook, "landing", &(Error){0});
    assert_true(game_scenario_setup(&landing_game, game->rules, scenario, &setup, &(Error){0}));
    return game_weight_mib(&landing_game, &setup);
}

static void a_wish_gets_the_usual_scenario_and_two_to_eight_seats_in_turn(void **state)
{
    const Town *town = *state;
    const Rules *rules = rulebook_find(town->rulebook, "landing", &(Error){0})->rules;
    MatchSetup setup;
    Error error;
    for (uint8_t players = 1; players <= 9; players++) {
        const QuickMatch wish = {.players = players, .minutes = 3, .ai = AI_HARD + 1};
        const bool is_playable = game_wish_setup(&landing_game, rules, &wish, 0, &setup, &error);
        assert_int_equal(is_playable, players >= 2 && players <= 8);
        for (uint8_t seat = 0; is_playable && seat < players; seat++)
            assert_true(setup.seats_count == players && setup.minutes == 3 &&
                        setup.seats[seat].team == seat % 2 &&
                        setup.seats[seat].ai_level == AI_HARD);
        assert_string_equal(setup.scenario, "v-beach");
    }
    assert_false(
        game_wish_setup(&landing_game, rules, &(QuickMatch){.teams = 3}, 0, &setup, &error));
    assert_false(
        game_wish_setup(&landing_game, rules, &(QuickMatch){.side = 3}, 0, &setup, &error));
}

static void those_who_want_one_scenario_draw_lots_for_its_sides_and_are_rated(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    session_queue(cy->session, &(QuickMatch){"landing", .scenario = "inlet"});
    uint32_t sides_had = 0;
    for (uint32_t round = 0; round < 2; round++) {
        town->seeds = round;
        session_queue(ada->session, &(QuickMatch){"landing", .scenario = "cove"});
        session_queue(bob->session, &(QuickMatch){"landing", .scenario = "cove"});
        TOWN_UNTIL(town, 10, is_playing(ada) && is_playing(bob));
        assert_true(setup_of(ada)->seats_count == 2 && seat_of(ada)->team != seat_of(bob)->team);
        sides_had |= 1U << seat_of(ada)->team;
        surrender(ada);
        const SeatResult *loser = await_result(town, ada), *winner = await_result(town, bob);
        assert_true(loser->outcome == OUTCOME_LOST && loser->rating.mu < loser->rating_before.mu);
        assert_true(winner->outcome == OUTCOME_WON && !winner->is_best);
        session_leave(ada->session);
        session_leave(bob->session);
    }
    assert_int_equal(sides_had, 3);
    assert_int_equal(state_of(cy), SESSION_QUEUED);
    TOWN_UNTIL(town, 21, is_playing(cy));
    assert_true(strcmp(setup_of(cy)->scenario, "inlet") == 0 && setup_of(cy)->seats[1].ai);
}

static void a_lone_player_picks_a_side_and_can_pause_suspend_and_resume(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada");
    session_queue(ada->session, &(QuickMatch){"landing", .scenario = "cove", .ai = AI_EASY + 1,
                                              .side = ATTACKERS + 1});
    TOWN_UNTIL(town, 1, is_playing(ada));
    const SeatSetup *foe = &setup_of(ada)->seats[DEFENDERS];
    assert_true(seat_of(ada)->team == ATTACKERS && foe->ai && foe->ai_level == AI_EASY);
    assert_string_equal(foe->name, "Garrison");
    const uint64_t match = play_match(session_play(ada->session));
    town_run(town, 1000);
    session_send(ada->session, MESSAGE_PAUSE, &(Pause){true});
    TOWN_UNTIL(town, 1, play_is_paused(session_play(ada->session)));
    const uint32_t tick = view_tick(play_view(session_play(ada->session)));
    town_run(town, 1000);
    session_send(ada->session, MESSAGE_SUSPEND, NULL);
    TOWN_UNTIL(town, 1, state_of(ada) == SESSION_LOBBY && status_of(ada)->welcome.suspended_count);
    town_stop(town);
    town_start(town);
    town_connect(town, ada, "Ada");
    TOWN_UNTIL(town, 2, state_of(ada) == SESSION_LOBBY);
    session_resume(ada->session, match);
    TOWN_UNTIL(town, 1, is_playing(ada));
    assert_in_range(view_tick(play_view(session_play(ada->session))), tick, tick + 6);
    assert_int_equal(seat_of(ada)->team, ATTACKERS);
    surrender(ada);
    assert_int_equal(await_result(town, ada)->outcome, OUTCOME_LOST);
    town_assert_replay_verifies(town, match);
}

static void a_party_divides_one_side_and_each_gets_the_sides_best(void **state)
{
    Town *town = *state;
    town->settings.match.speed = 10;
    open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_make_party(town, ALL(ada, bob));
    play_side(town, ada, DEFENDERS);
    TOWN_UNTIL(town, 1, is_playing(bob) && men_of(bob) > 0 && men_of(ada) > 0);
    assert_true(setup_of(ada)->seats_count == 3 && seat_of(bob)->team == DEFENDERS);
    assert_true(men_of(ada) == 16 && men_of(bob) == 16);
    const uint64_t match = play_match(session_play(ada->session));
    const SeatResult *first = await_result(town, ada), *second = await_result(town, bob);
    assert_true(first->is_best && second->is_best && first->rating.sigma == 0);
    for (Client *const *client = ALL(ada, bob); *client != NULL; client++) {
        const Bests *bests = &status_of(*client)->welcome.bests;
        assert_true(bests->list_count == 1 && bests->list[0].match == match);
        assert_int_equal(bests->list[0].losses, first->deaths + second->deaths);
        assert_string_equal(bests->list[0].side, "Garrison");
    }
    town_assert_replay_verifies(town, match);
    const PlayerProfile *profile = town_ask(town, ada, &(Question){TOPIC_PROFILE, .text = "Bob"});
    assert_string_equal(profile->bests.list[0].scenario, "cove");
    assert_string_equal(town_edit(town, &(Edit){EDIT_FORGET, .name = "Bob"}, NULL).text, "");
    assert_int_equal(town_sql(town, "SELECT count(*) FROM bests"), 1);
}

static void a_party_queues_for_a_side_of_its_own_size(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    town_make_party(town, ALL(ada, bob));
    session_queue(ada->session, &(QuickMatch){"landing", .scenario = "cove"});
    session_queue(cy->session, &(QuickMatch){"landing", 4, .scenario = "cove"});
    TOWN_UNTIL(town, 21, is_playing(ada) && is_playing(bob) && is_playing(cy));
    assert_true(setup_of(cy)->seats_count == 4 && seat_of(ada)->team == seat_of(bob)->team &&
                seat_of(cy)->team != seat_of(ada)->team);
}

static void a_win_under_another_time_limit_is_no_best(void **state)
{
    Town *town = *state;
    town->settings.match.speed = 20;
    open_town(state);
    Client *ada = town_arrive(town, "Ada");
    session_queue(ada->session, &(QuickMatch){"landing", .minutes = 2, .scenario = "cove",
                                              .side = DEFENDERS + 1});
    const SeatResult *own = await_result(town, ada);
    assert_true(own->outcome == OUTCOME_WON && !own->is_best);
    assert_int_equal(status_of(ada)->welcome.bests.list_count, 0);
}

/* Ada shares the garrison with an AI, which loses as many. */
static uint32_t best_after(Town *town, uint64_t match, Team team, Outcome outcome, uint32_t losses)
{
    const MatchResult result = {
        match, "landing", .scenario = "cove", .seats_count = 3,
        .seats = {{"Ada", team, .outcome = outcome, .deaths = losses / 2},
                  {"Foe", (Team)(1 - team), .ai = true, .deaths = 1000},
                  {"Mate", team, .ai = true, .outcome = outcome, .deaths = losses / 2}}};
    const SeatRecord seats[] = {{.account = 1}, {0}, {0}};
    store_finish_match(town->store, &(EndedMatch){&result, seats, .may_be_best = true}, NULL, NULL);
    lobby_settle(town->lobby);
    return (uint32_t)town_sql(town, team == DEFENDERS
                                        ? "SELECT losses * 100 + match FROM bests WHERE team = 0"
                                        : "SELECT losses * 100 + match FROM bests WHERE team = 1");
}

static void the_best_of_a_side_is_its_first_win_with_the_fewest_losses(void **state)
{
    Town *town = *state;
    town_start(town);
    town_arrive(town, "Ada");
    assert_int_equal(best_after(town, 1, DEFENDERS, OUTCOME_LOST, 2), 0);
    assert_int_equal(best_after(town, 2, DEFENDERS, OUTCOME_WON, 20), 2002);
    assert_int_equal(best_after(town, 3, DEFENDERS, OUTCOME_WON, 22), 2002);
    assert_int_equal(best_after(town, 4, DEFENDERS, OUTCOME_WON, 20), 2002);
    assert_int_equal(best_after(town, 5, ATTACKERS, OUTCOME_WON, 40), 4005);
    assert_int_equal(best_after(town, 6, DEFENDERS, OUTCOME_WON, 10), 1006);
    /* A match counts once. */
    assert_int_equal(best_after(town, 6, DEFENDERS, OUTCOME_WON, 2), 1006);
}

static void make_room(Town *town, Client *host, const char *scenario)
{
    RoomPlan plan = {.settings.game = "landing"};
    snprintf(plan.settings.scenario, ID_SIZE, "%s", scenario);
    town_send(town, host, MESSAGE_ROOM_CREATE, &plan);
}

static void a_room_seats_four_a_side_and_leaves_out_what_stays_open(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    town_make_party(town, ALL(ada, bob));
    make_room(town, ada, "");
    assert_string_equal(room_of(ada)->settings.scenario, "v-beach");
    town_send(town, cy, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room});
    town_send(town, ada, MESSAGE_ROOM_PLAN,
              &(RoomPlan){.settings = {.game = "landing", .scenario = "cove"}});
    assert_true(room_of(ada)->seats_count == 8 && room_of(bob)->seat == 2 &&
                room_of(cy)->seat == 1);
    town_send(town, cy, MESSAGE_ROOM_MOVE, &(RoomMove){7});
    town_send(town, ada, MESSAGE_ROOM_SEAT, &(RoomSeatPlan){3, true, AI_HARD, ATTACKERS});
    town_send(town, ada, MESSAGE_ROOM_SEAT, &(RoomSeatPlan){5, true, AI_EASY, ATTACKERS});
    town_refuse(town, ada, MESSAGE_ROOM_SEAT, &(RoomSeatPlan){1, true, AI_EASY, DEFENDERS},
                "cannot go to that team");
    town_start_room(town, ALL(ada, bob, cy));
    const SeatSetup *seats = setup_of(ada)->seats;
    assert_true(setup_of(ada)->seats_count == 5 && seat_of(cy)->team == ATTACKERS);
    assert_true(seats[2].ai_level == AI_HARD && seats[3].ai_level == AI_EASY);
    assert_string_equal(seats[2].name, "Raiders 1");
    assert_string_equal(seats[3].name, "Raiders 2");
    surrender(ada);
    town_run(town, 1000);
    assert_true(is_playing(bob));
    surrender(bob);
    const SeatResult *winner = await_result(town, cy);
    assert_true(winner->outcome == OUTCOME_WON && winner->rating.sigma == 0);
}

static void the_ai_plays_a_side_that_nobody_in_the_room_has_taken(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada");
    make_room(town, ada, "cove");
    town_send(town, ada, MESSAGE_ROOM_MOVE, &(RoomMove){5});
    town_start_room(town, ALL(ada));
    assert_true(setup_of(ada)->seats_count == 2 && setup_of(ada)->seats[0].ai &&
                seat_of(ada)->team == ATTACKERS);
}

static void a_drill_is_for_one(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_make_party(town, ALL(ada, bob));
    session_queue(ada->session, &(QuickMatch){"landing", 8, .scenario = "lesson", .side = 2});
    TOWN_UNTIL(town, 1, is_playing(ada));
    assert_true(setup_of(ada)->seats_count == 2 && seat_of(ada)->team == DEFENDERS);
    assert_int_equal(state_of(bob), SESSION_LOBBY);
    session_leave(ada->session);
    town_run(town, 200);
    make_room(town, ada, "lesson");
    assert_true(room_of(ada)->seat == 0 && room_of(bob)->seat == SEAT_NONE);
}

static void the_ai_stands_in_for_a_leaver_and_others_can_watch_through_a_crash(void **state)
{
    Town *town = *state;
    town->settings.spectators.delay_s = 0;
    open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob"),
           *cy = town_arrive(town, "Cy");
    make_room(town, ada, "cove");
    town_send(town, bob, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(ada)->room});
    const uint64_t match = town_start_room(town, ALL(ada, bob));
    session_watch(cy->session, match);
    TOWN_UNTIL(town, 2, session_take_record(cy->session).size > 0);
    session_leave(ada->session);
    TOWN_UNTIL(
        town, 1,
        ((const SeatRow *)view_rows(play_view(session_play(bob->session)), VIEW_SEATS))->stand_in);
    town_run(town, 1100);
    const uint32_t tick = town_report(town).tick;
    town_crash(town);
    town_start(town);
    assert_in_range(town_report(town).tick, tick - LANDING_TICK_HZ, tick + 1);
    await_result(town, bob);
    const MatchResult *result = &status_of(bob)->result;
    assert_true(result->winner == DEFENDERS && result->seats[0].outcome == OUTCOME_LOST);
    assert_int_equal(town_sql(town, "SELECT count(*) FROM bests"), 0);
    town_assert_replay_verifies(town, match);
}

static void a_server_offers_only_the_games_and_scenarios_that_are_on(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada");
    const ScenarioOffers *offers = &status_of(ada)->offers;
    assert_int_equal(offers->games_count, town->rulebook->count);
    town->settings.games = (GameSettings){.scenarios = {"cove"}, .scenarios_count = 1};
    lobby_renew_offers(town->lobby);
    assert_refused(town, ada, (QuickMatch){.game = "landing"}, "that scenario off");
    const SideOffer *sides = offers->offers[0].sides;
    assert_true(offers->offers_count == 1 && offers->offers[0].sides_count == 2);
    assert_true(sides[0].men == 32 && sides[1].men == 4 && strcmp(sides[1].name, "Raiders") == 0);
    town->settings.games = (GameSettings){.hosted = {"arena"}, .hosted_count = 1};
    lobby_renew_offers(town->lobby);
    assert_refused(town, ada, (QuickMatch){"landing", .scenario = "cove"}, "that game off");
    assert_true(offers->games_count == 1 && strcmp(offers->games[0], "arena") == 0);
}

static void big_matches_share_a_limit_of_memory_that_leaves_others_alone(void **state)
{
    Town *town = open_town(state);
    town->settings.limits.big_matches_mib = weight_of(town, "cove");
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    const QuickMatch wish = {"landing", .scenario = "cove", .side = 1};
    assert_refused(town, bob, (QuickMatch){.game = "landing"}, "too large for this server");
    session_queue(ada->session, &wish);
    assert_refused(town, bob, wish, "no room for so large");
    TOWN_UNTIL(town, 1, is_playing(ada));
    const uint64_t match = play_match(session_play(ada->session));
    session_send(ada->session, MESSAGE_SUSPEND, NULL);
    TOWN_UNTIL(town, 1, state_of(ada) == SESSION_LOBBY);
    play_side(town, bob, DEFENDERS);
    session_resume(ada->session, match);
    TOWN_UNTIL(town, 1, state_of(ada) == SESSION_LOBBY);
    assert_non_null(strstr(status_of(ada)->message.text, "no room for so large"));
    town_play_alone(town, town_add(town, NULL), "Cy");
    session_leave(bob->session);
    TOWN_UNTIL(town, 1, town_status(town).matches == 1);
    session_resume(ada->session, match);
    TOWN_UNTIL(town, 1, is_playing(ada));
}

/* Each pass of the loop is a moment to leave at, and one of them is while the world is built. */
static void whoever_leaves_as_the_match_is_built_loses_nothing_and_holds_nobody_up(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    bool was_built_again = false;
    for (uint32_t passes = 1, started = 0; passes <= 10; passes++) {
        session_queue(ada->session, &(QuickMatch){"landing", .scenario = "cove"});
        session_queue(bob->session, &(QuickMatch){"landing", .scenario = "cove"});
        town_run(town, passes * TOWN_STEP_US / 1000);
        if (state_of(ada) != SESSION_QUEUED)
            break;
        session_leave(ada->session);
        session_start_now(bob->session);
        TOWN_UNTIL(town, 1, is_playing(bob));
        const uint32_t match = (uint32_t)play_match(session_play(bob->session));
        was_built_again |= match > started + 1;
        started = match;
        surrender(bob);
        await_result(town, bob);
        session_leave(bob->session);
        town_run(town, 5000);
        assert_int_equal(state_of(ada), SESSION_LOBBY);
    }
    assert_true(was_built_again);
    assert_int_equal(town_sql(town, "SELECT sum(played) FROM progress WHERE account = 1"), 0);
}

static void a_server_can_stop_at_any_moment_of_a_launch_on_its_threads(void **state)
{
    Town *town = *state;
    town->threads = 2;
    town->settings.match.keep_on_stop = false;
    town_use_rules(town, "landing/scenario-small.yaml", small_scenarios);
    Client *ada = town_add(town, NULL);
    for (uint32_t passes = 1; passes <= 6; passes++) {
        town_start(town);
        town_connect(town, ada, "Ada");
        TOWN_UNTIL(town, 2, state_of(ada) != SESSION_CONNECTING);
        session_leave(ada->session);
        session_queue(ada->session, &(QuickMatch){"landing", .scenario = "cove", .side = 1});
        town_run(town, passes * TOWN_STEP_US / 1000);
        town_stop(town);
        assert_int_equal(town_sql(town, "SELECT count(*) FROM checkpoints"), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(a_wish_gets_the_usual_scenario_and_two_to_eight_seats_in_turn),
        TOWN_TEST(those_who_want_one_scenario_draw_lots_for_its_sides_and_are_rated),
        TOWN_TEST(a_lone_player_picks_a_side_and_can_pause_suspend_and_resume),
        TOWN_TEST(a_party_divides_one_side_and_each_gets_the_sides_best),
        TOWN_TEST(a_party_queues_for_a_side_of_its_own_size),
        TOWN_TEST(a_win_under_another_time_limit_is_no_best),
        TOWN_TEST(the_best_of_a_side_is_its_first_win_with_the_fewest_losses),
        TOWN_TEST(a_room_seats_four_a_side_and_leaves_out_what_stays_open),
        TOWN_TEST(the_ai_plays_a_side_that_nobody_in_the_room_has_taken),
        TOWN_TEST(a_drill_is_for_one),
        TOWN_TEST(the_ai_stands_in_for_a_leaver_and_others_can_watch_through_a_crash),
        TOWN_TEST(a_server_offers_only_the_games_and_scenarios_that_are_on),
        TOWN_TEST(big_matches_share_a_limit_of_memory_that_leaves_others_alone),
        TOWN_TEST(whoever_leaves_as_the_match_is_built_loses_nothing_and_holds_nobody_up),
        TOWN_TEST(a_server_can_stop_at_any_moment_of_a_launch_on_its_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
