/* Shows events: shots, impacts, wounds, arrivals and deaths. */
#pragma once

#include "client/games/arena/scene/impacts.h"
#include "client/games/arena/scene/missiles.h"

/* What events have set going. All zero is empty. */
typedef struct Spells {
    Missiles missiles;
    Impacts impacts;
} Spells;

void spells_take_event(Spells *spells, Set *set, Puppets *puppets, const EventRow *event);
