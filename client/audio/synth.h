/* Turns a description into samples. The same description always gives the same samples. */
#pragma once

#include "client/audio/score.h"

enum { SYNTH_HZ = 32000 };

typedef struct Clip {
    int16_t *samples; /* Release them with free(). */
    uint32_t frames;
    float scale;   /* From a sample to the mix, in which full scale is 1. */
    bool is_theme; /* It has two channels, and its end leads into its start. */
} Clip;

Clip synth_render(const Score *score, const Piece *piece);
