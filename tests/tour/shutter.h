/*
 * With no GPU nearly all of a frame's time goes on pixels, which a tour needs only for a
 * screenshot. So OpenGL's calls that draw pass through here, are counted, and mostly go no further.
 */
#pragma once

#include <stdint.h>

typedef enum Shutter {
    SHUTTER_CLOSED,
    SHUTTER_AJAR, /* What is painted once and kept, such as a portrait, is drawn. */
    SHUTTER_OPEN,
} Shutter;

/* It needs the context. */
void shutter_install(void);
/* The size is the window's. */
void shutter_set(Shutter shutter, int32_t width, int32_t height);
/* Since the last call. */
uint32_t shutter_take_draw_calls(void);
