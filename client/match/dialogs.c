/* What stands over every game's screen: the menu, the standings, a record's end and banners. */
#include "client/match/parts.h"

#define NOTE_PEN PEN(13, COLOR_MUTED, .align = ALIGN_CENTRE)
#define TITLE_PEN PEN(22, COLOR_TEXT, .face = FACE_BOLD, .align = ALIGN_CENTRE)

void open_player_menu(MatchScreen *screen, const char *name)
{
    const MatchScreenDesc *desc = &screen->desc;
    screen->player_menu = player_menu_open(desc->ui, desc->session, desc->chat, name);
}

bool show_standings(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
    const Pen pen = PEN(13, COLOR_MUTED);
    const Briefing *briefing = play_briefing(screen->play);
    Scoreboard board = scoreboard_of_play(screen->play, is_watched(screen) ? screen->watch.followed
                                                                           : briefing->seat);
    bool has_others = false;
    for (Seat seat = 0; has_company(screen) && seat < briefing->setup->seats_count; seat++) {
        board.rows[seat].is_button = !briefing->setup->seats[seat].ai && seat != briefing->seat;
        has_others |= board.rows[seat].is_button;
    }
    const Phrase text = phrase("%s %s", _(screen->game->scoring),
                               has_others ? _("Pick a player to whisper, ignore or report.") : "");
    const float width = ui_dialog_width(ui, board.row_count > 16 ? 720 : 400);
    const float note = paragraph_height(&ui->canvas, width, pen, text.text);
    Rect rest = ui_dialog(ui, width, 52 + scoreboard_height(&board, width) + note);
    const bool closed = ui_heading(ui, &rest, _("Standings"), SDLK_TAB) || ui_key(ui, SDLK_ESCAPE);
    draw_paragraph(&ui->canvas, cut_bottom(&rest, note, 12), pen, text.text);
    const ScoreRow *clicked = ui_scoreboard(ui, rest, &board, &screen->scroll);
    if (clicked != NULL)
        open_player_menu(screen, clicked->plate.name);
    return !closed && clicked == NULL;
}

static bool is_tutorial(const MatchScreen *screen)
{
    const Briefing *briefing = play_briefing(screen->play);
    const Scenario *scenario = rules_find_scenario(briefing->rules, briefing->setup->scenario);
    return scenario != NULL && scenario->kind == SCENARIO_TUTORIAL;
}

static bool can_suspend(const MatchScreen *screen)
{
    return play_can_suspend(screen->play) && !is_tutorial(screen);
}

static Button leave_button(const MatchScreen *screen)
{
    if (is_watched(screen))
        return (Button){.label = _("Stop watching"), .icon = ICON_LEAVE};
    if (screen->report.leave.label != NULL)
        return screen->report.leave;
    if (is_tutorial(screen))
        return (Button){.label = _("Leave the tutorial"),
                        .icon = ICON_LEAVE,
                        .tip.text = _("It is no loss, and you can begin it again.")};
    const bool is_campaign = play_is_campaign(screen->play);
    return (Button){.label = is_campaign ? _("Leave for now") : _("Leave: it counts as a loss"),
                    .icon = ICON_LEAVE,
                    .tip.text = is_campaign
                                    ? _("It is no loss. The AI holds your land until you are back, "
                                        "or a newcomer needs the seat.")
                                    : _("For good. You keep the experience that you have earned.")};
}

static bool waits_for_menu(const MatchScreen *screen)
{
    return is_watched(screen) ? !is_spectated(screen) : pause_is_own_choice(screen);
}

static void draw_menu_heading(MatchScreen *screen, Rect *rest)
{
    Canvas *canvas = &screen->desc.ui->canvas;
    const bool waits =
        waits_for_menu(screen) || (!is_watched(screen) && play_is_paused(screen->play));
    const char *waiting = is_watched(screen)            ? _("The replay waits for you.")
                          : pause_is_own_choice(screen) ? _("The match waits for you.")
                                                        : _("Any player can resume.");
    draw_text(canvas, cut_top(rest, 32, 0), TITLE_PEN, waits ? _("Paused") : _("Menu"));
    draw_text(canvas, cut_top(rest, 20, 2 * GRID), NOTE_PEN,
              waits ? waiting : _("The match goes on meanwhile."));
}

/* One with no label takes no room. */
static bool menu_button(Ui *ui, Rect *rest, const Button *button)
{
    return button->label != NULL && ui_button(ui, cut_top(rest, BUTTON_HEIGHT, GRID), button);
}

static bool has_place_to_suspend(const MatchScreen *screen)
{
    const Welcome *welcome = &session_status(screen->desc.session)->welcome;
    int32_t others = 0;
    for (uint16_t i = 0; i < welcome->suspended_count; i++)
        others += welcome->suspended[i].match != play_match(screen->play);
    return others < welcome->suspended_max;
}

static Button quit_button(const MatchScreen *screen)
{
    Button quit = {.label = _("Quit Muster"), .look = LOOK_QUIET};
    if (play_game(screen->play)->takes_turns && can_suspend(screen))
        quit.label = has_place_to_suspend(screen) ? _("Quit Muster: the battle is kept")
                                                  : _("Quit Muster: the battle ends");
    return quit;
}

static void show_aids(MatchScreen *screen, Rect row)
{
    Ui *ui = screen->desc.ui;
    const Button network = network_button(screen);
    screen->shows_network ^= ui_button(ui, cut_right(&row, row.h, 4), &network);
    if (ui_button(ui, cut_left(&row, (row.w - 4) * 0.46F, 4),
                  &(Button){_("Controls"), ICON_HELP, .tip.key = SDLK_F1}))
        open_dialog(screen, DIALOG_HELP);
    if (ui_button(ui, row, &(Button){_("Settings"), ICON_WRENCH, .tip.key = SDLK_F10}))
        ui->shows_settings = true;
}

bool show_match_menu(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
    const Button pause = pause_button(screen), leave = leave_button(screen);
    const Button suspend = {
        .label = can_suspend(screen) ? _("Suspend: carry on another day") : NULL,
        .icon = ICON_SAVE,
        .tip = {.title = _("Suspend"),
                .text = _("The match is put away as it stands, until you resume it.")}};
    const float extras = (float)((pause.label != NULL) + (suspend.label != NULL) +
                                 (screen->report.offer.label != NULL));
    Rect rest = ui_dialog(ui, 304, 260 + extras * (BUTTON_HEIGHT + GRID));
    draw_menu_heading(screen, &rest);
    const Button back = {.label = waits_for_menu(screen) ? C_("a paused match", "Resume")
                                                         : _("Back to the match"),
                         .icon = ICON_PLAY,
                         .look = LOOK_PRIMARY,
                         .tip.key = SDLK_ESCAPE};
    const bool goes_back = ui_button(ui, cut_top(&rest, 48, GRID), &back);
    const bool votes = menu_button(ui, &rest, &pause);
    if (votes)
        pause_vote(screen, true);
    screen->takes_offer = menu_button(ui, &rest, &screen->report.offer);
    show_aids(screen, cut_top(&rest, BUTTON_HEIGHT, GRID));
    if (menu_button(ui, &rest, &suspend))
        session_send(screen->desc.session, MESSAGE_SUSPEND, NULL);
    if (menu_button(ui, &rest, &leave))
        screen->wish = MATCH_LEAVE;
    const Button quit = quit_button(screen);
    if (menu_button(ui, &rest, &quit))
        screen->wish = MATCH_QUIT;
    return !goes_back && !votes && !screen->takes_offer;
}

static Phrase verdict_of(const MatchResult *result)
{
    const SeatResult *first = NULL;
    uint32_t winners = 0;
    for (const SeatResult *seat = result->seats; seat < result->seats + result->seats_count; seat++)
        if (seat->team == result->winner && winners++ == 0)
            first = seat;
    if (first != NULL)
        return phrase(winners > 1 ? _("%s's team wins") : _("%s wins"),
                      nameplate_name((Nameplate){.name = first->name, .is_ai = first->ai}).text);
    return phrase("%s", result->ending == ENDING_STOPPED ? _("No contest") : _("Nobody wins"));
}

/* Returns whether the ending stays open. */
static bool show_ways_on(MatchScreen *screen, Rect rest)
{
    Ui *ui = screen->desc.ui;
    Playback *playback = &screen->watch.playback;
    const bool has_next = watch_has_next_match(screen);
    const Button again = {.label = _("Watch again"), .icon = ICON_AGAIN, .tip.key = SDLK_HOME};
    const Button on = {.label = has_next ? _("Next match") : _("Done"),
                       .look = LOOK_PRIMARY,
                       .tip.key = SDLK_RETURN};
    const bool restarts = ui_button(ui, cut_left(&rest, (rest.w - GRID) / 2, GRID), &again);
    const bool goes_on = ui_button(ui, rest, &on);
    if (restarts)
        *playback = playback_start(playback->tick_hz, playback->reel);
    if (has_next)
        watch_next_match(screen, goes_on);
    else if (goes_on)
        screen->wish = MATCH_LEAVE;
    return !restarts;
}

bool show_ending(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
    const RecordInfo *info = record_info(screen->watch.record);
    MatchResult whole;
    const MatchResult *result = projector_result(screen->watch.projector, &whole) ? &whole : NULL;
    Scoreboard board =
        result != NULL ? scoreboard_of_result(result) : scoreboard_of_play(screen->play, SEAT_NONE);
    scoreboard_paint(&board, screen->play);
    const Phrase why = result != NULL ? phrase_ending(result) : phrase_told(info->damage.text);
    const Pen pen = PEN(14, result != NULL ? COLOR_MUTED : COLOR_BAD);
    const float width = ui_dialog_width(ui, 480);
    const float height = paragraph_height(&ui->canvas, width, pen, why.text);

    Rect rest = ui_dialog(ui, width, 100 + height + scoreboard_height(&board, width));
    const bool closed =
        ui_heading(ui, &rest, result != NULL ? verdict_of(result).text : _("The record ends early"),
                   SDLK_ESCAPE);
    ui_cut_paragraph(ui, &rest, pen, why.text, GRID);
    Rect buttons = cut_bottom(&rest, BUTTON_HEIGHT, 12);
    ui_scoreboard(ui, rest, &board, &screen->scroll);
    return show_ways_on(screen, buttons) && !closed;
}

void show_reconnecting(MatchScreen *screen)
{
    Ui *ui = screen->desc.ui;
    const bool has_seat = !is_watched(screen);
    const char *meanwhile = !has_seat                              ? _("The match goes on.")
                            : play_game(screen->play)->takes_turns ? _("Your seat is kept for you.")
                                                                   : _("The AI holds your seat.");
    Rect rest = ui_dialog(ui, 420, BUTTON_HEIGHT);
    ui_spinner(ui, rect_centre(cut_left(&rest, 36, 12)), 12);
    const Button cancel = {
        .label = _("Cancel"),
        .tip = {.text = has_seat ? _("Connect again to go back to your seat.") : NULL,
                .key = SDLK_ESCAPE}};
    const bool cancelled = ui_button(ui, cut_right(&rest, 80, GRID), &cancel);
    draw_text(&ui->canvas, cut_top(&rest, 22, 0), PEN(16, COLOR_TEXT, .face = FACE_BOLD),
              _("Reconnecting"));
    draw_text(&ui->canvas, rest, PEN(13, COLOR_MUTED), meanwhile);
    if (cancelled)
        screen->wish = MATCH_DISCONNECT;
}

/* Every plain key is some game's. */
static bool banner_button(Ui *ui, Rect *rest, Button button, bool is_yes)
{
    if (button.label == NULL)
        return false;
    const SDL_Keycode key = is_yes ? SDLK_y : SDLK_n;
    /* With Ctrl a letter goes by its mark, which key_name() would not give. */
    const Phrase keys = phrase(_("Ctrl+%s"), SDL_GetKeyName(key));
    const float width = text_width(&ui->canvas, PEN(14, 0, .face = FACE_BOLD), button.label);
    button.chosen = is_yes;
    button.tip.text = keys.text;
    return ui_button(ui, cut_right(rest, clamped(width + 16, 48, rest->w / 3), 4), &button) ||
           ui_ctrl_key(ui, key);
}

void show_banner(MatchScreen *screen, Rect rect, const Banner *banner)
{
    Ui *ui = screen->desc.ui;
    ui_panel(ui, rect);
    draw_outline(&ui->canvas, rect, PANEL_CORNER, 2,
                 color_faded(COLOR_ACCENT, 0.5F + 0.5F * ui_pulse(ui)));
    Rect rest = rect_inset(rect, 6);
    const bool no = banner_button(ui, &rest, banner->no, false);
    const bool yes = banner_button(ui, &rest, banner->yes, true);
    if (rest.w >= 220)
        draw_icon(&ui->canvas, rect_centre(cut_left(&rest, 28, 0)), 22, banner->icon, COLOR_ACCENT);
    cut_left(&rest, 4, 0);
    draw_text(&ui->canvas, cut_top(&rest, 20, 0), PEN(14, COLOR_TEXT, .face = FACE_BOLD),
              banner->title.text);
    draw_text(&ui->canvas, rest, PEN(12, COLOR_MUTED), banner->detail.text);
    if (yes || no)
        banner->answer(screen, yes);
}
