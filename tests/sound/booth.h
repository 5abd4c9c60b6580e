/*
 * The client's real mix, recorded through SDL's disk driver. The driver writes to a small pipe, so
 * the recording advances only as the test's clock does. Effects are found in it by their waveforms.
 */
#pragma once

#include "client/audio/mixer.h"
#include "client/audio/sounds.h"
#include "tests/support/offscreen.h"
#include "tests/support/test.h"

/* A place in the recording, in blocks of the mixer. */
typedef uint32_t Mark;

#define BLOCKS(ms) ((Mark)((ms) * (MIXER_HZ / 1000) / MIXER_BLOCK_FRAMES))

/* Unrelated sounds stay under the first, and an effect among a few others is over the second. */
#define LIKENESS_UNHEARD 0.3F
#define LIKENESS_HEARD 0.4F

typedef struct Booth {
    Sounds *sounds;
    Score *score;
    float *patterns[SOUND_COUNT]; /* Made when first needed. */
    float *samples;               /* Left and right in turn. */
    uint64_t now_us;
    Mark now, capacity;
    int pipe;
    uint16_t volumes[VOLUME_COUNT]; /* All are full at first, but the music's is 0. */
    char folder[32], path[48];
} Booth;

/* There can be one at a time. It returns once the speakers are on. */
Booth *booth_open(void);
void booth_close(Booth *booth);

/* Ends a frame, and records for so long. */
void booth_frame(Booth *booth, uint32_t ms);
/* Frames of 20 ms. */
void booth_wait(Booth *booth, uint32_t ms);
/* Until no effect is playing. */
void booth_settle(Booth *booth);
/* Frames, in real time, until the sounds' own thread has done that. */
void booth_await(Booth *booth, Speakers speakers);
void booth_await_music(Booth *booth);

/* The device fails under SDL, which then tells of it as removed. */
void booth_unplug(Booth *booth);
/* It could be opened again, but nobody is told. */
void booth_plug_in(Booth *booth);

/* From 0 to 1: the best correlation with the effect's start, among those that begin between. */
float booth_likeness(Booth *booth, Sound sound, Mark from, Mark to);
/* The same, in a recording that stops there. A steady tone is like itself from any earlier start.
 */
float booth_likeness_before(Booth *booth, Sound sound, Mark from, Mark end);
/* Each is from the mark until now. */
float booth_peak(const Booth *booth, Mark from);
float booth_level(const Booth *booth, Mark from, size_t side);

/* That it begins within so long of the mark. The recording must go on for 200 ms after that. */
#define assert_heard(booth, sound, from, ms)                                                       \
    assert_in_range(100 * booth_likeness(booth, sound, from, (from) + BLOCKS(ms)),                 \
                    100 * LIKENESS_HEARD, 100)
#define assert_unheard(booth, sound, from, to)                                                     \
    assert_in_range(100 * booth_likeness(booth, sound, from, to), 0, 100 * LIKENESS_UNHEARD)

/* The tests of each file. Those that are dear run only if it is thorough. */
int run_mix_tests(Booth *booth, bool is_thorough);
int run_game_tests(Booth *booth, Renderer *renderer, bool is_thorough);
int run_score_tests(Booth *booth, bool is_thorough);
