/* A peer's reliable packets, from when they are queued until they are acknowledged. */
#pragma once

#include "common/link/wire.h"

/* The packets are chained by their `userData`, oldest first. */
typedef struct Outbox {
    ENetPacket *first, *last;
    ENetPacket *waiting;   /* The first that ENet has not been given. */
    uint32_t given_count;  /* Those before it. */
    uint32_t memory_bytes; /* Of them all. */
} Outbox;

/* A packet of `size` bytes, for the caller to fill. */
ENetPacket *packet_create(size_t size, ENetPacketFlag flag);

/* Whether a message of `size` bytes keeps the outbox within LINK_QUEUE_MAX_BYTES. */
bool outbox_has_room(const Outbox *outbox, size_t size);
/* Queues a packet, and returns its `size` bytes to be filled. */
uint8_t *outbox_add(Outbox *outbox, size_t size);
/* Forgets what has been acknowledged, and gives ENet what the window then allows. */
void outbox_advance(Outbox *outbox, ENetPeer *peer);
/* For after ENet has let go of the peer. */
void outbox_clear(Outbox *outbox);
