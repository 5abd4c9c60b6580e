/* A figure that can be drawn. Its meshes are carved when they are first needed. */
#pragma once

#include "client/render/batch.h"
#include "client/render/mesh.h"
#include "proto/match_messages.h"

/* How a figure stands in one frame. Angles are in radians. */
typedef struct Attitude {
    Vec3 at;
    float scale;
    float heading;   /* Of all but its fixed parts. */
    float lean;      /* Forwards, likewise. */
    float roll;      /* To its right, likewise. */
    float swing;     /* Of its arm; positive brings what it holds down in front. */
    float spread;    /* Its left arm swings by this more, and its right by this less. */
    float stride;    /* Its left leg is ahead by this share of its length, and its right behind. */
    float row;       /* Its legs are oars, swept back by this share of their reach. */
    float crouch;    /* The share of their length that its legs have lost. */
    float squash;    /* The share of its height that it has lost. */
    Vec3 tilt;       /* The whole figure tips this way, by an angle of this length. */
    versors stance;  /* Lastly it is turned so about `at`, unless this is all 0. */
    float phase;     /* Keeps neighbours from swaying in step. */
    Vec3 glow;       /* Light of its own. */
    float dim;       /* 1 is grey and still, as in the fog. */
    float shade;     /* 1 is out of the sun. */
    float fade;      /* 1 is invisible. */
    float lift;      /* How far below `at` the ground is, for its shadow. */
    float flap;      /* Its leaf parts rise by this share of their distance from its middle. */
    float footprint; /* The radius of its dark patch, before its scale. With 0, its own. */
    float grain;     /* Its wood's grain is so many times finer than usual, unless this is 0. */
    bool shadowless; /* It has no dark patch under it. */
    Team team;
    uint32_t paint; /* 0xRRGGBB in place of the team's colour, unless it is 0. */
} Attitude;

typedef enum Coat { COAT_SOLID, COAT_FADED, COAT_COUNT } Coat;

/* One mesh of a model, and the places where it stands in this frame. */
typedef struct Casting {
    Batch batch;
    List instances[COAT_COUNT];
} Casting;

typedef struct Model {
    const Figure *figure;
    Measures measures;
    Casting *castings[DETAIL_COUNT][EMBLEM_POINTS_MAX + 1];
} Model;

/* The figure must outlive the model. */
Model *model_create(const Figure *figure);
void model_destroy(Model *model);

/* One for each figure. Destroying them stops at the first that is NULL. */
void models_create(Model **models, const Figure *figures, int32_t count);
void models_destroy(Model **models, int32_t count);
/* NULL if none has that id. */
Model *models_find(Model *const *models, int32_t count, const char *id);

/* Where its magic gathers, in the world. */
Vec3 model_spark(const Model *model, const Attitude *pose);

Casting *model_casting(Model *model, Detail detail, Team team);
/* With no instances yet. */
Casting casting_of(Batch batch);
void casting_add(Casting *casting, const Model *model, const Attitude *pose);
