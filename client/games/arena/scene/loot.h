/* The items that lie on the board. */
#pragma once

#include "client/games/arena/scene/set.h"

/* What a tile shows. It outlasts the item long enough to shrink away. */
typedef struct Drop {
    Ref item;
    float shown; /* From 0 to 1. */
} Drop;

/* All zero is empty. */
typedef struct Loot {
    Drop drops[HEX_TILES_MAX];
} Loot;

void loot_update(Loot *loot, const Set *set, const View *view);
void loot_stage(const Loot *loot, Set *set);
