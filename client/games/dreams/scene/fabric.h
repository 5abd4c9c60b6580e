/* A level's solids as they are drawn, with their shadows and the marks that lie on them. */
#pragma once

#include "client/games/dreams/scene/swatches.h"
#include "client/games/dreams/vision.h"
#include "client/render/stage.h"

/* A disc or a ring on whatever faces upwards near a point. It ends where the ground does. */
typedef struct Decal {
    Vec3 at;
    float radius;
    Vec3 color;
    float strength;
    float cover;    /* 0 only adds light, and 1 hides the ground. */
    float hole;     /* In radii. With 0 it has none. */
    float hardness; /* Its edges are one over this wide, in radii. */
    float ragged;   /* How far its edge strays, in radii. It is mottled, and has no dashes. */
    float dashes, spin;
    float above, below; /* How far from the point's height it reaches. */
} Decal;

/* One solid. */
typedef struct Member {
    Vec3 middle, axes[3];
    Vec3 aura;      /* A light of its own in this picture. */
    float presence; /* From 0 to 1, as a gate brings it. */
    float lift;     /* Of two tops that are level with each other, the later shows. */
    Vec3 low, high; /* Round all that is drawn, on its own axes. */
    uint32_t first, count;
    bool is_seen;
} Member;

typedef struct Fabric {
    const Vision *vision;
    Batch batch;
    uint32_t berth_buffer, berths; /* Where each member is, and a texture that reads that. */
    Target shadows;                /* Of all that stands still. */
    mat4s to_shadows;
    Member members[SCAPE_SOLIDS_MAX];
    int32_t count;
    List decals, shown;
    Camera camera;
} Fabric;

void fabric_open(Fabric *fabric, Quality quality);
void fabric_close(Fabric *fabric);

/* For the vision's scene. Returns the layers that it uses, a bit for each. */
uint32_t fabric_build(Fabric *fabric, const Vision *vision);
/* Between pictures, with any figures that have been given to stage_caster(). */
void fabric_cast_shadows(Fabric *fabric, Renderer *renderer, Vec3 sun);

/* Begins a picture. */
void fabric_follow(Fabric *fabric, const Vision *vision, const Camera *camera);
void fabric_mark(Fabric *fabric, const Decal *decal);

/* These are for a Scenery. */
void fabric_draw(const Fabric *fabric, const Programs *programs);
void fabric_draw_decals(const Fabric *fabric, const Programs *programs);
void fabric_draw_depth(const Fabric *fabric, const Programs *programs, bool moving);
