/* The mix as it is recorded: panning, volumes, limits, themes, and a device that goes away. */
#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

#include "client/ui/widgets.h"
#include "common/math/random.h"
#include "tests/sound/booth.h"
#include "tests/unit/client/desk.h"

enum { LEFT, RIGHT, FADED_MS = 1700 };

static int restore(void **state)
{
    Booth *booth = *state;
    for (size_t volume = 0; volume < VOLUME_COUNT; volume++)
        booth->volumes[volume] = volume == VOLUME_MUSIC ? 0 : 100;
    booth_settle(booth);
    return 0;
}

/* Of effects whose pitch does not vary, so that each playing is the same. */
static float level_of(Booth *booth, Sound sound, Whence whence, size_t side)
{
    assert_int_equal(booth->score->effects[sound].vary, 0);
    booth_settle(booth);
    const Mark from = booth->now;
    sounds_play_from(booth->sounds, sound, whence);
    booth_wait(booth, 1200);
    return booth_level(booth, from, side);
}

static void an_effect_is_panned_and_faded_as_it_is_asked(void **state)
{
    Booth *booth = *state;
    const float centre = level_of(booth, SOUND_SWITCH, (Whence){0, 1}, LEFT);
    assert_true(centre > 0.005F);
    assert_float_equal(level_of(booth, SOUND_SWITCH, (Whence){0, 1}, RIGHT) / centre, 1, 0.02);
    assert_float_equal(level_of(booth, SOUND_SWITCH, (Whence){-1, 1}, LEFT) / centre, 1.41, 0.03);
    assert_float_equal(level_of(booth, SOUND_SWITCH, (Whence){-9, 1}, RIGHT), 0, 0);
    assert_float_equal(level_of(booth, SOUND_SWITCH, (Whence){0.75F, 1}, LEFT) / centre, 0.5, 0.02);
    assert_float_equal(level_of(booth, SOUND_SWITCH, (Whence){0, 0.3F}, LEFT) / centre, 0.3, 0.02);
    assert_float_equal(level_of(booth, SOUND_SWITCH, (Whence){NAN, 1}, LEFT), 0, 0);
    assert_float_equal(level_of(booth, SOUND_SWITCH, (Whence){0, NAN}, LEFT), 0, 0);
}

static void each_volume_governs_its_own_sounds_at_once(void **state)
{
    Booth *booth = *state;
    const Whence here = {0, 1};
    const float effect = level_of(booth, SOUND_SWITCH, here, LEFT);
    const float notice = level_of(booth, SOUND_PING, here, LEFT);
    booth->volumes[VOLUME_EFFECTS] = 50;
    assert_float_equal(level_of(booth, SOUND_SWITCH, here, LEFT) / effect, 0.25, 0.01);
    assert_float_equal(level_of(booth, SOUND_PING, here, LEFT) / notice, 1, 0.02);
    booth->volumes[VOLUME_INTERFACE] = 0;
    booth->volumes[VOLUME_ALL] = 50;
    assert_float_equal(level_of(booth, SOUND_SWITCH, here, LEFT) / effect, 0.0625, 0.005);
    assert_float_equal(level_of(booth, SOUND_PING, here, LEFT), 0, 0);

    sounds_play(booth->sounds, SOUND_HERO_DEATH);
    booth_wait(booth, 100);
    assert_true(booth_peak(booth, booth->now - 1) > 0);
    booth->volumes[VOLUME_ALL] = 0;
    booth_wait(booth, 80);
    assert_float_equal(booth_peak(booth, booth->now - 1), 0, 0);
    assert_int_equal(Mix_Playing(-1), 1);
}

static void thousands_of_rifles_are_a_few_voices_and_no_roar(void **state)
{
    Booth *booth = *state;
    Random random = {7, 0};
    const Mark from = booth->now;
    for (int32_t frame = 0; frame < 100; frame++) {
        for (int32_t man = 0; man < 2000; man++)
            sounds_play_from(booth->sounds, SOUND_RIFLE,
                             (Whence){(float)random_between(&random, -9, 9) / 10,
                                      (float)random_below(&random, 1000) / 1000});
        booth_frame(booth, 20);
        /* Some may be fading out, for the newer. */
        assert_in_range(Mix_Playing(-1), 1, booth->score->effects[SOUND_RIFLE].voices + 3);
    }
    assert_in_range(1000 * booth_level(booth, from, LEFT), 20, 90);
}

/* The clock leaps past every gap, so each frame starts whatever the limits on voices allow. */
static void everything_at_once_keeps_its_limit_and_never_clips(void **state)
{
    Booth *booth = *state;
    booth->volumes[VOLUME_MUSIC] = 100;
    sounds_choose_theme(booth->sounds, "cannae");
    booth_await_music(booth);
    const Mark from = booth->now;
    for (uint64_t frame = 0; frame < 60; frame++) {
        for (Sound sound = 0; sound < SOUND_COUNT; sound++)
            sounds_play_from(booth->sounds, sound, (Whence){-1, 1});
        booth_frame(booth, 80);
        sounds_update(booth->sounds, booth->volumes, booth->now_us);
        assert_in_range(Mix_Playing(-1), 1, MIXER_VOICES_MAX + 1);
    }
    const float peak = booth_peak(booth, from);
    print_message("Every effect at once peaks at %.3f\n", (double)peak);
    assert_true(peak > 0.9F * MIXER_CEILING && peak <= MIXER_CEILING);
}

/* Far more than any clip could give: a channel of its own, with a sine of 40 times full. */
static void the_limiter_holds_any_sum_without_flattening_it(void **state)
{
    enum { FRAMES = 20 * MIXER_BLOCK_FRAMES };
    Booth *booth = *state;
    float *wave = memory_zeroed(2UL * FRAMES, sizeof *wave);
    for (size_t i = 0; i < FRAMES; i++)
        wave[2 * i] = 40 * sinf((float)i * (float)M_PI / 16);
    Mix_Chunk chunk = {0, (uint8_t *)wave, 2UL * FRAMES * sizeof *wave, MIX_MAX_VOLUME};
    const Mark from = booth->now;
    Mix_PlayChannel(0, &chunk, 0);
    booth_wait(booth, 100);
    const Mark steady = booth->now;
    booth_wait(booth, 80);
    /* A sine that was cut off would have a level near its peak. */
    assert_float_equal(booth_level(booth, steady, LEFT) / MIXER_CEILING, M_SQRT1_2, 0.01);
    booth_settle(booth);
    assert_true(booth_peak(booth, from) <= MIXER_CEILING);
    free(wave);
    booth_wait(booth, 3000);
}

static void a_full_mix_gives_way_to_what_matters_more(void **state)
{
    Booth *booth = *state;
    for (int32_t frame = 0; frame < 4; frame++) {
        for (Sound sound = SOUND_SWING; sound < SOUND_COUNT; sound++)
            if (booth->score->effects[sound].priority > 1)
                sounds_play_from(booth->sounds, sound, (Whence){0, 0.03F});
        booth_frame(booth, 20);
    }
    const Mark from = booth->now;
    sounds_play(booth->sounds, SOUND_FUSILLADE);
    booth_frame(booth, 80);
    sounds_play(booth->sounds, SOUND_PING);
    booth_wait(booth, 500);
    assert_unheard(booth, SOUND_FUSILLADE, from, from + BLOCKS(80));
    assert_heard(booth, SOUND_PING, from, 200);
}

static void a_theme_fades_in_and_gives_way_to_the_next_by_degrees(void **state)
{
    Booth *booth = *state;
    booth->volumes[VOLUME_MUSIC] = 100;
    sounds_choose_theme(booth->sounds, "cannae");
    booth_await_music(booth);
    Mark from = booth->now;
    booth_wait(booth, 100);
    assert_true(booth_peak(booth, from) < 0.04F);
    booth_wait(booth, FADED_MS);
    from = booth->now;
    booth_wait(booth, 1000);
    assert_in_range(1000 * booth_level(booth, from, LEFT), 25, 90);

    sounds_choose_theme(booth->sounds, "planet");
    for (int32_t ms = 0; Mix_Playing(-1) < 2; ms += 5, SDL_Delay(5)) {
        assert_in_range(ms, 0, 120 * 1000);
        booth_frame(booth, 0);
    }
    for (int32_t part = 0; part < 6; part++) {
        from = booth->now;
        booth_wait(booth, 300);
        assert_in_range(1000 * booth_level(booth, from, LEFT), 20, 110);
        assert_true(part > 3 || Mix_Playing(-1) == 2);
    }
    assert_int_equal(Mix_Playing(-1), 1);
    booth->volumes[VOLUME_MUSIC] = 0;
    booth_wait(booth, 80);
    assert_float_equal(booth_peak(booth, booth->now - 1), 0, 0);
}

static void a_button_knocks_and_one_that_refuses_thuds(void **state)
{
    Booth *booth = *state;
    void *desk;
    desk_open(&desk);
    for (int32_t is_refused = 0; is_refused < 2; is_refused++) {
        Ui *ui = desk_key(desk, SDLK_a);
        ui->sounds = booth->sounds;
        const Mark from = booth->now;
        ui_button(
            ui, (Rect){0, 0, 90, 40},
            &(Button){.label = "A", .tip = {.key = SDLK_a, .refusal = is_refused ? "No." : NULL}});
        ui_end(ui);
        booth_wait(booth, 400);
        assert_heard(booth, is_refused ? SOUND_REFUSAL : SOUND_PRESS, from, 80);
        assert_unheard(booth, is_refused ? SOUND_PRESS : SOUND_REFUSAL, from, from + BLOCKS(80));
    }
    desk_close(&desk);
}

static void tell_of_device(SDL_EventType type, bool is_microphone)
{
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = type, .iscapture = is_microphone}});
}

static void assert_plays(Booth *booth, bool plays)
{
    const Mark from = booth->now;
    sounds_play(booth->sounds, SOUND_SWITCH);
    booth_wait(booth, 1200);
    assert_int_equal(booth_peak(booth, from) > 0, plays);
    if (plays)
        assert_heard(booth, SOUND_SWITCH, from, 100);
}

static void a_device_that_fails_stays_off_until_another_is_added(void **state)
{
    Booth *booth = *state;
    tell_of_device(SDL_AUDIODEVICEREMOVED, true);
    assert_plays(booth, true);
    booth_unplug(booth);
    booth_await(booth, SPEAKERS_UNPLUGGED);
    booth_plug_in(booth);
    tell_of_device(SDL_AUDIODEVICEADDED, true);
    assert_plays(booth, false);
    assert_int_equal(sounds_speakers(booth->sounds), SPEAKERS_UNPLUGGED);
    tell_of_device(SDL_AUDIODEVICEADDED, false);
    booth_await(booth, SPEAKERS_ON);
    assert_plays(booth, true);
}

static void a_removal_cuts_off_what_is_playing_until_the_player_asks(void **state)
{
    Booth *booth = *state;
    sounds_play(booth->sounds, SOUND_HERO_DEATH);
    booth_wait(booth, 100);
    tell_of_device(SDL_AUDIODEVICEREMOVED, false);
    booth_wait(booth, 60);
    assert_plays(booth, false);

    setenv("SDL_DISKAUDIOFILE", booth->folder, true);
    sounds_reopen(booth->sounds);
    booth_await(booth, SPEAKERS_NONE);
    assert_plays(booth, false);
    setenv("SDL_DISKAUDIOFILE", booth->path, true);
    sounds_reopen(booth->sounds);
    booth_await(booth, SPEAKERS_ON);
    assert_plays(booth, true);
}

#define MIX_TEST(test) cmocka_unit_test_prestate_setup_teardown(test, restore, NULL, booth)

int run_mix_tests(Booth *booth, bool is_thorough)
{
    const struct CMUnitTest tests[] = {
        MIX_TEST(an_effect_is_panned_and_faded_as_it_is_asked),
        MIX_TEST(each_volume_governs_its_own_sounds_at_once),
        MIX_TEST(thousands_of_rifles_are_a_few_voices_and_no_roar),
        MIX_TEST(a_button_knocks_and_one_that_refuses_thuds),
        MIX_TEST(a_full_mix_gives_way_to_what_matters_more),
        MIX_TEST(everything_at_once_keeps_its_limit_and_never_clips),
        MIX_TEST(the_limiter_holds_any_sum_without_flattening_it),
        MIX_TEST(a_device_that_fails_stays_off_until_another_is_added),
        MIX_TEST(a_removal_cuts_off_what_is_playing_until_the_player_asks),
    };
    const struct CMUnitTest thorough[] = {
        MIX_TEST(a_theme_fades_in_and_gives_way_to_the_next_by_degrees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) +
           (is_thorough ? cmocka_run_group_tests(thorough, NULL, NULL) : 0);
}
