/* Opens the client, paces its frames, and puts the player's settings into effect. */
#include "client/app/client.h"

#include <xxhash.h>

#include "client/app/screens.h"
#include "client/audio/sounds.h"

/* Nothing outside a match moves fast, and the link needs no more. */
enum { MENU_FRAME_US = 1000 * 1000 / 30, SLOW_FRAME_US = LINK_UPDATE_MS * 1000 };

/* A menu that is left alone comes to rest. With no GPU it would cost most of a core. */
enum { REST_AFTER_US = 15 * 1000 * 1000, REST_SOON_US = 2 * 1000 * 1000 };
enum { REST_FRAME_US = 400 * 1000 };

/* A click that was meant for the board must not dismiss the result. */
enum { RESULT_DEAF_US = 700 * 1000 };

static Quality wanted_quality(const Client *client)
{
    const uint16_t chosen = client->app.ui->preferences.quality;
    if (client->options.has_quality)
        return client->options.quality;
    return chosen < QUALITY_COUNT ? (Quality)chosen : client->governor.quality;
}

static bool is_low(const Client *client)
{
    return renderer_quality(client->app.renderer) == QUALITY_LOW;
}

bool client_open(Client *client, Error *error)
{
    const Options *options = &client->options;
    App *app = &client->app;
    app->options = options;
    if (!app_find_folder(app, error))
        return false;
    const bool has_size = options->width != 0;
    client->saved = preferences_read(app->folder.text);
    client->saved.is_full_screen &= !has_size;
    client->applied = client->saved;
    client->settings.keys = keys_page_open(app->folder.text);
    const Preferences *chosen = &client->saved;
    language_choose((Language)chosen->language);
    client->window = has_size ? window_open(options->width, options->height, error)
                              : window_open_fitted(chosen->width, chosen->height, error);
    if (client->window == NULL || (client->fonts = fonts_open(error)) == NULL ||
        (client->painter = painter_create(error)) == NULL)
        return false;
    window_cap_frames(client->window, chosen->frame_cap);
    window_fill_screen(client->window, chosen->is_full_screen);
    client->governor = governor_start(window_is_software() ? QUALITY_LOW : QUALITY_HIGH);
    app->ui = ui_create(client->fonts);
    app->ui->preferences = *chosen;
    if ((app->renderer = renderer_create(wanted_quality(client), error)) == NULL)
        return false;
    client->backdrop = backdrop_create(app->renderer);
    app->ui->sounds = sounds_create();
    return app_open(app, error);
}

static void save_preferences(Client *client)
{
    if (preferences_equal(&client->applied, &client->saved))
        return;
    preferences_write(&client->saved, &client->applied, client->app.folder.text);
    client->saved = client->applied;
}

void client_close(Client *client)
{
    save_preferences(client);
    screenshots_finish(&client->screenshots);
    keys_page_close(client->settings.keys);
    app_close(&client->app);
    if (client->app.renderer != NULL) {
        backdrop_destroy(client->backdrop);
        renderer_destroy(client->app.renderer);
    }
    if (client->app.ui != NULL)
        sounds_destroy(client->app.ui->sounds);
    ui_destroy(client->app.ui);
    painter_destroy(client->painter);
    fonts_close(client->fonts);
    window_close(client->window);
}

/* The size changes all through a drag, so it is saved with the next change or at the end. */
static bool apply_preferences(Client *client, Error *error)
{
    Ui *ui = client->app.ui;
    Preferences *chosen = &ui->preferences, *applied = &client->applied;
    if (chosen->language != applied->language)
        language_choose((Language)chosen->language);
    if (chosen->frame_cap != applied->frame_cap)
        window_cap_frames(client->window, chosen->frame_cap);
    if (chosen->is_full_screen != applied->is_full_screen)
        window_fill_screen(client->window, chosen->is_full_screen);
    chosen->is_full_screen = window_fills_screen(client->window); /* It may have failed. */
    if (chosen->quality != applied->quality)
        client->options.has_quality = false;
    if (client->options.width == 0)
        window_note_size(client->window, &chosen->width, &chosen->height);
    *applied = *chosen;

    Preferences but_size = *applied;
    but_size.width = client->saved.width;
    but_size.height = client->saved.height;
    if (ui->input->down == POINTER_NONE && !preferences_equal(&but_size, &client->saved))
        save_preferences(client);
    return renderer_set_quality(client->app.renderer, wanted_quality(client), error);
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
    return is_in_a_menu(client) && !moves_by_itself &&
           now_us - client->stirred_us > (is_low(client) ? REST_SOON_US : REST_AFTER_US);
}

static bool skips_frame(const Client *client, uint64_t now_us)
{
    return window_is_hidden(client->window) ||
           (is_resting(client, now_us) && now_us - client->app.ui->now_us < REST_FRAME_US);
}

static uint32_t idle_frame_us(const Client *client)
{
    if (window_is_hidden(client->window) || is_resting(client, client->last_us))
        return SLOW_FRAME_US;
    if (!is_in_a_menu(client) || (client->app.screen == SCREEN_HISTORY && !is_low(client)))
        return 0;
    return is_low(client) ? SLOW_FRAME_US : MENU_FRAME_US;
}

/* What lies under the settings goes on, but hears nothing. */
static void show_under_settings(Client *client)
{
    Ui *ui = client->app.ui;
    PlayerInput *input = ui->input, none = {.keymap = input->keymap,
                                            .device = input->device,
                                            .is_in_match = input->is_in_match,
                                            .is_piloting = input->is_piloting};
    ui->input = &none;
    show_screen(&client->app);
    ui->input = input;
    ui->inert = false;
    ui->caret = (Rect){0};
    ui_shade(ui);
    client->settings.quality = renderer_quality(client->app.renderer);
    client->settings.is_quality_forced = client->options.has_quality;
    ui->shows_settings = settings_show(&client->settings, ui);
}

static void put_keys_in_force(Client *client)
{
    const App *app = &client->app;
    const ClientGame *game =
        app->screen == SCREEN_MATCH && app->match != NULL ? match_screen_game(app->match) : NULL;
    keys_page_put_in_force(client->settings.keys, app->ui->input, game);
    app->ui->input->is_piloting =
        game != NULL && game->game->piloting != NULL && app->showing == SHOWING_PLAY;
}

static void show_interface(Client *client)
{
    Ui *ui = client->app.ui;
    put_keys_in_force(client);
    if (ui_key(ui, SDLK_F11))
        ui->preferences.is_full_screen = !ui->preferences.is_full_screen;
    if (ui_key(ui, SDLK_F10))
        ui->shows_settings = !ui->shows_settings;
    ui->inert =
        client->app.screen == SCREEN_RESULT && ui->now_us - client->match_seen_us < RESULT_DEAF_US;
    if (client->app.screen == SCREEN_MATCH)
        client->match_seen_us = ui->now_us;
    if (ui->shows_settings)
        show_under_settings(client);
    else
        show_screen(&client->app);
}

bool client_draw(Client *client, const UiFrame *frame)
{
    App *app = &client->app;
    Ui *ui = app->ui;
    const bool rests = is_resting(client, frame->now_us), has_ground = screen_has_own_ground(app);
    renderer_set_density(app->renderer, ui->preferences.is_high_dpi ? 1 : 1 / frame->density);
    renderer_resize(app->renderer, frame->width_px, frame->height_px);
    ui_begin(ui, frame);
    ui->is_resting = rests;
    const bool takes_screenshot = ui_key(ui, SDLK_F12);
    show_interface(client);
    if (!takes_screenshot)
        screenshots_tell(&client->screenshots, ui);
    ui_end(ui);

    const uint64_t last_hash = client->shown_hash;
    client->shown_hash =
        rests ? XXH3_64bits(ui->canvas.quads, ui->canvas.quad_count * sizeof(Quad)) : 0;
    if (rests && client->shown_hash == last_hash)
        return false;
    if (!has_ground)
        backdrop_draw(client->backdrop, screen_game(app)->game->name,
                      rests || ui->preferences.is_motion_reduced ? 0 : ui->seconds);
    painter_draw(client->painter, &ui->canvas);
    if (takes_screenshot) {
        screenshots_take(&client->screenshots, client->window, app->folder.text);
        sounds_play(ui->sounds, SOUND_SCREENSHOT);
    }
    return true;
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

static void note_time(Client *client, const UiFrame *frame)
{
    if (client->app.screen == SCREEN_MATCH && client->match_start_us == 0) {
        client->match_start_us = frame->now_us;
    } else if (!is_in_a_menu(client) && !window_is_hidden(client->window)) {
        const Pace pace = window_pace(client->window);
        frame_times_add(&client->times, frame->now_us - client->last_us);
        renderer_note_frame(client->app.renderer, pace.busy_s);
        if (!client->options.has_quality && client->applied.quality == QUALITY_COUNT)
            governor_note(&client->governor, pace.busy_s, pace.period_s);
    }
    if (frame->input->stirred || client->last_us == 0 || !is_in_a_menu(client))
        client->stirred_us = frame->now_us;
    client->last_us = frame->now_us;
}

FrameEnd client_frame(Client *client, Error *error)
{
    App *app = &client->app;
    const UiFrame frame = window_next_frame(client->window, idle_frame_us(client));
    note_time(client, &frame);
    if (window_take_close(client->window))
        app_leave(app, LEAVING_TO_QUIT);
    const Screen before = app->screen;
    app_update(app, frame.now_us);
    if (timed_run_has_failed(client, error))
        return FRAME_FAILED;
    const bool is_last = app->quit || frame.input->quit || time_is_up(client, frame.now_us);
    if (is_last || app->screen != before)
        client->stirred_us = frame.now_us;
    app_cue_frame(&client->cues, app, frame.now_us);
    const bool is_skipped = skips_frame(client, frame.now_us) && !is_last;
    const bool is_drawn = !is_skipped && client_draw(client, &frame);
    sounds_update(app->ui->sounds, app->ui->preferences.volume_percents, frame.now_us);
    if (is_skipped)
        return FRAME_SKIPPED;
    if (is_last)
        return FRAME_LAST;
    window_follow(client->window, app->ui, screen_title(app->screen).text);
    if (!apply_preferences(client, error))
        return FRAME_FAILED;
    return is_drawn ? FRAME_DRAWN : FRAME_SKIPPED;
}
