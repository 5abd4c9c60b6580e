/* The admin socket, on which musterctl asks. admin_commands.h has its protocol. */
#pragma once

#include <uv.h>

#include "proto/names.h"
#include "server/ops/data_folder.h"
#include "server/ops/reload.h"
#include "server/ops/status.h"
#include "server/store/edits.h"

typedef struct SeatSummary {
    char name[NAME_SIZE];
    bool ai, connected;
    uint32_t score, level, skills, tiles, gold, units;
} SeatSummary;

typedef struct MatchSummary {
    uint64_t id;
    char game[ID_SIZE];
    uint32_t tick;
    uint8_t players; /* Connected now. */
    SeatSummary seats[SEATS_MAX];
    uint16_t seats_count;
} MatchSummary;

typedef struct PlayerSummary {
    char name[NAME_SIZE];
    bool bot, moderator, muted;
    Whereabouts where;
    uint64_t match; /* That it plays or watches, or 0. */
    uint32_t round_trip_ms, connected_s;
    char address[INET_ADDRSTRLEN];
} PlayerSummary;

typedef struct AdminList AdminList;
void admin_list_match(AdminList *list, const MatchSummary *match);
void admin_list_player(AdminList *list, const PlayerSummary *player);

typedef struct AdminDesc {
    uv_loop_t *loop;
    const DataFolder *folder; /* Must stay open until admin_close(). */
    Store *store;             /* Polled on the loop's thread. */
    Names games;              /* Must last until admin_close(). */
    void *user;
    StatusSource *status;
    void (*matches)(void *user, AdminList *list);  /* Lists each running match. */
    void (*players)(void *user, AdminList *list);  /* Lists each connected player. */
    uint32_t (*say)(void *user, const char *text); /* Returns how many it reached. */
    /* Calls `done` once, perhaps at once. */
    void (*edit)(void *user, const Edit *edit, StoreEditDone *done, void *done_user);
    void (*drain)(void *user, bool draining);
    Reloader *reloader;
} AdminDesc;

typedef struct Admin Admin;

/* Makes the process ignore SIGPIPE, as every libuv stream needs. */
Admin *admin_open(const AdminDesc *desc, Error *error);
/* Removes the socket. The memory goes when the loop next runs and the store has replied. */
void admin_close(Admin *admin);
