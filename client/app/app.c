/* Starting and ending the client's visits, and what the player can ask of them. */
#include "client/app/app.h"

#include <pwd.h>
#include <unistd.h>

#include "proto/text.h"

bool app_find_folder(App *app, Error *error)
{
    const char *keys = app->options->keys;
    return keys != NULL ? file_path_set(&app->folder, error, "%s", keys)
                        : folder_xdg(&app->folder, XDG_DATA, "muster/client", error);
}

static bool open_keys(App *app, Error *error)
{
    FilePath key;
    if (!app_find_folder(app, error) ||
        !file_path_set(&app->pins_path, error, "%s/pins", app->folder.text) ||
        !file_path_set(&key, error, "%s/player.key", app->folder.text))
        return false;
    app->identity = identity_open(key.text, error);
    return app->identity != NULL;
}

static bool asks_nothing(const Options *options)
{
    return options->play != NULL || options->seconds > 0;
}

static const char *first_name(const App *app)
{
    if (app->options->name != NULL)
        return app->options->name;
    if (app->choices.name[0] != '\0' || !asks_nothing(app->options))
        return app->choices.name;
    const struct passwd *user = getpwuid(getuid());
    return user != NULL ? user->pw_name : "";
}

static void prepare_fields(App *app)
{
    app->name = (TextField){.characters_max = NAME_CHARACTERS_MAX};
    app->server = (TextField){.characters_max = TEXT_FIELD_SIZE};
    app->code = (TextField){.characters_max = LINK_CODE_SIZE, .bytes_max = LINK_CODE_SIZE - 1};
    app->password = (TextField){
        .characters_max = PASSWORD_SIZE, .bytes_max = PASSWORD_SIZE - 1, .is_secret = true};
    /* Escaped, the longest still leaves a link that fits a friend's field. */
    app->host_password = (TextField){.characters_max = 24, .bytes_max = 96};
    text_field_set(&app->name, first_name(app));
}

static void follow_options(App *app)
{
    const Options *options = app->options;
    if (options->url.server[0] != '\0') {
        app_plan_to_join(app, &options->url);
        (options->name != NULL || asks_nothing(options) ? app_connect_by_name : app_connect)(app);
    }
    if (options->play != NULL)
        app_play_scenario(app, options->scenario != NULL ? options->scenario : "");
}

bool app_open(App *app, Error *error)
{
    const Options *options = app->options;
    if (!open_keys(app, error))
        return false;
    remembered_read(&app->choices, app->folder.text);
    known_read(&app->known, app->folder.text);
    app_choose_game(app,
                    game_or_usual(options->play != NULL ? options->play->name : app->choices.game));
    app->router = router_create();
    prepare_fields(app);
    follow_options(app);
    if (app->visit == NULL)
        app_return(app);
    return options->replay == NULL || app_play_file(app, options->replay, error);
}

void app_close_match(App *app)
{
    match_screen_close(app->match);
    app->match = NULL;
}

static void end_stay(App *app)
{
    app_end_narration(app);
    app_close_match(app);
    if (app->stay.hall != NULL) {
        hall_destroy(app->stay.hall);
        chat_destroy(app->stay.chat);
    }
    app->stay = (Stay){0};
}

static void end_visit(App *app)
{
    end_stay(app);
    visit_end(app->visit);
    app->visit = NULL;
}

void app_close(App *app)
{
    end_visit(app);
    if (app->map != NULL)
        app->map_kind->close(app->map);
    finder_close(&app->finder);
    router_destroy(app->router);
    if (app->identity != NULL)
        identity_destroy(app->identity);
}

const SessionStatus *app_status(const App *app)
{
    return app->visit != NULL ? visit_status(app->visit) : NULL;
}

const char *app_name_refusal(const App *app)
{
    return text_field_trimmed(&app->name).text[0] == '\0' ? _("Type a name first.") : NULL;
}

void app_choose_game(App *app, const ClientGame *game)
{
    app->game = game;
    text_copy(app->choices.game, sizeof app->choices.game, game->game->name);
}

bool app_picks_battles(const App *app)
{
    return app->game->game->usual_scenario != NULL;
}

const char *app_list_name(const ClientGame *game)
{
    if (game->map != NULL)
        return _(game->map->name);
    if (game->game->is_cooperative)
        return _("All levels");
    return game->game->usual_scenario != NULL ? _("Battles") : _("Missions");
}

Battles app_battles(App *app)
{
    static const SessionStatus no_server;
    return (Battles){app->ui, app->visit != NULL ? app_status(app) : &no_server, app->game->game,
                     &app->choices.battle,
                     .needs_sides = app->game->map != NULL || app->game->has_team_sizes};
}

QuickMatch app_battle(App *app)
{
    if (app_picks_battles(app)) {
        const Battles battles = app_battles(app);
        const ScenarioOffer *offer = battles_picked(&battles);
        return battle_wish(battles.game, offer != NULL ? offer->scenario : "", battles.pick);
    }
    QuickMatch wish = {.players = (uint8_t)app->choices.players,
                       .teams = (uint8_t)app->choices.teams,
                       .minutes = app->choices.minutes,
                       .ai = (uint8_t)(app->choices.ai + 1)};
    text_copy(wish.game, sizeof wish.game, app->game->game->name);
    return wish;
}

void app_plan_to_join(App *app, const ServerUrl *url)
{
    const KnownServer known = known_find(&app->known, url->server);
    end_visit(app);
    app->plan = (VisitPlan){.kind = VISIT_REMOTE, .url = *url};
    text_copy(app->plan.password, sizeof app->plan.password,
              url->password[0] != '\0' ? url->password : known.password);
    text_field_set(&app->server, url->server);
    app->errand = url->room != 0 ? ERRAND_JOIN_ROOM : ERRAND_NONE;
}

void app_plan_to_host(App *app, const char *password)
{
    end_visit(app);
    app->plan = (VisitPlan){.kind = VISIT_HOSTED};
    text_copy(app->plan.password, sizeof app->plan.password, password);
    text_copy(app->choices.host_password, sizeof app->choices.host_password, password);
    app->home = lan_own_address();
    app->errand = ERRAND_MAKE_ROOM;
}

void app_connect(App *app)
{
    end_stay(app);
    const VisitDesc desc = {app->options->rules, app->pins_path.text, app->identity};
    if (app->visit != NULL)
        visit_again(app->visit, &app->plan);
    else
        app->visit = visit_begin(&desc, &app->plan);
    app->is_awaited = true;
    if (app->page < SCREEN_HALL)
        app->page = SCREEN_NONE;
}

void app_connect_by_name(App *app)
{
    text_copy(app->plan.name, sizeof app->plan.name, text_field_trimmed(&app->name).text);
    app_connect(app);
}

void app_head_for(App *app, Screen page, Errand errand)
{
    const SessionStatus *status = app_status(app);
    if (status == NULL || (status->state == SESSION_FAILED && visit_is_offline(app->visit))) {
        app->plan = (VisitPlan){.kind = VISIT_OFFLINE};
        app_connect_by_name(app);
    } else if (status->state == SESSION_RESULT) {
        session_leave(app->visit->session);
    }
    app->page = page;
    app->errand = errand;
    app->is_awaited = true;
}

void app_play(App *app, const QuickMatch *wish)
{
    app->wish = *wish;
    app_head_for(app, SCREEN_NONE, ERRAND_MATCH);
}

void app_play_scenario(App *app, const char *scenario)
{
    QuickMatch wish = {0};
    if (app->visit == NULL || visit_is_offline(app->visit))
        wish = app_battle(app);
    else if (app->game->has_team_sizes)
        wish.players = app->game->game->usual_players;
    text_copy(wish.game, sizeof wish.game, app->game->game->name);
    text_copy(wish.scenario, sizeof wish.scenario, scenario);
    if (scenario[0] != '\0') /* It has its own time limit. */
        wish.minutes = 0;
    app_play(app, &wish);
}

void app_visit_hall(App *app, HallPage page)
{
    app_head_for(app, SCREEN_HALL, ERRAND_HALL_PAGE);
    app->hall_page = page;
}

void app_browse(App *app, Shelf shelf)
{
    app_head_for(app, SCREEN_SCENARIOS, ERRAND_NONE);
    app->shelf = shelf;
    app->picked[0] = '\0';
}

void app_play_tutorial(App *app)
{
    app_browse(app, SHELF_MISSIONS);
    app->errand = ERRAND_TUTORIAL;
}

void app_enter_hub(App *app)
{
    app_head_for(app, SCREEN_NONE, ERRAND_HUB);
}

bool app_play_file(App *app, const char *path, Error *error)
{
    const MatchScreenDesc desc = {app->ui, app->renderer, app->folder.text, .is_offline = true};
    app->match = match_screen_replay(&desc, path, error);
    app->showing = SHOWING_REPLAY;
    return app->match != NULL;
}

void app_tell(App *app, const Error *news)
{
    app->news = *news;
    app->page = SCREEN_NEWS;
}

void app_return(App *app)
{
    const SessionStatus *status = app_status(app);
    if (status != NULL && app->stay.hall != NULL && status->state != SESSION_LOBBY)
        session_leave(app->visit->session);
    app->page = status == NULL && app_name_refusal(app) != NULL ? SCREEN_FIRST_START : SCREEN_NONE;
    app->errand = ERRAND_NONE;
    app->is_awaited = status != NULL && !visit_is_offline(app->visit);
}

void app_leave(App *app, Leaving leaving)
{
    const bool may_have_guests = visit_hosted_port(app->visit) != 0;
    if (may_have_guests && app->leaving != leaving) {
        app->leaving = leaving;
        return;
    }
    app->leaving = LEAVING_NOT;
    app->quit = leaving == LEAVING_TO_QUIT;
    if (app->quit)
        return;
    end_visit(app);
    app_return(app);
}
