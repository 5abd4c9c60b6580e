/*
 * A square board of pointy-topped hexes. Tile `row * size + column`; odd rows sit half a tile to
 * the right.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    HEX_SIDES = 6,
    HEX_NONE = -1,
    HEX_SIZE_MAX = 64,
    HEX_TILES_MAX = HEX_SIZE_MAX * HEX_SIZE_MAX,
    HEX_RADIUS_MAX = 4,
    HEX_DISC_MAX = 1 + 3 * HEX_RADIUS_MAX * (HEX_RADIUS_MAX + 1),
    HEX_WIDTH = 1000, /* Between neighbouring centres, in the units of a Point. */
    HEX_ROW_HEIGHT = 866,
};

/* The side is a power of two. */
typedef struct HexBoard {
    uint8_t shift;
} HexBoard;

/* Axial coordinates, in which an offset means the same from every tile. */
typedef struct Hex {
    int32_t q, r;
} Hex;

/* On the ground: x to the east, y to the south, in thousandths of a tile. */
typedef struct Point {
    int32_t x, y;
} Point;

HexBoard hex_board(uint32_t size);

static inline int32_t hex_size(HexBoard board)
{
    return 1 << board.shift;
}

static inline int32_t hex_tile_count(HexBoard board)
{
    return 1 << (2 * board.shift);
}

static inline bool hex_on_board(HexBoard board, int32_t tile)
{
    return tile >= 0 && tile < hex_tile_count(board);
}

static inline Hex hex_of(HexBoard board, int32_t tile)
{
    const int32_t row = tile >> board.shift;
    return (Hex){.q = (tile & (hex_size(board) - 1)) - row / 2, .r = row};
}

/* HEX_NONE if that is off the board. */
static inline int32_t hex_tile(HexBoard board, Hex hex)
{
    const uint32_t size = (uint32_t)hex_size(board);
    const int32_t column = hex.q + hex.r / 2;
    return (uint32_t)hex.r < size && (uint32_t)column < size ? (hex.r << board.shift) + column
                                                             : HEX_NONE;
}

static inline int32_t hex_distance(HexBoard board, int32_t from, int32_t to)
{
    const Hex a = hex_of(board, from), b = hex_of(board, to);
    const int32_t q = a.q - b.q, r = a.r - b.r;
    return (abs(q) + abs(r) + abs(q + r)) / 2;
}

/* Sides count clockwise from the east. HEX_NONE past the edge. */
static inline int32_t hex_neighbour(HexBoard board, int32_t tile, int32_t side)
{
    static const Hex steps[HEX_SIDES] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
    const Hex hex = hex_of(board, tile);
    return hex_tile(board, (Hex){hex.q + steps[side].q, hex.r + steps[side].r});
}

/* An offset turned clockwise by so many sides. */
Hex hex_turned(Hex offset, int32_t sides);

/* The offsets within HEX_RADIUS_MAX, nearest first. */
Hex hex_disc_offset(int32_t index);
/* How many of them lie within `radius`. */
int32_t hex_disc_count(int32_t radius);

/* The tiles within `radius` of `centre`, nearest first. Returns their number. */
int32_t hex_disc(HexBoard board, int32_t centre, int32_t radius, int32_t tiles[HEX_DISC_MAX]);

Point hex_centre(HexBoard board, int32_t tile);
/* The tile that holds a point, or HEX_NONE. */
int32_t hex_at(HexBoard board, Point point);
