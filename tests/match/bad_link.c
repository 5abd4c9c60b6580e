/* Playing at 150 ms round trip, 30 ms jitter and 5% loss. */
#include <inttypes.h>
#include <math.h>

#include "client/core/gauges.h"
#include "tests/match/town.h"

enum { DRAW_MS = 16 };

static RelayDesc bad_network(uint64_t seed)
{
    print_message("seed %" PRIu64 "\n", seed);
    return (RelayDesc){.lag_ms = 150, .jitter_ms = 30, .loss_percent = 5, .seed = seed};
}

/* Summoning and unsummoning leave their count in the purse, and refusals come back in order. */
static void every_command_runs_exactly_once_and_in_order(void **state)
{
    Town *town = *state;
    Rules *rules = town->rulebook->games[0].rules;
    const RelayDesc network = bad_network(1);
    BattleRules *battle = &((ArenaRules *)rules)->battle;
    battle->mine_gold_count = 0;
    battle->start_gold = 10000;
    battle->bounty_percent = 0;
    rules->skills[rules_find_skill(rules, "goblin")].innate = true;
    town_start(town);
    Client *client = town_add(town, &network);
    town_play_alone(town, client, "Ada");
    Play *play = session_play(client->session);
    Random random = {.seed = 1};
    int32_t sent = 0, refused = 0, summoned = 0;
    for (int32_t round = 0; round < 600; round++) {
        const bool summons = round % 20 == 0;
        const EntityRow *rows = view_rows(play_view(play), VIEW_ENTITIES);
        for (uint32_t row = 0;
             round % 20 == 12 && row < view_extent(play_view(play), VIEW_ENTITIES); row++)
            if (rows[row].seat == 0 && rows[row].unit != battle->mage)
                play_command(
                    play, &(Command){ARENA_UNSUMMON, .actor = view_id(row, rows[row].generation)});
        const Command command =
            summons ? (Command){ARENA_SUMMON, .item = rules_find_unit(rules, "goblin")}
                    : (Command){ARENA_CAPTURE, .place = 5000 + sent++};
        summoned += summons;
        assert_true(play_command(play, &command));
        town_run(town, 60 + 2 * random_below(&random, 40));
        if (round == 599)
            town_run(town, 3000);
        for (Rebuff rebuff; play_take_rebuff(play, &rebuff);) {
            assert_int_equal(rebuff.reason, REFUSAL_OFF_BOARD);
            assert_int_equal(rebuff.command.place, 5000 + refused++);
        }
    }
    assert_int_equal(refused, sent);
    assert_int_equal(mage_of(client)->gold, 10000 - summoned * (10 - 5));
}

static Actor own_actor(const Moment *moment, ViewId id)
{
    for (uint32_t i = 0; i < moment->actor_count; i++)
        if (moment->actors[i].id == id)
            return moment->actors[i];
    fail_msg("the mage is not drawn");
    return (Actor){0};
}

static Place another_own_tile(Random *random, const Play *play, Place here)
{
    const TileRow *tiles = view_rows(play_view(play), VIEW_TILES);
    for (;;) {
        const Place tile = (Place)random_below(random, view_capacity(play_view(play), VIEW_TILES));
        if (tile != here && tiles[tile].owner == play_briefing(play)->seat)
            return tile;
    }
}

static void the_own_mage_starts_in_the_next_drawn_frame_and_never_jumps(void **state)
{
    Town *town = *state;
    const RelayDesc network = bad_network(2);
    town_start(town);
    Client *client = town_add(town, &network);
    town_play_alone(town, client, "Ada");
    Play *play = session_play(client->session);
    const ViewId mage = mage_of(client)->entity;
    Random random = {.seed = 2};
    Moment moment = play_draw(play, town->now_us);
    Actor last = own_actor(&moment, mage);
    uint32_t still_frames = 0, starts = 0;
    double longest = 0;
    for (uint32_t frame = 0; frame < 60 * 1000 / DRAW_MS; frame++) {
        /* From rest, and now and then a change of mind on the way. */
        const bool from_rest = still_frames > 30;
        if (from_rest) { /* It has come to rest where the server has it. */
            const Point point = arena_game.place_point(play_briefing(play)->setup, last.row.place);
            assert_true(hypot(last.x - point.x / 1e3, last.y - point.y / 1e3) < 0.01);
        }
        if (from_rest || (last.moving && random_below(&random, 80) == 0))
            play_command(play,
                         &(Command){ARENA_MOVE, .actor = mage,
                                    .place = another_own_tile(&random, play, last.row.place)});
        town_run(town, DRAW_MS);
        moment = play_draw(play, town->now_us);
        const Actor now = own_actor(&moment, mage);
        const double moved = hypot((double)(now.x - last.x), (double)(now.y - last.y));
        assert_true(!from_rest || moved > 0.01);
        starts += from_rest;
        still_frames = moved == 0 ? still_frames + 1 : 0;
        longest = fmax(longest, moved);
        last = now;
    }
    print_message("%u starts; at most %.3f tiles in a frame, where a walk is 0.029\n", starts,
                  longest);
    assert_true(starts > 10 && longest < 0.07);
}

static void assert_smooth(const BotStats *stats)
{
    const double stalled = 100.0 * (double)stats->stalled_instants / (double)stats->instants;
    const double delay_ms = stats->delay_ms_total / (double)stats->instants;
    print_message("stalled %.2f%%, delay %.0f ms, %.0f B/s\n", stalled, delay_ms,
                  1e6 * (double)stats->bytes_down / (double)stats->playing_us);
    assert_true(stats->instants > 3000 && stalled < 1 && delay_ms <= 300);
}

static void others_are_interpolated_smoothly_with_at_most_300_ms_of_delay(void **state)
{
    Town *town = *state;
    const RelayDesc network = bad_network(3);
    town_start(town);
    Client *client = town_add(town, &network);
    town_connect(town, client, "Ada");
    TOWN_UNTIL(town, 10, state_of(client) == SESSION_LOBBY);
    session_queue(client->session,
                  &(QuickMatch){"arena", 8, 2, .minutes = 5}); /* Allies are always in sight. */
    TOWN_UNTIL(town, 30, is_playing(client));
    Play *play = session_play(client->session);
    Actor last[256] = {0};
    uint32_t frames = 0, stalled = 0, strides = 0, jumps = 0;
    for (; frames < 120 * 1000 / DRAW_MS; frames++) {
        town_run(town, DRAW_MS);
        const Moment moment = play_draw(play, town->now_us);
        stalled += moment.stalled;
        assert_true(moment.delay_ms <= 300);
        for (uint32_t i = 0; i < moment.actor_count; i++) {
            const Actor *now = &moment.actors[i];
            Actor *before = &last[view_id_row(now->id)];
            const double moved = hypot((double)(now->x - before->x), (double)(now->y - before->y));
            strides += before->id == now->id && moved > 0;
            jumps += before->id == now->id && moved > 0.07;
            *before = *now;
        }
    }
    print_message("stalled in %u of %u frames; %u jumps in %u strides\n", stalled, frames, jumps,
                  strides);
    assert_true(stalled * 100 < frames && strides > 3000 && jumps * 200 < strides);
}

static void the_delay_shrinks_on_a_clean_link(void **state)
{
    Town *town = *state;
    town_start(town);
    Client *client = town_add(town, NULL);
    town_play_alone(town, client, "Ada");
    Moment moment = {0};
    for (uint32_t frame = 0; frame < 25 * 1000 / DRAW_MS; frame++) {
        town_run(town, DRAW_MS);
        moment = play_draw(session_play(client->session), town->now_us);
        assert_false(moment.stalled);
    }
    assert_true(moment.delay_ms < 125);
}

/* Plays on a link that is as described, and keeps the mage walking. */
static Gauges gauges_on(Town *town, const char *name, RelayDesc network)
{
    Client *client = town_add(town, &network);
    town_play_alone(town, client, name);
    Play *play = session_play(client->session);
    Random random = {.seed = network.seed};
    Gauges gauges = {0};
    for (uint32_t frame = 0; frame < 36 * 1000 / (2 * DRAW_MS); frame++) {
        town_run(town, 2 * DRAW_MS);
        const Moment moment = play_draw(play, town->now_us);
        const Actor mage = own_actor(&moment, mage_of(client)->entity);
        if (!mage.moving && frame % 8 == 0)
            play_command(play,
                         &(Command){ARENA_MOVE, .actor = mage.id,
                                    .place = another_own_tile(&random, play, mage.row.place)});
        gauges_note(&gauges, gauges_read(client->session), town->now_us);
    }
    town_dismiss(town);
    return gauges;
}

static double mean_of(const Gauges *gauges, Gauge gauge)
{
    double sum = 0;
    for (uint32_t age = 0; age < GAUGE_SAMPLES; age++)
        sum += (double)gauges_value(gauges, gauge, age);
    return sum / GAUGE_SAMPLES;
}

static void the_network_display_follows_lag_jitter_and_loss(void **state)
{
    enum { CLEAN, LAG, JITTER, LOSS, LINKS };
    static const RelayDesc networks[LINKS] = {
        [CLEAN] = {.seed = 20},
        [LAG] = {.lag_ms = 200, .seed = 21},
        [JITTER] = {.lag_ms = 200, .jitter_ms = 120, .seed = 22},
        [LOSS] = {.lag_ms = 200, .loss_percent = 10, .seed = 23}};
    Town *town = *state;
    town_start(town);
    double means[LINKS][GAUGE_COUNT];
    for (size_t i = 0; i < LINKS; i++) {
        const Gauges gauges = gauges_on(town, (char[]){(char)('A' + i), '\0'}, networks[i]);
        for (Gauge gauge = 0; gauge < GAUGE_COUNT; gauge++)
            means[i][gauge] = mean_of(&gauges, gauge);
        print_message("seed %" PRIu64 ": %.0f ms, %.1f%% lost, %.0f ms late, %.2f corrections\n",
                      networks[i].seed, means[i][0], means[i][1], means[i][2], means[i][3]);
        assert_true(fabs(means[i][GAUGE_ROUND_TRIP] - networks[i].lag_ms) < 25);
        assert_true(fabs(means[i][GAUGE_LOSS] - networks[i].loss_percent) < (i == LOSS ? 4 : 1));
    }
    assert_true(fabs(means[LAG][GAUGE_DELAY] - means[CLEAN][GAUGE_DELAY]) < 15);
    assert_true(means[JITTER][GAUGE_DELAY] > means[LAG][GAUGE_DELAY] + 100);
    assert_true(means[LOSS][GAUGE_DELAY] > means[LAG][GAUGE_DELAY] + 50);
    /* A command is sent again in every tick, so loss hardly moves a walk. */
    assert_true(means[JITTER][GAUGE_CORRECTIONS] > 1.3 * means[LAG][GAUGE_CORRECTIONS]);
}

static void a_graph_has_a_gap_while_the_link_is_down_and_forgets_after_half_a_minute(void **state)
{
    (void)state;
    Gauges gauges = {0};
    uint64_t now_us = 0;
    /* A second of each: a lossy link, none, and a new one that counts from 0. */
    for (uint32_t i = 0; i <= 30; i++, now_us += GAUGE_SAMPLE_US / 5)
        gauges_note(&gauges,
                    i < 10 ? (GaugeReading){true, 80, .due = 100 + 2 * i, .heard = 100 + i}
                           : (GaugeReading){i >= 20, 30, .due = i, .heard = i},
                    now_us);
    assert_true(gauges_value(&gauges, GAUGE_LOSS, 4) == 50);
    assert_true(gauges_value(&gauges, GAUGE_ROUND_TRIP, 4) == 80);
    assert_true(isnan(gauges_value(&gauges, GAUGE_ROUND_TRIP, 2)));
    assert_true(gauges_value(&gauges, GAUGE_ROUND_TRIP, 0) == 30);
    assert_in_range(lroundf(gauges_value(&gauges, GAUGE_LOSS, 0)), 33, 34);
    gauges_note(&gauges, (GaugeReading){0}, now_us + (GAUGE_SAMPLES + 1ULL) * GAUGE_SAMPLE_US);
    for (uint32_t age = 0; age < GAUGE_SAMPLES; age++)
        assert_true(isnan(gauges_value(&gauges, GAUGE_ROUND_TRIP, age)));
}

static void a_frozen_client_delays_nobody_and_then_takes_its_seat_back(void **state)
{
    Town *town = *state;
    town_start(town);
    for (uint64_t i = 0; i < 4; i++) {
        const RelayDesc network = bad_network(10 + i);
        const char name[] = {(char)('A' + i), '\0'};
        town_connect_bot(town, town_add(town, &network), name, 4);
    }
    Client *frozen = &town->clients[0];
    TOWN_UNTIL(town, 20, is_playing(frozen));
    const Seat seat = play_briefing(session_play(frozen->session))->seat;
    const uint32_t tick = town_report(town).tick, tiles = town_report(town).facts[seat].tiles;
    frozen->frozen = true;
    town_run(town, 60 * 1000);
    assert_in_range(town_report(town).tick - tick, 60 * 20 - 1, 60 * 20);
    assert_int_equal(town_status(town).late_ticks, 0);
    assert_true(!town_report(town).connected[seat] && town_report(town).facts[seat].tiles > tiles);
    for (uint32_t i = 1; i < 4; i++)
        assert_smooth(bot_stats(town->clients[i].bot));

    frozen->frozen = false;
    TOWN_UNTIL(town, 15, session_status(frozen->session)->rejoins == 1);
    assert_true(town_report(town).connected[seat]);
    const uint64_t commands = bot_stats(frozen->bot)->commands_sent;
    town_run(town, 10 * 1000);
    assert_true(bot_stats(frozen->bot)->commands_sent > commands);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TOWN_TEST(every_command_runs_exactly_once_and_in_order),
        TOWN_TEST(the_own_mage_starts_in_the_next_drawn_frame_and_never_jumps),
        TOWN_TEST(others_are_interpolated_smoothly_with_at_most_300_ms_of_delay),
        TOWN_TEST(the_delay_shrinks_on_a_clean_link),
        TOWN_TEST(the_network_display_follows_lag_jitter_and_loss),
        cmocka_unit_test(a_graph_has_a_gap_while_the_link_is_down_and_forgets_after_half_a_minute),
        TOWN_TEST(a_frozen_client_delays_nobody_and_then_takes_its_seat_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
