/* All that is round a match of Dreams: the queue, parties, rooms, leaving and suspension. */
#include <string.h>

#include "common/games/dreams/dreams.h"
#include "tests/match/company.h"

#define FLOOR "solids: [{at: [512, 512, 0], size: [1000, 1000, 20], material: plain}]"

/* The door is within reach of home, and a nap is won after two seconds. */
static const char mod[] =
    "materials: {plain: {pattern: paint}}\n"
    "scenarios:\n"
    "  hamlet: {name: Hamlet, start: [500, 500, 0], minutes: 480, doors: [nap]}\n"
    "  nap: {name: Nap, start: [500, 500, 0], level: 2,\n"
    "        triggers: [{when: time, count: 2, end: win}]}\n"
    "scapes:\n"
    "  hamlet: {kind: town, " FLOOR "}\n"
    "  nap: {xp: 100, door: [500, 490, 0], route: [{at: [500, 500, 0]}], " FLOOR "}\n";

static const QuickMatch to_the_hamlet = {"dreams", .scenario = "hamlet", .side = 1};

static Town *open_town(void **state)
{
    Town *town = *state;
    town_use_rules(town, "dreams/scenario-hamlet.yaml", mod);
    town->settings.match.abandon_after_s = 2;
    town_start(town);
    return town;
}

static const void *row_of(const Client *client, DreamsTable table)
{
    const Play *play = session_play(client->session);
    return view_row(play_view(play), table,
                    table == VIEW_DREAM ? 0 : (uint32_t)play_briefing(play)->seat);
}

static const DreamRow *dream_of(const Client *client)
{
    return row_of(client, VIEW_DREAM);
}

static const CareerRow *hero_of_client(const Client *client)
{
    return row_of(client, VIEW_CAREERS);
}

static uint64_t play(Town *town, Client *client, const QuickMatch *wish)
{
    session_queue(client->session, wish);
    TOWN_UNTIL(town, 1, is_playing(client));
    return play_match(session_play(client->session));
}

static void leave(Town *town, Client *client)
{
    session_leave(client->session);
    town_run(town, 100);
}

/* From home, and back in the hamlet. */
static void take_a_nap(Town *town, Client *client)
{
    Play *own = session_play(client->session);
    const Rules *rules = play_briefing(own)->rules;
    const Ref nap = (Ref)(rules_find_scenario(rules, "nap") - rules->scenarios);
    assert_true(play_command(own, &(Command){DREAMS_ENTER, .place = PLACE_NONE, .item = nap}));
    TOWN_UNTIL(town, 2, dream_of(client)->scene == nap);
    TOWN_UNTIL(town, 8, dream_of(client)->scene != nap);
}

static void assert_career(Town *town, Client *client, uint32_t xp, uint32_t played)
{
    Question question = {.topic = TOPIC_PROFILE};
    memcpy(question.text, status_of(client)->welcome.name, NAME_SIZE);
    const PlayerProfile *profile = town_ask(town, client, &question);
    assert_int_equal(profile->careers[0].xp, xp);
    assert_int_equal(profile->careers[0].played, played);
    assert_true(profile->careers[0].rated == 0 && profile->bests.list_count == 0);
}

static void gather(Town *town, Client *host, Client *guest, const char *scenario, AiLevel level)
{
    RoomPlan plan = {.settings = {.game = "dreams", .difficulty = (uint8_t)(level + 1)}};
    snprintf(plan.settings.scenario, ID_SIZE, "%s", scenario);
    town_send(town, host, MESSAGE_ROOM_CREATE, &plan);
    town_send(town, guest, MESSAGE_ROOM_JOIN, &(RoomEntry){.room = room_of(host)->room});
}

static void the_offers_begin_with_a_town_and_have_one_side(void **state)
{
    const ScenarioOffers *offers = &status_of(town_arrive(open_town(state), "Ada"))->offers;
    const ScenarioOffer *nap = &offers->offers[offers->offers_count - 1], *first = offers->offers;
    while (strcmp(first->game, "dreams") != 0)
        first++;
    while (strcmp(nap->game, "dreams") != 0)
        nap--;
    assert_string_equal(nap->scenario, "nap");
    assert_true(first->is_hub && !nap->is_hub && nap->level == 2 && nap->sides_count == 1);
}

static void leaving_the_town_is_no_loss_and_the_hero_comes_back(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada");
    play(town, ada, &to_the_hamlet);
    take_a_nap(town, ada);
    leave(town, ada);
    assert_career(town, ada, 100, 0);
    play(town, ada, &to_the_hamlet);
    assert_true(hero_of_client(ada)->xp == 100 && hero_of_client(ada)->wins == 1);
    town_disconnect(ada);
    TOWN_UNTIL(town, 15, town_status(town).matches == 0);
    town_run(town, 100);
    assert_int_equal(town_sql(town, "SELECT count(*) FROM witnesses WHERE outcome = 'none'"), 2);
    assert_int_equal(town_sql(town, "SELECT xp + played FROM progress"), 100);
}

static void strangers_share_a_dream_unrated_and_it_goes_on_when_one_leaves(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    const QuickMatch wish = {"dreams", .players = 2, .scenario = "nap", .ai = AI_HARD + 1};
    session_queue(bob->session, &wish);
    play(town, ada, &wish);
    TOWN_UNTIL(town, 1, is_playing(bob));
    assert_true(setup_of(ada)->team_count == 1 && dream_of(bob)->difficulty == AI_HARD);
    leave(town, bob);
    TOWN_UNTIL(town, 8, state_of(ada) == SESSION_RESULT);
    const MatchResult *result = &status_of(ada)->result;
    assert_true(result->seats[result->seat].outcome == OUTCOME_WON &&
                result->seats[result->seat].rating.sigma == 0);
    assert_career(town, ada, 100, 1);
    assert_career(town, bob, 0, 1);
}

static void one_who_asks_for_no_company_starts_at_once(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada");
    play(town, ada, &(QuickMatch){.game = "dreams"});
    assert_int_equal(setup_of(ada)->seats_count, 1);
    town_send(town, ada, MESSAGE_PAUSE, &(Pause){true});
    TOWN_UNTIL(town, 1, play_is_paused(session_play(ada->session)));
}

static void a_room_sets_the_difficulty_over_a_save_and_a_companion(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    play(town, ada, &to_the_hamlet);
    leave(town, ada);
    gather(town, ada, bob, "hamlet", AI_HARD);
    assert_int_equal(room_of(ada)->seats_count, DREAMS_HEROES_MAX);
    town_send(town, ada, MESSAGE_ROOM_MOVE, &(RoomMove){2});
    town_send(town, ada, MESSAGE_ROOM_SEAT, &(RoomSeatPlan){0, true, AI_EASY, 0});
    town_send(town, bob, MESSAGE_ROOM_MOVE, &(RoomMove){3});
    town_start_room(town, ALL(ada, bob));
    assert_true(setup_of(ada)->seats_count == 3 && dream_of(ada)->difficulty == AI_HARD);
}

static void a_room_has_a_rematch_of_its_dream(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    gather(town, ada, bob, "nap", AI_EASY);
    for (uint32_t round = 0; round < 2; round++) {
        town_start_room(town, ALL(ada, bob));
        assert_true(dream_of(bob)->difficulty == AI_EASY && hero_of_client(bob)->xp == 100 * round);
        TOWN_UNTIL(town, 8, state_of(ada) == SESSION_RESULT && state_of(bob) == SESSION_RESULT);
        leave(town, ada);
        leave(town, bob);
    }
}

static void one_who_left_a_rooms_town_earns_nothing_there_until_they_come_back(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    gather(town, ada, bob, "hamlet", AI_NORMAL);
    const uint64_t match = town_start_room(town, ALL(ada, bob));
    leave(town, bob);
    take_a_nap(town, ada);
    assert_int_equal(play(town, bob, &to_the_hamlet), match);
    assert_true(hero_of_client(ada)->xp == 100 && hero_of_client(bob)->xp == 0);
    leave(town, ada);
    leave(town, bob);
    town_assert_replay_verifies(town, match);
}

/* The first town goes on with the AI in Bob's seat, and ends last. */
static void a_town_that_was_left_does_not_write_over_what_was_earned_elsewhere(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    town_make_party(town, ALL(ada, bob));
    const uint64_t match = play(town, ada, &to_the_hamlet);
    TOWN_UNTIL(town, 1, is_playing(bob));
    leave(town, bob);
    assert_int_equal(play(town, bob, &to_the_hamlet), match);
    leave(town, bob);
    town_send(town, bob, MESSAGE_PARTY_DROP, &(PlayerName){"Bob"});
    assert_int_not_equal(play(town, bob, &to_the_hamlet), match);
    take_a_nap(town, bob);
    leave(town, bob);
    town_crash(town);
    town_start(town);
    TOWN_UNTIL(town, 20, is_playing(ada) && town_report(town).connected[0]);
    leave(town, ada);
    assert_int_equal(town_status(town).matches, 0);
    assert_int_equal(town_sql(town, "SELECT total(xp + played) FROM progress"), 100);
}

static void one_who_stays_away_is_let_go_and_the_ai_does_not_play_their_save(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada"), *bob = town_arrive(town, "Bob");
    gather(town, ada, bob, "hamlet", AI_NORMAL);
    town_start_room(town, ALL(ada, bob));
    town_disconnect(bob);
    TOWN_UNTIL(town, 15, !town_report(town).connected[1]);
    town_run(town, 2100);
    take_a_nap(town, ada);
    leave(town, ada);
    assert_int_equal(town_sql(town, "SELECT total(xp + played) FROM progress"), 100);
}

static void
a_suspended_town_resumes_with_what_was_earned_since_and_is_discarded_freely(void **state)
{
    Town *town = open_town(state);
    Client *ada = town_arrive(town, "Ada");
    const uint64_t match = play(town, ada, &to_the_hamlet);
    town_send(town, ada, MESSAGE_SUSPEND, NULL);
    TOWN_UNTIL(town, 1, state_of(ada) == SESSION_LOBBY);
    play(town, ada, &to_the_hamlet);
    take_a_nap(town, ada);
    leave(town, ada);
    session_resume(ada->session, match);
    TOWN_UNTIL(town, 1, is_playing(ada));
    assert_int_equal(hero_of_client(ada)->xp, 100);
    town_send(town, ada, MESSAGE_SUSPEND, NULL);
    TOWN_UNTIL(town, 1, state_of(ada) == SESSION_LOBBY);
    town_send(town, ada, MESSAGE_DISCARD, &(MatchId){match});
    TOWN_UNTIL(town, 1, status_of(ada)->welcome.suspended_count == 0);
    assert_career(town, ada, 100, 0);
    town_assert_replay_verifies(town, match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(the_offers_begin_with_a_town_and_have_one_side),
        TOWN_TEST(leaving_the_town_is_no_loss_and_the_hero_comes_back),
        TOWN_TEST(strangers_share_a_dream_unrated_and_it_goes_on_when_one_leaves),
        TOWN_TEST(one_who_asks_for_no_company_starts_at_once),
        TOWN_TEST(a_room_sets_the_difficulty_over_a_save_and_a_companion),
        TOWN_TEST(a_room_has_a_rematch_of_its_dream),
        TOWN_TEST(one_who_left_a_rooms_town_earns_nothing_there_until_they_come_back),
        TOWN_TEST(a_town_that_was_left_does_not_write_over_what_was_earned_elsewhere),
        TOWN_TEST(one_who_stays_away_is_let_go_and_the_ai_does_not_play_their_save),
        TOWN_TEST(a_suspended_town_resumes_with_what_was_earned_since_and_is_discarded_freely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
