/* Keeps the board like the view's tiles. */
#pragma once

#include "client/games/arena/scene.h"
#include "client/games/arena/scene/set.h"

/* Eases fog, territory and props towards what the team knows now. */
void land_update(Set *set, const View *view, const Moment *moment, const ArenaMarks *marks);
