/* The table of screens, and what the hall and a match ask of the client. */
#include "client/app/screens.h"

static void note_loss(App *app)
{
    Session *session = app->visit != NULL ? app->visit->session : NULL;
    const Play *play = session != NULL ? session_play(session) : NULL;
    const ClientGame *game = play != NULL ? client_game_of(play_game(play)) : NULL;
    if (game == NULL || game->xp_lost == NULL)
        return;
    app->loss.match = play_match(play);
    app->loss.xp = game->xp_lost(play);
}

static void show_match(App *app)
{
    note_loss(app);
    app->match_wish = match_screen_frame(app->match);
}

static void show_hall(App *app)
{
    const HallWish wish = hall_frame(app->stay.hall);
    Error error;
    if (wish.kind == HALL_MISSIONS || wish.kind == HALL_CAMPAIGNS) {
        app_choose_game(app, wish.game);
        app_browse(app, wish.kind == HALL_MISSIONS ? SHELF_MISSIONS : SHELF_CAMPAIGNS);
    } else if (wish.kind == HALL_HISTORY) {
        app_narrate(app, wish.game, wish.scenario, 0);
    } else if (wish.kind == HALL_PLAY_FILE && !app_play_file(app, wish.path, &error)) {
        app_tell(app, &error);
    } else if (wish.kind == HALL_LEAVE && visit_is_offline(app->visit)) {
        app_return(app);
    } else if (wish.kind == HALL_LEAVE) {
        app_leave(app, LEAVING_TO_MENU);
    }
}

/* A screen that waits for an answer says so in the window's title, and so in the task bar. */
static const struct {
    void (*show)(App *app);
    const char *title;
} screens[SCREEN_COUNT] = {
    [SCREEN_FIRST_START] = {show_first_start, N_("Welcome")},
    [SCREEN_SERVERS] = {show_servers, N_("Servers")},
    [SCREEN_HOST] = {show_host, N_("Host for friends")},
    [SCREEN_CODE] = {show_code, N_("Link this device")},
    [SCREEN_NEWS] = {show_news, N_("A problem")},
    [SCREEN_HALL] = {show_hall, NULL},
    [SCREEN_SCENARIOS] = {show_scenarios, NULL},
    [SCREEN_INVITE] = {show_invite, N_("Invite your friends")},
    [SCREEN_MENU] = {show_menu, NULL},
    [SCREEN_CONNECTING] = {show_connecting, N_("Connecting")},
    [SCREEN_NAME] = {show_name, N_("Your name")},
    [SCREEN_PASSWORD] = {show_password, N_("Password")},
    [SCREEN_KEY] = {show_key, N_("The server's key")},
    [SCREEN_FAILURE] = {show_failure, N_("Not connected")},
    [SCREEN_QUEUE] = {show_queue, N_("Waiting")},
    [SCREEN_MATCH] = {show_match, NULL},
    [SCREEN_RESULT] = {show_result, N_("Result")},
    [SCREEN_HISTORY] = {show_history, N_("The history")},
    [SCREEN_LEAVING] = {show_leaving, N_("Stop hosting?")},
};

/* A spectator has no record while he waits, but came from a room or a list that names the game. */
static const ClientGame *watched_game(const App *app)
{
    const Foyer *foyer = session_foyer(app->visit->session);
    const uint64_t match = session_download(app->visit->session)->request.match;
    const MatchList *list = foyer->answers[TOPIC_MATCHES];
    if (match == foyer->room.match)
        return game_or_usual(foyer->room.settings.game);
    for (size_t i = 0; list != NULL && i < list->matches_count; i++)
        if (list->matches[i].match == match)
            return game_or_usual(list->matches[i].game);
    return app->game;
}

const ClientGame *screen_game(const App *app)
{
    if (app->screen == SCREEN_MATCH && app->showing == SHOWING_WATCH)
        return watched_game(app);
    if (app->screen == SCREEN_RESULT)
        return game_or_usual(app_status(app)->result.game);
    return app->screen == SCREEN_HISTORY ? app->narration.game : app->game;
}

/* These lay out a game's map themselves. */
static bool is_part_of_map(Screen screen)
{
    return screen == SCREEN_MENU || screen == SCREEN_FIRST_START || screen == SCREEN_SCENARIOS;
}

/* A game's map stays in view behind every dialog. NULL for none. */
static const GameMap *map_behind(const App *app)
{
    const Screen screen = app->screen;
    const bool is_narrated = screen == SCREEN_HISTORY && app->narration.own != NULL;
    return screen == SCREEN_MATCH || screen == SCREEN_HALL || is_part_of_map(screen) || is_narrated
               ? NULL
               : screen_game(app)->map;
}

void show_screen(App *app)
{
    if (map_behind(app) != NULL)
        show_map_behind(app, map_behind(app));
    screens[app->screen].show(app);
}

bool screen_has_own_ground(const App *app)
{
    const Screen screen = app->screen;
    if (screen == SCREEN_MATCH)
        return match_screen_has_scene(app->match);
    if (is_part_of_map(screen))
        return app->game->map != NULL;
    return map_behind(app) != NULL || (screen == SCREEN_HISTORY && app->narration.own != NULL);
}

Phrase screen_title(Screen screen)
{
    return screens[screen].title != NULL ? phrase("%s - Muster", _(screens[screen].title))
                                         : phrase("Muster");
}
