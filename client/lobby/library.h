/* The replay files on this computer. Beside each that was downloaded lies a note of what it is. */
#pragma once

#include "client/ui/text.h"
#include "common/cli/folders.h"
#include "common/link/identity.h"
#include "proto/lobby_messages.h"

/* Facts, and no words of one language. The game is empty if nothing is known. */
typedef struct ReplayNote {
    char title[LINE_MAX_BYTES], detail[LINE_MAX_BYTES]; /* Its players, and its server. */
    char game[ID_SIZE], scenario[ID_SIZE];
    uint64_t time;
    uint32_t seconds;
    uint8_t seats, teams, turn;
} ReplayNote;

typedef struct ReplayName {
    char text[NAME_MAX + 1];
} ReplayName;

typedef struct KeptReplay {
    ReplayName name;
    ReplayNote note; /* Safe to show. */
    uint64_t time, bytes;
} KeptReplay;

/* Newest first. */
typedef struct KeptReplays {
    Page page;
    KeptReplay replays[PAGE_SIZE];
    uint16_t replays_count;
} KeptReplays;

/* Of the server's key and two numbers, so that no server can choose another's name, or a path. */
ReplayName library_name(const Fingerprint *server, const ListedMatch *match);
/* Empty if it would be too long. */
FilePath library_path(const char *folder, const ReplayName *name);
bool library_has(const char *folder, const ReplayName *name);

/* The file is either whole or not there. */
bool library_keep(const char *folder, const ReplayName *name, const ReplayNote *note, Blob bytes,
                  Error *error);
bool library_delete(const char *folder, const ReplayName *name, Error *error);
void library_list(const char *folder, uint32_t page, KeptReplays *list);
