/*
 * The command line, the same for every program:
 *
 *     const CliOption options[] = {
 *         {"json", NULL, "Print JSON", .flag = &json},
 *         {"count", "N", "Bots to run", .number = &count, .min = 1, .max = 4000},
 *     };
 *     Cli *cli = cli_parse(&(CliDesc){.program = "muster-bot", CLI_OPTIONS(options)}, argc, argv);
 */
#pragma once

#include "proto/error.h"
#include "proto/names.h"

/* Beside EXIT_SUCCESS and EXIT_FAILURE. */
enum { EXIT_WRONG_CALL = 2 };

typedef struct CliList {
    const char **items;
    size_t count;
} CliList;

/* Sets one of the four targets, which an absent option leaves alone. The Cli owns the texts. */
typedef struct CliOption {
    const char *name;       /* Without the dashes. */
    const char *value_name; /* For the help. NULL for a flag. */
    const char *help;
    bool *flag;
    const char **text;
    CliList *list; /* Starts empty, and gets the value each time that the option is given. */
    int64_t *number;
    int64_t min, max;
} CliOption;

typedef struct CliDesc {
    const char *program;
    const char *arguments; /* For the help, such as "COMMAND [NAME]". NULL if it takes none. */
    const char *summary;   /* Each of these ends without a line break. */
    const char *details;   /* After the options, such as a list of commands. May be NULL. */
    const char *examples;
    const CliOption *options;
    size_t option_count;
} CliDesc;

#define CLI_OPTIONS(array) .options = (array), .option_count = COUNT_OF(array)

typedef struct Cli Cli;

/* Exits with 0 after --help or --version, and with EXIT_WRONG_CALL after a wrong call. */
Cli *cli_parse(const CliDesc *desc, int argc, char **argv);
void cli_destroy(Cli *cli);

/* What is left after the options. NULL past the last. */
const char *cli_argument(const Cli *cli, size_t index);

/* Says what is wrong, points to --help, and exits with EXIT_WRONG_CALL. */
_Noreturn void cli_wrong_call(const Cli *cli, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* The index of `name`. If it is NULL or unknown, a wrong call that lists the right ones. */
size_t cli_choose(const Cli *cli, const char *what, Names names, const char *name);

/* Prints `program: error` to standard error, and returns EXIT_FAILURE. */
int cli_fail(const Cli *cli, const Error *error);
