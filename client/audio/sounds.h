/*
 * All that the client plays. A thread of its own opens the device and synthesises, so no call but
 * the last waits for either. Each call takes NULL, which is silent.
 */
#pragma once

#include "client/audio/sound.h"
#include "client/ui/preferences.h"

typedef struct Sounds Sounds;

typedef enum Speakers {
    SPEAKERS_OPENING,
    SPEAKERS_ON,
    SPEAKERS_NONE,      /* No device could be opened. */
    SPEAKERS_UNPLUGGED, /* The device went away, and no other has been tried. */
} Speakers;

/* Where a sound comes from, as the ears have it. */
typedef struct Whence {
    float pan;  /* From -1, the left, to 1. */
    float gain; /* From 0 to 1. */
} Whence;

/* Between SDL_Init() and SDL_Quit(). There can be one at a time. */
Sounds *sounds_create(void);
void sounds_destroy(Sounds *sounds);

/* Each asks for an effect in this frame. Of several of one kind, the loudest is played. */
void sounds_play(Sounds *sounds, Sound sound);
void sounds_play_from(Sounds *sounds, Sound sound, Whence whence);
/* By a game's name, which must last. It carries on until another is chosen. */
void sounds_choose_theme(Sounds *sounds, const char *game);

/* At the end of each frame. The first call has the device opened. */
void sounds_update(Sounds *sounds, const uint16_t volume_percents[VOLUME_COUNT], uint64_t now_us);

Speakers sounds_speakers(const Sounds *sounds);
/* Opens whatever is now the default device. One that is added does the same by itself. */
void sounds_reopen(Sounds *sounds);
