/* A pixel, or a place on the ground. */
#pragma once

/* Pixels count from the top left of the drawable. On the ground, x is east and y south. */
typedef struct Vec2 {
    float x, y;
} Vec2;
