/* Arena in 3D: the board, the fog, the figures and the spells, seen by the player's camera. */
#pragma once

#include "client/core/play.h"
#include "client/render/renderer.h"
#include "client/render/vec2.h"

typedef struct ArenaScene ArenaScene;

enum { ARENA_SELECTION_MAX = 16 };

typedef enum Marker { MARKER_MOVE, MARKER_CAPTURE, MARKER_ATTACK, MARKER_REFUSED } Marker;

/* What the controls want shown on the board in this frame. */
typedef struct ArenaMarks {
    ViewId selected[ARENA_SELECTION_MAX];
    uint32_t selected_count;
    ViewId hovered;
    Place hovered_tile;
    /* Outlines the tiles within `range` of `range_tile`, unless that is PLACE_NONE. */
    Place range_tile;
    int32_t range;
    /* A tower that is being placed on `hovered_tile`, or REF_NONE. */
    Ref ghost;
    bool ghost_allowed;
    bool is_motion_reduced;
    /* A scenario's marked tile: a beacon, which shows even over unexplored ground. */
    bool has_goal;
    Place goal_tile;
    /* Where the selection defends, or patrols to. */
    bool has_post;
    Place post_tile;
} ArenaMarks;

/* The briefing must outlive the scene. */
ArenaScene *arena_scene_create(Renderer *renderer, const Briefing *briefing);
void arena_scene_destroy(ArenaScene *scene);

/* Animates by `seconds`, at the moment's pace, and draws to the window's whole drawable. */
void arena_scene_draw(ArenaScene *scene, const View *view, const Moment *moment,
                      const ArenaMarks *marks, float seconds);

/* A brief answer to a click. */
void arena_scene_mark(ArenaScene *scene, Place tile, Marker marker);

/* The camera has a fixed angle, eases, and stays on the board. Ground is an Actor's x and y. */
void arena_scene_look_at(ArenaScene *scene, Vec2 ground);
Vec2 arena_scene_focus(const ArenaScene *scene);
/* Moves the camera at once, and where it is going too. */
void arena_scene_shift(ArenaScene *scene, float south);
/* Moves the camera so that the ground under one pixel comes under the other. */
void arena_scene_drag(ArenaScene *scene, Vec2 from_pixel, Vec2 to_pixel);
/* In notches of a wheel; positive is closer. */
void arena_scene_zoom(ArenaScene *scene, float notches);

Vec2 arena_scene_ground_at(const ArenaScene *scene, Vec2 pixel);
/* The pixel of a point `height` tiles above the ground. */
Vec2 arena_scene_pixel_of(const ArenaScene *scene, Vec2 ground, float height);
/* How tall an entity stands, in tiles. */
float arena_scene_height_of(const ArenaScene *scene, const EntityRow *entity);
/* The figure under a pixel in the last frame, or VIEW_ID_NONE. */
ViewId arena_scene_pick(const ArenaScene *scene, Vec2 pixel);

/*
 * A square OpenGL texture of the unit's figure in the seat's colour, with premultiplied alpha and
 * its lowest row first. The scene owns it. 0 for REF_NONE.
 */
uint32_t arena_scene_portrait(ArenaScene *scene, Ref unit, Seat seat);
/* The same for any figure, such as a skin's or an item's. */
uint32_t arena_scene_figure_portrait(ArenaScene *scene, Ref figure, Seat seat);
