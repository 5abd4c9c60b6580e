/* musterd: the dedicated server's command line. */
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/cli/cli.h"
#include "proto/text.h"
#include "server/ops/admin_commands.h"
#include "server/ops/descriptors.h"
#include "server/ops/settings_print.h"
#include "server/service.h"

typedef struct Options {
    const char *data, *listen;
    SettingsSources sources;
    bool check, print, example, reference, health;
} Options;

static Cli *parse(Options *chosen, int argc, char **argv)
{
    const CliOption options[] = {
        {"config", "FILE", "Read settings from a YAML file", .text = &chosen->sources.file},
        {"data", "DIR", "Keep the database and the key here", .text = &chosen->data},
        {"listen", "HOST:PORT", "Where players connect (0.0.0.0:27600; port 0 picks one)",
         .text = &chosen->listen},
        {"set", "KEY=VALUE", "Change a setting; may be repeated",
         .list = &chosen->sources.assignments},
        {"check-config", NULL, "Check the settings and the rules, and exit",
         .flag = &chosen->check},
        {"check-health", NULL, "Exit with 0 if the running server answers",
         .flag = &chosen->health},
        {"print-config", NULL, "Print the settings as YAML, and exit", .flag = &chosen->print},
        {"print-example", NULL, "Print a commented settings file, and exit",
         .flag = &chosen->example},
        {"print-reference", NULL, "Print the table of settings as Markdown, and exit",
         .flag = &chosen->reference},
    };
    return cli_parse(&(CliDesc){.program = "musterd",
                                .arguments = "",
                                .summary = "Muster's dedicated game server.",
                                .examples = "  musterd\n"
                                            "  musterd --data /srv/muster --set server.name=Home\n"
                                            "  musterd --listen 127.0.0.1:0 --set match.speed=20",
                                CLI_OPTIONS(options)},
                     argc, argv);
}

/* A draining or stalled server is alive, and restarting it would cure nothing. */
static int check_health(const Cli *cli, const char *data)
{
    Error error;
    DataFolder folder;
    if (!data_folder_find(&folder, data, &error))
        return cli_fail(cli, &error);
    json_t *status = admin_ask(&folder, &(AdminRequest){.command = "status"}, &error);
    data_folder_close(&folder);
    if (status == NULL)
        return cli_fail(cli, &error);
    const char *state = json_string_value(json_object_get(status, "state"));
    puts(state != NULL ? state : "running");
    json_decref(status);
    return EXIT_SUCCESS;
}

static void add_id(char (*ids)[ID_SIZE], uint16_t *count, const char *id)
{
    if (names_find((Names){ids, *count, ID_SIZE, true}, id) < 0)
        text_copy(ids[(*count)++], ID_SIZE, id);
}

/* The first call loads the rules. They stay as they are through each reload. */
static bool list_games(void *rulebook, const Settings *settings, GameSettings *all)
{
    Rulebook *book = rulebook;
    if (book->count == 0 && !rulebook_load(book, settings->server.rules, stderr))
        return false;
    for (const HostedGame *game = book->games; game < book->games + book->count; game++) {
        add_id(all->hosted, &all->hosted_count, game->sim->common->name);
        for (uint16_t i = 0; i < game->rules->scenarios_count; i++)
            add_id(all->scenarios, &all->scenarios_count, game->rules->scenarios[i].id);
    }
    return true;
}

static int serve(const Cli *cli, const Options *options, ServiceDesc desc)
{
    Error error;
    DataFolder folder;
    signal(SIGPIPE, SIG_IGN);
    if (!data_folder_open(&folder, options->data, &error))
        return cli_fail(cli, &error);
    desc.folder = &folder;
    log_set_format(desc.settings->log.format);
    log_start();
    const bool served = service_run(&desc, &error);
    data_folder_close(&folder);
    /* Standard error is stuck if the log is, and the process must still end. */
    if (log_flush() && !served)
        cli_fail(cli, &error);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int status_of(bool succeeded)
{
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const Cli *cli, const Options *options)
{
    Settings settings;
    Rulebook rulebook = {0};
    Error error;
    ServiceDesc desc = {&settings, options->sources, .rulebook = &rulebook};
    desc.sources.list_games = options->print ? NULL : list_games;
    desc.sources.user = &rulebook;
    if (!link_address_resolve(options->listen, DEFAULT_PORT, &desc.address, &error))
        cli_wrong_call(cli, "--listen: %s", error.text);
    int status = settings_load(&settings, &desc.sources, stderr);
    if (status == EXIT_SUCCESS && options->print)
        status = status_of(settings_print(&settings, stdout));
    else if (status == EXIT_SUCCESS && options->check)
        puts("The settings and the rules are sound.");
    else if (status == EXIT_SUCCESS)
        status = serve(cli, options, desc);
    rulebook_release(&rulebook);
    return status;
}

static int act(const Cli *cli, const Options *options)
{
    /* It is not shown, as it may be a password that lost its `=` or its quotes. */
    if (cli_argument(cli, 0) != NULL)
        cli_wrong_call(cli, "unexpected argument. Name a file with --config FILE, and quote a "
                            "setting that has spaces: --set 'server.name=My home'");
    if (options->example)
        return status_of(settings_print_example(stdout));
    if (options->reference)
        return status_of(settings_print_reference(stdout));
    return options->health ? check_health(cli, options->data) : run(cli, options);
}

int main(int argc, char **argv)
{
    if (!descriptors_guard())
        return EXIT_FAILURE;
    signal(SIGHUP, SIG_IGN); /* Until the loop can take it. */
    Options options = {.listen = "0.0.0.0", .sources = {.environment = environ}};
    Cli *cli = parse(&options, argc, argv);
    const int status = act(cli, &options);
    cli_destroy(cli);
    return status;
}
