/* muster: opens the window and runs its frames. */
#include <jansson.h>

#include "client/app/frame_times.h"
#include "client/app/screens.h"
#include "client/app/window.h"
#include "client/render/backdrop.h"
#include "client/ui/painter.h"

/* Nothing outside a match moves fast, and the link needs no more. */
enum { MENU_FRAME_US = 1000 * 1000 / 30, SLOW_FRAME_US = LINK_UPDATE_MS * 1000 };

/* With no GPU a menu costs most of a core, so one that is left alone comes to rest. */
enum { REST_AFTER_US = 10 * 1000 * 1000, REST_FRAME_US = 500 * 1000 };

/* A click that was meant for the board must not dismiss the result. */
enum { RESULT_DEAF_US = 700 * 1000 };

typedef struct Client {
    Options options;
    Fonts *fonts;
    AppWindow *window;
    Painter *painter;
    Backdrop *backdrop;
    App app;
    uint64_t match_start_us, match_seen_us, stirred_us;
    FrameTimes times; /* In matches. */
} Client;

static bool client_open(Client *client, Error *error)
{
    Options *options = &client->options;
    if ((client->window = window_open(options->width, options->height, error)) == NULL ||
        (client->fonts = fonts_open(error)) == NULL ||
        (client->painter = painter_create(error)) == NULL)
        return false;
    if (!options->has_quality)
        options->quality = window_is_software() ? QUALITY_LOW : QUALITY_HIGH;
    App *app = &client->app;
    app->options = options;
    app->ui = ui_create(client->fonts);
    if ((app->renderer = renderer_create(options->quality, error)) == NULL)
        return false;
    client->backdrop = backdrop_create(app->renderer);
    return app_open(app, error);
}

static void client_close(Client *client)
{
    app_close(&client->app);
    if (client->app.renderer != NULL) {
        backdrop_destroy(client->backdrop);
        renderer_destroy(client->app.renderer);
    }
    ui_destroy(client->app.ui);
    painter_destroy(client->painter);
    fonts_close(client->fonts);
    window_close(client->window);
}

static bool is_in_a_menu(const Client *client)
{
    return client->app.screen != SCREEN_MATCH || client->app.match == NULL ||
           match_screen_is_still(client->app.match);
}

static bool is_resting(const Client *client, uint64_t now_us)
{
    const Screen screen = client->app.screen;
    const bool moves_by_itself =
        screen == SCREEN_CONNECTING || screen == SCREEN_QUEUE || screen == SCREEN_HISTORY;
    return client->options.quality == QUALITY_LOW && is_in_a_menu(client) && !moves_by_itself &&
           now_us - client->stirred_us > REST_AFTER_US;
}

static bool skips_frame(const Client *client, uint64_t now_us)
{
    return window_is_minimised(client->window) ||
           (is_resting(client, now_us) && now_us - client->app.ui->now_us < REST_FRAME_US);
}

static void draw_frame(Client *client, const UiFrame *frame)
{
    App *app = &client->app;
    renderer_resize(app->renderer, frame->width_px, frame->height_px);
    ui_begin(app->ui, frame);
    app->ui->inert = client->app.screen == SCREEN_RESULT &&
                     frame->now_us - client->match_seen_us < RESULT_DEAF_US;
    if (client->app.screen == SCREEN_MATCH)
        client->match_seen_us = frame->now_us;
    if (!screen_has_own_ground(app))
        backdrop_draw(client->backdrop, is_resting(client, frame->now_us) ? 0 : app->ui->seconds);
    show_screen(app);
    ui_end(app->ui);
    painter_draw(client->painter, &app->ui->canvas);
}

static uint32_t idle_frame_us(const Client *client)
{
    if (window_is_minimised(client->window))
        return SLOW_FRAME_US;
    if (!is_in_a_menu(client) ||
        (client->app.screen == SCREEN_HISTORY && client->options.quality != QUALITY_LOW))
        return 0;
    return client->options.quality == QUALITY_LOW ? SLOW_FRAME_US : MENU_FRAME_US;
}

/* A timed run has nobody to read a failure in the window. */
static bool timed_run_has_failed(const Client *client, Error *error)
{
    const SessionStatus *status = app_status(&client->app);
    if (client->options.seconds == 0 || status == NULL || !client->app.is_awaited ||
        (status->state != SESSION_FAILED && status->state != SESSION_LOBBY))
        return false;
    *error = status->message;
    return error->text[0] != '\0';
}

static bool time_is_up(const Client *client, uint64_t now_us)
{
    return client->options.seconds > 0 && client->match_start_us > 0 &&
           now_us - client->match_start_us >= (uint64_t)client->options.seconds * 1000000;
}

static bool run(Client *client, Error *error)
{
    for (uint64_t last_us = 0;;) {
        const UiFrame frame = window_next_frame(client->window, idle_frame_us(client));
        if (client->app.screen == SCREEN_MATCH && client->match_start_us == 0) {
            client->match_start_us = frame.now_us;
        } else if (!is_in_a_menu(client) && !window_is_minimised(client->window)) {
            frame_times_add(&client->times, frame.now_us - last_us);
            renderer_note_frame(client->app.renderer, (float)(frame.now_us - last_us) / 1e6F);
        }
        if (frame.input->stirred || last_us == 0)
            client->stirred_us = frame.now_us;
        last_us = frame.now_us;

        if (window_take_close(client->window))
            app_leave(&client->app, LEAVING_TO_QUIT);
        app_update(&client->app, frame.now_us);
        if (timed_run_has_failed(client, error))
            return false;
        const bool is_last =
            client->app.quit || frame.input->quit || time_is_up(client, frame.now_us);
        if (skips_frame(client, frame.now_us) && !is_last)
            continue;
        draw_frame(client, &frame);
        if (is_last)
            return client->options.screenshot == NULL ||
                   window_save_png(client->window, client->options.screenshot, error);
        window_present(client->window, client->app.ui, screen_title(client->app.screen).text);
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
    cli_destroy(cli);
    free(client);
    return status;
}
