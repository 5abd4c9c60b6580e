/* Cannae's fights, morale and endings. The losses here come from the rules, not from the code. */
#include <stdlib.h>
#include <string.h>

#include "server/sim/triggers.h"
#include "tests/cannae/plain.h"

enum { ATTACKER, DEFENDER, THIRD };

#define assert_allowed(refusal) assert_int_equal(refusal, REFUSAL_NONE)

/* The attacker faces north, with its front at 195. */
static Plain *begin(void **state, Ref unit, int32_t x, int32_t y, int32_t degrees)
{
    Plain *p = plain_begin(state);
    plain_block(p, 0, unit, 200, 200, NORTH);
    plain_block(p, 1, FOOT, x, y, degrees);
    return p;
}

static void assert_losses(Plain *p, int32_t killed, int32_t killed_back)
{
    const int32_t men[] = {plain_at(p, ATTACKER).men, plain_at(p, DEFENDER).men};
    assert_allowed(plain_attack(p, ATTACKER, DEFENDER));
    plain_end_turn(p);
    assert_int_equal(men[DEFENDER] - plain_at(p, DEFENDER).men, killed);
    assert_int_equal(men[ATTACKER] - plain_at(p, ATTACKER).men, killed_back);
}

static void front_flank_and_rear_stand_about_one_to_two_to_three(void **state)
{
    const struct {
        int32_t y, degrees, killed, killed_back;
    } cases[] = {
        {186, SOUTH, 100, 90}, /* 900 men strike back. */
        {171, EAST, 189, 41},  /* 1.375 × 1.375, and half of 811 strike back. */
        {171, WEST, 189, 41},
        {186, NORTH, 306, 35}, /* 1.75 × 1.75, and half of 694. */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Plain *p = begin(state, FOOT, 200, cases[i].y, cases[i].degrees);
        plain_start(p);
        assert_losses(p, cases[i].killed, cases[i].killed_back);
        plain_end(p);
    }
}

static void facing_and_position_count_apart(void **state)
{
    /* Head-on, with only their wings meeting. */
    Plain *p = begin(state, FOOT, 235, 186, SOUTH);
    plain_start(p);
    assert_losses(p, 100, 90);
    plain_end(p);

    /* 45 degrees from head-on, which is 1.1875, but straight before the defender. */
    p = plain_begin(state);
    plain_block(p, 0, FOOT, 200, 200, 45);
    plain_block(p, 1, FOOT, 200, 173, SOUTH);
    plain_start(p);
    assert_losses(p, 119, 88);
    plain_end(p);
}

static void damage_is_whole_to_three_quarters_of_reach_and_half_at_its_end(void **state)
{
    const int32_t cases[][2] = {{9, 50}, {30, 50}, {32, 45}, {36, 35}, {40, 25}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Plain *p = begin(state, THROWERS, 200, 190 - cases[i][0], SOUTH);
        plain_start(p);
        assert_losses(p, cases[i][1], 0);
        plain_end(p);
    }
    Plain *p = begin(state, THROWERS, 200, 190 - 41, SOUTH);
    plain_start(p);
    assert_int_equal(plain_attack(p, ATTACKER, DEFENDER), REFUSAL_OUT_OF_RANGE);
    plain_end(p);
}

static void only_those_who_stand_strike_and_armour_stops_its_share(void **state)
{
    Plain *p = begin(state, THROWERS, 200, 186, SOUTH);
    p->rules.common.units[THROWERS].health = 3000;
    p->rules.common.units[THROWERS].armour = 20;
    p->rules.common.units[FOOT].armour = 40;
    plain_start(p);
    assert_losses(p, 180, 66); /* 300 × 0.6, and 82 × 0.8 */
    plain_end_turn(p);
    assert_losses(p, 176, 52); /* 293.4 × 0.6, and 64.4 × 0.8 */
    assert_int_equal(plain_at(p, ATTACKER).ammunition, 2);
    plain_end(p);
}

static void a_throw_spends_ammunition_and_so_does_its_answer(void **state)
{
    Plain *p = plain_begin(state);
    plain_block(p, 0, THROWERS, 200, 200, NORTH);
    plain_block(p, 1, THROWERS, 200, 170, SOUTH);
    plain_start(p);
    assert_losses(p, 50, 48);
    plain_end_turn(p);
    assert_losses(p, 48, 45);
    assert_int_equal(plain_attack(p, DEFENDER, ATTACKER), REFUSAL_NO_AMMUNITION);
    plain_end_turn(p);
    assert_int_equal(plain_attack(p, ATTACKER, DEFENDER), REFUSAL_NO_AMMUNITION);
    plain_end(p);
}

static void an_attack_is_made_from_where_the_move_ends_at_an_enemy_ahead(void **state)
{
    Plain *p = begin(state, FOOT, 200, 120, SOUTH);
    plain_block(p, 1, FOOT, 200, 214, NORTH);
    plain_start(p);
    assert_int_equal(plain_attack(p, ATTACKER, DEFENDER), REFUSAL_OUT_OF_RANGE);
    assert_int_equal(plain_attack(p, ATTACKER, THIRD), REFUSAL_NOT_AHEAD);
    assert_int_equal(plain_attack(p, ATTACKER, ATTACKER), REFUSAL_BAD_TARGET);
    assert_allowed(plain_plan(p, ATTACKER, plain_pose(200, 134, NORTH), STANCE_NORMAL, DEFENDER));
    plain_end_turn(p);
    assert_int_equal(plain_at(p, DEFENDER).men, 900);
    plain_end(p);
}

static void losses_and_blows_to_the_flank_or_rear_lower_morale(void **state)
{
    const int32_t cases[][3] = {
        {186, SOUTH, 1000 - 100}, {171, EAST, 1000 - 189 - 50}, {186, NORTH, 1000 - 306 - 90}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Plain *p = begin(state, FOOT, 200, cases[i][0], cases[i][1]);
        p->rules.tactics.flank_morale = 5;
        p->rules.tactics.rear_morale = 9;
        plain_start(p);
        assert_allowed(plain_attack(p, ATTACKER, DEFENDER));
        plain_end_turn(p);
        assert_int_equal(plain_at(p, DEFENDER).morale, cases[i][2]);
        plain_end(p);
    }
}

/* The defender has morale for one blow from the front, and a large army behind it. */
static Plain *begin_rout(void **state)
{
    Plain *p = begin(state, THROWERS, 200, 186, SOUTH);
    p->rules.common.units[FOOT].morale = 10;
    p->rules.common.units[THROWERS].allowance = 40;
    p->rules.tactics.rout_morale = 10;
    p->rules.tactics.rout_reach = 20;
    plain_block(p, 1, FOOT, 255, 186, SOUTH);
    plain_block(p, 1, THROWERS, 310, 186, SOUTH);
    for (int32_t y = 20; y <= 80; y += 20)
        plain_block(p, 1, THROWERS, 40, y, SOUTH);
    plain_start(p);
    assert_losses(p, 100, 90);
    return p;
}

static void a_rout_shakes_the_neighbours_and_may_spread(void **state)
{
    Plain *p = begin_rout(state);
    assert_int_equal(plain_at(p, DEFENDER).state, BLOCK_BROKEN);
    assert_int_equal(plain_at(p, THIRD).state, BLOCK_BROKEN);
    assert_int_equal(plain_at(p, THIRD + 1).morale, 90 * MORALE_SCALE);
    assert_int_equal(plain_at(p, THIRD + 2).morale, 100 * MORALE_SCALE);
    plain_end(p);
}

static void a_broken_unit_takes_no_orders_and_flees_from_the_field(void **state)
{
    Plain *p = begin_rout(state);
    assert_int_equal(plain_attack(p, DEFENDER, ATTACKER), REFUSAL_FLEEING);
    assert_allowed(plain_command(p, 1, plan_undo_command(BLOCK_NONE)));
    plain_end_turn(p);
    assert_int_equal(plain_at(p, DEFENDER).place, grid_place(200, 186 - 150));
    plain_end_turn(p);
    plain_end_turn(p);
    assert_int_equal(plain_at(p, DEFENDER).state, BLOCK_ESCAPED);
    assert_false(p->world->over);
    plain_end(p);
}

static void a_flight_does_not_run_from_one_enemy_up_to_another(void **state)
{
    Plain *p = begin(state, FOOT, 200, 186, SOUTH);
    plain_block(p, 0, FOOT, 200, 20, SOUTH);
    plain_start(p);
    Battle battle = plain_seen(p, 1);
    Block *block = &battle.blocks[DEFENDER];
    block->state = BLOCK_BROKEN;
    battle.turn.team = 1;
    turn_begin(&battle);
    /* Straight away from the first would end 11 tiles from the second. */
    assert_true(abs(place_vec(block->to_place).x - place_vec(block->place).x) > 100 * FINE);
    plain_end(p);
}

static void a_broken_unit_in_a_ring_of_enemies_comes_to_rest(void **state)
{
    Plain *p = begin(state, FOOT, 200, 186, SOUTH);
    for (int32_t along = 160; along <= 240; along += 40) {
        plain_block(p, 0, FOOT, along, 80, SOUTH);
        plain_block(p, 0, FOOT, 130, along - 60, EAST);
        plain_block(p, 0, FOOT, 270, along - 60, WEST);
    }
    plain_block(p, 0, FOOT, 160, 200, NORTH);
    plain_block(p, 0, FOOT, 240, 200, NORTH);
    plain_start(p);
    Battle battle = plain_seen(p, 1);
    Block *block = &battle.blocks[DEFENDER];
    int32_t runs = 0;
    block->state = BLOCK_BROKEN;
    battle.turn.team = 1;
    for (int32_t turn = 0; turn < 10; turn++) {
        turn_begin(&battle);
        runs += block->to_place != block->place;
        turn_move(&battle);
    }
    assert_int_equal(block->state, BLOCK_BROKEN);
    assert_in_range(runs, 1, 2);
    plain_end(p);
}

static void the_score_follows_each_fight_of_a_turn(void **state)
{
    Plain *p = begin(state, FOOT, 200, 186, SOUTH);
    plain_block(p, 0, FOOT, 300, 200, NORTH);
    plain_block(p, 1, FOOT, 300, 186, SOUTH);
    plain_start(p);
    assert_allowed(plain_attack(p, ATTACKER, DEFENDER));
    assert_allowed(plain_attack(p, THIRD, THIRD + 1));
    assert_allowed(plain_command(p, 0, (Command){.kind = CANNAE_END_TURN}));
    while (table_turn(p->world).attacker != THIRD)
        plain_tick(p);
    assert_int_equal(p->world->seats.score[1], 95);
    plain_end(p);
}

static void water_slows_a_flight_too(void **state)
{
    Plain *p = begin_rout(state);
    p->field->river[0] = (Site){0, 140, 0};
    p->field->river[1] = (Site){PLAIN_SIDE - 1, 140, 0};
    p->field->river_count = 2;
    p->field->river_width = 200;
    Battle battle = plain_seen(p, 1);
    turn_begin(&battle);
    /* A quarter of its 150 tiles costs 112, and half would cost too much. */
    assert_int_equal(battle.blocks[DEFENDER].to_place, grid_place(200, 186 - 37));
    plain_end(p);
}

static void an_army_with_half_its_men_dead_or_fleeing_is_beaten(void **state)
{
    for (int32_t reserve = 1000; reserve <= 1001; reserve++) {
        Plain *p = begin(state, FOOT, 200, 186, SOUTH);
        p->rules.common.units[FOOT].morale = 10;
        p->rules.common.units[THROWERS].health = (uint16_t)reserve;
        plain_block(p, 1, THROWERS, 40, 40, SOUTH);
        plain_start(p);
        assert_losses(p, 100, 90);
        assert_int_equal(p->world->over, reserve == 1000);
        assert_int_equal(p->world->winner, reserve == 1000 ? 0 : TEAM_NONE);
        plain_end(p);
    }
}

static void the_last_rout_is_seen_before_the_result_which_nothing_then_changes(void **state)
{
    Plain *p = begin(state, THROWERS, 200, 186, SOUTH);
    p->rules.common.units[FOOT].morale = 10;
    plain_start(p);
    assert_allowed(plain_attack(p, ATTACKER, DEFENDER));
    assert_allowed(plain_command(p, 0, (Command){.kind = CANNAE_END_TURN}));
    while (plain_at(p, DEFENDER).state == BLOCK_STEADY)
        plain_tick(p);
    const Battle seen = plain_seen(p, 0);
    assert_true(seen.turn.phase == PHASE_MOVING && seen.turn.team == 1 && seen.turn.turn == 1);
    assert_true(seen.turn.is_decided);
    assert_int_equal(seen.blocks[DEFENDER].intent, INTENT_FLEE);
    assert_allowed(plain_command(p, 0, (Command){.kind = CANNAE_SURRENDER}));
    while (!p->world->over)
        plain_tick(p);
    assert_true(p->world->winner == 0 && p->world->tick == seen.turn.phase_tick + 50);
    plain_end(p);
}

static void after_twenty_turns_each_the_smaller_share_lost_wins(void **state)
{
    const int32_t cases[][2] = {{0, 0}, {4, 1}, {-1, TEAM_NONE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Plain *p = begin(state, FOOT, 200, 186, SOUTH);
        for (int32_t reserve = 0; reserve < cases[i][0]; reserve++)
            plain_block(p, 1, FOOT, 40, 20 + 20 * reserve, SOUTH);
        plain_start(p);
        /* The defender loses more men, but they may be less of its army. */
        if (cases[i][0] >= 0)
            assert_allowed(plain_attack(p, ATTACKER, DEFENDER));
        for (int32_t half_turns = 0; half_turns < 40; half_turns++) {
            assert_false(p->world->over);
            /* Only turns count, and not the scenario's one minute. */
            for (int32_t tick = 0; tick < 40; tick++)
                plain_tick(p);
            plain_end_turn(p);
        }
        assert_true(p->world->over);
        assert_int_equal(p->world->winner, cases[i][1]);
        assert_string_equal(triggers_why(p->world), cases[i][1] == TEAM_NONE
                                                        ? "Night fell, and the losses were equal"
                                                        : "Night fell, and the losses decided it");
        plain_end(p);
    }
}

static void the_loser_is_given_the_hint_of_the_step_that_it_did_not_reach(void **state)
{
    Plain *p = begin(state, FOOT, 200, 60, SOUTH);
    p->field->history_count = 4;
    for (int32_t i = 0; i < 4; i++) {
        const StationRules station = {
            ATTACKER, {200, (int16_t)(200 - 40 * i), 0}, .men_percent = 100};
        p->field->history[i] = (HistoryStep){
            .hints = {{(char)('A' + i)}}, .near = 10, .stations = {station}, .stations_count = 1};
        p->field->history[i].stations[0].to = p->rules.common.squads[ATTACKER].to;
    }
    plain_start(p);
    for (int32_t y = 171; y >= 170; y--) {
        assert_int_equal(plain_seen(p, 0).turn.steps[0], 1);
        assert_allowed(plain_move(p, ATTACKER, 200, y, NORTH));
        plain_end_turn(p);
        plain_end_turn(p);
    }
    assert_allowed(plain_command(p, 0, (Command){.kind = CANNAE_SURRENDER}));
    MatchResult result = {0};
    cannae_sim.advise(p->world, &result);
    assert_true(p->world->winner == 1 && strcmp(result.hint, "C") == 0 && result.hint_step == 3);
    plain_end(p);
}

static int32_t men_of(const Battle *battle, const char *id)
{
    int32_t men = 0;
    for (const Block *block = battle->blocks; block < battle->blocks + battle->count; block++)
        men += strstr(block_unit(battle, block)->id, id) != NULL ? block->men : 0;
    return men;
}

static void the_armies_are_those_of_the_day(void **state)
{
    Error error;
    MatchDesc desc = {rulebook_find(*state, "cannae", &error), .seed = 1};
    const Rules *rules = desc.game->rules;
    assert_true(game_wish_setup(&cannae_game, rules, &(QuickMatch){.game = "cannae"}, 0,
                                &desc.setup, &error));
    Match *match = match_create(&desc);
    match_tick(match);
    Battle battle;
    table_read(match_world(match), &battle);
    assert_in_range(battle.count, 24, 60);
    assert_in_range(men_of(&battle, ""), 115000, 125000);
    assert_int_equal(men_of(&battle, "velites"), 24000);
    assert_int_equal(men_of(&battle, "hastati"), men_of(&battle, "principes"));
    assert_int_equal(men_of(&battle, "hastati") * 5, men_of(&battle, "triarii") * 12);
    assert_int_equal(men_of(&battle, "citizen_horse") + men_of(&battle, "allied_horse"), 6000);
    assert_int_equal(men_of(&battle, "heavy_horse") + men_of(&battle, "numidians"), 10000);
    assert_int_equal(rules->units[rules_find_unit(rules, "velites")].ammunition, 7);
    const char *const throwers[] = {"hastati", "principes", "slingers", "javelin_men", "numidians"};
    for (size_t i = 0; i < COUNT_OF(throwers); i++)
        assert_true(rules->units[rules_find_unit(rules, throwers[i])].ammunition > 0);
    for (uint16_t unit = 0; unit < rules->units_count; unit++)
        for (uint16_t other = 0; other < unit; other++)
            assert_int_not_equal(rules->units[unit].figure, rules->units[other].figure);
    assert_true(battle.field->river_count > 0 && battle.field->rocks_count > 0);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(front_flank_and_rear_stand_about_one_to_two_to_three),
        cmocka_unit_test(facing_and_position_count_apart),
        cmocka_unit_test(damage_is_whole_to_three_quarters_of_reach_and_half_at_its_end),
        cmocka_unit_test(only_those_who_stand_strike_and_armour_stops_its_share),
        cmocka_unit_test(a_throw_spends_ammunition_and_so_does_its_answer),
        cmocka_unit_test(an_attack_is_made_from_where_the_move_ends_at_an_enemy_ahead),
        cmocka_unit_test(losses_and_blows_to_the_flank_or_rear_lower_morale),
        cmocka_unit_test(a_rout_shakes_the_neighbours_and_may_spread),
        cmocka_unit_test(a_broken_unit_takes_no_orders_and_flees_from_the_field),
        cmocka_unit_test(a_flight_does_not_run_from_one_enemy_up_to_another),
        cmocka_unit_test(a_broken_unit_in_a_ring_of_enemies_comes_to_rest),
        cmocka_unit_test(the_score_follows_each_fight_of_a_turn),
        cmocka_unit_test(water_slows_a_flight_too),
        cmocka_unit_test(an_army_with_half_its_men_dead_or_fleeing_is_beaten),
        cmocka_unit_test(the_last_rout_is_seen_before_the_result_which_nothing_then_changes),
        cmocka_unit_test(after_twenty_turns_each_the_smaller_share_lost_wins),
        cmocka_unit_test(the_loser_is_given_the_hint_of_the_step_that_it_did_not_reach),
        cmocka_unit_test(the_armies_are_those_of_the_day),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
