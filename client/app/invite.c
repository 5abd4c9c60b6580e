/* The links that bring friends to a server, and to a room in it. */
#include <arpa/inet.h>

#include "client/app/prompt.h"
#include "client/app/screens.h"
#include "proto/text.h"

#define LINK_HEIGHT 44.0F

enum { COPIED_SHOWS_US = 3 * 1000 * 1000 };

/* Only a host gives the password away. */
static ServerUrl url_at(const App *app, const char *address, uint32_t room)
{
    ServerUrl url = {.room = room, .key = app->visit->key};
    text_copy(url.server, sizeof url.server, address);
    if (app->plan.kind == VISIT_HOSTED)
        text_copy(url.password, sizeof url.password, app->plan.password);
    return url;
}

static Phrase home_address(const App *app)
{
    char host[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &app->home, host, sizeof host);
    return phrase("%s:%u", host, visit_hosted_port(app->visit));
}

/* The password is copied, but not shown to whoever sees the screen. */
static void show_link(App *app, Rect row, const ServerUrl *url, SDL_Keycode key)
{
    Ui *ui = app->ui;
    const bool is_copied =
        strcmp(app->copied.text, url->server) == 0 && ui->now_us - app->copied_us < COPIED_SHOWS_US;
    const Button copy = {
        .label = is_copied ? _("Copied") : _("Copy link"),
        .icon = is_copied ? ICON_CHECK : ICON_COPY,
        .tip = {.text = url->password[0] != '\0'
                            ? _("It holds the password, so send it to friends only.")
                            : _("It brings a friend here. It holds no password."),
                .key = key}};
    if (ui_button(ui, cut_right(&row, 120, GRID / 2), &copy) &&
        SDL_SetClipboardText(url_write(url).text) == 0) {
        app->copied = phrase("%s", url->server);
        app->copied_us = ui->now_us;
    }
    draw_box(&ui->canvas, row, CORNER, COLOR_WELL);
    draw_labelled_icon(&ui->canvas, (Rect){row.x + GRID, row.y, row.w - 2 * GRID, row.h},
                       PEN(13, COLOR_TEXT), ICON_LINK, COLOR_MUTED, url->server);
}

void show_link_row(void *user, Rect row, uint32_t room)
{
    App *app = user;
    const RouterReport router = router_report(app->router);
    Phrase address = phrase("%s", app->plan.url.server);
    if (app->plan.kind == VISIT_HOSTED) {
        address =
            router.state == ROUTER_OPEN ? phrase("%s", router.outside.text) : home_address(app);
        const Phrase fault = phrase_told(router.fault.text);
        const Button more = {
            .icon = router.state == ROUTER_FAILED ? ICON_ALERT : ICON_EARTH,
            .tip = {.title = _("Links and router"),
                    .text = router.state == ROUTER_FAILED
                                ? fault.text
                                : _("For friends on your network, and far away.")}};
        if (ui_button(app->ui, cut_right(&row, row.h, GRID / 2), &more))
            app->page = SCREEN_INVITE;
    }
    const ServerUrl url = url_at(app, address.text, room);
    show_link(app, row, &url, 0);
}

static Phrase router_note(const App *app, const RouterReport *router)
{
    if (router->state == ROUTER_FAILED)
        return phrase_told(router->fault.text);
    if (router->state == ROUTER_ASKING)
        return phrase("%s", _("Asking the router…"));
    return phrase(_("Tick that, or forward UDP port %u to this computer in the router's settings."),
                  visit_hosted_port(app->visit));
}

static Phrase home_note(const App *app)
{
    const uint16_t port = visit_hosted_port(app->visit);
    if (app->home.s_addr == htonl(INADDR_LOOPBACK))
        return phrase("%s", _("This computer is on no network, so the link works only here."));
    if (port != DEFAULT_PORT)
        return phrase(_("Port %d was taken, so this is %u. Older links will not work."),
                      DEFAULT_PORT, port);
    return phrase(_("If a firewall asks, let in UDP port %u."), port);
}

void show_invite(App *app)
{
    Ui *ui = app->ui;
    const RouterReport router = router_report(app->router);
    const uint32_t room = app->stay.room;
    const Phrase near = home_note(app), far = router_note(app, &router);
    const Phrase detail =
        phrase(_("Send them a link, to paste under Servers. It holds this room and "
                 "the password, %s."),
               app->plan.password);
    /* The height stays the same whatever the router says, so that nothing moves under the pointer.
     */
    Prompt prompt =
        prompt_show(ui, &(PromptDesc){ICON_INVITE, false, _("Invite your friends"), detail.text,
                                      210 + prompt_note_height(ui, near.text)});
    ui_cut_caption(ui, &prompt.body, _("FRIENDS ON YOUR NETWORK"));
    const ServerUrl home = url_at(app, home_address(app).text, room);
    show_link(app, cut_top(&prompt.body, LINK_HEIGHT, GRID), &home, SDLK_c);
    prompt_cut_note(ui, &prompt, NOTE_PEN, near.text);

    ui_cut_caption(ui, &prompt.body, _("FRIENDS FAR AWAY"));
    show_router_box(app, cut_top(&prompt.body, 32, 4));
    const ServerUrl outside = url_at(app, router.outside.text, room);
    if (router.state == ROUTER_OPEN)
        show_link(app, cut_top(&prompt.body, LINK_HEIGHT, 0), &outside, SDLK_o);
    else
        draw_excerpt(&ui->canvas, prompt.body, router.state == ROUTER_FAILED ? FAULT_PEN : NOTE_PEN,
                     far.text);
    const Button done = {
        .label = _("Go to the room"), .look = LOOK_PRIMARY, .tip.key = SDLK_RETURN};
    if (ui_button(ui, prompt.buttons, &done) || ui_key(ui, SDLK_ESCAPE))
        app_return(app);
}
