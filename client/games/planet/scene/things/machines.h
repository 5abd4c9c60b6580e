/* Robots and vehicles, as others see them. */
#pragma once

#include "client/games/planet/scene/things/wreckage.h"

/* What is remembered of a body from one picture to the next. */
typedef struct Machine {
    double seen_s;
    Vec3 ahead, feet;
    Vec3 pace; /* Its level speed, eased. */
    ViewId id;
    float gait; /* From 0 to 1 in two steps. */
    float pitch, aiming, airborne, jet, bank, squash, flash;
    uint16_t health;
} Machine;

/* By the rows of their entities. All zero is empty. */
typedef struct Machines {
    Machine all[PLANET_ENTITIES];
} Machines;

void machines_stage(Machines *machines, Diorama *diorama, Wreckage *wreckage);
/* Where the body that an event is about was last drawn, or else the event's place. */
Vec3 machines_feet(const Machines *machines, const EventRow *event);
