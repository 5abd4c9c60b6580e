/* The insides of hosts and peers, for the link's own files and tests. */
#pragma once

#include "common/link/gate.h"
#include "common/link/handshake.h"
#include "common/link/outbox.h"

typedef enum PeerPhase {
    PEER_HANDSHAKING,
    PEER_OPEN,
    PEER_CLOSING, /* Waiting for its outbox to empty. */
    PEER_ENDED,   /* The next update removes it. */
} PeerPhase;

struct LinkPeer {
    LinkHost *host;
    ENetPeer *enet; /* Its `data` points back here. */
    void *user;
    PeerPhase phase;
    LinkClose reason;
    bool has_keys;
    bool was_accepted;
    bool was_heard;    /* A sealed message has come, so the other end has its keys too. */
    uint64_t since_ms; /* When the phase began; while open, the last authentic message. */
    uint64_t probed_ms;
    uint64_t numbered_heard;
    SSL *tls;
    PublicKey key;
    Seal sending[CHANNEL_COUNT], receiving[CHANNEL_COUNT];
    Outbox outbox;
    uint8_t *partial; /* The pieces of a message so far. */
    size_t partial_size;
};

typedef enum DialPhase { DIAL_ASKING, DIAL_CONNECTING, DIAL_OVER } DialPhase;

/* A client's one attempt. */
typedef struct Dial {
    DialPhase phase;
    ENetAddress server;
    Greeting request;
    uint32_t cookie;
    uint64_t started_ms, next_request_ms;
} Dial;

/*
 * What each kind of work counts for, in about the microseconds that it takes. An update stops at
 * its budget, so that no flood keeps the caller from its ticks. It reads no clock.
 */
enum {
    WORK_BUDGET = 4000,
    WORK_DATAGRAM = 1,
    WORK_EVENT = 2,
    WORK_AT_DOOR = 8, /* A cookie, and an answer. */
    WORK_DESCRIBE = 20,
    WORK_HANDSHAKE = 200,    /* One flight. */
    WORK_SLOTS_SCANNED = 32, /* So many count for 1. */
};

struct LinkHost {
    LinkDesc desc;
    LinkRole role;
    ENetHost
        *enet; /* Its `peerCount` stops after the last slot in use, which shortens its scans. */
    uint32_t slot_count;
    uint64_t now_ms, next_sweep_ms;
    uint32_t work;                                  /* In the last update. */
    uint64_t unflushed[(LINK_PEERS_MAX + 63) / 64]; /* A bit for each slot. */
    EVP_CIPHER_CTX *cipher;
    LinkStats stats;
    SSL_CTX *tls_context; /* A server's. */
    Gate *gate;           /* A server's. */
    Dial dial;            /* A client's. */
};

/* door.c: every datagram passes here before ENet sees it. */
int door_intercept(ENetHost *enet, ENetEvent *event);
/* Asks for a cookie when that is due, or gives up. */
void door_dial(LinkHost *host);

/* peer.c */
void peer_create(LinkHost *host, ENetPeer *enet);
void peer_connected(LinkPeer *peer);
void peer_receive(LinkPeer *peer, Channel channel, ENetPacket *packet);
void peer_check_timers(LinkPeer *peer);
void peer_needs_flush(const LinkPeer *peer);
void peer_flush(LinkPeer *peer);
/* Calls no handler, so it is safe anywhere. The first reason stands. */
void peer_end(LinkPeer *peer, LinkClose reason);
void peer_destroy(LinkPeer *peer);
