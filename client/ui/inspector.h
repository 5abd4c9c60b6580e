/* Whoever wants to know what a frame says, and where, sets one of these on the canvas. */
#pragma once

#include "client/ui/rect.h"
#include "client/ui/theme.h"

#include <stddef.h>

typedef enum Fit { FIT_WHOLE, FIT_SHORTENED, FIT_BROKEN_WORD, FIT_TOO_TALL } Fit;

typedef struct SeenLine {
    const char *text; /* With no terminator. */
    size_t length;
    const char *whole; /* What it is a line of, or was shortened from. */
    Rect rect;         /* As high as its type's size. */
    Fit fit;
    bool is_icon, is_on_scene, may_be_cut;
} SeenLine;

typedef struct Inspector Inspector;
struct Inspector {
    void (*line)(Inspector *inspector, const SeenLine *line);
    void (*box)(Inspector *inspector, Rect rect, Color color);
    void (*tip)(Inspector *inspector, Rect rect, const char *title);
};
