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

/* An OpenGL texture. A cheap one does not blend between its levels of detail. */
uint32_t grain_texture(Grain grain, bool cheap);
