/* Pebbles and tufts round the eye, too small to be in the way. They follow from the place. */
#pragma once

#include "client/games/planet/scene/zones.h"

/* Carves what is seen of them afresh, and draws it with the current program. */
void litter_draw(Carving *litter, const Zones *zones, const Vantage *vantage);
