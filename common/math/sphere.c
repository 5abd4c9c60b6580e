/* The sphere's places and directions. */
#include "common/math/sphere.h"

#include <stdlib.h>

/* A face's middle is a place, so the poles are. */
enum { MIDDLE = 1 << (SPHERE_SIDE_BITS - 1), HALF_FACE = MIDDLE - 1, SIDE_MASK = 2 * MIDDLE - 1 };

static int32_t across_face(int32_t coordinate, int32_t depth)
{
    const int64_t doubled = 2 * (int64_t)coordinate * HALF_FACE + (coordinate < 0 ? -depth : depth);
    return MIDDLE + (int32_t)(doubled / (2 * (int64_t)depth));
}

int32_t sphere_place(Xyz point)
{
    const int32_t v[3] = {point.x, point.y, point.z};
    const int32_t wider = abs(v[1]) > abs(v[0]), axis = abs(v[2]) > abs(v[wider]) ? 2 : wider;
    const int32_t face = 2 * axis + (v[axis] < 0), depth = abs(v[axis]);
    return (face << SPHERE_SIDE_BITS | across_face(v[(axis + 2) % 3], depth)) << SPHERE_SIDE_BITS |
           across_face(v[(axis + 1) % 3], depth);
}

Xyz sphere_place_up(int32_t place)
{
    const int32_t face = place >> 2 * SPHERE_SIDE_BITS, axis = face / 2;
    int32_t v[3];
    v[axis] = face % 2 == 0 ? HALF_FACE : -HALF_FACE;
    v[(axis + 1) % 3] = (place & SIDE_MASK) - MIDDLE;
    v[(axis + 2) % 3] = (place >> SPHERE_SIDE_BITS & SIDE_MASK) - MIDDLE;
    return sphere_up((Xyz){v[0] * METRE, v[1] * METRE, v[2] * METRE});
}

Xyz sphere_up_at(int32_t colatitude, int32_t longitude)
{
    return xyz_turned((Xyz){0, XYZ_ONE, 0}, (Xyz){fine_sin(longitude), 0, fine_cos(longitude)},
                      colatitude);
}

Xyz sphere_towards(Xyz up, Xyz point)
{
    Xyz way = xyz_across(point, up);
    /* So near the point, or its opposite, rounding would decide. */
    if (xyz_dot(way, way) <= xyz_dot(point, point) >> 24)
        way = xyz_across(abs(up.z) < XYZ_ONE / 2   ? (Xyz){0, 0, XYZ_ONE}
                         : abs(up.y) < XYZ_ONE / 2 ? (Xyz){0, XYZ_ONE, 0}
                                                   : (Xyz){XYZ_ONE, 0, 0},
                         up);
    /* A short one is level only to its own few bits. */
    way = xyz_across(sphere_up(way), up);
    return xyz_dot(way, way) == 0 ? sphere_towards(up, (Xyz){0, 0, 0}) : sphere_up(way);
}

int32_t sphere_heading(Xyz up, Xyz north, Xyz v)
{
    return fine_bearing(xyz_part(v, xyz_cross(north, up)), -xyz_part(v, north));
}

int32_t sphere_pitch(Xyz up, Xyz v)
{
    return (int16_t)fine_bearing(xyz_part(v, up), -xyz_length(xyz_across(v, up)));
}

int32_t sphere_angle(Xyz a, Xyz b)
{
    return abs((int16_t)fine_bearing(xyz_length(xyz_cross(a, b)), -xyz_part(a, b)));
}

Xyz sphere_carry(Xyz v, Xyz up, Xyz next_up)
{
    const Xyz mean = {up.x / 2 + next_up.x / 2, up.y / 2 + next_up.y / 2, up.z / 2 + next_up.z / 2};
    const int64_t part = xyz_dot(v, next_up) / (XYZ_ONE / 2 + xyz_part(up, next_up) / 2);
    return xyz_across(xyz_along(v, mean, (int32_t)-part), next_up);
}

Lookout sphere_lookout(Xyz point, int32_t radius)
{
    const int32_t length = xyz_length(point);
    const int32_t cos = length <= radius ? XYZ_ONE : (int32_t)((int64_t)radius * XYZ_ONE / length);
    return (Lookout){xyz_direction(point, length), cos,
                     xyz_root((int64_t)XYZ_ONE * XYZ_ONE - (int64_t)cos * cos)};
}
