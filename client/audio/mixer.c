/*
 * SDL2_mixer cannot change a chunk's pitch. So each channel loops a silent chunk, and an effect on
 * it writes the clip there. The channels are summed as floats, which do not saturate at full scale.
 */
#include "client/audio/mixer.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdatomic.h>

/* The spare channels are for voices that are fading out. */
enum { EFFECT_CHANNELS = MIXER_VOICES_MAX + 12, CHANNELS = EFFECT_CHANNELS + THEMES_MAX };
enum { CURSOR_BITS = 16 };

#define CROSSFADE_SECONDS 1.6F
#define YIELD_SECONDS 0.02F
#define RECOVERY 1.004F /* Of the limiter's gain, in each lookahead: 13 dB a second. */

typedef struct Stereo {
    float left, right;
} Stereo;

/* While it is on a channel, only the audio thread changes what is not atomic. */
typedef struct Voice {
    Playing playing;
    const _Atomic float *volume;
    _Atomic uint64_t cursor; /* In frames of the clip, with CURSOR_BITS of fraction. */
    float presence, gain;
    atomic_bool is_leaving, is_over;
    bool is_on_channel;
} Voice;

struct Mixer {
    Voice voices[CHANNELS];
    Mix_Chunk chunk;
    Stereo silence[MIXER_BLOCK_FRAMES];
    _Atomic float volumes[VOLUME_COUNT];
    /* The limiter's. */
    Stereo held[MIXER_LOOKAHEAD_FRAMES];
    float gain, held_gain_max;
    atomic_bool is_muted, knows_device;
    bool is_open;
};

Mixer *mixer_create(void)
{
    Mixer *mixer = memory_zeroed(1, sizeof *mixer);
    mixer->chunk = (Mix_Chunk){0, (uint8_t *)mixer->silence, sizeof mixer->silence, MIX_MAX_VOLUME};
    return mixer;
}

void mixer_destroy(Mixer *mixer)
{
    free(mixer);
}

static Stereo clip_at(const Clip *clip, uint64_t cursor)
{
    const size_t frame = cursor >> CURSOR_BITS, next = frame + 1 < clip->frames ? frame + 1 : 0;
    const size_t width = clip->is_theme ? 2 : 1;
    const int16_t *from = clip->samples + frame * width, *to = clip->samples + next * width;
    const float share = (float)(cursor % (1 << CURSOR_BITS)) / (1 << CURSOR_BITS);
    return (Stereo){(float)from[0] + share * (float)(to[0] - from[0]),
                    (float)from[width - 1] + share * (float)(to[width - 1] - from[width - 1])};
}

static float voice_gain(const Voice *voice)
{
    return voice->playing.gain * voice->playing.clip->scale * *voice->volume *
           sinf((float)M_PI_2 * voice->presence);
}

/* Gain moves evenly across the block, so that a change of it makes no click. */
static void fill_channel(int channel, void *stream, int bytes, void *user)
{
    (void)channel;
    Voice *voice = user;
    Stereo *out = stream;
    const Clip *clip = voice->playing.clip;
    const size_t frames = (size_t)bytes / sizeof *out;
    const float change =
        (float)frames / MIXER_HZ / (clip->is_theme ? CROSSFADE_SECONDS : YIELD_SECONDS);
    voice->presence = fminf(fmaxf(voice->presence + (voice->is_leaving ? -change : change), 0), 1);
    const float gain = voice_gain(voice), slope = (gain - voice->gain) / (float)frames;
    const Stereo pan = {sqrtf(1 - voice->playing.pan), sqrtf(1 + voice->playing.pan)};
    const uint64_t end = (uint64_t)clip->frames << CURSOR_BITS;
    const uint64_t step =
        (uint64_t)lroundf(voice->playing.rate * SYNTH_HZ / MIXER_HZ * (1 << CURSOR_BITS));
    uint64_t cursor = voice->cursor;
    for (size_t i = 0; i < frames && cursor < end; i++) {
        const Stereo sample = clip_at(clip, cursor);
        const float now = voice->gain + slope * (float)i;
        out[i] = (Stereo){sample.left * pan.left * now, sample.right * pan.right * now};
        cursor += step;
        cursor -= clip->is_theme && cursor >= end ? end : 0;
    }
    voice->gain = gain;
    voice->cursor = cursor;
    voice->is_over = cursor >= end || voice->presence == 0;
}

static float gain_max_of(const Stereo *frames)
{
    float peak = MIXER_CEILING;
    for (const Stereo *frame = frames; frame < frames + MIXER_LOOKAHEAD_FRAMES; frame++) {
        peak = fabsf(frame->left) > peak ? fabsf(frame->left) : peak;
        peak = fabsf(frame->right) > peak ? fabsf(frame->right) : peak;
    }
    return 0.999F * MIXER_CEILING / peak;
}

/*
 * The mix is held back by one lookahead. Across each, the gain goes straight between two values
 * that are both low enough for all of it, so no sample passes the ceiling, whatever the sum.
 */
static void limit(void *user, uint8_t *stream, int bytes)
{
    Mixer *mixer = user;
    Stereo *frames = (Stereo *)stream, *end = frames + (size_t)bytes / sizeof *frames;
    const float audible = mixer->is_muted ? 0 : 1;
    for (; frames < end; frames += MIXER_LOOKAHEAD_FRAMES) {
        const float gain_max = gain_max_of(frames);
        const float gain = fminf(fminf(gain_max, mixer->held_gain_max), mixer->gain * RECOVERY);
        const float slope = (gain - mixer->gain) / MIXER_LOOKAHEAD_FRAMES;
        for (size_t i = 0; i < MIXER_LOOKAHEAD_FRAMES; i++) {
            const Stereo due = mixer->held[i];
            const float now = audible * (mixer->gain + slope * (float)i);
            mixer->held[i] = frames[i];
            frames[i] = (Stereo){due.left * now, due.right * now};
        }
        mixer->gain = gain;
        mixer->held_gain_max = gain_max;
    }
}

/*
 * A sound server moves a stream on "the default" to the speakers when headphones go, and tells SDL
 * nothing. So the default is opened by its name, where the driver gives one. No change of format is
 * allowed, which also keeps each block a whole number of lookaheads.
 */
bool mixer_open(Mixer *mixer)
{
    char *name = NULL;
    SDL_GetDefaultAudioInfo(&name, &(SDL_AudioSpec){0}, false);
    mixer->is_open =
        Mix_OpenAudioDevice(MIXER_HZ, AUDIO_F32SYS, 2, MIXER_BLOCK_FRAMES, name, 0) == 0;
    mixer->knows_device = name != NULL;
    SDL_free(name);
    if (!mixer->is_open)
        return false;
    SDL_zeroa(mixer->held);
    mixer->gain = mixer->held_gain_max = 1;
    mixer->is_muted = false;
    Mix_AllocateChannels(CHANNELS);
    Mix_SetPostMix(limit, mixer);
    return true;
}

void mixer_close(Mixer *mixer)
{
    if (!mixer->is_open)
        return;
    Mix_HaltChannel(-1);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    for (size_t i = 0; i < CHANNELS; i++)
        mixer->voices[i].is_on_channel = false;
    mixer->is_open = false;
}

/* SDL gives the id 0 to a device that it does not know to be open. */
bool mixer_may_be_on(const Mixer *mixer, uint32_t device)
{
    return device != 0 || !mixer->knows_device;
}

void mixer_mute(Mixer *mixer)
{
    mixer->is_muted = true;
}

/* The square is nearer to what the ear takes for even steps. */
void mixer_set_volumes(Mixer *mixer, const uint16_t percents[VOLUME_COUNT])
{
    for (size_t volume = VOLUME_MUSIC; volume < VOLUME_COUNT; volume++) {
        const float share = (float)percents[VOLUME_ALL] * (float)percents[volume] / (100 * 100);
        mixer->volumes[volume] = share * share;
    }
}

static void voice_start(Mixer *mixer, Voice *voice, Volume volume, float presence)
{
    const int channel = (int)(voice - mixer->voices);
    voice->volume = &mixer->volumes[volume];
    voice->presence = presence;
    voice->gain = voice_gain(voice);
    voice->is_leaving = voice->is_over = false;
    voice->is_on_channel = true;
    Mix_PlayChannel(channel, &mixer->chunk, -1);
    Mix_RegisterEffect(channel, fill_channel, NULL, voice);
}

/* Priority comes first, and then how much there is left to hear. */
static float worth_of(const Playing *playing, uint64_t cursor)
{
    const float left = 1 - (float)(cursor >> CURSOR_BITS) / (float)playing->clip->frames;
    return (float)playing->piece->priority + 0.99F * playing->gain * left;
}

/* The least of the sounding effects, or of those of one piece. NULL if there is room for more. */
static Voice *least_voice(Mixer *mixer, const Piece *piece, uint32_t most)
{
    Voice *least = NULL;
    uint32_t count = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + EFFECT_CHANNELS; voice++) {
        if (!voice->is_on_channel || voice->is_leaving ||
            (piece != NULL && voice->playing.piece != piece))
            continue;
        count++;
        if (least == NULL ||
            worth_of(&voice->playing, voice->cursor) < worth_of(&least->playing, least->cursor))
            least = voice;
    }
    return count < most ? NULL : least;
}

bool mixer_play(Mixer *mixer, const Playing *playing)
{
    const Piece *piece = playing->piece;
    Voice *voice = mixer->voices, *yielding = least_voice(mixer, piece, piece->voices);
    if (yielding == NULL)
        yielding = least_voice(mixer, NULL, MIXER_VOICES_MAX);
    while (voice < mixer->voices + EFFECT_CHANNELS && voice->is_on_channel)
        voice++;
    if (voice == mixer->voices + EFFECT_CHANNELS ||
        (yielding != NULL &&
         worth_of(&yielding->playing, yielding->cursor) >= worth_of(playing, 0)))
        return false;
    if (yielding != NULL)
        yielding->is_leaving = true;
    voice->playing = *playing;
    voice->cursor = 0;
    voice_start(mixer, voice, piece->interface ? VOLUME_INTERFACE : VOLUME_EFFECTS, 1);
    return true;
}

void mixer_update(Mixer *mixer, const Clip *theme)
{
    for (int channel = 0; channel < CHANNELS; channel++) {
        Voice *voice = &mixer->voices[channel];
        if (voice->is_on_channel && voice->is_over) {
            Mix_HaltChannel(channel);
            voice->is_on_channel = false;
        }
    }
    /* Each theme keeps the first channel that was free for it. */
    for (Voice *voice = mixer->voices + EFFECT_CHANNELS; voice < mixer->voices + CHANNELS;
         voice++) {
        if (voice->playing.clip == NULL)
            voice->playing = (Playing){.clip = theme, .gain = 1, .rate = 1};
        const bool is_chosen = theme != NULL && voice->playing.clip == theme;
        voice->is_leaving = !is_chosen;
        if (is_chosen && !voice->is_on_channel)
            voice_start(mixer, voice, VOLUME_MUSIC, 0);
        theme = is_chosen ? NULL : theme;
    }
}
