/* What lies over every game's screen: the match menu, the standings and the reconnecting banner. */
#include "client/app/scoreboard.h"
#include "client/app/screens.h"

static Scoreboard standings_of(const Play *play)
{
    const Briefing *briefing = play_briefing(play);
    const SeatRow *seats = view_rows(play_view(play), VIEW_SEATS);
    Scoreboard board = {.headings = {"Score"}, .row_count = briefing->setup->seats_count};
    for (Seat seat = 0; seat < briefing->setup->seats_count; seat++)
        board.rows[seat] =
            (ScoreRow){.plate = nameplate_of(&briefing->setup->seats[seat], seats[seat].stand_in),
                       .is_own = seat == briefing->seat,
                       .is_out = seats[seat].out,
                       .figures = {seats[seat].score}};
    return board;
}

/* Each of these dialogs returns whether it stays open. */
static bool show_standings(App *app, const Play *play)
{
    Ui *ui = app->ui;
    const Pen pen = PEN(13, COLOR_MUTED);
    const char *scoring = app->match.game->scoring;
    Scoreboard board = standings_of(play);
    const float width = ui_dialog_width(ui, board.row_count > 16 ? 720 : 400);
    const float note = paragraph_height(&ui->canvas, width, pen, scoring);
    Rect rest = ui_dialog(ui, width, 52 + scoreboard_height(&board, width) + note);
    const bool closed = ui_heading(ui, &rest, "Standings", SDLK_TAB) || ui_key(ui, SDLK_ESCAPE);
    draw_paragraph(&ui->canvas, cut_bottom(&rest, note, 12), pen, scoring);
    ui_scoreboard(ui, rest, &board, &app->scroll);
    return !closed;
}

static bool show_match_menu(App *app, const Play *play)
{
    Ui *ui = app->ui;
    Rect rest = ui_dialog(ui, 280, 212);
    draw_text(&ui->canvas, cut_top(&rest, 32, 0),
              PEN(22, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              play_can_pause(play) ? "Paused" : "Menu");
    draw_text(&ui->canvas, cut_top(&rest, 20, 2 * GRID),
              PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE),
              play_can_pause(play) ? "The match waits for you." : "The match goes on meanwhile.");
    const Button resume = {
        .label = "Resume", .icon = ICON_PLAY, .look = LOOK_PRIMARY, .tip.key = SDLK_ESCAPE};
    const bool is_campaign = play_is_campaign(play);
    const Button leave = {
        .label = is_campaign ? "Leave for now" : "Leave the match",
        .icon = ICON_LEAVE,
        .tip.text = is_campaign ? "It is no loss. The AI holds your land until you are back, "
                                  "or a newcomer needs the seat."
                                : "For good. You keep the experience that you have earned."};
    const bool resumed = ui_button(ui, cut_top(&rest, 48, GRID), &resume);
    if (ui_button(ui, cut_top(&rest, BUTTON_HEIGHT, GRID), &leave))
        app_return_to_menu(app);
    if (ui_button(ui, rest, &(Button){.label = "Quit Muster", .look = LOOK_QUIET}))
        app->quit = true;
    return !resumed;
}

static void show_reconnecting(App *app)
{
    Ui *ui = app->ui;
    Rect rest = ui_dialog(ui, 420, BUTTON_HEIGHT);
    ui_spinner(ui, rect_centre(cut_left(&rest, 36, 12)), 12);
    const Button cancel = {
        .label = "Cancel",
        .tip = {.text = "The AI holds your seat until you connect again.", .key = SDLK_ESCAPE}};
    const bool cancelled = ui_button(ui, cut_right(&rest, 80, GRID), &cancel);
    draw_text(&ui->canvas, cut_top(&rest, 22, 0), PEN(16, COLOR_TEXT, .face = FACE_BOLD),
              "Reconnecting");
    draw_text(&ui->canvas, rest, PEN(13, COLOR_MUTED), "The AI holds your seat.");
    if (cancelled)
        app_disconnect(app);
}

/* The match is paused while the menu is open. A rejoin can find the server thinking otherwise. */
static void set_dialog(App *app, Dialog dialog)
{
    OpenMatch *match = &app->match;
    const Play *play = session_play(app->visit->session);
    if (play_can_pause(play) &&
        (dialog != match->dialog || play_is_paused(play) != match->is_paused))
        session_pause(app->visit->session, dialog == DIALOG_MENU);
    if (dialog != match->dialog)
        app->scroll = SCROLL_TO_OWN_ROW;
    match->dialog = dialog;
    match->is_paused = play_is_paused(play);
}

void show_match(App *app)
{
    static bool (*const dialogs[])(App *, const Play *) = {
        [DIALOG_MENU] = show_match_menu,
        [DIALOG_STANDINGS] = show_standings,
    };
    Session *session = app->visit->session;
    const bool is_reconnecting = session_status(session)->reconnecting;
    const Dialog open = app->match.dialog;

    app->ui->inert = is_reconnecting || open != DIALOG_NONE;
    Dialog next = app->match.game->frame(app->match.screen);
    if (app->ui->inert)
        ui_shade(app->ui);
    app->ui->inert = false;
    if (is_reconnecting) {
        show_reconnecting(app);
        return;
    }
    if (open != DIALOG_NONE && dialogs[open](app, session_play(session)))
        next = open;
    if (session_play(session) != NULL)
        set_dialog(app, next);
}
