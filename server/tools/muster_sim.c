/* muster-sim: the simulation and its rules, with no network. */
#include <stdlib.h>
#include <string.h>

#include "common/cli/cli.h"
#include "server/tools/sim_run.h"

typedef struct Options {
    int64_t seed, players, teams, board, minutes, ticks;
    const char *ai, *rules;
    bool json;
} Options;

static void read_ai_levels(const Cli *cli, const char *list, MatchDesc *desc)
{
    char text[256], *rest = text;
    AiLevel levels[SEATS_MAX];
    uint32_t count = 0;
    snprintf(text, sizeof text, "%s", list);
    do {
        const char *name = strsep(&rest, ",");
        levels[count++] = (AiLevel)cli_choose(
            cli, "AI level", NAMES(ai_level_names, AI_LEVEL_COUNT), name + strspn(name, " "));
    } while (rest != NULL && count < SEATS_MAX);
    for (uint32_t seat = 0; seat < SEATS_MAX; seat++)
        desc->ai_levels[seat] = levels[seat % count];
}

static int run(const Cli *cli, const Options *options, const char *name)
{
    Error error;
    const Game *game = game_find(name == NULL ? "" : name, &error);
    const QuickMatch wish = {.players = (uint8_t)options->players,
                             .teams = (uint8_t)options->teams,
                             .minutes = (uint16_t)options->minutes};
    MatchDesc desc = {.seed = (uint64_t)options->seed};
    if (game == NULL ||
        !game_quick_setup(game, &wish, (uint16_t)options->board, &desc.setup, &error))
        cli_wrong_call(cli, "%s", error.text);
    read_ai_levels(cli, options->ai, &desc);
    Rulebook book;
    if (!rulebook_load(&book, options->rules, stderr))
        return EXIT_FAILURE;
    desc.game = rulebook_find(&book, game->name, &error);
    sim_run(&desc, (uint32_t)options->ticks, options->json);
    rulebook_release(&book);
    return EXIT_SUCCESS;
}

static int lint(const Cli *cli, const Options *options, const char *folder)
{
    (void)cli;
    Rulebook book;
    const bool sound = rulebook_load(&book, folder == NULL ? options->rules : folder, stdout);
    if (sound)
        rulebook_release(&book);
    if (options->json)
        printf("{\"sound\":%s}\n", sound ? "true" : "false");
    else if (sound)
        puts("The rules are sound.");
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int write_rules(const Cli *cli, const Options *options, const char *folder)
{
    Error error;
    if (folder == NULL)
        cli_wrong_call(cli, "rules takes the folder to write them to");
    if (!rulebook_export(folder, &error))
        return cli_fail(cli, &error);
    if (options->json)
        puts("{\"written\":true}");
    else
        printf("The built-in rules are in %s. Keep only what you change.\n", folder);
    return EXIT_SUCCESS;
}

typedef struct Tool {
    const char *name;
    int (*run)(const Cli *cli, const Options *options, const char *argument);
} Tool;

static const Tool tools[] = {{"run", run}, {"lint", lint}, {"rules", write_rules}};

int main(int argc, char **argv)
{
    Options chosen = {.seed = 1, .players = 2, .ticks = TICK_MAX, .ai = "normal"};
    const CliOption options[] = {
        {"seed", "N", "The match's seed (1)", .number = &chosen.seed, .max = INT64_MAX},
        {"players", "N", "Seats (2)", .number = &chosen.players, .min = 1, .max = SEATS_MAX},
        {"teams", "N", "Seat i is on team i modulo N (no teams)", .number = &chosen.teams,
         .max = SEATS_MAX},
        {"board", "N", "The board's side (to suit the players)", .number = &chosen.board,
         .max = UINT16_MAX},
        {"minutes", "M", "The time limit (the game's usual)", .number = &chosen.minutes,
         .max = UINT16_MAX},
        {"ai", "LEVEL,...", "easy, normal or hard, for each seat in turn", .text = &chosen.ai},
        {"ticks", "N", "Stop after so many ticks", .number = &chosen.ticks, .min = 1,
         .max = TICK_MAX},
        {"rules", "DIR", "Merge a mod over the built-in rules", .text = &chosen.rules},
        {"json", NULL, "End with one line of JSON", .flag = &chosen.json},
    };
    Cli *cli = cli_parse(
        &(CliDesc){.program = "muster-sim",
                   .arguments = "COMMAND [ARGUMENT]",
                   .summary = "Runs Muster's simulation with no network, as fast as it can.",
                   .details = "Commands:\n"
                              "  run GAME    Play one match with an AI in every seat\n"
                              "  lint [DIR]  Check a mod, or the built-in rules\n"
                              "  rules DIR   Write out the built-in rules, to start a mod",
                   .examples = "  muster-sim run arena --players 8 --seed 7 --json\n"
                               "  muster-sim run arena --ai hard,easy\n"
                               "  muster-sim lint my-mod",
                   CLI_OPTIONS(options)},
        argc, argv);
    const Tool *tool =
        &tools[cli_choose(cli, "command", NAMES(tools, COUNT_OF(tools)), cli_argument(cli, 0))];
    if (cli_argument(cli, 2) != NULL)
        cli_wrong_call(cli, "%s takes one argument, and \"%s\" is a second", tool->name,
                       cli_argument(cli, 2));
    const int status = tool->run(cli, &chosen, cli_argument(cli, 1));
    cli_destroy(cli);
    return status;
}
