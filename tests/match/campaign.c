/* The campaign: players take seats of a running match, and leave them. */
#include <stdlib.h>
#include <string.h>

#include "server/games/arena/battle.h"
#include "server/match/journal.h"
#include "tests/match/town.h"

enum { SEATS = 4 };

/* Five minutes on a small board, which take 30 s. */
static Town *start_small(void **state)
{
    Town *town = *state;
    town->settings.match.speed = 10;
    town_use_rules(town, "scenarios.yaml", "campaign: {players: 4, board: 32, minutes: 5}");
    town_start(town);
    return town;
}

static Seat join(Town *town, Client *client)
{
    return town_enter(town, client, "campaign");
}

static void leave(Town *town, Client *client)
{
    session_leave(client->session);
    town_run(town, 100);
}

static const MatchSetup *setup_of(const Client *client)
{
    return play_briefing(session_play(client->session))->setup;
}

static const SeatRow *seats_of(const Client *client)
{
    return view_rows(play_view(session_play(client->session)), VIEW_SEATS);
}

static const Career *career_of(const Client *client)
{
    return &status_of(client)->welcome.careers[0];
}

static void the_first_player_starts_it_and_the_next_takes_an_ai_s_seat_as_it_stands(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *ada = town_arrive(town, "Ada"), *bob = town_add(town, NULL);
    town_play_alone(town, bob, "Bob");
    town_capture_tiles(town, bob);
    leave(town, bob);
    assert_int_equal(join(town, ada), 0);
    assert_false(play_can_suspend(session_play(ada->session)));
    const MatchSetup *setup = setup_of(ada);
    assert_int_equal(setup->seats_count, 32);
    for (Seat seat = 1; seat < 32; seat++)
        for (Seat other = 0; other < seat; other++)
            assert_true(setup->seats[seat].ai &&
                        strcmp(setup->seats[seat].name, setup->seats[other].name) != 0);
    TOWN_UNTIL(town, 30, town_report(town).facts[1].tiles > 8);

    assert_int_equal(join(town, bob), 1);
    assert_true(mage_of(bob)->tiles > 8 && town_status(town).matches == 1);
    assert_int_equal(mage_of(bob)->level, 2);
    assert_true(strcmp(setup->seats[1].name, "Bob") == 0 && !setup->seats[1].ai);
    assert_true(setup->seats[1].level == 2 && !seats_of(ada)[1].stand_in);
    leave(town, bob);
    TOWN_UNTIL(town, 1, seats_of(ada)[1].stand_in);
}

static void a_player_gets_their_own_seat_then_an_unheld_one_and_never_one_that_is_out(void **state)
{
    Town *town = start_small(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    Client *cy = town_arrive(town, "Cy"), *di = town_arrive(town, "Di");
    assert_true(join(town, ada) == 0 && join(town, bob) == 1);
    leave(town, bob);
    leave(town, ada);
    assert_true(join(town, cy) == 2 && join(town, bob) == 1);
    /* The quickest way to be out is one that a campaign refuses, so for a moment it is none. */
    Scenario *scenario =
        (Scenario *)rules_find_scenario(town->rulebook->games[0].rules, "campaign");
    scenario->kind = SCENARIO_MISSION;
    play_command(session_play(cy->session), &(Command){.kind = ARENA_SURRENDER});
    TOWN_UNTIL(town, 1, seats_of(bob)[2].out);
    scenario->kind = SCENARIO_CAMPAIGN;
    leave(town, cy);
    assert_true(join(town, cy) == 3 && join(town, di) == 0);
    assert_int_equal(town_status(town).matches, 1);
    assert_true(join(town, ada) == 0 && town_status(town).matches == 2);
}

static void leaving_is_no_loss_and_it_runs_to_its_limit_with_nobody_in_it(void **state)
{
    Town *town = start_small(state);
    Client *ada = town_arrive(town, "Ada");
    join(town, ada);
    town_capture_tiles(town, ada);
    leave(town, ada);
    const uint32_t xp = career_of(ada)->xp;
    assert_true(xp >= 20);
    town_run(town, 25 * 1000);
    assert_int_equal(town_status(town).matches, 1);
    TOWN_UNTIL(town, 6, town_status(town).matches == 0);
    town_run(town, 100);
    assert_true(state_of(ada) == SESSION_LOBBY && career_of(ada)->played == 0);
    assert_int_equal(career_of(ada)->xp, xp);
}

static void the_result_has_what_each_player_earned_over_their_stays(void **state)
{
    Town *town = start_small(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    join(town, ada);
    town_capture_tiles(town, ada);
    leave(town, ada);
    join(town, bob);
    leave(town, bob);
    town_run(town, 10 * 1000);
    join(town, ada);
    TOWN_UNTIL(town, 30, state_of(ada) == SESSION_RESULT);
    town_run(town, 100);
    const SeatResult *seats = status_of(ada)->result.seats;
    assert_true(seats[0].xp_earned == career_of(ada)->xp && seats[0].level_before == 1);
    assert_true(seats[0].level == career_of(ada)->level && career_of(ada)->played == 1);
    assert_true(strcmp(seats[1].name, "Bob") == 0 && !seats[1].ai && seats[2].ai);
    assert_true(seats[1].xp_earned == career_of(bob)->xp && seats[1].outcome == OUTCOME_NONE);
}

static void a_player_who_stays_away_gives_up_the_seat_without_loss(void **state)
{
    ((Town *)*state)->settings.match.abandon_after_s = 5;
    Town *town = start_small(state);
    Client *ada = town_arrive(town, "Ada");
    join(town, ada);
    town_disconnect(ada);
    town_run(town, 4000);
    town_connect(town, ada, "Ada");
    TOWN_UNTIL(town, 1, is_playing(ada));
    town_disconnect(ada);
    town_run(town, 6000);
    town_connect(town, ada, "Ada");
    town_run(town, 1000);
    assert_true(state_of(ada) == SESSION_LOBBY && town_status(town).matches == 1);
    TOWN_UNTIL(town, 30, town_status(town).matches == 0);
    town_run(town, 100);
    assert_true(career_of(ada)->played == 0 && career_of(ada)->xp > 0);
}

static void act_at_random(Town *town, Client *client, Random *random, const char *name)
{
    const uint32_t draw = random_below(random, 10);
    if (client->session == NULL)
        town_connect(town, client, name);
    else if (draw == 0)
        town_disconnect(client);
    else if (draw < 4)
        session_leave(client->session);
    else
        session_queue(client->session, &(QuickMatch){.game = "arena", .scenario = "campaign"});
}

/* In every match, no name is on two seats that are connected. */
static void count_connected(void *user, const MatchReport *report)
{
    uint32_t *counts = user;
    for (Seat seat = 0; seat < report->setup->seats_count; seat++)
        if (report->connected[seat])
            assert_int_equal(++counts[report->setup->seats[seat].name[0] - 'A'], 1);
}

static void players_come_and_go_in_any_order_and_the_replay_verifies(void **state)
{
    static const char *const names[] = {"Ada", "Bob", "Cy", "Di", "Eve", "Fay"};
    Town *town = *state;
    town->settings.match.speed = 20;
    town->settings.match.resume_wait_s = 1;
    town_use_rules(town, "scenarios.yaml", "campaign: {players: 4, board: 32, minutes: 20}");
    town_start(town);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        town_arrive(town, names[i]);
    join(town, town->clients);
    Random random = {.seed = 1};
    while (town_report(town).tick < 18 * 60 * 20) {
        const uint32_t who = random_below(&random, COUNT_OF(names));
        act_at_random(town, &town->clients[who], &random, names[who]);
        town_run(town, random_below(&random, 2) * random_below(&random, 300));
        if (town_report(town).tick > 400 && random_below(&random, 60) == 0) {
            town_crash(town);
            town_start(town);
        }
        runner_report(lobby_runner(town->lobby), count_connected, (uint32_t[COUNT_OF(names)]){0});
    }
    town_run(town, 1000);
    const MatchReport report = town_report(town);
    for (const Client *client = town->clients; client < town->clients + COUNT_OF(names); client++)
        if (client->session != NULL && is_playing(client) &&
            play_match(session_play(client->session)) == 1)
            for (Seat seat = 0; seat < (Seat)SEATS; seat++)
                assert_string_equal(setup_of(client)->seats[seat].name,
                                    report.setup->seats[seat].name);

    TOWN_UNTIL(town, 10, town_status(town).matches == 0 || town_report(town).id != 1);
    town_run(town, 100);
    town_assert_replay_verifies(town, 1);
    for (const Client *client = town->clients; client < town->clients + COUNT_OF(names); client++)
        if (client->session != NULL)
            assert_int_equal(career_of(client)->played, state_of(client) == SESSION_RESULT);
}

static void discard(void *user, Seat seat, MessageKind kind, Blob message)
{
    (void)user, (void)seat, (void)kind, (void)message;
}

static void change_hands(Match *match, Random *random, Seat seat, bool *held)
{
    if (*held) {
        match_detach(match, seat);
        match_release(match, seat);
    } else {
        const Profile profile = {.xp = random_below(random, 5000),
                                 .level = 1,
                                 .skills = {"frostbolt"},
                                 .skills_count = (uint16_t)random_below(random, 2)};
        match_take_over(match, seat, &(SeatSetup){.name = "Ada"}, &profile, false);
        match_attach(match, seat, 0);
    }
    *held = !*held;
}

static void a_journal_of_seats_changing_hands_replays_to_the_same_hash(void **state)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        print_message("seed %u\n", (unsigned)seed);
        const MatchDesc desc = ai_match(state, seed, SEATS, 0, 8);
        Match *match = match_create(&desc);
        const World *live = match_world(match);
        Random random = {.seed = seed};
        Bytes journal = {0};
        bool held[SEATS] = {false};
        while (live->tick < 3000 && !live->over) {
            match_tick(match);
            match_drain(match, discard, NULL);
            for (Seat seat = 0; seat < (Seat)SEATS; seat++)
                if (random_below(&random, 200) == 0 || live->tick == 3000)
                    change_hands(match, &random, seat, &held[seat]);
            const Blob piece = match_journal(match);
            memcpy(bytes_reserve(&journal, piece.size), piece.bytes, piece.size);
            journal.size += piece.size;
            match_clear_journal(match);
        }
        Error error;
        World *world = world_create(&arena_sim, desc.game->rules, &desc.setup, seed);
        assert_true(journal_replay(world, (Blob){journal.bytes, journal.size}, live->tick, &error));
        assert_int_equal(world_hash(world), world_hash(live));
        world_destroy(world);
        free(journal.bytes);
        match_destroy(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(the_first_player_starts_it_and_the_next_takes_an_ai_s_seat_as_it_stands),
        TOWN_TEST(a_player_gets_their_own_seat_then_an_unheld_one_and_never_one_that_is_out),
        TOWN_TEST(leaving_is_no_loss_and_it_runs_to_its_limit_with_nobody_in_it),
        TOWN_TEST(the_result_has_what_each_player_earned_over_their_stays),
        TOWN_TEST(a_player_who_stays_away_gives_up_the_seat_without_loss),
        TOWN_TEST(players_come_and_go_in_any_order_and_the_replay_verifies),
        RULES_TEST(a_journal_of_seats_changing_hands_replays_to_the_same_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
