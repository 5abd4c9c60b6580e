/*
 * Dreams at its limits: the last minute of the longest match, the top level, the most extreme rules
 * that the linter passes, full pools, and checkpoints at any tick. DREAMS_SEEDS makes it thorough.
 */
#include <stdlib.h>

#include "server/sim/missiles.h"
#include "tests/dreams/cot.h"
#include "tests/match/sendable.h"

enum { LAST_TICK = 480 * 60 * SECOND };

#define HORDE                                                                                      \
    "squads: {a: {units: [flame], men: 24, at: [500, 650, 0]},\n"                                  \
    "         b: {units: [flame], men: 24, at: [350, 800, 0]}}\n"

static const char most[] = HORDE
    "levels: {first_xp: 1000, growth_xp: 300, health: 200}\n"
    "lore: {growth: 1000, level_recovery: 50, party_percent: 200, hard_haste: 200,\n"
    "       party_haste: 200, ring_near_ms: 4999, ring_far_ms: 5000, revive_ms: 4000}\n"
    "units:\n"
    "  hero: {health: 5000, energy: 250, recovery: 250, step_ms: 100, girth: 40, stature: 80}\n"
    "  flame: {elements: [fire, ice], is_master: true, health: 5000, energy: 250, rest_ms: 0,\n"
    "          recovery: 250, step_ms: 100, girth: 40, stature: 80, notice: 600, gait: fly}\n"
    "effects:\n"
    "  fire_shield: {amount: 1000, level_amount: 100, duration_ms: 60000, level_ms: 1000}\n"
    "  chilled: {divisor: 1, duration_ms: 60000, level_ms: 1000}\n"
    "  frozen: {divisor: 63, duration_ms: 1}\n"
    "abilities:\n"
    "  fireball: {cooldown_ms: 0, energy: 0, missiles: 16, fan: 360, speed: 300, range: 500,\n"
    "             radius: 100, knock: 100}\n"
    "  fire_shield: {cooldown_ms: 2000, energy: 0}\n"
    "  fire_ray: {energy: 250, period_ms: 50, range: 500,\n"
    "             results: [{kind: drain, min: 1000, max: 1000}]}\n"
    "  fire_earth: {cooldown_ms: 600000, range: 500, radius: 100, pulses: 60, period_ms: 5000}\n"
    "  armageddon: {cooldown_ms: 0, range: 500, scatter: 150, speed: 20, pulses: 60,\n"
    "               period_ms: 50}\n"
    "  ice_wave: {form: bolts, range: 500, pulses: 60, period_ms: 50}\n"
    "  mass_ice_ball: {form: all, results: [{kind: damage, min: 1, max: 1}]}\n"
    "scenarios: {test: {level: 99, squads: [a, b]}}\n"
    "scapes: {test: {xp: 10000, solids: [" FLOOR ",\n"
    "  {at: [500, 2000, 2], size: [2350, 2350, 2], shape: cylinder, material: plain, spin: 180},\n"
    "  {at: [600, 800, 1], size: [120, 200, 2], material: plain, bounce: 150},\n"
    "  {at: [400, 800, 1], size: [120, 200, 2], material: plain, travel: [0, 0, 500],\n"
    "   leg_ms: 6250, spin: -180}],\n"
    "  pickups: [{pickup: fists, at: [500, 800, 0], again_s: 1}]}}\n";

static const char least[] = HORDE
    "levels: {first_xp: 1, growth_xp: 0, health: 0}\n"
    "lore: {growth: 0, easy_percent: 10, ring_near_ms: 100, ring_far_ms: 101, revive_ms: 100}\n"
    "units:\n"
    "  hero: {health: 20, energy: 1, recovery: 250, step_ms: 3000, girth: 5, stature: 10}\n"
    "  flame: {elements: [fire, ice], is_master: true, health: 1, step_ms: 3000, girth: 5,\n"
    "          stature: 10, notice: 600, rest_ms: 0}\n"
    "effects: {chilled: {divisor: 63, duration_ms: 1}, frozen: {divisor: 1, duration_ms: 1}}\n"
    "abilities:\n"
    "  fireball: {cooldown_ms: 0, energy: 0, speed: 20, range: 10}\n"
    "  iceball: {cooldown_ms: 0, energy: 0, speed: 20, range: 500}\n"
    "  armageddon: {energy: 0, speed: 300, scatter: 0, radius: 0, range: 10}\n"
    "  ice_age: {energy: 0, radius: 0}\n"
    "scenarios: {test: {squads: [a, b]}}\n";

static Command any_command(Random *random)
{
    Command command = {.kind = (uint8_t)random_below(random, DREAMS_GIVE_UP)};
    command.queued = random_below(random, 2) == 0;
    command.slot = (uint8_t)random_below(random, SAVES_MAX + 1);
    command.item = (Ref)random_between(random, -1, 14);
    return command;
}

/* The AI has one hero, and the others do anything at all. */
static void rave_to_the_end(Cot *c, uint64_t seed, int32_t level)
{
    Random random = {.seed = seed};
    print_message("seed %u\n", (uint32_t)seed);
    c->scenario = "village";
    cot_start(c, DREAMS_HEROES_MAX, level);
    c->world->tick = LAST_TICK - (cot_seeds() > 1 ? 60 : 20) * SECOND;
    EACH_SEAT(seat, c->world)
    c->slumber->dreamers[seat].tick = c->world->tick;
    cot_go_in(c);
    void *mind =
        dreams_ai_create(&(AiDesc){{c->world->rules, &c->world->setup, 0, NULL}, .seed = seed});
    while (!c->world->over) {
        const View *view = viewer_view(c->viewer, 0);
        const Seat seat = (Seat)random_below(&random, DREAMS_HEROES_MAX);
        if (random_below(&random, 5) == 0)
            c->gestures[seat] = cot_any_gesture(&random);
        c->gestures[0] = dreams_ai_steer(mind, view, view_row(view, VIEW_DREAMERS, 0));
        cot_command(c, seat, any_command(&random));
        assert_view_can_be_sent(c->world, view);
        assert_true(c->world->tick <= LAST_TICK + 5 * SECOND);
    }
    dreams_ai_destroy(mind);
}

static void extreme_rules_overflow_nothing_at_the_end_of_the_longest_match(void **state)
{
    for (uint32_t trial = 0; trial < 2 * cot_seeds(); trial++) {
        Cot *c = cot_begin(state, trial % 2 == 0 ? most : least);
        c->difficulty = (AiLevel)(trial % AI_LEVEL_COUNT);
        rave_to_the_end(c, trial + 1, trial % 4 < 2 ? LEVEL_MAX : 1);
        cot_end(c);
    }
}

static void nightmares_always_leave_room_for_the_heroes_powers(void **state)
{
    static const char crowd[] =
        HORDE "scenarios: {test: {squads: [a, b]}}\n"
              "units:\n"
              "  hero: {health: 5000}\n"
              "  flame: {is_master: true, rest_ms: 0, elements: [fire, ice], energy: 250}\n";
    Cot *c = cot_begin(state, crowd);
    c->difficulty = AI_EASY;
    cot_start(c, 1, 1);
    for (int32_t e = 0; e < c->world->entities.extent; e++)
        c->slumber->haunts[e].target = 0;
    int32_t least_room = DREAMS_MISSILES_MAX, most_spells = 0;
    for (int32_t tick = 0; tick < 10 * SECOND; tick++, cot_run(c, 1)) {
        int32_t spells = 0;
        for (int32_t i = 0; i < DREAMS_SPELLS_MAX; i++)
            spells += c->slumber->spells[i].row.ability != REF_NONE;
        most_spells = spells > most_spells ? spells : most_spells;
        least_room = missiles_room(c->world) < least_room ? missiles_room(c->world) : least_room;
    }
    assert_int_equal(most_spells, DREAMS_SPELLS_MAX / 2);
    assert_in_range(least_room, DREAMS_MISSILES_MAX / 2 - 4, DREAMS_MISSILES_MAX / 2);
    cot_end(c);
}

/* Plays on, and has a copy from a checkpoint follow by the journal. */
static void assert_checkpoint_keeps_step(const Rulebook *book, Match *match, uint32_t ticks)
{
    const World *world = match_world(match);
    const Blob saved = match_save(match);
    match_clear_journal(match);
    for (uint32_t i = 0; i < ticks && !world->over; i++) {
        match_tick(match);
        assert_view_can_be_sent(world, viewer_view(match_viewer(match), 0));
    }
    Error error = {0};
    Match *restored = match_restore(book, saved, false, &error);
    assert_non_null(restored);
    assert_true(match_catch_up(restored, match_journal(match), world->tick, &error));
    if (world_hash(match_world(restored)) != world_hash(world))
        fail_msg("%s differs in tick %u", world->scenario->id, world->tick);
    free((void *)saved.bytes);
    match_destroy(restored);
}

/* Thoroughly, each level and the whole story are covered end to end by such stretches. */
static void a_checkpoint_of_any_level_at_any_tick_goes_on_to_the_same_world(void **state)
{
    const HostedGame *game = rulebook_find(*state, "dreams", &(Error){0});
    Random random = {.seed = 1};
    for (uint16_t scene = 0; scene < game->rules->scenarios_count; scene++) {
        const Scenario *scenario = &game->rules->scenarios[scene];
        MatchDesc desc = {.game = game, .seed = scene};
        QuickMatch wish = {.players = scenario->kind == SCENARIO_TUTORIAL ? 1 : 2};
        snprintf(wish.scenario, sizeof wish.scenario, "%s", scenario->id);
        assert_true(game_wish_setup(&dreams_game, game->rules, &wish, 0, &desc.setup, &(Error){0}));
        Match *match = match_create(&desc);
        while (cot_seeds() == 1 && match_world(match)->tick < 20 * SECOND)
            match_tick(match);
        do
            assert_checkpoint_keeps_step(*state, match, 1 + random_below(&random, 6 * SECOND));
        while (cot_seeds() > 1 && !match_world(match)->over);
        match_destroy(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(extreme_rules_overflow_nothing_at_the_end_of_the_longest_match),
        cmocka_unit_test(nightmares_always_leave_room_for_the_heroes_powers),
        cmocka_unit_test(a_checkpoint_of_any_level_at_any_tick_goes_on_to_the_same_world),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
