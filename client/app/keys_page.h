/* The keys that the player has moved: their file, and the page of the settings that moves them. */
#pragma once

#include "client/games/client_game.h"

typedef struct KeysPage KeysPage;

/* Reads keys.yaml. The folder's name must outlive it. */
KeysPage *keys_page_open(const char *folder);
void keys_page_close(KeysPage *page);

/* The game's keys, or with NULL only the client's own. The page opens at that game too. */
void keys_page_put_in_force(KeysPage *page, PlayerInput *input, const ClientGame *game);

/* Each move is saved, and applies, at once. */
void keys_page_show(KeysPage *page, Ui *ui, Rect room);
