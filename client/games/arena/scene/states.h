/* What shows on and around a figure for as long as it is so. */
#pragma once

#include "client/games/arena/scene/puppets.h"

/* What it casts, what it suffers, its aura, and what its kind gives off. Adds to its glow. */
void states_stage(Set *set, Puppet *puppet, const Moment *moment);
