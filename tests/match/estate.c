/* Towers' upkeep, items, quests, skins, gifts, surrender, invasions and the chart. */
#include <string.h>

#include "server/sim/boosts.h"
#include "server/sim/health.h"
#include "tests/match/skirmish.h"

static void every_tower_upgrades_three_times_into_eight_different_variants(void **state)
{
    const Rules *rules = ((Rulebook *)*state)->games[0].rules;
    for (uint16_t skill = 0; skill < rules->skills_count; skill++) {
        const Ref unit = rules->skills[skill].unit;
        if (unit == REF_NONE || rules->units[unit].role != ROLE_TOWER)
            continue;
        Variant variants[8];
        for (uint8_t path = 0; path < 8; path++) {
            Skirmish s = DUEL("0");
            const int32_t e = skirmish_spawn(&s, rules->units[unit].id, 0, AT(0, 0));
            const Entity tower = entity_at(&s, AT(0, 0));
            s.battle->gold[0] = 0;
            assert_int_equal(TRY(&s, 0, ARENA_UPGRADE, .actor = tower), REFUSAL_TOO_EXPENSIVE);
            s.battle->gold[0] = 1000;
            for (int32_t depth = 0; depth < 3; depth++)
                DO(&s, 0, ARENA_UPGRADE, .actor = tower, .slot = path >> depth & 1);
            assert_int_equal(TRY(&s, 0, ARENA_UPGRADE, .actor = tower), REFUSAL_NOT_OFFERED);
            const Variant *variant = &variants[path];
            variants[path] = unit_variant(rules, unit, s.world->entities.grade[e]);
            assert_int_equal(1000 - s.battle->gold[0], variant->worth - rules->units[unit].price);
            assert_int_equal(s.world->entities.attack[e], variant->ability);
            assert_int_equal(s.world->entities.aura[e], variant->aura.effect);
            assert_int_equal(s.world->entities.health[e],
                             rules->units[unit].health + variant->boost.health);
            for (uint8_t other = 0; other < path; other++)
                assert_true(variants[other].ability != variant->ability ||
                            variants[other].aura.effect != variant->aura.effect ||
                            variants[other].aura.radius != variant->aura.radius ||
                            memcmp(&variants[other].boost, &variant->boost, sizeof(Boost)) != 0);
            world_destroy(s.world);
        }
    }
}

static void a_tower_fires_at_a_chosen_target_and_further_once_upgraded(void **state)
{
    Skirmish s = DUEL("0 b . b");
    skirmish_spawn(&s, "watchtower", 0, AT(0, 0));
    const int32_t near = make_dummy(&s, AT(1, 0)), far = make_dummy(&s, AT(3, 0));
    const Command attack = {ARENA_ATTACK, .actor = entity_at(&s, AT(0, 0)),
                            .target = entity_at(&s, AT(3, 0))};
    assert_int_equal(skirmish_order(&s, 0, attack), REFUSAL_OUT_OF_RANGE);
    DO(&s, 0, ARENA_UPGRADE, .actor = attack.actor, .slot = 0);
    assert_int_equal(skirmish_order(&s, 0, attack), REFUSAL_NONE);
    skirmish_run(&s, SECONDS(3));
    assert_true(lost(&s, far) > 0 && lost(&s, near) == 0);
    world_destroy(s.world);
}

static void a_tower_is_repaired_for_gold_once_or_by_itself_and_sold_for_half(void **state)
{
    Skirmish s = DUEL("0");
    const int32_t e = skirmish_spawn(&s, "mortar", 0, AT(0, 0));
    const Entity tower = entity_at(&s, AT(0, 0));
    s.rules->units[unit_named(&s, "mortar")].regeneration = 0;
    assert_int_equal(TRY(&s, 0, ARENA_REPAIR, .actor = tower, .slot = REPAIR_ONCE),
                     REFUSAL_UNDAMAGED);
    health_damage(s.world, e, 39, DAMAGE_ARCANE, 1);
    DO(&s, 0, ARENA_REPAIR, .actor = tower, .slot = REPAIR_ONCE);
    skirmish_run(&s, SECONDS(4));
    assert_true(lost(&s, e) == 0 && s.battle->gold[0] == 40 - 12); /* 39 of 150, at half of 90. */
    health_damage(s.world, e, 13, DAMAGE_ARCANE, 1);
    skirmish_run(&s, SECONDS(2));
    assert_int_equal(lost(&s, e), 13);

    DO(&s, 0, ARENA_REPAIR, .actor = tower, .slot = REPAIR_ALWAYS);
    skirmish_run(&s, SECONDS(2));
    health_damage(s.world, e, 130, DAMAGE_ARCANE, 1);
    skirmish_run(&s, SECONDS(20));
    assert_true(lost(&s, e) == 130 - 6 * 13 && s.battle->gold[0] == 0);

    s.battle->gold[0] = 50;
    health_heal(s.world, e, 1000);
    DO(&s, 0, ARENA_REPAIR, .actor = tower, .slot = REPAIR_OFF);
    DO(&s, 0, ARENA_UPGRADE, .actor = tower);
    DO(&s, 0, ARENA_SELL, .actor = tower);
    assert_true(s.battle->gold[0] == (90 + 50) / 2 && s.battle->tower_count[0] == 0);
    assert_int_equal(index_at(&s, AT(0, 0)), INDEX_NONE);
    world_destroy(s.world);
}

static Ref item_named(const Skirmish *s, const char *id)
{
    Ref item = 0;
    while (strcmp(arena_rules(s->rules)->items[item].id, id) != 0)
        assert_true(++item < arena_rules(s->rules)->items_count);
    return item;
}

static void find(Skirmish *s, const char *item)
{
    arena_set_item(s->world, AT(0, 0), item_named(s, item));
    arena_pick_up(s->world, 0, AT(0, 0));
}

static void neutrals_drop_items_for_whoever_steps_there_or_takes_the_tile(void **state)
{
    Skirmish s = DUEL("A . . a . b");
    uint32_t drops = 0, kinds = 0;
    for (uint32_t i = 0; i < 400; i++) {
        skirmish_kill(&s,
                      skirmish_spawn(&s, i % 2 == 0 ? "wolf" : "goblin", i % 2 == 0 ? SEAT_NONE : 1,
                                     AT(1, 0)),
                      SEAT_NONE);
        const Ref item = (Ref)s.battle->tiles[AT(1, 0)].item;
        assert_true(item == REF_NONE || i % 2 == 0);
        drops += item != REF_NONE;
        kinds |= item == REF_NONE ? 0 : 1U << arena_rules(s.rules)->items[item].kind;
        arena_set_item(s.world, AT(1, 0), REF_NONE);
        skirmish_run(&s, 1);
    }
    assert_in_range(drops, 110, 150); /* 65% of 200. */
    assert_int_equal(kinds, 1 << ITEM_WEAPON | 1 << ITEM_ARMOUR | 1 << ITEM_POTION);

    arena_set_item(s.world, AT(1, 0), item_named(&s, "oak_staff"));
    arena_set_item(s.world, AT(2, 0), item_named(&s, "hide_cloak"));
    DO(&s, 0, ARENA_MOVE, .actor = entity_at(&s, AT(3, 0)), .place = AT(2, 0));
    DO(&s, 0, ARENA_CAPTURE, .place = AT(1, 0));
    skirmish_run(&s, SECONDS(2));
    const int32_t mage = hero_of(s.world, 0);
    assert_true(boosts_power(s.world, mage) == 12 && s.world->entities.health_max[mage] == 140);
    assert_true(s.battle->tiles[AT(1, 0)].item == REF_NONE &&
                s.battle->tiles[AT(2, 0)].item == REF_NONE);
    world_destroy(s.world);
}

static void the_better_gear_is_worn_and_what_does_not_fit_is_sold(void **state)
{
    Skirmish s = DUEL("A");
    find(&s, "oak_staff");
    find(&s, "bone_wand");
    find(&s, "oak_staff");
    assert_true(arena_mage_row(s.world, 0).weapon == item_named(&s, "bone_wand") &&
                s.battle->gold[0] == 60);
    for (int32_t i = 0; i <= ARENA_BACKPACK_SIZE; i++)
        find(&s, "life_potion");
    assert_int_equal(s.battle->gold[0], 68);
    world_destroy(s.world);
}

static void a_potion_acts_at_once_and_a_scroll_is_cast_once(void **state)
{
    Skirmish s = DUEL("A . b");
    const int32_t mage = make_dummy(&s, AT(0, 0)), goblin = make_dummy(&s, AT(2, 0));
    const Command drink = {ARENA_DRINK, .item = item_named(&s, "life_potion")};
    Command read = {ARENA_READ, .target = entity_at(&s, AT(2, 0)),
                    .item = item_named(&s, "thunder_scroll")};
    assert_int_equal(skirmish_order(&s, 0, drink), REFUSAL_NOT_CARRIED);
    find(&s, "life_potion");
    find(&s, "thunder_scroll");
    s.world->entities.health[mage] = s.world->entities.health_max[mage] - 100;
    assert_int_equal(TRY(&s, 0, ARENA_DRINK, .item = read.item), REFUSAL_NOT_CARRIED);
    assert_int_equal(skirmish_order(&s, 0, drink), REFUSAL_NONE);
    assert_int_equal(lost(&s, mage), 40);
    assert_int_equal(skirmish_order(&s, 0, drink), REFUSAL_NOT_CARRIED);
    read.queued = true;
    assert_int_equal(skirmish_order(&s, 0, read), REFUSAL_NONE);
    assert_int_equal(skirmish_order(&s, 0, read), REFUSAL_NONE);
    skirmish_run(&s, SECONDS(3));
    assert_in_range(lost(&s, goblin), 50, 65);
    assert_int_equal(s.notice, REFUSAL_NOT_CARRIED);
    world_destroy(s.world);
}

static void a_quest_pays_experience_and_gives_way_to_the_next(void **state)
{
    Skirmish s = DUEL("A $ 1");
    const ArenaRules *rules = arena_rules(s.rules);
    const Ref first = s.battle->quests[2];
    DO(&s, 0, ARENA_CAPTURE, .place = AT(2, 0));
    skirmish_run(&s, SECONDS(4));
    const MageRow mage = arena_mage_row(s.world, 0);
    assert_int_equal(mage.xp, 2 * 5 + rules->quests[first].xp);
    assert_true(mage.quests[2] == rules->quests[first].next && mage.quest_deeds[0] == 2);
    world_destroy(s.world);
}

static void levels_unlock_skins_which_others_see_and_which_carry_over(void **state)
{
    Skirmish s = DUEL("A . B");
    const SkinRules *skin = &arena_rules(s.rules)->skins[0];
    assert_int_equal(TRY(&s, 0, ARENA_SKIN, .item = 0), REFUSAL_LEVEL_TOO_LOW);
    hero_gain_xp(s.world, 0, career_xp_for_level(s.rules, skin->level), PLACE_NONE);
    DO(&s, 0, ARENA_SKIN, .item = 0);
    Viewer *viewer = viewer_create(s.world);
    viewer_build(viewer);
    assert_int_equal(((const EntityRow *)view_rows(viewer_view(viewer, 1), VIEW_ENTITIES))->figure,
                     skin->figure);
    viewer_destroy(viewer);

    Profile profile = {0};
    hero_record_career(s.world, 0, &profile);
    World *next = world_create(&arena_sim, s.rules, &s.world->setup, 2);
    world_join(next, 0, &profile);
    assert_int_equal(arena_mage_row(next, 0).skin, 0);
    world_destroy(next);
    world_destroy(s.world);
}

static void gold_goes_only_to_allies_and_surrender_puts_a_player_out(void **state)
{
    Skirmish s = skirmish_draw(state, "001", (const char *const[]){"A a ~ B ~ ~ ~ ~ C", NULL});
    assert_int_equal(TRY(&s, 0, ARENA_GIFT, .item = 10, .slot = 2), REFUSAL_BAD_TARGET);
    assert_int_equal(TRY(&s, 0, ARENA_GIFT, .item = 41, .slot = 1), REFUSAL_TOO_EXPENSIVE);
    assert_int_equal(TRY(&s, 0, ARENA_GIFT, .item = -1, .slot = 1), REFUSAL_MALFORMED);
    DO(&s, 0, ARENA_GIFT, .item = 25, .slot = 1);
    assert_true(s.battle->gold[0] == 15 && s.battle->gold[1] == 65);
    DO(&s, 0, ARENA_SURRENDER);
    assert_true(s.world->seats.out[0] && s.battle->tile_count[0] == 0 && !s.world->over);
    assert_int_equal(index_at(&s, AT(1, 0)), INDEX_NONE);
    assert_int_equal(TRY(&s, 0, ARENA_GIFT, .item = 1, .slot = 1), REFUSAL_NOT_PLAYING);
    DO(&s, 1, ARENA_SURRENDER);
    assert_true(s.world->over && s.world->winner == 1);
    world_destroy(s.world);
}

static void the_result_charts_territory_over_time(void **state)
{
    const MatchDesc desc = ai_match(state, 1, 2, 0, 1);
    Match *match = match_create(&desc);
    uint32_t tiles_at_a_minute = 0;
    while (match_world(match)->tick < SECONDS(92)) {
        match_tick(match);
        if (match_world(match)->tick == SECONDS(60))
            tiles_at_a_minute = world_seat_facts(match_world(match), 1).tiles;
    }
    MatchResult result;
    match_result(match, ENDING_STOPPED, &result);
    const SeatResult *seat = &result.seats[1];
    assert_true(result.chart_step_s == 5 && seat->chart_count == 20 && seat->chart[0] == 7);
    assert_true(seat->chart[12] == tiles_at_a_minute && tiles_at_a_minute > 7);
    assert_int_equal(seat->chart[19], world_seat_facts(match_world(match), 1).tiles);
    match_destroy(match);
}

/* Nobody plays, so all that happens is the invaders' doing. */
static void
in_long_battles_portals_open_on_unowned_ground_and_invaders_attack_and_spoil(void **state)
{
    for (uint16_t minutes = 30; minutes <= 60; minutes += 30) {
        MatchDesc desc = ai_match(state, 1, 2, 0, 1);
        const InvasionRules *rules = &arena_battle(desc.game->rules)->invasion;
        desc.setup.minutes = minutes;
        World *world = world_create(&arena_sim, desc.game->rules, &desc.setup, 1);
        world_join(world, 0, NULL);
        world_join(world, 1, NULL);
        uint32_t portals = 0;
        bool spoiled = false;
        while (world->tick < SECONDS(29 * 60)) {
            world_begin_tick(world);
            world_step(world);
            for (const Event *event = world->events; event < world->events + world->event_count;
                 event++) {
                if (event->kind != EVENT_INVASION)
                    continue;
                portals++;
                assert_int_equal(world->entities.unit[world->cells.first[event->place]],
                                 rules->portal);
                assert_int_equal(battle_of(world)->tiles[event->place].owner, SEAT_NONE);
            }
            spoiled |= battle_of(world)->tile_count[0] < 7 || battle_of(world)->tile_count[1] < 7;
        }
        const bool attacked = world->seats.deaths[0] + world->seats.deaths[1] > 0;
        assert_true((portals > 0) == (minutes == 60) && attacked == (minutes == 60) &&
                    spoiled == (minutes == 60));
        world_destroy(world);
    }
}

static void a_refund_falls_with_health(void **state)
{
    Skirmish s = DUEL("0");
    health_damage(s.world, skirmish_spawn(&s, "mortar", 0, AT(0, 0)), 100, DAMAGE_ARCANE, 1);
    DO(&s, 0, ARENA_SELL, .actor = entity_at(&s, AT(0, 0)));
    assert_int_equal(s.battle->gold[0], 40 + 45 / 3);
    world_destroy(s.world);
}

static void a_campaigns_seat_cannot_be_surrendered_nor_healed_by_changing_hands(void **state)
{
    Skirmish s = DUEL("A");
    strcpy(s.world->setup.scenario, "campaign");
    assert_int_equal(TRY(&s, 0, ARENA_SURRENDER), REFUSAL_SEAT_IS_SHARED);
    s.world->entities.health[hero_of(s.world, 0)] = 1;
    world_join(s.world, 0, &(Profile){.xp = 5000, .skills = {"toughness"}, .skills_count = 1});
    assert_in_range(s.world->entities.health[hero_of(s.world, 0)], 1, 3);
    world_destroy(s.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RULES_TEST(every_tower_upgrades_three_times_into_eight_different_variants),
        RULES_TEST(a_tower_fires_at_a_chosen_target_and_further_once_upgraded),
        RULES_TEST(a_tower_is_repaired_for_gold_once_or_by_itself_and_sold_for_half),
        RULES_TEST(neutrals_drop_items_for_whoever_steps_there_or_takes_the_tile),
        RULES_TEST(the_better_gear_is_worn_and_what_does_not_fit_is_sold),
        RULES_TEST(a_potion_acts_at_once_and_a_scroll_is_cast_once),
        RULES_TEST(a_quest_pays_experience_and_gives_way_to_the_next),
        RULES_TEST(levels_unlock_skins_which_others_see_and_which_carry_over),
        RULES_TEST(gold_goes_only_to_allies_and_surrender_puts_a_player_out),
        RULES_TEST(the_result_charts_territory_over_time),
        RULES_TEST(in_long_battles_portals_open_on_unowned_ground_and_invaders_attack_and_spoil),
        RULES_TEST(a_refund_falls_with_health),
        RULES_TEST(a_campaigns_seat_cannot_be_surrendered_nor_healed_by_changing_hands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
