/* What the player is shown besides what is there: ghosts, a road's mark and the goal's beacon. */
#pragma once

#include "client/games/planet/scene/things/paving.h"

/* The paving must be empty, and is left so. */
void guides_stage(Diorama *diorama, Paving *paving, const PlanetSigns *signs);
