/* What is heard of Planet. */
#pragma once

#include "client/games/earshot.h"
#include "client/games/planet/sighting.h"

struct Visor;

/* As the last frame had it. Starts zeroed. */
typedef struct PlanetCues {
    Earshot ear;
    Footfall feet[SIGHTING_BODIES_MAX];
    uint32_t health, ride, levels, is_winded, can_fire;
    float alarm_s, hit_s;
} PlanetCues;

/* Once a frame, when the camera has moved. */
void planet_cue_frame(struct Visor *v);
/* For a command that the player gives. */
void planet_cue_command(const Ui *ui, const Command *command);
