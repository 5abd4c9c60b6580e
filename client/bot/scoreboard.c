/* A match's scores in the terminal. */
#include "client/bot/scoreboard.h"

#include <stdio.h>
#include <unistd.h>

#include "proto/text.h"

enum { REDRAW_US = 100 * 1000, BAR_WIDTH = 40 };

typedef struct Label {
    char text[NAME_SIZE + 8];
} Label;

static Label label_of(const char *name, bool ai)
{
    Label label;
    snprintf(label.text, sizeof label.text, "%s%s", name, ai ? " (AI)" : "");
    text_make_printable(label.text);
    return label;
}

static void erase(Scoreboard *board)
{
    if (board->lines > 0)
        printf("\033[%uA\033[J", board->lines);
    board->lines = 0;
}

static void draw_bars(Scoreboard *board, const MatchSetup *setup, const SeatRow *seats)
{
    uint32_t best = 1;
    for (uint16_t i = 0; i < setup->seats_count; i++)
        best = seats[i].score > best ? seats[i].score : best;
    for (uint16_t i = 0; i < setup->seats_count; i++) {
        printf("\n%-14s %5u \033[%dm", label_of(setup->seats[i].name, setup->seats[i].ai).text,
               seats[i].score, 31 + setup->seats[i].team % 6);
        for (uint32_t cell = 0; cell < seats[i].score * BAR_WIDTH / best; cell++)
            fputs("\u2587", stdout);
        fputs("\033[0m", stdout);
    }
    board->lines = 1U + setup->seats_count;
}

void scoreboard_show(Scoreboard *board, const Play *play, uint64_t now_us)
{
    const MatchSetup *setup = play_briefing(play)->setup;
    const SeatRow *seats = view_rows(play_view(play), VIEW_SEATS);
    const uint32_t seconds = view_tick(play_view(play)) / (uint32_t)play_game(play)->tick_hz;
    const bool terminal = isatty(STDOUT_FILENO);
    uint64_t total = 0;
    for (uint16_t i = 0; i < setup->seats_count; i++)
        total += seats[i].score;
    if (terminal ? now_us < board->drawn_us + REDRAW_US : total == board->total)
        return;
    board->drawn_us = now_us;
    board->total = total;
    erase(board);
    printf("%s %u:%02u of %u:00", play_game(play)->title, seconds / 60, seconds % 60,
           setup->minutes);
    if (terminal)
        draw_bars(board, setup, seats);
    for (uint16_t i = 0; i < setup->seats_count && !terminal; i++)
        printf("  %s %u", label_of(setup->seats[i].name, setup->seats[i].ai).text, seats[i].score);
    putchar('\n');
    fflush(stdout);
}

void scoreboard_show_result(Scoreboard *board, const MatchResult *result)
{
    erase(board);
    printf("%-14s %-7s %6s %6s %6s %6s %6s\n", "player", "outcome", "score", "kills", "deaths",
           "xp", "level");
    for (uint16_t i = 0; i < result->seats_count; i++) {
        const SeatResult *seat = &result->seats[i];
        printf("%-14s %-7s %6u %6u %6u %6u %6u\n", label_of(seat->name, seat->ai).text,
               outcome_names[seat->outcome], seat->score, seat->kills, seat->deaths,
               seat->xp_earned, seat->level);
    }
}
