/*
 * Landing in 3D: the ground and the sea, the fog, the men and their fire, seen by the player's
 * camera. A point of the ground is in tiles, as an Actor's x and y are.
 */
#pragma once

#include "client/core/play.h"
#include "client/render/renderer.h"
#include "client/render/vec2.h"
#include "common/games/landing/landing.h"

typedef struct LandingScene LandingScene;

typedef enum Signal { SIGNAL_MOVE, SIGNAL_ADVANCE, SIGNAL_ATTACK, SIGNAL_REFUSED } Signal;

/* What the controls want shown on the ground in this frame. */
typedef struct LandingMarks {
    const uint32_t *selected; /* A roll: a word for each squad. */
    Ref hovered_squad;
    /* Where men would stand, while an order is being dragged out. */
    const Place *stands;
    uint32_t stand_count;
    int32_t stand_facing;
    /* A ring to show a weapon's reach, unless the radius is 0. */
    Vec2 reach_at;
    float reach;
    Place beacon;  /* What a scenario's goal marks, or PLACE_NONE. */
    bool is_still; /* The camera cuts, and nothing sways or pulses. */
} LandingMarks;

/* One figure of the last picture. */
typedef struct Sighting {
    Vec2 pixel; /* Of its middle. */
    float size; /* How far it reaches from there, in pixels. */
    ViewId id;  /* VIEW_ID_NONE for one that only stands in for a far squad's man. */
    Ref squad;
    Seat seat;
    uint32_t men; /* Its bit in a roll if it is the team's own man; ROLL_WHOLE for a stand-in. */
} Sighting;

/* The briefing must last until the scene is no longer drawn. It may go before it is destroyed. */
LandingScene *landing_scene_create(Renderer *renderer, const Briefing *briefing);
void landing_scene_destroy(LandingScene *scene);

/* Animates by `seconds`, at the moment's pace, and draws to the window's whole drawable. */
void landing_scene_draw(LandingScene *scene, const View *view, const Moment *moment,
                        const LandingMarks *marks, float seconds);
/* Every living man, gun and craft in the last picture. They last until the next. */
const Sighting *landing_scene_sightings(const LandingScene *scene, uint32_t *count);

/* A brief answer to a click. */
void landing_scene_signal(LandingScene *scene, Vec2 ground, Signal signal);

/* The camera eases, stays over the map, and never enters the ground. */
void landing_scene_look_at(LandingScene *scene, Vec2 ground);
/* At once, facing a heading, from so many tiles away. */
void landing_scene_cut_to(LandingScene *scene, Vec2 ground, int32_t heading, float distance);
Vec2 landing_scene_focus(const LandingScene *scene);
/* To the right and ahead, each -1 to 1 times the seconds. It goes further the higher it is. */
void landing_scene_pan(LandingScene *scene, Vec2 amount);
/* In radians. It turns all the way round, and pitches from level to straight down. */
void landing_scene_orbit(LandingScene *scene, float turn, float pitch);
/* In notches of a wheel; positive is closer. */
void landing_scene_zoom(LandingScene *scene, float notches);

/* Where a pixel's ray meets the ground or the sea, kept on the map. */
Vec2 landing_scene_ground_at(const LandingScene *scene, Vec2 pixel);
/* The pixel of a point `height` tiles above the ground. Behind the eye it is far off the picture.
 */
Vec2 landing_scene_pixel_of(const LandingScene *scene, Vec2 ground, float height);
/* How many pixels a tile covers there. */
float landing_scene_scale_at(const LandingScene *scene, Vec2 ground);

/* OpenGL textures that the scene owns, with premultiplied alpha and the lowest row first. */
uint32_t landing_scene_portrait(LandingScene *scene, Ref unit, Seat seat);
/* The whole ground from above, shaded, with north at the top. */
uint32_t landing_scene_map(LandingScene *scene);
