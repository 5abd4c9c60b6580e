/* Draws a vision: its level, sky, heroes, nightmares, pickups and powers. One unit is a metre. */
#pragma once

#include "client/games/dreams/vision.h"
#include "client/render/camera.h"
#include "client/render/renderer.h"

typedef struct DreamScene DreamScene;

/* What the player is shown in the level, besides what is there. */
typedef struct DreamSigns {
    bool has_goal;
    Vec3 goal; /* A beacon stands there. */
    /* Where an area or a rain would come down. */
    Ref aimed; /* The ability, or REF_NONE. */
    Vec3 aimed_at;
    bool is_marked;                 /* It has been aimed, and waits to be released. */
    uint32_t doors_won, doors_shut; /* In a town, a bit for each of its doors. */
    Seat hidden;   /* The camera is too close to this hero to show it, or SEAT_NONE. */
    bool is_still; /* There is no weather, and nothing twinkles, bobs or pulses. */
} DreamSigns;

/* Both must outlive it. */
DreamScene *dream_scene_create(Renderer *renderer, const Rules *rules);
void dream_scene_destroy(DreamScene *scene);
/* The vision must have a dream. */
void dream_scene_draw(DreamScene *scene, const Camera *camera, const Vision *vision,
                      const DreamSigns *signs);
/* A texture of a figure, as a seat's or a nightmare's, for the canvas. */
uint32_t dream_scene_portrait(DreamScene *scene, Ref figure, Seat seat);
