/* muster-sim: the simulation and its rules, with no network. */
#include <stdlib.h>
#include <string.h>

#include "common/cli/cli.h"
#include "proto/reference.h"
#include "proto/text.h"
#include "server/tools/sim_balance.h"
#include "server/tools/sim_battle.h"
#include "server/tools/sim_party.h"
#include "server/tools/sim_path.h"
#include "server/tools/sim_run.h"
#include "server/tools/sim_serve.h"
#include "server/tools/sim_sides.h"
#include "server/tools/sim_verify.h"

enum { BATTLE_TICKS = 1200, PLAYERS_USUAL = 2 };

typedef struct Options {
    int64_t seed, players, teams, board, minutes, ticks, soldiers, level, matches;
    const char *ai, *styles, *scenario, *rules, *record;
    bool json;
} Options;

/* The choice for a seat, from a list that is used over and over. */
static size_t choose_in_turn(const Cli *cli, const char *what, Names names, const char *list,
                             uint32_t seat)
{
    char text[256], *rest = text;
    size_t choices[SEATS_MAX];
    uint32_t count = 0;
    snprintf(text, sizeof text, "%s", list);
    do {
        const char *name = strsep(&rest, ",");
        choices[count++] = cli_choose(cli, what, names, name + strspn(name, " "));
    } while (rest != NULL && count < SEATS_MAX);
    return choices[seat % count];
}

static void read_scenario(const Cli *cli, const Options *options, char id[ID_SIZE])
{
    if (options->scenario != NULL && !message_can_carry_id(options->scenario))
        cli_wrong_call(cli, "--scenario: a name is text of at most %d bytes", ID_SIZE - 1);
    text_copy(id, ID_SIZE, options->scenario != NULL ? options->scenario : "");
}

/* Its seats may be given to the first so many `commanders`. */
static MatchDesc read_match(const Cli *cli, const Options *options, const HostedGame *hosted,
                            size_t commanders)
{
    const Game *game = hosted->sim->common;
    QuickMatch wish = {.players =
                           (uint8_t)(options->players > 0 ? options->players : PLAYERS_USUAL),
                       .teams = (uint8_t)options->teams,
                       .minutes = (uint16_t)options->minutes};
    MatchDesc match = {.game = hosted, .seed = (uint64_t)options->seed};
    MatchSetup *setup = &match.setup;
    Error error;
    read_scenario(cli, options, wish.scenario);
    if (!game_wish_setup(game, hosted->rules, &wish, (uint16_t)options->board, setup, &error))
        cli_wrong_call(cli, "%s", error.text);
    const Scenario *scenario = rules_find_scenario(hosted->rules, setup->scenario);
    /* A scenario's own AI players stay as it has them. */
    const uint32_t seats =
        scenario != NULL && scenario->kind != SCENARIO_CAMPAIGN && !scenario->shared
            ? 1
            : setup->seats_count;
    for (uint32_t i = 0; i < seats; i++) {
        SeatSetup *seat = &setup->seats[i];
        const size_t commander = choose_in_turn(cli, "AI level", NAMES(commander_names, commanders),
                                                options->ai == NULL ? "normal" : options->ai, i);
        if (!commander_seat(&match, (Seat)i, (uint8_t)commander, &error))
            cli_wrong_call(cli, "%s", error.text);
        seat->ai_style = (AiStyle)choose_in_turn(
            cli, "style", NAMES(ai_style_names, AI_STYLE_COUNT), options->styles, i);
        seat->level = options->level > 0 ? (uint16_t)options->level : seat->level;
    }
    return match;
}

typedef int GameTool(const Cli *cli, const Options *options, const HostedGame *game);

static int with_game(const Cli *cli, const Options *options, const char *name, GameTool *tool)
{
    Error error;
    Rulebook book;
    if (game_find(name == NULL ? "" : name, &error) == NULL)
        cli_wrong_call(cli, "%s", error.text);
    if (!rulebook_load(&book, options->rules, stderr))
        return EXIT_FAILURE;
    const int status = tool(cli, options, rulebook_find(&book, name, &error));
    rulebook_release(&book);
    return status;
}

static int run_match(const Cli *cli, const Options *options, const HostedGame *game)
{
    const RunDesc desc = {.match = read_match(cli, options, game, COMMANDER_IDLE),
                          .ticks_max = (uint32_t)options->ticks,
                          .replay = options->record,
                          .as_json = options->json};
    Error error;
    return sim_run(&desc, &error) ? EXIT_SUCCESS : cli_fail(cli, &error);
}

static int run(const Cli *cli, const Options *options, const char *name)
{
    return with_game(cli, options, name, run_match);
}

static int verify(const Cli *cli, const Options *options, const char *path)
{
    Error error;
    Rulebook book;
    if (path == NULL)
        cli_wrong_call(cli, "verify takes a replay file");
    if (!rulebook_load(&book, NULL, stderr))
        return EXIT_FAILURE;
    const bool agrees = sim_verify(&book, path, options->json, &error);
    rulebook_release(&book);
    return agrees ? EXIT_SUCCESS : cli_fail(cli, &error);
}

static int serve_game(const Cli *cli, const Options *options, const HostedGame *game)
{
    const MatchSetup setup = read_match(cli, options, game, AI_LEVEL_COUNT).setup;
    Error error;
    return sim_serve(game, &setup, &error) ? EXIT_SUCCESS : cli_fail(cli, &error);
}

static int serve(const Cli *cli, const Options *options, const char *name)
{
    return with_game(cli, options, name, serve_game);
}

static int weigh_parties(const Cli *cli, const Options *options, const BalanceDesc *desc)
{
    Trials trials = {0};
    Error error;
    read_scenario(cli, options, trials.scenario);
    for (uint32_t i = 0; i < AI_LEVEL_COUNT && options->ai != NULL; i++)
        trials.difficulties |=
            (uint8_t)(1U << choose_in_turn(cli, "difficulty", NAMES(ai_level_names, AI_LEVEL_COUNT),
                                           options->ai, i));
    if (!sim_party(desc, &trials, &error))
        cli_wrong_call(cli, "%s", error.text);
    return EXIT_SUCCESS;
}

static int weigh(const Cli *cli, const Options *options, const HostedGame *game)
{
    const BalanceDesc desc = {game,
                              (uint64_t)options->seed,
                              (uint32_t)options->matches,
                              (uint16_t)options->level,
                              (uint8_t)options->players,
                              options->json};
    if (game->sim->common->usual_scenario == NULL) {
        sim_balance(&desc);
        return EXIT_SUCCESS;
    }
    if (game->sim->common->is_cooperative)
        return weigh_parties(cli, options, &desc);
    Commanders pairing;
    Error error;
    char scenario[ID_SIZE];
    read_scenario(cli, options, scenario);
    for (uint32_t team = 0; team < COUNT_OF(pairing.of) && options->ai != NULL; team++)
        pairing.of[team] = (uint8_t)choose_in_turn(
            cli, "AI level", NAMES(commander_names, COMMANDER_COUNT), options->ai, team);
    if (!sim_sides(&desc, options->scenario == NULL ? NULL : scenario,
                   options->ai == NULL ? NULL : &pairing, &error))
        cli_wrong_call(cli, "%s", error.text);
    return EXIT_SUCCESS;
}

static int balance(const Cli *cli, const Options *options, const char *name)
{
    return with_game(cli, options, name, weigh);
}

static int fight(const Cli *cli, const Options *options, const HostedGame *game)
{
    const BattleDesc desc = {game, (int32_t)options->soldiers,
                             options->ticks == TICK_MAX ? BATTLE_TICKS : (uint32_t)options->ticks,
                             (uint64_t)options->seed, options->json};
    Error error;
    return sim_battle(&desc, &error) ? EXIT_SUCCESS : cli_fail(cli, &error);
}

static int battle(const Cli *cli, const Options *options, const char *argument)
{
    if (argument != NULL)
        cli_wrong_call(cli, "battle takes no argument: give its size with --soldiers");
    return with_game(cli, options, "landing", fight);
}

static int find_paths(const Cli *cli, const Options *options, const char *map)
{
    Error error;
    if (map == NULL || cli_argument(cli, 2) == NULL)
        cli_wrong_call(cli, "path takes a .map file and a .scen file");
    return sim_path(map, cli_argument(cli, 2), options->json, &error) ? EXIT_SUCCESS
                                                                      : cli_fail(cli, &error);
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

static int describe_rules(const Cli *cli, const Options *options, const HostedGame *hosted)
{
    const Game *game = hosted->sim->common;
    if (options->json)
        cli_wrong_call(cli, "the reference is Markdown, and has no JSON form");
    printf("# Reference: the rules of %s\n\n"
           "Every field of the [rules files](rules.md). `muster-sim reference %s` writes this page "
           "from the field tables.\n",
           game->title, game->name);
    reference_write(game->rules_fields, stdout);
    return EXIT_SUCCESS;
}

static int reference(const Cli *cli, const Options *options, const char *name)
{
    return with_game(cli, options, name, describe_rules);
}

typedef struct Tool {
    const char *name;
    int (*run)(const Cli *cli, const Options *options, const char *argument);
} Tool;

static const Tool tools[] = {
    {"run", run},         {"verify", verify},     {"serve", serve},
    {"balance", balance}, {"battle", battle},     {"path", find_paths},
    {"lint", lint},       {"rules", write_rules}, {"reference", reference}};

int main(int argc, char **argv)
{
    Options chosen = {.seed = 1, .ticks = TICK_MAX, .soldiers = 20000, .styles = "mixed"};
    const CliOption options[] = {
        {"seed", "N", "The match's seed (1)", .number = &chosen.seed, .max = INT64_MAX},
        {"players", "N", "Seats (2; to balance Dreams, 1 and 4)", .number = &chosen.players,
         .min = 1, .max = SEATS_MAX},
        {"teams", "N", "Seat i is on team i modulo N (no teams)", .number = &chosen.teams,
         .max = SEATS_MAX},
        {"board", "N", "The board's side (to suit the players)", .number = &chosen.board,
         .max = UINT16_MAX},
        {"minutes", "M", "The time limit (the game's usual)", .number = &chosen.minutes,
         .max = UINT16_MAX},
        {"ai", "LEVEL,...",
         "easy, normal or hard, for each seat in turn; in Cannae also straight or standing; in "
         "Dreams the difficulty",
         .text = &chosen.ai},
        {"style", "STYLE,...", "mixed, spells, army or towers, for each seat in turn",
         .text = &chosen.styles},
        {"level", "N", "The level of every seat (1; to balance, 1 to 24)", .number = &chosen.level,
         .min = 1, .max = LEVEL_MAX},
        {"scenario", "NAME", "A scenario (the game's usual one, if it has one)",
         .text = &chosen.scenario},
        {"matches", "N", "To balance, matches for each pairing (200; of a scenario, 10)",
         .number = &chosen.matches, .min = 2, .max = 100000},
        {"soldiers", "N", "In a battle, on both sides together (20000)", .number = &chosen.soldiers,
         .min = CLASH_SOLDIERS_MIN, .max = CLASH_SOLDIERS_MAX},
        {"ticks", "N", "Stop after so many ticks (a battle's: 1200)", .number = &chosen.ticks,
         .min = 1, .max = TICK_MAX},
        {"rules", "DIR", "Merge a mod over the built-in rules", .text = &chosen.rules},
        {"record", "FILE", "Write the replay of a run", .text = &chosen.record},
        {"json", NULL, "End with one line of JSON", .flag = &chosen.json},
    };
    Cli *cli = cli_parse(
        &(CliDesc){
            .program = "muster-sim",
            .arguments = "COMMAND [ARGUMENT...]",
            .summary = "Runs Muster's simulation with no network, as fast as it can.",
            .details =
                "Commands:\n"
                "  run GAME        Play one match with an AI in every seat\n"
                "  verify FILE     Simulate a replay again, and compare it tick by tick\n"
                "  serve GAME      Step matches for a bot, by JSON lines on standard input\n"
                "  balance GAME    Win rates by AI level, and by style and seat or by scenario\n"
                "  battle          Time two armies of Landing's soldiers as they fight\n"
                "  path MAP SCEN   Find and time the shortest paths of a Moving AI benchmark\n"
                "  lint [DIR]      Check a mod, or the built-in rules\n"
                "  rules DIR       Write out the built-in rules, to start a mod\n"
                "  reference GAME  Describe every field of the rules, in Markdown",
            .examples = "  muster-sim run arena --players 8 --seed 7 --json\n"
                        "  muster-sim run arena --ai hard,easy\n"
                        "  muster-sim run arena --record duel.replay\n"
                        "  muster-sim run cannae --ai straight,hard\n"
                        "  muster-sim balance dreams --scenario orchard --ai hard\n"
                        "  muster-sim balance planet --players 8 --ai hard,normal\n"
                        "  muster-sim verify duel.replay\n"
                        "  muster-sim path city.map city.map.scen --json\n"
                        "  muster-sim lint my-mod",
            CLI_OPTIONS(options)},
        argc, argv);
    const Tool *tool =
        &tools[cli_choose(cli, "command", NAMES(tools, COUNT_OF(tools)), cli_argument(cli, 0))];
    const char *extra = cli_argument(cli, tool->run == find_paths ? 3 : 2);
    if (extra != NULL)
        cli_wrong_call(cli, "\"%s\" is one argument too many for %s", extra, tool->name);
    if (chosen.record != NULL && tool->run != run)
        cli_wrong_call(cli, "--record is for run, not for %s", tool->name);
    const int status = tool->run(cli, &chosen, cli_argument(cli, 1));
    cli_destroy(cli);
    return status;
}
