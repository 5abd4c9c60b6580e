/* Vectors, colours and easing for what is drawn. In the world x is east, y up and z south. */
#pragma once

#include <cglm/struct.h>
#include <stdint.h>

#include "client/render/vec2.h"
#include "common/math/xyz.h"

#define TURN (2 * GLM_PIf)

typedef vec3s Vec3;

static inline Vec3 vec3_of(float x, float y, float z)
{
    return (Vec3){{x, y, z}};
}

/* `from`, moved by `amount` of `step`. */
static inline Vec3 vec3_along(Vec3 from, Vec3 step, float amount)
{
    return glms_vec3_add(from, glms_vec3_scale(step, amount));
}

static inline Vec3 vec3_raised(Vec3 point, float height)
{
    return vec3_of(point.x, point.y + height, point.z);
}

/* A level step. Heading 0 is south, towards the viewer, and a quarter turn is east. */
static inline Vec3 vec3_heading(float heading)
{
    return vec3_of(sinf(heading), 0, cosf(heading));
}

/* Turned about the vertical, so that what pointed south has that heading. */
static inline Vec3 vec3_turned(Vec3 point, float heading)
{
    const float sine = sinf(heading), cosine = cosf(heading);
    return vec3_of(point.x * cosine + point.z * sine, point.y, point.z * cosine - point.x * sine);
}

/* 0xRRGGBB as three numbers from 0 to 1, still as a screen shows them. */
static inline Vec3 color_of(uint32_t rgb)
{
    const Vec3 bytes =
        vec3_of((float)(rgb >> 16 & 255), (float)(rgb >> 8 & 255), (float)(rgb & 255));
    return glms_vec3_scale(bytes, 1.0F / 255);
}

/* Closes the gap by the same share in equal times, however these are cut into frames. */
static inline float ease_towards(float value, float goal, float rate_hz, float seconds)
{
    return goal + (value - goal) * expf(-rate_hz * seconds);
}

static inline float heading_of_way(Vec3 way)
{
    return atan2f(way.x, way.z);
}

/* The shorter way round. */
static inline float heading_eased(float heading, float goal, float rate_hz, float seconds)
{
    return goal + ease_towards(remainderf(heading - goal, TURN), 0, rate_hz, seconds);
}

/* Moves by at most `step`, and arrives exactly. */
static inline float step_towards(float value, float goal, float step)
{
    return fabsf(goal - value) <= step ? goal : value + copysignf(step, goal - value);
}

/* From 0 to 1 as `t` goes from 0 to 1, overshooting a little before it settles. */
static inline float ease_pop(float t)
{
    const float left = 1 - glm_clamp_zo(t);
    return 1 + left * left * (1.7F - 2.7F * left);
}

/* From 0 up to 1, so many times a second. */
static inline float cycle_at(double clock_s, float hz, float phase)
{
    const double laps = clock_s * hz + phase;
    return (float)(laps - floor(laps));
}

/* A number from 0 to 1 that looks random, and is always the same for the same pair. */
static inline float scatter(uint32_t key, uint32_t salt)
{
    uint32_t bits = key * 0x9e3779b1U + salt * 0x7f4a7c15U + 0x3c6ef372U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (float)((bits ^ bits >> 16) >> 8) / (1 << 24);
}

/* In metres. */
static inline Vec3 vec3_of_xyz(Xyz v)
{
    return vec3_of((float)v.x / METRE, (float)v.y / METRE, (float)v.z / METRE);
}

static inline Xyz xyz_of_vec3(Vec3 v)
{
    return (Xyz){(int32_t)(v.x * METRE), (int32_t)(v.y * METRE), (int32_t)(v.z * METRE)};
}

static inline Vec3 vec3_of_direction(Xyz v)
{
    return glms_vec3_scale(vec3_of_xyz(v), (float)METRE / XYZ_ONE);
}

static inline Xyz direction_of_vec3(Vec3 v)
{
    return xyz_of_vec3(glms_vec3_scale(glms_vec3_normalize(v), (float)XYZ_ONE / METRE));
}
