/* Builds the patterned faces of solids, each in its own space. */
#pragma once

#include "client/games/dreams/scene/swatches.h"
#include "client/render/list.h"
#include "client/render/vector.h"

typedef struct JoinedVertex {
    Vec3 position;
    float layer;
    Vec3 normal;
    float glow;
    Vec3 color;
    float u;
    Vec3 accent;
    float v;
    float solid, unused[3]; /* Which one it is a part of. */
} JoinedVertex;

typedef struct Veneer {
    Vec3 color, accent;
    uint32_t layer; /* A Pattern or a Swatch. */
    float span;     /* Of the layer, in metres. With 0 it is stretched over each face. */
    float glow;
} Veneer;

typedef struct Joinery {
    List vertices;   /* JoinedVertex */
    List indices;    /* uint32_t, anticlockwise from outside. */
    Vec3 origin;     /* Of the patterns, so that those of neighbours meet. */
    uint32_t layers; /* A bit for each that has been used. */
} Joinery;

/* One level of a stack: its outline is drawn in by `inset`, and then by the share `shrink`. */
typedef struct Tier {
    float y, inset, tone, shrink;
} Tier;

/* An upright shape of one outline: a rectangle, or a circle whose radius is `half.x`. */
typedef struct Stack {
    Vec3 middle;
    Vec2 half;
    bool is_round, is_ball;
    float rough; /* How far all tiers but the last stray. */
} Stack;

Joinery joinery_create(void);
void joinery_destroy(Joinery *joinery);

/* From its lower left corner on. A triangle has its last twice. */
void join_face(Joinery *joinery, const Veneer *veneer, const Vec3 corners[4]);
/* Its sides, from the lowest tier up. */
void join_stack(Joinery *joinery, const Veneer *veneer, const Stack *stack, const Tier *tiers,
                size_t count);
/* A level face that closes it, seen from above or from below. */
void join_lid(Joinery *joinery, const Veneer *veneer, const Stack *stack, Tier tier, bool is_top);
/* A closed box, whose own z has that heading. */
void join_block(Joinery *joinery, const Veneer *veneer, Vec3 middle, Vec3 half, float heading);

#define JOIN_STACK(joinery, veneer, stack, ...)                                                    \
    join_stack(joinery, veneer, stack, (const Tier[]){__VA_ARGS__},                                \
               COUNT_OF(((const Tier[]){__VA_ARGS__})))
