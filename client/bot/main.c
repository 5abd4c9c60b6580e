/* muster-bot: its command line and its summary. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "client/bot/swarm.h"
#include "common/cli/cli.h"
#include "common/cli/folders.h"
#include "proto/text.h"

typedef struct Options {
    const char *connect, *name, *keys, *game, *scenario;
    int64_t count, players, teams, minutes, matches, seconds, lag, jitter, loss;
    bool scoreboard, json;
} Options;

static Cli *parse(Options *chosen, int argc, char **argv)
{
    const CliOption options[] = {
        {"connect", "HOST:PORT", "The server", .text = &chosen->connect},
        {"count", "N", "Bots to run (1)", .number = &chosen->count, .min = 1,
         .max = LINK_PEERS_MAX},
        {"name", "NAME", "They are called NAME1 to NAMEN (Bot)", .text = &chosen->name},
        {"keys", "DIR", "Keep their keys here", .text = &chosen->keys},
        {"game", "GAME", "The game to ask for (arena)", .text = &chosen->game},
        {"scenario", "NAME", "A tutorial, mission or campaign; it sets the next three",
         .text = &chosen->scenario},
        {"players", "N", "Seats in each match", .number = &chosen->players, .max = SEATS_MAX},
        {"teams", "N", "Teams in each match", .number = &chosen->teams, .max = SEATS_MAX},
        {"minutes", "M", "Each match's time limit", .number = &chosen->minutes, .max = UINT16_MAX},
        {"matches", "K", "Matches for each bot to play (1)", .number = &chosen->matches, .min = 1,
         .max = UINT32_MAX},
        {"seconds", "S", "Stop after so long in any case", .number = &chosen->seconds, .min = 1,
         .max = UINT32_MAX},
        {"lag", "MS", "Add to the round trip", .number = &chosen->lag, .max = 5000},
        {"jitter", "MS", "Vary each datagram's delay", .number = &chosen->jitter, .max = 5000},
        {"loss", "PERCENT", "Drop datagrams, each way", .number = &chosen->loss, .max = 100},
        {"scoreboard", NULL, "Show the first bot's match, and each result",
         .flag = &chosen->scoreboard},
        {"json", NULL, "Print the summary as one line of JSON", .flag = &chosen->json},
    };
    return cli_parse(
        &(CliDesc){.program = "muster-bot",
                   .summary = "Plays quick matches on a Muster server, with real clients and the "
                              "game's AI.",
                   .examples = "  muster-bot --connect 127.0.0.1:27600 --count 8 --scoreboard\n"
                               "  muster-bot --connect 127.0.0.1:27600 --lag 150 --loss 5 "
                               "--seconds 60 --json",
                   CLI_OPTIONS(options)},
        argc, argv);
}

static double ratio(double part, uint64_t whole)
{
    return whole == 0 ? 0 : part / (double)whole;
}

static void print_summary(const SwarmSummary *summary, bool as_json)
{
    const BotStats *total = &summary->total;
    json_t *json = json_pack(
        "{sIsIsIsIsfsfsfsIsI}", "bots", (json_int_t)summary->bots, "matches_finished",
        (json_int_t)summary->matches_finished, "commands_sent", (json_int_t)total->commands_sent,
        "commands_refused", (json_int_t)total->commands_refused, "bytes_down_per_s",
        ratio(1e6 * (double)total->bytes_down, total->playing_us), "stalled_percent",
        ratio(100.0 * (double)total->stalled_instants, total->instants), "delay_ms_mean",
        ratio(total->delay_ms_total, total->instants), "rejoins", (json_int_t)summary->rejoins,
        "rejoin_ms_max", (json_int_t)summary->rejoin_ms_max);
    const char *name;
    json_t *value;
    if (as_json) {
        json_dumpf(json, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6));
        putchar('\n');
    } else {
        json_object_foreach (json, name, value)
            printf("%-17s %.*f\n", name, json_is_real(value) ? 2 : 0, json_number_value(value));
    }
    json_decref(json);
}

static QuickMatch read_wish(const Cli *cli, const Options *options)
{
    Error error;
    MatchSetup setup;
    QuickMatch wish = {.players = (uint8_t)options->players,
                       .teams = (uint8_t)options->teams,
                       .minutes = (uint16_t)options->minutes};
    const Game *game = game_find(options->game, &error);
    if (game == NULL || !game_quick_setup(game, &wish, 0, &setup, &error))
        cli_wrong_call(cli, "%s", error.text);
    text_copy(wish.game, sizeof wish.game, game->name);
    if (!message_can_carry_id(options->scenario))
        cli_wrong_call(cli, "--scenario: a name is text of at most %d bytes", ID_SIZE - 1);
    text_copy(wish.scenario, sizeof wish.scenario, options->scenario);
    return wish;
}

static void raise_file_limit(void)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = limit.rlim_max;
        setrlimit(RLIMIT_NOFILE, &limit);
    }
}

static int run(const Cli *cli, const Options *options)
{
    if (options->connect == NULL)
        cli_wrong_call(cli, "name the server with --connect HOST:PORT");
    if (strchr(options->name, '/') != NULL)
        cli_wrong_call(cli, "--name also names the key files, so it cannot hold a /");
    FilePath keys;
    Error error;
    SwarmDesc desc = {.server = options->connect,
                      .network = {.lag_ms = (uint32_t)options->lag,
                                  .jitter_ms = (uint32_t)options->jitter,
                                  .loss_percent = (uint32_t)options->loss},
                      .name = options->name,
                      .keys = options->keys == NULL ? keys.text : options->keys,
                      .count = (uint32_t)options->count,
                      .matches = (uint32_t)options->matches,
                      .limit_us =
                          options->seconds == 0 ? UINT64_MAX : (uint64_t)options->seconds * 1000000,
                      .wish = read_wish(cli, options),
                      .scoreboard = options->scoreboard};
    if ((options->keys == NULL && !folder_xdg(&keys, XDG_DATA, "muster/bots", &error)) ||
        !link_address_resolve(options->connect, DEFAULT_PORT, &desc.network.server, &error))
        return cli_fail(cli, &error);
    raise_file_limit();
    SwarmSummary summary;
    const bool ran = swarm_run(&desc, &summary, &error);
    if (options->json || (ran && !options->scoreboard))
        print_summary(&summary, options->json);
    return ran ? EXIT_SUCCESS : cli_fail(cli, &error);
}

int main(int argc, char **argv)
{
    Options options = {
        .name = "Bot", .game = games[0]->name, .scenario = "", .count = 1, .matches = 1};
    Cli *cli = parse(&options, argc, argv);
    const int status = run(cli, &options);
    cli_destroy(cli);
    return status;
}
