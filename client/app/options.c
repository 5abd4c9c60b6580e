/* Reads and checks the command line. */
#include "client/app/options.h"

#include <stdlib.h>
#include <string.h>

#include "proto/messages.h"

static const char *const quality_names[] = {"low", "medium", "high"};

static bool read_size(const char *text, Options *options)
{
    char *end = NULL;
    const long width = strtol(text, &end, 10);
    const long height = *end == 'x' ? strtol(end + 1, &end, 10) : 0;
    options->width = (int32_t)width;
    options->height = (int32_t)height;
    return *end == '\0' && width >= WINDOW_SIDE_MIN && width <= WINDOW_SIDE_MAX &&
           height >= WINDOW_SIDE_MIN && height <= WINDOW_SIDE_MAX;
}

/* A lone argument must be a link, so that a slip of the hand contacts nobody. */
static void read_server(const Cli *cli, const char *connect, Options *options)
{
    const char *link = cli_argument(cli, 0), *text = link != NULL ? link : connect;
    Error error;
    if (link != NULL && (connect != NULL || cli_argument(cli, 1) != NULL))
        cli_wrong_call(cli, "give one server: either --connect, or a link in quotes");
    if (link != NULL && strcasestr(link, URL_SCHEME) == NULL)
        cli_wrong_call(cli,
                       "\"%.64s\" is not a " URL_SCHEME
                       " link; for a server pass --connect, and for a file --replay",
                       link);
    if (text != NULL && !url_read(text, &options->url, &error))
        cli_wrong_call(cli, "%s%s", link != NULL ? "" : "--connect: ", error.text);
    if (text != NULL && options->rules != NULL)
        cli_wrong_call(cli, "--rules is for your own matches; a server has its own rules");
    if (options->replay != NULL && (text != NULL || options->play != NULL))
        cli_wrong_call(cli, "--replay plays a file, and so takes no server and no --play");
}

Cli *options_parse(Options *options, int argc, char **argv)
{
    const char *connect = NULL, *play = NULL, *size = NULL, *quality = NULL;
    const CliOption table[] = {
        {"connect", "HOST:PORT", "The server to play on, or a muster:// link", .text = &connect},
        {"name", "NAME", "Your name, on a server that does not know you", .text = &options->name},
        {"keys", "DIR", "Your key and known servers (default $XDG_DATA_HOME/muster/client)",
         .text = &options->keys},
        {"play", "GAME", "Go straight into a match", .text = &play},
        {"scenario", "NAME", "With --play: a tutorial, mission or campaign",
         .text = &options->scenario},
        {"rules", "DIR", "A mod for offline matches, and for those that you host",
         .text = &options->rules},
        {"replay", "FILE", "Play a replay", .text = &options->replay},
        {"size", "WxH", "The window's size (default 1280x720)", .text = &size},
        {"quality", "LEVEL", "low, medium or high (default high, or low with no GPU)",
         .text = &quality},
        {"seconds", "S", "Quit after this long in the match", .number = &options->seconds, .min = 1,
         .max = 86400},
        {"screenshot", "FILE", "Save the last frame as PNG", .text = &options->screenshot},
        {"json", NULL, "Print the frame rate as JSON when quitting", .flag = &options->json},
    };
    const CliDesc desc = {
        .program = "muster",
        .arguments = "[LINK]",
        .summary = "Plays Muster, offline against AI or on a server.",
        .examples = "  muster\n"
                    "  muster --play arena\n"
                    "  muster --play arena --scenario tutorial\n"
                    "  muster --connect 127.0.0.1:27600 --name Ada --play arena\n"
                    "  muster 'muster://127.0.0.1:27600/?room=3'\n"
                    "  muster --replay FILE\n"
                    "  muster --play arena --seconds 20 --screenshot arena.png --json",
        CLI_OPTIONS(table),
    };
    Cli *cli = cli_parse(&desc, argc, argv);

    Error error;
    if (play != NULL && (options->play = game_find(play, &error)) == NULL)
        cli_wrong_call(cli, "--play: %s", error.text);
    if (options->scenario != NULL && play == NULL)
        cli_wrong_call(cli, "--scenario needs its game, such as --play %s", games[0]->name);
    if (options->scenario != NULL && !message_can_carry_id(options->scenario))
        cli_wrong_call(cli, "--scenario: a name is text of at most %d bytes", ID_SIZE - 1);
    if (size != NULL && !read_size(size, options))
        cli_wrong_call(cli, "--size %s: give a width and a height from %d to %d, such as 1280x720",
                       size, WINDOW_SIDE_MIN, WINDOW_SIDE_MAX);
    read_server(cli, connect, options);
    options->has_quality = quality != NULL;
    if (quality != NULL)
        options->quality =
            (Quality)cli_choose(cli, "quality", NAMES(quality_names, QUALITY_COUNT), quality);
    return cli;
}
