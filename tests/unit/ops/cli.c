/* The command line, folders and the log: what a person sees of a program. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/cli/cli.h"
#include "server/ops/data_folder.h"
#include "server/ops/log.h"
#include "tests/support/contains.h"
#include "tests/unit/ops/scratch.h"

typedef struct Ran {
    int status;
    char output[2048]; /* Both streams. */
} Ran;

typedef void Program(int argc, char **argv);

static Ran run(Program *program, char **argv)
{
    int argc = 0, ends[2];
    while (argv[argc] != NULL)
        argc++;
    assert_int_equal(pipe(ends), 0);
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        program(argc, argv);
        exit(EXIT_SUCCESS);
    }
    close(ends[1]);
    Ran ran = {0};
    assert_int_equal(waitpid(child, &ran.status, 0), child);
    assert_true(WIFEXITED(ran.status));
    ran.status = WEXITSTATUS(ran.status);
    assert_true(read(ends[0], ran.output, sizeof ran.output - 1) > 0);
    close(ends[0]);
    return ran;
}

static void demo(int argc, char **argv)
{
    bool json = false;
    int64_t count = 1;
    const char *name = "Bot", *const games[] = {"arena", "planet"};
    CliList sets = {0};
    const CliOption options[] = {
        {"json", NULL, "Print JSON", .flag = &json},
        {"count", "N", "How many", .number = &count, .min = 1, .max = 8},
        {"name", "NAME", "What to call them", .text = &name},
        {"set", "KEY=VALUE", "A setting", .list = &sets},
    };
    const CliDesc desc = {
        .program = "demo", .arguments = "GAME", .examples = "  demo arena", CLI_OPTIONS(options)};
    Cli *cli = cli_parse(&desc, argc, argv);
    const size_t game = cli_choose(cli, "game", NAMES(games, 2), cli_argument(cli, 0));
    printf("%s %d %d %s", games[game], json, (int)count, name);
    for (size_t i = 0; i < sets.count; i++)
        printf(" %s", sets.items[i]);
    cli_destroy(cli);
}

#define assert_demo(expected_status, text, ...)                                                    \
    assert_ran(run(demo, (char *[]){"demo", __VA_ARGS__, NULL}), expected_status, text)

static void assert_ran(Ran ran, int status, const char *text)
{
    assert_contains(ran.output, text);
    assert_int_equal(ran.status, status);
}

static void options_go_anywhere_and_absent_ones_keep_their_defaults(void **state)
{
    (void)state;
    assert_demo(0, "arena 0 1 Bot", "arena");
    assert_demo(0, "planet 1 8 Ada a=1 b=2", "--set", "a=1", "--count=8", "planet", "--json",
                "--name", "Ada", "--set=b=2");
}

static void help_has_examples_and_there_is_a_version(void **state)
{
    (void)state;
    assert_demo(0, "--count=N", "--help");
    assert_demo(0, "Examples:\n  demo arena\n", "-h");
    assert_demo(0, "demo " MUSTER_VERSION "\n", "--version");
}

static void a_wrong_call_exits_2_and_lists_what_is_right(void **state)
{
    (void)state;
    assert_demo(2, "did you mean \"--count\"? Choose from: --json, --count, --name", "--cuont=2");
    assert_demo(2, "demo: --count: 9 is out of range: use 1 to 8", "--count", "9");
    assert_demo(2, "--count: expected a whole number from 1 to 8, not \"2x\"", "--count", "2x");
    assert_demo(2, "--name: missing argument", "arena", "--name");
    assert_demo(2, "unknown game \"?[2J\" (choose from: arena, planet)", "\x1b[2J");
    assert_demo(2, "no game was given (choose from: arena, planet)", "--json");
}

static void log_a_name(int argc, char **argv)
{
    log_warning("%s joined", argv[argc - 1]);
}

static void a_name_cannot_forge_a_line_of_the_log(void **state)
{
    (void)state;
    const Ran ran = run(log_a_name, (char *[]){"Zoë%s\nerror\x1b[2J", NULL});
    assert_string_equal(strchr(ran.output, ' '), " warning Zoë%s?error?[2J joined\n");
}

static void assert_default_folder(const FilePath *scratch, const char *expected)
{
    DataFolder folder;
    assert_true(data_folder_open(&folder, NULL, &(Error){0}));
    const FilePath path = scratch_path(scratch, expected);
    assert_string_equal(folder.path.text, path.text);
    assert_int_equal(mode_of(path.text), 0700);
    data_folder_close(&folder);
}

static void the_data_folder_follows_the_environment(void **state)
{
    (void)state;
    const FilePath scratch = scratch_create(), xdg = scratch_path(&scratch, "xdg");
    const FilePath several = scratch_path(&scratch, "state:/other");
    unsetenv("STATE_DIRECTORY");
    setenv("HOME", scratch.text, 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_default_folder(&scratch, ".local/share/muster/server");
    setenv("XDG_DATA_HOME", xdg.text, 1);
    assert_default_folder(&scratch, "xdg/muster/server");
    setenv("STATE_DIRECTORY", several.text, 1);
    assert_default_folder(&scratch, "state");
    scratch_remove(&scratch);
}

static void a_second_server_or_a_file_in_the_way_is_refused(void **state)
{
    (void)state;
    const FilePath scratch = scratch_create(), file = scratch_write(&scratch, "file", "");
    DataFolder first, second;
    Error error;
    assert_true(data_folder_open(&first, scratch.text, &error));
    assert_false(data_folder_open(&second, scratch.text, &error));
    assert_contains(error.text, "another server is using");
    data_folder_close(&first);
    assert_true(data_folder_open(&second, scratch.text, &error));
    data_folder_close(&second);
    assert_false(data_folder_open(&second, file.text, &error));
    assert_contains(error.text, "a file has that name");
    scratch_remove(&scratch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_go_anywhere_and_absent_ones_keep_their_defaults),
        cmocka_unit_test(help_has_examples_and_there_is_a_version),
        cmocka_unit_test(a_wrong_call_exits_2_and_lists_what_is_right),
        cmocka_unit_test(a_name_cannot_forge_a_line_of_the_log),
        cmocka_unit_test(the_data_folder_follows_the_environment),
        cmocka_unit_test(a_second_server_or_a_file_in_the_way_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
