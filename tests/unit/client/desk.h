/* The toolkit with no window, and a hand to work it. */
#pragma once

#include "client/input/gamepad.h"
#include "client/ui/ui.h"
#include "tests/support/test.h"

typedef struct Desk {
    Fonts *fonts;
    Ui *ui;
    PlayerInput input;
    UiFrame frame;
} Desk;

/* cmocka fixtures. The desk is 1280 by 720. */
int desk_open(void **state);
int desk_close(void **state);
#define AT_A_DESK(test) cmocka_unit_test_setup_teardown(test, desk_open, desk_close)

/* Begins a frame, 20 ms after the last, with one event in it or with NULL. */
Ui *desk_frame(Desk *desk, const SDL_Event *event);
Ui *desk_button(Desk *desk, bool down, Spot at);
Ui *desk_key(Desk *desk, SDL_Keycode key);

SDL_Event button_event(bool down, Spot at);
SDL_Event desk_key_event(const Desk *desk, SDL_Scancode key, bool down);

/* Starts SDL with a gamepad that is not really there. End with SDL_Quit(). */
SDL_Joystick *desk_plug_in(Gamepad *pad);
