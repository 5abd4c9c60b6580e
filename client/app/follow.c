/* Follows the visit from screen to screen. */
#include "client/app/offers.h"
#include "client/app/passphrase.h"
#include "client/app/screens.h"
#include "client/lobby/words.h"
#include "client/match/scoreboard.h"
#include "proto/text.h"

/* Only a name, an address and a password that a server has answered to are worth keeping. */
static void remember_welcome(App *app, const Welcome *welcome)
{
    if (app_name_refusal(app) != NULL)
        text_field_set(&app->name, welcome->name);
    text_copy(app->choices.name, sizeof app->choices.name, welcome->name);
    remembered_write(&app->choices, app->folder.text);
    if (app->plan.kind != VISIT_REMOTE)
        return;
    KnownServer server = known_find(&app->known, app->plan.url.server);
    text_copy(server.name, sizeof server.name, welcome->server_name);
    text_copy(server.password, sizeof server.password, app->plan.password);
    known_put_first(&app->known, &server);
}

static void begin_stay(App *app, const Welcome *welcome)
{
    Session *session = app->visit->session;
    app->stay.chat = chat_create(app->ui, session);
    app->stay.hall = hall_create(&(HallDesc){app->ui, session, app->stay.chat, app->folder.text,
                                             visit_is_offline(app->visit), show_link_row, app,
                                             &app->visit->key});
    app->plan.link_code[0] = '\0';
    remember_welcome(app, welcome);
}

/* Empty, for the game's usual scenario, if the server offers none. */
static const char *hub_id(const App *app)
{
    const ScenarioOffer *hub = hub_among(&app_status(app)->offers, app->game->game->name);
    return hub != NULL ? hub->scenario : "";
}

static void make_room(App *app, const Welcome *welcome)
{
    RoomPlan plan = {0};
    text_copy(plan.settings.title, sizeof plan.settings.title, welcome->server_name);
    text_copy(plan.settings.game, sizeof plan.settings.game, app->game->game->name);
    text_copy(plan.settings.scenario, sizeof plan.settings.scenario, hub_id(app));
    session_send(app->visit->session, MESSAGE_ROOM_CREATE, &plan);
    app->page = SCREEN_INVITE;
}

static void join_room(App *app)
{
    RoomEntry entry = {.room = app->plan.url.room};
    text_copy(entry.password, sizeof entry.password, app->plan.url.password);
    hall_join(app->stay.hall, &entry);
}

static void run_errand(App *app, const SessionStatus *status)
{
    const Game *game = app->game->game;
    const ScenarioOffer *tutorial = offers_tutorial(&status->offers, game);
    if (app->errand == ERRAND_TUTORIAL && tutorial != NULL)
        app_play_scenario(app, tutorial->scenario);
    if (app->errand == ERRAND_HUB) {
        app->wish = battle_wish(game, hub_id(app), &app->choices.battle);
        app->errand = ERRAND_MATCH;
    }
    if (app->errand == ERRAND_MATCH) {
        battle_start(app->visit->session, &app->wish);
        remembered_write(&app->choices, app->folder.text);
    }
    if (app->errand == ERRAND_HALL_PAGE)
        hall_turn_to(app->stay.hall, app->hall_page);
    if (app->errand == ERRAND_MAKE_ROOM)
        make_room(app, &status->welcome);
    if (app->errand == ERRAND_JOIN_ROOM)
        join_room(app);
    app->errand = ERRAND_NONE;
}

/* A party's leader can take the player to a room, the queue or a match from wherever they are. */
static void follow_leader(App *app, const SessionStatus *status)
{
    Session *session = app->visit->session;
    const RoomState *room = &session_foyer(session)->room;
    const bool has_entered = room->room != 0 && room->room != app->stay.room;
    const bool is_called = status->state != app->stay.state && status->state != SESSION_LOBBY;
    const bool watches_another = status->state == SESSION_WATCHING &&
                                 session_download(session)->request.match != room->match;
    if (has_entered && (status->state == SESSION_RESULT || watches_another))
        session_leave(session);
    if (is_called || (has_entered && app->page != SCREEN_INVITE)) {
        app->page = SCREEN_NONE;
        app_end_narration(app);
        if (app->showing == SHOWING_REPLAY)
            app_close_match(app);
    }
    app->stay.room = room->room;
}

/* Quitting is the usual way out of a hub. */
static bool tells_nothing(const SessionStatus *status)
{
    const MatchResult *result = &status->result;
    const ScenarioOffer *offer = offer_among(&status->offers, result->game, result->scenario);
    return offer != NULL && offer->is_hub && result->seats[result->seat].outcome == OUTCOME_NONE;
}

static void follow_stay(App *app, const SessionStatus *status)
{
    Stay *stay = &app->stay;
    if (!visit_is_offline(app->visit))
        follow_leader(app, status);
    if (status->state == SESSION_RESULT && remembered_note_result(&app->choices, &status->result))
        remembered_write(&app->choices, app->folder.text);
    /* A result that was missed last time would stand in the way of --play. */
    if (status->state == SESSION_RESULT && !stay->has_played &&
        (app->options->play != NULL || tells_nothing(status)))
        session_leave(app->visit->session);
    /* Online, the hall tells of it. */
    if (visit_is_offline(app->visit) && status->state == SESSION_LOBBY &&
        status->message.text[0] != '\0' && strcmp(status->message.text, stay->message.text) != 0)
        app_tell(app, &status->message);
    if (status->state == SESSION_LOBBY)
        run_errand(app, status);
    if (status->state != SESSION_QUEUED)
        stay->fill_in_ms = 0;
    stay->message = status->message;
    stay->state = status->state;
}

static bool match_is_over(const App *app, const SessionStatus *status)
{
    if (app->showing == SHOWING_WATCH)
        return status->state != SESSION_WATCHING;
    return app->showing == SHOWING_PLAY &&
           (status->state != SESSION_PLAYING || status->plays != app->plays);
}

/* On the same side, if the others were the AI's. */
static QuickMatch wish_like(const Briefing *briefing)
{
    const MatchSetup *setup = briefing->setup;
    const Team own = setup->seats[briefing->seat].team;
    QuickMatch wish = {.players = (uint8_t)setup->seats_count,
                       .teams = setup->team_count < setup->seats_count ? setup->team_count : 0,
                       .minutes = setup->minutes};
    text_copy(wish.game, sizeof wish.game, setup->game);
    if (!scenario_has_sides(rules_find_scenario(briefing->rules, setup->scenario)))
        return wish;
    text_copy(wish.scenario, sizeof wish.scenario, setup->scenario);
    if (is_cooperative(setup->game)) {
        wish.side = setup->seats_count == 1;
        wish.ai = (uint8_t)(setup->seats[0].ai_level + 1);
        return wish;
    }
    AiLevel level = AI_NORMAL;
    for (const SeatSetup *seat = setup->seats; seat < setup->seats + setup->seats_count; seat++) {
        if (seat->team != own && !seat->ai)
            return wish;
        level = seat->team != own ? seat->ai_level : level;
    }
    wish.side = (uint8_t)(own + 1);
    wish.ai = (uint8_t)(level + 1);
    return wish;
}

/* Closes the screen of a match that is over, and opens that of a new one once its view is whole. */
static void follow_match(App *app, const SessionStatus *status)
{
    Session *session = app->visit->session;
    if (app->match != NULL && match_is_over(app, status))
        app_close_match(app);
    if (app->match != NULL)
        return;
    const MatchScreenDesc desc = {app->ui, app->renderer,  app->folder.text,
                                  session, app->stay.chat, visit_is_offline(app->visit)};
    if (status->state == SESSION_WATCHING) {
        app->match = match_screen_watch(&desc);
        app->showing = SHOWING_WATCH;
    } else if (status->state == SESSION_PLAYING && play_is_whole(session_play(session))) {
        app->match = match_screen_play(&desc);
        app->showing = SHOWING_PLAY;
        app->plays = status->plays;
        app->wish = wish_like(play_briefing(session_play(session)));
        app->page = SCREEN_NONE;
        app->errand = ERRAND_NONE;
        app->is_awaited = app->stay.has_played = true;
    }
}

static Screen screen_of_failure(const App *app, SessionFailure failure)
{
    const bool is_remote = app->visit->plan.kind == VISIT_REMOTE;
    if (failure == FAILURE_NAME)
        return visit_is_offline(app->visit) ? SCREEN_FIRST_START : SCREEN_NAME;
    if (!app->is_awaited)
        return SCREEN_MENU;
    if (is_remote && failure == FAILURE_PASSWORD)
        return SCREEN_PASSWORD;
    if (is_remote && failure == FAILURE_CODE)
        return SCREEN_CODE;
    return is_remote && failure == FAILURE_SERVER_KEY ? SCREEN_KEY : SCREEN_FAILURE;
}

static Screen screen_of(const App *app)
{
    const SessionStatus *status = app_status(app);
    if (app->leaving != LEAVING_NOT)
        return SCREEN_LEAVING;
    if (app->match != NULL)
        return SCREEN_MATCH;
    if (app->narration.game != NULL)
        return SCREEN_HISTORY;
    if (app->page != SCREEN_NONE &&
        (app->page < SCREEN_HALL || (status != NULL && status->state == SESSION_LOBBY)))
        return app->page;
    if (app->visit == NULL || status == NULL)
        return SCREEN_MENU;
    switch (status->state) {
    case SESSION_LOBBY:
        return visit_is_offline(app->visit) ? SCREEN_MENU : SCREEN_HALL;
    case SESSION_QUEUED:
        return SCREEN_QUEUE;
    case SESSION_RESULT:
        return SCREEN_RESULT;
    case SESSION_FAILED:
        return screen_of_failure(app, status->failure);
    default:
        return app->is_awaited ? SCREEN_CONNECTING : SCREEN_MENU;
    }
}

static void enter_screen(App *app, Screen screen)
{
    TextField *const fields[SCREEN_COUNT] = {
        [SCREEN_FIRST_START] = &app->name,  [SCREEN_NAME] = &app->name,
        [SCREEN_SERVERS] = &app->server,    [SCREEN_CODE] = &app->code,
        [SCREEN_PASSWORD] = &app->password, [SCREEN_HOST] = &app->host_password};
    finder_close(&app->finder);
    if (screen == SCREEN_SERVERS)
        finder_open(&app->finder, &app->known);
    if (screen == SCREEN_SERVERS && app->server.text[0] == '\0' && app->known.servers_count > 0)
        text_field_set(&app->server, app->known.servers[0].address);
    if (screen == SCREEN_INVITE)
        app->home = lan_own_address();
    if (screen == SCREEN_HOST)
        text_field_set(&app->host_password, app->choices.host_password[0] != '\0'
                                                ? app->choices.host_password
                                                : passphrase_make().text);
    if (screen != SCREEN_NEWS && screen != SCREEN_LEAVING && app->page != SCREEN_NEWS)
        app->news.text[0] = '\0';
    text_field_set(&app->password, "");
    if (fields[screen] != NULL)
        text_field_set(fields[screen], text_field_trimmed(fields[screen]).text);
    app->ui->focus = fields[screen];
    app->scroll = SCROLL_TO_OWN_ROW;
    app->battles_scroll.offset = 0;
    app->trusts_key = false;
    app->screen = screen;
}

/* Not within the frame that asks, as that is still to be painted with their textures. */
static void leave_scenes(App *app)
{
    const MatchWish wish = app->match_wish;
    app->match_wish = MATCH_STAY;
    if (app->narration.is_left)
        app_end_narration(app);
    if (wish == MATCH_QUIT)
        app_leave(app, LEAVING_TO_QUIT);
    else if (wish != MATCH_STAY && app->showing == SHOWING_REPLAY)
        app_close_match(app);
    else if (wish == MATCH_LEAVE)
        app_return(app);
    else if (wish == MATCH_DISCONNECT)
        app_leave(app, LEAVING_TO_MENU);
}

void app_update(App *app, uint64_t now_us)
{
    leave_scenes(app);
    /* The menu shows the offline career. It contacts no other server. */
    if (app->visit == NULL && screen_of(app) == SCREEN_MENU) {
        app_head_for(app, SCREEN_NONE, ERRAND_NONE);
        app->is_awaited = false;
    }
    if (app->visit != NULL) {
        visit_update(app->visit, now_us);
        const SessionStatus *status = visit_status(app->visit);
        if (app->stay.hall == NULL && status->state != SESSION_CONNECTING &&
            status->state != SESSION_FAILED)
            begin_stay(app, &status->welcome);
        if (status->state == SESSION_FAILED || status->state == SESSION_PLAYING)
            app_end_narration(app);
        if (app->stay.hall != NULL) {
            follow_stay(app, status);
            follow_match(app, status);
        }
    }
    router_want(app->router, app->opens_port ? visit_hosted_port(app->visit) : 0);
    const Screen screen = screen_of(app);
    if (screen != app->screen)
        enter_screen(app, screen);
    finder_update(&app->finder, now_us);
}
