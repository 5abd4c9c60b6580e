/* Arena's battle: terrain, territory, sight, gold, score and the mage's return. */
#include "tests/match/skirmish.h"

static Seat owner_of(const Skirmish *s, Place tile)
{
    return s->battle->tiles[tile].owner;
}

static Sight sight_of(const Skirmish *s, Team team, Place tile)
{
    return (Sight)arena_map(s->world, team).tiles[tile].sight;
}

static void terrain_decides_who_can_cross(void **state)
{
    Skirmish s = DUEL("a . ~ . .");
    const Entity goblin = entity_at(&s, AT(0, 0));
    DO(&s, 0, ARENA_MOVE, .actor = goblin, .place = AT(4, 0));
    skirmish_run(&s, SECONDS(10));
    assert_int_equal(entity_at(&s, AT(1, 0)), goblin);
    assert_int_equal(s.notice, REFUSAL_NO_WAY);

    s.rules->units[unit_named(&s, "goblin")].gait = GAIT_FLY;
    DO(&s, 0, ARENA_MOVE, .actor = goblin, .place = AT(4, 0));
    skirmish_run(&s, SECONDS(3));
    assert_int_equal(entity_at(&s, AT(4, 0)), goblin);
    assert_true(s.rules->terrains_count >= 6);
    world_destroy(s.world);
}

static void a_swamp_is_slower_than_grass(void **state)
{
    Skirmish s = DUEL("a . ;");
    const int32_t e = index_at(&s, AT(0, 0));
    DO(&s, 0, ARENA_MOVE, .actor = entity_at(&s, AT(0, 0)), .place = AT(2, 0));
    assert_int_equal(s.world->entities.step_ticks[e], 9);
    skirmish_run(&s, 9);
    assert_int_equal(s.world->entities.step_ticks[e], 17);
    world_destroy(s.world);
}

static void terrain_decides_captures_and_towers(void **state)
{
    Skirmish s = DUEL("A ; ^");
    skirmish_teach(&s, 0, "watchtower");
    skirmish_teach(&s, 0, "frost_spire");
    s.battle->gold[0] = 100;
    assert_int_equal(TRY(&s, 0, ARENA_CAPTURE, .place = AT(2, 0)), REFUSAL_BAD_TERRAIN);
    DO(&s, 0, ARENA_CAPTURE, .place = AT(1, 0));
    skirmish_run(&s, SECONDS(2));
    assert_int_equal(
        TRY(&s, 0, ARENA_BUILD, .place = AT(1, 0), .item = unit_named(&s, "watchtower")),
        REFUSAL_BAD_TERRAIN);
    DO(&s, 0, ARENA_BUILD, .place = AT(1, 0), .item = unit_named(&s, "frost_spire"));
    skirmish_run(&s, SECONDS(2));
    assert_int_equal(s.world->entities.unit[index_at(&s, AT(1, 0))], unit_named(&s, "frost_spire"));
    assert_int_equal(s.battle->gold[0], 55);
    world_destroy(s.world);
}

static void nobody_enters_an_occupied_tile(void **state)
{
    Skirmish s = DUEL("a a .", " . . .");
    const Entity walker = entity_at(&s, AT(0, 0)), stander = entity_at(&s, AT(1, 0));
    DO(&s, 0, ARENA_MOVE, .actor = walker, .place = AT(2, 0));
    assert_int_equal(entity_at(&s, AT(0, 1)), walker);
    skirmish_run(&s, SECONDS(3));
    assert_int_equal(entity_at(&s, AT(2, 0)), walker);
    DO(&s, 0, ARENA_MOVE, .actor = walker, .place = AT(1, 0));
    skirmish_run(&s, SECONDS(3));
    assert_int_equal(entity_at(&s, AT(1, 0)), stander);
    assert_int_equal(entity_at(&s, AT(2, 0)), walker);
    world_destroy(s.world);
}

static void uneven_teams_score_their_tiles_each_minute_and_the_highest_wins(void **state)
{
    Skirmish s =
        skirmish_draw(state, "001", (const char *const[]){"A 0 ~ B 1 ~ ~ ~ ~ ~ C 2 2", NULL});
    skirmish_run(&s, SECONDS(60) - 1);
    assert_int_equal(s.world->seats.score[0], 0);
    skirmish_run(&s, 1);
    assert_int_equal(s.world->seats.score[0], 4);
    assert_int_equal(s.world->seats.score[1], 4);
    assert_int_equal(s.world->seats.score[2], 3);
    skirmish_run(&s, SECONDS(240) - 1);
    assert_false(s.world->over);
    skirmish_run(&s, 1);
    assert_true(s.world->over && s.world->ending == ENDING_TIME && s.world->winner == 0);
    assert_int_equal(s.world->seats.score[0], 20);
    world_destroy(s.world);
}

static void equal_scores_draw(void **state)
{
    Skirmish s = DUEL("A 0 ~ ~ ~ ~ ~ B 1");
    skirmish_run(&s, SECONDS(300));
    assert_true(s.world->over && s.world->winner == TEAM_NONE);
    world_destroy(s.world);
}

static void only_the_stated_limits_and_boards_are_played(void **state)
{
    (void)state;
    MatchSetup setup;
    Error error;
    assert_true(game_quick_setup(&arena_game, &(QuickMatch){0}, 0, &setup, &error));
    assert_true(setup.minutes == 10 && setup.seats_count == 8 && setup.board == 32);
    for (uint16_t minutes = 1; minutes <= 130; minutes++)
        assert_int_equal(
            game_quick_setup(&arena_game, &(QuickMatch){.minutes = minutes}, 0, &setup, &error),
            minutes == 5 || minutes == 10 || minutes == 20 || minutes == 30 || minutes == 60 ||
                minutes == 120);
    assert_false(game_quick_setup(&arena_game, &(QuickMatch){.players = 200}, 0, &setup, &error));
    assert_false(game_quick_setup(&arena_game, &(QuickMatch){.teams = 1}, 0, &setup, &error));
    assert_false(game_quick_setup(&arena_game, &(QuickMatch){.teams = 9}, 0, &setup, &error));
    assert_false(game_quick_setup(&arena_game, &(QuickMatch){0}, 24, &setup, &error));
}

static void a_new_mage_sees_two_tiles_and_remembers_what_it_saw(void **state)
{
    Skirmish s = DUEL("0 0 0 A . . . .");
    assert_int_equal(sight_of(&s, 0, AT(5, 0)), SIGHT_VISIBLE);
    assert_int_equal(sight_of(&s, 0, AT(6, 0)), SIGHT_UNEXPLORED);
    DO(&s, 0, ARENA_MOVE, .actor = entity_at(&s, AT(3, 0)), .place = AT(0, 0));
    skirmish_run(&s, SECONDS(3));
    assert_int_equal(sight_of(&s, 0, AT(5, 0)), SIGHT_EXPLORED);
    arena_set_tile(s.world, AT(5, 0), (uint8_t)terrain_named(&s, "swamp"), 1);
    assert_int_equal(arena_map(s.world, 0).tiles[AT(5, 0)].owner, SEAT_NONE);
    assert_int_equal(arena_map(s.world, 0).tiles[AT(5, 0)].terrain, terrain_named(&s, "grass"));
    world_destroy(s.world);
}

static void a_team_shares_its_sight_and_none_exceeds_four(void **state)
{
    Skirmish s =
        skirmish_draw(state, "001", (const char *const[]){"A . . . . . . b . c . . . . . C", NULL});
    DO(&s, 0, ARENA_ATTACK, .actor = entity_at(&s, AT(0, 0)), .target = entity_at(&s, AT(9, 0)));
    s.rules->skills[skill_named(&s, "far_sight")].boost.sight = 4;
    skirmish_teach(&s, 2, "far_sight");
    assert_int_equal(s.world->entities.sight[index_at(&s, AT(15, 0))], 4);
    world_destroy(s.world);
}

static void a_mage_sent_outside_walks_into_range_and_captures_its_way_there(void **state)
{
    Skirmish s = DUEL("A 0 0 . 1 . . .");
    const int32_t mage = index_at(&s, AT(0, 0));
    DO(&s, 0, ARENA_MOVE, .actor = entity_at(&s, AT(0, 0)), .place = AT(6, 0));
    for (uint32_t tick = 0; tick < SECONDS(20); tick++) {
        skirmish_run(&s, 1);
        assert_int_equal(owner_of(&s, s.world->entities.place[mage]), 0);
    }
    assert_int_equal(s.battle->tile_count[0], 7);
    assert_int_equal(s.battle->tile_count[1], 0);
    assert_int_equal(s.world->entities.place[mage], AT(4, 0));
    assert_int_equal(s.notice, REFUSAL_NONE);
    world_destroy(s.world);
}

static void only_tiles_at_the_border_are_taken(void **state)
{
    Skirmish s = DUEL("A ~ .");
    DO(&s, 0, ARENA_CAPTURE, .place = AT(2, 0));
    skirmish_run(&s, SECONDS(10));
    assert_int_equal(owner_of(&s, AT(2, 0)), SEAT_NONE);
    assert_int_equal(s.notice, REFUSAL_NO_WAY);
    world_destroy(s.world);
}

static void an_enemy_or_a_tower_holds_its_tile_but_a_friend_does_not(void **state)
{
    Skirmish s =
        skirmish_draw(state, "001", (const char *const[]){"~ c O", " a A 1", "~ . ~", NULL});
    make_dummy(&s, AT(1, 1));
    skirmish_spawn(&s, "watchtower", 1, AT(1, 2));
    assert_int_equal(TRY(&s, 0, ARENA_CAPTURE, .place = AT(1, 0)), REFUSAL_OCCUPIED);
    assert_int_equal(TRY(&s, 0, ARENA_CAPTURE, .place = AT(2, 0)), REFUSAL_OCCUPIED);
    assert_int_equal(TRY(&s, 0, ARENA_CAPTURE, .place = AT(1, 2)), REFUSAL_OCCUPIED);
    assert_int_equal(TRY(&s, 0, ARENA_CAPTURE, .place = AT(2, 1)), REFUSAL_ALREADY_HELD);
    DO(&s, 0, ARENA_CAPTURE, .place = AT(0, 1));
    skirmish_run(&s, SECONDS(2));
    assert_int_equal(owner_of(&s, AT(0, 1)), 0);
    world_destroy(s.world);
}

static void a_mage_builds_only_in_its_territory_and_units_go_anywhere(void **state)
{
    Skirmish s = DUEL("A . a 1 1 1");
    skirmish_teach(&s, 0, "watchtower");
    assert_int_equal(
        TRY(&s, 0, ARENA_BUILD, .place = AT(1, 0), .item = unit_named(&s, "watchtower")),
        REFUSAL_OUTSIDE_TERRITORY);
    DO(&s, 0, ARENA_MOVE, .actor = entity_at(&s, AT(2, 0)), .place = AT(5, 0));
    skirmish_run(&s, SECONDS(2));
    assert_int_not_equal(index_at(&s, AT(5, 0)), INDEX_NONE);
    assert_int_equal(s.battle->tile_count[1], 3);
    world_destroy(s.world);
}

static void each_further_mine_pays_less_and_a_sixth_nothing(void **state)
{
    Skirmish s = DUEL("A $ $ $ $ $ $");
    const uint32_t paid[] = {7, 12, 16, 19, 21, 21};
    for (int32_t mines = 1; mines <= 6; mines++) {
        const uint32_t before = s.battle->gold[0];
        arena_set_tile(s.world, AT(mines, 0), (uint8_t)terrain_named(&s, "mine"), 0);
        skirmish_run(&s, SECONDS(10) - 1);
        assert_int_equal(s.battle->gold[0], before);
        skirmish_run(&s, 1);
        assert_int_equal(s.battle->gold[0] - before, paid[mines - 1]);
    }
    world_destroy(s.world);
}

static void a_kill_pays_a_fifth_of_the_price_and_gives_experience(void **state)
{
    Skirmish s = DUEL("A ~ ~ ~ b w B");
    skirmish_kill(&s, index_at(&s, AT(4, 0)), 0);
    assert_int_equal(s.battle->gold[0], 40 + 2);
    skirmish_kill(&s, index_at(&s, AT(5, 0)), 0);
    skirmish_kill(&s, index_at(&s, AT(6, 0)), 0);
    assert_int_equal(s.battle->gold[0], 40 + 2 + 5 + 20);
    assert_int_equal(s.world->seats.xp[0],
                     8 + 15 + 60 + 20); /* With the quest for a first neutral. */
    assert_int_equal(s.battle->gold[1], 40);
    world_destroy(s.world);
}

static void a_dead_mage_returns_after_30_seconds_on_the_nearest_free_tile(void **state)
{
    Skirmish s = DUEL("0 0 0 A 0 0 0");
    skirmish_kill(&s, index_at(&s, AT(3, 0)), 1);
    skirmish_spawn(&s, "goblin", 0, AT(3, 0));
    skirmish_spawn(&s, "goblin", 0, AT(2, 0));
    assert_int_equal(TRY(&s, 0, ARENA_CAPTURE, .place = AT(5, 0)), REFUSAL_HERO_DEAD);
    skirmish_run(&s, SECONDS(30) - 2);
    assert_int_equal(hero_of(s.world, 0), INDEX_NONE);
    skirmish_run(&s, 1);
    assert_int_equal(s.world->entities.place[hero_of(s.world, 0)], AT(4, 0));
    world_destroy(s.world);
}

static void with_no_free_tile_it_starts_afresh_with_a_mine(void **state)
{
    Skirmish s = DUEL("A ~ ~ ~ ~ . . ~", " ~ ~ ~ ~ . . . ~", "~ ~ ~ ~ ~ . . ~");
    skirmish_kill(&s, index_at(&s, AT(0, 0)), 1);
    arena_set_tile(s.world, AT(0, 0), (uint8_t)terrain_named(&s, "grass"), 1);
    skirmish_run(&s, SECONDS(30));
    assert_int_equal(s.world->entities.place[hero_of(s.world, 0)], AT(5, 1));
    assert_int_equal(s.battle->tile_count[0], 7);
    assert_int_equal(s.battle->mine_count[0], 1);
    world_destroy(s.world);
}

static void with_no_room_the_player_is_out_and_the_last_team_wins_at_once(void **state)
{
    Skirmish s = DUEL("A . a ~ ~ ~ ~ ~ B");
    s.world->seats.score[0] = 100;
    skirmish_kill(&s, index_at(&s, AT(0, 0)), 1);
    arena_set_tile(s.world, AT(0, 0), (uint8_t)terrain_named(&s, "grass"), 1);
    skirmish_run(&s, SECONDS(30));
    assert_true(s.world->seats.out[0]);
    assert_int_equal(index_at(&s, AT(2, 0)), INDEX_NONE);
    assert_true(s.world->over && s.world->ending == ENDING_LAST_TEAM && s.world->winner == 1);
    world_destroy(s.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RULES_TEST(terrain_decides_who_can_cross),
        RULES_TEST(a_swamp_is_slower_than_grass),
        RULES_TEST(terrain_decides_captures_and_towers),
        RULES_TEST(nobody_enters_an_occupied_tile),
        RULES_TEST(uneven_teams_score_their_tiles_each_minute_and_the_highest_wins),
        RULES_TEST(equal_scores_draw),
        RULES_TEST(only_the_stated_limits_and_boards_are_played),
        RULES_TEST(a_new_mage_sees_two_tiles_and_remembers_what_it_saw),
        RULES_TEST(a_team_shares_its_sight_and_none_exceeds_four),
        RULES_TEST(a_mage_sent_outside_walks_into_range_and_captures_its_way_there),
        RULES_TEST(only_tiles_at_the_border_are_taken),
        RULES_TEST(an_enemy_or_a_tower_holds_its_tile_but_a_friend_does_not),
        RULES_TEST(a_mage_builds_only_in_its_territory_and_units_go_anywhere),
        RULES_TEST(each_further_mine_pays_less_and_a_sixth_nothing),
        RULES_TEST(a_kill_pays_a_fifth_of_the_price_and_gives_experience),
        RULES_TEST(a_dead_mage_returns_after_30_seconds_on_the_nearest_free_tile),
        RULES_TEST(with_no_free_tile_it_starts_afresh_with_a_mine),
        RULES_TEST(with_no_room_the_player_is_out_and_the_last_team_wins_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
