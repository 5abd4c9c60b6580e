/* /healthz, /readyz and /metrics, served from the loop. With no client it never wakes the loop. */
#pragma once

#include <uv.h>

#include "proto/error.h"
#include "server/ops/status.h"

#define HTTP_LISTEN_DEFAULT "127.0.0.1:27601"

/* Reads the setting. For "off", the address's family is AF_UNSPEC. */
bool http_address(const char *listen, struct sockaddr_in *address, Error *error);

typedef struct HttpDesc {
    uv_loop_t *loop;
    const char *listen; /* The setting: HOST:PORT, or "off". */
    void *user;
    StatusSource *status;
} HttpDesc;

typedef struct Http Http;

/* When it is off, or its default port is taken (a warning), the result serves nothing. */
Http *http_open(const HttpDesc *desc, Error *error);
/* The memory goes when the loop next runs. */
void http_close(Http *http);

/* 0 if it serves nothing. */
uint16_t http_port(const Http *http);
