/* Pebbles and tufts round the eye, too small to be in the way. None lies under a building. */
#pragma once

#include "client/games/planet/scene/zones.h"

/* Carves what is seen of them afresh, and draws it with the current program. */
void litter_draw(Carving *litter, const Zones *zones, const Globe *globe, const Vantage *vantage);
