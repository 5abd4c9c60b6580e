/* Reloading the settings. */
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/math/random.h"
#include "proto/json.h"
#include "proto/walk.h"
#include "server/ops/reload.h"
#include "tests/support/contains.h"
#include "tests/unit/ops/scratch.h"

/* Few values, so that two draws often agree. */
static void draw_settings(Settings *settings, Random *random)
{
    const SettingList list = settings_list();
    settings_default(settings);
    for (const Setting *setting = list.settings; setting < list.settings + list.count; setting++) {
        const Field *field = setting->field;
        field_set_count(field, setting_section(setting, settings), random_below(random, 3));
        for (size_t i = 0; i < setting_count(setting, settings); i++) {
            const bool high = random_below(random, 2) == 1;
            void *value = setting_value(setting, settings, i);
            if (field->type == FIELD_TEXT)
                snprintf(value, field->size, "%s", high ? "ab" : "a");
            else
                field_store(field, value, high ? field->max : field->min);
        }
    }
}

static bool agree(const Setting *setting, const json_t *a, const json_t *b)
{
    const char *section = setting->section->name, *name = setting->field->name;
    return json_equal(json_object_get(json_object_get(a, section), name),
                      json_object_get(json_object_get(b, section), name));
}

static bool names(const SettingNames *list, const Setting *setting)
{
    return names_find((Names){list->names, list->count, SETTING_NAME_SIZE, true}, setting->name) >=
           0;
}

static void all_that_can_change_does_and_every_difference_is_named(void **state)
{
    (void)state;
    const uint64_t seed = 5;
    print_message("seed %" PRIu64 "\n", seed);
    Random random = {.seed = seed};
    const SettingList list = settings_list();
    for (int round = 0; round < 100; round++) {
        Settings running, fresh;
        draw_settings(&running, &random);
        draw_settings(&fresh, &random);
        json_t *old = fields_to_json(&settings_fields, &running);
        json_t *wanted = fields_to_json(&settings_fields, &fresh);
        const SettingsChanges changes = settings_adopt(&running, &fresh);
        json_t *now = fields_to_json(&settings_fields, &running);
        for (const Setting *setting = list.settings; setting < list.settings + list.count;
             setting++) {
            const bool fixed = setting->field->fixed, differs = !agree(setting, old, wanted);
            assert_true(agree(setting, now, fixed ? old : wanted));
            assert_int_equal(names(&changes.applied, setting), differs && !fixed);
            assert_int_equal(names(&changes.need_restart, setting), differs && fixed);
        }
        json_decref(json_pack("[ooo]", old, wanted, now));
    }
}

typedef struct Rig {
    FilePath scratch, file;
    uv_loop_t loop;
    Settings settings;
    Reloader *reloader;
    uint32_t began, ended, succeeded, failed;
    Error error; /* The last. */
} Rig;

static void began(void *rig)
{
    ((Rig *)rig)->began++;
}

static void ended(void *rig, const SettingsChanges *changes, const Error *error)
{
    (void)changes, (void)error;
    ((Rig *)rig)->ended++;
}

static void done(void *user, const SettingsChanges *changes, const Error *error)
{
    Rig *rig = user;
    rig->succeeded += changes != NULL;
    rig->failed += error != NULL;
    rig->error = error != NULL ? *error : rig->error;
}

static int set_up(void **state)
{
    Rig *rig = *state = memory_zeroed(1, sizeof *rig);
    rig->scratch = scratch_create();
    rig->file = scratch_write(&rig->scratch, "musterd.yaml", "server: {password: old}");
    const SettingsSources sources = {.file = rig->file.text};
    uv_loop_init(&rig->loop);
    rig->reloader =
        reloader_create(&(ReloaderDesc){&rig->loop, &rig->settings, sources, rig, began, ended});
    return settings_load(&rig->settings, &sources, stderr);
}

static int tear_down(void **state)
{
    Rig *rig = *state;
    if (rig->reloader != NULL)
        reloader_close(rig->reloader);
    assert_int_equal(uv_loop_close(&rig->loop), 0);
    scratch_remove(&rig->scratch);
    free(rig);
    return 0;
}

static void assert_kept(Rig *rig, const char *words)
{
    reloader_run(rig->reloader, done, rig);
    uv_run(&rig->loop, UV_RUN_DEFAULT);
    assert_contains(rig->error.text, words);
    assert_string_equal(rig->settings.server.password, "old");
}

static void a_faulty_or_missing_file_or_a_pipe_changes_nothing(void **state)
{
    Rig *rig = *state;
    scratch_write(&rig->scratch, "musterd.yaml", "server: {password: new}\nlimit: {}");
    assert_kept(rig, "musterd.yaml:2: unknown key \"limit\"");
    assert_int_equal(remove(rig->file.text), 0);
    assert_kept(rig, "No such file");
    assert_int_equal(mkfifo(rig->file.text, 0600), 0);
    assert_kept(rig, "cannot be read again");
}

static void reloads_take_turns_up_to_a_limit(void **state)
{
    Rig *rig = *state;
    scratch_write(&rig->scratch, "musterd.yaml", "server: {password: new}");
    for (int i = 0; i <= RELOADS_WAITING_MAX; i++)
        reloader_run(rig->reloader, done, rig);
    assert_int_equal(rig->began, 1);
    assert_int_equal(rig->failed, 1);
    uv_run(&rig->loop, UV_RUN_DEFAULT);
    assert_int_equal(rig->succeeded, RELOADS_WAITING_MAX);
    assert_int_equal(rig->ended, RELOADS_WAITING_MAX);
    assert_string_equal(rig->settings.server.password, "new");
}

static void a_stop_answers_those_who_wait(void **state)
{
    Rig *rig = *state;
    reloader_run(rig->reloader, done, rig);
    reloader_run(rig->reloader, done, rig);
    reloader_close(rig->reloader);
    rig->reloader = NULL;
    uv_run(&rig->loop, UV_RUN_DEFAULT);
    assert_int_equal(rig->failed, 2);
    assert_int_equal(rig->ended, 0);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_that_can_change_does_and_every_difference_is_named),
        TEST(a_faulty_or_missing_file_or_a_pipe_changes_nothing),
        TEST(reloads_take_turns_up_to_a_limit),
        TEST(a_stop_answers_those_who_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
