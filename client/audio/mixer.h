/* Clips on SDL2_mixer's channels, and the limiter after their sum. There can be one at a time. */
#pragma once

#include "client/audio/synth.h"
#include "client/ui/preferences.h"

enum { MIXER_HZ = 48000, MIXER_BLOCK_FRAMES = 512, MIXER_LOOKAHEAD_FRAMES = 128 };
enum { MIXER_VOICES_MAX = 24 }; /* Of effects. */

/* No sample of the mix is larger. The rest is for whatever resamples it. */
#define MIXER_CEILING 0.8F

typedef struct Mixer Mixer;

typedef struct Playing {
    const Piece *piece;
    const Clip *clip;
    float gain, pan, rate;
} Playing;

Mixer *mixer_create(void);
void mixer_destroy(Mixer *mixer);

/* These may take long, and may be called from another thread while nothing else is called. */
bool mixer_open(Mixer *mixer);
void mixer_close(Mixer *mixer);

/* These three are for any thread, at any time. The device is that of an event of removal. */
bool mixer_may_be_on(const Mixer *mixer, uint32_t device);
/* It lasts until the next opening. */
void mixer_mute(Mixer *mixer);
void mixer_set_volumes(Mixer *mixer, const uint16_t percents[VOLUME_COUNT]);

/* The rest need it open, and their clips must last until it is destroyed. */

/* It takes the place of a lesser effect if it must. False if it is itself the least. */
bool mixer_play(Mixer *mixer, const Playing *playing);
/* Once a frame. It fades to that theme, which goes on from where it was left, or with NULL out. */
void mixer_update(Mixer *mixer, const Clip *theme);
