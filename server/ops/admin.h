/* The admin socket, on which musterctl asks. admin_commands.h has its protocol. */
#pragma once

#include <uv.h>

#include "server/ops/data_folder.h"
#include "server/ops/status.h"
#include "server/store/store.h"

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

typedef struct MatchSummaries MatchSummaries;
void match_summaries_add(MatchSummaries *list, const MatchSummary *match);

typedef struct AdminDesc {
    uv_loop_t *loop;
    const DataFolder *folder; /* Must stay open until admin_close(). */
    Store *store;             /* Polled on the loop's thread. */
    void *user;
    StatusSource *status;
    void (*matches)(void *user, MatchSummaries *list); /* Adds each running match. */
} AdminDesc;

typedef struct Admin Admin;

/* Makes the process ignore SIGPIPE, as every libuv stream needs. */
Admin *admin_open(const AdminDesc *desc, Error *error);
/* Removes the socket. The memory goes when the loop next runs and the store has replied. */
void admin_close(Admin *admin);
