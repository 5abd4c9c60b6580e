/* Arithmetic in space, and solids, against floating point and against each other. */
#include <math.h>
#include <stdlib.h>

#include "common/avatar/solid.h"
#include "common/math/random.h"
#include "tests/support/test.h"

static Xyz any_xyz(Random *random, int32_t least, int32_t most)
{
    const int32_t x = random_between(random, least, most), y = random_between(random, least, most);
    return (Xyz){x, y, random_between(random, least, most)};
}

static void roots_are_exact_and_sines_within_a_millionth(void **state)
{
    (void)state;
    Random random = {.seed = 1};
    for (int32_t round = 0; round < 100000; round++) {
        const int64_t root = 1 + (int64_t)(random_next(&random) >> (33 + round % 30));
        assert_int_equal(xyz_root(root * root - 1), root - 1);
        assert_int_equal(xyz_root((root - 1) * (root - 1)), root - 1);
    }
    for (int64_t root = XYZ_ONE - METRE; root <= XYZ_ONE + METRE; root++) {
        assert_int_equal(xyz_root(root * root - 1), root - 1);
        assert_int_equal(xyz_root(root * root), root);
    }
    for (int32_t angle = -FINE_TURN; angle <= FINE_TURN; angle++) {
        assert_true(fabs(fine_sin(angle) - XYZ_ONE * sin(angle * 2 * M_PI / FINE_TURN)) < 1e3);
        assert_true(abs(fine_sin(angle)) <= XYZ_ONE);
    }
}

static void a_solid_faces_its_heading_and_is_raised_by_its_pitch(void **state)
{
    (void)state;
    /* A plank to the east, whose far end is raised by 30 degrees. */
    const Solid plank = solid_make(&(SolidDesc){
        .half = {METRE, 0, 10 * METRE}, .heading = FINE_TURN / 4, .pitch = FINE_TURN / 12});
    Contact hit;
    assert_true(solid_cast(&plank, &plank.home, (Xyz){6 * METRE, 9 * METRE, 0},
                           (Xyz){0, -XYZ_ONE, 0}, 20 * METRE, &hit));
    assert_true(fabs(hit.distance / (double)METRE - (9 - 6 * tan(M_PI / 6))) < 0.001);
    assert_true(fabs(hit.normal.x / (double)XYZ_ONE + 0.5) < 0.001);
}

static void a_platform_eases_there_and_back_and_rests_at_each_end(void **state)
{
    (void)state;
    const Solid lift =
        solid_make(&(SolidDesc){.travel = {0, 4 * METRE, 0}, .leg_ticks = 60, .rest_ticks = 30});
    const int32_t metres[][2] = {{0, 0}, {20, 1}, {30, 2}, {60, 4}, {90, 4}, {130, 1}, {179, 0}};
    for (size_t i = 0; i < sizeof metres / sizeof *metres; i++)
        assert_true(abs(solid_berth(&lift, (uint32_t)metres[i][0] + 1800).middle.y -
                        metres[i][1] * METRE) < METRE / 1000);
}

static Solid any_solid(Random *random)
{
    SolidDesc desc = {.shape = random_below(random, 3)};
    desc.middle = any_xyz(random, -METRE, METRE);
    desc.half = any_xyz(random, METRE / 10, 3 * METRE);
    desc.heading = random_between(random, 0, 7) * FINE_TURN / 7;
    desc.pitch = random_between(random, 0, 5) * FINE_TURN / 5;
    desc.travel = any_xyz(random, -METRE, METRE);
    desc.leg_ticks = (uint16_t)random_below(random, 50);
    desc.spin = (int16_t)random_between(random, -1, 1);
    return solid_make(&desc);
}

/* Going on by the distance to the surface never passes it, and so finds what a ray does. */
static void a_ray_meets_the_surface_that_distances_lead_to(void **state)
{
    (void)state;
    enum { CLOSE = METRE / 2000, REACH = 12 * METRE };
    Random random = {.seed = 2};
    int32_t hits = 0;
    for (int32_t round = 0; round < 20000; round++) {
        const Solid solid = any_solid(&random);
        const Berth berth = solid_berth(&solid, random_below(&random, 100000));
        const Xyz from = any_xyz(&random, -6 * METRE, 6 * METRE);
        const Xyz aim = xyz_sub(any_xyz(&random, -3 * METRE, 3 * METRE), from);
        const Xyz way =
            round % 8 == 0 ? (Xyz){0, -XYZ_ONE, 0} : xyz_direction(aim, xyz_length(aim));
        Contact hit, touch = solid_touch(&solid, &berth, from);
        const bool is_hit = solid_cast(&solid, &berth, from, way, REACH, &hit);
        if (touch.distance < CLOSE) {
            assert_true(!is_hit || touch.distance > -CLOSE);
            continue;
        }
        const Xyz foot = xyz_along(from, touch.normal, -touch.distance);
        assert_true(abs(solid_touch(&solid, &berth, foot).distance) < CLOSE);
        assert_true(solid_may_be_near(&solid, foot, CLOSE));
        for (int32_t gone = 0;
             gone<(is_hit ? hit.distance : REACH); gone += touch.distance> 10 * CLOSE
                 ? touch.distance
                 : 10 * CLOSE) {
            touch = solid_touch(&solid, &berth, xyz_along(from, way, gone));
            assert_true(touch.distance > -CLOSE);
        }
        if (is_hit) {
            const Xyz off = xyz_along(xyz_along(from, way, hit.distance), hit.normal, METRE);
            assert_true(abs(solid_touch(&solid, &berth, off).distance - METRE) < CLOSE);
        }
        hits += is_hit;
    }
    assert_in_range(hits, 3000, 15000);
}

/* Its side is a plane at each bearing, so the answers are those of a triangle. */
static void a_cone_is_met_on_its_slope_and_on_its_top(void **state)
{
    (void)state;
    const Xyz up = {0, XYZ_ONE, 0}, down = {0, -XYZ_ONE, 0};
    const Solid cone =
        solid_stand(SOLID_CONE, (Xyz){0, 3 * METRE, 0}, (Xyz){10 * METRE, 3 * METRE, 2 * METRE}, up,
                    (Xyz){XYZ_ONE, 0, 0});
    Random random = {.seed = 3};
    for (int32_t round = 0; round < 2000; round++) {
        const Xyz way = xyz_facing(random_between(&random, 0, FINE_TURN), 0);
        const int32_t out = random_between(&random, 0, 12 * METRE);
        const int32_t height = out < 2 * METRE ? 6 * METRE : (10 * METRE - out) * 3 / 4;
        Contact hit;
        const bool is_hit = solid_cast(
            &cone, &cone.home, xyz_along((Xyz){0, 9 * METRE, 0}, way, out), down, 20 * METRE, &hit);
        assert_true(abs(height) < METRE / 100 || is_hit == (height > 0));
        assert_true(!is_hit || abs(9 * METRE - hit.distance - height) < METRE / 500);
        /* Level, and past its axis: it enters the circle of that height. */
        const int32_t level = 3 * METRE, radius = 6 * METRE, aside = out / 2 - METRE / 8;
        const Xyz from =
            xyz_along(xyz_along((Xyz){0, level, 0}, way, -20 * METRE), xyz_cross(way, up), aside);
        assert_true(solid_cast(&cone, &cone.home, from, way, 40 * METRE, &hit));
        assert_true(abs(20 * METRE - hit.distance -
                        xyz_root((int64_t)radius * radius - (int64_t)aside * aside)) < METRE / 100);
        assert_true(abs(hit.normal.y - XYZ_ONE / 5 * 4) < XYZ_ONE / 1000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(roots_are_exact_and_sines_within_a_millionth),
        cmocka_unit_test(a_solid_faces_its_heading_and_is_raised_by_its_pitch),
        cmocka_unit_test(a_platform_eases_there_and_back_and_rests_at_each_end),
        cmocka_unit_test(a_ray_meets_the_surface_that_distances_lead_to),
        cmocka_unit_test(a_cone_is_met_on_its_slope_and_on_its_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
