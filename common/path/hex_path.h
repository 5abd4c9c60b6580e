/* Cheapest paths on a hex board, by A*. */
#pragma once

#include "common/math/hex.h"

enum { HEX_PATH_BLOCKED = 0, HEX_PATH_COST_MAX = 120, HEX_PATH_KEPT = 8 };

typedef struct HexQuery {
    HexBoard board;
    int32_t from, goal;
    int32_t range; /* A path ends this near the goal. */
    /* The cost of entering a tile, from `least_cost` to HEX_PATH_COST_MAX, or HEX_PATH_BLOCKED. */
    int32_t (*cost)(const void *user, int32_t tile);
    const void *user;
    int32_t least_cost;
    /* Optional: room for more of the first steps than a path keeps. */
    int32_t steps_room;
    int32_t *steps;
} HexQuery;

typedef struct HexPath {
    bool reaches; /* If not, it ends at the nearest tile that can be reached. */
    int32_t length, cost;
    int32_t tiles[HEX_PATH_KEPT]; /* The first steps, without `from`. */
} HexPath;

/* Allocates nothing, and asks for each tile's cost at most once. */
HexPath hex_path_find(const HexQuery *query);
