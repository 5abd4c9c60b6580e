/* A flood: many callers, each on a loopback address of its own, that take turns at one server. */
#pragma once

#include "common/math/random.h"
#include "tests/unit/link/tap.h"

typedef struct Tally {
    uint64_t sent, bytes_sent, bytes_received;
    uint64_t reached;   /* How often it got as far as its kind is meant to. */
    uint64_t amplified; /* Answers after which an unproved address had got more than it sent. */
} Tally;

typedef struct Flood {
    struct sockaddr_in server;
    uint64_t now_ms;
    Random random;
    Datagram hello; /* A TLS ClientHello, so that a handshake costs the flood nothing. */
    Tally tally;
} Flood;

typedef struct Caller {
    uint32_t number;
    int socket;
    /* Of one that writes its own datagrams. */
    int64_t credit_bytes;
    bool has_cookie;
    uint32_t cookie;
    uint16_t header; /* What ENet's datagrams begin with, once it has connected. */
    uint64_t asked_ms;
    /* Of one that has a link. */
    Identity *identity;
    LinkHost *host;
    LinkPeer *peer;
    uint16_t epoch;
    uint32_t commands_done;
} Caller;

/* Takes the caller's answers, and sends more. */
typedef void Turn(Flood *flood, Caller *caller);

/* raw.c */
Turn turn_junk, turn_greetings, turn_half_open, turn_stalled, turn_handshakes, turn_queries;
/* player.c */
Turn turn_commands;
