/* The stream of gestures at the server: what a client can and cannot gain by it. */
#include <stdlib.h>

#include "common/link/link.h"
#include "proto/messages.h"

#include "tests/dreams/cot.h"

enum { STRIDE = 1000 * METRE / SECOND / 166 };

static const Gesture run = {.ahead = URGE_FULL};

static Match *begin_match(Cot *c)
{
    const MatchDesc desc = cot_match(c, 1, 1);
    Match *match = match_create(&desc);
    match_attach(match, 0, 1);
    match_tick(match);
    return match;
}

static const Dreamer *hero_in(const Match *match)
{
    return slumber_of(match_world(match))->dreamers;
}

/* For so many ticks, from one that is `ahead` of the match's last. */
static void post(Match *match, int32_t ahead, uint16_t count, Gesture gesture)
{
    Input input = {1, .gesture_tick = (uint32_t)((int32_t)match_world(match)->tick + ahead),
                   .gestures_count = count};
    for (uint16_t i = 0; i < count; i++)
        input.gestures[i] = gesture;
    match_post(match, 0, &input);
}

static void tick_times(Match *match, int32_t ticks)
{
    for (int32_t i = 0; i < ticks; i++)
        match_tick(match);
}

static void one_gesture_is_applied_in_its_tick_and_repeated_for_half_a_second(void **state)
{
    Cot *c = cot_begin(state, "");
    Match *match = begin_match(c);
    post(match, 5, 1, run);
    for (int32_t tick = 1; tick < SECOND; tick++) {
        match_tick(match);
        assert_int_equal(match_world(match)->gestures->ahead,
                         tick >= 5 && tick <= 35 ? URGE_FULL : 0);
    }
    match_destroy(match);
    cot_end(c);
}

static void late_gestures_and_those_far_ahead_are_dropped(void **state)
{
    Cot *c = cot_begin(state, "");
    Match *match = begin_match(c);
    tick_times(match, SECOND);
    post(match, -9, 10, run);
    post(match, GESTURES_AHEAD_MAX + 1, INPUT_GESTURES_MAX, run);
    tick_times(match, 2 * GESTURES_AHEAD_MAX);
    assert_metres(hero_in(match)->avatar.feet.z, 80, 0.001);
    match_destroy(match);
    cot_end(c);
}

static void a_flood_of_any_gestures_gains_no_speed_reach_or_rate_of_fire(void **state)
{
    Cot *c = cot_begin(state, "units: {hero: {energy: 250, recovery: 250}}\n");
    Match *match = begin_match(c);
    const World *world = match_world(match);
    Random random = {.seed = 1};
    uint32_t last_tick[DREAMS_ABILITIES_MAX] = {0}, shots = 0;
    for (int32_t tick = 0; tick < 60 * SECOND; tick++) {
        const Xyz before = hero_in(match)->avatar.feet;
        for (int32_t i = 0; i < 4; i++)
            post(match, random_between(&random, -2, 4), INPUT_GESTURES_MAX,
                 cot_any_gesture(&random));
        match_tick(match);
        const Xyz feet = hero_in(match)->avatar.feet;
        assert_true(xyz_is_within(xyz_level(before), xyz_level(feet), STRIDE + 2));
        assert_true(feet.y < METRE * 3 / 2);
        for (const Shot *shot = world->shots; shot < world->shots + world->shots_max; shot++) {
            const Missile *missile = &shot->missile;
            if (missile->ability == REF_NONE || missile->tick != world->tick ||
                last_tick[missile->ability] == world->tick)
                continue;
            const AbilityRules *ability = &c->rules.common.abilities[missile->ability];
            if (ability->form != COMES_AS_MISSILE)
                continue;
            assert_true(last_tick[missile->ability] == 0 ||
                        world->tick - last_tick[missile->ability] >=
                            ability->cooldown_ms * SECOND / 1000);
            assert_true(xyz_is_within(missile_at(missile, missile->ticks),
                                      dreamer_chest(hero_in(match)),
                                      of_decimetres(ability->range + 1)));
            last_tick[missile->ability] = world->tick;
            shots++;
        }
        for (const Spell *spell = slumber_of(world)->spells;
             spell < slumber_of(world)->spells + DREAMS_SPELLS_MAX; spell++)
            if (spell->row.ability != REF_NONE && spell->row.tick == world->tick)
                assert_true(xyz_is_within(
                    xyz_level(dreams_point(spell->row.place)), xyz_level(feet),
                    of_decimetres(c->rules.common.abilities[spell->row.ability].range) + METRE));
    }
    assert_true(shots > 100);
    match_destroy(match);
    cot_end(c);
}

static void the_longest_input_of_an_avatar_fits_a_datagram(void **state)
{
    (void)state;
    Input input = {UINT16_MAX,
                   UINT32_MAX,
                   UINT32_MAX,
                   UINT32_MAX,
                   INT32_MAX,
                   .commands_count = INPUT_GESTURE_COMMANDS_MAX,
                   .gesture_tick = TICK_MAX,
                   .gestures_count = INPUT_GESTURES_MAX};
    for (size_t i = 0; i < INPUT_GESTURES_MAX; i++)
        input.gestures[i] = (Gesture){-INT8_MAX,
                                      -INT8_MAX,
                                      UINT16_MAX,
                                      UINT16_MAX,
                                      -GESTURE_PITCH_MAX,
                                      UINT16_MAX,
                                      {UINT8_MAX, UINT8_MAX},
                                      GESTURE_REWIND_MAX};
    for (size_t i = 0; i < INPUT_GESTURE_COMMANDS_MAX; i++)
        input.commands[i] = (Command){UINT8_MAX, true,      UINT32_MAX, UINT32_MAX,
                                      INT32_MAX, INT16_MAX, UINT8_MAX,  .facing = UINT16_MAX};
    uint8_t bytes[LINK_UNRELIABLE_MAX_BYTES];
    assert_true(message_pack(MESSAGE_INPUT, &input, bytes, sizeof bytes) > 0);
}

static void the_world_waits_for_players_who_have_all_lost_their_links(void **state)
{
    Cot *c = cot_begin(state, "");
    Match *match = begin_match(c);
    match_detach(match, 0);
    tick_times(match, SECOND);
    assert_int_equal(match_world(match)->tick, 1);
    match_attach(match, 0, 2);
    match_tick(match);
    assert_int_equal(match_world(match)->tick, 2);
    match_destroy(match);
    cot_end(c);
}

static bool is_still_and_there(const Venue *venue, int32_t solid)
{
    return solid != SOLID_NONE && !solid_moves(&venue->solids[solid]);
}

/* Nothing that stands still lies between where its waist or its head was, and is. */
static void assert_no_wall_was_passed(const Venue *venue, Xyz before, Xyz after, uint32_t tick)
{
    for (int32_t height = METRE * 7 / 10; height < 2 * METRE; height += METRE * 7 / 10) {
        const Xyz from = xyz_add(before, (Xyz){0, height, 0}), way = xyz_sub(after, before);
        const int32_t length = xyz_length(way);
        if (length > 0 &&
            is_still_and_there(
                venue,
                realm_cast(&venue->realm, from, xyz_direction(way, length), length, tick).solid))
            fail_msg("%s: passed a solid at %d, %d, %d", venue->scape->id, after.x * 10 / METRE,
                     after.z * 10 / METRE, after.y * 10 / METRE);
    }
}

/* From places all along its route, with any of its gates open. */
static void wander(Venue *venue, Ref scene, Random *random)
{
    const Scape *scape = dreams_scape(venue->rules, scene);
    Dreamer hero = {.scene = scene, .level = 1, .slow = 1, .mark = PLACE_NONE};
    Gesture gesture = {0};
    Release releases[HAND_COUNT];
    hero.gates = random_below(random, 2) == 0 ? 0 : UINT16_MAX;
    hero.tick = random_below(random, 10000);
    venue_show(venue, scene, hero.gates);
    const Site site =
        scape->route_count > 0   ? scape->route[random_below(random, scape->route_count)].at
        : scape->nodes_count > 0 ? scape->nodes[random_below(random, scape->nodes_count)]
                                 : venue->scenario->seats->at;
    hero.avatar = avatar_at(dreams_site_point(site), (Xyz){0});
    if (!realm_has_room(&venue->realm, dreamer_chest(&hero), METRE / 2, hero.tick))
        return;
    for (int32_t tick = 0; tick < 10 * SECOND && hero.avatar.feet.y > VENUE_DEPTHS; tick++) {
        const Xyz before = hero.avatar.feet;
        if (random_below(random, 25) == 0)
            gesture = cot_any_gesture(random);
        dreamer_step(&hero, venue, &gesture, releases);
        assert_no_wall_was_passed(venue, before, hero.avatar.feet, hero.tick);
    }
}

static void nobody_passes_a_wall_or_a_floor_of_any_level(void **state)
{
    const Rules *rules = rulebook_find(*state, "dreams", &(Error){0})->rules;
    const char *more = getenv("MUSTER_TRIALS");
    Venue *venue = venue_create(rules);
    for (uint64_t seed = 1; seed <= (more == NULL ? 20 : strtoull(more, NULL, 10)); seed++) {
        Random random = {.seed = seed};
        for (Ref scene = 0; scene < (Ref)rules->scenarios_count; scene++)
            wander(venue, scene, &random);
    }
    free(venue);
}

static void a_bearing_undoes_a_facing(void **state)
{
    (void)state;
    for (int32_t heading = 0; heading < FINE_TURN; heading += 97) {
        const int32_t pitch = heading % 30001 - 15000;
        const Xyz way = xyz_scale(xyz_facing(heading, pitch), 20 * METRE);
        assert_true(abs((int16_t)(xyz_heading(way) - heading)) <= 1);
        assert_true(abs(xyz_pitch(way) - pitch) <= 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_gesture_is_applied_in_its_tick_and_repeated_for_half_a_second),
        cmocka_unit_test(late_gestures_and_those_far_ahead_are_dropped),
        cmocka_unit_test(a_flood_of_any_gestures_gains_no_speed_reach_or_rate_of_fire),
        cmocka_unit_test(the_longest_input_of_an_avatar_fits_a_datagram),
        cmocka_unit_test(the_world_waits_for_players_who_have_all_lost_their_links),
        cmocka_unit_test(nobody_passes_a_wall_or_a_floor_of_any_level),
        cmocka_unit_test(a_bearing_undoes_a_facing),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
