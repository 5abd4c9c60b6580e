/* The screen of servers: a field for an address or a link, and those that are known or nearby. */
#include "client/app/prompt.h"
#include "client/app/screens.h"
#include "proto/text.h"

#define ROW_HEIGHT 52.0F
#define ROW_PITCH (ROW_HEIGHT + GRID / 2)
#define FIGURE_PEN(ink) PEN(13, ink, .align = ALIGN_RIGHT)

typedef struct Listing {
    KnownServer servers[KNOWN_MAX + FINDER_MAX];
    uint32_t count;
    uint32_t strangers; /* The first rows are nearby, and not known. */
    uint32_t nearby;
} Listing;

static void list_servers(const App *app, Listing *listing)
{
    listing->count = listing->nearby = 0;
    for (uint32_t i = 0; i < app->finder.count; i++) {
        const Sighting *sighting = &app->finder.sightings[i];
        if (!sighting->is_nearby ||
            finder_report(&app->finder, sighting->address)->state != PROBE_ANSWERED)
            continue;
        listing->nearby++;
        if (!known_has(&app->known, sighting->address))
            listing->servers[listing->count++] = known_find(&app->known, sighting->address);
    }
    listing->strangers = listing->count;
    for (int32_t favourite = 1; favourite >= 0; favourite--)
        for (size_t i = 0; i < app->known.servers_count; i++)
            if (app->known.servers[i].favourite == favourite)
                listing->servers[listing->count++] = app->known.servers[i];
}

/* If the field makes no sense, the screen says why. */
static bool plan_from_field(App *app)
{
    ServerUrl url;
    if (!url_read(app->server.text, &url, &app->news))
        return false;
    app_plan_to_join(app, &url);
    return true;
}

static void join(App *app)
{
    if (plan_from_field(app))
        app_connect(app);
}

static Color ping_ink(uint32_t ping_ms)
{
    return ping_ms < 100 ? COLOR_GOOD : ping_ms < 250 ? COLOR_ACCENT : COLOR_BAD;
}

static void draw_figures(Canvas *canvas, Rect rect, const ProbeReport *report)
{
    if (report->state != PROBE_ANSWERED) {
        draw_text(canvas, rect, FIGURE_PEN(COLOR_FAINT),
                  report->state == PROBE_SILENT ? _("No answer") : _("Asking…"));
        return;
    }
    const Rect top = cut_top(&rect, rect.h / 2, 0);
    draw_text(canvas, top, FIGURE_PEN(COLOR_TEXT),
              phrase_count(report->facts.players, "%u player", "%u players").text);
    if (report->facts.protocol != PROTOCOL_VERSION)
        draw_text(canvas, rect, FIGURE_PEN(COLOR_BAD),
                  report->facts.protocol < PROTOCOL_VERSION ? _("Too old") : _("Too new"));
    else
        draw_text(canvas, rect, FIGURE_PEN(ping_ink(report->ping_ms)),
                  phrase(_("%u ms"), report->ping_ms).text);
}

static void draw_server(Canvas *canvas, Rect rest, const KnownServer *server,
                        const ProbeReport *report)
{
    const Pen pen = PEN(14, COLOR_TEXT, .face = FACE_BOLD, .may_be_cut = true);
    rest = rect_inset(rest, GRID);
    draw_figures(canvas, cut_right(&rest, 72, 4), report);
    Rect line = cut_top(&rest, rest.h / 2, 0);
    if (report->facts.has_password)
        draw_icon(canvas, rect_centre(cut_left(&line, 14, 4)), 15, ICON_LOCK, COLOR_ACCENT);
    draw_text(canvas, line, pen, server->name[0] != '\0' ? server->name : _("Server"));
    draw_text(canvas, rest, PEN(12, COLOR_MUTED, .may_be_cut = true), server->address);
}

static void show_star(App *app, Rect rect, KnownServer server)
{
    const bool is_full = !server.favourite && !known_has_room_for_a_favourite(&app->known);
    const Phrase full = phrase(_("You have %d favourites already."), FAVOURITES_MAX);
    const Button star = {
        .look = LOOK_QUIET,
        .tip = {.title = server.favourite ? _("Take off the star") : _("Make a favourite"),
                .refusal = is_full ? full.text : NULL}};
    if (ui_button(app->ui, rect, &star)) {
        server.favourite = !server.favourite;
        known_change(&app->known, &server);
    }
    draw_icon(&app->ui->canvas, rect_centre(rect), 22,
              server.favourite ? ICON_STAR : ICON_STAR_OUTLINE,
              server.favourite ? COLOR_ACCENT : COLOR_MUTED);
}

/* One click picks a server, and another joins it. */
static void show_row(App *app, Rect rect, KnownServer server, bool is_known)
{
    Ui *ui = app->ui;
    const ProbeReport *report = finder_report(&app->finder, server.address);
    if (report->facts.name[0] != '\0')
        text_copy(server.name, sizeof server.name, report->facts.name);
    show_star(app, rect_around(rect_centre(cut_left(&rect, 28, 4)), 28, 32), server);
    const Rect last = rect_around(rect_centre(cut_right(&rect, 28, 4)), 28, 32);
    const bool is_picked = strcmp(app->server.text, server.address) == 0;
    const bool is_clicked = ui_row(ui, rect, is_picked);
    draw_server(&ui->canvas, rect, &server, report);
    const Button remove = {
        .icon = ICON_DELETE,
        .look = LOOK_QUIET,
        .tip = {.title = _("Remove"), .text = _("Forgets its password too. Your account stays.")}};
    if (!is_known) {
        draw_icon(&ui->canvas, rect_centre(last), 18, ICON_LAN, COLOR_FAINT);
    } else if (ui_button(ui, last, &remove)) {
        known_remove(&app->known, server.address);
        finder_drop(&app->finder, server.address);
    }
    if (is_clicked && is_picked)
        join(app);
    else if (is_clicked)
        text_field_set(&app->server, server.address);
}

static void show_list(App *app, Rect rect, const Listing *listing)
{
    Canvas *canvas = &app->ui->canvas;
    if (listing->count == 0) {
        Rect rest = rect_around(rect_centre(rect), fminf(rect.w, 300), 140);
        draw_icon(canvas, rect_centre(cut_top(&rest, 48, GRID)), 40, ICON_SERVER, COLOR_FAINT);
        draw_paragraph(canvas, rest, PEN(14, COLOR_MUTED, .align = ALIGN_CENTRE),
                       _("The servers that you join are listed here. Ask a friend for a link, or "
                         "host one yourself."));
        return;
    }
    Rect rest = ui_scroll_begin(app->ui, rect, ROW_PITCH * (float)listing->count, &app->scroll);
    for (uint32_t i = 0; i < listing->count; i++) {
        const Rect row = cut_top(&rest, ROW_HEIGHT, ROW_PITCH - ROW_HEIGHT);
        if (rects_overlap(row, rect))
            show_row(app, row, listing->servers[i], i >= listing->strangers);
    }
    ui_scroll_end(app->ui);
}

static void show_field(App *app, Rect *rest)
{
    Ui *ui = app->ui;
    Rect row = cut_top(rest, 44, 6);
    const Rect join_rect = cut_right(&row, ui_is_narrow(ui) ? 76 : 96, GRID / 2);
    if (ui_button(ui, cut_right(&row, 40, GRID / 2),
                  &(Button){.icon = ICON_PASTE, .tip.title = _("Paste a link")})) {
        char *pasted = SDL_GetClipboardText();
        text_field_set(&app->server, pasted);
        SDL_free(pasted);
    }
    const TextField before = app->server;
    ui_text_field(ui, row, &app->server, _("Address or link"));
    if (strcmp(before.text, app->server.text) != 0)
        app->news.text[0] = '\0';
    if (ui_button(ui, join_rect,
                  &(Button){.label = _("Join"), .look = LOOK_PRIMARY, .tip.key = SDLK_RETURN}))
        join(app);
    const bool has_fault = app->news.text[0] != '\0';
    draw_excerpt(&ui->canvas, cut_top(rest, ui_is_narrow(ui) ? 38 : 20, GRID),
                 has_fault ? FAULT_PEN : NOTE_PEN,
                 has_fault ? phrase_told(app->news.text).text
                           : _("A host name, HOST:PORT, or a muster:// link."));
}

static Phrase search_note(const Finder *finder, uint32_t nearby)
{
    if (finder->search != NULL)
        return phrase("%s", _("Searching…"));
    if (finder->search_fault.text[0] != '\0')
        return phrase_told(finder->search_fault.text);
    return nearby == 0 ? phrase("%s", _("No server answered on this network."))
                       : phrase_count(nearby, "Found %u server on this network.",
                                      "Found %u servers on this network.");
}

void show_servers(App *app)
{
    Ui *ui = app->ui;
    Listing listing;
    list_servers(app, &listing);
    Rect rest = ui_dialog(ui, 520, 520);
    const bool closed = ui_heading(ui, &rest, _("Servers"), SDLK_ESCAPE);
    show_field(app, &rest);
    if (account_button(ui, cut_bottom(&rest, 32, 4)) && plan_from_field(app))
        app->page = SCREEN_CODE;
    const Button search = {.label = _("Search this network"),
                           .icon = ICON_LAN,
                           .tip.text = app->finder.has_searched
                                           ? NULL
                                           : _("Asks every computer on your local network.")};
    if (ui_button(ui, cut_bottom(&rest, BUTTON_HEIGHT, GRID), &search))
        finder_search(&app->finder, ui->now_us);
    if (app->finder.has_searched)
        draw_text(&ui->canvas, cut_bottom(&rest, 18, 4),
                  PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE),
                  search_note(&app->finder, listing.nearby).text);
    show_list(app, rest, &listing);
    if (closed)
        app_return(app);
}
