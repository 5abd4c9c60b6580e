/* The textures, computed at the start. Each wraps without a seam. */
#pragma once

#include <stdbool.h>

#include "client/render/vector.h"

typedef enum Grain {
    GRAIN_WOOD,   /* Growth rings, pores, patches of wear and broad streaks. Fibres run along v. */
    GRAIN_CHISEL, /* Gouge marks: slope along u and v, each one's tone, and brush strokes. */
    GRAIN_CLOUDS, /* Three soft noises, and a broader one. */
    GRAIN_COUNT,
} Grain;

/* How many cells of a lattice cover the texture, and which lattice. */
typedef struct Lattice {
    int32_t across, along;
    uint32_t salt;
} Lattice;

/* These are inline, as a constant lattice saves eight divisions for each point. */
CGLM_INLINE float lattice_at(Lattice lattice, int32_t x, int32_t y)
{
    const int32_t column = (x + lattice.across) % lattice.across;
    const int32_t row = (y + lattice.along) % lattice.along;
    return scatter((uint32_t)(row * lattice.across + column), lattice.salt);
}

/* Of a point from 0 to 1 each way. It is from -0.5 to 0.5. */
CGLM_INLINE float grain_noise(Vec2 at, Lattice lattice)
{
    const float u = at.x * (float)lattice.across, v = at.y * (float)lattice.along;
    const int32_t x = (int32_t)u, y = (int32_t)v;
    const float s = glm_smooth(u - (float)x), t = glm_smooth(v - (float)y);
    const float near = glm_lerp(lattice_at(lattice, x, y), lattice_at(lattice, x + 1, y), s);
    const float far = glm_lerp(lattice_at(lattice, x, y + 1), lattice_at(lattice, x + 1, y + 1), s);
    return glm_lerp(near, far, t) - 0.5F;
}

/* From about 0 to 1. */
CGLM_INLINE float grain_clouds(Vec2 at, int32_t cells, uint32_t salt)
{
    return 0.5F + 0.6F * grain_noise(at, (Lattice){cells, cells, salt}) +
           0.35F * grain_noise(at, (Lattice){cells * 2 + 1, cells * 2 + 1, salt + 50}) +
           0.18F * grain_noise(at, (Lattice){cells * 5, cells * 5, salt + 100});
}

enum { GRAIN_SIDE = 512 };

typedef struct GrainImage {
    uint8_t texels[GRAIN_SIDE][GRAIN_SIDE][4];
} GrainImage;

/* Each is to be freed. The second is of any pattern that wraps. */
GrainImage *grain_image(Grain grain);
GrainImage *grain_paint(vec4s (*texel_at)(const void *user, Vec2 at), const void *user);
vec4s grain_texel(const GrainImage *image, Vec2 at);

/* It is left bound. A cheap one is not filtered: it is read at the level that grain_focus() sets.
 */
uint32_t grain_texture(const GrainImage *image, bool cheap);
/* Suits the cheap texture that is bound to a picture with so many pixels to a unit. */
void grain_focus(Grain grain, float scale);
