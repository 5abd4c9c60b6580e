/* What a server asks of an address before it spends anything on it. */
#pragma once

#include <enet/enet.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    GATE_COOKIE_PERIOD_MS = 10000, /* A cookie holds for its own period and the next. */
    GATE_REFILL_MS = 2000,  /* An address earns `peers_per_address` handshakes in this time, */
    GATE_BURST_REFILLS = 2, /* and can save up this many times as much. */
    /* CONNECTs that are looked at: so many for each handshake of an address, and each second. */
    GATE_CONNECTS_PER_HANDSHAKE = 2,
    GATE_CONNECTS_IN_ALL = 1000,
    GATE_CONNECTS_AT_ONCE = 2000,
    /* Answers to queries, each second. As many again may come at once. */
    GATE_QUERIES_PER_ADDRESS = 20,
    GATE_QUERIES_IN_ALL = 1000,
};

typedef struct Gate Gate;

/* Release with free(). */
Gate *gate_create(uint32_t peers_per_address);

/* Whoever can repeat this has received a datagram at `address`. */
uint32_t gate_cookie(const Gate *gate, ENetAddress address, uint64_t now_ms);
bool gate_cookie_holds(const Gate *gate, ENetAddress address, uint32_t cookie, uint64_t now_ms);

/* Counts a CONNECT, unless the address or all together have used up their rate. */
bool gate_take_connect(Gate *gate, ENetAddress address, uint64_t now_ms);
/* Counts a handshake, unless the address has used up its rate. */
bool gate_take_handshake(Gate *gate, ENetAddress address, uint64_t now_ms);
/* The same for the answer to a query, which has a rate in all too. */
bool gate_take_query(Gate *gate, ENetAddress address, uint64_t now_ms);
