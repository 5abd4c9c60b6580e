/* A game's controls as data, from which come its help and its page of keys under Settings. */
#pragma once

#include "client/input/input.h"

/* A list of them ends with one that does nothing. Texts are marked with N_(). */
typedef struct Control {
    /* Either words, in which {W} or {Space} stands for wherever the player has put that key, */
    const char *input;
    const char *does;
    /* or one key, as the game's code knows it. The player can move every such key. */
    SDL_Keycode key;
    InputDevice device;
    bool is_watchers_too, is_watchers_only;
    bool is_minor; /* A key that another row's words cover. The help leaves it out. */
} Control;
