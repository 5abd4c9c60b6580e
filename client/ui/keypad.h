/*
 * A keyboard on the screen, for a gamepad, and for a finger where the system has none. It turns
 * presses into strokes before any widget sees them, so a field cannot tell it from a real one.
 */
#pragma once

#include "client/ui/ui.h"

/* free() ends it. */
Keypad *keypad_create(void);

/* It stays for as long as a field has the keyboard, or until the player puts it away. */
void keypad_open(Ui *ui);
void keypad_begin(Ui *ui);
void keypad_end(Ui *ui);
/* Whether it keeps the pointer from the widgets. */
bool keypad_hides(const Ui *ui);
