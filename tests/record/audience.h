/* One link on loopback, and what its client has been sent of each feed. */
#pragma once

#include "common/record/record.h"
#include "proto/bytes.h"
#include "server/archive/archive.h"

enum { AUDIENCE_FEEDS = 4 };

typedef struct Watcher {
    Feed *feed;
    Record *record;
    Bytes bytes;
    uint64_t total;
    RecordEnd end;
    bool silent; /* It acknowledges nothing. */
} Watcher;

typedef struct Audience {
    Archive *archive;
    Identity *identity;
    LinkHost *server, *client;
    LinkPeer *peer; /* The server's. */
    uint64_t now_ms;
    uint32_t pieces;
    Watcher watchers[AUDIENCE_FEEDS];
    uint32_t watcher_count;
} Audience;

Audience *audience_create(Archive *archive);
void audience_destroy(Audience *audience);

/* `desc` needs no peer and no number. */
Watcher *audience_watch(Audience *audience, FeedDesc desc);
/* Until nothing more comes. */
void audience_listen(Audience *audience);
