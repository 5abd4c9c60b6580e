/* Reads and checks the descriptions that are built into the program. */
#include "client/audio/score.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/embed/embed.h"

extern const EmbeddedFiles audio_files;

#define SOUND_NAME(name) #name,
static const char *const sound_names[SOUND_COUNT] = {SOUNDS(SOUND_NAME)};
static const char *const source_names[SOURCE_COUNT + 1] = {"struck", "plucked", "blown", "noise"};

static const Field instrument_rows[] = {
    {FIELD(Instrument, id), AS_TEXT},
    {FIELD(Instrument, source), AS_ENUM(source_names, SOURCE_COUNT), .required = true},
    {ARRAY(Instrument, ratios), AS_INT(0, 4000)},
    {ARRAY(Instrument, levels), AS_INT(0, 100)},
    {ARRAY(Instrument, lives), AS_INT(1, 100), .fallback = 100},
    {FIELD(Instrument, ms), AS_INT(0, 8000)},
    {FIELD(Instrument, rise_ms), AS_INT(1, 4000), .fallback = 1},
    {FIELD(Instrument, release_ms), AS_INT(5, 4000), .fallback = 10},
    {FIELD(Instrument, width), AS_INT(2, 200), .fallback = 100},
    {FIELD(Instrument, grains), AS_INT(0, 2000)},
    {FIELD(Instrument, noise), AS_INT(0, 250)},
    {FIELD(Instrument, bright), AS_INT(1, 100), .fallback = 30},
    {FIELD(Instrument, vibrato), AS_INT(0, 200)},
    {FIELD(Instrument, bend), AS_INT(0, 24)},
};
static const FieldTable instrument_fields = FIELD_TABLE(Instrument, instrument_rows);

static const Field layer_rows[] = {
    {FIELD(Layer, with), AS_REF("instruments"), .required = true},
    {FIELD(Layer, notes), AS_TEXT, .required = true},
    {FIELD(Layer, at_ms), AS_INT(0, 4000)},
    {FIELD(Layer, ms), AS_INT(0, 8000)},
    {FIELD(Layer, rise_ms), AS_INT(0, 4000)},
    {FIELD(Layer, level), AS_INT(1, 400), .fallback = 100},
    {FIELD(Layer, glide), AS_INT(-48, 48)},
    {FIELD(Layer, pan), AS_INT(-100, 100)},
    {FIELD(Layer, times), AS_INT(1, 40), .fallback = 1},
    {FIELD(Layer, scatter), AS_INT(0, 100)},
};
static const FieldTable layer_fields = FIELD_TABLE(Layer, layer_rows);

#define PIECE_ROWS                                                                                 \
    {FIELD(Piece, id), AS_TEXT}, {LIST(Piece, layers), AS_STRUCT(layer_fields), .required = true}, \
        {FIELD(Piece, step_ms), AS_INT(5, 1000), .fallback = 80},                                  \
        {FIELD(Piece, level), AS_INT(-50, -12), .required = true},                                 \
    {                                                                                              \
        FIELD(Piece, room), AS_INT(0, 100), .fallback = 12                                         \
    }

static const Field effect_rows[] = {
    PIECE_ROWS,
    {FIELD(Piece, gap_ms), AS_INT(0, 30000), .fallback = 60},
    {FIELD(Piece, voices), AS_INT(1, 8), .fallback = 3},
    {FIELD(Piece, priority), AS_INT(0, 9), .fallback = 4},
    {FIELD(Piece, vary), AS_INT(0, 200), .fallback = 50},
    {FIELD(Piece, interface), AS_BOOL},
};
static const FieldTable effect_piece_fields = FIELD_TABLE(Piece, effect_rows);

static const Field theme_rows[] = {
    PIECE_ROWS,
    {FIELD(Piece, bar), AS_INT(2, 16), .required = true},
    {FIELD(Piece, bars), AS_INT(1, 64), .required = true},
};
static const FieldTable theme_fields = FIELD_TABLE(Piece, theme_rows);

/* In the order of the files. */
static const Field score_rows[] = {
    {LIST(Score, instruments), AS_STRUCT(instrument_fields), .keyed = true},
    {LIST(Score, effects), AS_STRUCT(effect_piece_fields), .keyed = true},
    {LIST(Score, themes), AS_STRUCT(theme_fields), .keyed = true},
};
static const FieldTable score_fields = FIELD_TABLE(Score, score_rows);

/* Such as C4, F#3 or Bb5. Returns what follows it, or NULL. */
static const char *read_key(const char *text, uint8_t *key)
{
    static const int32_t semitones[] = {9, 11, 0, 2, 4, 5, 7};
    if (*text < 'A' || *text > 'G')
        return NULL;
    const int32_t natural = semitones[*text++ - 'A'];
    const int32_t accidental = (*text == '#') - (*text == 'b');
    text += accidental != 0;
    if (*text < '0' || *text > '8')
        return NULL;
    *key = (uint8_t)(12 * (*text - '0' + 1) + natural + accidental);
    return text + 1;
}

/* A note, a chord or a rest, with its length. Returns what follows it, or NULL. */
static const char *read_chord(NoteLine *line, const char *text)
{
    const uint32_t first = line->count;
    if (*text == '-')
        text++;
    else
        for (bool has_more = true; has_more; text += has_more) {
            if (line->count == LINE_NOTES_MAX ||
                (text = read_key(text, &line->notes[line->count++].key)) == NULL)
                return NULL;
            has_more = *text == '+';
        }
    char *end = NULL;
    const long steps = *text == ':' ? strtol(text + 1, &end, 10) : 1;
    text = end != NULL ? end : text;
    if (steps < 1 || steps > 64 || (*text != ' ' && *text != '\0'))
        return NULL;
    for (Note *note = line->notes + first; note < line->notes + line->count; note++)
        *note = (Note){(uint16_t)line->steps, (uint16_t)steps, note->key};
    line->steps += (uint32_t)steps;
    return text;
}

const char *note_line_read(NoteLine *line, const char *text, uint32_t bar)
{
    line->count = line->steps = 0;
    while (*(text += strspn(text, " ")) != '\0') {
        if (*text == '|' && bar > 0 && line->steps % bar != 0)
            return "a bar has too many steps or too few";
        if ((text = *text == '|' ? text + 1 : read_chord(line, text)) == NULL)
            return "write notes as C4, F#3:2, Bb3+D4:4, or - for a rest";
    }
    return line->count == 0 ? "there is no note" : NULL;
}

static bool check_pieces(YamlReader *reader, const Piece *pieces, size_t count)
{
    bool is_sound = true;
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        for (size_t i = 0; i < piece->layers_count; i++) {
            NoteLine line;
            const char *fault = note_line_read(&line, piece->layers[i].notes, piece->bar);
            if (fault == NULL && (uint32_t)(piece->bar * piece->bars) % line.steps != 0)
                fault = "they do not fit into the loop a whole number of times";
            if (fault != NULL)
                yaml_reader_fault(reader, piece->layers[i].notes, "%s", fault);
            is_sound &= fault == NULL;
        }
    }
    return is_sound;
}

static bool check_order(YamlReader *reader, const Score *score)
{
    for (size_t i = 0; i < SOUND_COUNT; i++) {
        if (i >= score->effects_count || strcasecmp(score->effects[i].id, sound_names[i]) != 0) {
            yaml_reader_fault(reader, &score->effects[i], "sound.h has %s here", sound_names[i]);
            return false;
        }
    }
    return true;
}

Score *score_read(YamlReport *report, void *user)
{
    Score *score = memory_zeroed(1, sizeof *score);
    YamlFile files[COUNT_OF(score_rows)];
    for (size_t i = 0; i < COUNT_OF(files); i++)
        files[i] = (YamlFile){audio_files.files[i].name, score_rows[i].name,
                              audio_files.files[i].contents};
    YamlReader *reader = yaml_reader_create(report, user);
    const bool is_sound = yaml_reader_read(reader, &score_fields, score, files, COUNT_OF(files)) &&
                          check_order(reader, score) &&
                          check_pieces(reader, score->effects, score->effects_count) &&
                          check_pieces(reader, score->themes, score->themes_count);
    yaml_reader_destroy(reader);
    if (!is_sound)
        free(score);
    return is_sound ? score : NULL;
}

int32_t score_find_theme(const Score *score, const char *game)
{
    for (int32_t i = 0; i < score->themes_count; i++)
        if (strcmp(score->themes[i].id, game) == 0)
            return i;
    return -1;
}

float piece_rate(const Piece *piece, int32_t pitch_step)
{
    return exp2f((float)(pitch_step * piece->vary) / 1200);
}
