/* Words, runes and little pictures, as strokes that lie on a flat face. */
#pragma once

#include "client/games/planet/scene/carving.h"

/* Where and how they are drawn. The jig's x is to the right, y up, and z out of the face. */
typedef struct Stylus {
    Jig jig; /* Its middle is that of the drawing. */
    float height;
    uint32_t color;
} Stylus;

/* A to Z, 'i' for a dotted capital, '#' for monoliths, '^' for a volcano, and digits for runes. */
void letter_text(Carving *carving, const Stylus *stylus, const char *text);
