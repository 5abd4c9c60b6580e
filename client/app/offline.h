/* The private server of offline play: a musterd on loopback that ends when the client does. */
#pragma once

#include "proto/error.h"

typedef struct OfflineDesc {
    const char *program, *data;
    const char *rules; /* May be NULL. */
} OfflineDesc;

typedef struct OfflineServer OfflineServer;

/* Call it from the main thread: the server is ended when the calling thread is. */
OfflineServer *offline_start(const OfflineDesc *desc, Error *error);
/* Waits while the server saves the player's progress. One that hangs is killed. */
void offline_stop(OfflineServer *server);

/* Never blocks. Returns false once the server has ended, with its last words. */
bool offline_update(OfflineServer *server, Error *error);
/* HOST:PORT, or NULL until it listens. */
const char *offline_address(const OfflineServer *server);
