/* The first start and the main menu. */
#include "client/app/screens.h"

#define PANEL_WIDTH 360.0F
#define PADDING 20.0F
#define TITLE_HEIGHT 84.0F
#define PLAY_HEIGHT 48.0F
#define CHOICE_HEIGHT 50.0F
#define CHOICES_HEIGHT (4 * (CHOICE_HEIGHT + 4))
#define CAPTION_PEN PEN(12, COLOR_MUTED, .face = FACE_BOLD)
#define NOTE_PEN PEN(14, COLOR_MUTED)
#define FAULT_PEN PEN(13, COLOR_BAD)
#define NEWCOMER_ADVICE "New here? Start with the tutorial."

static float inner_width(const Ui *ui)
{
    return ui_dialog_width(ui, PANEL_WIDTH);
}

/* At the left of a wide screen, to leave the backdrop in view. Returns what the title leaves. */
static Rect titled_panel(Ui *ui, float inner_height)
{
    Canvas *canvas = &ui->canvas;
    Rect panel = rect_around(rect_centre(canvas->screen), inner_width(ui) + 2 * PADDING,
                             TITLE_HEIGHT + inner_height + 2 * PADDING);
    if (!ui_is_narrow(ui))
        panel.x = 6 * GRID;
    ui_panel(ui, panel);
    Rect rest = rect_inset(panel, PADDING);
    const Pen pen = PEN(42, COLOR_TEXT, .face = FACE_BOLD);
    const Rect row = cut_top(&rest, TITLE_HEIGHT - 33, 2 * GRID);
    draw_box(canvas, cut_top(&rest, 1, 2 * GRID), 0, COLOR_EDGE);
    Rect title = rect_around(rect_centre(row), 58 + text_width(canvas, pen, "MUSTER"), row.h);
    const Spot emblem = rect_centre(cut_left(&title, 46, 12));
    draw_polygon(canvas, emblem, 25, 6, COLOR_ACCENT);
    draw_icon(canvas, emblem, 28, ICON_FLAG, COLOR_ON_ACCENT);
    draw_text(canvas, title, pen, "MUSTER");
    return rest;
}

static void cut_caption(Ui *ui, Rect *rest, const char *caption)
{
    draw_text(&ui->canvas, cut_top(rest, 18, 4), CAPTION_PEN, caption);
}

static void cut_paragraph(Ui *ui, Rect *rest, Pen pen, const char *text, float gap)
{
    cut_top(rest, draw_paragraph(&ui->canvas, *rest, pen, text), gap);
}

static void play_button(App *app, Rect rect, const char *label)
{
    const Error refusal = app_play_refusal(app);
    const Button play = {
        .label = label,
        .icon = ICON_PLAY,
        .look = LOOK_PRIMARY,
        .tip = {.key = SDLK_RETURN, .refusal = refusal.text[0] != '\0' ? refusal.text : NULL}};
    if (ui_button(app->ui, rect, &play))
        app_play(app, "");
}

/* For what the server has to be asked about. */
static bool offer_button(App *app, Rect rect, const char *label, Icon icon, const char *tip)
{
    const Error refusal = app_visit_refusal(app);
    const Button button = {
        .label = label,
        .icon = icon,
        .tip = {.text = tip, .refusal = refusal.text[0] != '\0' ? refusal.text : NULL}};
    return ui_button(app->ui, rect, &button);
}

static void tutorial_button(App *app, Rect rect, Icon icon)
{
    if (offer_button(app, rect, "Tutorial", icon, "Learn one thing at a time."))
        app_play_tutorial(app);
}

void show_name(App *app)
{
    Ui *ui = app->ui;
    const bool is_refused = app->name_fault.text[0] != '\0';
    const Pen pen = is_refused ? PEN(14, COLOR_BAD) : NOTE_PEN;
    const char *note = is_refused ? app->name_fault.text : app->game->summary;
    Rect rest = titled_panel(ui, 256 + paragraph_height(&ui->canvas, inner_width(ui), pen, note));
    draw_text(&ui->canvas, cut_top(&rest, 28, 4), PEN(20, COLOR_TEXT, .face = FACE_BOLD),
              is_refused ? "Another name, please" : "Welcome");
    cut_paragraph(ui, &rest, pen, note, 2 * GRID);
    cut_caption(ui, &rest, "YOUR NAME");
    ui_text_field(ui, cut_top(&rest, 48, 2 * GRID), &app->name, "Type a name");
    Rect row = cut_top(&rest, PLAY_HEIGHT, 4);
    tutorial_button(app, cut_left(&row, 124, GRID), ICON_HINT);
    play_button(app, row, "Play");
    const Pen small = PEN(12, COLOR_MUTED, .align = ALIGN_CENTRE);
    const Phrase where = app->choices.online ? phrase("Or play a match on %s", app->server.text)
                                             : phrase("Or go straight into a match against AI.");
    draw_text(&ui->canvas, cut_top(&rest, 18, 0), small, NEWCOMER_ADVICE);
    draw_text(&ui->canvas, cut_top(&rest, 16, 0), small, where.text);

    const bool is_nameless = text_field_trimmed(&app->name).text[0] == '\0';
    const Button more = {
        .label = "Main menu",
        .look = LOOK_QUIET,
        .tip = {.key = SDLK_ESCAPE, .refusal = is_nameless ? "Type a name first." : NULL}};
    if (ui_button(ui, cut_bottom(&rest, 32, 0), &more))
        app_return_to_menu(app);
}

static Career career_in(const Welcome *welcome, const Game *game)
{
    for (size_t i = 0; i < welcome->careers_count; i++)
        if (strcmp(welcome->careers[i].game, game->name) == 0)
            return welcome->careers[i];
    return (Career){.level = 1};
}

static void show_player(App *app, Rect rest)
{
    Canvas *canvas = &app->ui->canvas;
    const SessionStatus *status = app_status(app);
    const bool is_known = status != NULL && status->state == SESSION_LOBBY;
    const Spot badge = rect_centre(cut_left(&rest, 44, 12));
    draw_polygon(canvas, badge, 24, 6, is_known ? COLOR_ACCENT : COLOR_FAINT);
    draw_polygon(canvas, badge, 21, 6, COLOR_RAISED);
    Rect line = cut_top(&rest, 26, 0);
    app->quit |= ui_button(app->ui, cut_right(&line, 48, GRID),
                           &(Button){.label = "Quit", .look = LOOK_QUIET});
    draw_text(canvas, line, PEN(18, COLOR_TEXT, .face = FACE_BOLD),
              is_known ? status->welcome.name : app->name.text);
    if (!is_known) {
        draw_icon(canvas, badge, 24, ICON_PLAYER, COLOR_MUTED);
        draw_text(canvas, rest, PEN(13, COLOR_MUTED), "Each server keeps its own record of you.");
        return;
    }
    const Career career = career_in(&status->welcome, app->game->game);
    draw_text(canvas, rect_around(badge, 40, 24),
              PEN(18, COLOR_ACCENT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              phrase("%u", career.level).text);
    const Phrase record = career.played == 0 ? phrase("no matches yet")
                                             : phrase("won %u of %u", career.won, career.played);
    draw_text(canvas, rest, PEN(13, COLOR_MUTED),
              phrase("%s level %u  ·  %s", app->game->game->title, career.level, record.text).text);
}

static void cut_choice(Ui *ui, Rect *rest, const char *caption, const Choice *choices,
                       uint16_t *value)
{
    Rect row = cut_top(rest, CHOICE_HEIGHT, 4);
    draw_text(&ui->canvas, cut_top(&row, 18, 0), CAPTION_PEN, caption);
    ui_choice(ui, row, choices, value);
}

static void choose_offline_match(App *app, Rect rest)
{
    static const Choice levels[] = {
        {"Easy", AI_EASY}, {"Normal", AI_NORMAL}, {"Hard", AI_HARD}, {0}};
    cut_choice(app->ui, &rest, "PLAYERS", app->game->players, &app->choices.players);
    cut_choice(app->ui, &rest, "TEAMS", app->game->teams, &app->choices.teams);
    cut_choice(app->ui, &rest, "MINUTES", app->game->minutes, &app->choices.minutes);
    cut_choice(app->ui, &rest, "AI", levels, &app->choices.ai);
}

static void choose_server(App *app, Rect rest)
{
    Ui *ui = app->ui;
    const SessionStatus *status = app_status(app);
    cut_caption(ui, &rest, "SERVER ADDRESS");
    ui_text_field(ui, cut_top(&rest, 44, GRID), &app->server, "host or host:port");
    if (status != NULL && status->state == SESSION_LOBBY)
        draw_labelled_icon(&ui->canvas, cut_top(&rest, 20, GRID), NOTE_PEN, ICON_HEXAGON,
                           status->reconnecting ? COLOR_BAD : COLOR_GOOD,
                           phrase("%s %s",
                                  status->reconnecting ? "Reconnecting to" : "Connected to",
                                  status->welcome.server_name)
                               .text);
    cut_paragraph(ui, &rest, NOTE_PEN,
                  "You play with whoever else is waiting there. AI players take the seats that "
                  "stay empty.",
                  0);
}

static bool is_newcomer(const App *app)
{
    const SessionStatus *status = app_status(app);
    return status != NULL && status->state == SESSION_LOBBY && app->choices.wins_count == 0 &&
           career_in(&status->welcome, app->game->game).xp == 0;
}

static void show_offer_buttons(App *app, Rect row)
{
    const float width = (row.w - GRID) / 3;
    const Rect first = cut_left(&row, width, GRID / 2);
    if (is_newcomer(app))
        ui_beckon(app->ui, first);
    tutorial_button(app, first, ICON_NONE);
    if (offer_button(app, cut_left(&row, width, GRID / 2), "Missions", ICON_NONE,
                     "Set battles against AI, each with its own goal."))
        app_browse(app, SHELF_MISSIONS);
    if (offer_button(app, row, "Campaign", ICON_NONE, "One long match. Come and go as you please."))
        app_browse(app, SHELF_CAMPAIGNS);
}

void show_menu(App *app)
{
    static const Choice places[] = {{"Against AI", 0}, {"On a server", 1}, {0}};
    Ui *ui = app->ui;
    const SessionStatus *status = app_status(app);
    const Error fault = status != NULL ? status->message : (Error){""};
    const float fault_height =
        fminf(56, paragraph_height(&ui->canvas, inner_width(ui), FAULT_PEN, fault.text));
    Rect rest = titled_panel(ui, 220 + CHOICES_HEIGHT + fault_height);

    show_player(app, cut_top(&rest, 46, 12));
    if (ui_choice(ui, cut_top(&rest, BUTTON_HEIGHT, GRID), places, &app->choices.online))
        ui->focus = &app->server;
    (app->choices.online ? choose_server : choose_offline_match)(app,
                                                                 cut_top(&rest, CHOICES_HEIGHT, 4));
    draw_excerpt(&ui->canvas, cut_top(&rest, fault_height, 0), FAULT_PEN, fault.text);

    show_offer_buttons(app, cut_bottom(&rest, BUTTON_HEIGHT, 12));
    play_button(app, cut_bottom(&rest, PLAY_HEIGHT, 0),
                app->choices.online ? "Quick match" : "Play");
}
