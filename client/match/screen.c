/* What lies over every game's screen: the match menu, the standings and the reconnecting banner. */
#include "client/match/screen.h"

#include "client/match/scoreboard.h"

struct MatchScreen {
    MatchScreenDesc desc;
    const ClientGame *game;
    void *own;
    Dialog dialog;
    bool is_paused; /* As the server last said. */
    float scroll;
    MatchWish wish;
};

MatchScreen *match_screen_play(const MatchScreenDesc *desc)
{
    Play *play = session_play(desc->session);
    MatchScreen *screen = memory_zeroed(1, sizeof *screen);
    *screen = (MatchScreen){.desc = *desc, .game = client_game_of(play_game(play))};
    screen->own =
        screen->game->open(&(GameScreenDesc){play, desc->renderer, desc->ui, desc->folder});
    return screen;
}

MatchScreen *match_screen_watch(const MatchScreenDesc *desc)
{
    MatchScreen *screen = memory_zeroed(1, sizeof *screen);
    screen->desc = *desc;
    return screen;
}

MatchScreen *match_screen_replay(const MatchScreenDesc *desc, const char *path, Error *error)
{
    (void)desc;
    error_set(error, "%s: this client cannot show replays", path);
    return NULL;
}

bool match_screen_has_scene(const MatchScreen *screen)
{
    return screen->own != NULL;
}

void match_screen_close(MatchScreen *screen)
{
    if (screen != NULL && screen->own != NULL)
        screen->game->close(screen->own);
    free(screen);
}

bool match_screen_is_still(const MatchScreen *screen)
{
    return screen->dialog == DIALOG_MENU;
}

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
static bool show_standings(MatchScreen *screen, const Play *play)
{
    Ui *ui = screen->desc.ui;
    const Pen pen = PEN(13, COLOR_MUTED);
    const char *scoring = screen->game->scoring;
    Scoreboard board = standings_of(play);
    const float width = ui_dialog_width(ui, board.row_count > 16 ? 720 : 400);
    const float note = paragraph_height(&ui->canvas, width, pen, scoring);
    Rect rest = ui_dialog(ui, width, 52 + scoreboard_height(&board, width) + note);
    const bool closed = ui_heading(ui, &rest, "Standings", SDLK_TAB) || ui_key(ui, SDLK_ESCAPE);
    draw_paragraph(&ui->canvas, cut_bottom(&rest, note, 12), pen, scoring);
    ui_scoreboard(ui, rest, &board, &screen->scroll);
    return !closed;
}

static bool show_match_menu(MatchScreen *screen, const Play *play)
{
    Ui *ui = screen->desc.ui;
    Rect rest = ui_dialog(ui, 280, 212);
    draw_text(&ui->canvas, cut_top(&rest, 32, 0),
              PEN(22, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              play_can_suspend(play) ? "Paused" : "Menu");
    draw_text(&ui->canvas, cut_top(&rest, 20, 2 * GRID),
              PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE),
              play_can_suspend(play) ? "The match waits for you." : "The match goes on meanwhile.");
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
        screen->wish = MATCH_LEAVE;
    if (ui_button(ui, rest, &(Button){.label = "Quit Muster", .look = LOOK_QUIET}))
        screen->wish = MATCH_QUIT;
    return !resumed;
}

static void show_reconnecting(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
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
        screen->wish = MATCH_DISCONNECT;
}

/* The match is paused while the menu is open. A rejoin can find the server thinking otherwise. */
static void set_dialog(MatchScreen *screen, Dialog dialog)
{
    const Play *play = session_play(screen->desc.session);
    if (play_can_suspend(play) &&
        (dialog != screen->dialog || play_is_paused(play) != screen->is_paused))
        session_send(screen->desc.session, MESSAGE_PAUSE, &(Pause){dialog == DIALOG_MENU});
    if (dialog != screen->dialog)
        screen->scroll = SCROLL_TO_OWN_ROW;
    screen->dialog = dialog;
    screen->is_paused = play_is_paused(play);
}

MatchWish match_screen_frame(MatchScreen *screen)
{
    static bool (*const dialogs[])(MatchScreen *, const Play *) = {
        [DIALOG_MENU] = show_match_menu,
        [DIALOG_STANDINGS] = show_standings,
    };
    if (screen->own == NULL)
        return MATCH_LEAVE;
    Session *session = screen->desc.session;
    const bool is_reconnecting = session_status(session)->reconnecting;
    const Dialog open = screen->dialog;

    screen->desc.ui->inert = is_reconnecting || open != DIALOG_NONE;
    Dialog next = screen->game->frame(screen->own);
    if (screen->desc.ui->inert)
        ui_shade(screen->desc.ui);
    screen->desc.ui->inert = false;
    if (is_reconnecting) {
        show_reconnecting(screen);
        return screen->wish;
    }
    if (open != DIALOG_NONE && dialogs[open](screen, session_play(session)))
        next = open;
    set_dialog(screen, next);
    return screen->wish;
}
