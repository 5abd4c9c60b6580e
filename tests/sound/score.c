/* The descriptions and their synthesis. With MUSTER_CLIPS=DIR a thorough run saves each as WAV. */
#include <SDL.h>
#include <math.h>

#include "common/math/random.h"
#include "tests/sound/booth.h"

static void notes_are_read_with_their_lengths_chords_and_rests(void **state)
{
    (void)state;
    NoteLine line;
    assert_null(note_line_read(&line, " C4 F#3:2 - | Bb3+D4:4 |", 4));
    assert_true(line.count == 4 && line.steps == 8);
    const Note expected[] = {{0, 1, 60}, {1, 2, 54}, {4, 4, 58}, {4, 4, 62}};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        assert_true(line.notes[i].step == expected[i].step &&
                    line.notes[i].steps == expected[i].steps &&
                    line.notes[i].key == expected[i].key);
    static const char *const faulty[] = {"", "-", "H4", "C", "C4:0", "C4:", "C4+", "C4D4", "C4 |"};
    for (size_t i = 0; i < COUNT_OF(faulty); i++)
        assert_non_null(note_line_read(&line, faulty[i], 4));
}

static void any_text_is_refused_or_gives_notes_within_its_steps(void **state)
{
    (void)state;
    static const char *const words[] = {"C4", "Bb2", "G#8", "-", ":3", ":99", "+", " ", " ", "|"};
    Random random = {11, 0};
    uint32_t read = 0;
    for (int32_t round = 0; round < 3000; round++) {
        char text[64] = "";
        for (uint32_t left = random_below(&random, 8); left > 0; left--)
            SDL_strlcat(text, words[random_below(&random, COUNT_OF(words))], sizeof text);
        NoteLine line;
        if (note_line_read(&line, text, 0) != NULL)
            continue;
        read++;
        for (uint32_t i = 0; i < line.count; i++)
            assert_in_range(line.notes[i].step + line.notes[i].steps, 1, line.steps);
    }
    assert_in_range(read, 100, 2000);
}

static double strength_at(const Clip *clip, double hz)
{
    double real = 0, imaginary = 0;
    for (uint32_t i = 0; i < clip->frames; i++) {
        real += clip->samples[i] * cos(2 * M_PI * hz * i / SYNTH_HZ);
        imaginary += clip->samples[i] * sin(2 * M_PI * hz * i / SYNTH_HZ);
    }
    return hypot(real, imaginary);
}

static void a_string_a_bar_and_a_pipe_are_in_tune(void **state)
{
    (void)state;
    Score *score = memory_zeroed(1, sizeof *score);
    for (Source source = SOURCE_STRUCK; source <= SOURCE_BLOWN; source++) {
        score->instruments[0] = (Instrument){.source = source,
                                             .levels = {100},
                                             .lives = {100},
                                             .ms = 500,
                                             .rise_ms = 1,
                                             .width = 100,
                                             .bright = 30};
        const Piece piece = {
            .layers = {{.notes = "A5", .level = 100, .times = 1}}, .layers_count = 1, .level = -20};
        const Clip clip = synth_render(score, &piece);
        const double cents = exp2(6.0 / 1200), true_pitch = strength_at(&clip, 880);
        assert_true(true_pitch > strength_at(&clip, 880 * cents) &&
                    true_pitch > strength_at(&clip, 880 / cents));
        free(clip.samples);
    }
    free(score);
}

static void every_game_has_a_theme_of_half_a_minute(void **state)
{
    const Score *score = ((Booth *)*state)->score;
    static const char *const games[] = {"arena", "landing", "cannae", "dreams", "planet"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const int32_t theme = score_find_theme(score, games[i]);
        assert_in_range(theme, 0, score->themes_count - 1);
        const Piece *piece = &score->themes[theme];
        assert_in_range(piece->bar * piece->bars * piece->step_ms, 30000, 60000);
    }
}

static void save_clip(const Clip *clip, const Piece *piece, const char *folder)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s%s.wav", folder, clip->is_theme ? "theme-" : "", piece->id);
    SDL_RWops *file = SDL_RWFromFile(path, "wb");
    assert_non_null(file);
    const uint32_t channels = clip->is_theme ? 2 : 1, bytes = 2 * channels * clip->frames;
    const uint32_t header[] = {SDL_FOURCC('R', 'I', 'F', 'F'),
                               36 + bytes,
                               SDL_FOURCC('W', 'A', 'V', 'E'),
                               SDL_FOURCC('f', 'm', 't', ' '),
                               16,
                               1 | channels << 16,
                               SYNTH_HZ,
                               2 * channels * SYNTH_HZ,
                               2 * channels | 16 << 16,
                               SDL_FOURCC('d', 'a', 't', 'a'),
                               bytes};
    for (size_t i = 0; i < COUNT_OF(header); i++)
        SDL_WriteLE32(file, header[i]);
    for (size_t i = 0; i < bytes / 2; i++)
        SDL_WriteLE16(file, (uint16_t)lroundf((float)clip->samples[i] * clip->scale * INT16_MAX));
    assert_int_equal(SDL_RWclose(file), 0);
}

/* An effect begins and ends at rest. A theme's seam bends its wave no more than it bends anyway. */
static void check_clip(const Score *score, const Piece *piece)
{
    const Clip clip = synth_render(score, piece);
    const size_t width = clip.is_theme ? 2 : 1;
    const int16_t *first = clip.samples, *last = first + (clip.frames - 1) * width;
    double sum = 0, bends = 0;
    for (const int16_t *sample = first + width; sample < last; sample += width) {
        sum += *sample;
        bends += pow(*(sample - width) - 2 * *sample + sample[width], 2);
    }
    const bool has_clean_ends =
        clip.is_theme ? abs(*last - 2 * *first + first[width]) < 4 * sqrt(bends / clip.frames)
                      : abs(*first) < 30 && abs(*last) < 30 && clip.frames < 5 * SYNTH_HZ;
    if (!has_clean_ends || fabs(sum / clip.frames) * clip.scale > 1e-4 ||
        clip.scale * INT16_MAX > MIXER_CEILING)
        fail_msg("%s clicks, has an offset, or is too loud by itself", piece->id);
    if (getenv("MUSTER_CLIPS") != NULL)
        save_clip(&clip, piece, getenv("MUSTER_CLIPS"));
    free(clip.samples);
}

static void no_clip_clicks_or_has_an_offset_or_needs_the_limiter(void **state)
{
    const Score *score = ((Booth *)*state)->score;
    for (size_t i = 0; i < SOUND_COUNT; i++)
        check_clip(score, &score->effects[i]);
    for (size_t i = 0; i < score->themes_count; i++)
        check_clip(score, &score->themes[i]);
}

static void each_effect_is_recorded_as_itself_more_than_as_any_other(void **state)
{
    Booth *booth = *state;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        const Mark from = booth->now, to = from + BLOCKS(80);
        sounds_play(booth->sounds, sound);
        booth_wait(booth, 400);
        booth_settle(booth);
        assert_in_range(100 * booth_likeness(booth, sound, from, to), 90, 100);
        for (Sound other = 0; other < SOUND_COUNT; other++) {
            const float likeness = other != sound ? booth_likeness(booth, other, from, to) : 0;
            if (likeness > LIKENESS_HEARD)
                print_message("%s is %.2f like %s\n", booth->score->effects[sound].id,
                              (double)likeness, booth->score->effects[other].id);
            assert_true(likeness < 0.9F);
        }
    }
    booth_wait(booth, 16000); /* The longest gap. */
}

int run_score_tests(Booth *booth, bool is_thorough)
{
    const struct CMUnitTest quick[] = {
        cmocka_unit_test(notes_are_read_with_their_lengths_chords_and_rests),
        cmocka_unit_test(any_text_is_refused_or_gives_notes_within_its_steps),
        cmocka_unit_test(a_string_a_bar_and_a_pipe_are_in_tune),
        cmocka_unit_test_prestate(every_game_has_a_theme_of_half_a_minute, booth),
    };
    const struct CMUnitTest thorough[] = {
        cmocka_unit_test_prestate(no_clip_clicks_or_has_an_offset_or_needs_the_limiter, booth),
        cmocka_unit_test_prestate(each_effect_is_recorded_as_itself_more_than_as_any_other, booth),
    };
    return cmocka_run_group_tests(quick, NULL, NULL) +
           (is_thorough ? cmocka_run_group_tests(thorough, NULL, NULL) : 0);
}
