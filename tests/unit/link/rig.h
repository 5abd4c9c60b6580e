/* A server and its clients on loopback and a simulated clock, with a record of what each heard. */
#pragma once

#include "common/link/link.h"
#include "common/link/relay.h"
#include "tests/support/test.h"

enum { RIG_CLIENTS_MAX = 800, RIG_STEP_MS = 5, RIG_MESSAGE_MAX_BYTES = 256 * 1024 };

typedef struct End {
    LinkHost *host;
    Identity *identity;
    Relay *relay;
    LinkPeer *peer; /* The last to open, until it closes. */
    bool refuses, echoes, frozen;
    uint32_t opened, received, closed, closed_unopened;
    LinkClose reason;
    uint64_t digest;      /* Of every message, in order. */
    uint8_t tally[65536]; /* How often each message made by rig_send_number() came. */
} End;

typedef struct Rig {
    uint64_t now_ms;
    End *server;
    End *clients[RIG_CLIENTS_MAX];
    uint32_t client_count;
} Rig;

/* Takes the limits and the address from `desc`, with roomy defaults. Owns `identity`, if any. */
Rig *rig_create(LinkDesc desc, Identity *identity);
/* A server with one open client. */
Rig *rig_create_pair(void);
void rig_destroy(Rig *rig);

End *rig_dial(Rig *rig, struct sockaddr_in address, Identity *identity);
End *rig_dial_through(Rig *rig, RelayDesc network);
/* Dials through a relay, and runs until both ends are open. */
void rig_open_through(Rig *rig, RelayDesc network);
RelayDesc rig_bad_network(uint64_t seed);
void rig_raise_file_limit(void);
/* Dials the server, and runs until the client has opened or closed. */
End *rig_join(Rig *rig);
void rig_hang_up(End *end);

void rig_run(Rig *rig, uint32_t duration_ms);
void rig_run_in_steps(Rig *rig, uint32_t duration_ms, uint32_t step_ms);

void rig_send_number(LinkPeer *peer, LinkDelivery delivery, uint16_t number);
uint64_t rig_digest(uint64_t digest, Blob message);
/* Fails unless a message gets from `client` to the server. */
void rig_assert_works(Rig *rig, End *client);
void rig_assert_closed(const End *end, LinkClose reason);
/* MUSTER_SEED, or a fixed one. It is printed. */
uint64_t rig_seed(void);
