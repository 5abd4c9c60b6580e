/* What each look does where it lands: at once, and for a moment after. */
#pragma once

#include "client/games/arena/scene/looks.h"
#include "client/games/arena/scene/set.h"

enum { IMPACTS_MAX = 64 };

typedef struct Impact {
    Look look;
    uint32_t paint;
    Vec3 from;         /* Where its caster's magic gathers, or else the sky. */
    Vec3 ground, body; /* Where it lands. */
    float reach;       /* The radius of the ground that it covers, in tiles. */
    float age, life;   /* In seconds. */
    uint32_t key;
} Impact;

/* When it is full, a new impact takes the place of the oldest. All zero is empty. */
typedef struct Impacts {
    Impact impacts[IMPACTS_MAX];
    uint32_t landed;
} Impacts;

/* Its age, life and key are filled in. */
void impacts_land(Impacts *impacts, Set *set, Impact impact);
void impacts_stage(Impacts *impacts, Set *set);
