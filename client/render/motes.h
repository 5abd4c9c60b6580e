/* Sprites that live for a moment by themselves: sparks, smoke, shock waves, scorches. */
#pragma once

#include "client/render/stage.h"

enum { MOTES_MAX = 1024 };

/* A handful of motes thrown from one place. Distances are in tiles, and times in seconds. */
typedef struct Burst {
    SpriteKind kind;
    Sprite look; /* Its colour is mixed into the one given, by `own_color`. */
    float own_color;
    uint32_t count;
    float life;
    float growth;       /* The radius at the end, in first radii; it slows as it gets there. */
    float spread;       /* How far from the place they start. */
    float speed, climb; /* Outwards, and upwards. */
    float gravity;
    float streak; /* They are drawn out over the way that they go in this time. */
} Burst;

typedef struct Mote {
    const Burst *burst;
    Vec3 at, velocity, color;
    float radius, age, life;
} Mote;

/* When it is full, new motes take the place of the oldest. All zero is empty. */
typedef struct Motes {
    Mote motes[MOTES_MAX];
    uint32_t thrown;
    Vec3 wind;     /* It carries clouds. */
    bool is_round; /* Up is away from the origin, and not along y. */
} Motes;

/* The burst must outlive its motes. `size` multiplies its distances. */
void motes_throw(Motes *motes, const Burst *burst, Vec3 at, Vec3 color, float size);
/* Ages them, and puts them in the picture. */
void motes_stage(Motes *motes, Renderer *renderer, float seconds);
/* The same, for motes that live in another space than the picture's. */
void motes_stage_from(Motes *motes, Renderer *renderer, float seconds, const mat4s *to_picture);

/*
 * Whether the last `seconds` of a clock held one of so many beats a second, at which to throw more.
 * Low quality has fewer.
 */
bool motes_are_due(const Renderer *renderer, double clock_s, float seconds, float hz, uint32_t key);
