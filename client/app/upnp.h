/* One UDP port of a home router, led to this machine by UPnP. Each call may block for seconds. */
#pragma once

#include <stdint.h>

#include "proto/error.h"

/* Short, as it is how long a port stays open after a crash. */
enum { UPNP_LEASE_S = 120 };

typedef struct UpnpAddress {
    char text[sizeof "255.255.255.255:65535"];
} UpnpAddress;

typedef struct Upnp Upnp;

/* The error is in words for the player. */
Upnp *upnp_open(uint16_t port, Error *error);
/* Takes a new lease, and learns any new outside address. */
bool upnp_renew(Upnp *upnp, Error *error);
/* Closes the port too. */
void upnp_close(Upnp *upnp);

UpnpAddress upnp_outside_address(const Upnp *upnp);
