/* muster: runs the client's frames, and says how they went. */
#include <jansson.h>
#include <unistd.h>

#include "client/app/client.h"

static bool run(Client *client, Error *error)
{
    for (;;) {
        const FrameEnd end = client_frame(client, error);
        if (end == FRAME_FAILED)
            return false;
        if (end == FRAME_LAST)
            return client->options.screenshot == NULL ||
                   window_save_png(client->window, client->options.screenshot, error);
        if (end == FRAME_DRAWN)
            window_swap(client->window);
    }
}

static void print_summary(const Client *client)
{
    const FrameTimes *times = &client->times;
    const double fps = frame_times_fps_mean(times), p99 = frame_times_ms_p99(times);
    if (client->options.json) {
        json_t *summary = json_pack("{sI sf sf}", "frames", (json_int_t)times->frames, "fps_mean",
                                    fps, "frame_ms_p99", p99);
        json_dumpf(summary, stdout, JSON_REAL_PRECISION(5));
        json_decref(summary);
        putchar('\n');
    } else if (client->options.seconds > 0) {
        printf("%.1f frames a second; 99%% took %.1f ms or less\n", fps, p99);
    }
}

/* Whoever starts it from a desktop's menu has no terminal to read, and gives no option but a link.
 */
static bool is_from_a_desktop(int argc, const Options *options)
{
    return !isatty(STDERR_FILENO) && (argc == 1 || (argc == 2 && options->url.server[0] != '\0'));
}

int main(int argc, char **argv)
{
    language_start();
    Client *client = memory_zeroed(1, sizeof *client);
    Cli *cli = options_parse(&client->options, argc, argv);
    Error error;
    const bool succeeded = client_open(client, &error) && run(client, &error);
    client_close(client);
    if (succeeded)
        print_summary(client);
    const int status = succeeded ? EXIT_SUCCESS : cli_fail(cli, &error);
    if (!succeeded && is_from_a_desktop(argc, &client->options))
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, _("Muster cannot start"), error.text, NULL);
    cli_destroy(cli);
    free(client);
    return status;
}
