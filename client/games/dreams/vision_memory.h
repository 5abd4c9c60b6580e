/* What a vision keeps from one instant to the next. */
#pragma once

#include "client/core/reel.h"
#include "client/games/dreams/vision.h"

enum { FORESEEN_MAX = VISION_MISSILES_MAX - DREAMS_MISSILES_MAX };

/* A missile's flight as it has been shown. */
typedef struct Flown {
    uint32_t tick; /* In which it left. */
    double age;
    bool has_landed;
} Flown;

typedef struct VisionMemory {
    Ref scene;
    uint32_t scene_tick;
    Reel reel;
    HeroRow snapshots[REEL_SLOTS][DREAMS_HEROES_MAX];
    struct LastSeen {
        ViewId id;
        Ref unit;
        Vec3 middle;
    } last_seen[DREAMS_ENTITIES];
    Flown flown[DREAMS_MISSILES_MAX];
    /* The own hero's, until the view has them. */
    Missile foreseen[FORESEEN_MAX];
    SpellRow foreseen_spells[HAND_COUNT];
    uint32_t foreseen_count;
    SeenBurst releases[VISION_BURSTS_MAX];
    uint32_t release_count;
    Gesture gesture;
    Ref beam;
    uint32_t beam_tick;
} VisionMemory;

static inline void add_burst(SeenBurst bursts[VISION_BURSTS_MAX], uint32_t *count, SeenBurst burst)
{
    if (*count < VISION_BURSTS_MAX)
        bursts[(*count)++] = burst;
}

/* flights.c */
void flights_foresee(Vision *vision, const Release *release, uint32_t tick);
void flights_show(Vision *vision, const View *view);
