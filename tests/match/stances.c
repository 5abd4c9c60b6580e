/* Stances, target policies and auras. */
#include "server/sim/boosts.h"
#include "server/sim/effects.h"
#include "server/sim/orders.h"
#include "tests/match/skirmish.h"

static Place place_of(const Skirmish *s, int32_t e)
{
    return s->world->entities.place[e];
}

static void attacking_without_moving_keeps_to_its_target_and_ends_when_that_leaves(void **state)
{
    Skirmish s = DUEL("b a b . .");
    const int32_t other = make_dummy(&s, AT(0, 0)), target = make_dummy(&s, AT(2, 0));
    const int32_t goblin = index_at(&s, AT(1, 0));
    s.world->entities.health[other] = 500;
    DO(&s, 0, ARENA_FIRE, .actor = entity_at(&s, AT(1, 0)), .target = entity_at(&s, AT(2, 0)));
    skirmish_run(&s, SECONDS(3));
    assert_true(lost(&s, target) > 0 && lost(&s, other) == 500);
    DO(&s, 1, ARENA_MOVE, .actor = entity_at(&s, AT(2, 0)), .place = AT(3, 0));
    skirmish_run(&s, SECONDS(3));
    assert_true(place_of(&s, goblin) == AT(1, 0) && order_stance(s.world, goblin) == ORDER_NONE);
    assert_int_equal(s.notice, REFUSAL_OUT_OF_RANGE);
    world_destroy(s.world);
}

static void
a_follower_keeps_up_joins_its_leaders_fight_and_stands_when_the_leader_dies(void **state)
{
    Skirmish s = DUEL("a A 0 0 0 0 . b", " . . . . . . . b");
    const int32_t follower = index_at(&s, AT(0, 0)), mage = index_at(&s, AT(1, 0));
    const int32_t chosen = make_dummy(&s, AT(7, 0)), weaker = make_dummy(&s, AT(7, 1));
    const Entity leader = entity_at(&s, AT(1, 0));
    s.world->entities.health[weaker] = 500;
    s.rules->abilities[ability_named(&s, "fireball")].results_count = 0;
    assert_int_equal(TRY(&s, 0, ARENA_FOLLOW, .actor = leader, .target = leader),
                     REFUSAL_BAD_TARGET);
    DO(&s, 0, ARENA_FOLLOW, .actor = entity_at(&s, AT(0, 0)), .target = leader);
    DO(&s, 0, ARENA_MOVE, .actor = leader, .place = AT(3, 0));
    skirmish_run(&s, SECONDS(3));
    assert_int_equal(entity_distance(s.world, follower, AT(3, 0)), 1);
    entity_step(s.world, mage, AT(5, 0), 1);
    DO(&s, 0, ARENA_FIRE, .actor = leader, .target = entity_at(&s, AT(7, 0)));
    skirmish_run(&s, SECONDS(6));
    assert_true(lost(&s, chosen) > 0 && lost(&s, weaker) == 500);
    assert_int_equal(order_stance(s.world, follower), ORDER_FOLLOW);
    skirmish_kill(&s, mage, 1);
    skirmish_kill(&s, chosen, 0);
    skirmish_run(&s, SECONDS(2));
    assert_int_equal(order_stance(s.world, follower), ORDER_NONE);
    world_destroy(s.world);
}

static void a_defender_meets_an_intruder_but_is_not_lured_away(void **state)
{
    Skirmish s = DUEL("a . . b . . . . . .");
    const int32_t defender = index_at(&s, AT(0, 0)), intruder = make_dummy(&s, AT(3, 0));
    DO(&s, 0, ARENA_DEFEND, .actor = entity_at(&s, AT(0, 0)), .place = AT(1, 0));
    skirmish_run(&s, SECONDS(3));
    assert_true(place_of(&s, defender) == AT(2, 0) && lost(&s, intruder) > 0);
    DO(&s, 1, ARENA_MOVE, .actor = entity_at(&s, AT(3, 0)), .place = AT(5, 0));
    skirmish_run(&s, SECONDS(8));
    assert_true(place_of(&s, defender) == AT(1, 0) &&
                order_stance(s.world, defender) == ORDER_DEFEND);
    assert_int_equal(s.notice, REFUSAL_NONE);
    world_destroy(s.world);
}

static void a_patrol_goes_to_and_fro_and_resumes_after_a_fight(void **state)
{
    Skirmish s = DUEL("a . . . . .", " ~ ~ ~ b ~ ~");
    const int32_t guard = index_at(&s, AT(0, 0)), foe = make_dummy(&s, AT(3, 1));
    uint32_t turns = 0;
    s.world->entities.health[foe] = 15;
    DO(&s, 0, ARENA_PATROL, .actor = entity_at(&s, AT(0, 0)), .place = AT(5, 0));
    for (uint32_t tick = 0; tick < SECONDS(20); tick++) {
        skirmish_run(&s, 1);
        turns += place_of(&s, guard) == (turns % 2 == 0 ? AT(5, 0) : AT(0, 0));
    }
    assert_true(!entity_is_alive(s.world, foe) && turns >= 5);
    world_destroy(s.world);
}

static void a_patrol_is_not_held_up_for_good_by_a_foe_that_it_cannot_reach(void **state)
{
    Skirmish s = DUEL("a . . . . .", " ~ ~ ~ ~ ~ ~", "~ ~ b ~ ~ ~");
    const int32_t guard = index_at(&s, AT(0, 0));
    bool arrived = false;
    DO(&s, 0, ARENA_PATROL, .actor = entity_at(&s, AT(0, 0)), .place = AT(5, 0));
    for (uint32_t tick = 0; tick < SECONDS(10); tick++) {
        skirmish_run(&s, 1);
        arrived |= place_of(&s, guard) == AT(5, 0);
    }
    assert_true(arrived);
    world_destroy(s.world);
}

static void a_healer_told_to_heal_nearby_goes_to_the_wounded_and_back(void **state)
{
    Skirmish s = DUEL(". . . a");
    const int32_t druid = skirmish_spawn(&s, "druid", 0, AT(0, 0)), hurt = make_dummy(&s, AT(3, 0));
    s.world->entities.health[hurt] -= 20;
    skirmish_run(&s, SECONDS(3));
    assert_int_equal(lost(&s, hurt), 20);
    assert_int_equal(TRY(&s, 0, ARENA_TEND, .actor = entity_at(&s, AT(3, 0))),
                     REFUSAL_NOT_A_HEALER);
    DO(&s, 0, ARENA_TEND, .actor = entity_at(&s, AT(0, 0)));
    skirmish_run(&s, SECONDS(12));
    assert_true(lost(&s, hurt) == 0 && place_of(&s, druid) == AT(0, 0));
    DO(&s, 0, ARENA_STOP, .actor = entity_at(&s, AT(0, 0)));
    assert_int_equal(order_stance(s.world, druid), ORDER_NONE);
    world_destroy(s.world);
}

static void each_policy_picks_its_own_target(void **state)
{
    for (uint8_t policy = 0; policy < (uint8_t)POLICY_COUNT; policy++) {
        Skirmish s = DUEL("b . 0 b .", " . . . . .");
        const int32_t tower = skirmish_spawn(&s, "watchtower", 0, AT(2, 0));
        skirmish_spawn(&s, "assassin", 1, AT(4, 0));
        skirmish_spawn(&s, "knight", 1, AT(0, 1)); /* It hits harder than a goblin, in armour. */
        const Place chosen[POLICY_COUNT] = {AT(0, 0), AT(3, 0), AT(4, 0)};
        s.world->entities.health[index_at(&s, AT(0, 0))] = 40;
        if (policy != POLICY_WEAKEST)
            DO(&s, 0, ARENA_POLICY, .actor = entity_at(&s, AT(2, 0)), .slot = policy);
        skirmish_run(&s, 2);
        assert_int_equal(s.world->casts.target[tower], entity_at(&s, chosen[policy]));
        assert_int_equal(
            TRY(&s, 0, ARENA_POLICY, .actor = entity_at(&s, AT(2, 0)), .slot = POLICY_COUNT),
            REFUSAL_MALFORMED);
        world_destroy(s.world);
    }
}

static bool bears(const Skirmish *s, int32_t e, EffectKind kind)
{
    return (effects_summary(s->world, e).kinds >> kind & 1) != 0;
}

static void the_magehunters_aura_silences_only_enemy_mages_and_only_in_range(void **state)
{
    Skirmish s = DUEL("0 0 0 A . B", " ~ ~ ~ a ~ ~");
    const int32_t mage = make_dummy(&s, AT(3, 0)), ally = make_dummy(&s, AT(5, 0));
    const int32_t goblin = make_dummy(&s, AT(3, 1));
    skirmish_spawn(&s, "magehunter", 1, AT(4, 0));
    skirmish_run(&s, SECONDS(10));
    assert_true(bears(&s, mage, EFFECT_SILENCE));
    assert_false(bears(&s, ally, EFFECT_SILENCE) || bears(&s, goblin, EFFECT_SILENCE));
    DO(&s, 0, ARENA_MOVE, .actor = entity_at(&s, AT(3, 0)), .place = AT(2, 0));
    skirmish_run(&s, 10);
    assert_false(bears(&s, mage, EFFECT_SILENCE));
    world_destroy(s.world);
}

static void a_kind_aura_helps_friends_and_does_not_stack_with_itself(void **state)
{
    Skirmish s = DUEL(". a . b");
    const int32_t ally = make_dummy(&s, AT(1, 0)), foe = make_dummy(&s, AT(3, 0));
    skirmish_spawn(&s, "drummer", 0, AT(0, 0));
    skirmish_spawn(&s, "drummer", 0, AT(2, 0));
    skirmish_run(&s, SECONDS(2));
    assert_true(boosts_power(s.world, ally) == 25 && boosts_power(s.world, foe) == 0);
    assert_int_equal(boosts_cooldown_ms(s.world, ally, 1000), 800);
    world_destroy(s.world);
}

static void a_curse_weakens_blows_and_armour_and_a_skill_strengthens_its_own_kind(void **state)
{
    Skirmish s = DUEL("A . b a");
    const int32_t mage = index_at(&s, AT(0, 0)), own = index_at(&s, AT(3, 0));
    skirmish_teach(&s, 0, "drill");
    const int32_t foe = make_dummy(&s, AT(2, 0));
    assert_true(boosts_power(s.world, own) == 20 && boosts_power(s.world, mage) == 0);
    make_dummy(&s, AT(3, 0));
    effect_apply(s.world, foe, effect_named(&s, "withered"), 0);
    effect_apply(s.world, mage, effect_named(&s, "furious"), 0);
    skirmish_run(&s, 27);
    assert_int_equal(lost(&s, foe), 14 * 125 / 100);
    assert_int_equal(boosts_power(s.world, foe), -35);
    world_destroy(s.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RULES_TEST(attacking_without_moving_keeps_to_its_target_and_ends_when_that_leaves),
        RULES_TEST(a_follower_keeps_up_joins_its_leaders_fight_and_stands_when_the_leader_dies),
        RULES_TEST(a_defender_meets_an_intruder_but_is_not_lured_away),
        RULES_TEST(a_patrol_goes_to_and_fro_and_resumes_after_a_fight),
        RULES_TEST(a_patrol_is_not_held_up_for_good_by_a_foe_that_it_cannot_reach),
        RULES_TEST(a_healer_told_to_heal_nearby_goes_to_the_wounded_and_back),
        RULES_TEST(each_policy_picks_its_own_target),
        RULES_TEST(the_magehunters_aura_silences_only_enemy_mages_and_only_in_range),
        RULES_TEST(a_kind_aura_helps_friends_and_does_not_stack_with_itself),
        RULES_TEST(a_curse_weakens_blows_and_armour_and_a_skill_strengthens_its_own_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
