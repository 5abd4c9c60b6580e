/* Pictures of keys and buttons, with what they do. */
#pragma once

#include "client/ui/ui.h"

#define PROMPT_HEIGHT 44.0F

/* A key's name on a cap, cut from the left of `row`. */
void cut_key_cap(Canvas *canvas, Rect *row, const char *key);
/* With its left or its right button lit. */
void draw_mouse(Canvas *canvas, Spot centre, PointerButton lit);
/* A key and a word, standing on the scene. It grows to the left if need be. True when it is
 * clicked. */
bool ui_key_hint(Ui *ui, Rect row, const char *key, const char *label);

float prompt_width(Ui *ui, SDL_Keycode key, const char *text);
/* A panel that fills up with `progress`. With a key, it is true when that or the panel is pressed.
 */
bool ui_prompt(Ui *ui, Rect panel, SDL_Keycode key, const char *text, float progress);
