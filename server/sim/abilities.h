/* Abilities: cooldowns, casts and channels, projectiles, and their results. */
#pragma once

#include "server/sim/entities.h"

/* The tick from which the entity may begin the ability. */
uint32_t ability_ready_tick(const World *world, int32_t e, Ref ability);
/* Never brings it forward. */
void ability_delay(World *world, int32_t e, Ref ability, uint32_t ready_tick);

/* Silence stops everything but a blow. */
bool ability_is_silenced(const World *world, int32_t e, Ref ability);
/* Whether entity `target` is on the side that the ability is aimed at. */
bool ability_suits(const World *world, int32_t e, Ref ability, int32_t target);

/* Begins the cast that an order describes. The entity thinks again when it is to act. */
void cast_begin(World *world, int32_t e, const Order *order);
/* Acts, if that is due. Returns whether the entity is still casting. */
bool cast_continue(World *world, int32_t e);
void cast_interrupt(World *world, int32_t e);

void projectiles_step(World *world);
