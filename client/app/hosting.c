/* Starting a server for friends, and ending it. */
#include "client/app/passphrase.h"
#include "client/app/prompt.h"
#include "client/app/screens.h"

enum { PASSWORD_BYTES_MIN = 6 };

void show_router_box(App *app, Rect rect)
{
    const Tip tip = {.text = _("Asks it by UPnP, and closes the port again when you stop."),
                     .refusal = router_refusal(),
                     .key = app->screen == SCREEN_INVITE ? SDLK_r : 0};
    ui_tick_box(app->ui, rect, _("Open a port on my router"), &tip, &app->opens_port);
}

void show_host(App *app)
{
    const char *note = _("For friends who are not on your network. Anyone on the internet "
                         "can then reach the server, but needs the password to get in.");
    Ui *ui = app->ui;
    Prompt prompt = prompt_show(
        ui,
        &(PromptDesc){ICON_HOME, false, _("Host for friends"),
                      _("Runs a server on this computer for as long as you stay, and gives you a "
                        "link to send. It keeps everyone's levels for next time."),
                      114 + prompt_note_height(ui, note)});
    ui_cut_caption(ui, &prompt.body, _("PASSWORD"));
    Rect row = cut_top(&prompt.body, 44, 12);
    const Button another = {
        .icon = ICON_REFRESH,
        .tip = {.title = _("New password"), .text = _("Links with the old one stop working.")}};
    if (ui_button(ui, cut_right(&row, 44, GRID), &another))
        text_field_set(&app->host_password, passphrase_make().text);
    ui_text_field(ui, row, &app->host_password, _("Type a password"));
    show_router_box(app, cut_top(&prompt.body, 32, 4));
    prompt_cut_note(ui, &prompt, NOTE_PEN, note);

    const Phrase password = text_field_trimmed(&app->host_password);
    const Phrase too_short = phrase(_("Use a password of %d letters or more."), PASSWORD_BYTES_MIN);
    if (prompt_go_on(ui, &prompt, _("Start"),
                     strlen(password.text) < PASSWORD_BYTES_MIN ? too_short.text : NULL)) {
        app_plan_to_host(app, password.text);
        app_connect_by_name(app);
    }
    if (prompt_go_back(ui, &prompt, _("Back")))
        app_return(app);
}

void show_leaving(App *app)
{
    Ui *ui = app->ui;
    Prompt prompt = prompt_show(
        ui, &(PromptDesc){ICON_UNPLUGGED, true, _("Stop hosting?"),
                          _("The server runs on this computer. If you leave, it ends for your "
                            "friends too, with any match that they are playing. Everyone's levels "
                            "are kept."),
                          0});
    const Button stop = {.label = app->leaving == LEAVING_TO_QUIT ? _("Stop and quit")
                                                                  : _("Stop hosting")};
    if (prompt_go_on(ui, &prompt, _("Stay"), NULL) || ui_key(ui, SDLK_ESCAPE))
        app->leaving = LEAVING_NOT;
    else if (ui_button(ui, prompt.buttons, &stop))
        app_leave(app, app->leaving);
}
