/* What stands between the player and a server: its key, its password, and a name or a code. */
#include "client/app/prompt.h"
#include "client/app/screens.h"
#include "common/link/pins.h"
#include "proto/text.h"

#define FIELD_HEIGHT 44.0F
#define FIELD_PITCH (FIELD_HEIGHT + 12)
#define KEY_PITCH 68.0F

void turn_back(App *app)
{
    const bool is_remote = app->plan.kind == VISIT_REMOTE;
    app_leave(app, LEAVING_TO_MENU);
    if (is_remote)
        app->page = SCREEN_SERVERS;
}

bool account_button(Ui *ui, Rect rect)
{
    return ui_button(ui, rect,
                     &(Button){.label = _("I already have an account here"),
                               .icon = ICON_DEVICES,
                               .look = LOOK_QUIET,
                               .tip.text = _("Joins this device to it, with a code.")});
}

/* The server's words on what the player gave it. If they gave nothing, there is no fault. */
static const char *fault_in(const App *app, SessionFailure failure, const char *given)
{
    const SessionStatus *status = app_status(app);
    return status != NULL && status->failure == failure && given[0] != '\0' ? status->message.text
                                                                            : "";
}

/* Puts a field, and any fault in what it last held, before the rest of the body. */
static Prompt show_question(App *app, PromptDesc desc, TextField *field, const char *placeholder,
                            const char *fault)
{
    Ui *ui = app->ui;
    const Phrase told = phrase_told(fault);
    const float fault_height = fminf(prompt_note_height(ui, told.text), 5 * 18);
    desc.body_height += FIELD_PITCH + fault_height;
    Prompt prompt = prompt_show(ui, &desc);
    ui_text_field(ui, cut_top(&prompt.body, FIELD_HEIGHT, GRID), field, placeholder);
    draw_excerpt(&ui->canvas, cut_top(&prompt.body, fault_height, 4), FAULT_PEN, told.text);
    return prompt;
}

void show_name(App *app)
{
    Ui *ui = app->ui;
    const bool is_remote = app->plan.kind == VISIT_REMOTE;
    const Phrase detail =
        is_remote ? phrase(_("You are new on %s. Choose the name that others will see there."),
                           app->plan.url.server)
                  : phrase("%s", _("Choose the name that your friends will see."));
    const PromptDesc desc = {ICON_PLAYER, false, _("Your name"), detail.text, is_remote ? 44 : 0};
    Prompt prompt = show_question(app, desc, &app->name, _("Type a name"),
                                  fault_in(app, FAILURE_NAME, app->plan.name));
    if (is_remote && account_button(ui, cut_top(&prompt.body, 32, 0)))
        app->page = SCREEN_CODE;
    if (prompt_go_on(ui, &prompt, _("Join"), app_name_refusal(app)))
        app_connect_by_name(app);
    if (prompt_go_back(ui, &prompt, _("Back")))
        turn_back(app);
}

void show_password(App *app)
{
    const char *note = _("This device keeps it until you remove the server from your list.");
    Ui *ui = app->ui;
    const Phrase detail = phrase(_("%s is for those who know its password."), app->plan.url.server);
    const PromptDesc desc = {ICON_LOCK, false, _("Password"), detail.text,
                             prompt_note_height(ui, note)};
    Prompt prompt = show_question(app, desc, &app->password, _("The server's password"),
                                  fault_in(app, FAILURE_PASSWORD, app->plan.password));
    prompt_cut_note(ui, &prompt, NOTE_PEN, note);
    const char *typed = app->password.text;
    if (prompt_go_on(ui, &prompt, _("Join"),
                     typed[0] == '\0' ? _("Type the password first.") : NULL)) {
        text_copy(app->plan.password, sizeof app->plan.password, typed);
        app_connect(app);
    }
    if (prompt_go_back(ui, &prompt, _("Back")))
        turn_back(app);
}

void show_code(App *app)
{
    const char *note = _(
        "If this device already has an account there, it leaves that one for yours, and nothing is "
        "merged. One that has played stays on the server, and takes a code to get back into.");
    Ui *ui = app->ui;
    const Phrase detail = phrase(_("On your other device, open your profile on %s and ask for a "
                                   "code. If that device is lost, the server's operator can make "
                                   "one with \"musterctl rekey\"."),
                                 app->plan.url.server);
    const PromptDesc desc = {ICON_DEVICES, false, _("Link this device"), detail.text,
                             prompt_note_height(ui, note)};
    Prompt prompt = show_question(app, desc, &app->code, _("The code"),
                                  fault_in(app, FAILURE_CODE, app->plan.link_code));
    prompt_cut_note(ui, &prompt, NOTE_PEN, note);
    const Phrase typed = text_field_trimmed(&app->code);
    if (prompt_go_on(ui, &prompt, C_("verb", "Link"),
                     typed.text[0] == '\0' ? _("Type the code first.") : NULL)) {
        text_copy(app->plan.link_code, sizeof app->plan.link_code, typed.text);
        app_connect(app);
    }
    if (prompt_go_back(ui, &prompt, _("Back")))
        turn_back(app);
}

/* In two lines, so that all of it shows on a narrow screen. */
static void cut_key(Ui *ui, Rect *rest, const char *caption, const Fingerprint *key)
{
    enum { FIRST_LINE = 25 };
    Rect box = cut_top(rest, KEY_PITCH - GRID, GRID);
    draw_box(&ui->canvas, box, CORNER, COLOR_WELL);
    box = rect_inset(box, 4);
    cut_left(&box, GRID, 0);
    draw_text(&ui->canvas, cut_top(&box, 16, 0), PEN(11, COLOR_MUTED, .face = FACE_BOLD), caption);
    draw_text(&ui->canvas, cut_top(&box, 18, 0), PEN(13, COLOR_TEXT),
              phrase("%.*s", FIRST_LINE, key->text).text);
    draw_text(&ui->canvas, box, PEN(13, COLOR_TEXT), key->text + strnlen(key->text, FIRST_LINE));
}

/* A password that was kept for the old key is not handed to the new one. */
static void accept_key(App *app)
{
    VisitPlan *plan = &app->plan;
    Error error;
    if (!pins_replace(app->pins_path.text, plan->url.server, &app->visit->key, &error)) {
        app_tell(app, &error);
        return;
    }
    KnownServer server = known_find(&app->known, plan->url.server);
    if (server.password[0] != '\0') {
        server.password[0] = '\0';
        known_change(&app->known, &server);
    }
    text_copy(plan->password, sizeof plan->password, plan->url.password);
    app_connect(app);
}

static void show_changed_key(App *app)
{
    Ui *ui = app->ui;
    const Phrase detail = phrase(
        _("%s shows another key than last time. Either it was set up anew, or someone is posing as "
          "it. Nothing was sent. %s"),
        app->plan.url.server,
        app->plan.url.key.text[0] != '\0'
            ? _("Your link names the new key: do you trust its sender?")
            : _("Ask its operator whether the new key is theirs."));
    Prompt prompt = prompt_show(ui, &(PromptDesc){ICON_KEY, true, _("The server's key has changed"),
                                                  detail.text, 2 * KEY_PITCH + 44});
    cut_key(ui, &prompt.body, _("THE KEY THAT YOU KNOW"), &app->visit->pinned);
    cut_key(ui, &prompt.body, _("THE NEW KEY"), &app->visit->key);
    ui_tick_box(ui, cut_top(&prompt.body, 32, 0), _("I have checked the new key"), NULL,
                &app->trusts_key);
    const Button accept = {.label = _("Accept new key"),
                           .tip.refusal = app->trusts_key ? NULL : _("Tick the box first.")};
    if (prompt_go_on(ui, &prompt, _("Stay away"), NULL) || ui_key(ui, SDLK_ESCAPE))
        turn_back(app);
    else if (ui_button(ui, prompt.buttons, &accept))
        accept_key(app);
}

void show_key(App *app)
{
    Ui *ui = app->ui;
    const Visit *visit = app->visit;
    const Fingerprint *promised = &app->plan.url.key;
    if (visit->pinned.text[0] != '\0') {
        show_changed_key(app);
    } else if (promised->text[0] == '\0' || strcmp(promised->text, visit->key.text) == 0) {
        show_failure(app);
    } else {
        Prompt prompt =
            prompt_show(ui, &(PromptDesc){ICON_KEY, true, _("Not the link's server"),
                                          phrase_told(visit_status(visit)->message.text).text,
                                          2 * KEY_PITCH + GRID});
        cut_key(ui, &prompt.body, _("THE LINK'S KEY"), promised);
        cut_key(ui, &prompt.body, _("THE SERVER'S KEY"), &visit->key);
        if (prompt_go_back(ui, &prompt, _("Use another link")))
            turn_back(app);
    }
}
