/* The player's favourite and recent servers. Each change is saved at once, for its owner only. */
#pragma once

#include "common/link/url.h"

enum { KNOWN_MAX = 40, FAVOURITES_MAX = 30 };

typedef struct KnownServer {
    char address[URL_SERVER_SIZE]; /* As in a ServerUrl. */
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE];
    bool favourite;
} KnownServer;

typedef struct KnownServers {
    const char *folder;
    KnownServer servers[KNOWN_MAX]; /* The last visited is first. */
    uint16_t servers_count;
} KnownServers;

/* The folder must outlive it. */
void known_read(KnownServers *known, const char *folder);

bool known_has(const KnownServers *known, const char *address);
/* With only its address, if it is not known. */
KnownServer known_find(const KnownServers *known, const char *address);
bool known_has_room_for_a_favourite(const KnownServers *known);

/* Makes it the first. In a full list, the oldest that is no favourite makes way. */
void known_put_first(KnownServers *known, const KnownServer *server);
/* The same, but one that is known keeps its place. */
void known_change(KnownServers *known, const KnownServer *server);
void known_remove(KnownServers *known, const char *address);
