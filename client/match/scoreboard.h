/* The table of seats, best first, for the standings and the result. */
#pragma once

#include "client/ui/badges.h"
#include "client/ui/widgets.h"

enum { SCORE_COLUMNS_MAX = 4 };

/* As a scroll offset: start where the player's own row, or chosen one, shows. */
#define SCROLL_TO_OWN_ROW (-1.0F)

/* The least offset that shows a row, and half of the next. */
static inline float scroll_showing(float row_top, float row_height, Rect window)
{
    return fmaxf(0, row_top + 1.5F * row_height - window.h);
}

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

float scoreboard_height(const Scoreboard *board, float width);
/* Sorts it. It splits in two if the rectangle is wide, and scrolls if that is too short. */
void ui_scoreboard(Ui *ui, Rect rect, Scoreboard *board, float *scroll);
