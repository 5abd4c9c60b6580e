/* Settings: their defaults, the order of their sources, and their faults. */
#include <stdlib.h>

#include "server/ops/settings_print.h"
#include "tests/support/contains.h"
#include "tests/unit/ops/scratch.h"

typedef struct Loaded {
    Settings settings;
    int status;
    char faults[2048];
} Loaded;

/* Any of them may be NULL. */
static Loaded load(const char *yaml, const char *variable, const char *assignment)
{
    const FilePath scratch = scratch_create();
    const FilePath file = scratch_write(&scratch, "musterd.yaml", yaml != NULL ? yaml : "");
    const SettingsSources sources = {
        .file = file.text,
        .environment = (char *[]){"PATH=/bin", "MUSTER_BUILD=build", (char *)variable, NULL},
        .assignments = {&assignment, assignment != NULL},
    };
    Loaded loaded = {0};
    FILE *faults = fmemopen(loaded.faults, sizeof loaded.faults, "w");
    loaded.status = settings_load(&loaded.settings, &sources, faults);
    fclose(faults);
    scratch_remove(&scratch);
    return loaded;
}

static void the_defaults_need_no_file(void **state)
{
    (void)state;
    Settings settings;
    assert_int_equal(settings_load(&settings, &(SettingsSources){0}, stderr), EXIT_SUCCESS);
    assert_string_equal(settings.server.name, "Muster");
    assert_true(settings.server.workers >= 1);
    assert_string_equal(settings.server.rules, "");
    assert_int_equal(settings.match.speed, 1);
    assert_int_equal(settings.match.abandon_after_s, 60);
    assert_int_equal(settings.matchmaking.fill_after_s, 20);
    assert_int_equal(settings.limits.players, 4000);
    assert_int_equal(settings.limits.per_address, 64);
    assert_int_equal(settings.limits.matches, 1000);
    assert_string_equal(settings.http.listen, "127.0.0.1:27601");
}

static void a_later_source_wins(void **state)
{
    (void)state;
    const char *file = "limits:\r\n  per_address: '2'\r\nserver:\r\nhttp: {listen: Off}\r\n";
    const char *variable = "MUSTER_LIMITS_PER_ADDRESS=3";
    assert_string_equal(load(file, variable, NULL).faults, "");
    assert_int_equal(load(file, NULL, NULL).settings.limits.per_address, 2);
    assert_int_equal(load(file, variable, NULL).settings.limits.per_address, 3);
    assert_int_equal(load(file, variable, "limits.per_address=0").settings.limits.per_address, 0);
    assert_string_equal(load(NULL, NULL, "server.name==1+1 #").settings.server.name, "=1+1 #");
}

static void assert_fault(Loaded loaded, int status, const char *fault)
{
    assert_contains(loaded.faults, fault);
    assert_int_equal(loaded.status, status);
}

static void a_fault_names_its_source_and_the_right_setting(void **state)
{
    (void)state;
    assert_fault(load("match:\n  sped: 2\n", NULL, NULL), EXIT_FAILURE,
                 "musterd.yaml:2: match: unknown key \"sped\" (did you mean \"speed\"?");
    assert_fault(load("\nserver:\n  name: #1\n", NULL, NULL), EXIT_FAILURE,
                 "musterd.yaml:3: server.name: the name is empty");
    assert_fault(load("http:\n  listen: 9000\n", NULL, NULL), EXIT_FAILURE,
                 "musterd.yaml:2: http.listen: expected HOST:PORT or off");
    assert_fault(load(NULL, "MUSTER_MATCH_SPEED=0", NULL), EXIT_FAILURE,
                 "MUSTER_MATCH_SPEED: 0 is out of range: use 1 to 100");
    assert_fault(
        load(NULL, "MUSTER_MATCH_SPED=2", NULL), EXIT_SUCCESS,
        "warning: MUSTER_MATCH_SPED: no such setting (did you mean \"MUSTER_MATCH_SPEED\"");
    assert_fault(load(NULL, NULL, "limit.players=2"), EXIT_WRONG_CALL,
                 "--set limit.players: no such setting (did you mean \"limits.players\"?");
    assert_fault(load(NULL, NULL, "match.speed"), EXIT_WRONG_CALL, "match.speed=VALUE");
    assert_fault(load(NULL, NULL, "match.speed=fast"), EXIT_WRONG_CALL, "expected a whole number");
}

static void printed_settings_read_back(void **state)
{
    (void)state;
    const Loaded first = load("match: {speed: 7}", "MUSTER_HTTP_LISTEN=off", "server.name=null: é");
    char text[2048] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_true(settings_print(&first.settings, out));
    fclose(out);
    assert_contains(text, "match:\n  speed: 7\n");
    const Loaded second = load(text, NULL, NULL);
    assert_string_equal(second.settings.server.name, "null: é");
    assert_string_equal(second.settings.http.listen, "off");
    assert_int_equal(second.settings.match.speed, 7);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_need_no_file),
        cmocka_unit_test(a_later_source_wins),
        cmocka_unit_test(a_fault_names_its_source_and_the_right_setting),
        cmocka_unit_test(printed_settings_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
