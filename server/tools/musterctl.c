/* musterctl: asks a running server through its admin socket, and prints the answer. */
#include <stdio.h>
#include <stdlib.h>

#include "server/ops/descriptors.h"
#include "server/tools/ctl_act.h"
#include "server/tools/ctl_print.h"

/* A player who drops a place while the pages are fetched can be on two of them. */
static void drop_repeated_leaders(json_t *result)
{
    const json_t *leaders = json_object_get(result, "leaders");
    if (leaders == NULL)
        return;
    json_t *seen = json_object(), *kept = json_array();
    for (size_t i = 0; i < json_array_size(leaders); i++) {
        json_t *leader = json_array_get(leaders, i);
        const char *name = json_string_value(json_object_get(leader, "name"));
        if (json_object_get(seen, name) == NULL)
            json_array_append(kept, leader);
        json_object_set_new(seen, name, json_true());
    }
    json_decref(seen);
    json_object_set_new(result, "leaders", kept);
}

static void print(json_t *result, const CtlOptions *options)
{
    static const char *const leader_columns[] = {"rank", "name",  "xp",     "level", "played",
                                                 "won",  "rated", "rating", "sigma", NULL};
    if (options->json) {
        json_dumpf(result, stdout, ADMIN_JSON_FORMAT);
        putchar('\n');
    } else if (options->csv) {
        ctl_print_csv(json_object_get(result, "leaders"), leader_columns);
    } else {
        ctl_print_tables(result);
    }
}

static bool run(const CtlOptions *options, const AdminRequest *request, Error *error)
{
    json_t *result = ctl_act(options, request, error);
    if (result == NULL)
        return false;
    drop_repeated_leaders(result);
    print(result, options);
    json_decref(result);
    return (fflush(stdout) == 0 && !ferror(stdout)) || error_set(error, "cannot write the result");
}

int main(int argc, char **argv)
{
    if (!descriptors_guard())
        return EXIT_FAILURE;
    CtlOptions chosen = {0};
    const CliOption options[] = {
        {"data", "DIR", "The server's data folder", .text = &chosen.data},
        {"json", NULL, "Print one line of JSON", .flag = &chosen.json},
        {"for", "TIME", "mute, ban: how long, as in 30m, 12h or 7d (default: for good)",
         .text = &chosen.duration},
        {"reason", "TEXT", "kick, mute, ban: what the player is told", .text = &chosen.reason},
        {"bots", NULL, "leaderboard: that of the bots", .flag = &chosen.bots},
        {"csv", NULL, "leaderboard: print CSV", .flag = &chosen.csv},
        {"yes", NULL, "forget: needed, as it cannot be undone", .flag = &chosen.yes},
        {"wait", NULL, "drain: return when no match is left", .flag = &chosen.wait},
    };
    char commands[4096];
    ctl_list_commands(commands, sizeof commands);
    const CliDesc desc = {
        .program = "musterctl",
        .arguments = "COMMAND [ARGUMENT...]",
        .summary = "Asks and manages a running Muster server.",
        .details = commands,
        .examples = "  musterctl status\n"
                    "  musterctl --data /srv/muster --json profile Ada\n"
                    "  musterctl say 'The server restarts at noon.'\n"
                    "  musterctl ban Mallory --for 7d --reason 'Insults in chat'\n"
                    "  musterctl kick -- -Dash-     (a name that starts with a dash)\n"
                    "  musterctl drain --wait\n"
                    "  musterctl backup muster.backup\n"
                    "  musterctl leaderboard arena --csv > arena.csv",
        CLI_OPTIONS(options),
    };
    Cli *cli = cli_parse(&desc, argc, argv);
    const AdminRequest request = ctl_read_request(cli, &chosen);
    Error error;
    const int status = run(&chosen, &request, &error) ? EXIT_SUCCESS : cli_fail(cli, &error);
    cli_destroy(cli);
    return status;
}
