/*
 * One drawn instant of Dreams, in metres, for the scene and the HUD alike. It needs no OpenGL.
 *
 * The level and the player's own hero are shown at the player's own time, and everyone else a
 * little in the past. A missile begins at its thrower's time and eases into its target's, so that
 * it both leaves a hand and hits what it seems to.
 */
#pragma once

#include "client/core/play.h"
#include "client/render/vector.h"
#include "common/games/dreams/dreamer.h"

enum { VISION_MISSILES_MAX = DREAMS_MISSILES_MAX + 32, VISION_BURSTS_MAX = 64 };

typedef struct SeenHero {
    bool is_there, is_own, is_down, is_grounded;
    Vec3 feet, speed; /* Its speed is for each second, and leaves out what carries it. */
    float aim, pitch; /* In radians, clockwise from north and upwards. */
    HeroRow row;      /* With the own hero's hands, energy and beam as they are predicted. */
    EntityRow entity; /* As it was last seen. The own hero's is the newest. */
    Vec3 beam_end;
} SeenHero;

typedef struct SeenNightmare {
    ViewId id;
    EntityRow row;
    Vec3 feet, speed;
    float wind_up; /* From 0 to 1, while `row.casting`. */
} SeenNightmare;

typedef struct SeenMissile {
    uint32_t key; /* The same throughout its flight. */
    Ref ability;
    Seat seat;
    Vec3 at, direction;
    float age_s;
} SeenMissile;

typedef struct SeenSpell {
    SpellRow row;
    Vec3 at;
    float age_s, life_s;
} SeenSpell;

/* Something that has happened since the last instant. */
typedef struct SeenBurst {
    Ref ability;
    Seat seat;
    Vec3 at;
} SeenBurst;

typedef struct Vision {
    const Briefing *briefing;
    const DreamsRules *rules;
    /* The rest is good only while this is set. */
    const DreamRow *dream;
    Venue *venue;
    bool is_cut;        /* It does not follow from the last instant, or the scene is another. */
    float seconds;      /* Of the match's time, since the last instant. */
    double level_tick;  /* Of the solids that move. */
    Moment moment;      /* With its events. Their targets may be gone: see vision_find(). */
    const Dreamer *own; /* As predicted. NULL for a watcher. */
    SeenHero heroes[DREAMS_HEROES_MAX];
    SeenNightmare nightmares[DREAMS_ENTITIES];
    SeenMissile missiles[VISION_MISSILES_MAX];
    SeenSpell spells[DREAMS_SPELLS_MAX];
    SeenBurst landings[VISION_BURSTS_MAX]; /* Where missiles have ended. */
    SeenBurst releases[VISION_BURSTS_MAX]; /* Where they have left, and own powers were let go. */
    uint32_t nightmare_count, missile_count, spell_count, landing_count, release_count;
    struct VisionMemory *memory;
} Vision;

/* The briefing must outlive it. */
Vision *vision_create(const Briefing *briefing);
void vision_destroy(Vision *vision);

/* Gives the play a gesture, and shows at once any power that it lets go. */
void vision_steer(Vision *vision, Play *play, const Gesture *gesture);
/* With play_draw()'s moment, after any steering. */
void vision_update(Vision *vision, Play *play, const Moment *moment);

/* The middle and the unit of an entity, where it is or was last seen. False if it never was. */
bool vision_find(const Vision *vision, ViewId id, Vec3 *middle, Ref *unit);
/* Where a solid is at `level_tick`: its middle, and its own x, y and z. */
void vision_solid(const Vision *vision, int32_t solid, Vec3 *middle, Vec3 axes[3]);
