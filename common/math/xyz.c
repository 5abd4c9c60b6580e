/* Roots, directions and sines, to 30 bits. */
#include "common/math/xyz.h"

#include <stdlib.h>

#include "common/math/fixed.h"

int32_t xyz_root(int64_t square)
{
    if (square <= UINT32_MAX)
        return fixed_root((uint32_t)square);
    /* Many are of directions. So near XYZ_ONE, a step from it is too high by under an eighth. */
    const int64_t excess = square - (int64_t)XYZ_ONE * XYZ_ONE;
    if (llabs(excess) < (int64_t)XYZ_ONE * (METRE / 2)) {
        const int64_t near = (square + (int64_t)XYZ_ONE * XYZ_ONE) / (2 * (int64_t)XYZ_ONE);
        return (int32_t)near - (near * near > square);
    }
    /* The root of its top 31 or 32 bits is right to 15, and one step of Newton's doubles that. */
    const int32_t half = (33 - __builtin_clzll((uint64_t)square)) / 2;
    int64_t root = (int64_t)(fixed_root((uint32_t)(square >> 2 * half)) + 1) << half;
    root = (root + square / root) / 2;
    while (root * root > square)
        root--;
    return (int32_t)root;
}

Xyz xyz_direction(Xyz v, int32_t length)
{
    /* The length of a short one was rounded by too much. */
    if (length < METRE / 4) {
        v = (Xyz){v.x * METRE, v.y * METRE, v.z * METRE};
        length = xyz_length(v);
    }
    return (Xyz){(int32_t)((int64_t)v.x * XYZ_ONE / length),
                 (int32_t)((int64_t)v.y * XYZ_ONE / length),
                 (int32_t)((int64_t)v.z * XYZ_ONE / length)};
}

Xyz xyz_limit(Xyz v, int32_t most)
{
    return xyz_dot(v, v) <= (int64_t)most * most ? v
                                                 : xyz_scale(xyz_direction(v, xyz_length(v)), most);
}

Xyz xyz_cross(Xyz a, Xyz b)
{
    return (Xyz){xyz_round((int64_t)a.y * b.z - (int64_t)a.z * b.y),
                 xyz_round((int64_t)a.z * b.x - (int64_t)a.x * b.z),
                 xyz_round((int64_t)a.x * b.y - (int64_t)a.y * b.x)};
}

int32_t fine_sin(int32_t angle)
{
    enum { QUARTER = FINE_TURN / 4 };
    /* Taylor's series for a part of a quarter turn: (pi / 2) to each odd power, over its factorial.
     */
    static const int64_t terms[] = {3864, 172272, 5026995, 85569306, 693598668, 1686629713};
    const int32_t in_half = (int32_t)((uint32_t)angle % (2 * QUARTER));
    const int64_t part =
        (int64_t)(in_half > QUARTER ? 2 * QUARTER - in_half : in_half) * (XYZ_ONE / QUARTER);
    const int64_t square = part * part / XYZ_ONE;
    int64_t sum = 0;
    for (size_t i = 0; i < sizeof terms / sizeof *terms; i++)
        sum = terms[i] - sum * square / XYZ_ONE;
    const int32_t sine = in_half == QUARTER ? XYZ_ONE : xyz_round(sum * part);
    return (uint32_t)angle % FINE_TURN < 2 * QUARTER ? sine : -sine;
}

int32_t fine_bearing(int32_t east, int32_t south)
{
    /* Turns the point to the north by ever smaller angles, whose tangents are powers of 2. */
    static const int32_t angles[] = {2097152, 1238021, 654136, 332050, 166669, 83416, 41718, 20860,
                                     10430,   5215,    2608,   1304,   652,    326,   163,   81};
    enum { FINER = 256 };
    if (east == 0 && south == 0)
        return 0;
    const int64_t sign = south > 0 ? -1 : 1;
    int64_t right = sign * east * METRE, ahead = -sign * south * METRE;
    int32_t angle = south > 0 ? FINE_TURN / 2 * FINER : FINE_TURN * FINER;
    for (int32_t i = 0; i < (int32_t)(sizeof angles / sizeof *angles); i++) {
        const int64_t way = right > 0 ? 1 : -1, before = right;
        right -= way * (ahead >> i);
        ahead += way * before >> i;
        angle += (int32_t)way * angles[i];
    }
    return (angle + FINER / 2) / FINER % FINE_TURN;
}
