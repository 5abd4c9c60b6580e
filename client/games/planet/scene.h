/* Draws a sighting: the planet, its sky, and all that stands and moves on it. */
#pragma once

#include "client/games/planet/sighting.h"
#include "client/render/camera.h"
#include "client/render/renderer.h"

typedef struct PlanetScene PlanetScene;

/* Where the picture is taken from, in the sighting's space. */
typedef struct Viewpoint {
    Vec3 eye;
    Vec3 ahead;  /* A level direction, */
    float pitch; /* and how far above that it looks, in radians. */
    float field; /* Of view, from top to bottom. */
    Seat inside; /* The robot that it looks out of, or SEAT_NONE for one that is in the open. */
} Viewpoint;

/* What would be bought. */
typedef struct Ghost {
    Ref unit; /* Or REF_NONE. */
    Place place;
    bool is_allowed;  /* Otherwise it is faint. */
    const Road *road; /* If not NULL, it is at each of these tiles, and not at the place. */
    Vec3 facing;      /* It need not be level. */
} Ghost;

/* What the player is shown on the planet, besides what is there. */
typedef struct PlanetSigns {
    bool is_building; /* The team's power shows on the ground, and the laser is lowered. */
    Team team;
    Ghost ghost;
    Place mark;     /* The first end of a road, or PLACE_NONE. */
    int32_t chosen; /* The building that is aimed at, whose range shows, or BUILDING_NONE. */
    Place goal;     /* A beacon stands there, unless it is PLACE_NONE. */
    const char *signposts[2]; /* The words for the monoliths and the volcanoes, which must last. */
    bool is_still;            /* Nothing sways, pulses or drifts for show. */
} PlanetSigns;

/* Both must outlive it. */
PlanetScene *planet_scene_create(Renderer *renderer, const Rules *rules);
void planet_scene_destroy(PlanetScene *scene);
void planet_scene_draw(PlanetScene *scene, const Viewpoint *viewpoint, const Sighting *sighting,
                       const PlanetSigns *signs);
/* A texture of a figure in a team's paint, for the canvas. The scene owns it. */
uint32_t planet_scene_portrait(PlanetScene *scene, Ref figure, Team team);
