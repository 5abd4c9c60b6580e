/* Settings: their defaults, the order of their sources, and their faults. */
#include <stdlib.h>

#include "proto/json.h"
#include "server/ops/settings_print.h"
#include "server/ops/settings_table.h"
#include "tests/support/contains.h"
#include "tests/unit/ops/scratch.h"

typedef struct Loaded {
    Settings settings;
    int status;
    char faults[2048];
} Loaded;

static bool list_games(void *user, const Settings *settings, GameSettings *all)
{
    (void)user, (void)settings;
    *all = (GameSettings){{"arena"}, {"tutorial", "campaign"}, 1, 2};
    return true;
}

/* Any of them may be NULL. */
static Loaded load(const char *yaml, const char *variable, const char *assignment)
{
    const FilePath scratch = scratch_create();
    const FilePath file = scratch_write(&scratch, "musterd.yaml", yaml != NULL ? yaml : "");
    const SettingsSources sources = {
        .file = file.text,
        .environment = (char *[]){"PATH=/bin", "MUSTER_BUILD=build", (char *)variable, NULL},
        .assignments = {&assignment, assignment != NULL},
        .list_games = list_games,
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

static void a_list_reads_the_same_from_each_source(void **state)
{
    (void)state;
    const char *const forms[][3] = {
        {"access:\n  allow:\n  - Ada  L\n  - 192.0.2.0/24\n", NULL, NULL},
        {"access: {allow: [X, Y, Z]}", "MUSTER_ACCESS_ALLOW=Ada L,192.0.2.0/24", NULL},
        {NULL, "MUSTER_ACCESS_ALLOW=X", "access.allow= Ada L , 192.0.2.0/24, "},
        {NULL, NULL, "access.allow=[\"Ada L\", '192.0.2.0/24']"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const Loaded loaded = load(forms[i][0], forms[i][1], forms[i][2]);
        assert_string_equal(loaded.faults, "");
        assert_int_equal(loaded.settings.access.allow_count, 2);
        assert_string_equal(loaded.settings.access.allow[0], "Ada L");
        assert_string_equal(loaded.settings.access.allow[1], "192.0.2.0/24");
    }
    assert_int_equal(load(forms[0][0], NULL, "access.allow=").settings.access.allow_count, 0);
}

static void a_bad_entry_of_a_list_names_its_place(void **state)
{
    (void)state;
    const char *const ranges[] = {
        "192.0.2",       "192.0.2.*",         "10.0.0.0/33",       "10.0/8",
        "2001:db8::/32", "10.0.0.1-10.0.0.9", "10.0.0.1 10.0.0.2", "10.0.0.1:27600"};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        char yaml[128];
        snprintf(yaml, sizeof yaml, "access:\n  allow:\n  - Ada\n  - %s\n", ranges[i]);
        assert_fault(load(yaml, NULL, NULL), EXIT_FAILURE, "musterd.yaml:4: access.allow[1]: ");
    }
    assert_fault(load("access:\n  allow:\n  - #1\n", NULL, NULL), EXIT_FAILURE,
                 "no account can be");
    assert_fault(load("access: {allow: Ada}", NULL, NULL), EXIT_FAILURE, "expected a list");
    assert_fault(load(NULL, "MUSTER_GAMES_HOSTED=chess", NULL), EXIT_FAILURE,
                 "MUSTER_GAMES_HOSTED: no game named \"chess\" (choose from: arena)");
    assert_fault(load(NULL, NULL, "games.scenarios=none,campaign"), EXIT_WRONG_CALL,
                 "--set games.scenarios: \"none\" cannot go with others");
    assert_fault(load(NULL, NULL, "games.hosted=a,b,c,d,e,f,g,h,i"), EXIT_WRONG_CALL, "8");
    assert_fault(load(NULL, NULL, "games.hosted=[[a]]"), EXIT_WRONG_CALL, "expected one value");
}

static void a_password_is_neither_shown_nor_lost(void **state)
{
    (void)state;
    const char *const slips[][3] = {
        {"server: {password:hunter2}", NULL, NULL},
        {"server:\n  password=hunter2: x", NULL, NULL},
        {"server:\n  password: #hunter2", NULL, NULL},
        {"server:\n  password: &hunter2", NULL, NULL},
        {"server:\n  password: !hunter2", NULL, NULL},
        {"server:\n  password: *hunter2", NULL, NULL},
        {"server:\n  pasword: hunter2", NULL, NULL},
        {NULL, "MUSTER_SERVER_PASSWORD=hunter2\r", NULL},
        {NULL, NULL, "server.password:hunter2"},
        {NULL, NULL, "server.password hunter2"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        const Loaded loaded = load(slips[i][0], slips[i][1], slips[i][2]);
        assert_int_not_equal(loaded.status, EXIT_SUCCESS);
        assert_null(strstr(loaded.faults, "hunter2"));
    }
    const Loaded loaded = load("server: {password: '#hunter2'}", NULL, NULL);
    assert_string_equal(loaded.settings.server.password, "#hunter2");
    char text[2048] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_true(settings_print(&loaded.settings, out));
    fclose(out);
    assert_null(strstr(text, "hunter2"));
    assert_fault(load(text, NULL, NULL), EXIT_FAILURE,
                 "server.password: --print-config left it out");
}

static void assert_defaults(const char *yaml)
{
    Settings usual;
    settings_default(&usual);
    const Loaded loaded = load(yaml, NULL, NULL);
    assert_string_equal(loaded.faults, "");
    json_t *expected = fields_to_json(&settings_fields, &usual);
    json_t *read = fields_to_json(&settings_fields, &loaded.settings);
    assert_true(json_equal(expected, read));
    json_decref(expected);
    json_decref(read);
}

static void the_example_holds_the_defaults_with_or_without_its_comment_signs(void **state)
{
    (void)state;
    char text[16384] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    assert_true(settings_print_example(out));
    fclose(out);
    assert_defaults(text);
    size_t shown = 0;
    for (char *at = text; (at = strstr(at, "\n  #")) != NULL; at++) {
        if (at[4] != ' ') {
            memmove(at + 3, at + 4, strlen(at + 3));
            shown++;
        }
    }
    assert_int_equal(shown, settings_list().count);
    assert_defaults(text);
}

static void a_file_reads_the_same_however_it_was_saved(void **state)
{
    (void)state;
    const Loaded loaded =
        load("\xef\xbb\xbf---\r\nMatch:\r\n  speed:\t\"7\"  \r\n  keep_on_stop: No\r\n"
             "access:\r\nlog: {format: JSON}",
             NULL, NULL);
    assert_string_equal(loaded.faults, "");
    assert_int_equal(loaded.settings.match.speed, 7);
    assert_false(loaded.settings.match.keep_on_stop);
    assert_int_equal(loaded.settings.log.format, LOG_FORMAT_JSON);
    assert_defaults("\xef\xbb\xbf");
    assert_fault(load("match:\n\tspeed: 7", NULL, NULL), EXIT_FAILURE, "not tabs");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults_need_no_file),
        cmocka_unit_test(a_later_source_wins),
        cmocka_unit_test(a_fault_names_its_source_and_the_right_setting),
        cmocka_unit_test(printed_settings_read_back),
        cmocka_unit_test(a_list_reads_the_same_from_each_source),
        cmocka_unit_test(a_bad_entry_of_a_list_names_its_place),
        cmocka_unit_test(a_password_is_neither_shown_nor_lost),
        cmocka_unit_test(the_example_holds_the_defaults_with_or_without_its_comment_signs),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
