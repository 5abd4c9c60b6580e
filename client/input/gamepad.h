/*
 * A gamepad, as the pointer and the keys that every screen knows. Its keys are never moved. It has
 * one layout while the pointer is free, one while it is captured, and in a match a third while
 * Select is held. docs/controls.md has the table.
 */
#pragma once

#include "client/input/input.h"

/* In a key event's window, or a mouse event's device: it came from the gamepad. */
#define FROM_GAMEPAD 0x70616400U

/* Keys that no keyboard has. The d-pad's step between widgets, and Start's opens a match's menu. */
enum { PAD_PLACE_LEFT = 500, PAD_PLACE_RIGHT, PAD_PLACE_UP, PAD_PLACE_DOWN, PAD_PLACE_MENU };
#define PAD_KEY(name) SDL_SCANCODE_TO_KEYCODE(PAD_PLACE_##name)

enum { PAD_BINDINGS_MAX = 24 };

/* A key, or else a button of the mouse, or neither. */
typedef struct PadMeaning {
    uint16_t key; /* An SDL_Scancode. */
    uint16_t button;
} PadMeaning;

/* Starts zeroed. */
typedef struct Gamepad {
    SDL_GameController *sdl;
    uint32_t held;                      /* A bit for each binding. */
    PadMeaning meant[PAD_BINDINGS_MAX]; /* What each of those meant when it went down. */
    float x, y, look_x, look_y;
    float repeats_in_s;
    bool is_pointing;
    bool is_select_down, is_select_used;
} Gamepad;

/*
 * Queues events for what the first gamepad has done. Call it before input_poll(). It needs SDL's
 * SDL_INIT_GAMECONTROLLER, and without that finds none. The window may be NULL.
 */
void gamepad_poll(Gamepad *pad, SDL_Window *window, const PlayerInput *input, float seconds);

typedef struct PadButton {
    const char *name; /* NULL if there is none. */
    bool is_stick;    /* Its name is words, to be translated, and not what is printed on it. */
    bool needs_select;
} PadButton;

/* The button that presses a key, in the layout of a captured or of a free pointer. */
PadButton gamepad_button_for(SDL_Keycode key, bool is_in_match, bool is_captured);
