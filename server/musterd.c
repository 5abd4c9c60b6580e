/* musterd: the dedicated server's command line. */
#include <stdlib.h>
#include <unistd.h>

#include "common/cli/cli.h"
#include "server/ops/settings_print.h"
#include "server/service.h"

typedef struct Options {
    const char *data, *listen;
    SettingsSources sources;
    bool check, print, example, reference;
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
        {"print-config", NULL, "Print the settings as YAML, and exit", .flag = &chosen->print},
        {"print-example", NULL, "Print a commented settings file, and exit",
         .flag = &chosen->example},
        {"print-reference", NULL, "Print the table of settings as Markdown, and exit",
         .flag = &chosen->reference},
    };
    return cli_parse(&(CliDesc){.program = "musterd",
                                .summary = "Muster's dedicated game server.",
                                .examples = "  musterd\n"
                                            "  musterd --data /srv/muster --set server.name=Home\n"
                                            "  musterd --listen 127.0.0.1:0 --set match.speed=20",
                                CLI_OPTIONS(options)},
                     argc, argv);
}

static int serve(const Cli *cli, const Options *options, ServiceDesc desc)
{
    Error error;
    DataFolder folder;
    if (!data_folder_open(&folder, options->data, &error))
        return cli_fail(cli, &error);
    desc.folder = &folder;
    const bool served = service_run(&desc, &error);
    data_folder_close(&folder);
    return served ? EXIT_SUCCESS : cli_fail(cli, &error);
}

static int run(const Cli *cli, const Options *options)
{
    Settings settings;
    Rulebook rulebook;
    Error error;
    ServiceDesc desc = {.settings = &settings, .rulebook = &rulebook};
    if (!link_address_resolve(options->listen, DEFAULT_PORT, &desc.address, &error))
        cli_wrong_call(cli, "--listen: %s", error.text);
    if (options->example)
        return settings_print_example(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
    if (options->reference)
        return settings_print_reference(stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
    int status = settings_load(&settings, &options->sources, stderr);
    if (status != EXIT_SUCCESS)
        return status;
    if (options->print)
        return settings_print(&settings, stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
    if (!rulebook_load(&rulebook, settings.server.rules, stderr))
        return EXIT_FAILURE;
    if (options->check)
        puts("The settings and the rules are sound.");
    else
        status = serve(cli, options, desc);
    rulebook_release(&rulebook);
    return status;
}

int main(int argc, char **argv)
{
    Options options = {.listen = "0.0.0.0", .sources = {.environment = environ}};
    Cli *cli = parse(&options, argc, argv);
    const int status = run(cli, &options);
    cli_destroy(cli);
    return status;
}
