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
    const char *connect, *name, *keys, *game, *scenario, *password, *room, *room_password, *say;
    const char *ai;
    int64_t count, players, teams, minutes, side, matches, seconds, lag, jitter, loss;
    bool watch, stdio, scoreboard, json;
} Options;

static Cli *parse(Options *chosen, int argc, char **argv)
{
    const CliOption options[] = {
        {"connect", "HOST:PORT", "The server", .text = &chosen->connect},
        {"password", "TEXT", "The server's password ($MUSTER_SERVER_PASSWORD)",
         .text = &chosen->password},
        {"count", "N", "Bots to run (1)", .number = &chosen->count, .min = 1,
         .max = LINK_PEERS_MAX},
        {"name", "NAME", "They are called NAME1 to NAMEN (Bot)", .text = &chosen->name},
        {"keys", "DIR", "Keep their keys here", .text = &chosen->keys},
        {"game", "GAME", "The game to ask for (arena)", .text = &chosen->game},
        {"scenario", "NAME", "A scenario; unless it has sides, it sets the next three",
         .text = &chosen->scenario},
        {"players", "N", "Seats in each match", .number = &chosen->players, .max = SEATS_MAX},
        {"teams", "N", "Teams in each match", .number = &chosen->teams, .max = SEATS_MAX},
        {"minutes", "M", "Each match's time limit", .number = &chosen->minutes, .max = UINT16_MAX},
        {"side", "N", "Play that side, 1 or 2, against the AI at once", .number = &chosen->side,
         .max = SIDES_MAX},
        {"ai", "LEVEL", "The server's AI, or the difficulty: easy, normal or hard",
         .text = &chosen->ai},
        {"room", "TITLE", "Play in this room, and make it if it is not there",
         .text = &chosen->room},
        {"room-password", "TEXT", "The room's password", .text = &chosen->room_password},
        {"watch", NULL, "Watch the room's matches, and take no seat", .flag = &chosen->watch},
        {"say", "TEXT", "Say it when the room is full, and in each match", .text = &chosen->say},
        {"stdio", NULL, "Write views and read commands as JSON lines", .flag = &chosen->stdio},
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
        &(CliDesc){
            .program = "muster-bot",
            .summary = "Plays on a Muster server, with real clients and the game's AI or your own.",
            .examples =
                "  muster-bot --connect 127.0.0.1:27600 --count 8 --scoreboard\n"
                "  muster-bot --connect 127.0.0.1:27600 --lag 150 --loss 5 "
                "--seconds 60 --json\n"
                "  muster-bot --connect 127.0.0.1:27600 --count 3 --players 4 --room Friday\n"
                "  muster-bot --connect 127.0.0.1:27600 --game dreams --count 4 --players 4\n"
                "  muster-bot --connect 127.0.0.1:27600 --game planet --count 32 --players 32\n"
                "  python3 docs/bot.py muster-bot --connect 127.0.0.1:27600 --stdio",
            CLI_OPTIONS(options)},
        argc, argv);
}

static double ratio(double part, uint64_t whole)
{
    return whole == 0 ? 0 : part / (double)whole;
}

/* In points, over the bots that were rated. */
static json_t *mean_rating(int64_t mu_total, uint32_t rated)
{
    return rated == 0 ? json_null() : json_real(ratio((double)mu_total / 1000, rated));
}

static json_t *summary_to_json(const SwarmSummary *summary)
{
    const BotStats *total = &summary->total;
    const Corrections *corrections = &total->corrections;
    json_t *json = json_pack(
        "{sIsIsIsIsfsfsfsIsIsIsIsoso}", "bots", (json_int_t)summary->bots, "matches_finished",
        (json_int_t)summary->matches_finished, "commands_sent", (json_int_t)total->commands_sent,
        "commands_refused", (json_int_t)total->commands_refused, "bytes_down_per_s",
        ratio(1e6 * (double)total->bytes_down, total->playing_us), "stalled_percent",
        ratio(100.0 * (double)total->stalled_instants, total->instants), "delay_ms_mean",
        ratio(total->delay_ms_total, total->instants), "rejoins", (json_int_t)summary->rejoins,
        "rejoin_ms_max", (json_int_t)summary->rejoin_ms_max, "chat_heard",
        (json_int_t)total->chat_heard, "ticks_watched", (json_int_t)total->ticks_watched,
        "rating_before", mean_rating(summary->mu_before_total, summary->rated), "rating_after",
        mean_rating(summary->mu_total, summary->rated));
    if (corrections->checks > 0)
        json_object_update_new(
            json, json_pack("{sIsIsIsI}", "predictions", (json_int_t)corrections->checks,
                            "corrections", (json_int_t)corrections->wrong, "corrections_10_cm",
                            (json_int_t)corrections->over_10_cm, "correction_cm_p99",
                            (json_int_t)corrections_p99_cm(corrections)));
    return json;
}

static void print_summary(const SwarmSummary *summary, bool as_json)
{
    json_t *json = summary_to_json(summary), *value;
    const char *name;
    if (as_json) {
        json_dumpf(json, stdout, JSON_COMPACT | JSON_REAL_PRECISION(6));
        putchar('\n');
    } else {
        json_object_foreach (json, name, value)
            if (!json_is_null(value))
                printf("%-17s %.*f\n", name, json_is_real(value) ? 2 : 0, json_number_value(value));
    }
    json_decref(json);
}

static json_t *line_of_summary(const SwarmSummary *summary)
{
    json_t *line = json_pack("{ss}", "type", "summary");
    json_object_update_new(line, summary_to_json(summary));
    return line;
}

static void check_text(const Cli *cli, const char *option, const char *text, size_t size)
{
    if (text != NULL && (strlen(text) >= size || !text_is_valid(text, strlen(text))))
        cli_wrong_call(cli, "%s takes one line of UTF-8, of at most %zu bytes", option, size - 1);
}

static void check_options(const Cli *cli, const Options *options)
{
    if (options->connect == NULL)
        cli_wrong_call(cli, "name the server with --connect HOST:PORT");
    if (strchr(options->name, '/') != NULL)
        cli_wrong_call(cli, "--name also names the key files, so it cannot hold a /");
    if (options->room == NULL ? options->watch || options->room_password != NULL
                              : options->room[0] == '\0')
        cli_wrong_call(cli, "name the room with --room TITLE");
    if (options->room != NULL && options->count > (options->watch ? ROOM_WATCHERS_MAX : SEATS_MAX))
        cli_wrong_call(cli, "--count: a room holds %d players and %d watchers", SEATS_MAX,
                       ROOM_WATCHERS_MAX);
    if (options->stdio && (options->count > 1 || options->watch || options->scoreboard))
        cli_wrong_call(
            cli, "--stdio plays one seat, and goes without --count, --watch and --scoreboard");
    check_text(cli, "--password", options->password, PASSWORD_SIZE);
    check_text(cli, "--room", options->room, NAME_SIZE);
    check_text(cli, "--room-password", options->room_password, PASSWORD_SIZE);
    check_text(cli, "--say", options->say, CHAT_SIZE);
}

static GuestDesc read_room(const Options *options, const QuickMatch *wish)
{
    GuestDesc room = {.plan = {.settings = {.seats = wish->players,
                                            .teams = wish->teams,
                                            .minutes = wish->minutes,
                                            .difficulty = wish->ai},
                               .sets_password = options->room_password != NULL},
                      .founds = !options->watch,
                      .watches = options->watch};
    RoomSettings *settings = &room.plan.settings;
    memcpy(settings->game, wish->game, ID_SIZE);
    memcpy(settings->scenario, wish->scenario, ID_SIZE);
    if (options->room != NULL)
        text_copy(settings->title, sizeof settings->title, options->room);
    if (options->room_password != NULL)
        text_copy(room.plan.password, sizeof room.plan.password, options->room_password);
    return room;
}

static QuickMatch read_wish(const Cli *cli, const Options *options)
{
    Error error;
    MatchSetup setup;
    QuickMatch wish = {.players = (uint8_t)options->players,
                       .teams = (uint8_t)options->teams,
                       .minutes = (uint16_t)options->minutes,
                       .side = (uint8_t)options->side};
    if (options->ai != NULL) {
        wish.ai = (uint8_t)(1 + names_find(NAMES(ai_level_names, AI_LEVEL_COUNT), options->ai));
        if (wish.ai == 0)
            cli_wrong_call(cli, "--ai: expected easy, normal or hard");
    }
    const Game *game = game_find(options->game, &error);
    /* Only the server has the scenarios. */
    if (game == NULL || (game->usual_scenario == NULL && options->scenario[0] == '\0' &&
                         !game_quick_setup(game, &wish, 0, &setup, &error)))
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
    check_options(cli, options);
    const QuickMatch wish = read_wish(cli, options);
    const GuestDesc room = read_room(options, &wish);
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
                      .password = options->password,
                      .wish = wish,
                      .room = options->room == NULL ? NULL : &room,
                      .say = options->say,
                      .scoreboard = options->scoreboard};
    if ((options->keys == NULL && !folder_xdg(&keys, XDG_DATA, "muster/bots", &error)) ||
        !link_address_resolve(options->connect, DEFAULT_PORT, &desc.network.server, &error))
        return cli_fail(cli, &error);
    raise_file_limit();
    desc.bridge = options->stdio ? bridge_create() : NULL;
    SwarmSummary summary;
    const bool ran = swarm_run(&desc, &summary, &error);
    if (options->stdio)
        bridge_close(desc.bridge, options->json ? line_of_summary(&summary) : NULL);
    else if (options->json || (ran && !options->scoreboard))
        print_summary(&summary, options->json);
    return ran ? EXIT_SUCCESS : cli_fail(cli, &error);
}

int main(int argc, char **argv)
{
    Options options = {.name = "Bot",
                       .game = games[0]->name,
                       .scenario = "",
                       .password = getenv("MUSTER_SERVER_PASSWORD"),
                       .count = 1,
                       .matches = 1};
    Cli *cli = parse(&options, argc, argv);
    const int status = run(cli, &options);
    cli_destroy(cli);
    return status;
}
