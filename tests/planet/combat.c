/* Lasers, shooters, healers, dying, vehicles, and what the horizon hides. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/view/sender.h"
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
        for (uint16_t rewind = 0; rewind <= GESTURE_REWIND_MAX; rewind += GESTURE_REWIND_MAX) {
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
    for (Team team = 0; team < PLANET_TEAMS; team++)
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

static Refusal board(Yard *y, Seat seat, int32_t e, Ride ride)
{
    return yard_command(
        y, seat,
        (Command){PLANET_BOARD, .target = entity_handle(y->world, e), .slot = (uint8_t)ride});
}

static void a_vehicle_seats_a_fast_driver_who_cannot_fire_and_a_hard_hitting_gunner(void **state)
{
    Yard *y = begin(state, 6);
    for (Seat seat = 0; seat <= 4; seat++)
        yard_put(y, seat, yard_point(120, seat == 3 ? 40 : 26));
    assert_int_equal(yard_build(y, 0, "rover", yard_point(120, 32)), REFUSAL_NONE);
    const int32_t rover = y->world->entities.extent - 1;
    assert_int_equal(board(y, 0, rover, RIDE_DRIVER), REFUSAL_OUT_OF_REACH);
    for (Seat seat = 0; seat <= 4; seat++)
        yard_put(y, seat, yard_point(120, seat == 3 ? 40 : 28));
    assert_int_equal(board(y, 1, rover, RIDE_DRIVER), REFUSAL_NOT_YOURS);
    assert_int_equal(board(y, 0, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_int_equal(board(y, 2, rover, RIDE_DRIVER), REFUSAL_SEAT_TAKEN);
    assert_int_equal(board(y, 2, rover, RIDE_GUNNER), REFUSAL_NONE);
    assert_int_equal(board(y, 4, rover, RIDE_GUNNER), REFUSAL_SEAT_TAKEN);
    const int64_t stock = yard_stock(y, 0, RESOURCE_ATTACK);
    assert_int_equal(burn_robot(y, 0, 3), 0);
    assert_int_equal(yard_stock(y, 0, RESOURCE_ATTACK), stock);
    assert_int_equal(burn_robot(y, 2, 3), 60);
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
    assert_int_equal(board(y, 2, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_int_equal(y->war->vehicles[0].riders[RIDE_GUNNER], SEAT_NONE);
    health_damage(y->world, rover, HEALTH_MAX, DAMAGE_PHYSICAL, 1);
    yard_run(y, 1);
    assert_true(y->war->robots[2].ride == RIDE_NONE && y->world->seats.deaths[2] == 0);
    assert_int_equal(view_extent(viewer_view(y->viewer, 0), VIEW_VEHICLES), 0);
    yard_end(y);
}

static int32_t height_of(Xyz feet)
{
    return xyz_length(feet) - PLANET_RADIUS;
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
    assert_metres(height_of(rover->feet), entity_rules(y->world, plant)->stature / 10.0, 0.05);
    health_damage(y->world, plant, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
    yard_run(y, 2 * SECOND);
    assert_metres(height_of(rover->feet), 0, 0.05);
    yard_end(y);
}

static void nobody_boards_through_a_building(void **state)
{
    Yard *y = begin(state, 2);
    const int32_t rover = yard_raise(y, 0, "rover", yard_point(180, 104.5));
    const int32_t shooter = yard_raise(y, 1, "shooter", yard_point(180, 102));
    assert_int_equal(board(y, 0, rover, RIDE_DRIVER), REFUSAL_OCCUPIED);
    health_damage(y->world, shooter, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
    assert_int_equal(board(y, 0, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_int_equal(board(y, 0, rover, RIDE_GUNNER), REFUSAL_NONE);
    yard_end(y);
}

/* A refusal would tell of it. */
static void a_body_behind_the_horizon_is_lifted_onto_what_is_built_on_it(void **state)
{
    Yard *y = begin(state, 4);
    const Xyz foot = yard_point(180, 160);
    y->rules.robot.reach = 700;
    yard_put(y, 1, foot);
    yard_put(y, 3, foot);
    const int32_t rover = yard_raise(y, 1, "rover", yard_point(180, 161));
    assert_int_equal(board(y, 3, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_null(yard_row(y, 0, rover));
    assert_int_equal(yard_build(y, 0, "plant", foot), REFUSAL_NONE);
    yard_run(y, SECOND);
    const double top = y->rules.common.units[y->rules.economy.first_plant].stature / 10.0;
    assert_metres(height_of(yard_feet(y, 1)), top, 0.05);
    assert_metres(height_of(yard_feet(y, 3)), top, 0.05);
    assert_metres(height_of(y->war->vehicles[PLANET_VEHICLES_MAX].avatar.feet), top, 0.05);
    assert_metres(height_of(yard_feet(y, 0)), 0, 0.05);
    yard_end(y);
}

/* By how much the line between two points clears the ground, in metres. */
static double clearance(Xyz a, Xyz b)
{
    const Xyz way = xyz_sub(b, a);
    const double share =
        fmax(0, fmin(1, -(double)xyz_dot(a, way) / (double)(xyz_dot(way, way) + 1)));
    return (hypot(hypot(a.x + share * way.x, a.y + share * way.y), a.z + share * way.z) -
            PLANET_RADIUS) /
           METRE;
}

static Xyz eye_of(const Yard *y, int32_t e)
{
    const UnitRules *unit = entity_rules(y->world, e);
    const Robot *robot = &y->war->robots[y->world->entities.seat[e]];
    return unit->purpose == PURPOSE_ROBOT
               ? robot_eye(robot, robot->avatar.feet)
               : xyz_scale(sphere_place_up(y->world->entities.place[e]),
                           PLANET_RADIUS +
                               (unit_is_building(unit) ? of_decimetres(unit->stature) : ROBOT_EYE));
}

/* Counts the enemies that are hidden, and those that are seen. */
static void assert_horizon_decides(const Yard *y, int32_t counts[2])
{
    const World *world = y->world;
    for (int32_t e = 0; e < world->entities.extent; e++) {
        const Team eyes = (Team)(1 - world->entities.team[e]);
        double best = -1;
        if (!entity_is_alive(world, e))
            continue;
        for (int32_t other = 0; other < world->entities.extent; other++)
            if (entity_is_alive(world, other) && world->entities.team[other] == eyes &&
                entity_rules(world, other)->purpose != PURPOSE_VEHICLE)
                best = fmax(best, clearance(eye_of(y, e), eye_of(y, other)));
        const bool is_sent = yard_row(y, eyes, e) != NULL;
        assert_true(fabs(best) < 0.005 || is_sent == (best > 0));
        if (entity_rules(world, e)->purpose == PURPOSE_ROBOT)
            assert_int_equal(view_row(viewer_view(y->viewer, eyes), VIEW_ROBOTS,
                                      (uint8_t)world->entities.seat[e]) != NULL,
                             is_sent);
        counts[is_sent]++;
    }
}

static void a_team_is_sent_just_the_enemies_above_its_horizon(void **state)
{
    static const char *const units[] = {"plant",   "shooter", "healer",
                                        "highway", "rover",   "highway"};
    Yard *y = begin(state, 6);
    Random random = {.seed = 7};
    int32_t counts[2] = {0};
    for (int32_t round = 0; round < 240; round++) {
        const Seat seat = (Seat)random_below(&random, 6);
        const int32_t longitude = random_between(&random, 110, 230);
        const Xyz point = yard_point(longitude, random_between(&random, 60, 310));
        const int32_t e = random_between(&random, 2, y->world->entities.extent - 1);
        if (round % 8 == 0)
            yard_raise(y, seat, units[round / 8 % 6], point);
        else if (round % 8 == 1 && entity_is_alive(y->world, e))
            health_damage(y->world, e, HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
        else
            yard_put(y, seat, point);
        y->gestures[seat] = yard_any_gesture(&random);
        yard_run(y, 3);
        assert_horizon_decides(y, counts);
    }
    assert_true(counts[0] > 500 && counts[1] > 500);
    yard_end(y);
}

/* In one of two worlds, South builds, runs, fires and dies at home. */
static void what_happens_behind_the_horizon_changes_no_byte(void **state)
{
    Yard *worlds[2] = {begin(state, 4), begin(state, 4)}, *busy = worlds[1];
    FrameSender *senders[2];
    for (int32_t i = 0; i < 2; i++)
        senders[i] = frame_sender_create(viewer_view(worlds[i]->viewer, 0), 0);
    for (int32_t tick = 0; tick < 5 * SECOND; tick++) {
        FramePiece pieces[2];
        if (tick % 20 == 0)
            yard_raise(busy, 3, tick % 100 == 0 ? "rover" : "shooter", yard_point(tick, 350));
        if (tick % 70 == 0)
            health_damage(busy->world, yard_robot(busy, 3), HEALTH_MAX, DAMAGE_PHYSICAL, SEAT_NONE);
        busy->gestures[3] =
            (Gesture){URGE_FULL, .heading = (uint16_t)(tick * 300), .buttons = ROBOT_BUTTONS};
        for (int32_t i = 0; i < 2; i++) {
            Yard *y = worlds[i];
            if (tick == 2 * SECOND) {
                yard_raise(y, 1, "plant", yard_point(183, 130));
                yard_raise(y, 1, "shooter", yard_point(178, 120));
                yard_raise(y, 1, "rover", yard_point(182, 110));
                yard_raise(y, 0, "healer", yard_point(176, 105));
                yard_fire(y, 0, yard_middle(y, 1));
            }
            yard_run(y, 1);
            assert_int_equal(frame_sender_write(senders[i], &pieces[i], 1), 1);
            frame_sender_acknowledge(senders[i], pieces[i].frame.piece, 0);
        }
        assert_int_equal(pieces[0].frame.rows.size, pieces[1].frame.rows.size);
        assert_memory_equal(pieces[0].rows, pieces[1].rows, pieces[0].frame.rows.size);
    }
    assert_true(yard_harm(busy, yard_robot(busy, 0)) > 0);
    for (int32_t i = 0; i < 2; i++) {
        frame_sender_destroy(senders[i]);
        yard_end(worlds[i]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_laser_burns_what_it_is_on_and_spends_only_while_held),
        cmocka_unit_test(a_laser_has_a_power_a_range_and_a_thirst_which_upgrades_improve),
        cmocka_unit_test(no_beam_goes_through_a_wall_a_building_or_the_ground),
        cmocka_unit_test(a_beam_is_judged_against_where_its_target_was_up_to_350_ms_ago),
        cmocka_unit_test(the_dead_are_back_at_the_pole_at_once_without_their_upgrades),
        cmocka_unit_test(two_who_burn_each_other_alike_die_together),
        cmocka_unit_test(life_comes_back_at_its_rate_up_to_its_cap),
        cmocka_unit_test(a_shooter_drains_the_nearest_enemy_in_range_while_it_has_power),
        cmocka_unit_test(a_healer_heals_every_teammate_in_range_and_no_enemy),
        cmocka_unit_test(a_vehicle_seats_a_fast_driver_who_cannot_fire_and_a_hard_hitting_gunner),
        cmocka_unit_test(a_vehicle_falls_when_the_building_under_it_does),
        cmocka_unit_test(nobody_boards_through_a_building),
        cmocka_unit_test(a_body_behind_the_horizon_is_lifted_onto_what_is_built_on_it),
        cmocka_unit_test(a_team_is_sent_just_the_enemies_above_its_horizon),
        cmocka_unit_test(what_happens_behind_the_horizon_changes_no_byte),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
