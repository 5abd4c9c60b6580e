/*
 * One drawn instant of Planet, in metres about the planet's middle, for the scene and the HUD
 * alike. It needs no OpenGL.
 *
 * The player's own robot is shown at the player's own time, and everyone else a little in the past.
 * A gunner rides with its vehicle in that past. Each gesture tells the server how far back that is.
 */
#pragma once

#include "client/core/play.h"
#include "client/render/vector.h"
#include "common/games/planet/wares.h"

enum { SIGHTING_BODIES_MAX = SEATS_MAX + 2 * PLANET_VEHICLES_MAX + PLANET_SQUAD_UNITS_MAX };

/* A robot or a vehicle. */
typedef struct SeenBody {
    ViewId id;
    EntityRow entity; /* The own robot's is the newest. */
    BodyRow row;      /* With the own robot's `doing` and `ride` as they are predicted. */
    Team team;
    bool is_own;      /* The player's robot, or the vehicle that it rides. */
    Vec3 feet, speed; /* Its speed is for each second. */
    Vec3 facing;      /* A direction. A vehicle's is level. */
    Vec3 beam_end;    /* While it is firing, */
    ViewId beam_on;   /* and the enemy that the beam is on, or VIEW_ID_NONE. */
} SeenBody;

enum { AIM_BEYOND_LASER = 40 * METRE }; /* A plant shows over the horizon from about 60 metres. */

/* What the crosshair is on, even so far out of range. */
typedef struct Aimed {
    Impact impact;        /* Of the land and the buildings alone. */
    const SeenBody *body; /* Any that is nearer than that, or NULL. */
    float distance;       /* To the nearer. */
} Aimed;

typedef struct Sighting {
    const Briefing *briefing;
    const PlanetRules *rules;
    const View *view; /* The newest. A building's health is in its row of VIEW_ENTITIES. */
    Globe *globe;     /* It follows that view. */
    bool is_cut;      /* It does not follow from the last instant. */
    float seconds;    /* Of the match's time, since the last instant. */
    Moment moment;    /* With its events. */
    const TreasuryRow *treasuries[PLANET_TEAMS]; /* NULL for one that is not known. */
    SeenBody bodies[SIGHTING_BODIES_MAX];
    int32_t body_count;
    /* These are NULL for a watcher, and until the first frame. */
    const Robot *robot; /* As predicted. */
    const SeenBody *own;
    /* With those: its eye, its up, and the level direction that a gesture's angles count from. */
    Vec3 eye, up, north;
    Aimed aimed;
    struct SightingMemory *memory;
} Sighting;

/* The briefing must outlive it. */
Sighting *sighting_create(const Briefing *briefing);
void sighting_destroy(Sighting *sighting);

/*
 * Once a frame, with play_draw()'s moment. It gives the play `hands` as each gesture that it wants,
 * with the rewind filled in, and then works out the instant. A watcher's hands are passed over.
 * Returns how many gestures it gave.
 */
int32_t sighting_update(Sighting *sighting, Play *play, const Moment *moment, const Gesture *hands);

/* NULL if it is not in this instant. */
const SeenBody *sighting_body(const Sighting *sighting, ViewId id);
const SeenBody *sighting_robot(const Sighting *sighting, Seat seat);
/* The player as one who would buy, until the next update. There must be a robot. */
Buyer sighting_buyer(Sighting *sighting);
