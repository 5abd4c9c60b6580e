/* On the way to a match: connecting, the queue, and what went wrong. */
#include "client/app/prompt.h"
#include "client/app/screens.h"

void show_connecting(App *app)
{
    static const char *const places[] = {[VISIT_OFFLINE] = "Offline, against AI players",
                                         [VISIT_HOSTED] = "Your server for friends"};
    const VisitPlan *plan = &app->plan;
    const SessionStatus *status = app_status(app);
    const bool is_connecting = plan->kind != VISIT_OFFLINE &&
                               (status->state == SESSION_CONNECTING || status->reconnecting);
    const Prompt prompt = prompt_show(
        app->ui, &(PromptDesc){.headline = is_connecting ? "Connecting" : "Setting up the board",
                               .detail = plan->kind == VISIT_REMOTE ? plan->url.server
                                                                    : places[plan->kind]});
    ui_spinner(app->ui, rect_centre(prompt.picture), 16);
    if (!prompt_go_back(app->ui, &prompt, "Cancel"))
        return;
    if (status->state == SESSION_QUEUED)
        app_return(app);
    else
        turn_back(app);
}

static void draw_seats(Ui *ui, Rect rect, const QueueStatus *queue)
{
    const uint32_t rows = queue->seats > 12 ? 2 : 1, columns = (queue->seats + rows - 1) / rows;
    const float pitch = fminf(44 / (float)rows, rect.w / (float)columns);
    const Rect all = rect_around(rect_centre(rect), pitch * (float)columns, pitch * (float)rows);
    for (uint32_t seat = 0; seat < queue->seats; seat++) {
        const uint32_t column = seat % columns, row = seat / columns;
        const Spot centre = {all.x + pitch * ((float)column + 0.5F),
                             all.y + pitch * ((float)row + 0.5F)};
        const bool is_taken = seat < queue->waiting;
        const Color empty = color_mixed(COLOR_RAISED, COLOR_FAINT, 0.3F * ui_pulse(ui));
        draw_polygon(&ui->canvas, centre, pitch * 0.5F, 6, is_taken ? COLOR_ACCENT : empty);
        if (is_taken)
            draw_icon(&ui->canvas, centre, pitch * 0.6F, ICON_PLAYER, COLOR_ON_ACCENT);
        else if (rows == 1)
            draw_text(&ui->canvas, rect_around(centre, pitch, pitch),
                      PEN(pitch * 0.3F, COLOR_MUTED, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                      "AI");
    }
}

static uint32_t seconds_to_fill(App *app, const QueueStatus *queue)
{
    if (queue->fill_in_ms != app->stay.fill_in_ms)
        app->stay.fill_heard_us = app->ui->now_us;
    app->stay.fill_in_ms = queue->fill_in_ms;
    const uint64_t passed_ms = (app->ui->now_us - app->stay.fill_heard_us) / 1000;
    return passed_ms < queue->fill_in_ms ? (uint32_t)((queue->fill_in_ms - passed_ms + 999) / 1000)
                                         : 0;
}

bool follows_a_leader(const App *app)
{
    if (app->visit->session == NULL)
        return false;
    const PartyState *party = &session_foyer(app->visit->session)->party;
    return party->members_count > 0 &&
           strcmp(party->members[0].name, app_status(app)->welcome.name) != 0;
}

void show_queue(App *app)
{
    Ui *ui = app->ui;
    const SessionStatus *status = app_status(app);
    const QueueStatus *queue = &status->queue;
    if (visit_is_offline(app->visit) || queue->seats == 0 || status->reconnecting) {
        show_connecting(app);
        return;
    }
    const bool follows = follows_a_leader(app);
    const Phrase first = follows ? phrase("You follow %s, who leads your party.\n",
                                          session_foyer(app->visit->session)->party.members[0].name)
                                 : phrase("%s: ", status->welcome.server_name);
    const Phrase detail =
        phrase("%s%u of %u players.\nAI players take the empty seats in %u s.", first.text,
               queue->waiting, queue->seats, seconds_to_fill(app, queue));
    Prompt prompt =
        prompt_show(ui, &(PromptDesc){.headline = "Waiting for players", .detail = detail.text});
    draw_seats(ui, prompt.picture, queue);
    if (prompt_go_on(ui, &prompt, "Start now", follows ? "Your party's leader decides." : NULL))
        session_start_now(app->visit->session);
    if (prompt_go_back(ui, &prompt, "Cancel"))
        app_return(app);
}

void show_failure(App *app)
{
    static const struct {
        const char *headline, *advice;
    } words[] = {
        [FAILURE_NONE] = {"Something went wrong", ""},
        [FAILURE_UNREACHABLE] = {"Cannot reach the server", ""},
        [FAILURE_LOST] = {"The connection was lost", ""},
        [FAILURE_FULL] = {"The server is full", ""},
        [FAILURE_VERSION] = {"The versions differ", ""},
        [FAILURE_SERVER_KEY] = {"Cannot trust this server", ""},
        [FAILURE_NAME] = {"The name was refused", ""},
        [FAILURE_REPLACED] = {"You are playing elsewhere", ""},
        [FAILURE_SERVER] = {"The server has a problem", ""},
        [FAILURE_PASSWORD] = {"The password was refused", ""},
        [FAILURE_CODE] = {"The code was refused", ""},
        [FAILURE_BANNED] = {"This server is closed to you",
                            "If that is a mistake, ask the server's operator. You can still play "
                            "on other servers, and offline."},
        [FAILURE_KICKED] = {"Removed from the server", "This is not a ban, so you may come back."},
    };
    Ui *ui = app->ui;
    const SessionStatus *status = app_status(app);
    const bool is_banned = status->failure == FAILURE_BANNED;
    const bool is_kicked = status->failure == FAILURE_KICKED;
    const char *advice = words[status->failure].advice;
    Prompt prompt =
        prompt_show(ui, &(PromptDesc){is_banned || is_kicked ? ICON_GAVEL : ICON_ALERT, true,
                                      words[status->failure].headline, status->message.text,
                                      prompt_note_height(ui, advice)});
    prompt_cut_note(ui, &prompt, PEN(13, COLOR_TEXT, .align = ALIGN_CENTRE), advice);
    if (is_banned && prompt_go_on(ui, &prompt, "Other servers", NULL))
        turn_back(app);
    if (!is_banned && prompt_go_on(ui, &prompt, is_kicked ? "Join again" : "Try again", NULL))
        app_connect(app);
    if (prompt_go_back(ui, &prompt, is_banned ? "Main menu" : "Back"))
        is_banned ? app_leave(app, LEAVING_TO_MENU) : turn_back(app);
}

void show_news(App *app)
{
    Ui *ui = app->ui;
    const Prompt prompt =
        prompt_show(ui, &(PromptDesc){ICON_ALERT, true, "That did not work", app->news.text, 0});
    if (prompt_go_back(ui, &prompt, "Back") || ui_key(ui, SDLK_RETURN))
        app->page = SCREEN_NONE;
}
