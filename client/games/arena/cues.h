/* What is heard of Arena. */
#pragma once

#include "client/games/earshot.h"

struct Hud;

/* As the last frame had it. Starts zeroed. */
typedef struct ArenaCues {
    Earshot ear;
    uint32_t score, seconds_left, selected;
    float alarm_seconds_left;
} ArenaCues;

/* Once a frame, when the camera has moved. */
void arena_cue_frame(struct Hud *hud);
/* For a command that the player gives. */
void arena_cue_command(const Ui *ui, const Command *command);
