/* Buildings as they rise, work and fall, and the deposits that they gather from. */
#pragma once

#include "client/games/planet/scene/things/paving.h"
#include "client/games/planet/scene/things/wreckage.h"

enum { RUINS_MAX = 32 };

/* What is remembered of a building from one picture to the next. */
typedef struct Work {
    versors stance;
    Vec3 foot;
    uint32_t id; /* 0 while there is none. */
    Place place;
    float risen, power, flash, shine; /* Each from 0 to 1. */
    float turn, pitch;
    int32_t deposit; /* That it gathers from, or -1. */
    uint16_t health;
    Ref unit;
    Team team;
    uint8_t grade;
} Work;

/* A building leaves the newest view before the event that tells why is due, and waits for that. */
typedef struct Ruin {
    Work work;
    float left_s;
    bool is_falling;
} Ruin;

/* All zero is empty. */
typedef struct Works {
    Work all[PLANET_ENTITIES]; /* As the globe has them. */
    Ruin ruins[RUINS_MAX];
    uint32_t ruin_count;
    int32_t extent;
    bool has_begun; /* What stands in the first picture does not rise. */
} Works;

/* The building there, which has left the globe, was destroyed. */
void works_fell(Works *works, Place place);
void works_stage(Works *works, Diorama *diorama, Paving *paving, int32_t chosen);
