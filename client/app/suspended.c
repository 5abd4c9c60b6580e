/* The matches that the player has put away for another day. */
#include <time.h>

#include "client/app/prompt.h"
#include "client/app/screens.h"
#include "client/lobby/words.h"

#define ROW_HEIGHT 56.0F
#define ROW_PITCH (ROW_HEIGHT + GRID / 2)

static void show_row(App *app, Rect rest, const SessionStatus *status, const Suspended *match)
{
    Ui *ui = app->ui;
    draw_box(&ui->canvas, rest, CORNER, COLOR_WELL);
    rest = rect_inset(rest, GRID);
    const Button discard = {.icon = ICON_DELETE, .look = LOOK_QUIET, .tip.title = "Discard"};
    if (ui_button(ui, cut_right(&rest, 36, 4), &discard))
        app->doomed = match->match;
    const bool is_first = match == status->welcome.suspended;
    const Button resume = {.label = "Resume", .tip.key = is_first ? SDLK_RETURN : 0};
    if (ui_button(ui, cut_right(&rest, 80, GRID), &resume)) {
        app_head_for(app, SCREEN_NONE, ERRAND_NONE);
        session_resume(app->visit->session, match->match);
    }
    const Phrase title =
        match->scenario[0] != '\0'
            ? words_scenario(&status->offers, match->game, match->scenario)
            : phrase("%s battle of %u", words_game(match->game).text, match->seats);
    draw_text(&ui->canvas, cut_top(&rest, 22, 0), PEN(14, COLOR_TEXT, .face = FACE_BOLD),
              title.text);
    draw_text(&ui->canvas, rest, PEN(12, COLOR_MUTED),
              phrase("At %s" DOT "%s", phrase_clock(match->seconds).text,
                     words_when(match->time, (uint64_t)time(NULL)).text)
                  .text);
}

static void confirm_discarding(App *app)
{
    Ui *ui = app->ui;
    Prompt prompt = prompt_show(ui, &(PromptDesc){ICON_DELETE, true, "Discard this match?",
                                                  "It counts as a loss, and cannot be undone.", 0});
    if (prompt_go_on(ui, &prompt, "Keep it", NULL) || ui_key(ui, SDLK_ESCAPE)) {
        app->doomed = 0;
    } else if (ui_button(ui, prompt.buttons, &(Button){.label = "Discard"})) {
        session_send(app->visit->session, MESSAGE_DISCARD, &(MatchId){app->doomed});
        app->doomed = 0;
    }
}

void show_suspended(App *app)
{
    Ui *ui = app->ui;
    const SessionStatus *status = app_status(app);
    const Welcome *welcome = &status->welcome;
    if (app->doomed != 0) {
        confirm_discarding(app);
        return;
    }
    const float height = ROW_PITCH * welcome->suspended_count;
    Rect window = ui_dialog(ui, 440, 40 + height);
    const bool closed = ui_heading(ui, &window, "Suspended matches", SDLK_ESCAPE);
    Rect rest = ui_scroll_begin(ui, window, height, &app->scroll);
    for (size_t i = 0; i < welcome->suspended_count; i++)
        show_row(app, cut_top(&rest, ROW_HEIGHT, ROW_PITCH - ROW_HEIGHT), status,
                 &welcome->suspended[i]);
    ui_scroll_end(ui);
    if (closed || welcome->suspended_count == 0)
        app_return(app);
}
