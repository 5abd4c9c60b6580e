/* Something to draw into, other than the window. */
#pragma once

#include <stdint.h>

typedef struct Target {
    int32_t width, height;
    uint32_t framebuffer;
    uint32_t renderbuffers[2];
    uint32_t texture; /* Its colour, or a shadow map's depth; 0 if it is multisampled. */
} Target;

/* Colour and depth, with as many of those samples as the driver has; 0 for no multisampling. */
Target target_create(int32_t width, int32_t height, int32_t samples);
/* Depth alone, in a texture that compares. */
Target target_create_shadow_map(int32_t size);
void target_destroy(Target *target);

/* Makes it the one drawn into, and clears it to nothing. */
void target_begin(const Target *target);
/* Makes it the one drawn into, as it is. */
void target_resume(const Target *target);
/* Stretches the colour of one over the other. A target of no framebuffer is the window. */
void target_copy(const Target *from, const Target *to);
