/* Health: typed damage, healing and death. */
#pragma once

#include "server/sim/entities.h"

/* Resistance and shields come off first. Returns the health lost. The entity may be gone after. */
int32_t health_damage(World *world, int32_t e, int32_t damage, DamageType type, Seat attacker);
void health_heal(World *world, int32_t e, int32_t amount);

/* Everything slowly regains health. */
void health_step(World *world);
