/* Reads the disk driver's pipe, and searches what came out of it. */
#include "tests/sound/booth.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/tour/shutter.h"

enum { BLOCK_SAMPLES = 2 * MIXER_BLOCK_FRAMES, BLOCK_BYTES = BLOCK_SAMPLES * sizeof(float) };
enum { PATTERN_FRAMES = 8192, PITCHES = 2 * PITCH_STEPS + 1, AWAIT_MS = 120 * 1000 };

static void print_fault(void *user, const char *fault)
{
    (void)user;
    print_error("%s\n", fault);
}

void booth_plug_in(Booth *booth)
{
    booth->pipe = open(booth->path, O_RDONLY | O_NONBLOCK);
    assert_int_equal(fcntl(booth->pipe, F_SETFL, 0), 0);
    assert_true(fcntl(booth->pipe, F_SETPIPE_SZ, BLOCK_BYTES) >= BLOCK_BYTES);
}

void booth_unplug(Booth *booth)
{
    close(booth->pipe);
    booth->pipe = -1;
}

Booth *booth_open(void)
{
    Booth *booth = memory_zeroed(1, sizeof *booth);
    *booth =
        (Booth){.score = score_read(print_fault, NULL),
                .volumes = {[VOLUME_ALL] = 100, [VOLUME_EFFECTS] = 100, [VOLUME_INTERFACE] = 100},
                .folder = "/tmp/muster-sound-XXXXXX"};
    assert_non_null(booth->score);
    assert_non_null(mkdtemp(booth->folder));
    snprintf(booth->path, sizeof booth->path, "%s/speakers", booth->folder);
    assert_int_equal(mkfifo(booth->path, 0600), 0);
    booth_plug_in(booth);
    signal(SIGPIPE, SIG_IGN);
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", booth->path, true);
    setenv("SDL_DISKAUDIODELAY", "0", true);
    booth->sounds = sounds_create();
    booth_await(booth, SPEAKERS_ON);
    return booth;
}

void booth_close(Booth *booth)
{
    booth_unplug(booth);
    sounds_destroy(booth->sounds);
    unlink(booth->path);
    rmdir(booth->folder);
    for (size_t i = 0; i < SOUND_COUNT; i++)
        free(booth->patterns[i]);
    free(booth->samples);
    free(booth->score);
    free(booth);
}

/* With no device open, the pipe has no writer, and the block stays silent. */
static void record_block(Booth *booth)
{
    if (booth->now == booth->capacity) {
        booth->capacity = 2 * booth->capacity + 1024;
        booth->samples = memory_resized(booth->samples, booth->capacity, BLOCK_BYTES);
    }
    uint8_t *block = (uint8_t *)(booth->samples + (size_t)booth->now++ * BLOCK_SAMPLES);
    memset(block, 0, BLOCK_BYTES);
    ssize_t got = 1;
    for (size_t filled = 0; filled < BLOCK_BYTES && got > 0; filled += (size_t)got)
        got = read(booth->pipe, block + filled, BLOCK_BYTES - filled);
}

void booth_frame(Booth *booth, uint32_t ms)
{
    sounds_update(booth->sounds, booth->volumes, booth->now_us);
    booth->now_us += 1000ULL * ms;
    while (booth->now < BLOCKS(booth->now_us / 1000))
        record_block(booth);
}

void booth_wait(Booth *booth, uint32_t ms)
{
    for (uint32_t waited = 0; waited < ms; waited += 20)
        booth_frame(booth, 20);
}

void booth_settle(Booth *booth)
{
    do
        booth_wait(booth, 60);
    while (Mix_Playing(-1) > 0);
    booth_wait(booth, 60);
}

void booth_await(Booth *booth, Speakers speakers)
{
    for (uint32_t ms = 0; sounds_speakers(booth->sounds) != speakers; ms += 20) {
        assert_in_range(ms, 0, AWAIT_MS);
        SDL_Delay(20);
        booth_frame(booth, 20);
    }
}

void booth_await_music(Booth *booth)
{
    for (uint32_t ms = 0; Mix_Playing(-1) == 0; ms += 5) {
        assert_in_range(ms, 0, AWAIT_MS);
        SDL_Delay(5);
        booth_frame(booth, 0);
    }
}

/* Differences of samples are compared, which favours the noise that only this effect has. */
static float *make_patterns(const Score *score, const Piece *piece)
{
    const Clip clip = synth_render(score, piece);
    float *patterns = memory_zeroed((size_t)PITCHES * PATTERN_FRAMES, sizeof *patterns);
    for (int32_t pitch = 0; pitch < PITCHES; pitch++) {
        const double step = (double)piece_rate(piece, pitch - PITCH_STEPS) * SYNTH_HZ / MIXER_HZ;
        float *pattern = patterns + (size_t)pitch * PATTERN_FRAMES;
        double last = 0, energy = 0;
        for (size_t i = 0; i < PATTERN_FRAMES && (double)i * step + 1 < clip.frames; i++) {
            const double at = (double)i * step;
            const int16_t *from = &clip.samples[(size_t)at];
            const double sample = from[0] + (at - floor(at)) * (from[1] - from[0]);
            pattern[i] = (float)(sample - last);
            energy += (sample - last) * (sample - last);
            last = sample;
        }
        for (size_t i = 0; i < PATTERN_FRAMES; i++)
            pattern[i] /= (float)sqrt(energy);
    }
    free(clip.samples);
    return patterns;
}

/* An effect begins with a block, and comes out of the limiter one lookahead later. */
static float likeness_until(Booth *booth, Sound sound, Mark from, Mark to, Mark end)
{
    const Piece *piece = &booth->score->effects[sound];
    if (booth->patterns[sound] == NULL)
        booth->patterns[sound] = make_patterns(booth->score, piece);
    float best = 0;
    for (size_t block = from; block < to; block++) {
        const float *heard = booth->samples + block * BLOCK_SAMPLES + 2UL * MIXER_LOOKAHEAD_FRAMES;
        float energy = 1e-12F, sums[PITCHES] = {0};
        const size_t frames = (end - block) * MIXER_BLOCK_FRAMES - MIXER_LOOKAHEAD_FRAMES;
        for (size_t i = 0; i < PATTERN_FRAMES && i < frames; i += 3) {
            const float *frame = heard + 2 * i,
                        change = frame[0] + frame[1] - frame[-2] - frame[-1];
            energy += change * change;
            for (size_t pitch = 0; pitch < PITCHES; pitch++)
                sums[pitch] += change * booth->patterns[sound][pitch * PATTERN_FRAMES + i];
        }
        for (size_t pitch = 0; pitch < PITCHES; pitch++)
            best = fmaxf(best, sums[pitch] / sqrtf(energy / 3));
    }
    return fminf(best, 1);
}

float booth_likeness(Booth *booth, Sound sound, Mark from, Mark to)
{
    assert_in_range(to + PATTERN_FRAMES / MIXER_BLOCK_FRAMES + 1, from, booth->now);
    return likeness_until(booth, sound, from, to, booth->now);
}

float booth_likeness_before(Booth *booth, Sound sound, Mark from, Mark end)
{
    assert_in_range(end, from + 1, booth->now);
    return likeness_until(booth, sound, from, end, end);
}

float booth_peak(const Booth *booth, Mark from)
{
    float peak = 0;
    for (size_t i = (size_t)from * BLOCK_SAMPLES; i < (size_t)booth->now * BLOCK_SAMPLES; i++) {
        if (!isfinite(booth->samples[i]))
            return INFINITY;
        peak = fmaxf(peak, fabsf(booth->samples[i]));
    }
    return peak;
}

float booth_level(const Booth *booth, Mark from, size_t side)
{
    double energy = 0;
    for (size_t i = (size_t)from * BLOCK_SAMPLES; i < (size_t)booth->now * BLOCK_SAMPLES; i += 2)
        energy += (double)booth->samples[i + side] * booth->samples[i + side];
    return (float)sqrt(energy / (booth->now - from) / MIXER_BLOCK_FRAMES);
}

/* One booth serves every test, so that the effects are synthesised once. */
int main(int argc, char **argv)
{
    Offscreen screen;
    assert_true(offscreen_open(&screen, QUALITY_LOW, (Vec2){1280, 720}, &(Error){0}));
    shutter_install();
    shutter_set(SHUTTER_CLOSED, 1280, 720);
    Booth *booth = booth_open();
    const bool is_thorough = argc > 1 && strcmp(argv[1], "thorough") == 0;
    int failures = run_score_tests(booth, is_thorough);
    failures += run_game_tests(booth, screen.renderer, is_thorough);
    failures += run_mix_tests(booth, is_thorough);
    booth_close(booth);
    offscreen_close(&screen);
    return failures;
}
