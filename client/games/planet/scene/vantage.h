/*
 * The renderer takes y for up, so each picture is drawn in a space of its own: the planet is turned
 * and moved until the ground under the eye is at the origin, with its up along y.
 */
#pragma once

#include "client/games/planet/scene.h"

typedef struct Vantage {
    /* In the sighting's space. The level axes are carried along from picture to picture, unspun. */
    Vec3 x, y, z;
    Camera camera; /* In the picture's space. */
} Vantage;

static const float planet_metres = (float)PLANET_RADIUS / METRE;

/* From the last picture's, which at first is all 0. */
void vantage_follow(Vantage *vantage, const Viewpoint *viewpoint, Vec2 size);

static inline Vec3 vantage_direction(const Vantage *vantage, Vec3 v)
{
    return vec3_of(glms_vec3_dot(v, vantage->x), glms_vec3_dot(v, vantage->y),
                   glms_vec3_dot(v, vantage->z));
}

static inline Vec3 vantage_point(const Vantage *vantage, Vec3 point)
{
    return glms_vec3_sub(vantage_direction(vantage, point), vec3_of(0, planet_metres, 0));
}

/* Whether any of a ball in the sighting's space may be in the picture, and above the horizon. */
bool vantage_sees(const Vantage *vantage, Vec3 centre, float radius);
/* The same of the ground within such a ball. */
bool vantage_sees_ground(const Vantage *vantage, Vec3 centre, float radius);
/* How far below the level the horizon is, in radians. */
float vantage_dip(const Vantage *vantage);
