/* Delaying and dropping datagrams between a client and a server. */
#include "common/link/relay.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/link/address.h"
#include "common/link/link.h"
#include "common/math/random.h"
#include "proto/memory.h"

enum { HELD_MAX = 4096 }; /* Past this a datagram is lost, as in a router's full queue. */

typedef enum Side { SIDE_CLIENT, SIDE_SERVER, SIDE_COUNT } Side;

typedef struct Held {
    struct Held *next;
    uint64_t due_ms;
    Side to;
    size_t size;
    uint8_t bytes[];
} Held;

struct Relay {
    RelayDesc desc;
    Random random;
    int sockets[SIDE_COUNT];
    struct sockaddr_in ends[SIDE_COUNT];
    Held *held; /* Soonest first. */
    uint32_t held_count;
};

static int open_socket(ENetAddress local)
{
    const struct sockaddr_in address = address_from_enet(local);
    const int buffer_bytes = LINK_SOCKET_BUFFER_BYTES;
    const int opened = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (opened < 0)
        return -1;
    setsockopt(opened, SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
    if (bind(opened, (const struct sockaddr *)&address, sizeof address) == 0)
        return opened;
    close(opened);
    return -1;
}

static int open_server_side(const Relay *relay)
{
    return open_socket(address_facing(address_to_enet(relay->ends[SIDE_SERVER])));
}

Relay *relay_create(const RelayDesc *desc, Error *error)
{
    Relay *relay = memory_zeroed(1, sizeof *relay);
    relay->desc = *desc;
    relay->random.seed = desc->seed;
    relay->ends[SIDE_SERVER] = address_from_enet(address_to_reach(desc->server));
    relay->sockets[SIDE_CLIENT] = open_socket((ENetAddress){.host = htonl(INADDR_LOOPBACK)});
    relay->sockets[SIDE_SERVER] = open_server_side(relay);
    if (relay->sockets[SIDE_CLIENT] >= 0 && relay->sockets[SIDE_SERVER] >= 0)
        return relay;
    error_set(error, "cannot open a socket for the simulated network: %s", strerror(errno));
    relay_destroy(relay);
    return NULL;
}

static void drop_first(Relay *relay)
{
    Held *first = relay->held;
    relay->held = first->next;
    relay->held_count--;
    free(first);
}

void relay_destroy(Relay *relay)
{
    if (relay == NULL)
        return;
    while (relay->held != NULL)
        drop_first(relay);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (relay->sockets[side] >= 0)
            close(relay->sockets[side]);
    free(relay);
}

struct sockaddr_in relay_address(const Relay *relay)
{
    ENetAddress address = {0};
    enet_socket_get_address(relay->sockets[SIDE_CLIENT], &address);
    return address_from_enet(address);
}

static uint32_t draw_delay_ms(Relay *relay)
{
    const uint32_t middle_ms = relay->desc.lag_ms / 2;
    const uint32_t half_span_ms = relay->desc.jitter_ms / 2;
    const uint32_t least_ms = middle_ms > half_span_ms ? middle_ms - half_span_ms : 0;
    return least_ms + random_below(&relay->random, relay->desc.jitter_ms + 1);
}

static void hold(Relay *relay, Side to, Blob datagram, uint64_t now_ms)
{
    if (random_below(&relay->random, 100) < relay->desc.loss_percent ||
        relay->held_count == HELD_MAX)
        return;
    Held *held = memory_zeroed(1, sizeof *held + datagram.size);
    held->due_ms = now_ms + draw_delay_ms(relay);
    held->to = to;
    held->size = datagram.size;
    memcpy(held->bytes, datagram.bytes, datagram.size);
    Held **place = &relay->held;
    while (*place != NULL && (*place)->due_ms <= held->due_ms)
        place = &(*place)->next;
    held->next = *place;
    *place = held;
    relay->held_count++;
}

/* As behind a NAT, a new client gets a new port, and so none of the old one's datagrams. */
static void serve(Relay *relay, struct sockaddr_in client)
{
    if (address_equal(address_to_enet(client), address_to_enet(relay->ends[SIDE_CLIENT])))
        return;
    relay->ends[SIDE_CLIENT] = client;
    while (relay->held != NULL)
        drop_first(relay);
    const int fresh = open_server_side(relay);
    if (fresh < 0)
        return;
    close(relay->sockets[SIDE_SERVER]);
    relay->sockets[SIDE_SERVER] = fresh;
}

static void take(Relay *relay, Side from, uint64_t now_ms)
{
    for (uint32_t taken = 0; taken < HELD_MAX; taken++) {
        uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
        struct sockaddr_in sender = {0};
        socklen_t sender_size = sizeof sender;
        const ssize_t size = recvfrom(relay->sockets[from], bytes, sizeof bytes, 0,
                                      (struct sockaddr *)&sender, &sender_size);
        if (size < 0)
            return;
        if (from == SIDE_CLIENT)
            serve(relay, sender);
        if (address_equal(address_to_enet(sender), address_to_enet(relay->ends[from])))
            hold(relay, from == SIDE_CLIENT ? SIDE_SERVER : SIDE_CLIENT,
                 (Blob){bytes, (size_t)size}, now_ms);
    }
}

void relay_update(Relay *relay, uint64_t now_ms)
{
    take(relay, SIDE_CLIENT, now_ms);
    take(relay, SIDE_SERVER, now_ms);
    while (relay->held != NULL && relay->held->due_ms <= now_ms) {
        const Held *due = relay->held;
        sendto(relay->sockets[due->to], due->bytes, due->size, 0,
               (const struct sockaddr *)&relay->ends[due->to], sizeof relay->ends[due->to]);
        drop_first(relay);
    }
}
