/* Generated boards are connected, and fair to every start. */
#include "server/games/arena/battle.h"
#include "server/sim/heroes.h"
#include "tests/match/rulebook.h"

typedef struct Share {
    int32_t land, mines, neutral_health;
    int32_t terrains_nearby[TERRAINS_MAX];
} Share;

static World *generate(void **state, uint64_t seed, uint8_t players, uint16_t board)
{
    MatchDesc desc = ai_match(state, seed, players, 0, 1);
    desc.setup.board = board;
    World *world = world_create(&arena_sim, desc.game->rules, &desc.setup, seed);
    for (uint8_t seat = 0; seat < players; seat++)
        world_join(world, (Seat)seat, NULL);
    return world;
}

static void assert_connected(const World *world)
{
    const Battle *battle = battle_of(world);
    bool reached[HEX_TILES_MAX] = {false};
    reached[battle->home[0]] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (Place tile = 0; tile < world->cells.count; tile++) {
            for (int32_t side = 0; side < HEX_SIDES && reached[tile]; side++) {
                const Place next = hex_neighbour(battle->board, tile, side);
                if (next != HEX_NONE && !reached[next] && arena_is_land(world, next))
                    grew = reached[next] = true;
            }
        }
    }
    for (Place tile = 0; tile < world->cells.count; tile++)
        assert_int_equal(reached[tile], arena_is_land(world, tile));
}

/* What lies nearer to this start than to any other. */
static Share share_of(const World *world, Seat seat)
{
    const Battle *battle = battle_of(world);
    Share share = {0};
    for (Place tile = 0; tile < world->cells.count; tile++) {
        const int32_t distance = hex_distance(battle->board, tile, battle->home[seat]);
        bool nearest = true;
        for (Seat other = 0; other < world->setup.seats_count; other++)
            nearest &=
                other == seat || distance < hex_distance(battle->board, tile, battle->home[other]);
        const int32_t e = world->cells.first[tile];
        share.terrains_nearby[battle->tiles[tile].terrain] += distance <= 1;
        share.land += nearest && arena_is_land(world, tile);
        share.mines += nearest && world->rules->terrains[battle->tiles[tile].terrain].mine;
        if (nearest && e != INDEX_NONE && world->entities.seat[e] == SEAT_NONE)
            share.neutral_health += world->entities.health[e];
    }
    return share;
}

static void assert_fair(const World *world)
{
    const Battle *battle = battle_of(world);
    const Share first = share_of(world, 0);
    int32_t least = first.land, most = first.land;
    assert_true(first.neutral_health > 0);
    for (Seat seat = 0; seat < world->setup.seats_count; seat++) {
        const Share share = share_of(world, seat);
        assert_int_equal(world->entities.place[hero_of(world, seat)], battle->home[seat]);
        assert_int_equal(battle->tile_count[seat], 7);
        assert_int_equal(battle->mine_count[seat], 1);
        assert_int_equal(share.mines, first.mines);
        assert_int_equal(share.neutral_health, first.neutral_health);
        assert_memory_equal(share.terrains_nearby, first.terrains_nearby,
                            sizeof first.terrains_nearby);
        least = share.land < least ? share.land : least;
        most = share.land > most ? share.land : most;
    }
    assert_in_range(most, least, least * 112 / 100 + 1);
}

static void every_board_is_connected_and_fair(void **state)
{
    for (uint16_t board = 8; board <= 32; board *= 2) {
        for (uint8_t players = 2; players <= (uint8_t)(board == 8 ? 4 : 8); players++) {
            print_message("board %u, %u players, seeds 1 to 25\n", board, players);
            for (uint64_t seed = 1; seed <= 25; seed++) {
                World *world = generate(state, seed, players, board);
                assert_connected(world);
                assert_fair(world);
                world_destroy(world);
            }
        }
    }
}

static void a_campaign_board_is_connected_and_fair_too(void **state)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        const uint8_t players = seed == 4 ? 11 : SEATS_MAX;
        print_message("seed %d, %u players\n", (int)seed, players);
        World *world = generate(state, seed, players, 64);
        assert_connected(world);
        assert_fair(world);
        world_destroy(world);
    }
}

static void the_seed_decides_the_board_and_the_starts(void **state)
{
    bool started[HEX_TILES_MAX] = {false};
    int32_t starts = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        World *world = generate(state, seed, 8, 32), *again = generate(state, seed, 8, 32);
        World *other = generate(state, seed + 1, 8, 32);
        assert_int_equal(world_hash(world), world_hash(again));
        assert_memory_not_equal(battle_of(world)->tiles, battle_of(other)->tiles,
                                1024 * sizeof(TileRow));
        starts += !started[battle_of(world)->home[0]];
        started[battle_of(world)->home[0]] = true;
        world_destroy(world);
        world_destroy(again);
        world_destroy(other);
    }
    assert_true(starts >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RULES_TEST(every_board_is_connected_and_fair),
        RULES_TEST(a_campaign_board_is_connected_and_fair_too),
        RULES_TEST(the_seed_decides_the_board_and_the_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
