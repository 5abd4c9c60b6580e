/* Lasers, shooters, healers, dying and vehicles. */
#include <string.h>

#include "server/sim/health.h"
#include "tests/planet/yard.h"

#define RULES                                                                                      \
    "robot: {laser_power: 300, laser_range: 240, laser_cost: 30, gunner_percent: 200}\n"           \
    "units:\n"                                                                                     \
    "  robot: {health: 100, regeneration: 0, step_ms: 166}\n"                                      \
    "  plant: {rate: 0, range: 400, regeneration: 0}\n"                                            \
    "  shooter: {rate: 200, range: 300, health: 600, regeneration: 0}\n"                           \
    "  healer: {rate: 100, range: 100, health: 400, regeneration: 0}\n"                            \
    "  rover: {health: 400, step_ms: 50, regeneration: 0}\n"                                       \
    "upgrades: {laser_power: {gain: 50}, laser_range: {gain: 10}, thrift: {gain: 50},\n"           \
    "           life: {gain: 50}}\n"

static Yard *begin(void **state, uint8_t seats)
{
    Yard *y = yard_begin(state, RULES);
    yard_start(y, seats);
    yard_fund(y, 0, 5000);
    yard_fund(y, 1, 5000);
    yard_put(y, 0, yard_point(180, 100));
    yard_put(y, 1, yard_point(180, 115));
    yard_run(y, SECOND / 2);
    return y;
}

/* What entity `e` loses while a seat fires at a point for a second. */
static int32_t burn(Yard *y, Seat seat, Xyz point, int32_t e)
{
    const int32_t before = yard_harm(y, e);
    yard_fire(y, seat, point);
    yard_run(y, SECOND);
    y->gestures[seat].buttons = 0;
    const int32_t lost = yard_harm(y, e) - before;
    y->world->entities.health[e] += lost;
    return lost;
}

static int32_t burn_robot(Yard *y, Seat seat, Seat other)
{
    return burn(y, seat, yard_middle(y, other), yard_robot(y, other));
}

static void a_laser_burns_what_it_is_on_and_spends_only_while_held(void **state)
{
    Yard *y = begin(state, 4);
    assert_int_equal(burn_robot(y, 0, 1), 30);
    assert_int_equal(yard_stock(y, 0, RESOURCE_ATTACK), 4997 * RATE_GRAIN);
    yard_run(y, SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 1)), 0);
    assert_int_equal(
        burn(y, 0, xyz_add(yard_middle(y, 1), (Xyz){METRE * 2 / 3, 0, 0}), yard_robot(y, 1)), 0);
    assert_int_equal(yard_stock(y, 0, RESOURCE_ATTACK), 4994 * RATE_GRAIN);
    /* It passes through a friend, and stops at the first enemy. */
    yard_put(y, 2, yard_point(180, 105));
    assert_int_equal(burn_robot(y, 0, 1), 30);
    assert_int_equal(yard_harm(y, yard_robot(y, 2)), 0);
    yard_put(y, 3, yard_point(180, 110));
    assert_int_equal(burn_robot(y, 0, 1), 0);
    assert_int_equal(yard_harm(y, yard_robot(y, 3)), 30);
    yard_fund(y, 0, 1);
    assert_int_equal(burn_robot(y, 0, 3), 10);
    assert_false(treasury_of(y->world, 0).can_fire);
    yard_end(y);
}

static void a_laser_has_a_power_a_range_and_a_thirst_which_upgrades_improve(void **state)
{
    Yard *y = begin(state, 2);
    yard_put(y, 1, yard_point(180, 123.5));
    assert_int_equal(burn_robot(y, 0, 1), 30);
    yard_put(y, 1, yard_point(180, 125.5));
    assert_int_equal(burn_robot(y, 0, 1), 0);
    memset(y->war->robots[0].levels, 1, ROBOT_STAT_COUNT);
    yard_fund(y, 0, 100);
    assert_int_equal(burn_robot(y, 0, 1), 45);
    assert_int_equal(yard_stock(y, 0, RESOURCE_ATTACK), 98 * RATE_GRAIN);
    yard_end(y);
}

static void no_beam_goes_through_a_wall_a_building_or_the_ground(void **state)
{
    Yard *y = begin(state, 2);
    for (Seat owner = 0; owner < 2; owner++) {
        const int32_t healer = yard_raise(y, owner, "healer", yard_point(180, 110));
        for (uint16_t rewind = 0; rewind <= (uint16_t)GESTURE_REWIND_MAX;
             rewind += GESTURE_REWIND_MAX) {
            y->gestures[0].rewind = rewind;
            assert_int_equal(burn_robot(y, 0, 1), 0);
        }
        assert_int_equal(yard_harm(y, healer), 60 * owner);
        health_damage(y->world, healer, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
    }
    const Land *land = &y->war->globe->land;
    for (int32_t i = 0, tried = 0; tried < 3; i++) {
        const Berth *wall = &land->solids[i].home;
        if (land->features[i] != FEATURE_WALL)
            continue;
        yard_put(y, 0,
                 xyz_scale(xyz_turned(wall->axes[1], wall->axes[0], planet_angle(4 * METRE)),
                           PLANET_RADIUS));
        yard_put(y, 1,
                 xyz_scale(xyz_turned(wall->axes[1], wall->axes[0], -planet_angle(METRE * 6 / 5)),
                           PLANET_RADIUS));
        assert_int_equal(burn_robot(y, 0, 1), 0);
        tried++;
    }
    y->rules.robot.laser_range = 600;
    yard_put(y, 0, yard_point(180, 100));
    yard_put(y, 1, yard_point(180, 130));
    assert_int_equal(burn_robot(y, 0, 1), 30);
    yard_put(y, 1, yard_point(180, 145));
    assert_int_equal(burn_robot(y, 0, 1), 0);
    yard_end(y);
}

/* The ticks of a second in which seat 0 hits a runner, aiming at where it was and claiming a
 * rewind. */
static int32_t hits_on_a_runner(Yard *y, int32_t seen_ticks_ago, uint16_t rewind)
{
    Xyz path[2 * SECOND];
    int32_t hits = 0;
    yard_put(y, 1, yard_point(176, 115));
    y->gestures[1] = (Gesture){URGE_FULL, .heading = FINE_TURN / 4, .buttons = ROBOT_SPRINT};
    y->gestures[0] = (Gesture){.rewind = rewind};
    y->war->robots[1].stamina = 100 * RATE_GRAIN;
    for (int32_t tick = 0; tick < 2 * SECOND; tick++) {
        if (tick >= SECOND)
            yard_fire(y, 0, path[tick - seen_ticks_ago]);
        yard_run(y, 1);
        path[tick] = yard_middle(y, 1);
        hits += y->war->gunsights[0].target != ENTITY_NONE;
        y->world->entities.health[yard_robot(y, 1)] = 100;
    }
    return hits;
}

static void a_beam_is_judged_against_where_its_target_was_up_to_350_ms_ago(void **state)
{
    enum { PER_TICK = GESTURE_REWINDS_PER_TICK };
    Yard *y = begin(state, 2);
    assert_int_equal(hits_on_a_runner(y, 12, 0), 0);
    assert_int_equal(hits_on_a_runner(y, 12, 12 * PER_TICK), SECOND);
    assert_int_equal(hits_on_a_runner(y, 12, 12 * PER_TICK - 2), SECOND);
    assert_int_equal(hits_on_a_runner(y, 21, 21 * PER_TICK), SECOND);
    assert_int_equal(hits_on_a_runner(y, 30, 30 * PER_TICK), 0);
    assert_int_equal(hits_on_a_runner(y, 21, GESTURE_REWIND_MAX), SECOND);
    Xyz was[3];
    for (int32_t i = 0; i < 3; i++)
        assert_true(body_was_at(y->world, 1, i * PER_TICK / 2, &was[i]));
    assert_false(xyz_is_within(was[0], was[2], METRE / 10));
    assert_true(xyz_is_within(xyz_sub(was[0], was[1]), xyz_sub(was[1], was[2]), METRE / 1000));
    yard_end(y);
}

static void the_dead_are_back_at_the_pole_at_once_without_their_upgrades(void **state)
{
    Yard *y = begin(state, 2);
    yard_raise(y, 1, "plant", yard_point(170, 140));
    const int32_t healer = yard_raise(y, 1, "healer", yard_point(180, 128));
    assert_int_equal(yard_upgrade(y, 1, healer, "life"), REFUSAL_NONE);
    assert_int_equal(yard_upgrade(y, 1, healer, "healer_life"), REFUSAL_NONE);
    assert_int_equal(y->world->entities.health[yard_robot(y, 1)], 150);
    yard_fire(y, 0, yard_middle(y, 1));
    y->gestures[0].rewind = PLANET_REWIND_MAX;
    yard_run(y, 5 * SECOND - 1);
    assert_int_equal(y->world->seats.deaths[1], 0);
    yard_run(y, 1);
    assert_true(y->world->seats.deaths[1] == 1 && y->world->seats.kills[0] == 1 &&
                y->world->seats.xp[0] > 0);
    assert_metres(xyz_length(xyz_sub(yard_feet(y, 1), planet_pole(1))), 7, 0.1);
    assert_memory_equal(y->war->robots[1].levels, (uint8_t[ROBOT_STAT_COUNT]){0}, ROBOT_STAT_COUNT);
    assert_int_equal(grade_level(yard_row(y, 1, healer)->grade, STAT_STURDINESS), 1);
    /* A beam that is still on where the last one stood does not hurt the new one. */
    yard_run(y, SECOND / 2);
    assert_true(yard_row(y, 1, yard_robot(y, 1))->health == 100 &&
                yard_harm(y, yard_robot(y, 1)) == 0);
    yard_end(y);
}

static void a_robot_can_be_scrapped_but_not_under_fire(void **state)
{
    Yard *y = begin(state, 2);
    const Command scrap = {.kind = PLANET_SCRAP};
    burn_robot(y, 1, 0);
    assert_int_equal(yard_command(y, 0, scrap), REFUSAL_NOT_NOW);
    yard_run(y, 10 * SECOND);
    y->war->robots[0].levels[0] = 1;
    assert_int_equal(yard_command(y, 0, scrap), REFUSAL_NONE);
    assert_metres(xyz_length(xyz_sub(yard_feet(y, 0), planet_pole(0))), 7, 0.1);
    assert_true(y->world->seats.deaths[0] == 1 && y->war->robots[0].levels[0] == 0);
    assert_int_equal(y->war->robots[0].tick, y->world->tick);
    yard_end(y);
}

static void two_who_burn_each_other_alike_die_together(void **state)
{
    Yard *y = begin(state, 2);
    yard_fire(y, 0, yard_middle(y, 1));
    yard_fire(y, 1, yard_middle(y, 0));
    yard_run(y, 4 * SECOND);
    assert_true(y->world->seats.deaths[0] == 1 && y->world->seats.deaths[1] == 1);
    yard_end(y);
}

static void life_comes_back_at_its_rate_up_to_its_cap(void **state)
{
    Yard *y = begin(state, 2);
    y->rules.common.units[y->rules.robot.unit].regeneration = 8;
    y->world->entities.health[yard_robot(y, 0)] = 50;
    yard_run(y, 6 * SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 0)), 26);
    yard_run(y, 10 * SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 0)), 0);
    yard_end(y);
}

static void a_shooter_drains_the_nearest_enemy_in_range_while_it_has_power(void **state)
{
    Yard *y = begin(state, 4);
    const int32_t shooter = yard_raise(y, 0, "shooter", yard_point(180, 90));
    const int32_t healer = yard_raise(y, 1, "healer", yard_point(185, 95));
    yard_put(y, 3, yard_point(180, 118));
    yard_run(y, SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 1)), 0);
    yard_raise(y, 0, "plant", yard_point(180, 60));
    yard_run(y, 2 * SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 1)), 40);
    assert_int_equal(
        yard_harm(y, yard_robot(y, 3)) + yard_harm(y, yard_robot(y, 0)) + yard_harm(y, healer), 0);
    for (Team team = 0; team < (Team)PLANET_TEAMS; team++)
        assert_ptr_equal(
            view_entity(viewer_view(y->viewer, team), yard_row(y, team, shooter)->order_target),
            yard_row(y, team, yard_robot(y, 1)));
    yard_put(y, 1, yard_point(180, 121));
    yard_put(y, 3, yard_point(180, 121));
    yard_run(y, SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 1)), 40);
    assert_int_equal(yard_harm(y, healer), 20);
    yard_end(y);
}

static void a_shooter_strikes_neither_through_the_land_nor_a_tile_before_a_building(void **state)
{
    Yard *y = begin(state, 2);
    const Land *land = &y->war->globe->land;
    const Xyz *axes = land->solids[land->volcanoes[0]].home.axes;
    Xyz line[5];
    for (int32_t i = 0; i < 5; i++) {
        const int32_t metres = (int32_t[]){-14, 14, 20, 26, 34}[i];
        line[i] =
            xyz_scale(xyz_turned(axes[1], axes[0], planet_angle(metres * METRE)), PLANET_RADIUS);
    }
    yard_put(y, 1, line[0]);
    yard_raise(y, 0, "shooter", line[1]);
    const int32_t tile = yard_raise(y, 1, "highway", line[2]);
    const int32_t healer = yard_raise(y, 1, "healer", line[3]);
    yard_raise(y, 0, "plant", line[4]);
    yard_run(y, SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 1)) + yard_harm(y, tile), 0);
    assert_int_equal(yard_harm(y, healer), 20);
    health_damage(y->world, healer, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
    yard_run(y, SECOND);
    assert_int_equal(yard_harm(y, tile), 20);
    yard_end(y);
}

static void a_shooter_drains_a_rider_and_spares_one_who_has_just_come_back(void **state)
{
    Yard *y = begin(state, 2);
    yard_raise(y, 0, "plant", yard_point(180, 345));
    yard_raise(y, 0, "shooter", yard_point(180, 360));
    const int32_t rover = yard_raise(y, 1, "rover", yard_point(180, 338));
    yard_put(y, 1, yard_point(180, 336));
    assert_int_equal(yard_board(y, 1, rover, RIDE_DRIVER), REFUSAL_NONE);
    while (y->world->seats.deaths[1] == 0)
        yard_run(y, 1);
    assert_int_equal(yard_harm(y, rover), 0);
    yard_run(y, 2 * SECOND - 1);
    assert_true(yard_harm(y, yard_robot(y, 1)) == 0 && yard_harm(y, rover) > 0);
    health_damage(y->world, rover, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
    yard_run(y, SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 1)), 20);
    yard_end(y);
}

static void a_healer_heals_every_teammate_in_range_and_no_enemy(void **state)
{
    Yard *y = begin(state, 6);
    yard_raise(y, 0, "healer", yard_point(180, 108));
    yard_put(y, 2, yard_point(180, 117));
    yard_put(y, 4, yard_point(180, 119));
    for (Seat seat = 0; seat < 6; seat++)
        y->world->entities.health[yard_robot(y, seat)] = 50;
    yard_run(y, SECOND);
    yard_raise(y, 0, "plant", yard_point(180, 80));
    yard_run(y, 2 * SECOND);
    for (Seat seat = 0; seat < 6; seat++)
        assert_int_equal(yard_harm(y, yard_robot(y, seat)), seat == 0 || seat == 2 ? 30 : 50);
    yard_end(y);
}

static void a_vehicle_seats_a_fast_driver_who_cannot_fire_and_a_hard_hitting_gunner(void **state)
{
    Yard *y = begin(state, 6);
    for (Seat seat = 0; seat <= 4; seat++)
        yard_put(y, seat, yard_point(120, seat == 3 ? 40 : 26));
    assert_int_equal(yard_build(y, 0, "rover", yard_point(120, 32)), REFUSAL_NONE);
    const int32_t rover = y->world->entities.extent - 1;
    assert_int_equal(yard_board(y, 0, rover, RIDE_DRIVER), REFUSAL_OUT_OF_REACH);
    for (Seat seat = 0; seat <= 4; seat++)
        yard_put(y, seat, yard_point(120, seat == 3 ? 40 : 28));
    assert_int_equal(yard_board(y, 1, rover, RIDE_DRIVER), REFUSAL_NOT_YOURS);
    assert_int_equal(yard_board(y, 0, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_int_equal(yard_board(y, 2, rover, RIDE_DRIVER), REFUSAL_SEAT_TAKEN);
    assert_int_equal(yard_board(y, 2, rover, RIDE_GUNNER), REFUSAL_NONE);
    assert_int_equal(yard_board(y, 4, rover, RIDE_GUNNER), REFUSAL_SEAT_TAKEN);
    const int64_t stock = yard_stock(y, 0, RESOURCE_ATTACK);
    assert_int_equal(burn_robot(y, 0, 3), 0);
    assert_int_equal(yard_stock(y, 0, RESOURCE_ATTACK), stock);
    assert_int_equal(burn_robot(y, 2, 3), 60);
    assert_int_equal(yard_board(y, 2, rover, RIDE_DRIVER), REFUSAL_COOLDOWN);
    assert_int_equal(burn(y, 3, yard_middle(y, 0), rover), 30);
    assert_int_equal(yard_harm(y, yard_robot(y, 0)) + yard_harm(y, yard_robot(y, 2)), 0);

    yard_face(y, 0, yard_point(130, 200));
    y->gestures[0].ahead = y->gestures[2].right = URGE_FULL;
    yard_run(y, 2 * SECOND);
    const Xyz before = yard_feet(y, 0);
    yard_run(y, SECOND);
    assert_metres(xyz_length(xyz_sub(yard_feet(y, 0), before)), 20, 0.2);
    assert_true(xyz_is_within(yard_feet(y, 2), yard_feet(y, 0), 0));
    /* Without its driver it rolls to a stop. Destroyed, it leaves its gunner on foot. */
    assert_int_equal(yard_command(y, 0, (Command){.kind = PLANET_LEAVE}), REFUSAL_NONE);
    assert_int_equal(yard_command(y, 0, (Command){.kind = PLANET_LEAVE}), REFUSAL_NOT_RIDING);
    yard_run(y, 2 * SECOND);
    assert_true(xyz_is_within(y->war->vehicles[0].avatar.run, (Xyz){0, 0, 0}, 0));
    assert_int_equal(yard_board(y, 2, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_int_equal(y->war->vehicles[0].riders[RIDE_GUNNER], SEAT_NONE);
    health_damage(y->world, rover, HEALTH_MAX, DAMAGE_PHYSICAL, 1);
    yard_run(y, 1);
    assert_true(y->war->robots[2].ride == RIDE_NONE && y->world->seats.deaths[2] == 0);
    assert_int_equal(view_extent(viewer_view(y->viewer, 0), VIEW_VEHICLES), 0);
    yard_end(y);
}

static void a_vehicle_falls_when_the_building_under_it_does(void **state)
{
    Yard *y = begin(state, 2);
    const Xyz foot = yard_point(180, 60);
    const int32_t plant = yard_raise(y, 0, "plant", foot);
    Avatar *rover = &y->war->vehicles[0].avatar;
    yard_raise(y, 0, "rover", yard_point(180, 70));
    *rover = avatar_at(xyz_along(foot, sphere_up(foot), 10 * METRE), sphere_north(sphere_up(foot)));
    yard_run(y, SECOND);
    assert_metres(yard_height(rover->feet), entity_rules(y->world, plant)->stature / 10.0, 0.05);
    health_damage(y->world, plant, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
    yard_run(y, 2 * SECOND);
    assert_metres(yard_height(rover->feet), 0, 0.05);
    yard_end(y);
}

static void nobody_boards_through_a_building(void **state)
{
    Yard *y = begin(state, 2);
    const int32_t rover = yard_raise(y, 0, "rover", yard_point(180, 104.5));
    const int32_t shooter = yard_raise(y, 1, "shooter", yard_point(180, 102));
    assert_int_equal(yard_board(y, 0, rover, RIDE_DRIVER), REFUSAL_OCCUPIED);
    health_damage(y->world, shooter, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
    assert_int_equal(yard_board(y, 0, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_int_equal(yard_board(y, 0, rover, RIDE_GUNNER), REFUSAL_NONE);
    yard_end(y);
}

static void a_gunner_fires_from_where_it_saw_its_vehicle(void **state)
{
    Yard *y = begin(state, 2);
    const int32_t rover = yard_raise(y, 0, "rover", yard_point(180, 97));
    assert_int_equal(yard_board(y, 0, rover, RIDE_GUNNER), REFUSAL_NONE);
    yard_run(y, SECOND / 2);
    yard_fire(y, 0, yard_middle(y, 1));
    y->war->vehicles[0].avatar.feet = yard_point(180, 87);
    y->gestures[0].rewind = 10 * GESTURE_REWINDS_PER_TICK;
    yard_run(y, SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 1)), 10);
    yard_end(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_laser_burns_what_it_is_on_and_spends_only_while_held),
        cmocka_unit_test(a_laser_has_a_power_a_range_and_a_thirst_which_upgrades_improve),
        cmocka_unit_test(no_beam_goes_through_a_wall_a_building_or_the_ground),
        cmocka_unit_test(a_beam_is_judged_against_where_its_target_was_up_to_350_ms_ago),
        cmocka_unit_test(the_dead_are_back_at_the_pole_at_once_without_their_upgrades),
        cmocka_unit_test(a_robot_can_be_scrapped_but_not_under_fire),
        cmocka_unit_test(two_who_burn_each_other_alike_die_together),
        cmocka_unit_test(life_comes_back_at_its_rate_up_to_its_cap),
        cmocka_unit_test(a_shooter_drains_the_nearest_enemy_in_range_while_it_has_power),
        cmocka_unit_test(a_shooter_strikes_neither_through_the_land_nor_a_tile_before_a_building),
        cmocka_unit_test(a_shooter_drains_a_rider_and_spares_one_who_has_just_come_back),
        cmocka_unit_test(a_healer_heals_every_teammate_in_range_and_no_enemy),
        cmocka_unit_test(a_vehicle_seats_a_fast_driver_who_cannot_fire_and_a_hard_hitting_gunner),
        cmocka_unit_test(a_vehicle_falls_when_the_building_under_it_does),
        cmocka_unit_test(nobody_boards_through_a_building),
        cmocka_unit_test(a_gunner_fires_from_where_it_saw_its_vehicle),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
