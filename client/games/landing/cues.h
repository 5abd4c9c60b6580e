/* What is heard of Landing. */
#pragma once

#include "client/games/earshot.h"
#include "common/games/landing/landing.h"

typedef struct ManHeard {
    uint8_t generation; /* 0 unless he was alive. */
    uint8_t shot_tick;  /* Its lowest byte. */
} ManHeard;

struct Hq;

/* As the last frame had it. Starts zeroed. */
typedef struct LandingCues {
    Earshot ear;
    ManHeard men[(VIEW_MASSED_ID_MAX >> VIEW_GENERATION_BITS) + 1]; /* By row. */
    GoalRow goals[GOALS_MAX];
    uint32_t broken, to_come, enemies_met, selected;
} LandingCues;

/* Once a frame, when the camera has moved. */
void landing_cue_frame(struct Hq *hq);
/* For a command that the player gives. */
void landing_cue_command(const Ui *ui, const Command *command);
