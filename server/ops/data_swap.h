/*
 * Replacing a data folder's database and key as one, so that a kill at any moment leaves the old
 * pair or the new. The new pair is written into a draft folder, and renaming that folder decides
 * it. All later steps can be repeated, and whoever next locks the data folder does repeat them.
 *
 * `folder` is the data folder, whose server lock the caller holds. A failure sets errno. No link is
 * followed, as root may be working in another user's folder.
 */
#pragma once

#include <stdbool.h>

#define DATABASE_NAME "muster.db"
#define KEY_NAME "server.key"
#define SWAP_DRAFT_NAME "restore.draft"
#define SWAP_NAME "restore.ready"
#define SWAP_DATABASE_NAME "new.db"
#define SWAP_KEY_NAME "new.key"

/* The subfolder that holds the old pair. Empty if there was none. */
typedef struct KeptName {
    char text[64];
} KeptName;

/* Makes an empty draft folder. Write the new pair into it, and then commit or discard. */
bool data_swap_begin(int folder);
bool data_swap_commit(int folder);
void data_swap_discard(int folder);

/* Moves a committed pair into place, if there is one. It waits for a backup that is under way. */
bool data_swap_finish(int folder, KeptName *kept);

/* If root is running this, gives the open `file` to the owner of `folder`. */
bool data_hand_over(int folder, int file);
