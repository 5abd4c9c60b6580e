/* Tiles of highway, joined into roads. */
#pragma once

#include "client/games/planet/scene/things/diorama.h"

typedef struct Paver {
    Attitude look; /* With its `at` on the ground, and its scale. */
    Ref unit;
} Paver;

/* The tiles of one picture. All zero is empty. */
typedef struct Paving {
    Paver tiles[PLANET_ENTITIES];
    int32_t count;
} Paving;

/* Unless it is out of sight. */
void paving_add(Paving *paving, const Diorama *diorama, Ref unit, const Attitude *look);
/* Draws them, with links between neighbours, and is empty again. */
void paving_stage(Paving *paving, Diorama *diorama);
