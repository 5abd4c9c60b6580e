/* The screenshot key. A PNG takes many frames to compress, so a thread does that. */
#pragma once

#include "client/app/window.h"
#include "common/cli/folders.h"

/* Starts zeroed. */
typedef struct Screenshots {
    SDL_Thread *writer; /* While there is one, only it touches the four that follow. */
    Snapshot snapshot;
    FilePath path;
    Error fault;
    bool is_saved;
    SDL_atomic_t is_done;
    uint64_t told_until_us;
} Screenshots;

/* Of what has just been drawn. It goes into `screenshots` in that folder, and replaces nothing. */
void screenshots_take(Screenshots *shots, const AppWindow *window, const char *folder);
/* Says for a moment where the last one went, or why it did not. */
void screenshots_tell(Screenshots *shots, Ui *ui);
void screenshots_finish(Screenshots *shots);
