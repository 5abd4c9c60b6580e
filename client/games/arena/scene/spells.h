/* Shows what abilities and effects do: casting, missiles, beams and impacts. */
#pragma once

#include "client/games/arena/scene/puppets.h"

enum { MISSILES_MAX = 128 };

typedef struct Missile {
    const AbilityRules *ability;
    ViewId target;
    Vec3 from, to, at;
    float age, life; /* In seconds. */
} Missile;

/* When it is full, a new missile takes the place of the oldest. All zero is empty. */
typedef struct Spells {
    Missile missiles[MISSILES_MAX];
    uint32_t launched;
} Spells;

void spells_take_event(Spells *spells, Set *set, Puppets *puppets, const EventRow *event);
void spells_stage_missiles(Spells *spells, Set *set, Puppets *puppets);

/* What the puppet casts and what it suffers. Adds to the glow of its pose. */
void spells_stage_puppet(Set *set, Puppet *puppet, const Moment *moment);
