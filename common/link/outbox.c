/* Bounding what is queued for a peer, and how far it runs ahead of a lost packet. */
#include "common/link/outbox.h"

#include <stdlib.h>

enum { PACKET_UPKEEP_BYTES = 96 }; /* An ENetPacket, a seal, and the allocator's own records. */

ENetPacket *packet_create(size_t size, ENetPacketFlag flag)
{
    ENetPacket *packet = enet_packet_create(NULL, size, flag);
    if (packet == NULL)
        abort(); /* As ENet itself does when memory runs out. */
    return packet;
}

bool outbox_has_room(const Outbox *outbox, size_t size)
{
    return size <= LINK_QUEUE_MAX_BYTES &&
           outbox->memory_bytes + size + (size / PIECE_MAX_BYTES + 1) * PACKET_UPKEEP_BYTES <=
               LINK_QUEUE_MAX_BYTES;
}

static uint32_t memory_of(const ENetPacket *packet)
{
    return (uint32_t)packet->dataLength + PACKET_UPKEEP_BYTES;
}

uint8_t *outbox_add(Outbox *outbox, size_t size)
{
    ENetPacket *packet = packet_create(size, ENET_PACKET_FLAG_RELIABLE);
    packet->referenceCount = 1; /* ENet holds a second reference until the acknowledgement. */
    if (outbox->first == NULL)
        outbox->first = packet;
    else
        outbox->last->userData = packet;
    outbox->last = packet;
    if (outbox->waiting == NULL)
        outbox->waiting = packet;
    outbox->memory_bytes += memory_of(packet);
    return packet->data;
}

static void drop_first(Outbox *outbox)
{
    ENetPacket *packet = outbox->first;
    outbox->first = packet->userData;
    outbox->memory_bytes -= memory_of(packet);
    enet_packet_destroy(packet);
}

void outbox_advance(Outbox *outbox, ENetPeer *peer)
{
    for (; outbox->given_count > 0 && outbox->first->referenceCount == 1; outbox->given_count--)
        drop_first(outbox);
    while (outbox->waiting != NULL && outbox->given_count < WINDOW_PACKETS &&
           enet_peer_send(peer, CHANNEL_RELIABLE, outbox->waiting) == 0) {
        outbox->waiting = outbox->waiting->userData;
        outbox->given_count++;
    }
}

void outbox_clear(Outbox *outbox)
{
    while (outbox->first != NULL)
        drop_first(outbox);
    *outbox = (Outbox){0};
}
