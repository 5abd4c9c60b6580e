/* What fighting and building leave behind: sparks, smoke, flying parts and scorches. */
#pragma once

#include "client/games/planet/scene/things/diorama.h"

typedef enum Spray {
    SPRAY_SPARKS,
    SPRAY_DUST,
    SPRAY_SMOKE,
    SPRAY_FLAME,
    SPRAY_EXHAUST,
    SPRAY_GLITTER,
    SPRAY_FIREBALL,
    SPRAY_FLASH,
    SPRAY_SHOCK,
    SPRAY_COUNT,
} Spray;

enum { SHARDS_MAX = 96, SCORCHES_MAX = 96 };

typedef struct Shard {
    Vec3 at, velocity, axis;
    float size, angle, left_s;
    Piece piece;
    Team team;
} Shard;

typedef struct Scorch {
    Vec3 at, normal;
    float radius, age_s;
} Scorch;

/* When it is full, the new takes the place of the oldest. All zero is empty. */
typedef struct Wreckage {
    Shard shards[SHARDS_MAX];
    Scorch scorches[SCORCHES_MAX];
    uint32_t shard_count, scorch_count;
} Wreckage;

/* Unless it is out of sight. Dust, smoke and fire have their own colour. */
void wreckage_spray(Diorama *diorama, Spray spray, Vec3 at, Vec3 color, float size);
/* Smoke and flames from one whose health is low, if it is. */
void wreckage_smoulder(Diorama *diorama, const EntityRow *row, Vec3 foot, uint32_t key);
void wreckage_scorch(Wreckage *wreckage, Vec3 at, Vec3 normal, float radius);
/* The end of a unit that stood there. */
void wreckage_burst(Wreckage *wreckage, Diorama *diorama, const UnitRules *unit, Team team,
                    Vec3 foot);
void wreckage_stage(Wreckage *wreckage, Diorama *diorama);
