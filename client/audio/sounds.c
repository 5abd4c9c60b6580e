/* Gathers a frame's effects, follows the device, and keeps slow work on a thread. */
#include "client/audio/sounds.h"

#include <SDL.h>
#include <stdatomic.h>

#include "client/audio/mixer.h"
#include "common/math/random.h"

/* The system needs a moment to make a new device its default. */
enum { ADDED_WAIT_US = 500 * 1000 };

#define GAIN_MIN 0.02F

typedef enum DeviceNews { DEVICE_SAME, DEVICE_ADDED, DEVICE_REMOVED } DeviceNews;

typedef struct Effect {
    Clip clip;
    Whence asked; /* In this frame. */
    uint64_t quiet_until_us;
    float last_gain;
} Effect;

/* The worker has the mixer, the score and the effects' clips unless the speakers are on. */
struct Sounds {
    Score *score;
    Mixer *mixer;
    Effect effects[SOUND_COUNT];
    Clip themes[THEMES_MAX];
    const char *game;
    Random random;
    uint64_t reopen_us; /* Or 0. */
    SDL_Thread *worker;
    SDL_sem *work;
    _Atomic Speakers speakers;
    _Atomic DeviceNews news;
    _Atomic int32_t theme; /* That is wanted, or -1. */
    atomic_bool has_theme[THEMES_MAX], is_ending;
    bool has_begun, has_driver;
};

/* On whichever thread SDL learns of it, and so even while no frame is being drawn. */
static int watch_devices(void *user, SDL_Event *event)
{
    Sounds *sounds = user;
    const bool is_removed = event->type == SDL_AUDIODEVICEREMOVED &&
                            mixer_may_be_on(sounds->mixer, event->adevice.which);
    if ((!is_removed && event->type != SDL_AUDIODEVICEADDED) || event->adevice.iscapture)
        return 0;
    if (is_removed)
        mixer_mute(sounds->mixer);
    sounds->news = is_removed ? DEVICE_REMOVED : DEVICE_ADDED;
    return 0;
}

static void report_fault(void *user, const char *fault)
{
    (void)user;
    fprintf(stderr, "%s\n", fault);
}

static bool prepare_effects(Sounds *sounds)
{
    if (sounds->score != NULL)
        return true;
    if ((sounds->score = score_read(report_fault, NULL)) == NULL)
        return false;
    for (size_t i = 0; i < SOUND_COUNT && !sounds->is_ending; i++)
        sounds->effects[i].clip = synth_render(sounds->score, &sounds->score->effects[i]);
    return true;
}

static bool open_device(Sounds *sounds)
{
    mixer_close(sounds->mixer);
    sounds->has_driver = sounds->has_driver || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    sounds->news = DEVICE_SAME; /* A driver that starts tells of each device as added. */
    return sounds->has_driver && mixer_open(sounds->mixer) && prepare_effects(sounds);
}

static int work(void *user)
{
    Sounds *sounds = user;
    while (SDL_SemWait(sounds->work) == 0 && !sounds->is_ending) {
        const Speakers speakers = sounds->speakers;
        const int32_t theme = sounds->theme;
        if (speakers == SPEAKERS_OPENING)
            sounds->speakers = open_device(sounds) ? SPEAKERS_ON : SPEAKERS_NONE;
        else if (speakers == SPEAKERS_UNPLUGGED)
            mixer_close(sounds->mixer);
        if (theme >= 0 && !sounds->has_theme[theme]) {
            sounds->themes[theme] = synth_render(sounds->score, &sounds->score->themes[theme]);
            sounds->has_theme[theme] = true;
        }
    }
    return 0;
}

Sounds *sounds_create(void)
{
    Sounds *sounds = memory_zeroed(1, sizeof *sounds);
    sounds->mixer = mixer_create();
    sounds->game = "";
    sounds->theme = -1;
    sounds->work = SDL_CreateSemaphore(0);
    SDL_AddEventWatch(watch_devices, sounds);
    sounds->worker = SDL_CreateThread(work, "sound", sounds);
    return sounds;
}

void sounds_destroy(Sounds *sounds)
{
    if (sounds == NULL)
        return;
    sounds->is_ending = true;
    SDL_SemPost(sounds->work);
    SDL_WaitThread(sounds->worker, NULL);
    SDL_DelEventWatch(watch_devices, sounds);
    mixer_close(sounds->mixer);
    if (sounds->has_driver)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    mixer_destroy(sounds->mixer);
    SDL_DestroySemaphore(sounds->work);
    for (size_t i = 0; i < SOUND_COUNT; i++)
        free(sounds->effects[i].clip.samples);
    for (size_t i = 0; i < THEMES_MAX; i++)
        free(sounds->themes[i].samples);
    free(sounds->score);
    free(sounds);
}

void sounds_play(Sounds *sounds, Sound sound)
{
    sounds_play_from(sounds, sound, (Whence){0, 1});
}

void sounds_play_from(Sounds *sounds, Sound sound, Whence whence)
{
    /* Written so that what is not a number is passed over too. */
    if (sounds != NULL && whence.gain > sounds->effects[sound].asked.gain && !isnan(whence.pan))
        sounds->effects[sound].asked =
            (Whence){SDL_clamp(whence.pan, -1.0F, 1.0F), SDL_min(whence.gain, 1.0F)};
}

void sounds_choose_theme(Sounds *sounds, const char *game)
{
    if (sounds != NULL)
        sounds->game = game;
}

Speakers sounds_speakers(const Sounds *sounds)
{
    return sounds != NULL ? sounds->speakers : SPEAKERS_NONE;
}

static void hand_to_worker(Sounds *sounds, Speakers speakers)
{
    sounds->reopen_us = 0;
    sounds->speakers = speakers;
    SDL_SemPost(sounds->work);
}

void sounds_reopen(Sounds *sounds)
{
    if (sounds != NULL && sounds->speakers != SPEAKERS_OPENING)
        hand_to_worker(sounds, SPEAKERS_OPENING);
}

static void follow_device(Sounds *sounds, uint64_t now_us)
{
    if (sounds->speakers == SPEAKERS_OPENING)
        return;
    const DeviceNews news = atomic_exchange(&sounds->news, DEVICE_SAME);
    if (news == DEVICE_REMOVED)
        hand_to_worker(sounds, SPEAKERS_UNPLUGGED);
    else if (news == DEVICE_ADDED)
        sounds->reopen_us = now_us + ADDED_WAIT_US;
    else if (sounds->reopen_us != 0 && now_us >= sounds->reopen_us)
        sounds_reopen(sounds);
}

/* Until a theme has been synthesised, the last one fades out. */
static void follow_theme(Sounds *sounds, bool is_audible)
{
    const int32_t theme = is_audible ? score_find_theme(sounds->score, sounds->game) : -1;
    if (atomic_exchange(&sounds->theme, theme) != theme)
        SDL_SemPost(sounds->work);
    mixer_update(sounds->mixer,
                 theme >= 0 && sounds->has_theme[theme] ? &sounds->themes[theme] : NULL);
}

/*
 * Within its gap an effect is played again only if it is twice as loud. The gap is uneven, or a
 * crowd that asks in every frame would sound like a machine.
 */
static void start_effect(Sounds *sounds, Sound sound, uint64_t now_us)
{
    Effect *effect = &sounds->effects[sound];
    const Piece *piece = &sounds->score->effects[sound];
    const Whence asked = effect->asked;
    if (now_us < effect->quiet_until_us && asked.gain < 2 * effect->last_gain)
        return;
    const float rate =
        piece_rate(piece, random_between(&sounds->random, -PITCH_STEPS, PITCH_STEPS));
    if (!mixer_play(sounds->mixer, &(Playing){piece, &effect->clip, asked.gain, asked.pan, rate}))
        return;
    effect->last_gain = asked.gain;
    effect->quiet_until_us =
        now_us + piece->gap_ms * (uint64_t)random_between(&sounds->random, 700, 1300);
}

void sounds_update(Sounds *sounds, const uint16_t volume_percents[VOLUME_COUNT], uint64_t now_us)
{
    if (sounds == NULL)
        return;
    /* Only now, so that synthesis takes no processor from the first frame. */
    if (!sounds->has_begun)
        SDL_SemPost(sounds->work);
    sounds->has_begun = true;
    follow_device(sounds, now_us);
    mixer_set_volumes(sounds->mixer, volume_percents);
    const bool is_on = sounds->speakers == SPEAKERS_ON;
    if (is_on)
        follow_theme(sounds, volume_percents[VOLUME_ALL] > 0 && volume_percents[VOLUME_MUSIC] > 0);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        if (is_on && sounds->effects[sound].asked.gain >= GAIN_MIN)
            start_effect(sounds, sound, now_us);
        sounds->effects[sound].asked.gain = 0;
    }
}
