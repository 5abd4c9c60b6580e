/* The table of seats, best first, for the standings and the result. */
#pragma once

#include "client/ui/badges.h"
#include "client/ui/widgets.h"

enum { SCORE_COLUMNS_MAX = 4 };

typedef struct ScoreRow {
    Nameplate plate;
    bool is_own, is_out;
    uint32_t figures[SCORE_COLUMNS_MAX]; /* The first is the score. */
} ScoreRow;

typedef struct Scoreboard {
    const char *headings[SCORE_COLUMNS_MAX]; /* From the right; those not in use are NULL. */
    ScoreRow rows[SEATS_MAX];
    uint32_t row_count;
} Scoreboard;

float scoreboard_height(const Scoreboard *board);
/* Sorts it. It scrolls if the rectangle is too short. */
void ui_scoreboard(Ui *ui, Rect rect, Scoreboard *board, float *scroll);
