/* What the client does around its screens: settings, automatic quality, languages, and the audit.
 */
#include "client/app/governor.h"
#include "client/app/settings.h"
#include "client/app/window.h"
#include "common/math/random.h"
#include "proto/file.h"
#include "tests/tour/audit.h"
#include "tests/unit/client/desk.h"
#include "tests/unit/ops/scratch.h"

#define PERIOD_S (1.0F / 60)

typedef struct Spell {
    float seconds[QUALITY_COUNT];
    uint32_t changes;
} Spell;

/* On a machine that takes so long for a frame at each quality. */
static Spell draw_for(Governor *governor, const float costs_s[QUALITY_COUNT], float seconds)
{
    Spell spell = {0};
    while (seconds > 0) {
        const Quality before = governor->quality;
        const float took_s = fmaxf(costs_s[before], PERIOD_S);
        governor_note(governor, costs_s[before], PERIOD_S);
        spell.seconds[before] += took_s;
        spell.changes += governor->quality != before;
        seconds -= took_s;
    }
    return spell;
}

static void any_machine_spends_its_hour_at_the_best_quality_that_it_keeps_up_with(void **state)
{
    (void)state;
    Random random = {.seed = 1};
    for (int32_t machine = 0; machine < 40; machine++) {
        const float low_s = (float)random_between(&random, 1, 30) / 1000;
        const float costs_s[] = {low_s, 2 * low_s, 4 * low_s};
        Quality best = QUALITY_HIGH;
        while (best > QUALITY_LOW && costs_s[best] > 1.25F * PERIOD_S)
            best--;
        Governor governor = governor_start(QUALITY_HIGH);
        const Spell spell = draw_for(&governor, costs_s, 3600);
        assert_true(spell.seconds[best] > 3580);
        assert_in_range(spell.changes, 0, 8);
    }
}

static void quality_comes_back_after_a_heavy_scene_and_ignores_a_hitch(void **state)
{
    (void)state;
    const float light_s[] = {0.002F, 0.004F, 0.008F}, heavy_s[] = {0.01F, 0.016F, 0.04F};
    Governor governor = governor_start(QUALITY_HIGH);
    governor_note(&governor, 3, PERIOD_S);
    assert_int_equal(draw_for(&governor, light_s, 10).changes, 0);
    draw_for(&governor, heavy_s, 5);
    assert_int_equal(governor.quality, QUALITY_MEDIUM);
    draw_for(&governor, light_s, 70);
    assert_int_equal(governor.quality, QUALITY_HIGH);

    governor = governor_start(QUALITY_LOW);
    assert_int_equal(draw_for(&governor, light_s, 100).changes, 0);
}

static void settings_read_back_and_a_bad_one_costs_only_itself(void **state)
{
    (void)state;
    const FilePath folder = scratch_create();
    const Preferences usual = preferences_read(folder.text);
    Preferences chosen = usual;
    assert_int_equal(chosen.quality, QUALITY_COUNT);
    chosen.language = LANGUAGE_TURKISH;
    chosen.volume_percents[VOLUME_MUSIC] = 0;
    chosen.is_high_dpi = false;
    preferences_write(&usual, &chosen, folder.text);
    Preferences read = preferences_read(folder.text);
    assert_true(preferences_equal(&chosen, &read));

    scratch_write(&folder, "settings.yaml",
                  "\xef\xbb\xbfLanguage: DE\r\n\r\nscale_percent: 0\r\nframe_cap: 30\r\n");
    read = preferences_read(folder.text);
    assert_int_equal(read.language, LANGUAGE_GERMAN);
    assert_int_equal(read.scale_percent, 100);
    assert_int_equal(read.frame_cap, 30);
    scratch_remove(&folder);
}

static void two_clients_in_one_folder_keep_each_others_settings(void **state)
{
    (void)state;
    const FilePath folder = scratch_create();
    const Preferences usual = preferences_read(folder.text);
    Preferences one = usual, other = usual;
    one.language = LANGUAGE_GERMAN;
    other.width = 900;
    preferences_write(&usual, &one, folder.text);
    preferences_write(&usual, &other, folder.text);
    const Preferences read = preferences_read(folder.text);
    assert_int_equal(read.language, LANGUAGE_GERMAN);
    assert_int_equal(read.width, 900);
    scratch_remove(&folder);
}

static void a_file_that_is_not_wholly_understood_is_kept_when_it_is_replaced(void **state)
{
    (void)state;
    static const char *const texts[] = {"language: [de\n", "a_newer_setting: 1\n"};
    const FilePath folder = scratch_create();
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        scratch_write(&folder, "settings.yaml", texts[i]);
        const Preferences before = preferences_read(folder.text);
        Preferences after = before;
        after.frame_cap = 30;
        preferences_write(&before, &after, folder.text);
        preferences_write(&before, &after, folder.text);
        assert_int_equal(preferences_read(folder.text).frame_cap, 30);
        Blob kept;
        Error error;
        assert_true(
            file_read(scratch_path(&folder, "settings.yaml.faulty").text, 99, &kept, &error));
        assert_int_equal(kept.size, strlen(texts[i]));
        assert_memory_equal(kept.bytes, texts[i], kept.size);
        file_release(&kept);
    }
    scratch_remove(&folder);
}

static void a_saved_size_gives_way_to_a_smaller_screen(void **state)
{
    (void)state;
    Error error;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    AppWindow *window = window_open_fitted(3840, 400, &error);
    assert_non_null(window);
    SDL_Rect room;
    SDL_GetDisplayUsableBounds(0, &room);
    uint16_t width = 0, height = 0;
    window_note_size(window, &width, &height);
    window_close(window);
    assert_int_equal(width, room.w);
    assert_int_equal(height, 400);
}

static void the_audit_finds_each_kind_of_text_that_cannot_be_read(void **state)
{
    Desk *desk = *state;
    Audit *audit = memory_zeroed(1, sizeof *audit);
    Canvas *canvas = &desk->ui->canvas;
    const Pen pen = PEN(14, COLOR_TEXT);
    const Rect row = {100, 100, 200, 20};
    audit_attach(audit, desk->ui);
    enum { SHORTENED, BROKEN, TALL, OFF_SCREEN, OFF_PANEL, OVERLAID, ON_ICON, COVERED, SOUND };
    for (int32_t kind = 0; kind <= SOUND; kind++) {
        desk_frame(desk, NULL);
        draw_text(canvas, row, pen, "A first line");
        if (kind == SHORTENED)
            draw_text(canvas, (Rect){0, 0, 40, 20}, pen, "Einstellungen");
        if (kind == BROKEN)
            draw_paragraph(canvas, (Rect){0, 0, 70, 60}, pen, "Einstellungen");
        if (kind == TALL)
            draw_paragraph(canvas, (Rect){0, 0, 300, 20}, pen, "One\nTwo");
        if (kind == OFF_SCREEN)
            draw_text(canvas, rect_moved(row, 1160, 0), pen, "Far to the right");
        if (kind == OFF_PANEL || kind == COVERED)
            draw_panel(canvas, kind == COVERED ? rect_inset(row, -20) : (Rect){0, 290, 130, 50});
        if (kind == OFF_PANEL)
            draw_text(canvas, rect_moved(row, 0, 200), pen, "Over the edge");
        if (kind == OVERLAID || kind == COVERED)
            draw_text(canvas, rect_moved(row, 8, 4), pen, "A second line");
        if (kind == ON_ICON)
            draw_icon(canvas, (Spot){120, 110}, 20, ICON_STAR, COLOR_TEXT);
        assert_int_equal(audit_judge(audit, "on purpose"), kind < COVERED);
        assert_int_equal(audit_find(audit, "A %s line", 1) != NULL, kind == OVERLAID);
    }
    canvas->inspector = NULL;
    free(audit);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_machine_spends_its_hour_at_the_best_quality_that_it_keeps_up_with),
        cmocka_unit_test(quality_comes_back_after_a_heavy_scene_and_ignores_a_hitch),
        cmocka_unit_test(settings_read_back_and_a_bad_one_costs_only_itself),
        cmocka_unit_test(two_clients_in_one_folder_keep_each_others_settings),
        cmocka_unit_test(a_file_that_is_not_wholly_understood_is_kept_when_it_is_replaced),
        AT_A_DESK(the_audit_finds_each_kind_of_text_that_cannot_be_read),
        cmocka_unit_test(a_saved_size_gives_way_to_a_smaller_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
