/* A ring that shows how much an avatar has left of something. */
#pragma once

#include "client/hud/guidance.h"

/* Its name is the one that a scenario points at. */
typedef struct Dial {
    const char *name, *title, *text;
    Icon icon;
    Color color;
    uint32_t figure;
    float share, trail;
} Dial;

void ui_dial(Ui *ui, Rect rect, const Dial *dial, const Guidance *guidance);
