/* A* on a hex board. */
#include "common/path/hex_path.h"

#include <string.h>

/*
 * The cost of a step depends only on the tile entered, and tiles leave the heap in the order of a
 * consistent estimate. A tile can still be reached more cheaply later, so the heap may hold it
 * once for each side.
 */
typedef struct Search {
    const HexQuery *query;
    uint8_t entry_cost[HEX_TILES_MAX]; /* Plus 1; 0 until the tile is first met. */
    uint16_t came_from[HEX_TILES_MAX];
    int32_t cost[HEX_TILES_MAX];
    uint64_t heap[HEX_TILES_MAX * HEX_SIDES / 2 + 1];
    uint32_t heap_size;
} Search;

static void push(Search *search, uint64_t key)
{
    uint32_t at = search->heap_size++;
    for (; at > 0 && search->heap[(at - 1) / 2] > key; at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = key;
}

static uint64_t pop(Search *search)
{
    const uint64_t top = search->heap[0], key = search->heap[--search->heap_size];
    uint32_t at = 0;
    for (uint32_t child = 1; child < search->heap_size; child = 2 * at + 1) {
        if (child + 1 < search->heap_size && search->heap[child + 1] < search->heap[child])
            child++;
        if (search->heap[child] >= key)
            break;
        search->heap[at] = search->heap[child];
        at = child;
    }
    search->heap[at] = key;
    return top;
}

static int32_t steps_left(const HexQuery *query, int32_t tile)
{
    const int32_t steps = hex_distance(query->board, tile, query->goal) - query->range;
    return steps > 0 ? steps : 0;
}

/* Of equal estimates the one nearest the goal as the crow flies goes first, so paths look straight.
 */
static uint64_t key_of(const Search *search, int32_t tile)
{
    const HexQuery *query = search->query;
    const Hex at = hex_of(query->board, tile), goal = hex_of(query->board, query->goal);
    const int32_t q = goal.q - at.q, r = goal.r - at.r;
    const int32_t estimate = search->cost[tile] + steps_left(query, tile) * query->least_cost;
    return (uint64_t)estimate << 32 | (uint64_t)(q * q + q * r + r * r) << 16 | (uint64_t)tile;
}

static void expand(Search *search, int32_t tile)
{
    const HexQuery *query = search->query;
    for (int32_t side = 0; side < HEX_SIDES; side++) {
        const int32_t next = hex_neighbour(query->board, tile, side);
        if (next == HEX_NONE)
            continue;
        if (search->entry_cost[next] == 0) {
            search->entry_cost[next] = (uint8_t)(query->cost(query->user, next) + 1);
            search->cost[next] = INT32_MAX;
        }
        const int32_t entry = search->entry_cost[next] - 1;
        if (entry == HEX_PATH_BLOCKED || search->cost[tile] + entry >= search->cost[next])
            continue;
        search->cost[next] = search->cost[tile] + entry;
        search->came_from[next] = (uint16_t)tile;
        push(search, key_of(search, next));
    }
}

static HexPath trace(const Search *search, int32_t end)
{
    const HexQuery *query = search->query;
    HexPath path = {.reaches = steps_left(query, end) == 0, .cost = search->cost[end]};
    for (int32_t tile = end; tile != query->from; path.length++) {
        memmove(path.tiles + 1, path.tiles, sizeof path.tiles - sizeof path.tiles[0]);
        path.tiles[0] = tile;
        tile = search->came_from[tile];
    }
    for (int32_t tile = end, i = path.length - 1; query->steps != NULL && i >= 0; i--) {
        if (i < query->steps_room)
            query->steps[i] = tile;
        tile = search->came_from[tile];
    }
    return path;
}

HexPath hex_path_find(const HexQuery *query)
{
    Search search;
    search.query = query;
    search.heap_size = 0;
    memset(search.entry_cost, 0, (size_t)hex_tile_count(query->board));
    search.entry_cost[query->from] = HEX_PATH_BLOCKED + 1;
    search.cost[query->from] = 0;
    push(&search, key_of(&search, query->from));

    int32_t nearest = query->from, least_left = steps_left(query, nearest);
    while (search.heap_size > 0 && least_left > 0) {
        const uint64_t key = pop(&search);
        const int32_t tile = (int32_t)(key & UINT16_MAX);
        if (key != key_of(&search, tile))
            continue;
        if (steps_left(query, tile) < least_left) {
            least_left = steps_left(query, tile);
            nearest = tile;
        }
        if (least_left > 0)
            expand(&search, tile);
    }
    return trace(&search, nearest);
}
