/* Follows the visit from screen to screen. */
#include "client/app/app.h"

#include <pwd.h>
#include <unistd.h>

#include "client/app/offers.h"
#include "client/games/saved.h"
#include "client/match/scoreboard.h"

#define REMEMBERED_FILE "remembered.yaml"

static const Field remembered_rows[] = {
    {FIELD(Remembered, name), AS_TEXT},
    {FIELD(Remembered, server), AS_TEXT},
    {FIELD(Remembered, online), AS_INT(0, 1)},
    {FIELD(Remembered, players), AS_INT(1, SEATS_MAX), .fallback = 4},
    {FIELD(Remembered, teams), AS_INT(0, SEATS_MAX)},
    {FIELD(Remembered, minutes), AS_INT(1, UINT16_MAX), .fallback = 10},
    {FIELD(Remembered, ai), AS_ENUM(ai_level_names, AI_LEVEL_COUNT), .fallback = AI_NORMAL},
    {LIST(Remembered, wins), AS_TEXT},
};
static const FieldTable remembered_fields = FIELD_TABLE(Remembered, remembered_rows);

static bool open_keys(App *app, Error *error)
{
    const char *keys = app->options->keys;
    FilePath key;
    if (!(keys != NULL ? file_path_set(&app->folder, error, "%s", keys)
                       : folder_xdg(&app->folder, XDG_DATA, "muster/client", error)) ||
        !file_path_set(&app->pins_path, error, "%s/pins", app->folder.text) ||
        !file_path_set(&key, error, "%s/player.key", app->folder.text))
        return false;
    app->identity = identity_open(key.text, error);
    return app->identity != NULL;
}

static const char *first_name(const App *app)
{
    if (app->options->name != NULL)
        return app->options->name;
    if (app->choices.name[0] != '\0' || app->options->play == NULL)
        return app->choices.name;
    const struct passwd *user = getpwuid(getuid());
    return user != NULL ? user->pw_name : "";
}

static void ask_for_name(App *app)
{
    app->needs_name = true;
    app->ui->focus = &app->name;
    text_field_set(&app->name, text_field_trimmed(&app->name).text);
}

/* The server that the menu names. Empty for the private one. */
static Phrase chosen_server(const App *app)
{
    return app->choices.online ? text_field_trimmed(&app->server) : (Phrase){""};
}

static void close_match(App *app)
{
    match_screen_close(app->match);
    app->match = NULL;
    app->scroll = SCROLL_TO_OWN_ROW;
}

static void end_visit(App *app)
{
    close_match(app);
    if (app->hall != NULL) {
        hall_destroy(app->hall);
        chat_destroy(app->chat);
    }
    app->hall = NULL;
    app->chat = NULL;
    visit_end(app->visit);
    app->visit = NULL;
    app->is_welcomed = app->has_played = false;
}

static void begin_visit(App *app)
{
    end_visit(app);
    const Phrase server = chosen_server(app), name = text_field_trimmed(&app->name);
    app->visit = visit_begin(&(VisitDesc){.server = server.text,
                                          .name = name.text,
                                          .rules = app->options->rules,
                                          .pins_path = app->pins_path.text,
                                          .identity = app->identity});
}

bool app_open(App *app, Error *error)
{
    const Options *options = app->options;
    if (!open_keys(app, error))
        return false;
    saved_read(app->folder.text, REMEMBERED_FILE, &remembered_fields, &app->choices);
    app->game = client_game_of(options->play != NULL ? options->play : games[0]);
    app->name.characters_max = NAME_CHARACTERS_MAX;
    app->server.characters_max = TEXT_FIELD_SIZE;
    text_field_set(&app->name, first_name(app));
    text_field_set(&app->server, options->connect != NULL ? options->connect : app->choices.server);
    if (options->connect != NULL || options->play != NULL || options->rules != NULL)
        app->choices.online = options->connect != NULL;

    if (options->replay != NULL)
        return app_play_file(app, options->replay, error);
    if (text_field_trimmed(&app->name).text[0] == '\0') {
        ask_for_name(app);
    } else if (options->play != NULL) {
        app_play(app, options->scenario != NULL ? options->scenario : "");
    } else if (options->connect != NULL) {
        begin_visit(app);
        app->is_awaited = true;
    }
    return true;
}

void app_close(App *app)
{
    end_visit(app);
    if (app->identity != NULL)
        identity_destroy(app->identity);
}

const SessionStatus *app_status(const App *app)
{
    const bool is_chosen = app->visit != NULL &&
                           visit_is_offline(app->visit) == !app->choices.online &&
                           strcmp(app->visit->server.text, chosen_server(app).text) == 0;
    return is_chosen ? visit_status(app->visit) : NULL;
}

static QuickMatch battle_wish(const App *app)
{
    QuickMatch wish = {0};
    if (!app->choices.online)
        wish = (QuickMatch){.players = (uint8_t)app->choices.players,
                            .teams = (uint8_t)app->choices.teams,
                            .minutes = app->choices.minutes,
                            .ai = (uint8_t)(app->choices.ai + 1)};
    SDL_strlcpy(wish.game, app->game->game->name, sizeof wish.game);
    return wish;
}

Error app_visit_refusal(const App *app)
{
    Error refusal = {""};
    if (text_field_trimmed(&app->name).text[0] == '\0')
        error_set(&refusal, "Type a name first.");
    else if (app->choices.online && chosen_server(app).text[0] == '\0')
        error_set(&refusal, "Type the server's address first.");
    return refusal;
}

Error app_play_refusal(const App *app)
{
    const QuickMatch wish = battle_wish(app);
    MatchSetup setup;
    Error refusal = app_visit_refusal(app);
    if (refusal.text[0] == '\0')
        game_quick_setup(app->game->game, &wish, 0, &setup, &refusal);
    return refusal;
}

static Phrase win_of(const char *game, const char *scenario)
{
    return phrase("%s/%s", game, scenario);
}

static bool has_win(const Remembered *choices, Phrase win)
{
    for (size_t i = 0; i < choices->wins_count; i++)
        if (strcmp(choices->wins[i], win.text) == 0)
            return true;
    return false;
}

bool app_has_won(const App *app, const ScenarioOffer *offer)
{
    return has_win(&app->choices, win_of(offer->game, offer->scenario));
}

/* Only a name and an address that a server has answered to are worth keeping. */
static void remember(App *app)
{
    Remembered *choices = &app->choices;
    SDL_utf8strlcpy(choices->name, app->visit->name.text, sizeof choices->name);
    if (!visit_is_offline(app->visit))
        SDL_utf8strlcpy(choices->server, app->visit->server.text, sizeof choices->server);
    saved_write(app->folder.text, REMEMBERED_FILE, &remembered_fields, choices);
}

static void remember_win(App *app, const MatchResult *result)
{
    Remembered *choices = &app->choices;
    const Phrase win = win_of(result->game, result->scenario);
    if (result->scenario[0] == '\0' || result->seats[result->seat].outcome != OUTCOME_WON ||
        choices->wins_count == WINS_MAX || has_win(choices, win))
        return;
    SDL_strlcpy(choices->wins[choices->wins_count++], win.text, sizeof choices->wins[0]);
    remember(app);
}

static void forget_plans(App *app)
{
    app->needs_name = app->is_awaited = app->wants_match = app->wants_tutorial = false;
    app->shelf = SHELF_NONE;
}

static void head_for_the_lobby(App *app)
{
    const SessionStatus *status = app_status(app);
    if (status == NULL || status->state == SESSION_FAILED)
        begin_visit(app);
    else if (status->state == SESSION_RESULT)
        session_leave(app->visit->session);
    forget_plans(app);
    app->is_awaited = true;
}

void app_play(App *app, const char *scenario)
{
    const Phrase id = phrase("%s", scenario); /* It may lie in the visit, or in the app. */
    head_for_the_lobby(app);
    SDL_strlcpy(app->scenario, id.text, sizeof app->scenario);
    app->wants_match = true;
}

void app_browse(App *app, Shelf shelf)
{
    head_for_the_lobby(app);
    app->shelf = shelf;
    app->picked[0] = '\0';
    app->scroll = SCROLL_TO_OWN_ROW;
}

void app_play_tutorial(App *app)
{
    app_browse(app, SHELF_MISSIONS);
    app->wants_tutorial = true;
}

void app_try_again(App *app)
{
    if (app->wants_tutorial)
        app_play_tutorial(app);
    else if (app->shelf != SHELF_NONE)
        app_browse(app, app->shelf);
    else
        app_play(app, app->scenario);
}

void app_disconnect(App *app)
{
    end_visit(app);
    forget_plans(app);
}

void app_return_to_menu(App *app)
{
    const SessionStatus *status = app_status(app);
    if (status == NULL || status->state == SESSION_CONNECTING || status->state == SESSION_FAILED)
        end_visit(app);
    else if (status->state != SESSION_LOBBY)
        session_leave(app->visit->session);
    forget_plans(app);
}

bool app_play_file(App *app, const char *path, Error *error)
{
    const MatchScreenDesc desc = {app->ui, app->renderer, app->folder.text, .is_offline = true};
    app->match = match_screen_replay(&desc, path, error);
    app->showing = SHOWING_REPLAY;
    return app->match != NULL;
}

void app_leave_match(App *app)
{
    if (app->showing == SHOWING_REPLAY)
        close_match(app);
    else
        app_return_to_menu(app);
}

static bool match_is_over(const App *app, const SessionStatus *status)
{
    if (app->showing == SHOWING_REPLAY)
        return status->state != SESSION_LOBBY && status->state != SESSION_FAILED;
    if (app->showing == SHOWING_WATCH)
        return status->state != SESSION_WATCHING;
    return status->state != SESSION_PLAYING || status->plays != app->plays;
}

/* Closes the screen of a match that is over, and opens that of a new one once its view is whole. */
static void follow_match(App *app)
{
    const SessionStatus *status = visit_status(app->visit);
    Session *session = app->visit->session;
    if (app->match != NULL && match_is_over(app, status))
        close_match(app);
    if (app->match != NULL || app->chat == NULL)
        return;
    const MatchScreenDesc desc = {app->ui, app->renderer, app->folder.text,
                                  session, app->chat,     visit_is_offline(app->visit)};
    if (status->state == SESSION_WATCHING) {
        app->match = match_screen_watch(&desc);
        app->showing = SHOWING_WATCH;
    }
    if (status->state != SESSION_PLAYING || !play_is_whole(session_play(session)))
        return;
    app->plays = status->plays;
    app->match = match_screen_play(&desc);
    app->showing = SHOWING_PLAY;
    forget_plans(app);
    app->is_awaited = app->has_played = true;
    SDL_strlcpy(app->scenario, play_briefing(session_play(session))->setup->scenario,
                sizeof app->scenario);
}

static void show_link(void *user, Rect row, uint32_t room)
{
    App *app = user;
    draw_text(&app->ui->canvas, row, PEN(13, COLOR_MUTED),
              phrase("muster://%s/%u", app->visit->server.text, room).text);
}

static void enter_hall(App *app)
{
    Session *session = app->visit->session;
    app->chat = chat_create(app->ui, session);
    app->hall = hall_create(&(HallDesc){app->ui, session, app->chat, app->folder.text,
                                        visit_is_offline(app->visit), show_link, app});
    remember(app);
}

static void follow_plans(App *app, const SessionStatus *status)
{
    const ScenarioOffer *tutorial = offers_tutorial(&status->offers, app->game->game);
    if (app->wants_tutorial && tutorial != NULL)
        app_play(app, tutorial->scenario);
    app->wants_tutorial = false;
    if (!app->wants_match)
        return;
    QuickMatch wish = battle_wish(app);
    SDL_strlcpy(wish.scenario, app->scenario, sizeof wish.scenario);
    session_queue(app->visit->session, &wish);
    app->fill_in_ms = 0;
    app->wants_match = false;
    remember(app);
}

static void follow_status(App *app, const SessionStatus *status)
{
    if (status->failure == FAILURE_NAME) {
        app->name_fault = status->message;
        if (app->options->seconds == 0) {
            app_disconnect(app);
            ask_for_name(app);
        }
        return;
    }
    if (status->state == SESSION_CONNECTING || status->state == SESSION_FAILED)
        return;
    if (!app->is_welcomed)
        enter_hall(app);
    app->is_welcomed = true;
    if (status->state == SESSION_RESULT)
        remember_win(app, &status->result);
    /* A result that was missed last time would stand in the way of --play. */
    if (status->state == SESSION_RESULT && !app->has_played && app->options->play != NULL)
        session_leave(app->visit->session);
    if (status->state == SESSION_LOBBY)
        follow_plans(app, status);
}

static Screen screen_of(const App *app)
{
    static const Screen screens[] = {
        [SESSION_CONNECTING] = SCREEN_CONNECTING, [SESSION_LOBBY] = SCREEN_MENU,
        [SESSION_QUEUED] = SCREEN_QUEUE,          [SESSION_PLAYING] = SCREEN_CONNECTING,
        [SESSION_WATCHING] = SCREEN_CONNECTING,   [SESSION_RESULT] = SCREEN_RESULT,
        [SESSION_FAILED] = SCREEN_FAILURE,
    };
    if (app->needs_name)
        return SCREEN_NAME;
    if (app->match != NULL)
        return SCREEN_MATCH;
    if (app->visit == NULL)
        return SCREEN_MENU;
    const SessionState state = visit_status(app->visit)->state;
    if (state == SESSION_LOBBY && app->shelf != SHELF_NONE)
        return SCREEN_SCENARIOS;
    if (state == SESSION_LOBBY && !visit_is_offline(app->visit))
        return SCREEN_HALL;
    return !visit_is_offline(app->visit) || app->is_awaited || state == SESSION_RESULT
               ? screens[state]
               : SCREEN_MENU;
}

Screen app_update(App *app, uint64_t now_us)
{
    /* The menu shows the offline career. It contacts no other server unasked. */
    if (!app->needs_name && app->match == NULL && !app->choices.online && app_status(app) == NULL)
        begin_visit(app);
    if (app->visit != NULL) {
        visit_update(app->visit, now_us);
        follow_match(app);
        follow_status(app, visit_status(app->visit));
    }
    return screen_of(app);
}
