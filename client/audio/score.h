/* The descriptions of instruments, effects and themes. docs/sound.md explains their members. */
#pragma once

#include "client/audio/sound.h"
#include "proto/yaml.h"

enum {
    SCORE_ID_SIZE = 24,
    INSTRUMENTS_MAX = 40,
    THEMES_MAX = 8,
    PARTIALS_MAX = 10,
    LAYERS_MAX = 6,
    NOTES_SIZE = 768,
    LINE_NOTES_MAX = NOTES_SIZE / 3,
    PITCH_STEPS = 2, /* An effect is played so many steps of its `vary` up or down, or fewer. */
};

typedef enum Source {
    SOURCE_STRUCK,
    SOURCE_PLUCKED,
    SOURCE_BLOWN,
    SOURCE_NOISE,
    SOURCE_COUNT
} Source;

typedef struct Instrument {
    char id[SCORE_ID_SIZE];
    Source source;
    /* Of each partial, in percent: of the note's pitch, of full strength and of the note's time. */
    uint16_t ratios[PARTIALS_MAX], levels[PARTIALS_MAX], lives[PARTIALS_MAX];
    uint16_t ms, rise_ms, release_ms;
    uint16_t width, grains;
    uint8_t noise, bright, vibrato, bend;
} Instrument;

typedef struct Layer {
    Ref with;
    char notes[NOTES_SIZE];
    uint16_t at_ms, ms, rise_ms, level;
    int8_t glide, pan;
    uint8_t times, scatter;
} Layer;

/* An effect or a theme. */
typedef struct Piece {
    char id[SCORE_ID_SIZE];
    Layer layers[LAYERS_MAX];
    uint16_t layers_count;
    uint16_t step_ms;
    int8_t level;
    uint8_t room;
    uint8_t bar, bars; /* A theme's: the steps in a bar, and the bars in its loop. */
    /* An effect's. */
    uint16_t gap_ms;
    uint8_t voices, priority, vary;
    bool interface;
} Piece;

typedef struct Score {
    Instrument instruments[INSTRUMENTS_MAX];
    Piece effects[SOUND_COUNT]; /* By Sound. */
    Piece themes[THEMES_MAX];   /* Each has its game's name. */
    uint16_t instruments_count, effects_count, themes_count;
} Score;

typedef struct Note {
    uint16_t step, steps;
    uint8_t key; /* In semitones, with middle C at 60. */
} Note;

/* A layer's notes, read. */
typedef struct NoteLine {
    Note notes[LINE_NOTES_MAX];
    uint32_t count, steps;
} NoteLine;

/* Returns what is wrong with the text, or NULL. With a `bar` of 0, bars may be of any length. */
const char *note_line_read(NoteLine *line, const char *text, uint32_t bar);

/* The built-in one, or NULL after reporting its faults. Release it with free(). */
Score *score_read(YamlReport *report, void *user);

/* -1 if the game has none. */
int32_t score_find_theme(const Score *score, const char *game);
/* How fast an effect is played at one of its steps of pitch. */
float piece_rate(const Piece *piece, int32_t pitch_step);
