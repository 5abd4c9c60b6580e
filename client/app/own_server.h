/* A musterd that the client starts, and that ends when the client does. */
#pragma once

#include <stdint.h>

#include "proto/error.h"

typedef struct OwnServerDesc {
    const char *program, *data;
    const char *rules; /* May be NULL. */
    /* With a password it is for friends, on every address. With NULL it is private, on loopback. */
    const char *password;
    const char *name; /* These two are for friends. Port 0 picks one. */
    uint16_t port;
} OwnServerDesc;

typedef struct OwnServer OwnServer;

/* Call it from the main thread: the server is ended when the calling thread is. */
OwnServer *own_server_start(const OwnServerDesc *desc, Error *error);
/* Waits while the server saves the players' progress. One that hangs is killed. */
void own_server_stop(OwnServer *server);

/* Never blocks. Returns false once the server has ended, with its last words. */
bool own_server_update(OwnServer *server, Error *error);
/* 0 until it listens. */
uint16_t own_server_port(const OwnServer *server);
