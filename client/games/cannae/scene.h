/*
 * Cannae in 3D: the general's table, its ground, and the armies on it, from whatever camera it is
 * given. A point of the ground is in tiles, as a Place's x and y are. Angles are in radians,
 * clockwise from north. The scene chooses its own near and far planes, whatever the camera has.
 */
#pragma once

#include "client/render/camera.h"
#include "client/render/renderer.h"
#include "client/render/vec2.h"
#include "common/games/cannae/reach.h"

typedef struct CannaeScene CannaeScene;

typedef enum Deed {
    DEED_STAND,
    DEED_HOLD, /* Shields up. */
    DEED_MARCH,
    DEED_FLEE,
    DEED_STRIKE, /* At `foe`, by hand. */
    DEED_THROW,  /* At `foe`. */
} Deed;

typedef enum Outline {
    OUTLINE_NONE,
    OUTLINE_CLICKABLE,
    OUTLINE_HOVERED,
    OUTLINE_SELECTED,
    OUTLINE_TARGET,
} Outline;

/* One block as it is to be drawn now. */
typedef struct Shown {
    Ref unit; /* REF_NONE if it is not on the field. */
    Team team;
    Vec2 at;
    float facing;
    float men; /* As this falls, men topple. */
    Deed deed;
    float progress; /* Of a strike or a throw, from 0 to 1. */
    int32_t foe;
    Outline outline;
} Shown;

/* A way over the ground, as a ribbon that is tinted by its cost, and a block's ghost at its end. */
typedef struct Trail {
    int32_t block;
    Move move;
    int32_t allowance; /* With 0 it has its team's colour, and no tint. */
    bool is_refused;   /* It is red. */
    bool is_live;      /* It follows the pointer, and is drawn more boldly than a plan. */
    int32_t target;    /* An arrow goes from the ghost to that block, unless it is BLOCK_NONE. */
} Trail;

typedef struct Tableau {
    Shown blocks[BLOCKS_MAX];
    int32_t count;
    Trail trails[2 * BLOCKS_MAX];
    int32_t trail_count;
    const Reach *reach;    /* Or NULL. */
    uint32_t reach_serial; /* It changes whenever that does. */
    /* The reach of an attack: a line so many tiles out from a block's edge, unless that is 0. */
    Oblong attacker;
    float attack_reach;
    Place beacon; /* What a scenario's goal marks, or PLACE_NONE. */
    /*
     * From 0, a table of miniatures in which one figure stands for many men, to 1: a plain under
     * the sky, on which every man is there at his true size.
     */
    float immersion;
    bool is_calm; /* Nothing pulses or sways for show. */
    bool is_cut;  /* It does not follow from the last picture: whatever that left must go. */
} Tableau;

/* The rules must last until the scene is no longer drawn. They may go before it is destroyed. */
CannaeScene *cannae_scene_create(Renderer *renderer, const Rules *rules, const Battlefield *field,
                                 int32_t side);
void cannae_scene_destroy(CannaeScene *scene);

/* Animates by `seconds`, and draws to the window's whole drawable. */
void cannae_scene_draw(CannaeScene *scene, const Camera *camera, const Tableau *tableau,
                       float seconds);

/* In the space of a camera, whose unit is a tile: so many tiles above a point of the ground. */
Vec3 cannae_point(Vec2 ground, float height);
/* Where a ray meets the ground. If it does not, a point far off that way. */
Vec2 cannae_ground_under(Vec3 origin, Vec3 direction);
/* How high a block's figures stand, in tiles. */
float cannae_figure_height(const UnitRules *unit, float immersion);

/* An OpenGL texture that the scene owns, with premultiplied alpha and the lowest row first. */
uint32_t cannae_scene_portrait(CannaeScene *scene, Ref unit, Team team);
