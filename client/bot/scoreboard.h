/* A match's scores in the terminal: redrawn in place, or a line at a time into a pipe. */
#pragma once

#include "client/core/play.h"

/* Starts zeroed. */
typedef struct Scoreboard {
    uint32_t lines; /* That the last drawing took. */
    uint64_t drawn_us, total;
} Scoreboard;

void scoreboard_show(Scoreboard *board, const Play *play, uint64_t now_us);
void scoreboard_show_result(Scoreboard *board, const MatchResult *result);
