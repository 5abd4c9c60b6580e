/* Fills, sorts and draws a scoreboard. */
#include "client/match/scoreboard.h"

#include "client/games/table.h"
#include "client/lobby/words.h"
#include "client/ui/told.h"

#define ROW_HEIGHT 32.0F
#define HEADING_HEIGHT 24.0F
#define TWO_LANES_WIDTH 640.0F

void scoreboard_paint(Scoreboard *board, const Play *play)
{
    const Briefing *briefing = play_briefing(play);
    const ScenarioNotes notes =
        game_scenario_notes(play_game(play), briefing->rules, briefing->setup->scenario);
    for (ScoreRow *row = board->rows; row < board->rows + board->row_count; row++)
        if (row->plate.team < (Team)COUNT_OF(notes.sides))
            row->plate.paint = client_game_of(play_game(play))->paints_seats
                                   ? team_color((Team)(row - board->rows))
                                   : notes.sides[row->plate.team].paint;
}

Scoreboard scoreboard_of_play(const Play *play, Seat own)
{
    const MatchSetup *setup = play_briefing(play)->setup;
    const SeatRow *seats = view_rows(play_view(play), VIEW_SEATS);
    const ClientGame *game = client_game_of(play_game(play));
    Scoreboard board = {.headings = {_(game->score_heading),
                                     game->level_of != NULL ? _(game->level_heading) : NULL},
                        .row_count = setup->seats_count};
    for (Seat seat = 0; seat < setup->seats_count; seat++)
        board.rows[seat] =
            (ScoreRow){.plate = nameplate_of(&setup->seats[seat], seats[seat].stand_in),
                       .is_own = seat == own,
                       .is_out = seats[seat].out,
                       .figures = {seats[seat].score,
                                   game->level_of != NULL ? game->level_of(play, seat) : 0}};
    scoreboard_paint(&board, play);
    return board;
}

Scoreboard scoreboard_of_result(const MatchResult *result)
{
    const ClientGame *game = game_or_usual(result->game);
    Scoreboard board = {.headings = {_(game->score_heading), _(game->level_heading),
                                     _(game->deaths_heading), _("Kills")},
                        .row_count = result->seats_count};
    for (Seat seat = 0; seat < result->seats_count; seat++) {
        const SeatResult *row = &result->seats[seat];
        Nameplate plate =
            nameplate_of(&(SeatSetup){.team = row->team, .ai = row->ai, .bot = row->bot}, false);
        plate.name = row->name;
        plate.paint = game->paints_seats ? team_color((Team)seat) : 0;
        board.rows[seat] = (ScoreRow){.plate = plate,
                                      .is_own = seat == result->seat,
                                      .is_out = row->out,
                                      .has_won = row->team == result->winner,
                                      .left = row->left,
                                      .figures = {row->score, row->level, row->deaths, row->kills}};
    }
    return board;
}

Phrase phrase_ending(const MatchResult *result)
{
    static const char *const endings[ENDING_COUNT] = {
        [ENDING_TIME] = N_("Time ran out"),
        [ENDING_LAST_TEAM] = N_("One team was left standing"),
        [ENDING_ABANDONED] = N_("Every player left"),
        [ENDING_SCENARIO] = N_("The mission ended"),
        [ENDING_PLAYERS_OUT] = N_("Every human player was out"),
        [ENDING_STOPPED] = N_("The server stopped"),
    };
    return phrase("%s  ·  %s",
                  result->why[0] != '\0' ? phrase_told(result->why).text
                                         : _(endings[result->ending]),
                  words_progress(result->seconds, result_turns(result)).text);
}

/* Teammates share a score, and stay together. */
static int compare_rows(const void *left, const void *right)
{
    const ScoreRow *a = left, *b = right;
    if (a->left != b->left) /* Those who stayed, and then the last to go. */
        return (uint8_t)(b->left - 1) - (uint8_t)(a->left - 1);
    if (a->is_out != b->is_out)
        return a->is_out ? 1 : -1;
    if (a->has_won != b->has_won)
        return a->has_won ? -1 : 1;
    if (a->figures[0] != b->figures[0])
        return a->figures[0] < b->figures[0] ? 1 : -1;
    if (a->plate.team != b->plate.team)
        return a->plate.team - b->plate.team;
    return strverscmp(a->plate.name, b->plate.name);
}

static uint32_t lanes_in(float width)
{
    return width >= TWO_LANES_WIDTH ? 2 : 1;
}

static uint32_t rows_in_a_lane(const Scoreboard *board, float width)
{
    return (board->row_count + lanes_in(width) - 1) / lanes_in(width);
}

float scoreboard_height(const Scoreboard *board, float width)
{
    return HEADING_HEIGHT + ROW_HEIGHT * (float)rows_in_a_lane(board, width);
}

/* A narrow table needs the room for names, unless it has a column less. */
static bool is_cramped(const Scoreboard *board, float table_width)
{
    return table_width < 400 && board->headings[1] != NULL;
}

static Rect cut_column(Rect *row, const Scoreboard *board, float table_width)
{
    return cut_right(row, is_cramped(board, table_width) ? 44 : 56, 0);
}

static bool are_level(const ScoreRow *a, const ScoreRow *b)
{
    return a->figures[0] == b->figures[0] && a->has_won == b->has_won;
}

/* Equal scores share a place, and teammates who do so take up only one. */
static uint32_t place_of(const Scoreboard *board, uint32_t index)
{
    const ScoreRow *rows = board->rows;
    uint32_t place = 1;
    for (uint32_t i = 0; i < index && !are_level(&rows[i], &rows[index]); i++)
        place += rows[i].plate.team != rows[i + 1].plate.team || !are_level(&rows[i], &rows[i + 1]);
    return place;
}

static void draw_row(Canvas *canvas, Rect rect, const Scoreboard *board, uint32_t index)
{
    const ScoreRow *row = &board->rows[index];
    const bool has_no_place = row->is_out || row->left > 0;
    const Color ink = !has_no_place ? COLOR_TEXT : row->is_own ? COLOR_MUTED : COLOR_FAINT;
    draw_box(canvas, (Rect){rect.x, rect.y + 1, rect.w, rect.h - 2}, 4,
             color_faded(row->is_own ? COLOR_ACCENT : COLOR_TEXT, row->is_own ? 0.2F : 0.04F));
    Rect rest = rect_inset(rect, GRID);
    for (size_t i = 0; i < SCORE_COLUMNS_MAX; i++)
        if (board->headings[i] != NULL)
            draw_text(canvas, cut_column(&rest, board, rect.w),
                      PEN(14, i == 0 ? ink : COLOR_MUTED, .face = i == 0 ? FACE_BOLD : FACE_REGULAR,
                          .align = ALIGN_RIGHT),
                      is_cramped(board, rect.w) ? phrase("%u", row->figures[i]).text
                                                : phrase_men(row->figures[i]).text);
    /* A narrow table needs the room for names. */
    if (rest.w >= 180)
        draw_text(canvas, cut_left(&rest, 18, GRID), PEN(12, COLOR_MUTED, .align = ALIGN_RIGHT),
                  has_no_place ? "" : phrase("%u", place_of(board, index)).text);
    Nameplate plate = row->plate;
    const Phrase out = plate.tag != NULL ? phrase(_("%s, out"), plate.tag)
                                         : phrase("%s", C_("of the match", "Out"));
    if (row->is_out)
        plate.tag = out.text;
    draw_nameplate(canvas, rest, PEN(14, ink, .face = row->is_own ? FACE_BOLD : FACE_REGULAR),
                   plate);
}

static void draw_headings(Canvas *canvas, Rect rect, const Scoreboard *board)
{
    Rect rest = rect_inset(rect, GRID);
    for (size_t i = 0; i < SCORE_COLUMNS_MAX; i++)
        if (board->headings[i] != NULL)
            draw_text(canvas, cut_column(&rest, board, rect.w),
                      PEN(11, COLOR_MUTED, .align = ALIGN_RIGHT), board->headings[i]);
    draw_text(canvas, rest, PEN(11, COLOR_MUTED), _("Player"));
}

const ScoreRow *ui_scoreboard(Ui *ui, Rect rect, Scoreboard *board, float *scroll)
{
    qsort(board->rows, board->row_count, sizeof board->rows[0], compare_rows);
    const uint32_t lanes = lanes_in(rect.w), rows = rows_in_a_lane(board, rect.w);
    const float pitch = (rect.w + 2 * GRID) / (float)lanes, width = pitch - 2 * GRID;
    Rect headings = cut_top(&rect, HEADING_HEIGHT, 0);
    for (uint32_t lane = 0; lane < lanes; lane++)
        draw_headings(&ui->canvas, cut_left(&headings, width, 2 * GRID), board);
    for (uint32_t i = 0; *scroll < 0 && i < board->row_count; i++)
        if (board->rows[i].is_own)
            *scroll = scroll_showing(ROW_HEIGHT * (float)(i % rows), ROW_HEIGHT, rect);

    const Rect all = ui_scroll_begin(ui, rect, ROW_HEIGHT * (float)rows, scroll);
    const ScoreRow *clicked = NULL;
    for (uint32_t i = 0; i < board->row_count; i++) {
        const uint32_t lane = i / rows, row = i % rows;
        const Rect place = {all.x + pitch * (float)lane, all.y + ROW_HEIGHT * (float)row, width,
                            ROW_HEIGHT};
        if (board->rows[i].is_button &&
            ui_row(ui, (Rect){place.x, place.y + 1, place.w, place.h - 2}, false))
            clicked = &board->rows[i];
        draw_row(&ui->canvas, place, board, i);
    }
    ui_scroll_end(ui);
    return clicked;
}
