/* The result of a match, and what the player earned in it. */
#include "client/app/chart.h"
#include "client/app/offers.h"
#include "client/app/ratings.h"
#include "client/app/screens.h"
#include "client/lobby/words.h"
#include "client/match/scoreboard.h"

#define TABS_HEIGHT 32.0F
#define HINT_PEN PEN(14, COLOR_TEXT)
#define HINT_PADDING 10.0F
#define HINT_BUTTON_WIDTH 236.0F
#define CHART_HEIGHT_MIN 88.0F

static void draw_verdict(Canvas *canvas, Rect rest, const MatchResult *result,
                         const ScenarioOffer *offer)
{
    static const char *const verdicts[OUTCOME_COUNT] = {
        [OUTCOME_LOST] = N_("Defeat"),
        [OUTCOME_DREW] = N_("A draw"),
        [OUTCOME_WON] = N_("Victory"),
        [OUTCOME_NONE] = N_("No contest"),
    };
    const Outcome outcome = result->seats[result->seat].outcome;
    const bool is_left_open = outcome == OUTCOME_NONE && offer != NULL && offer->is_hub;
    const Color ink = outcome == OUTCOME_WON ? COLOR_ACCENT : COLOR_TEXT;
    draw_labelled_icon(canvas, cut_top(&rest, 44, 0),
                       PEN(32, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
                       outcome == OUTCOME_WON ? ICON_TROPHY : ICON_FLAG, ink,
                       is_left_open ? _("Progress saved") : _(verdicts[outcome]));
    draw_text(canvas, rest, PEN(14, COLOR_MUTED, .align = ALIGN_CENTRE),
              phrase_ending(result).text);
}

static void draw_gain(Canvas *canvas, Rect rect, Color ink, Phrase figure, const char *caption)
{
    draw_box(canvas, rect, CORNER, COLOR_WELL);
    Rect rest = rect_inset(rect, GRID);
    draw_text(canvas, cut_top(&rest, 28, 0),
              PEN(rest.w < 110 ? 17 : 22, ink, .face = FACE_BOLD, .align = ALIGN_CENTRE),
              figure.text);
    draw_text(canvas, rest, PEN(12, COLOR_MUTED, .align = ALIGN_CENTRE), caption);
}

static void draw_experience(Canvas *canvas, Rect rect, uint32_t xp)
{
    draw_gain(canvas, rect, COLOR_XP, phrase("+%u", xp), _("experience"));
}

/* A cooperative game can take experience away, or lend a hero. */
static void draw_gains(Canvas *canvas, Rect rest, const SessionStatus *status,
                       const ScenarioOffer *offer, uint32_t xp_lost)
{
    const SeatResult *own = &status->result.seats[status->result.seat];
    const Game *game = game_or_usual(status->result.game)->game;
    const Career career =
        career_among(status->welcome.careers, status->welcome.careers_count, game);
    if (game->is_cooperative && offer != NULL && career.level < offer->opens_at) {
        draw_gain(canvas, rest, COLOR_TEXT, phrase("%s", _("This hero was only lent")),
                  _("Your saves are as they were"));
        return;
    }
    const bool has_risen = own->level > own->level_before;
    const bool is_rated = own->rating.sigma != 0;
    const bool has_earned = !game->is_cooperative || own->xp_earned > 0;
    const float width = (rest.w + GRID) / (float)(1 + is_rated + has_earned + (xp_lost > 0)) - GRID;
    if (is_rated)
        draw_gain(canvas, cut_left(&rest, width, GRID), rating_change_ink(own), rating_change(own),
                  _("rating"));
    if (has_earned)
        draw_experience(canvas, cut_left(&rest, width, GRID), own->xp_earned + xp_lost);
    if (xp_lost > 0)
        draw_gain(canvas, cut_left(&rest, width, GRID), COLOR_BAD, phrase("−%u", xp_lost),
                  _("experience lost"));
    draw_gain(canvas, rest, has_risen ? COLOR_ACCENT : COLOR_TEXT,
              phrase(C_("of a player", "Level %u"), own->level),
              has_risen ? phrase(_("up from %u"), own->level_before).text : _("as before"));
}

/* In place of the gains, where the player has fought for a side. */
static void draw_toll(Canvas *canvas, Rect rest, const SessionStatus *status)
{
    const MatchResult *result = &status->result;
    const SeatResult *own = &result->seats[result->seat];
    const Best *best =
        best_among(&status->welcome.bests, result->game, result->scenario, own->team);
    const float width = (rest.w + GRID) / 3 - GRID;
    draw_gain(canvas, cut_left(&rest, width, GRID), COLOR_TEXT,
              phrase_men(result_losses(result, own->team)), _("of your men fell"));
    const Rect card = cut_left(&rest, width, GRID);
    if (own->is_best) {
        draw_gain(canvas, card, COLOR_ACCENT, phrase("%s", _("New best")), _("fewest losses"));
        draw_outline(canvas, card, CORNER, 1.5F, COLOR_ACCENT);
    } else {
        draw_gain(canvas, card, COLOR_MUTED, best != NULL ? phrase_men(best->losses) : phrase("–"),
                  best != NULL ? _("your best win") : _("no best yet"));
    }
    if (own->rating.sigma != 0)
        draw_gain(canvas, rest, rating_change_ink(own), rating_change(own), _("rating"));
    else
        draw_experience(canvas, rest, own->xp_earned);
}

/* After anything that was won, and after the hub itself. Returns whether the button is for that. */
static bool show_hub_button(App *app, Rect rect, const SessionStatus *status)
{
    const MatchResult *result = &status->result;
    const ScenarioOffer *hub = hub_among(&status->offers, result->game);
    const ScenarioOffer *offer = offer_among(&status->offers, result->game, result->scenario);
    const bool is_alone = result->seats_count == 1;
    if (hub == NULL ||
        (offer != hub && (!is_alone || result->seats[result->seat].outcome != OUTCOME_WON)))
        return false;
    const Button onward = {_("Continue"), ICON_HOME, LOOK_PRIMARY,
                           .tip = {.text = _(hub->name), .key = SDLK_RETURN}};
    if (ui_button(app->ui, rect, &onward)) {
        app_choose_game(app, game_or_usual(result->game));
        app_enter_hub(app);
    }
    return true;
}

/* The way on: the next mission after one that is won, or else the same again. */
static void show_onward_button(App *app, Rect rect, const SessionStatus *status)
{
    const MatchResult *result = &status->result;
    const ClientGame *game = game_or_usual(result->game);
    const ScenarioOffer *offer = offer_among(&status->offers, result->game, result->scenario);
    const bool has_sides = offer != NULL && offer->sides_count > 0;
    const bool is_mission = offer != NULL && offer->kind != SCENARIO_CAMPAIGN && !has_sides;
    const bool is_done = is_mission && result->seats[result->seat].outcome == OUTCOME_WON;
    const ScenarioOffer *next = is_done ? offers_next_mission(&status->offers, offer) : NULL;
    const char *list = app_list_name(game);
    const Button onward = {.label = next != NULL ? _("Next mission")
                                    : is_done    ? list
                                    : is_mission ? _("Try again")
                                                 : _("Play again"),
                           .icon = is_done ? ICON_PLAY : ICON_AGAIN,
                           .look = LOOK_PRIMARY,
                           .tip.key = SDLK_RETURN};
    if (!ui_button(app->ui, rect, &onward))
        return;
    app_choose_game(app, game);
    if (!is_done) {
        if (app->stay.has_played && (has_sides || (offer == NULL && !visit_is_offline(app->visit))))
            app_play(app, &app->wish);
        else
            app_play_scenario(app, offer != NULL ? offer->scenario : "");
        return;
    }
    const Phrase picked = phrase("%s", next != NULL ? next->scenario : "");
    app_browse(app, SHELF_MISSIONS);
    SDL_strlcpy(app_picks_battles(app) ? app->choices.battle.scenario : app->picked, picked.text,
                ID_SIZE);
}

static void show_buttons(App *app, Rect row, const SessionStatus *status)
{
    const bool is_in_room = app->stay.room != 0;
    if (is_in_room || follows_a_leader(app)) {
        const Button back = {.label = is_in_room ? _("Back to the room") : _("Back to the lobby"),
                             .icon = ICON_AGAIN,
                             .look = LOOK_PRIMARY,
                             .tip = {.text = is_in_room
                                                 ? _("Get ready there for a rematch.")
                                                 : _("Your party's leader picks the next match."),
                                     .key = SDLK_RETURN}};
        if (ui_button(app->ui, row, &back) || ui_key(app->ui, SDLK_ESCAPE))
            app_return(app);
        return;
    }
    const Button back = {.label = visit_is_offline(app->visit) ? _("Main menu") : _("Lobby"),
                         .tip.key = SDLK_ESCAPE};
    if (ui_button(app->ui, cut_left(&row, row.w * 0.42F, GRID), &back))
        app_return(app);
    else if (!show_hub_button(app, row, status))
        show_onward_button(app, row, status);
}

static void show_tables(App *app, Rect rest, const MatchResult *result, const ScenarioOffer *offer,
                        Scoreboard *board)
{
    static const Tab tabs[] = {{N_("Scores"), .key = SDLK_s}, {N_("Ratings"), .key = SDLK_r}, {0}};
    const bool is_rated = ratings_are_in(result);
    if (is_rated && ui_tabs(app->ui, cut_top(&rest, TABS_HEIGHT, 0), tabs, &app->result_table))
        app->scroll = SCROLL_TO_OWN_ROW;
    if (is_rated && app->result_table == 1)
        ui_ratings(app->ui, rest, result, offer, &app->scroll);
    else
        ui_scoreboard(app->ui, rest, board, &app->scroll);
}

/* For the side that lost, and not for a player who only left the side that won. */
static bool has_hint(const MatchResult *result)
{
    const SeatResult *own = &result->seats[result->seat];
    return result->hint[0] != '\0' && own->outcome == OUTCOME_LOST && own->team != result->winner;
}

static bool has_hint_step(const MatchResult *result)
{
    return result->hint_step > 0 && game_or_usual(result->game)->history != NULL;
}

/* Beside the words on a wide screen, the button is under them on a narrow one. */
static float hint_height(Ui *ui, float width, const MatchResult *result)
{
    const bool is_beside = !ui_is_narrow(ui);
    const float button = has_hint_step(result) ? BUTTON_HEIGHT : 0;
    const float words = paragraph_height(
        &ui->canvas, width - 2 * HINT_PADDING - (is_beside ? 40 + HINT_BUTTON_WIDTH + GRID : 0),
        HINT_PEN, phrase_told(result->hint).text);
    return 2 * HINT_PADDING + (is_beside ? fmaxf(words, button) : fminf(words, 140) + button + 4);
}

static void show_hint(App *app, Rect well, const MatchResult *result)
{
    Ui *ui = app->ui;
    const bool is_beside = !ui_is_narrow(ui);
    draw_box(&ui->canvas, well, CORNER, color_mixed(COLOR_WELL, COLOR_ACCENT, 0.12F));
    Rect rest = rect_inset(well, HINT_PADDING);
    if (is_beside)
        draw_icon(&ui->canvas, rect_centre(cut_left(&rest, 32, GRID)), 26, ICON_HINT, COLOR_ACCENT);
    const Phrase label = phrase(_("See step %u of the history"), result->hint_step);
    const Button step = {label.text, ICON_BOOK,
                         .tip = {.text = _("It is where your battle left it."), .key = SDLK_h}};
    if (has_hint_step(result)) {
        const Rect room = is_beside ? cut_right(&rest, HINT_BUTTON_WIDTH, GRID)
                                    : cut_bottom(&rest, BUTTON_HEIGHT, 4);
        if (ui_button(ui, rect_around(rect_centre(room), room.w, BUTTON_HEIGHT), &step))
            app_narrate(app, game_or_usual(result->game), result->scenario, result->hint_step - 1U);
    }
    const float height = fminf(
        rest.h, paragraph_height(&ui->canvas, rest.w, HINT_PEN, phrase_told(result->hint).text));
    draw_excerpt(&ui->canvas, rect_around(rect_centre(rest), rest.w, height), HINT_PEN,
                 phrase_told(result->hint).text);
}

void show_result(App *app)
{
    Ui *ui = app->ui;
    const SessionStatus *status = app_status(app);
    const MatchResult *result = &status->result;
    const ScenarioOffer *offer = offer_among(&status->offers, result->game, result->scenario);
    Scoreboard board = scoreboard_of_result(result);
    for (size_t i = 0; i < board.row_count; i++) {
        board.rows[i].plate.tag = seat_tag(&result->seats[i]);
        board.rows[i].plate.paint = seat_paint(&status->offers, result, (Seat)i);
    }
    const bool has_chart = game_or_usual(result->game)->chart_heading != NULL;
    const bool is_wide = has_chart && !ui_is_narrow(ui);
    const float width = ui_dialog_width(ui, is_wide ? 920 : 520);
    const float table = scoreboard_height(&board, 520) + (ratings_are_in(result) ? TABS_HEIGHT : 0);
    const float hint = has_hint(result) ? hint_height(ui, width, result) + GRID : 0;

    Rect rest = ui_dialog(
        ui, width, hint + (is_wide ? 132 + fmaxf(300, table) : (has_chart ? 412 : 204) + table));
    draw_verdict(&ui->canvas, cut_top(&rest, 64, 12), result, offer);
    const Rect buttons = cut_bottom(&rest, 44, 12);
    if (hint > 0)
        show_hint(app, cut_top(&rest, hint - GRID, GRID), result);
    Rect side =
        is_wide
            ? cut_left(&rest, 460, 2 * GRID)
            : cut_top(&rest, clamped(rest.h - table - GRID, hint > 0 || !has_chart ? 64 : 240, 272),
                      GRID);
    if (offer != NULL && offer->sides_count > 1 && has_armies(game_or_usual(result->game)->game))
        draw_toll(&ui->canvas, cut_top(&side, 64, GRID), status);
    else
        draw_gains(&ui->canvas, cut_top(&side, 64, GRID), status, offer,
                   app->loss.match == result->match ? app->loss.xp : 0);
    if (has_chart && side.h >= CHART_HEIGHT_MIN)
        draw_chart(&ui->canvas, side, _(game_or_usual(result->game)->chart_heading), result,
                   &status->offers);
    show_tables(app, rest, result, offer, &board);
    show_buttons(app, rect_around(rect_centre(buttons), fminf(buttons.w, 520), buttons.h), status);
}
