/*
 * Links: encrypted, authenticated connections over ENet.
 *
 * A host owns one UDP socket and never blocks. Its owner calls link_host_update() when the socket
 * is readable and at least every LINK_UPDATE_MS (a server may sleep while it has no peers), and
 * link_host_flush() after a batch of sends; an update flushes too. Time is an argument, so a test
 * may run it on a simulated clock. All hosts of a process belong to one thread, because ENet's
 * clock is global.
 */
#pragma once

#include <netinet/in.h>

#include "common/link/identity.h"
#include "common/link/query.h"

enum {
    LINK_UPDATE_MS = 50,
    LINK_SILENCE_MS = 5000,    /* A peer that has sent nothing authentic for this long is closed. */
    LINK_HANDSHAKE_MS = 10000, /* From the server's first answer until the link is open. */
    LINK_LINGER_MS = 2000,     /* How long link_close() waits for queued messages to arrive. */
    LINK_QUEUE_MAX_BYTES = 1024 * 1024, /* Memory for one peer's unacknowledged messages. */
    LINK_DATAGRAM_MAX_BYTES = 1200,
    LINK_UNRELIABLE_MAX_BYTES = 1120,
    LINK_PEERS_MAX = 4095,
};

typedef struct LinkHost LinkHost;
typedef struct LinkPeer LinkPeer;

typedef enum LinkDelivery {
    LINK_RELIABLE,   /* Once, in order, of any size up to the receiver's limit. */
    LINK_UNRELIABLE, /* At most once, in any order, in one datagram. */
} LinkDelivery;

typedef enum LinkClose {
    LINK_CLOSE_ASKED,       /* By link_close() on either side. */
    LINK_CLOSE_UNREACHABLE, /* The server never answered. */
    LINK_CLOSE_SILENT,
    LINK_CLOSE_FULL,      /* The server has no room, or none for this address. */
    LINK_CLOSE_UNTRUSTED, /* `opened` returned false, here or on the server. */
    LINK_CLOSE_BROKEN,    /* A failed handshake, a breach of the protocol, or a full queue. */
} LinkClose;

/*
 * Called only from link_host_update(); they may send and close, but not destroy the host. A
 * server hears `closed` once for each peer that it accepted. A client hears it once in any case,
 * with NULL if it never opened.
 */
typedef struct LinkHandler {
    void *user;
    /* The peer has proved that it holds link_peer_key(). Return false to refuse it. */
    bool (*opened)(void *user, LinkPeer *peer);
    /* The bytes last until the call returns. */
    void (*received)(void *user, LinkPeer *peer, Blob message);
    /* The peer is gone when the call returns. */
    void (*closed)(void *user, LinkPeer *peer, LinkClose reason);
    /* For a server that answers queries from anyone; may be NULL. `user` fills in the answer. */
    void (*describe)(void *user, ServerFacts *facts);
} LinkHandler;

typedef struct LinkDesc {
    struct sockaddr_in address; /* To listen on, or to connect to. */
    const Identity *identity;   /* Must outlive the host. */
    LinkHandler handler;
    uint32_t message_max_bytes; /* A peer that sends a longer message is closed. */
    /* For a server only. */
    uint32_t peers_max;
    uint32_t peers_per_address; /* Its rate of handshakes scales with it; 0 lifts both. */
} LinkDesc;

typedef struct LinkStats {
    uint64_t packets_in, bytes_in, packets_out, bytes_out; /* UDP payloads. */
    uint32_t peers;                                        /* Handshaking and closing ones too. */
    uint32_t receive_buffer_bytes;                         /* What the kernel granted. */
} LinkStats;

/* Of a peer's unreliable messages and probes: how many it is known to have sent, and have come. */
typedef struct LinkArrivals {
    uint32_t due, heard;
} LinkArrivals;

enum { LINK_SOCKET_BUFFER_BYTES = 4 * 1024 * 1024 };

/* Reads HOST or HOST:PORT. Looking up a name may block. */
bool link_address_resolve(const char *text, uint16_t default_port, struct sockaddr_in *address,
                          Error *error);

LinkHost *link_host_listen(const LinkDesc *desc, uint64_t now_ms, Error *error);
/* One attempt at one connection. To try again, make a new host. */
LinkHost *link_host_connect(const LinkDesc *desc, uint64_t now_ms, Error *error);
/* Sends what is queued and tells the peers, without waiting. Calls no handler. */
void link_host_destroy(LinkHost *host);

/* Does a few milliseconds of work at most. */
void link_host_update(LinkHost *host, uint64_t now_ms);
/* Whether the last update left some, so that another is due whatever the socket says. */
bool link_host_is_behind(const LinkHost *host);
void link_host_flush(LinkHost *host, uint64_t now_ms);

int link_host_socket(const LinkHost *host);
struct sockaddr_in link_host_address(const LinkHost *host);
LinkStats link_host_stats(const LinkHost *host);

/*
 * Queues a message. Does nothing on a peer that is closing. One that passes LINK_QUEUE_MAX_BYTES or
 * LINK_UNRELIABLE_MAX_BYTES breaks the link.
 */
void link_send(LinkPeer *peer, LinkDelivery delivery, Blob message);
/* Nothing more is received. Queued reliable messages get a moment to arrive; `closed` follows. */
void link_close(LinkPeer *peer);

const PublicKey *link_peer_key(const LinkPeer *peer);
struct sockaddr_in link_peer_address(const LinkPeer *peer);
uint32_t link_peer_round_trip_ms(const LinkPeer *peer);
LinkArrivals link_peer_arrivals(const LinkPeer *peer);
void link_peer_set_user(LinkPeer *peer, void *user);
void *link_peer_user(const LinkPeer *peer);
