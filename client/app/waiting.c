/* On the way to a match: connecting, the queue, and what went wrong. */
#include "client/app/prompt.h"
#include "client/app/screens.h"

void show_connecting(App *app)
{
    static const char *const places[] = {[VISIT_OFFLINE] = N_("Offline, against AI players"),
                                         [VISIT_HOSTED] = N_("Your server for friends")};
    const VisitPlan *plan = &app->plan;
    const SessionStatus *status = app_status(app);
    const bool is_connecting = plan->kind != VISIT_OFFLINE &&
                               (status->state == SESSION_CONNECTING || status->reconnecting);
    const Prompt prompt = prompt_show(
        app->ui,
        &(PromptDesc){.headline = is_connecting ? _("Connecting") : _("Setting up the board"),
                      .detail =
                          plan->kind == VISIT_REMOTE ? plan->url.server : _(places[plan->kind])});
    ui_spinner(app->ui, rect_centre(prompt.picture), 16);
    if (!prompt_go_back(app->ui, &prompt, _("Cancel")))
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
                      _("AI"));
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
    const Phrase first = follows ? phrase(_("You follow %s, who leads your party."),
                                          session_foyer(app->visit->session)->party.members[0].name)
                                 : phrase("%s", status->welcome.server_name);
    const Phrase detail =
        phrase(_("%s\n%u of %u players are here.\nAI players take the empty seats in %u s."),
               first.text, queue->waiting, queue->seats, seconds_to_fill(app, queue));
    Prompt prompt =
        prompt_show(ui, &(PromptDesc){.headline = _("Waiting for players"), .detail = detail.text});
    draw_seats(ui, prompt.picture, queue);
    if (prompt_go_on(ui, &prompt, _("Start now"),
                     follows ? _("Your party's leader decides.") : NULL))
        session_start_now(app->visit->session);
    if (prompt_go_back(ui, &prompt, _("Cancel")))
        app_return(app);
}

typedef struct Trouble {
    const char *headline, *advice;
    Icon icon;
    bool lasts; /* To try again will not help. */
} Trouble;

static Trouble trouble_of(const App *app)
{
    const SessionStatus *status = app_status(app);
    static const Trouble troubles[] = {
        [FAILURE_NONE] = {N_("Something went wrong"), .icon = ICON_ALERT},
        [FAILURE_UNREACHABLE] =
            {N_("Cannot reach the server"),
             N_("It may be switched off, or this computer may have no network."),
             .icon = ICON_UNPLUGGED},
        [FAILURE_LOST] = {N_("The connection was lost"),
                          N_("If your match is still on, you will get your seat back."),
                          .icon = ICON_UNPLUGGED},
        [FAILURE_FULL] = {N_("No room just now"), .icon = ICON_TEAM},
        [FAILURE_VERSION] = {N_("The server needs an update"),
                             N_("Until then you can play on other servers, and offline."),
                             ICON_RENEW, true},
        [FAILURE_SERVER_KEY] = {N_("Cannot trust this server"), .icon = ICON_KEY},
        [FAILURE_NAME] = {N_("The name was refused"), .icon = ICON_ALERT},
        [FAILURE_REPLACED] = {N_("You are playing elsewhere"), .icon = ICON_DEVICES},
        [FAILURE_SERVER] = {N_("The server has a problem"), .icon = ICON_ALERT},
        [FAILURE_PASSWORD] = {N_("The password was refused"), .icon = ICON_LOCK},
        [FAILURE_CODE] = {N_("The code was refused"), .icon = ICON_ALERT},
        [FAILURE_BANNED] = {N_("This server is closed to you"),
                            N_("If that is a mistake, ask the server's operator."), ICON_GAVEL,
                            true},
        [FAILURE_KICKED] = {N_("Removed from the server"),
                            N_("This is not a ban, so you may come back."), .icon = ICON_GAVEL},
    };
    Trouble trouble = troubles[status->failure];
    if (status->failure == FAILURE_VERSION && status->server_protocol > PROTOCOL_VERSION)
        trouble.headline = N_("Your Muster needs an update");
    if (status->failure == FAILURE_LOST && !app->stay.has_played)
        trouble.advice = NULL;
    return trouble;
}

void show_failure(App *app)
{
    Ui *ui = app->ui;
    const SessionStatus *status = app_status(app);
    const Trouble trouble = trouble_of(app);
    const bool is_remote = app->plan.kind == VISIT_REMOTE;
    const bool lasts = is_remote && trouble.lasts;
    const char *advice = is_remote && trouble.advice != NULL ? _(trouble.advice) : "";
    const char *again = status->failure == FAILURE_KICKED ? _("Join again") : _("Try again");
    const char *servers =
        status->failure == FAILURE_UNREACHABLE ? _("Change address") : _("Other servers");
    Prompt prompt = prompt_show(
        ui, &(PromptDesc){trouble.icon, true, _(trouble.headline),
                          phrase_told(status->message.text).text,
                          prompt_note_height(ui, advice) + (is_remote ? BUTTON_HEIGHT + GRID : 0)});
    prompt_cut_note(ui, &prompt, PEN(13, COLOR_TEXT, .align = ALIGN_CENTRE), advice);
    const Button offline = {_("Play offline"), ICON_SWORD,
                            .tip.text = _("Against AI players, on this computer.")};
    if (is_remote && ui_button(ui, cut_top(&prompt.body, BUTTON_HEIGHT, 0), &offline)) {
        app_leave(app, LEAVING_TO_MENU);
    } else if (lasts) {
        if (prompt_go_on(ui, &prompt, servers, NULL) || ui_key(ui, SDLK_ESCAPE))
            turn_back(app);
        else if (ui_button(ui, prompt.buttons, &(Button){.label = again}))
            app_connect(app);
    } else if (prompt_go_on(ui, &prompt, again, NULL)) {
        app_connect(app);
    } else if (prompt_go_back(ui, &prompt, is_remote ? servers : _("Back"))) {
        turn_back(app);
    }
}

void show_news(App *app)
{
    Ui *ui = app->ui;
    const Prompt prompt = prompt_show(ui, &(PromptDesc){ICON_ALERT, true, _("That did not work"),
                                                        phrase_told(app->news.text).text, 0});
    if (prompt_go_back(ui, &prompt, _("Back")) || ui_key(ui, SDLK_RETURN))
        app->page = SCREEN_NONE;
}
