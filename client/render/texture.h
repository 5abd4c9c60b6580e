/* The textures of grounds. Each is left bound, and the caller owns it. A filter is OpenGL's. */
#pragma once

#include "client/render/painting.h"

/* Empty, smooth, and as at its edge beyond it. */
uint32_t texture_create(void);
uint32_t texture_of_painting(const Painting *painting, int32_t filter);
/* The renderer's own may be unfiltered, which will not do for ground that runs far away. */
uint32_t texture_of_grain(const GrainImage *image, int32_t filter);
