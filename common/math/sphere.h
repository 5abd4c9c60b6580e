/* A sphere about the origin, in integers. Its north pole is up the y axis. An `up` is a direction.
 */
#pragma once

#include "common/math/xyz.h"

/* A place is a face of a cube, and a column and a row on it. */
enum {
    SPHERE_SIDE_BITS = 14,
    SPHERE_FACES = 6,
    SPHERE_PLACES = SPHERE_FACES << 2 * SPHERE_SIDE_BITS
};

/* The one under a point, which is not the origin. Points that mirror each other have places that
 * do. */
int32_t sphere_place(Xyz point);
Xyz sphere_place_up(int32_t place);

static inline Xyz sphere_up(Xyz point)
{
    return xyz_direction(point, xyz_length(point));
}

/* Angles are in parts of FINE_TURN: from the north pole, and eastwards from the z axis. */
Xyz sphere_up_at(int32_t colatitude, int32_t longitude);
/* The level direction towards another point. Where all ways are alike it is the first meridian's.
 */
Xyz sphere_towards(Xyz up, Xyz point);

static inline Xyz sphere_north(Xyz up)
{
    return sphere_towards(up, (Xyz){0, XYZ_ONE, 0});
}

/* Clockwise from a level direction, and then raised. */
static inline Xyz sphere_facing(Xyz up, Xyz north, int32_t heading, int32_t pitch)
{
    return xyz_turned(xyz_turned(north, xyz_cross(north, up), heading), up, pitch);
}

/* Those two angles, of any vector. */
int32_t sphere_heading(Xyz up, Xyz north, Xyz v);
int32_t sphere_pitch(Xyz up, Xyz v);

/* Between two ups, from 0 to half of FINE_TURN. */
int32_t sphere_angle(Xyz a, Xyz b);
/* Turns a level vector as the least turn from one up to the next does. They are not opposite. */
Xyz sphere_carry(Xyz v, Xyz up, Xyz next_up);

/* A point above a sphere, with the cosine and the sine of the angle to its horizon. */
typedef struct Lookout {
    Xyz up;
    int32_t cos, sin;
} Lookout;

Lookout sphere_lookout(Xyz point, int32_t radius);

/* Whether the line between them clears the sphere. */
static inline bool lookouts_meet(const Lookout *a, const Lookout *b)
{
    return xyz_dot(a->up, b->up) > (int64_t)a->cos * b->cos - (int64_t)a->sin * b->sin;
}
