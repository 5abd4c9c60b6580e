/* What is heard of the menus and the lobby, and which theme plays over them. */
#pragma once

#include "client/app/app.h"

/* As the last frame had it. Starts zeroed. */
typedef struct AppCues {
    Screen screen;
    uint32_t lines, invitations, denials, is_reconnecting;
    uint64_t level_up_us; /* When a result's new level is due to be heard, or 0. */
} AppCues;

/* After each app_update(), even if nothing is drawn: a player who waits may have looked away. */
void app_cue_frame(AppCues *cues, const App *app, uint64_t now_us);
