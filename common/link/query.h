/* What a server tells whoever asks on its port, with no link. */
#pragma once

#include "proto/match_messages.h"

enum { QUERY_PLAYERS_MAX = 32 };

typedef struct QueriedPlayer {
    char name[NAME_SIZE];
    uint32_t score, connected_s;
} QueriedPlayer;

typedef struct ServerFacts {
    char name[NAME_SIZE];
    char games[GAMES_MAX * ID_SIZE]; /* With commas between. */
    uint32_t protocol;
    uint32_t players, players_max, bots, matches, rooms;
    bool has_password;
    QueriedPlayer listed[QUERY_PLAYERS_MAX]; /* None on a server that is not open to all. */
    uint32_t listed_count;
} ServerFacts;
