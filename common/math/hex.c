/* Geometry of the hex board. */
#include "common/math/hex.h"

#include <assert.h>

static const Hex disc[HEX_DISC_MAX] = {
    {0, 0},  {1, 0},  {0, 1},   {-1, 1},  {-1, 0}, {0, -1},  {1, -1},  {2, 0},   {1, 1},
    {0, 2},  {-1, 2}, {-2, 2},  {-2, 1},  {-2, 0}, {-1, -1}, {0, -2},  {1, -2},  {2, -2},
    {2, -1}, {3, 0},  {2, 1},   {1, 2},   {0, 3},  {-1, 3},  {-2, 3},  {-3, 3},  {-3, 2},
    {-3, 1}, {-3, 0}, {-2, -1}, {-1, -2}, {0, -3}, {1, -3},  {2, -3},  {3, -3},  {3, -2},
    {3, -1}, {4, 0},  {3, 1},   {2, 2},   {1, 3},  {0, 4},   {-1, 4},  {-2, 4},  {-3, 4},
    {-4, 4}, {-4, 3}, {-4, 2},  {-4, 1},  {-4, 0}, {-3, -1}, {-2, -2}, {-1, -3}, {0, -4},
    {1, -4}, {2, -4}, {3, -4},  {4, -4},  {4, -3}, {4, -2},  {4, -1}};

HexBoard hex_board(uint32_t size)
{
    assert(size > 0 && size <= HEX_SIZE_MAX && (size & (size - 1)) == 0);
    return (HexBoard){.shift = (uint8_t)__builtin_ctz(size)};
}

Hex hex_turned(Hex offset, int32_t sides)
{
    for (int32_t i = 0; i < sides; i++)
        offset = (Hex){.q = -offset.r, .r = offset.q + offset.r};
    return offset;
}

Hex hex_disc_offset(int32_t index)
{
    return disc[index];
}

int32_t hex_disc_count(int32_t radius)
{
    assert(radius >= 0 && radius <= HEX_RADIUS_MAX);
    return 1 + 3 * radius * (radius + 1);
}

int32_t hex_disc(HexBoard board, int32_t centre, int32_t radius, int32_t tiles[HEX_DISC_MAX])
{
    const Hex hex = hex_of(board, centre);
    const int32_t offsets = hex_disc_count(radius);
    int32_t count = 0;
    for (int32_t i = 0; i < offsets; i++) {
        const int32_t tile = hex_tile(board, (Hex){hex.q + disc[i].q, hex.r + disc[i].r});
        if (tile != HEX_NONE)
            tiles[count++] = tile;
    }
    return count;
}

static Point centre_of(Hex hex)
{
    return (Point){.x = hex.q * HEX_WIDTH + hex.r * (HEX_WIDTH / 2), .y = hex.r * HEX_ROW_HEIGHT};
}

Point hex_centre(HexBoard board, int32_t tile)
{
    return centre_of(hex_of(board, tile));
}

int32_t hex_at(HexBoard board, Point point)
{
    const int32_t row = point.y / HEX_ROW_HEIGHT;
    const Hex guess = {.q = (point.x - row * (HEX_WIDTH / 2)) / HEX_WIDTH, .r = row};
    Hex nearest = guess;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < hex_disc_count(2); i++) {
        const Hex hex = {guess.q + disc[i].q, guess.r + disc[i].r};
        const Point centre = centre_of(hex);
        const int64_t x = centre.x - point.x, y = centre.y - point.y;
        if (x * x + y * y < least) {
            least = x * x + y * y;
            nearest = hex;
        }
    }
    return hex_tile(board, nearest);
}
