/* What an entity's unit, grade, seat's skills, gear and effects add up to. */
#pragma once

#include "server/sim/entities.h"

/* Works out its columns again. Call it when any of those but its effects has changed. */
void boosts_refresh(World *world, int32_t e);

/* These take its effects in too. */
int32_t boosts_power(const World *world, int32_t e);
uint32_t boosts_cooldown_ms(const World *world, int32_t e, uint32_t cooldown_ms);
int32_t boosts_resistance(const World *world, int32_t e, DamageType type);
