/* The command line, through popt. */
#include "common/cli/cli.h"

#include <popt.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "proto/text.h"
#include "proto/walk.h"

struct Cli {
    const char *program;
    poptContext context;
    struct poptOption *table;
    CliOption *options; /* The program's, and then --version and --help. */
    size_t option_count;
    bool version, help;
    void **owned;
    size_t owned_count;
};

static void *own(Cli *cli, void *memory)
{
    cli->owned = memory_resized(cli->owned, cli->owned_count + 1, sizeof *cli->owned);
    cli->owned[cli->owned_count++] = memory;
    return memory;
}

static void build_table(Cli *cli, const CliDesc *desc)
{
    const size_t count = desc->option_count;
    cli->option_count = count + 2;
    cli->options = own(cli, memory_zeroed(cli->option_count, sizeof *cli->options));
    for (size_t i = 0; i < count; i++)
        cli->options[i] = desc->options[i];
    cli->options[count] = (CliOption){"version", NULL, "Print the version", .flag = &cli->version};
    cli->options[count + 1] = (CliOption){"help", NULL, "Print this help", .flag = &cli->help};
    cli->table = own(cli, memory_zeroed(cli->option_count + 1, sizeof *cli->table));
    for (size_t i = 0; i < cli->option_count; i++) {
        const CliOption *option = &cli->options[i];
        cli->table[i] = (struct poptOption){
            .longName = option->name,
            .shortName = option->flag == &cli->help ? 'h' : '\0',
            .argInfo = option->flag != NULL ? POPT_ARG_NONE : POPT_ARG_STRING,
            .val = (int)i + 1,
            .descrip = option->help,
            .argDescrip = option->value_name,
        };
    }
}

static void take_option(Cli *cli, const CliOption *option, size_t word_count)
{
    if (option->flag != NULL) {
        *option->flag = true;
        return;
    }
    const char *value = own(cli, poptGetOptArg(cli->context));
    if (option->text != NULL) {
        *option->text = value;
    } else if (option->list != NULL) {
        if (option->list->count == 0)
            option->list->items = own(cli, memory_zeroed(word_count, sizeof value));
        option->list->items[option->list->count++] = value;
    } else {
        const Field field = {AS_INT(option->min, option->max), .size = sizeof *option->number};
        Error error;
        if (!field_parse(&field, option->number, value, &error))
            cli_wrong_call(cli, "--%s: %s", option->name, error.text);
    }
}

static _Noreturn void refuse_option(Cli *cli, int status)
{
    const char *typed = poptBadOption(cli->context, POPT_BADOPTION_NOALIAS);
    if (status != POPT_ERROR_BADOPT)
        cli_wrong_call(cli, "%s: %s", typed, poptStrerror(status));
    char(*names)[32] = own(cli, memory_zeroed(cli->option_count, sizeof *names));
    for (size_t i = 0; i < cli->option_count; i++)
        snprintf(names[i], sizeof names[i], "--%s", cli->options[i].name);
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(typed, "="), typed);
    const Hint hint = names_hint((Names){names, cli->option_count, sizeof *names, true}, name);
    cli_wrong_call(cli, "unknown option %s (%s)", name, hint.text);
}

static void print_help(const Cli *cli, const CliDesc *desc)
{
    char usage[128];
    snprintf(usage, sizeof usage, "[OPTION...]%s%s", desc->arguments != NULL ? " " : "",
             desc->arguments != NULL ? desc->arguments : "");
    poptSetOtherOptionHelp(cli->context, usage);
    if (desc->summary != NULL)
        printf("%s\n\n", desc->summary);
    poptPrintHelp(cli->context, stdout, 0);
    if (desc->details != NULL)
        printf("\n%s\n", desc->details);
    if (desc->examples != NULL)
        printf("\nExamples:\n%s\n", desc->examples);
}

Cli *cli_parse(const CliDesc *desc, int argc, char **argv)
{
    Cli *cli = memory_zeroed(1, sizeof *cli);
    cli->program = desc->program;
    build_table(cli, desc);
    cli->context = poptGetContext(desc->program, argc, (const char **)argv, cli->table, 0);
    for (int status; (status = poptGetNextOpt(cli->context)) != -1;) {
        if (status < 0)
            refuse_option(cli, status);
        take_option(cli, &cli->options[status - 1], (size_t)argc);
    }
    if (cli->help || cli->version) {
        if (cli->help)
            print_help(cli, desc);
        else
            printf("%s %s\n", desc->program, MUSTER_VERSION);
        cli_destroy(cli);
        exit(EXIT_SUCCESS);
    }
    if (desc->arguments == NULL && cli_argument(cli, 0) != NULL)
        cli_wrong_call(cli, "unexpected argument \"%s\"", cli_argument(cli, 0));
    return cli;
}

void cli_destroy(Cli *cli)
{
    poptFreeContext(cli->context);
    for (size_t i = 0; i < cli->owned_count; i++)
        free(cli->owned[i]);
    free(cli->owned);
    free(cli);
}

const char *cli_argument(const Cli *cli, size_t index)
{
    const char **arguments = poptGetArgs(cli->context);
    for (size_t i = 0; arguments != NULL && arguments[i] != NULL; i++)
        if (i == index)
            return arguments[i];
    return NULL;
}

int cli_fail(const Cli *cli, const Error *error)
{
    Error shown = *error;
    text_make_printable(shown.text);
    fprintf(stderr, "%s: %s\n", cli->program, shown.text);
    return EXIT_FAILURE;
}

void cli_wrong_call(const Cli *cli, const char *format, ...)
{
    Error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.text, sizeof error.text, format, arguments);
    va_end(arguments);
    cli_fail(cli, &error);
    fprintf(stderr, "Try %s --help.\n", cli->program);
    /* Nothing is released, so a leak checker must not get to change the status. */
    fflush(NULL);
    _Exit(EXIT_WRONG_CALL);
}

size_t cli_choose(const Cli *cli, const char *what, Names names, const char *name)
{
    if (name == NULL)
        cli_wrong_call(cli, "no %s was given (%s)", what, names_hint(names, "").text);
    const int32_t index = names_find(names, name);
    if (index < 0)
        cli_wrong_call(cli, "unknown %s \"%.64s\" (%s)", what, name, names_hint(names, name).text);
    return (size_t)index;
}
