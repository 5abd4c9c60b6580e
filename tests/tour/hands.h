/* Puts into SDL's queue the events that a player's hands would. Places are the window's pixels. */
#pragma once

#include "client/input/input.h"
#include "common/math/random.h"

typedef struct Hands {
    SDL_Window *window;
    SDL_Joystick *pad; /* NULL until it is first used. */
    int32_t x, y;
    uint16_t modifiers;
} Hands;

/* From now on the display's own pointer goes unheard. */
Hands hands_start(SDL_Window *window);

void hands_move(Hands *hands, int32_t x, int32_t y);
void hands_look(const Hands *hands, int32_t right, int32_t down);
void hands_button(const Hands *hands, uint8_t button, bool is_down);
void hands_wheel(float notches);
void hands_key(Hands *hands, SDL_Scancode key, bool is_down);
void hands_write(const char *text);
void hands_finger(const Hands *hands, SDL_EventType type, int32_t finger, int32_t x, int32_t y);
/* One of SDL's names of a button or an axis, with a value from -1 to 1; or "unplug". */
bool hands_pad(Hands *hands, const char *control, float value);
/* One thing at random. `target` is a place where something can be pressed. */
void hands_fidget(Hands *hands, Random *random, SDL_Point target);
