/* A scenario's squads, which work through their objectives, and its triggers. */
#pragma once

#include "server/sim/entities.h"

/* Sends an idle entity to a place, fighting whatever it meets on the way. */
void mission_advance(World *world, int32_t e, Place place);

/* Why the scenario ended, in its own words if it has them. Empty for any other ending. */
const char *missions_why(const World *world);

/* Does nothing without a scenario. */
void missions_step(World *world);
