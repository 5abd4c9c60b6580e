/* What an ability does when it lands. Harm reaches only enemies, and help only friends. */
#pragma once

#include "server/sim/entities.h"

void results_apply(World *world, const Cast *cast);
