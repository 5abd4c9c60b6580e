/* A bad network for one client: a loopback UDP relay that delays and drops datagrams both ways. */
#pragma once

#include <netinet/in.h>
#include <stdint.h>

#include "proto/error.h"

typedef struct RelayDesc {
    struct sockaddr_in server;
    uint32_t lag_ms;    /* Added to the round trip, half each way. */
    uint32_t jitter_ms; /* Each datagram's delay varies evenly over a span this wide. */
    uint32_t loss_percent;
    uint64_t seed;
} RelayDesc;

typedef struct Relay Relay;

Relay *relay_create(const RelayDesc *desc, Error *error);
void relay_destroy(Relay *relay);

/* Where the client should connect. The relay serves whoever last sent to it. */
struct sockaddr_in relay_address(const Relay *relay);

/* Takes what has arrived and passes on what is due. Its precision is how often it is called. */
void relay_update(Relay *relay, uint64_t now_ms);
