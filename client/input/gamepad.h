/*
 * A gamepad, as the pointer and keys that every screen knows. The left stick points, A is the left
 * button, B is Escape, and the shoulders are the comma and the full stop, which turn a dial. The
 * right stick is the arrows, and the triggers are Page Down and Page Up.
 *
 * While the pointer is captured, the left stick is WASD, the right stick the mouse and the triggers
 * its buttons. A is Space, X is E, Y is P, Back is C, and the pad's up and down are the page keys.
 * Its left is F and its right Q. Pressed, the left stick is Shift, and the right the middle button.
 */
#pragma once

#include "client/input/input.h"

/* Starts zeroed. */
typedef struct Gamepad {
    SDL_GameController *sdl;
    uint32_t held, captured; /* A bit for each binding, and each whose press began so. */
    bool is_pointing;
    float x, y, look_x, look_y;
} Gamepad;

/*
 * Queues events for what the first gamepad has done. Call it before input_poll(). It needs SDL's
 * SDL_INIT_GAMECONTROLLER, and without that finds none. The window may be NULL.
 */
void gamepad_poll(Gamepad *pad, SDL_Window *window, const PlayerInput *input, float seconds);
