/* What the horizon hides. */
#include <math.h>

#include "common/view/sender.h"
#include "server/sim/health.h"
#include "tests/planet/yard.h"

static Yard *begin(void **state, uint8_t seats)
{
    Yard *y = yard_begin(state, "units: {plant: {range: 400}, shooter: {rate: 200, range: 300}}\n");
    yard_start(y, seats);
    yard_fund(y, 0, 5000);
    yard_put(y, 0, yard_point(180, 100));
    yard_put(y, 1, yard_point(180, 115));
    yard_run(y, SECOND / 2);
    return y;
}

/* A gunner sits high enough to be seen from 43 metres, and the others from 39. */
static void a_vehicle_and_its_driver_are_seen_with_its_gunner(void **state)
{
    Yard *y = begin(state, 4);
    const Xyz foot = yard_point(180, 141.5);
    const int32_t rover = yard_raise(y, 1, "rover", foot);
    yard_put(y, 1, foot);
    yard_put(y, 3, foot);
    assert_int_equal(yard_board(y, 1, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_null(yard_row(y, 0, rover));
    assert_null(yard_row(y, 0, yard_robot(y, 1)));
    assert_int_equal(yard_board(y, 3, rover, RIDE_GUNNER), REFUSAL_NONE);
    assert_non_null(yard_row(y, 0, rover));
    assert_non_null(yard_row(y, 0, yard_robot(y, 1)));
    yard_end(y);
}

static void no_refusal_tells_of_a_building_behind_the_horizon(void **state)
{
    Yard *y = begin(state, 2);
    y->rules.robot.reach = 700;
    yard_raise(y, 1, "highway", yard_point(180, 110));
    yard_raise(y, 1, "highway", yard_point(180, 160));
    assert_int_equal(yard_build(y, 0, "plant", yard_point(180, 110)), REFUSAL_OCCUPIED);
    assert_int_equal(yard_build(y, 0, "plant", yard_point(180, 160)), REFUSAL_NONE);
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
    assert_int_equal(yard_board(y, 3, rover, RIDE_DRIVER), REFUSAL_NONE);
    assert_null(yard_row(y, 0, rover));
    assert_int_equal(yard_build(y, 0, "plant", foot), REFUSAL_NONE);
    yard_run(y, SECOND);
    const double top = y->rules.common.units[y->rules.economy.first_plant].stature / 10.0;
    assert_metres(yard_height(yard_feet(y, 1)), top, 0.05);
    assert_metres(yard_height(yard_feet(y, 3)), top, 0.05);
    assert_metres(yard_height(y->war->vehicles[PLANET_VEHICLES_MAX].avatar.feet), top, 0.05);
    assert_metres(yard_height(yard_feet(y, 0)), 0, 0.05);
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
        cmocka_unit_test(a_vehicle_and_its_driver_are_seen_with_its_gunner),
        cmocka_unit_test(no_refusal_tells_of_a_building_behind_the_horizon),
        cmocka_unit_test(a_body_behind_the_horizon_is_lifted_onto_what_is_built_on_it),
        cmocka_unit_test(a_team_is_sent_just_the_enemies_above_its_horizon),
        cmocka_unit_test(what_happens_behind_the_horizon_changes_no_byte),
    };
    return cmocka_run_group_tests(tests, rulebook_set_up, rulebook_tear_down);
}
