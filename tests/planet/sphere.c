/* The sphere: its places, walking round it, its landmarks, and how a robot runs and rises on it. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "tests/planet/yard.h"

#define ROBOT                                                                                      \
    "units: {robot: {step_ms: 166}}\n"                                                             \
    "robot: {stamina: 100, recovery: 100, sprint_cost: 200, rise_cost: 200, jump_cost: 5,\n"       \
    "        sprint_percent: 150, lift_percent: 70}\n"

static const double circumference = 2 * M_PI * PLANET_RADIUS / METRE;

static Xyz any_up(Random *random)
{
    const int32_t colatitude = random_between(random, 0, FINE_TURN / 2);
    return sphere_up_at(colatitude, random_between(random, 0, FINE_TURN));
}

static double metres_between(Xyz a, Xyz b)
{
    return (double)xyz_length(xyz_sub(a, b)) / METRE;
}

static double degrees_between(Xyz a, Xyz b)
{
    return 2 * asin((double)xyz_length(xyz_sub(a, b)) / 2 / XYZ_ONE) * 180 / M_PI;
}

static void a_place_is_within_a_centimetre_and_a_heading_comes_back(void **state)
{
    (void)state;
    Random random = {.seed = 1};
    for (int32_t round = 0; round < 20000; round++) {
        const Xyz up = round < 2 ? (Xyz){0, XYZ_ONE * (1 - 2 * round), 0} : any_up(&random);
        const Place place = sphere_place(up);
        assert_in_range(place, 0, SPHERE_PLACES - 1);
        assert_true(metres_between(planet_point(place), xyz_scale(up, PLANET_RADIUS)) < 0.011);
        const Xyz mirrored = sphere_place_up(sphere_place((Xyz){up.x, -up.y, up.z}));
        assert_int_equal(mirrored.y, -sphere_place_up(place).y);

        const Xyz north = sphere_north(up);
        const int32_t heading = random_between(&random, 0, FINE_TURN - 1);
        const int32_t pitch = random_between(&random, -14000, 14000);
        const Xyz facing = sphere_facing(up, north, heading, pitch);
        assert_true(abs(xyz_part(north, up)) < 64 && north.y >= -XYZ_ONE / 2048);
        assert_true(abs((int16_t)(sphere_heading(up, north, facing) - heading)) <= 1);
        assert_true(abs(sphere_pitch(up, facing) - pitch) <= 1);
        assert_true(abs(sphere_angle(up, facing) - (FINE_TURN / 4 - pitch)) <= 1);
    }
}

static void the_index_and_the_globe_find_what_a_look_at_everything_does(void **state)
{
    Yard *y = yard_begin(state, "land: {rocks: 190, lodes: []}\n");
    Globe *globe = globe_create(&y->rules.common);
    const Realm realm = {globe->land.solids, globe->land.count, true};
    Random random = {.seed = 2};
    int32_t hits = 0;
    for (int32_t round = 0; round < 3000; round++) {
        const Xyz up = any_up(&random), from = xyz_scale(up, PLANET_RADIUS + ROBOT_EYE);
        const int32_t heading = random_between(&random, 0, FINE_TURN);
        const Xyz way =
            sphere_facing(up, sphere_north(up), heading, random_between(&random, -2500, 500));
        const Hit hit = realm_cast(&realm, from, way, 60 * METRE, 0);
        const Impact impact = globe_cast(globe, from, way, 60 * METRE);
        assert_int_equal(impact.solid, hit.solid);
        assert_int_equal(impact.distance, hit.touch.distance);
        hits += hit.solid > 0;
    }
    assert_in_range(hits, 200, 2000);
    free(globe);
    yard_end(y);
}

typedef struct Walker {
    Globe *globe;
    Robot robot;
} Walker;

static Walker walker_on_the_bare_planet(const Yard *y, Xyz up)
{
    Walker walker = {globe_create(&y->rules.common),
                     {.avatar = avatar_at(xyz_scale(up, PLANET_RADIUS), sphere_north(up))}};
    memset(&walker.globe->boxes, 0, sizeof walker.globe->boxes);
    walker.robot.avatar.ground = 0;
    return walker;
}

static Xyz facing_of(const Walker *walker, int32_t heading)
{
    return sphere_facing(sphere_up(walker->robot.avatar.feet), walker->robot.avatar.north, heading,
                         0);
}

/* It slows for the last metres, and stands still at the end. */
static void walk(Walker *walker, int32_t heading, double metres)
{
    for (double gone = 0; metres - gone > 0.002;) {
        const Xyz before = walker->robot.avatar.feet;
        const int8_t ahead = (int8_t)fmax(1, fmin((metres - gone) * 64, URGE_FULL));
        robot_step(&walker->robot, walker->globe, &(Gesture){ahead, .heading = (uint16_t)heading});
        gone += metres_between(before, walker->robot.avatar.feet);
    }
    robot_step(&walker->robot, walker->globe, &(Gesture){0});
}

static void a_straight_walk_returns_to_its_start_and_its_heading(void **state)
{
    Yard *y = yard_begin(state, ROBOT);
    Random random = {.seed = 3};
    double worst_miss = 0, worst_turn = 0;
    for (int32_t round = 0; round < 8 * yard_seeds(); round++) {
        /* From each pole, then through both, and then anywhere. */
        const Xyz up = round < 2 ? (Xyz){0, XYZ_ONE * (1 - 2 * round), 0} : any_up(&random);
        const int32_t heading = round == 2 ? 0 : random_between(&random, 0, FINE_TURN - 1);
        Walker walker = walker_on_the_bare_planet(y, up);
        const Xyz start = walker.robot.avatar.feet, facing = facing_of(&walker, heading);
        walk(&walker, heading, circumference / 2);
        assert_true(metres_between(walker.robot.avatar.feet, xyz_scale(up, -PLANET_RADIUS)) <
                    circumference / 1000);
        walk(&walker, heading, circumference / 2);
        worst_miss = fmax(worst_miss, metres_between(walker.robot.avatar.feet, start));
        worst_turn = fmax(worst_turn, degrees_between(facing_of(&walker, heading), facing));
        free(walker.globe);
    }
    print_message("at worst %.4f%% of the way round, and %.4f degrees\n",
                  100 * worst_miss / circumference, worst_turn);
    assert_true(worst_miss < circumference / 1000 && worst_turn < 0.5);
    yard_end(y);
}

static void a_walk_round_an_octant_turns_the_walker_by_a_right_angle(void **state)
{
    Yard *y = yard_begin(state, ROBOT);
    for (Team team = 0; team < (Team)PLANET_TEAMS; team++) {
        Walker walker = walker_on_the_bare_planet(y, sphere_up(planet_pole(team)));
        const int32_t heading = 1234 + 20000 * team;
        const Xyz facing = facing_of(&walker, heading);
        for (int32_t leg = 0; leg < 3; leg++) /* Ahead, sideways and backwards. */
            walk(&walker, heading + leg * FINE_TURN / 4, circumference / 4);
        const double turn = degrees_between(facing_of(&walker, heading), facing);
        print_message("turned by %.3f degrees\n", turn);
        assert_true(metres_between(walker.robot.avatar.feet, planet_pole(team)) <
                    circumference / 1000);
        assert_float_equal(turn, 90, 0.5);
        free(walker.globe);
    }
    yard_end(y);
}

static double run_for(Yard *y, int32_t ticks)
{
    const Xyz before = yard_feet(y, 0);
    yard_run(y, ticks);
    return metres_between(yard_feet(y, 0), before);
}

static int32_t stamina_of(const Yard *y)
{
    return (int32_t)y->war->robots[0].stamina / RATE_GRAIN;
}

static void sprinting_spends_stamina_which_comes_back_up_to_its_cap(void **state)
{
    Yard *y = yard_begin(state, ROBOT);
    yard_start(y, 2);
    yard_put(y, 0, yard_point(180, 30));
    y->gestures[0] = (Gesture){URGE_FULL, .heading = FINE_TURN / 2};
    run_for(y, SECOND);
    assert_float_equal(run_for(y, SECOND), 6.0, 0.1);
    assert_int_equal(stamina_of(y), 100);
    y->gestures[0].buttons = ROBOT_SPRINT;
    run_for(y, SECOND);
    assert_float_equal(run_for(y, SECOND), 9.0, 0.1);
    assert_int_equal(stamina_of(y), 60);
    /* Winded, it walks until it has a quarter again. */
    run_for(y, 3 * SECOND + SECOND / 2);
    assert_float_equal(run_for(y, SECOND), 6.0, 0.1);
    assert_int_equal(stamina_of(y), 15);
    y->gestures[0].ahead = 0;
    run_for(y, 10 * SECOND);
    assert_int_equal(y->war->robots[0].stamina, 100 * RATE_GRAIN);
    yard_end(y);
}

static int32_t height_of(const Yard *y)
{
    return yard_height(yard_feet(y, 0));
}

/* Until it lands. Returns the greatest height. */
static int32_t leap(Yard *y, int32_t held_ticks)
{
    int32_t highest = 0;
    for (int32_t tick = 0; tick == 0 || y->war->robots[0].avatar.ground == SOLID_NONE; tick++) {
        assert_true(tick < 6 * SECOND);
        y->gestures[0].buttons = tick < held_ticks ? ROBOT_RISE : 0;
        yard_run(y, 1);
        highest = height_of(y) > highest ? height_of(y) : highest;
    }
    y->gestures[0].buttons = 0;
    return highest;
}

static void rising_spends_stamina_and_is_too_weak_for_flight(void **state)
{
    Yard *y = yard_begin(state, ROBOT);
    yard_start(y, 2);
    yard_put(y, 0, yard_point(180, 30));
    assert_metres(leap(y, 1), 1.2, 0.15);
    yard_run(y, SECOND);
    assert_metres(leap(y, INT32_MAX), 4, 0.2);
    assert_in_range(stamina_of(y), 40, 46);
    /* With the most lift and stamina that rules can give, it still comes down. */
    y->rules.robot.lift_percent = 80;
    y->rules.robot.rise_cost = y->rules.robot.jump_cost = 0;
    assert_metres(leap(y, INT32_MAX), 6, 0.3);
    y->war->robots[0].stamina = 0;
    y->war->robots[0].is_winded = true;
    assert_metres(leap(y, INT32_MAX), 0, 0.01);
    yard_end(y);
}

static void control_in_the_air_is_the_same_as_on_the_ground(void **state)
{
    Yard *y = yard_begin(state, ROBOT);
    yard_start(y, 4);
    yard_put(y, 0, yard_point(180, 30));
    yard_put(y, 2, yard_point(180, 30));
    Random random = {.seed = 4};
    for (int32_t tick = 0; tick < 2 * SECOND; tick++) {
        if (tick % 5 == 0)
            y->gestures[2] = yard_any_gesture(&random);
        y->gestures[2].buttons = 0;
        y->gestures[0] = y->gestures[2];
        y->gestures[0].buttons = ROBOT_RISE;
        yard_run(y, 1);
        assert_int_equal(y->war->robots[0].avatar.ground, SOLID_NONE);
        assert_true(xyz_is_within(y->war->robots[0].avatar.run, y->war->robots[2].avatar.run,
                                  METRE / SECOND / 50));
    }
    yard_end(y);
}

static Yard *begin_on_the_real_land(void **state)
{
    Yard *y = yard_begin(state, "");
    y->rules.land = planet_rules(rulebook_find(*state, "planet", &(Error){0})->rules)->land;
    yard_start(y, 2);
    return y;
}

static void each_half_has_its_landmarks_and_the_south_mirrors_the_north(void **state)
{
    Yard *y = begin_on_the_real_land(state);
    const Land *land = &y->war->globe->land;
    int32_t counts[FEATURE_COUNT] = {0}, wall_top = 0;
    for (int32_t i = 1; i < land->count; i += 2) {
        const Berth *north = &land->solids[i].home, *south = &land->solids[i + 1].home;
        const Feature feature = land->features[i];
        const bool is_grey = feature == FEATURE_GREY_ROCK || feature == FEATURE_MONOLITH ||
                             feature == FEATURE_SIGN_TO_MONOLITHS;
        counts[feature]++;
        assert_true(north->middle.y > 0 && feature == land->features[i + 1]);
        assert_true(xyz_is_within(south->middle,
                                  (Xyz){north->middle.x, -north->middle.y, north->middle.z}, 0));
        assert_true(feature == FEATURE_WALL ? north->middle.x == 0 && north->middle.z > 0
                                            : (north->middle.x > 0) == is_grey);
        wall_top =
            feature == FEATURE_WALL && north->middle.y > wall_top ? north->middle.y : wall_top;
        /* Straight on from a signpost is the middle of what it names. */
        if (feature >= FEATURE_SIGN_TO_MONOLITHS)
            assert_true(xyz_part(north->axes[2],
                                 sphere_towards(north->axes[1],
                                                (Xyz){is_grey ? XYZ_ONE : -XYZ_ONE, 0, 0})) <
                        -XYZ_ONE / 1000 * 999);
    }
    assert_true(counts[FEATURE_GREY_ROCK] > 40 && counts[FEATURE_BLACK_ROCK] > 40);
    assert_true(counts[FEATURE_MONOLITH] > 12 && counts[FEATURE_VOLCANO] == 5);
    assert_true(counts[FEATURE_SIGN_TO_MONOLITHS] == 1 && counts[FEATURE_SIGN_TO_VOLCANOES] == 1);
    /* 29 lengths would close the wall. */
    assert_in_range(counts[FEATURE_WALL], 18, 25);
    assert_true(wall_top > PLANET_RADIUS / 100 * 98);
    yard_end(y);
}

static void deposits_lie_in_both_halves_by_the_wall_and_at_random(void **state)
{
    Yard *y = begin_on_the_real_land(state);
    Place last = PLACE_NONE;
    for (y->seed = 1; y->seed <= 6; y->seed++) {
        yard_start(y, 2);
        const Globe *globe = y->war->globe;
        int32_t large[2] = {0}, by_half[2] = {0};
        assert_int_equal(globe->deposit_count,
                         2 * (y->rules.land.lodes_count + y->rules.land.random_lodes));
        assert_int_equal(view_extent(viewer_view(y->viewer, 1), VIEW_DEPOSITS),
                         globe->deposit_count);
        for (const Deposit *deposit = globe->deposits;
             deposit < globe->deposits + globe->deposit_count; deposit++) {
            Place place = deposit->row.place;
            const Refusal refusal =
                site_refusal(globe, 0, planet_ware(globe->rules, PURPOSE_GATHER), &place);
            assert_true(refusal == REFUSAL_NONE || refusal == REFUSAL_NO_POWER);
            assert_false(land_is_hot(&globe->land, deposit->foot));
            assert_true(globe_deposit_at(
                            globe, (Xyz){deposit->foot.x, -deposit->foot.y, deposit->foot.z}) >= 0);
            assert_true(!deposit->row.is_large ||
                        (abs(deposit->foot.x) < 12 * METRE && deposit->foot.z > 0));
            large[deposit->foot.y < 0] += deposit->row.is_large;
            by_half[deposit->foot.x < 0] += abs(deposit->foot.x) > PLANET_RADIUS * 3 / 4;
        }
        assert_true(large[0] == 2 && large[1] == 2 && by_half[0] >= 2 && by_half[1] >= 2);
        assert_int_not_equal(globe->deposits[globe->deposit_count - 1].row.place, last);
        last = globe->deposits[globe->deposit_count - 1].row.place;
    }
    yard_end(y);
}

static Xyz top_of(const Solid *solid)
{
    return xyz_along(solid->home.middle, solid->home.axes[1], solid->desc.half.y);
}

/* Rested, it holds the key and makes for the top. Returns whether it has landed there. */
static bool leap_onto(Yard *y, Xyz top)
{
    y->war->robots[0].stamina = (uint32_t)y->rules.robot.stamina * RATE_GRAIN;
    for (int32_t tick = 0; tick == 0 || y->war->robots[0].avatar.ground == SOLID_NONE; tick++) {
        const int32_t left = xyz_length(xyz_across(xyz_sub(top, yard_feet(y, 0)), sphere_up(top)));
        yard_face(y, 0, top);
        y->gestures[0].ahead = left > METRE / 2 ? URGE_FULL : 0;
        y->gestures[0].buttons = left > METRE / 2 || tick == 0 ? ROBOT_RISE : 0;
        yard_run(y, 1);
    }
    return xyz_is_within(yard_feet(y, 0), top, METRE);
}

static void the_highest_monolith_is_climbed_from_one_to_the_next(void **state)
{
    Yard *y = begin_on_the_real_land(state);
    const Land *land = &y->war->globe->land;
    yard_put(y, 0, yard_point(90, circumference / 4 - 30));
    for (bool has_risen = true; has_risen;) {
        const Xyz from = yard_feet(y, 0);
        has_risen = false;
        for (int32_t i = 0; i < land->count && !has_risen; i++) {
            const Xyz top = top_of(&land->solids[i]);
            yard_put(y, 0, from);
            has_risen = land->features[i] == FEATURE_MONOLITH &&
                        xyz_is_within(top, from, 12 * METRE) &&
                        xyz_length(top) > xyz_length(from) + METRE && leap_onto(y, top);
        }
        if (!has_risen)
            yard_put(y, 0, from);
    }
    assert_metres(height_of(y), 10, 0.5);
    yard_end(y);
}

static void a_volcano_drains_the_life_of_whoever_is_on_it(void **state)
{
    Yard *y = yard_begin(
        state, "land: {volcano_drain: 100}\nunits: {robot: {health: 100, regeneration: 0}}\n");
    yard_start(y, 2);
    const Solid *volcano = &y->war->globe->land.solids[y->war->globe->land.volcanoes[4]];
    const Xyz up = volcano->home.axes[1];
    const int32_t off = planet_angle(volcano->desc.half.x + 4 * METRE);
    yard_put(y, 0, xyz_scale(xyz_turned(up, sphere_north(up), off), PLANET_RADIUS));
    yard_run(y, SECOND);
    assert_int_equal(yard_harm(y, yard_robot(y, 0)), 0);
    yard_face(y, 0, top_of(volcano));
    y->gestures[0].ahead = URGE_FULL;
    for (int32_t tick = 0; !xyz_is_within(yard_feet(y, 0), top_of(volcano), METRE); tick++) {
        assert_true(tick < 5 * SECOND);
        yard_run(y, 1);
    }
    y->gestures[0].ahead = 0;
    const int32_t harm = yard_harm(y, yard_robot(y, 0));
    yard_run(y, 2 * SECOND);
    assert_true(harm > 10 && yard_harm(y, yard_robot(y, 0)) == harm + 20);
    yard_run(y, 8 * SECOND);
    assert_int_equal(y->world->seats.deaths[0], 1);
    yard_end(y);
}

/* It runs and rises at random, mostly towards some solid, on foot and in a vehicle. */
static void nothing_gets_into_the_land_or_under_the_ground(void **state)
{
    Yard *y = begin_on_the_real_land(state);
    const Globe *globe = y->war->globe;
    const Realm realm = {globe->land.solids, globe->land.count, true};
    Random random = {.seed = 5};
    for (int32_t round = 0; round < 60 * yard_seeds(); round++) {
        const Solid *goal =
            &realm.solids[round < 8 ? 5 + round : random_between(&random, 1, realm.count - 1)];
        const Xyz over = sphere_up(goal->home.middle);
        const Xyz up = xyz_turned(over, sphere_facing(over, sphere_north(over), round * 9000, 0),
                                  planet_angle(goal->desc.half.x + 5 * METRE));
        const bool drives = round % 3 == 0;
        Robot robot = {.avatar = avatar_at(xyz_scale(up, PLANET_RADIUS), sphere_towards(up, over)),
                       .stamina = 100 * RATE_GRAIN,
                       .vehicle = planet_ware(globe->rules, PURPOSE_VEHICLE),
                       .ride = drives ? RIDE_DRIVER : RIDE_NONE};
        Gesture gesture = {URGE_FULL, .buttons = ROBOT_SPRINT};
        if (!realm_has_room(&realm, xyz_along(robot.avatar.feet, up, 3 * METRE / 2), 5 * METRE / 4,
                            0))
            continue;
        for (int32_t tick = 1; tick < 4 * SECOND; tick++) {
            gesture = tick % 40 == 0 ? yard_any_gesture(&random) : gesture;
            robot_step(&robot, globe, &gesture);
            assert_true(planet_game.row_is_sound(&(Briefing){globe->rules, .seat = 0},
                                                 VIEW_OWN_ROBOTS, &robot));
            if (tick % 4 == 0)
                assert_true(
                    realm_has_room(&realm, robot_eye(&robot, robot.avatar.feet), METRE / 8, 0));
        }
    }
    yard_end(y);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_is_within_a_centimetre_and_a_heading_comes_back),
        cmocka_unit_test(the_index_and_the_globe_find_what_a_look_at_everything_does),
        cmocka_unit_test(a_straight_walk_returns_to_its_start_and_its_heading),
        cmocka_unit_test(a_walk_round_an_octant_turns_the_walker_by_a_right_angle),
        cmocka_unit_test(sprinting_spends_stamina_which_comes_back_up_to_its_cap),
        cmocka_unit_test(rising_spends_stamina_and_is_too_weak_for_flight),
        cmocka_unit_test(control_in_the_air_is_the_same_as_on_the_ground),
        cmocka_unit_test(each_half_has_its_landmarks_and_the_south_mirrors_the_north),
        cmocka_unit_test(deposits_lie_in_both_halves_by_the_wall_and_at_random),
        cmocka_unit_test(the_highest_monolith_is_climbed_from_one_to_the_next),
        cmocka_unit_test(a_volcano_drains_the_life_of_whoever_is_on_it),
        cmocka_unit_test(nothing_gets_into_the_land_or_under_the_ground),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
