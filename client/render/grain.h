/* The textures, computed at the start. Each wraps without a seam. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum Grain {
    GRAIN_WOOD,   /* Growth rings, pores, patches of wear and broad streaks. Fibres run along v. */
    GRAIN_CHISEL, /* Gouge marks: slope along u and v, each one's tone, and brush strokes. */
    GRAIN_CLOUDS, /* Three soft noises, and a broader one. */
    GRAIN_COUNT,
} Grain;

/* An OpenGL texture. A cheap one is not filtered: it is read at the level that grain_focus() sets.
 */
uint32_t grain_texture(Grain grain, bool cheap);
/* Suits the cheap texture that is bound to a picture with so many pixels to a unit. */
void grain_focus(Grain grain, float scale);
