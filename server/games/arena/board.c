/*
 * Laying out a board from the seed. It is fair because the starts stand evenly on a circle, the
 * ground round each is one pattern, each is nearest to about as much land, and each has the same
 * mines and neutrals at the same distances. All of its land is connected.
 */
#include "server/games/arena/battle.h"

#include <assert.h>
#include <string.h>

#include "common/math/fixed.h"
#include "common/math/random.h"

enum {
    PHASES = 64,
    ATTEMPTS = 48, /* The last has no obstacles, and is taken as it comes. */
    LAND_SPREAD_PERCENT = 12,
    /* Neutrals and further mines begin just out of a new mage's sight, if there is room. */
    SITE_DISTANCE = 3,
    SITE_DISTANCE_MIN = 2,
};

typedef struct Layout {
    World *world;
    const BattleRules *rules;
    HexBoard board;
    TileRow *tiles;
    Random random;
    int32_t count, seats;
    Place starts[SEATS_MAX];
    int32_t home_radius;
    Ref barrier; /* What surplus land is sunk to, or REF_NONE if the rules have only land. */
    /* For each tile: the start that is nearest, or -1 for a tie, and how far that is. */
    int8_t region[HEX_TILES_MAX];
    uint8_t distance[HEX_TILES_MAX];
} Layout;

static bool is_land_terrain(const Rules *rules, int32_t terrain)
{
    return rules->terrains[terrain].capturable &&
           arena_can_cross(rules, arena_battle(rules)->mage, (uint8_t)terrain);
}

bool arena_is_land(const World *world, Place tile)
{
    return is_land_terrain(world->rules, battle_of(world)->tiles[tile].terrain);
}

static Point centre_point(HexBoard board)
{
    const Point last = hex_centre(board, hex_tile_count(board) - 1);
    return (Point){last.x / 2, last.y / 2};
}

/* Returns how wide a home can be, or 0 if these starts will not do. */
static int32_t ring_starts(Layout *layout, int32_t phase)
{
    const int32_t size = hex_size(layout->board);
    const Point centre = centre_point(layout->board);
    const int32_t radius = centre.y - size * HEX_ROW_HEIGHT / 8;
    int32_t home = HEX_RADIUS_MAX - 1;
    for (int32_t i = 0; i < layout->seats; i++) {
        const int32_t angle = phase * ANGLE_TURN / PHASES + i * ANGLE_TURN / layout->seats;
        const Place start =
            hex_at(layout->board, (Point){centre.x + radius * fixed_cos(angle) / FIXED_ONE,
                                          centre.y + radius * fixed_sin(angle) / FIXED_ONE});
        int32_t tiles[HEX_DISC_MAX];
        layout->starts[i] = start;
        while (hex_disc(layout->board, start, home, tiles) < hex_disc_count(home))
            home--;
        for (int32_t other = 0; other < i; other++) {
            const int32_t room =
                (hex_distance(layout->board, start, layout->starts[other]) - 1) / 2;
            home = room < home ? room : home;
        }
    }
    return home;
}

/* More than a circle has room for stand in rows, each set off from the last like the tiles. */
static int32_t lattice_starts(Layout *layout)
{
    int32_t columns = 4;
    while (columns * columns < layout->seats)
        columns++;
    const int32_t size = hex_size(layout->board), spots = columns * columns;
    for (int32_t spot = 0, placed = 0; placed < layout->seats; spot++) {
        if ((int32_t)random_below(&layout->random, (uint32_t)(spots - spot)) >=
            layout->seats - placed)
            continue;
        const int32_t row = spot / columns, column = spot % columns;
        layout->starts[placed++] =
            (2 * row + 1) * size / (2 * columns) * size +
            (4 * column + 2 + (row % 2 == 0 ? -1 : 1)) * (size - 4) / (4 * columns) + 2;
    }
    return HEX_RADIUS_MAX - 1;
}

static void place_starts(Layout *layout)
{
    const int32_t first = (int32_t)random_below(&layout->random, PHASES);
    layout->home_radius = layout->seats > ARENA_USUAL_SEATS ? lattice_starts(layout) : 0;
    for (int32_t i = 0; i < PHASES && layout->home_radius == 0; i++)
        layout->home_radius = ring_starts(layout, first + i);
    assert(layout->home_radius > 0);
    for (Place tile = 0; tile < layout->count; tile++) {
        layout->distance[tile] = UINT8_MAX;
        for (int32_t i = 0; i < layout->seats; i++) {
            const int32_t distance = hex_distance(layout->board, tile, layout->starts[i]);
            if (distance > layout->distance[tile])
                continue;
            layout->region[tile] = (int8_t)(distance < layout->distance[tile] ? i : -1);
            layout->distance[tile] = (uint8_t)distance;
        }
    }
}

static uint8_t draw_terrain(Layout *layout, bool land_only)
{
    const Rules *rules = layout->world->rules;
    uint8_t chosen = (uint8_t)layout->rules->ground;
    uint32_t total = 0;
    for (uint8_t i = 0; i < rules->terrains_count; i++) {
        const TerrainRules *terrain = &rules->terrains[i];
        if (terrain->share == 0 || terrain->mine || (land_only && !is_land_terrain(rules, i)))
            continue;
        total += terrain->share;
        if (random_below(&layout->random, total) < terrain->share)
            chosen = i;
    }
    return chosen;
}

static void scatter_patches(Layout *layout, bool land_only)
{
    for (Place tile = 0; tile < layout->count; tile++)
        layout->tiles[tile] =
            (TileRow){SIGHT_VISIBLE, (uint8_t)layout->rules->ground, SEAT_NONE, REF_NONE};
    for (int32_t patch = 0; patch < layout->count / 3; patch++) {
        const uint8_t terrain = draw_terrain(layout, land_only);
        const Place centre = (Place)random_below(&layout->random, (uint32_t)layout->count);
        const uint64_t ragged = random_next(&layout->random);
        int32_t tiles[HEX_DISC_MAX];
        const int32_t count = hex_disc(layout->board, centre, 1, tiles);
        for (int32_t i = 0; i < count; i++)
            if (i == 0 || (ragged >> (2 * i) & 3) != 0)
                layout->tiles[tiles[i]].terrain = terrain;
    }
}

/* The side of a start that faces the middle of the board. */
static int32_t inward_side(const Layout *layout, Place start)
{
    const Point centre = centre_point(layout->board);
    int32_t best = 0, least = INT32_MAX;
    for (int32_t side = 0; side < HEX_SIDES; side++) {
        const Point next = hex_centre(layout->board, hex_neighbour(layout->board, start, side));
        const int32_t x = (next.x - centre.x) / 10, y = (next.y - centre.y) / 10;
        if (x * x + y * y < least) {
            least = x * x + y * y;
            best = side;
        }
    }
    return best;
}

static void stamp_homes(Layout *layout)
{
    enum { MINE_INDEX = 4 }; /* Behind the mage. */
    uint8_t pattern[HEX_DISC_MAX] = {0};
    const int32_t count = hex_disc_count(layout->home_radius);
    for (int32_t i = 0; i < count; i++) {
        if (i < hex_disc_count(1))
            pattern[i] = (uint8_t)layout->rules->ground;
        else /* Pairs make patches. The first two rings are all land. */
            pattern[i] = i % 2 == 0 ? pattern[i - 1] : draw_terrain(layout, i < hex_disc_count(2));
    }
    pattern[MINE_INDEX] = (uint8_t)layout->rules->mine;
    for (int32_t seat = 0; seat < layout->seats; seat++) {
        const Hex start = hex_of(layout->board, layout->starts[seat]);
        const int32_t side = inward_side(layout, layout->starts[seat]);
        for (int32_t i = 0; i < count; i++) {
            const Hex offset = hex_turned(hex_disc_offset(i), side);
            const Hex hex = {start.q + offset.q, start.r + offset.r};
            layout->tiles[hex_tile(layout->board, hex)].terrain = pattern[i];
        }
    }
}

/* Sinks the land that cannot be walked to, and counts each start's. False if a start is cut off. */
static bool connect_land(Layout *layout, int32_t land[SEATS_MAX])
{
    bool reached[HEX_TILES_MAX] = {false};
    Place queue[HEX_TILES_MAX] = {layout->starts[0]};
    reached[queue[0]] = true;
    for (int32_t head = 0, tail = 1; head < tail; head++) {
        for (int32_t side = 0; side < HEX_SIDES; side++) {
            const Place next = hex_neighbour(layout->board, queue[head], side);
            if (next != HEX_NONE && !reached[next] && arena_is_land(layout->world, next)) {
                reached[next] = true;
                queue[tail++] = next;
            }
        }
    }
    memset(land, 0, SEATS_MAX * sizeof land[0]);
    for (Place tile = 0; tile < layout->count; tile++) {
        if (reached[tile] && layout->region[tile] >= 0)
            land[layout->region[tile]]++;
        if (reached[tile] || !arena_is_land(layout->world, tile))
            continue;
        if (layout->distance[tile] <= layout->home_radius)
            return false;
        layout->tiles[tile].terrain = (uint8_t)layout->barrier;
    }
    return true;
}

static int32_t least_of(const int32_t *values, int32_t count)
{
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < count; i++)
        least = values[i] < least ? values[i] : least;
    return least;
}

/* From the rim inwards, so that the middle stays to be fought over. A lattice has no middle. */
static void sink_surplus(Layout *layout, int32_t land[SEATS_MAX])
{
    const int32_t allowed = least_of(land, layout->seats) * (100 + LAND_SPREAD_PERCENT / 2) / 100;
    const Place middle = hex_at(layout->board, centre_point(layout->board));
    const bool lattice = layout->seats > ARENA_USUAL_SEATS;
    for (int32_t ring = hex_size(layout->board); ring > (lattice ? 0 : hex_size(layout->board) / 4);
         ring--) {
        for (Place tile = 0; tile < layout->count; tile++) {
            const int32_t region = (int32_t)layout->region[tile];
            if (region < 0 || land[region] <= allowed ||
                layout->distance[tile] <= layout->home_radius ||
                (lattice ? layout->distance[tile] : hex_distance(layout->board, tile, middle)) !=
                    ring ||
                !arena_is_land(layout->world, tile))
                continue;
            layout->tiles[tile].terrain = (uint8_t)layout->barrier;
            land[region]--;
        }
    }
}

/* A plain, free tile at that distance from each start. False unless every start has one. */
static bool choose_sites(Layout *layout, int32_t distance, Place sites[SEATS_MAX])
{
    const World *world = layout->world;
    int32_t found[SEATS_MAX] = {0};
    for (Place tile = 0; tile < layout->count; tile++) {
        const int32_t region = (int32_t)layout->region[tile];
        if (layout->distance[tile] == distance && region >= 0 && arena_is_land(world, tile) &&
            !world->rules->terrains[layout->tiles[tile].terrain].mine &&
            world->cells.first[tile] == INDEX_NONE &&
            random_below(&layout->random, (uint32_t)++found[region]) == 0)
            sites[region] = tile;
    }
    return least_of(found, layout->seats) > 0;
}

static bool lay_ground(Layout *layout, bool last_attempt)
{
    int32_t land[SEATS_MAX];
    place_starts(layout);
    scatter_patches(layout, last_attempt);
    stamp_homes(layout);
    if (layout->barrier == REF_NONE)
        return true;
    if (!connect_land(layout, land) || last_attempt)
        return last_attempt;
    sink_surplus(layout, land);
    if (!connect_land(layout, land))
        return false;
    const int32_t allowed = least_of(land, layout->seats) * (100 + LAND_SPREAD_PERCENT) / 100 + 1;
    for (int32_t i = 0; i < layout->seats; i++)
        if (land[i] > allowed)
            return false;
    Place sites[SEATS_MAX];
    return choose_sites(layout, SITE_DISTANCE_MIN, sites);
}

static int32_t furthest_distance(Layout *layout)
{
    Place sites[SEATS_MAX];
    int32_t distance = SITE_DISTANCE_MIN;
    while (choose_sites(layout, distance + 1, sites))
        distance++;
    return distance;
}

/* The distance of the `index`th of `count` things, spread evenly out to `furthest`. */
static int32_t spread(int32_t index, int32_t count, int32_t furthest)
{
    return furthest <= SITE_DISTANCE
               ? furthest
               : SITE_DISTANCE + index * (furthest - SITE_DISTANCE + 1) / count;
}

static int32_t share_of(const Layout *layout, int32_t tiles_each)
{
    const int32_t share = layout->count / tiles_each / layout->seats;
    return share > 0 ? share : 1;
}

/* As `choose_sites`, but on a cramped board it comes nearer to the starts. */
static bool choose_sites_within(Layout *layout, int32_t distance, Place sites[SEATS_MAX])
{
    for (; distance >= SITE_DISTANCE_MIN; distance--)
        if (choose_sites(layout, distance, sites))
            return true;
    return false;
}

static void place_neutrals_and_mines(Layout *layout)
{
    const BattleRules *rules = layout->rules;
    const int32_t furthest = furthest_distance(layout);
    const int32_t neutrals = share_of(layout, rules->tiles_per_neutral);
    const int32_t mines = share_of(layout, rules->tiles_per_mine);
    Place sites[SEATS_MAX] = {0};
    for (int32_t i = 0; i < neutrals; i++) {
        const Ref unit = rules->neutrals[i * rules->neutrals_count / neutrals];
        if (choose_sites_within(layout, spread(i, neutrals, furthest), sites))
            for (int32_t seat = 0; seat < layout->seats; seat++)
                entity_spawn(layout->world, unit, SEAT_NONE, sites[seat]);
    }
    for (int32_t i = 0; i < mines; i++)
        if (choose_sites_within(layout, spread(i, mines, furthest), sites))
            for (int32_t seat = 0; seat < layout->seats; seat++)
                layout->tiles[sites[seat]].terrain = (uint8_t)rules->mine;
}

static Ref commonest_barrier(const Rules *rules)
{
    Ref barrier = REF_NONE;
    for (Ref i = 0; i < rules->terrains_count; i++)
        if (!is_land_terrain(rules, i) &&
            (barrier == REF_NONE || rules->terrains[i].share > rules->terrains[barrier].share))
            barrier = i;
    return barrier;
}

static void draw_scenario(World *world)
{
    Battle *battle = battle_of(world);
    for (Place tile = 0; tile < world->cells.count; tile++) {
        const char mark =
            scenario_mark(world->scenario, tile % world->setup.board, tile / world->setup.board);
        battle->tiles[tile] = (TileRow){SIGHT_VISIBLE, (uint8_t)rules_find_mark(world->rules, mark),
                                        SEAT_NONE, REF_NONE};
    }
    for (uint16_t seat = 0; seat < world->setup.seats_count; seat++)
        battle->home[seat] = arena_space.place_of(world, world->scenario->seats[seat].at);
}

void arena_lay_out(World *world)
{
    Battle *battle = battle_of(world);
    if (world->scenario != NULL) {
        draw_scenario(world);
        return;
    }
    Layout layout = {.world = world,
                     .rules = arena_battle(world->rules),
                     .board = battle->board,
                     .tiles = battle->tiles,
                     .random = {.seed = world->seed},
                     .count = world->cells.count,
                     .seats = world->setup.seats_count,
                     .barrier = commonest_barrier(world->rules)};
    for (int32_t attempt = 1; !lay_ground(&layout, attempt == ATTEMPTS); attempt++) {
    }
    place_neutrals_and_mines(&layout);
    for (int32_t seat = 0; seat < layout.seats; seat++) {
        const uint32_t other = random_below(&layout.random, (uint32_t)seat + 1);
        battle->home[seat] = battle->home[other];
        battle->home[other] = layout.starts[seat];
    }
}
