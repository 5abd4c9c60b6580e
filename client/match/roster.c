/* A watcher's list of the seats and their scores, in which one is followed. */
#include "client/match/parts.h"

#define PADDING 6.0F
enum { KEYED_ROWS = 9 };

/* By team, and not by score, so that no row moves under the pointer. */
static uint32_t list_seats(const MatchSetup *setup, Seat seats[SEATS_MAX])
{
    uint32_t count = 0;
    for (Seat seat = 0; seat < setup->seats_count; seat++) {
        uint32_t at = count++;
        for (; at > 0 && setup->seats[seats[at - 1]].team > setup->seats[seat].team; at--)
            seats[at] = seats[at - 1];
        seats[at] = seat;
    }
    return count;
}

static bool show_row(Ui *ui, Rect rect, const ScoreRow *row, SDL_Keycode key)
{
    const Color ink = row->is_out ? COLOR_FAINT : COLOR_TEXT;
    const bool clicked = ui_row(ui, rect, row->is_own);
    ui_tip(
        ui, rect,
        &(Tip){.title = phrase(_("Follow %s"), nameplate_name(row->plate).text).text, .key = key});
    Rect rest = rect_inset(rect, PADDING);
    const Phrase score =
        row->is_out ? phrase("%s", C_("of the match", "out")) : phrase_men(row->figures[0]);
    const Pen pen = PEN(13, ink, .face = FACE_BOLD);
    draw_text(&ui->canvas, cut_right(&rest, text_width(&ui->canvas, pen, score.text), 4), pen,
              score.text);
    draw_nameplate(&ui->canvas, rest, PEN(13, ink), row->plate);
    return clicked;
}

static void follow_row(Watch *watch, Seat seat, uint32_t row, Rect window)
{
    const float top = ROSTER_ROW_HEIGHT * (float)row;
    watch->followed = seat;
    watch->follows++;
    watch->roster_scroll = clamped(watch->roster_scroll, top + ROSTER_ROW_HEIGHT - window.h, top);
}

void show_roster(MatchScreen *screen, Rect room)
{
    Ui *ui = screen->desc.ui;
    Watch *watch = &screen->watch;
    const Scoreboard board = scoreboard_of_play(screen->play, watch->followed);
    Seat seats[SEATS_MAX];
    const uint32_t count = list_seats(play_briefing(screen->play)->setup, seats);
    const float height = ROSTER_ROW_HEIGHT * (float)count - 2;
    const Rect panel = cut_top(&room, fminf(room.h, height + 2 * PADDING), 0);
    const Rect window = rect_inset(panel, PADDING);
    ui_panel(ui, panel);

    Rect rest = ui_scroll_begin(ui, window, height, &watch->roster_scroll);
    for (uint32_t i = 0; i < count; i++) {
        const Rect rect = cut_top(&rest, ROSTER_ROW_HEIGHT - 2, 2);
        const SDL_Keycode key = i < KEYED_ROWS ? SDLK_1 + (SDL_Keycode)i : 0;
        const bool is_next = seats[(i + count - 1) % count] == watch->followed;
        if ((rects_overlap(rect, window) && show_row(ui, rect, &board.rows[seats[i]], key)) ||
            ui_key(ui, key) || (is_next && ui_key(ui, SDLK_n)))
            follow_row(watch, seats[i], i, window);
    }
    ui_scroll_end(ui);
}
