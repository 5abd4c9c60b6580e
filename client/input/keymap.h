/*
 * Where the player has put the keys. A key is a place on the keyboard, and the code knows it by
 * what a US keyboard has there, so WASD lie together on any layout. A move is always a swap: no
 * key is ever lost, and none is in two places.
 */
#pragma once

#include "client/input/control.h"

enum { KEYMAP_OF_CLIENT, KEYMAPS_MAX = 8 };

struct Keymap {
    uint16_t meanings[SDL_NUM_SCANCODES]; /* For each place, the usual place of what is there. */
};

/* The client's, and then one for each game. The client's own keys lie alike in all. */
typedef struct Keymaps {
    Keymap maps[KEYMAPS_MAX];
} Keymaps;

/* The client's own keys. */
extern const Control client_controls[];
/* Those of a replay or a spectator. They follow the game's map. */
extern const Control watcher_controls[];

/* SDL_SCANCODE_UNKNOWN for a sign that has no key to itself, such as the plus. */
SDL_Scancode key_usual_place(SDL_Keycode key);
SDL_Keycode key_usually_at(SDL_Scancode place);
/* Escape, Enter, Shift, Ctrl and the system's key. */
bool key_is_fixed(SDL_Scancode place);
bool key_is_clients(SDL_Scancode key);

/* The map may be NULL. */
SDL_Scancode keymap_place_of(const Keymap *map, SDL_Scancode key);
/* What a press means. While the player types, only function keys are moved. The map may be NULL. */
SDL_Keysym keymap_apply(const Keymap *map, SDL_Keysym pressed, bool is_typing);

void keymaps_start(Keymaps *keymaps);
/*
 * Returns the key that was there, and now has the other's place. If either is the client's own, the
 * two places are swapped in every map. Neither key nor place may be fixed.
 */
SDL_Scancode keymaps_move(Keymaps *keymaps, uint32_t map, SDL_Scancode key, SDL_Scancode place);
/* A game's reset leaves the client's own keys where they are. */
void keymaps_reset(Keymaps *keymaps, uint32_t map);
/* Whether the key lies elsewhere than a reset of that map would put it. */
bool keymaps_has_moved(const Keymaps *keymaps, uint32_t map, SDL_Scancode key);
