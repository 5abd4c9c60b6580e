/* Four sources of sound, a room to put them in, and the mastering of the result. */
#include "client/audio/synth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/math/random.h"

#define TAU 6.2831853F
#define DECAY 6.9078F /* The logarithm of 60 dB, by which a sound has died away. */
#define HZ ((float)SYNTH_HZ)

/* Pitch and filters change once in a block. */
enum { BLOCK = 32, STRING_MAX = 2048, ECHOES = 6, ECHO_MAX = 2048 };

/* One note, as it is played. */
typedef struct Tone {
    const Instrument *instrument;
    float hz, glide, strength;
    uint32_t start, frames, rise, release;
    float pan;
    uint32_t noise; /* The state of its generator. */
} Tone;

typedef struct Tape {
    float *tracks[2];
    uint32_t track_count, frames;
} Tape;

static uint32_t frames_of_ms(float ms)
{
    return (uint32_t)(ms * HZ / 1000);
}

/* From -1 to 1. */
static float white(uint32_t *state)
{
    *state = *state * 1664525U + 1013904223U;
    return (float)(*state >> 8) / (1 << 23) - 1;
}

/* The share by which a one-pole filter with that corner follows its input. */
static float pole_at(float hz)
{
    return 1 - expf(-TAU * hz / HZ);
}

static float pitch_at(const Tone *tone, uint32_t frame)
{
    const Instrument *instrument = tone->instrument;
    const float seconds = (float)frame / HZ;
    float semitones = tone->glide * (float)frame / (float)tone->frames;
    if (instrument->bend > 0)
        semitones += (float)instrument->bend * expf(-45 * seconds);
    if (instrument->vibrato > 0)
        semitones += (float)instrument->vibrato / 100 * fminf(1, 2.5F * seconds) *
                     sinf(TAU * 5.1F * seconds);
    return tone->hz * exp2f(semitones / 12);
}

/* A point that turns, and with a `life` of so many frames spirals inwards. */
static void add_partial(const Tone *tone, float *out, float ratio, float level, uint32_t life)
{
    const uint32_t frames = life > 0 ? life : tone->frames;
    const float keep = life > 0 ? expf(-DECAY / (float)life) : 1;
    float x = level, y = 0;
    for (uint32_t block = 0; block < frames; block += BLOCK) {
        const float angle = TAU * ratio * pitch_at(tone, block) / HZ;
        if (angle > 0.4F * TAU)
            return;
        const float c = keep * cosf(angle), s = keep * sinf(angle);
        for (uint32_t i = block; i < block + BLOCK && i < frames; i++) {
            const float turned = x * c - y * s;
            out[i] += y;
            y = x * s + y * c;
            x = turned;
        }
    }
}

/* Through a band-pass filter about a multiple of the pitch. With grains, it crackles. */
static void add_noise(Tone *tone, float *out, float ratio, float level, uint32_t life)
{
    const uint32_t frames = life > 0 && life < tone->frames ? life : tone->frames;
    const float keep = life > 0 ? expf(-DECAY / (float)life) : 1;
    const float width = (float)tone->instrument->width / 100;
    const float chance = (float)tone->instrument->grains / HZ;
    float low = 0, band = 0, soft = 0, grain = 1;
    for (uint32_t block = 0; block < frames; block += BLOCK) {
        const float hz = fminf(ratio * pitch_at(tone, block), 9000);
        const float g = tanf(TAU / 2 * hz / HZ), a = 1 / (1 + g * (g + width));
        /* A narrow or a low band holds less of the noise, which this makes up for. */
        const float gain = sqrtf(width * HZ / (4 * hz)), follow = pole_at(2.5F * hz);
        for (uint32_t i = block; i < block + BLOCK && i < frames; i++) {
            if (chance > 0) {
                const float luck = (white(&tone->noise) + 1) / 2;
                grain = luck < chance ? 0.5F + 2.5F * luck / chance : 0.985F * grain + 1e-4F;
            }
            const float passed = a * (band + g * (white(&tone->noise) * grain - low));
            low += 2 * g * passed;
            band = 2 * passed - band;
            soft += follow * (passed - soft);
            out[i] += soft * gain * level;
            level *= keep;
        }
    }
}

static void add_partials(const Tone *tone, float *out, bool decays)
{
    const Instrument *instrument = tone->instrument;
    for (size_t i = 0; i < PARTIALS_MAX && instrument->levels[i] > 0; i++) {
        const float ratio =
            instrument->ratios[i] > 0 ? (float)instrument->ratios[i] / 100 : (float)(i + 1);
        add_partial(tone, out, ratio, (float)instrument->levels[i] / 100,
                    decays ? tone->frames * instrument->lives[i] / 100 : 0);
    }
}

static void strike(Tone *tone, float *out)
{
    add_partials(tone, out, true);
    add_noise(tone, out, 3, (float)tone->instrument->noise / 100, frames_of_ms(35));
}

static void blow(Tone *tone, float *out)
{
    add_partials(tone, out, false);
    if (tone->instrument->noise > 0)
        add_noise(tone, out, 2, (float)tone->instrument->noise / 100, 0);
}

static void rustle(Tone *tone, float *out)
{
    const bool is_held = tone->instrument->ms == 0;
    add_noise(tone, out, 1, 1, is_held ? 0 : tone->frames + 2 * tone->rise);
}

/* Karplus and Strong's string. An all-pass filter supplies the part of a frame that tunes it. */
static void pluck(Tone *tone, float *out)
{
    float string[STRING_MAX] = {0};
    const float period = fminf(fmaxf(HZ / tone->hz, 4), STRING_MAX), lag = period - 0.5F;
    const uint32_t length = (uint32_t)(lag - 0.1F);
    const float part = lag - (float)length, tuning = (1 - part) / (1 + part);
    const float keep = expf(-DECAY * period / (float)tone->frames) / 2;
    const float bright = (float)tone->instrument->bright / 100;
    float scratch = 0, mean = 0;
    for (uint32_t i = 0; i < length; i++) {
        const float along = (float)i / (float)length;
        scratch += bright * (white(&tone->noise) - scratch);
        string[i] = 2 * fminf(along / 0.18F, (1 - along) / 0.82F) + 2 * bright * scratch;
        mean += string[i] / (float)length;
    }
    float last = 0, entered = 0, left = 0;
    for (uint32_t i = 0, at = 0; i < tone->frames; i++, at = at + 1 < length ? at + 1 : 0) {
        out[i] = string[at] - (i < length ? mean : 0);
        const float damped = keep * (out[i] + last);
        last = out[i];
        string[at] = left = tuning * (damped - left) + entered;
        entered = damped;
    }
}

static float eased(uint32_t frame, uint32_t frames)
{
    const float share = (float)frame / (float)frames;
    return share * share * (3 - 2 * share);
}

static void tape_extend(Tape *tape, uint32_t frames)
{
    if (frames <= tape->frames)
        return;
    for (uint32_t t = 0; t < tape->track_count; t++) {
        tape->tracks[t] = memory_resized(tape->tracks[t], frames, sizeof(float));
        memset(tape->tracks[t] + tape->frames, 0, (frames - tape->frames) * sizeof(float));
    }
    tape->frames = frames;
}

static void record_tone(Tape *tape, Tone *tone)
{
    static void (*const sources[SOURCE_COUNT])(Tone *, float *) = {
        [SOURCE_STRUCK] = strike,
        [SOURCE_PLUCKED] = pluck,
        [SOURCE_BLOWN] = blow,
        [SOURCE_NOISE] = rustle,
    };
    float *out = memory_zeroed(tone->frames, sizeof *out);
    sources[tone->instrument->source](tone, out);
    for (uint32_t i = 0; i < tone->rise && i < tone->frames; i++)
        out[i] *= eased(i, tone->rise);
    for (uint32_t i = 0; i < tone->release && i < tone->frames; i++)
        out[tone->frames - 1 - i] *= eased(i, tone->release);
    tape_extend(tape, tone->start + tone->frames);
    for (uint32_t t = 0; t < tape->track_count; t++) {
        const float gain = tone->strength * sqrtf(1 + (t == 0 ? -tone->pan : tone->pan));
        float *track = tape->tracks[t] + tone->start;
        for (uint32_t i = 0; i < tone->frames; i++)
            track[i] += gain * out[i];
    }
    free(out);
}

/* From 0 to 1. */
static float luck_of(Random *random)
{
    return (float)random_below(random, 1000) / 1000;
}

/* The first step of a bar is stressed, and no two notes are quite as strong. */
static Tone tone_of(const Score *score, const Piece *piece, const Layer *layer, Note note,
                    Random *random)
{
    const Instrument *instrument = &score->instruments[layer->with];
    const float scatter = (float)layer->scatter / 100;
    const float ms = layer->ms > 0 ? (float)layer->ms
                     : instrument->ms > 0
                         ? (float)instrument->ms
                         : (float)(note.steps * piece->step_ms) + (float)instrument->release_ms / 2;
    const float late = scatter * luck_of(random) * (float)note.steps;
    const float key = (float)note.key + 10 * scatter * (luck_of(random) - 0.5F);
    const float stress = piece->bar > 0 && note.step % piece->bar != 0 ? 0.8F : 1;
    const float weakness = (0.15F + 0.5F * scatter) * luck_of(random);
    return (Tone){
        .instrument = instrument,
        .hz = 440 * exp2f((key - 69) / 12),
        .glide = layer->glide,
        .strength = (float)layer->level / 100 * stress * (1 - weakness),
        .start = frames_of_ms((float)layer->at_ms + ((float)note.step + late) * piece->step_ms),
        .frames = frames_of_ms(ms),
        .rise = frames_of_ms(layer->rise_ms > 0 ? layer->rise_ms : instrument->rise_ms),
        .release = frames_of_ms(instrument->release_ms),
        .pan = (float)layer->pan / 100,
        .noise = (uint32_t)random_next(random),
    };
}

static void record_layer(Tape *tape, const Score *score, const Piece *piece, const Layer *layer,
                         Random *random)
{
    NoteLine line;
    note_line_read(&line, layer->notes, piece->bar);
    const uint32_t times =
        piece->bars > 0 ? (uint32_t)(piece->bar * piece->bars) / line.steps : layer->times;
    for (uint32_t time = 0; time < times; time++) {
        for (uint32_t i = 0; i < line.count; i++) {
            Note note = line.notes[i];
            note.step = (uint16_t)(note.step + time * line.steps);
            Tone tone = tone_of(score, piece, layer, note, random);
            record_tone(tape, &tone);
        }
    }
}

/* Delays that feed one another and lose their treble. More room is louder, and rings longer. */
static void add_room(Tape *tape, float room)
{
    static const uint32_t lengths[ECHOES] = {557, 769, 1009, 1277, 1559, 1907};
    const uint32_t ring = frames_of_ms(300 + 2600 * room);
    float(*echoes)[ECHO_MAX] = memory_zeroed(ECHOES, sizeof *echoes);
    float keeps[ECHOES], dull[ECHOES] = {0};
    for (size_t e = 0; e < ECHOES; e++)
        keeps[e] = expf(-DECAY * (float)lengths[e] / (float)ring);
    tape_extend(tape, tape->frames + ring);
    float *left = tape->tracks[0], *right = tape->tracks[tape->track_count - 1];
    for (uint32_t i = 0; i < tape->frames; i++) {
        /* The offset keeps what dies away from becoming denormal, and slow. */
        const float dry = (left[i] + right[i]) / 4 + 1e-12F;
        float sum = 0;
        for (size_t e = 0; e < ECHOES; e++) {
            dull[e] += 0.6F * (keeps[e] * echoes[e][(i - lengths[e]) % ECHO_MAX] - dull[e]);
            sum += dull[e];
        }
        for (size_t e = 0; e < ECHOES; e++)
            echoes[e][i % ECHO_MAX] =
                dull[(e + 1) % ECHOES] - sum * 2 / ECHOES + (e < 3 ? dry : -dry);
        left[i] += room * (dull[0] - dull[2] + dull[4]);
        right[i] += room * (dull[1] - dull[3] + dull[5]);
    }
    free(echoes);
}

/* Takes off what is below hearing, and the edge of the treble. */
static void temper(float *track, uint32_t frames)
{
    const float rumble_pole = pole_at(35), treble_pole = pole_at(7000);
    float rumble = 0, soft = 0;
    for (uint32_t i = 0; i < frames; i++) {
        rumble += rumble_pole * (track[i] + 1e-12F - rumble);
        track[i] = soft += treble_pole * (track[i] - rumble - soft);
    }
}

/* The root mean square of the loudest tenth of a second. As to the ear, the bass counts for less.
 */
static float loudness_of(const Tape *tape)
{
    enum { SLICE = SYNTH_HZ / 100, SLICES = 10 };
    const float bass_pole = pole_at(120);
    float slices[SLICES] = {0}, bass = 0, loudest = 0;
    for (uint32_t slice = 0; slice < tape->frames / SLICE; slice++) {
        float energy = 0, total = 0;
        for (uint32_t i = slice * SLICE; i < (slice + 1) * SLICE; i++) {
            const float sample = (tape->tracks[0][i] + tape->tracks[tape->track_count - 1][i]) / 2;
            bass += bass_pole * (sample - bass);
            energy += (sample - bass) * (sample - bass);
        }
        slices[slice % SLICES] = energy;
        for (size_t i = 0; i < SLICES; i++)
            total += slices[i];
        loudest = fmaxf(loudest, total);
    }
    return sqrtf(loudest / (SLICE * SLICES));
}

/* What rings on past the end is heard over the start, so the loop has no seam. */
static void fold(Tape *tape, uint32_t frames)
{
    for (uint32_t t = 0; t < tape->track_count; t++)
        for (uint32_t i = frames; i < tape->frames; i++)
            tape->tracks[t][i % frames] += tape->tracks[t][i];
    tape->frames = frames;
}

/* An effect gives up its voice once it is 54 dB below its peak. */
static void trim(Tape *tape, float peak)
{
    enum { FADE = SYNTH_HZ / 100 };
    float *track = tape->tracks[0];
    while (tape->frames > FADE && fabsf(track[tape->frames - FADE]) < peak / 500)
        tape->frames--;
    for (uint32_t i = 0; i < FADE; i++)
        track[tape->frames - 1 - i] *= eased(i, FADE);
}

static float peak_of(const Tape *tape)
{
    float peak = 0;
    for (uint32_t t = 0; t < tape->track_count; t++)
        for (uint32_t i = 0; i < tape->frames; i++)
            peak = fabsf(tape->tracks[t][i]) > peak ? fabsf(tape->tracks[t][i]) : peak;
    return peak;
}

Clip synth_render(const Score *score, const Piece *piece)
{
    const bool is_theme = piece->bars > 0;
    Tape tape = {.track_count = is_theme ? 2 : 1};
    const uint32_t loop = (uint32_t)(piece->bar * piece->bars) * frames_of_ms(piece->step_ms);
    tape_extend(&tape, loop > 0 ? loop : 1); /* So that its tracks exist. */
    Random random = {0};
    for (const char *letter = piece->id; *letter != '\0'; letter++)
        random.seed = 31 * random.seed + (uint8_t)*letter;
    for (size_t i = 0; i < piece->layers_count; i++)
        record_layer(&tape, score, piece, &piece->layers[i], &random);
    add_room(&tape, (float)piece->room / 100);
    for (uint32_t t = 0; t < tape.track_count; t++)
        temper(tape.tracks[t], tape.frames);
    if (is_theme)
        fold(&tape, loop);

    const float peak = peak_of(&tape), unit = peak / INT16_MAX;
    const float scale = unit * powf(10, (float)piece->level / 20) / loudness_of(&tape);
    if (!is_theme)
        trim(&tape, peak);
    int16_t *samples = memory_zeroed((size_t)tape.frames * tape.track_count, sizeof *samples);
    for (uint32_t t = 0; t < tape.track_count; t++) {
        for (uint32_t i = 0; i < tape.frames; i++)
            samples[i * tape.track_count + t] = (int16_t)(tape.tracks[t][i] / unit);
        free(tape.tracks[t]);
    }
    return (Clip){samples, tape.frames, scale, is_theme};
}
