/* The result of a match, and what the player earned in it. */
#include "client/app/chart.h"
#include "client/app/offers.h"
#include "client/app/screens.h"
#include "client/match/scoreboard.h"

static Scoreboard scoreboard_of(const MatchResult *result)
{
    Scoreboard board = {.headings = {"Score", "Level", "Deaths", "Kills"},
                        .row_count = result->seats_count};
    for (Seat seat = 0; seat < result->seats_count; seat++) {
        const SeatResult *row = &result->seats[seat];
        board.rows[seat] = (ScoreRow){.plate = {row->team, row->name, row->ai ? "AI" : NULL},
                                      .is_own = seat == result->seat,
                                      .is_out = row->out,
                                      .figures = {row->score, row->level, row->deaths, row->kills}};
    }
    return board;
}

static void draw_verdict(Canvas *canvas, Rect rest, const MatchResult *result, Outcome outcome)
{
    static const char *const verdicts[OUTCOME_COUNT] = {
        [OUTCOME_LOST] = "Defeat",
        [OUTCOME_DREW] = "Draw",
        [OUTCOME_WON] = "Victory",
        [OUTCOME_NONE] = "No contest",
    };
    static const char *const endings[ENDING_COUNT] = {
        [ENDING_TIME] = "Time ran out",
        [ENDING_LAST_TEAM] = "One team was left standing",
        [ENDING_ABANDONED] = "Every player left",
        [ENDING_SCENARIO] = "The mission ended",
        [ENDING_PLAYERS_OUT] = "Every human player was out",
        [ENDING_STOPPED] = "The server stopped",
    };
    const Color ink = outcome == OUTCOME_WON ? COLOR_ACCENT : COLOR_TEXT;
    draw_labelled_icon(canvas, cut_top(&rest, 44, 0),
                       PEN(32, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                       outcome == OUTCOME_WON ? ICON_TROPHY : ICON_FLAG, ink, verdicts[outcome]);
    draw_text(canvas, rest, PEN(14, COLOR_MUTED, .align = ALIGN_CENTRE),
              phrase("%s  ·  %s", result->why[0] != '\0' ? result->why : endings[result->ending],
                     phrase_clock(result->seconds).text)
                  .text);
}

static void draw_gain(Canvas *canvas, Rect rect, Color ink, Phrase figure, const char *caption)
{
    draw_box(canvas, rect, CORNER, COLOR_WELL);
    Rect rest = rect_inset(rect, GRID);
    draw_text(canvas, cut_top(&rest, 28, 0), PEN(22, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              figure.text);
    draw_text(canvas, rest, PEN(12, COLOR_MUTED, .align = ALIGN_CENTRE), caption);
}

static void draw_gains(Canvas *canvas, Rect rest, const SeatResult *own)
{
    const bool has_risen = own->level > own->level_before;
    draw_gain(canvas, cut_left(&rest, (rest.w - GRID) / 2, GRID), COLOR_XP,
              phrase("+%u", own->xp_earned), "experience");
    draw_gain(canvas, rest, has_risen ? COLOR_ACCENT : COLOR_TEXT, phrase("Level %u", own->level),
              has_risen ? phrase("up from level %u", own->level_before).text : "as before");
}

/* The way on: the next mission after one that is won, or else the same again. */
static void show_onward_button(App *app, Rect rect, const SessionStatus *status)
{
    const MatchResult *result = &status->result;
    const ScenarioOffer *offer = offers_find(&status->offers, result->game, result->scenario);
    const bool is_mission = offer != NULL && offer->kind != SCENARIO_CAMPAIGN;
    const bool is_done = is_mission && result->seats[result->seat].outcome == OUTCOME_WON;
    const ScenarioOffer *next = is_done ? offers_next_mission(&status->offers, offer) : NULL;
    const Button onward = {.label = next != NULL ? "Next mission"
                                    : is_done    ? "Missions"
                                    : is_mission ? "Try again"
                                                 : "Play again",
                           .icon = is_done ? ICON_PLAY : ICON_AGAIN,
                           .look = LOOK_PRIMARY,
                           .tip.key = SDLK_RETURN};
    if (!ui_button(app->ui, rect, &onward))
        return;
    if (!is_done) {
        app_play(app, offer != NULL ? offer->scenario : "");
        return;
    }
    const Phrase picked = phrase("%s", next != NULL ? next->scenario : "");
    app_browse(app, SHELF_MISSIONS);
    SDL_strlcpy(app->picked, picked.text, sizeof app->picked);
}

void show_result(App *app)
{
    Ui *ui = app->ui;
    const SessionStatus *status = visit_status(app->visit);
    const MatchResult *result = &status->result;
    const SeatResult *own = &result->seats[result->seat];
    Scoreboard board = scoreboard_of(result);
    const bool is_wide = !ui_is_narrow(ui);
    const float table = scoreboard_height(&board, 520);

    Rect rest =
        is_wide ? ui_dialog(ui, 920, 132 + fmaxf(300, table)) : ui_dialog(ui, 520, 412 + table);
    draw_verdict(&ui->canvas, cut_top(&rest, 64, 12), result, own->outcome);
    Rect buttons = cut_bottom(&rest, 44, 12);
    Rect side = is_wide ? cut_left(&rest, 460, 2 * GRID)
                        : cut_top(&rest, clamped(rest.h - table - GRID, 240, 272), GRID);
    draw_gains(&ui->canvas, cut_top(&side, 64, GRID), own);
    draw_territory_chart(&ui->canvas, side, result);
    ui_scoreboard(ui, rest, &board, &app->scroll);

    buttons = rect_around(rect_centre(buttons), fminf(buttons.w, 520), buttons.h);
    const Rect back = cut_left(&buttons, buttons.w * 0.42F, GRID);
    if (ui_button(ui, back, &(Button){.label = "Main menu", .tip.key = SDLK_ESCAPE}))
        app_return_to_menu(app);
    else
        show_onward_button(app, buttons, status);
}
