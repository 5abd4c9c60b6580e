/* Checking a command's arguments and options. */
#include "server/tools/ctl_request.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "proto/text.h"
#include "proto/walk.h"

enum { DURATION_MAX_DAYS = 3650, DAY_MINUTES = 24 * 60 };

typedef struct Usage {
    char text[64];
} Usage;

static Usage usage_of(const AdminCommand *command)
{
    const char *const words[] = {command->argument, command->second_argument};
    Usage usage;
    text_copy(usage.text, sizeof usage.text, command->name);
    for (size_t i = 0; i < COUNT_OF(words) && words[i] != NULL; i++) {
        const size_t used = strlen(usage.text);
        snprintf(usage.text + used, sizeof usage.text - used, " %s", words[i]);
    }
    return usage;
}

void ctl_list_commands(char *out, size_t size)
{
    snprintf(out, size, "Commands:");
    for (size_t i = 0; i < ADMIN_COMMAND_COUNT; i++)
        snprintf(out + strlen(out), size - strlen(out), "\n  %-18s%s",
                 usage_of(&admin_commands[i]).text, admin_commands[i].help);
}

static void check_arguments(const Cli *cli, const AdminCommand *command)
{
    const size_t count = (size_t)(command->argument != NULL) + (command->second_argument != NULL);
    if (count == 0 && cli_argument(cli, 1) != NULL)
        cli_wrong_call(cli, "%s takes no argument", command->name);
    if (cli_argument(cli, count) == NULL || cli_argument(cli, count + 1) != NULL)
        cli_wrong_call(cli, "the call is \"%s\". Put an argument with spaces in quotes",
                       usage_of(command).text);
}

static void check_options(const Cli *cli, const AdminCommand *command, const CtlOptions *options)
{
    const struct {
        const char *name;
        AdminOption option;
        bool given;
    } uses[] = {
        {"for", ADMIN_OPTION_FOR, options->duration != NULL},
        {"reason", ADMIN_OPTION_REASON, options->reason != NULL},
        {"bots", ADMIN_OPTION_BOTS, options->bots},
        {"csv", ADMIN_OPTION_CSV, options->csv},
        {"yes", ADMIN_OPTION_YES, options->yes},
        {"wait", ADMIN_OPTION_WAIT, options->wait},
    };
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        if (uses[i].given && (command->options & uses[i].option) == 0)
            cli_wrong_call(cli, "%s takes no --%s", command->name, uses[i].name);
    if (options->csv && options->json)
        cli_wrong_call(cli, "choose one of --csv and --json");
    if ((command->options & ADMIN_OPTION_YES) != 0 && !options->yes)
        cli_wrong_call(cli, "%s cannot be undone. Add --yes if you mean it", command->name);
}

static uint32_t read_minutes(const Cli *cli, const char *duration)
{
    static const struct {
        const char *suffix;
        uint32_t minutes;
    } units[] = {{"m", 1}, {"h", 60}, {"d", DAY_MINUTES}};
    char *suffix;
    const unsigned long count = strtoul(duration, &suffix, 10);
    const int32_t unit = names_find(NAMES(units, COUNT_OF(units)), suffix);
    if (!isdigit((unsigned char)duration[0]) || unit < 0 || count == 0 ||
        count > DURATION_MAX_DAYS * DAY_MINUTES / units[unit].minutes)
        cli_wrong_call(cli, "--for: expected a time from 1m to %dd, as in 30m, 12h or 7d",
                       DURATION_MAX_DAYS);
    return (uint32_t)count * units[unit].minutes;
}

/* Does nothing if `text` is NULL. */
static void set_text(const Cli *cli, AdminRequest *request, const char *field_name,
                     const char *label, const char *text)
{
    const Field *field = fields_find(&admin_request_fields, field_name);
    Error error;
    if (text != NULL && !field_parse(field, field_element(field, request, 0), text, &error))
        cli_wrong_call(cli, "%s: %s", label, error.text);
}

AdminRequest ctl_read_request(const Cli *cli, const CtlOptions *options)
{
    const Names names = NAMES(admin_commands, ADMIN_COMMAND_COUNT);
    const AdminCommand *command =
        &admin_commands[cli_choose(cli, "command", names, cli_argument(cli, 0))];
    check_arguments(cli, command);
    check_options(cli, command, options);
    AdminRequest request = {.bots = options->bots};
    text_copy(request.command, sizeof request.command, command->name);
    set_text(cli, &request, "argument", command->argument, cli_argument(cli, 1));
    set_text(cli, &request, "text", command->second_argument, cli_argument(cli, 2));
    set_text(cli, &request, "text", "--reason", options->reason);
    if (options->duration != NULL)
        request.minutes = read_minutes(cli, options->duration);
    return request;
}
