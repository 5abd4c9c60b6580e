/* What is heard of Dreams. */
#pragma once

#include "client/games/earshot.h"
#include "common/games/dreams/dreams.h"

typedef struct HeroHeard {
    Footfall feet;
    uint32_t shields;
    bool is_down;
} HeroHeard;

typedef struct NightmareHeard {
    bool is_aware, is_casting;
} NightmareHeard;

struct Reverie;

/* As the last frame had it. Starts zeroed. */
typedef struct DreamsCues {
    Earshot ear;
    HeroHeard heroes[DREAMS_HEROES_MAX];
    NightmareHeard nightmares[DREAMS_ENTITIES]; /* By row. */
    DreamRow dream;
    uint32_t level;
    float hit_s;
} DreamsCues;

/* Once a frame, when the camera has moved. */
void dreams_cue_frame(struct Reverie *r);
/* For a command that the player gives. */
void dreams_cue_command(const Ui *ui, const Command *command);
