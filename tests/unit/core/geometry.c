/* Hexes, trigonometry, random numbers and paths, against plain ways of working them out. */
#include <math.h>

#include "common/math/fixed.h"
#include "common/math/random.h"
#include "common/path/hex_path.h"
#include "tests/support/test.h"

static void neighbours_discs_and_points_agree_with_distance(void **state)
{
    (void)state;
    const HexBoard board = hex_board(16);
    for (int32_t tile = 0; tile < hex_tile_count(board); tile++) {
        const Point centre = hex_centre(board, tile);
        assert_int_equal(hex_at(board, (Point){centre.x + 480, centre.y}), tile);
        assert_int_equal(hex_at(board, (Point){centre.x, centre.y - 560}), tile);
        for (int32_t side = 0; side < HEX_SIDES; side++) {
            const int32_t next = hex_neighbour(board, tile, side);
            if (next == HEX_NONE)
                continue;
            const Point there = hex_centre(board, next);
            assert_in_range(lround(hypot(there.x - centre.x, there.y - centre.y)), 999, 1001);
            assert_int_equal(hex_neighbour(board, next, (side + 3) % HEX_SIDES), tile);
        }
        for (int32_t radius = 0; radius <= HEX_RADIUS_MAX; radius++) {
            int32_t tiles[HEX_DISC_MAX], within = 0;
            const int32_t count = hex_disc(board, tile, radius, tiles);
            for (int32_t other = 0; other < hex_tile_count(board); other++)
                within += hex_distance(board, tile, other) <= radius;
            assert_int_equal(count, within);
            for (int32_t i = 1; i < count; i++)
                assert_in_range(hex_distance(board, tile, tiles[i]),
                                hex_distance(board, tile, tiles[i - 1]), radius);
        }
    }
}

static void sines_are_close_to_the_true_ones(void **state)
{
    (void)state;
    for (int32_t angle = -2 * ANGLE_TURN; angle <= 2 * ANGLE_TURN; angle++) {
        const double radians = 2 * M_PI * angle / ANGLE_TURN;
        assert_true(fabs((double)fixed_sin(angle) / FIXED_ONE - sin(radians)) < 0.002);
        assert_true(fabs((double)fixed_cos(angle) / FIXED_ONE - cos(radians)) < 0.002);
    }
}

static void draws_cover_their_range_evenly(void **state)
{
    (void)state;
    Random random = {.seed = 1};
    int32_t counts[7] = {0};
    for (int32_t i = 0; i < 70000; i++)
        counts[random_between(&random, -3, 3) + 3]++;
    for (int32_t i = 0; i < 7; i++)
        assert_in_range(counts[i], 9600, 10400);
}

static int32_t cost_in(const void *costs, int32_t tile)
{
    return ((const int32_t *)costs)[tile];
}

static void relax_until_settled(const HexQuery *query, int32_t *least)
{
    for (int32_t tile = 0; tile < hex_tile_count(query->board); tile++)
        least[tile] = tile == query->from ? 0 : INT32_MAX;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t tile = 0; tile < hex_tile_count(query->board); tile++) {
            for (int32_t side = 0; side < HEX_SIDES && least[tile] < INT32_MAX; side++) {
                const int32_t next = hex_neighbour(query->board, tile, side);
                const int32_t cost =
                    next == HEX_NONE ? HEX_PATH_BLOCKED : cost_in(query->user, next);
                if (cost != HEX_PATH_BLOCKED && least[tile] + cost < least[next]) {
                    least[next] = least[tile] + cost;
                    changed = true;
                }
            }
        }
    }
}

static void a_path_is_the_cheapest_or_leads_as_near_as_can_be(void **state)
{
    (void)state;
    print_message("seed 1\n");
    Random random = {.seed = 1};
    for (int32_t trial = 0; trial < 400; trial++) {
        int32_t costs[256], least[256], nearest = INT32_MAX, cheapest = INT32_MAX;
        for (int32_t tile = 0; tile < 256; tile++)
            costs[tile] = (int32_t)random_below(&random, 100) < trial % 60
                              ? HEX_PATH_BLOCKED
                              : random_between(&random, 10, HEX_PATH_COST_MAX);
        HexQuery query = {.board = hex_board(16), .cost = cost_in, .user = costs, .least_cost = 10};
        query.from = random_between(&random, 0, 255);
        query.goal = random_between(&random, 0, 255);
        query.range = random_between(&random, 0, 2);
        relax_until_settled(&query, least);
        for (int32_t tile = 0; tile < 256; tile++) {
            const int32_t distance = hex_distance(query.board, tile, query.goal);
            const int32_t left = distance > query.range ? distance : query.range;
            if (least[tile] < INT32_MAX &&
                (left < nearest || (left == nearest && least[tile] < cheapest))) {
                nearest = left;
                cheapest = least[tile];
            }
        }
        const HexPath path = hex_path_find(&query);
        assert_int_equal(path.reaches, nearest == query.range);
        assert_int_equal(path.cost, cheapest);
        for (int32_t i = 0, at = query.from; i < path.length && i < HEX_PATH_KEPT;
             at = path.tiles[i++]) {
            assert_int_equal(hex_distance(query.board, at, path.tiles[i]), 1);
            assert_int_equal(least[at] + costs[path.tiles[i]], least[path.tiles[i]]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_discs_and_points_agree_with_distance),
        cmocka_unit_test(sines_are_close_to_the_true_ones),
        cmocka_unit_test(draws_cover_their_range_evenly),
        cmocka_unit_test(a_path_is_the_cheapest_or_leads_as_near_as_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
