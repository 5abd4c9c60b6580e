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

/* Of a point from 0 to 1 each way. The first is from -0.5 to 0.5, and the second about 0 to 1. */
float grain_noise(Vec2 at, Lattice lattice);
float grain_clouds(Vec2 at, int32_t cells, uint32_t salt);
vec4s grain_texel(Grain grain, Vec2 at);

/* An OpenGL texture. A cheap one is not filtered: it is read at the level that grain_focus() sets.
 */
uint32_t grain_texture(Grain grain, bool cheap);
/* The same of any pattern that wraps. It is left bound. */
uint32_t grain_paint(vec4s (*texel_at)(Vec2 at), bool cheap);
/* Suits the cheap texture that is bound to a picture with so many pixels to a unit. */
void grain_focus(Grain grain, float scale);
