/* Points and directions in space, in integers. Coordinates stay within 4,000 metres of 0. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    METRE = 1 << 16,
    XYZ_ONE = 1 << 30, /* The length of a direction, and a sine of 1. */
    FINE_TURN = 1 << 16,
};

static inline int32_t of_decimetres(int32_t length)
{
    return (int32_t)((int64_t)length * METRE / 10);
}

static inline int32_t fine_of_degrees(int32_t degrees)
{
    return degrees * FINE_TURN / 360;
}

/* On level ground, x is to the east, y up and z to the south. */
typedef struct Xyz {
    int32_t x, y, z;
} Xyz;

/* A value times a part of XYZ_ONE. Like all here it rounds to the nearest, and alike both ways. */
static inline int32_t xyz_round(int64_t product)
{
    return (int32_t)((product + (product < 0 ? -XYZ_ONE / 2 : XYZ_ONE / 2)) / XYZ_ONE);
}

static inline Xyz xyz_add(Xyz a, Xyz b)
{
    return (Xyz){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Xyz xyz_sub(Xyz a, Xyz b)
{
    return (Xyz){a.x - b.x, a.y - b.y, a.z - b.z};
}

/* The corners of the box that two points span. */
static inline Xyz xyz_least(Xyz a, Xyz b)
{
    return (Xyz){a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y, a.z < b.z ? a.z : b.z};
}

static inline Xyz xyz_most(Xyz a, Xyz b)
{
    return (Xyz){a.x > b.x ? a.x : b.x, a.y > b.y ? a.y : b.y, a.z > b.z ? a.z : b.z};
}

/* One of the two is a direction, or a part of XYZ_ONE. */
static inline Xyz xyz_scale(Xyz v, int32_t by)
{
    return (Xyz){xyz_round((int64_t)v.x * by), xyz_round((int64_t)v.y * by),
                 xyz_round((int64_t)v.z * by)};
}

static inline Xyz xyz_along(Xyz from, Xyz direction, int32_t distance)
{
    return xyz_add(from, xyz_scale(direction, distance));
}

static inline int64_t xyz_dot(Xyz a, Xyz b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y + (int64_t)a.z * b.z;
}

/* How much of `v` lies along a direction. */
static inline int32_t xyz_part(Xyz v, Xyz direction)
{
    return xyz_round(xyz_dot(v, direction));
}

/* What is left of it. */
static inline Xyz xyz_across(Xyz v, Xyz direction)
{
    return xyz_along(v, direction, -xyz_part(v, direction));
}

/* The square root, rounded down. It must be under 2 to the 62nd. */
int32_t xyz_root(int64_t square);

static inline int32_t xyz_length(Xyz v)
{
    return xyz_root(xyz_dot(v, v));
}

/* With its length, which is not 0. */
Xyz xyz_direction(Xyz v, int32_t length);
/* No longer than `most`. */
Xyz xyz_limit(Xyz v, int32_t most);
/* Of two directions. */
Xyz xyz_cross(Xyz a, Xyz b);

/* Of any angle, in parts of FINE_TURN. Within a millionth of XYZ_ONE times the true value. */
int32_t fine_sin(int32_t angle);

static inline int32_t fine_cos(int32_t angle)
{
    return fine_sin(angle + FINE_TURN / 4);
}

/* Clockwise from north, on level ground. North for no length. */
int32_t fine_bearing(int32_t east, int32_t south);

/* From one direction, by that angle, towards another at a right angle to it. */
static inline Xyz xyz_turned(Xyz from, Xyz towards, int32_t angle)
{
    return xyz_along(xyz_scale(from, fine_cos(angle)), towards, fine_sin(angle));
}

/* On level ground, the direction that is clockwise from north and then raised by those angles. */
static inline Xyz xyz_facing(int32_t heading, int32_t pitch)
{
    return xyz_turned((Xyz){fine_sin(heading), 0, -fine_cos(heading)}, (Xyz){0, XYZ_ONE, 0}, pitch);
}

static inline Xyz xyz_level(Xyz v)
{
    return (Xyz){v.x, 0, v.z};
}

static inline int32_t xyz_heading(Xyz v)
{
    return fine_bearing(v.x, v.z);
}

static inline int32_t xyz_pitch(Xyz v)
{
    return (int16_t)fine_bearing(v.y, -xyz_length(xyz_level(v)));
}

static inline bool xyz_is_within(Xyz a, Xyz b, int32_t distance)
{
    const Xyz apart = xyz_sub(a, b);
    return xyz_dot(apart, apart) <= (int64_t)distance * distance;
}
