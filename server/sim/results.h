/* What an ability does when it lands. Harm reaches only enemies, and help only friends. */
#pragma once

#include "server/sim/entities.h"

/* `from` is where it came from just now, or PLACE_NONE. */
void results_land(World *world, const Cast *cast, Place from);

void cast_emit(World *world, EventKind kind, const Cast *cast, Place from, uint32_t ticks);
