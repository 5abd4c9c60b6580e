/* Keeps a port open on the home router, from a thread of its own. */
#pragma once

#include "client/app/upnp.h"

typedef enum RouterState { ROUTER_OFF, ROUTER_ASKING, ROUTER_OPEN, ROUTER_FAILED } RouterState;

typedef struct RouterReport {
    RouterState state;
    UpnpAddress outside; /* While it is open. */
    Error fault;         /* Once it has failed. It tries again each minute. */
} RouterReport;

typedef struct Router Router;

/* It contacts nothing until a port is wanted. */
Router *router_create(void);
/* Waits until the port is closed. */
void router_destroy(Router *router);

/* Port 0 closes it. Neither of these blocks. */
void router_want(Router *router, uint16_t port);
RouterReport router_report(Router *router);

/* Why this build cannot talk to routers, or NULL. */
const char *router_refusal(void);
