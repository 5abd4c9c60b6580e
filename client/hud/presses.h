/* Keeps each press until a gesture has carried it: frames and ticks do not keep step. */
#pragma once

#include "client/input/input.h"
#include "proto/match_messages.h"

/* Starts zeroed. A bit for each that is down, and each that has been since the last gesture. */
typedef struct Presses {
    uint32_t held, tapped;
} Presses;

/* The bit of a gesture's buttons that a key gives, or else a button of the mouse. */
typedef struct PressBinding {
    SDL_Scancode key;
    PointerButton button;
    uint16_t bit;
} PressBinding;

/* Once in each frame. It reads WASD too. With no input, everything is let go. */
void presses_read(Presses *presses, const PlayerInput *input, const PressBinding *bindings,
                  size_t count);
/* The next gesture's running and buttons. */
Gesture presses_gesture(const Presses *presses);
/* Once a gesture has carried them. */
static inline void presses_spend(Presses *presses)
{
    presses->tapped = 0;
}
