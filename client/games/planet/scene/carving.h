/* Builds a mesh of painted facets in the planet's space, in pieces that are drawn if seen. */
#pragma once

#include "client/games/planet/scene/vantage.h"
#include "client/render/batch.h"
#include "client/render/programs.h"

enum { FACET_CORNERS_MAX = 32, CUTS_MAX = 28 };

/* For sphere.glsl. Colours are as the screen shows them. */
typedef struct CarvedVertex {
    Vec3 position;
    float inside; /* How far from the joint round its facet, in which it is negative. */
    Vec3 normal;
    float heat; /* At 1 the joint is full of lava. */
    Vec3 color;
    float u;
    Vec3 accent;
    float v;
    Vec3 across; /* The way that u grows. */
    float cover; /* The accent lies in patches, over about this share. */
} CarvedVertex;

/* Convex, and anticlockwise from outside. */
typedef struct Facet {
    Vec3 corners[FACET_CORNERS_MAX];
    uint32_t count;
} Facet;

/* These are as a vertex has them. A joint is that wide on each side, or absent if negative. */
typedef struct Lacquer {
    Vec3 color, accent;
    float cover, joint, heat;
} Lacquer;

/* A place to build in. Its axes are x, y and z of a right hand. */
typedef struct Jig {
    Vec3 middle, axes[3];
} Jig;

/* It takes away all that is further than `reach` along its normal. */
typedef struct Cut {
    Vec3 normal;
    float reach;
} Cut;

/* What its cuts leave. */
typedef struct Hewn {
    Cut cuts[CUTS_MAX];
    uint32_t count;
} Hewn;

/* A stretch of the indices, within a ball. */
typedef struct CarvedPiece {
    Vec3 centre;
    float radius;
    uint32_t first, count;
} CarvedPiece;

typedef struct Carving {
    List vertices, indices; /* Until it is finished. */
    List pieces;
    uint32_t pieced_vertices, pieced_indices;
    Batch batch;
} Carving;

Carving carving_create(void);
void carving_destroy(Carving *carving);

static inline Vec3 jig_direction(const Jig *jig, Vec3 v)
{
    return vec3_along(vec3_along(glms_vec3_scale(jig->axes[0], v.x), jig->axes[1], v.y),
                      jig->axes[2], v.z);
}

static inline Vec3 jig_point(const Jig *jig, Vec3 point)
{
    return glms_vec3_add(jig->middle, jig_direction(jig, point));
}

/* Its own y is along `up`. */
Jig jig_upright(Vec3 middle, Vec3 up);

Hewn hewn_box(Vec3 middle, Vec3 half);
/* Takes that much off whatever of a box stands out furthest that way. */
void hewn_chip(Hewn *box, Vec3 way, float depth);
/* Where a plane goes through it, seen from the side that is cut away. */
Facet hewn_section(const Hewn *hewn, Cut plane);

/*
 * A fan about the facet's middle, which ends each triangle. Returns that vertex, which its corners'
 * follow, for the caller to change before carving more; or NULL if it has no area.
 */
CarvedVertex *carve_facet(Carving *carving, const Jig *jig, const Facet *facet,
                          const Lacquer *lacquer);
/* All its faces that are not under the ground. */
void carve_hewn(Carving *carving, const Jig *jig, const Hewn *hewn, const Lacquer *lacquer);
/* Rows of vertices, for the caller to fill. Seen from outside, rows go up and run to the right. */
CarvedVertex *carve_grid(Carving *carving, uint32_t rows, uint32_t columns);

/* Makes a piece of all that has been carved since the last. */
void carving_end_piece(Carving *carving);
/* Hands it to OpenGL. */
void carving_finish(Carving *carving);
/* For one that is never finished: draws it with the current program, and empties it. */
void carving_flush(Carving *carving);

typedef bool PieceTest(const Vantage *vantage, Vec3 centre, float radius);

/* Uses one of sphere.glsl's programs, for what is in the planet's space. */
void carving_use(const Programs *programs, Program program, const Vantage *vantage);
/* With the current program. Without a test, all of it. */
void carving_draw(const Carving *carving, const Vantage *vantage, PieceTest *is_seen);
