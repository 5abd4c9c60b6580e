/* What is heard of Cannae. */
#pragma once

#include "client/games/earshot.h"
#include "common/games/cannae/battle.h"

struct General;

/* As the last frame had it. Starts zeroed. */
typedef struct CannaeCues {
    Earshot ear;
    BlockSet selected;
    uint32_t mustered, clock_s;
    bool has_struck;
} CannaeCues;

/* Once a frame, when the camera has moved. */
void cannae_cue_frame(struct General *general);
/* For a command that the player gives. */
void cannae_cue_command(const Ui *ui, const Command *command);
