/* Projectiles in flight. */
#pragma once

#include "client/games/arena/scene/looks.h"
#include "client/games/arena/scene/puppets.h"

enum { MISSILES_MAX = 128 };

typedef struct Missile {
    Look look;
    uint32_t paint;
    bool splashes;
    ViewId target;
    Vec3 from, to, at;
    float age, life; /* In seconds. */
} Missile;

/* When it is full, a new missile takes the place of the oldest. All zero is empty. */
typedef struct Missiles {
    Missile missiles[MISSILES_MAX];
    uint32_t launched;
} Missiles;

void missiles_stage(Missiles *missiles, Set *set, Puppets *puppets);

/* For this frame: a burning rock that will hit the ground after that share of its fall. */
void missile_stage_meteor(Set *set, Vec3 ground, Vec3 color, float left);
