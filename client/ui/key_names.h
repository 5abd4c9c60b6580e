/* Keys by name and as pictures, for what shows more than the device in use. */
#pragma once

#include "client/ui/ui.h"

/* What is printed there on the player's keyboard. For an alphabet that is not Latin, a US one. */
Phrase key_place_name(SDL_Scancode place);
/* The same for a layout that has `printed` there. */
Phrase key_print_name(SDL_Scancode place, SDL_Keycode printed);
Phrase key_name_on(const Ui *ui, InputDevice device, SDL_Keycode key);
/* For what stands between braces. */
Phrase key_name_for(const Ui *ui, InputDevice device, const char *name, size_t length);

float key_cap_width(Canvas *canvas, const char *name);
void draw_key_cap(Canvas *canvas, Rect cap, const char *name);
