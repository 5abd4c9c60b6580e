/*
 * A hero as its own client predicts it, against a real server over good and bad links. With
 * DREAMS_SEEDS set, it plays the built-in levels.
 */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "client/core/gauges.h"
#include "client/core/timeline.h"
#include "proto/walk.h"
#include "tests/dreams/cot.h"
#include "tests/match/town.h"

enum { DRAW_MS = 16, KEPT = 256 };

#define WALLED                                                                                     \
    "      - {at: [500, 500, 0], size: [240, 240, 20], material: plain}\n"                         \
    "      - {at: [500, 390, 200], size: [240, 20, 200], material: plain, repeat: {copies: 4, "    \
    "turn: 90, pivot: [500, 500]}}\n"

/* Nearly all of the yard's floor spins, slides or rises. In the rink, ice is thrown. */
static const char yards[] =
    "materials: {plain: {pattern: paint}}\n"
    "units:\n"
    "  hero: {health: 5000}\n"
    "  chiller: {name: Chiller, elements: [ice], health: 5000, notice: 600, figure: hero}\n"
    "squads: {chillers: {units: [chiller], men: 2, at: [500, 450, 0]}}\n"
    "scenarios:\n"
    "  yard: {name: Yard, start: [500, 590, 0], triggers: [{when: area, at: [9, 9, 999], end: "
    "win}]}\n"
    "  rink: {name: Rink, start: [500, 590, 0], squads: [chillers]}\n"
    "scapes:\n"
    "  rink:\n"
    "    route: [{at: [500, 590, 0]}]\n"
    "    solids:\n" WALLED "  yard:\n"
    "    route: [{at: [500, 590, 0]}]\n"
    "    solids:\n" WALLED
    "      - {at: [500, 500, 2], size: [160, 160, 4], shape: cylinder, material: plain, spin: 40}\n"
    "      - {at: [440, 440, 4], size: [50, 50, 4], material: plain, travel: [100, 0, 12], leg_ms: "
    "2500, rest_ms: 300}\n"
    "      - {at: [450, 550, 6], size: [20, 20, 80], shape: cylinder, pitch: 90, material: plain, "
    "spin: 60}\n"
    "      - {at: [580, 580, 2], size: [20, 20, 4], material: plain, bounce: 30}\n";

static const RelayDesc bad_link = {.lag_ms = 150, .jitter_ms = 30, .loss_percent = 5, .seed = 3};

/* Of the ticks that were compared to the bit. */
typedef struct Tally {
    uint32_t checks, differences, turning, travelling, slipping, thrown, gated, slowed;
} Tally;

typedef struct Gamer {
    Client *client;
    Play *play;
    Random random;
    Gesture gesture;
    int32_t turning;
    void *mind;                /* If there is one, it plays instead of random hands. */
    Dreamer predicted[KEPT];   /* As each tick first was. */
    uint32_t known_tick[KEPT]; /* Of the newest frame then. */
    Dreamer told;
    DreamRow dream;
    uint32_t touched_tick; /* When the server last did something to the hero. */
    Tally tally;
    Gauges gauges;
} Gamer;

static void join_in(Town *town, Gamer *player, const RelayDesc *network, const char *scenario,
                    AiLevel difficulty)
{
    QuickMatch wish = {"dreams", 1, .ai = (uint8_t)(difficulty + 1)};
    snprintf(wish.scenario, sizeof wish.scenario, "%s", scenario);
    print_message("seed %" PRIu64 "\n", network->seed);
    *player = (Gamer){town_add(town, network), .random = {.seed = network->seed}};
    town_connect(town, player->client, scenario);
    TOWN_UNTIL(town, 10, state_of(player->client) == SESSION_LOBBY);
    session_queue(player->client->session, &wish);
    TOWN_UNTIL(town, 30, is_playing(player->client));
    player->play = session_play(player->client->session);
}

static void open_yards(Town *town)
{
    town_use_rules(town, "dreams/scenario-yard.yaml", yards);
    town_start(town);
}

static void join(Town *town, Gamer *player, const RelayDesc *network)
{
    open_yards(town);
    join_in(town, player, network, "yard", AI_NORMAL);
}

/* Other keys five times a second, and a mouse that never rests. */
static void move_hands(Gamer *player)
{
    Random *random = &player->random;
    Gesture *gesture = &player->gesture;
    gesture->aim = gesture->heading = (uint16_t)(gesture->heading + player->turning);
    if (random_below(random, 12) != 0)
        return;
    player->turning = random_between(random, -600, 600);
    gesture->ahead = (int8_t)(URGE_FULL * random_between(random, -1, 1));
    gesture->right = (int8_t)(URGE_FULL * random_between(random, -1, 1));
    gesture->buttons = (uint16_t)random_below(random, HERO_USE);
    gesture->choices[random_below(random, 2)] = (uint8_t)random_between(random, 1, QUICK_SLOTS);
}

static bool are_alike(const Dreamer *a, const Dreamer *b)
{
    for (const Field *field = dreamer_fields.fields;
         field < dreamer_fields.fields + dreamer_fields.count; field++)
        for (uint32_t i = 0; i < field_count(field, a); i++)
            if (memcmp(field_element(field, a, i), field_element(field, b, i), field->size) != 0)
                return false;
    return true;
}

/* By a gate, a pickup, a command, a fall, a slow, going down or the dream's end. */
static bool was_touched(const Gamer *player, const Dreamer *told, const DreamRow *dream)
{
    const Dreamer *before = &player->told;
    return told->gates != before->gates || (dream->taken & ~player->dream.taken) != 0 ||
           memcmp(told->loadout.quick, before->loadout.quick, sizeof told->loadout.quick) != 0 ||
           !xyz_is_within(told->avatar.feet, before->avatar.feet, 2 * METRE) ||
           told->slow_tick != before->slow_tick || told->lesser_tick != before->lesser_tick ||
           told->is_down != before->is_down || dream->act != ACT_PLAYING;
}

static void note_ground(Tally *tally, Venue *venue, const Dreamer *hero)
{
    const Avatar *avatar = &hero->avatar;
    venue_show(venue, hero->scene, hero->gates);
    tally->thrown += avatar->rise > hero_physique.jump_speed * 5 / 4;
    if (avatar->ground == SOLID_NONE)
        return;
    const Body *body = venue_body(venue, avatar->ground);
    tally->turning += body->spin != 0;
    tally->travelling += body->leg_ms != 0;
    tally->slipping += body->slippery;
    tally->gated += body->from != 0;
}

static void compare(Gamer *player, Venue *venue)
{
    const Dreamer *told = view_row(play_view(player->play), VIEW_DREAMERS, 0);
    const DreamRow *dream = view_row(play_view(player->play), VIEW_DREAM, 0);
    if (told->tick == player->told.tick)
        return;
    if (player->mind != NULL && was_touched(player, told, dream))
        player->touched_tick = told->tick;
    player->told = *told;
    player->dream = *dream;
    player->tally.slowed += told->slow_tick >= told->tick;
    const Dreamer *predicted = &player->predicted[told->tick % KEPT];
    /* A slow is foreseen, and so may be in the prediction alone. */
    if (player->known_tick[told->tick % KEPT] < player->touched_tick ||
        predicted->slow_tick > told->slow_tick)
        return;
    player->tally.checks++;
    player->tally.differences += !are_alike(told, predicted);
    note_ground(&player->tally, venue, told);
}

static void think(Gamer *player)
{
    Command commands[AI_COMMANDS_MAX];
    const uint32_t count = dreams_ai_think(player->mind, play_view(player->play), commands);
    for (uint32_t i = 0; i < count; i++)
        play_command(player->play, &commands[i]);
}

/* Or until the dream is won or lost. */
static void play_for(Town *town, Gamer *player, int32_t seconds, bool moves, uint32_t draw_ms)
{
    Play *play = player->play;
    Venue *venue = venue_create(play_briefing(play)->rules);
    for (uint32_t frame = 0;
         frame < (uint32_t)seconds * 1000 / draw_ms && player->dream.act == ACT_PLAYING;
         frame++, town_run(town, draw_ms)) {
        play_draw(play, town->now_us);
        gauges_note(&player->gauges, gauges_read(player->client->session), town->now_us);
        if (player->mind != NULL)
            think(player);
        while (play_wants_gesture(play)) {
            if (player->mind != NULL)
                player->gesture =
                    dreams_ai_steer(player->mind, play_view(play), play_predicted(play));
            else if (moves)
                move_hands(player);
            play_steer(play, &player->gesture);
            const Dreamer *row = play_predicted(play);
            player->predicted[row->tick % KEPT] = *row;
            player->known_tick[row->tick % KEPT] = view_tick(play_view(play));
        }
        if (moves)
            compare(player, venue);
    }
    free(venue);
}

static void print_corrections(const char *name, const Corrections *corrections, uint32_t slowed)
{
    print_message(
        "%-8s %u ticks compared, %u of them slowed: %u corrections, %u of 10 cm or more\n", name,
        corrections->checks, slowed, corrections->wrong, corrections->over_10_cm);
}

static float highest_shown_correction(const Gamer *player)
{
    float highest = 0;
    for (uint32_t age = 0; age < GAUGE_SAMPLES; age++)
        highest = fmaxf(highest, gauges_value(&player->gauges, GAUGE_CORRECTIONS, age));
    return highest;
}

static void with_no_loss_prediction_is_the_server_to_the_bit_on_moving_ground_too(void **state)
{
    Gamer player;
    join(*state, &player, &(RelayDesc){.lag_ms = 100, .seed = 1});
    play_for(*state, &player, 2, false, DRAW_MS);
    play_for(*state, &player, 40, true, DRAW_MS);
    assert_true(player.tally.checks > 1000 && player.tally.turning > 300);
    assert_int_equal(player.tally.differences, 0);
    assert_int_equal(play_corrections(player.play).wrong, 0);
    assert_true(highest_shown_correction(&player) == 0);
}

static void the_network_display_shows_the_corrections_of_a_very_bad_link(void **state)
{
    Gamer player;
    join(*state, &player,
         &(RelayDesc){.lag_ms = 400, .jitter_ms = 400, .loss_percent = 10, .seed = 5});
    play_for(*state, &player, 20, true, DRAW_MS);
    print_message("at most %.2f m in a second\n", (double)highest_shown_correction(&player));
    assert_true(highest_shown_correction(&player) > 0.05F);
}

static void it_stays_so_at_twenty_frames_a_second(void **state)
{
    Gamer player;
    join(*state, &player, &(RelayDesc){.lag_ms = 20, .seed = 2});
    play_for(*state, &player, 2, false, 50);
    play_for(*state, &player, 10, true, 50);
    assert_int_equal(player.tally.differences, 0);
}

static void on_a_bad_link_99_in_100_corrections_are_under_10_cm(void **state)
{
    Gamer player;
    join(*state, &player, &bad_link);
    play_for(*state, &player, 70, true, DRAW_MS);
    const Corrections corrections = play_corrections(player.play);
    const Moment moment = play_draw(player.play, ((Town *)*state)->now_us);
    print_message("%u checks, %u wrong, %u by 10 cm; %.1f ticks ahead of the newest frame\n",
                  corrections.checks, corrections.wrong, corrections.over_10_cm,
                  moment.own_tick - view_tick(play_view(player.play)));
    assert_true(corrections.checks > 1900);
    assert_true(corrections.over_10_cm * 100 <= corrections.checks);
    assert_true(moment.own_tick - view_tick(play_view(player.play)) < 24);
}

static void slows_are_foreseen_so_a_fight_with_ice_does_not_drag_the_hero_back(void **state)
{
    Gamer player;
    open_yards(*state);
    join_in(*state, &player, &bad_link, "rink", AI_HARD);
    play_for(*state, &player, 60, true, DRAW_MS);
    const Corrections corrections = play_corrections(player.play);
    print_corrections("rink", &corrections, player.tally.slowed);
    assert_true(player.tally.slowed * 4 > corrections.checks);
    assert_true(corrections.over_10_cm * 300 <= corrections.checks);
}

/* The AI hero plays each through a client, from a new save. */
static Tally play_every_dream(Town *town, RelayDesc network, AiLevel difficulty)
{
    Corrections sum = {0};
    const Rules *rules = rulebook_find(town->rulebook, "dreams", &(Error){0})->rules;
    Gamer player = {0};
    town_start(town);
    for (const Scenario *scenario = rules->scenarios;
         scenario < rules->scenarios + rules->scenarios_count; scenario++, network.seed++) {
        if (scenario->doors_count > 0)
            continue;
        const Tally before = player.tally;
        join_in(town, &player, &network, scenario->id, difficulty);
        play_for(town, &player, 2, false, DRAW_MS);
        player.tally = before;
        player.mind = dreams_ai_create(&(AiDesc){*play_briefing(player.play), .seed = 1});
        play_for(town, &player, 600, true, DRAW_MS);
        const Corrections corrections = play_corrections(player.play);
        print_corrections(scenario->id, &corrections, player.tally.slowed - before.slowed);
        assert_true(corrections.over_10_cm * 100 <= corrections.checks);
        corrections_add(&sum, &corrections);
        dreams_ai_destroy(player.mind);
        town_disconnect(player.client);
    }
    print_corrections("all", &sum, player.tally.slowed);
    return player.tally;
}

static void with_no_loss_an_untouched_hero_is_predicted_to_the_bit_in_every_dream(void **state)
{
    const Tally tally = play_every_dream(*state, (RelayDesc){.lag_ms = 100, .seed = 10}, AI_EASY);
    print_message("%u untouched: %u turning, %u travelling, %u slipping, %u thrown, %u on what a "
                  "gate brought; %u differ\n",
                  tally.checks, tally.turning, tally.travelling, tally.slipping, tally.thrown,
                  tally.gated, tally.differences);
    assert_true(tally.turning > 100 && tally.travelling > 100 && tally.slipping > 100 &&
                tally.thrown > 10 && tally.gated > 100);
    assert_int_equal(tally.differences, 0);
}

static void on_a_bad_link_it_is_within_10_cm_in_99_ticks_of_100_of_every_dream(void **state)
{
    const Tally tally = play_every_dream(*state, bad_link, AI_NORMAL);
    assert_true(tally.slowed > 200);
}

static void and_so_it_is_on_hard(void **state)
{
    const Tally tally = play_every_dream(*state, bad_link, AI_HARD);
    assert_true(tally.slowed > 200);
}

static void a_pause_holds_the_hero_and_costs_no_correction(void **state)
{
    Town *town = *state;
    Gamer player;
    join(town, &player, &(RelayDesc){.lag_ms = 60, .seed = 4});
    play_for(town, &player, 2, false, DRAW_MS);
    play_for(town, &player, 2, true, DRAW_MS);
    session_send(player.client->session, MESSAGE_PAUSE, &(Pause){true});
    play_for(town, &player, 1, true, DRAW_MS);
    const uint32_t tick = view_tick(play_view(player.play));
    play_for(town, &player, 3, true, DRAW_MS);
    assert_int_equal(view_tick(play_view(player.play)), tick);
    session_send(player.client->session, MESSAGE_PAUSE, &(Pause){false});
    play_for(town, &player, 3, true, DRAW_MS);
    assert_true(view_tick(play_view(player.play)) > tick + DREAMS_TICK_HZ);
    assert_int_equal(player.tally.differences, 0);
}

static void a_slow_first_frame_does_not_leave_the_hero_far_ahead_of_the_server(void **state)
{
    (void)state;
    const uint64_t tick_us = 1000000 / DREAMS_TICK_HZ;
    Timeline timeline = timeline_start(&dreams_game, 1, 0);
    for (uint32_t tick = 1; tick < 10 * DREAMS_TICK_HZ; tick++) {
        timeline_observe(&timeline, tick, FLOW_RUNS, 10, tick * tick_us);
        timeline_note_lead(&timeline, tick == 1 ? DREAMS_TICK_HZ : 2, false);
        timeline_advance(&timeline, tick * tick_us);
    }
    assert_true(timeline_lead(&timeline) < 0.15 * DREAMS_TICK_HZ);
}

static void a_seat_is_sent_no_private_row_but_its_own(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *client = town_arrive(town, "Ada");
    session_queue(client->session, &(QuickMatch){"dreams", .players = 3});
    TOWN_UNTIL(town, 30, is_playing(client));
    town_run(town, 1000);
    const Play *play = session_play(client->session);
    for (Seat seat = 0; seat < 3; seat++) {
        assert_non_null(view_row(play_view(play), VIEW_HEROES, (uint8_t)seat));
        assert_int_equal(view_row(play_view(play), VIEW_DREAMERS, (uint8_t)seat) != NULL,
                         seat == play_briefing(play)->seat);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(with_no_loss_prediction_is_the_server_to_the_bit_on_moving_ground_too),
        TOWN_TEST(the_network_display_shows_the_corrections_of_a_very_bad_link),
        TOWN_TEST(it_stays_so_at_twenty_frames_a_second),
        TOWN_TEST(on_a_bad_link_99_in_100_corrections_are_under_10_cm),
        TOWN_TEST(slows_are_foreseen_so_a_fight_with_ice_does_not_drag_the_hero_back),
        TOWN_TEST(a_pause_holds_the_hero_and_costs_no_correction),
        cmocka_unit_test(a_slow_first_frame_does_not_leave_the_hero_far_ahead_of_the_server),
        TOWN_TEST(a_seat_is_sent_no_private_row_but_its_own),
    };
    const struct CMUnitTest slow[] = {
        TOWN_TEST(with_no_loss_an_untouched_hero_is_predicted_to_the_bit_in_every_dream),
        TOWN_TEST(on_a_bad_link_it_is_within_10_cm_in_99_ticks_of_100_of_every_dream),
        TOWN_TEST(and_so_it_is_on_hard),
    };
    return cot_seeds() > 1 ? cmocka_run_group_tests(slow, NULL, NULL)
                           : cmocka_run_group_tests(tests, NULL, NULL);
}
