/* How a connection starts: greetings, queries, admission, and what is let through to ENet. */
#include <string.h>

#include "common/link/a2s.h"
#include "common/link/address.h"
#include "common/link/screen.h"
#include "common/link/state.h"

enum {
    REQUEST_INTERVAL_MS = 250,
    UNFINISHED_MAX = 2000, /* Handshakes. TLS holds about 45 KB for each. */
    GIVE_WAY_AFTER_MS = 2000,
};

static bool read_greeting(Blob datagram, Greeting *greeting)
{
    if (datagram.size != sizeof *greeting)
        return false;
    memcpy(greeting, datagram.bytes, sizeof *greeting);
    return memcmp(greeting->magic, GREETING_MAGIC, sizeof greeting->magic) == 0;
}

static void send_outside_enet(LinkHost *host, ENetAddress to, ENetBuffer buffer)
{
    if (enet_socket_send(host->enet->socket, &to, &buffer, 1) > 0) {
        host->stats.packets_out++;
        host->stats.bytes_out += buffer.dataLength;
    }
}

static void send_greeting(LinkHost *host, ENetAddress to, Greeting greeting)
{
    memcpy(greeting.magic, GREETING_MAGIC, sizeof greeting.magic);
    send_outside_enet(host, to, (ENetBuffer){.data = &greeting, .dataLength = sizeof greeting});
}

void door_dial(LinkHost *host)
{
    Dial *dial = &host->dial;
    if (host->now_ms >= dial->started_ms + LINK_SILENCE_MS) {
        dial->phase = DIAL_OVER;
        host->desc.handler.closed(host->desc.handler.user, NULL, LINK_CLOSE_UNREACHABLE);
    } else if (host->now_ms >= dial->next_request_ms) {
        dial->next_request_ms = host->now_ms + REQUEST_INTERVAL_MS;
        send_greeting(host, dial->server, dial->request);
    }
}

static void greet_as_client(LinkHost *host, Greeting greeting)
{
    Dial *dial = &host->dial;
    ENetPeer *enet = &host->enet->peers[0];
    if (!address_equal(host->enet->receivedAddress, dial->server))
        return;
    if (greeting.kind == GREETING_COOKIE && dial->phase == DIAL_ASKING &&
        memcmp(greeting.nonce, dial->request.nonce, sizeof greeting.nonce) == 0) {
        dial->phase = DIAL_CONNECTING;
        dial->cookie = ntohl(greeting.cookie);
        enet_host_connect(host->enet, &dial->server, CHANNEL_COUNT, dial->cookie);
        peer_create(host, enet);
    } else if (greeting.kind == GREETING_FULL && enet->state == ENET_PEER_STATE_CONNECTING &&
               ntohl(greeting.cookie) == dial->cookie) {
        peer_end(enet->data, LINK_CLOSE_FULL);
    }
}

static void greet_as_server(LinkHost *host, Greeting greeting)
{
    const ENetAddress from = host->enet->receivedAddress;
    if (greeting.kind != GREETING_REQUEST)
        return;
    host->work += WORK_AT_DOOR;
    greeting.kind = GREETING_COOKIE;
    greeting.cookie = htonl(gate_cookie(host->gate, from, host->now_ms));
    send_greeting(host, from, greeting);
}

static void answer_query(LinkHost *host, A2sRequest request)
{
    const ENetAddress from = host->enet->receivedAddress;
    A2sPacket answer;
    host->work += WORK_AT_DOOR;
    if (!gate_cookie_holds(host->gate, from, request.challenge, host->now_ms)) {
        answer = a2s_challenge(gate_cookie(host->gate, from, host->now_ms));
    } else if (gate_take_query(host->gate, from, host->now_ms)) {
        ServerFacts facts = {0};
        host->work += WORK_DESCRIBE;
        host->desc.handler.describe(host->desc.handler.user, &facts);
        answer = a2s_answer(request.kind, &facts);
    } else {
        return;
    }
    send_outside_enet(host, from, (ENetBuffer){.data = answer.bytes, .dataLength = answer.size});
}

typedef struct Census {
    size_t free_slot; /* The lowest, which is the one that ENet takes. */
    uint32_t same_host_count;
    bool has_same_port;
    uint32_t unfinished_count;
    LinkPeer *oldest_unfinished;
} Census;

static void count_unfinished(Census *census, LinkPeer *peer)
{
    if (peer == NULL || peer->phase != PEER_HANDSHAKING)
        return;
    census->unfinished_count++;
    if (census->oldest_unfinished == NULL || peer->since_ms < census->oldest_unfinished->since_ms)
        census->oldest_unfinished = peer;
}

static Census take_census(const ENetHost *enet, ENetAddress address)
{
    Census census = {.free_slot = enet->peerCount};
    for (size_t slot = enet->peerCount; slot-- > 0;) {
        const ENetPeer *peer = &enet->peers[slot];
        count_unfinished(&census, peer->data);
        if (peer->state == ENET_PEER_STATE_DISCONNECTED) {
            census.free_slot = slot;
        } else if (peer->address.host == address.host) {
            census.same_host_count++;
            census.has_same_port |= peer->address.port == address.port;
        }
    }
    return census;
}

/* So that connections which never finish cannot keep everyone else out. */
static bool make_room(LinkHost *host, Census *census)
{
    LinkPeer *oldest = census->oldest_unfinished;
    if (census->free_slot < host->slot_count && census->unfinished_count < UNFINISHED_MAX)
        return true;
    if (oldest == NULL || host->now_ms < oldest->since_ms + GIVE_WAY_AFTER_MS)
        return false;
    if (oldest->enet->incomingPeerID < census->free_slot)
        census->free_slot = oldest->enet->incomingPeerID;
    enet_peer_reset(oldest->enet); /* First, so that nothing is sent while ENet is receiving. */
    peer_destroy(oldest);
    return true;
}

static void send_full(LinkHost *host, ENetAddress to, uint32_t cookie)
{
    send_greeting(host, to, (Greeting){.kind = GREETING_FULL, .cookie = htonl(cookie)});
}

static bool admit(LinkHost *host, uint32_t cookie)
{
    ENetHost *enet = host->enet;
    const ENetAddress from = enet->receivedAddress;
    host->work += WORK_AT_DOOR;
    if (!gate_cookie_holds(host->gate, from, cookie, host->now_ms) ||
        !gate_take_connect(host->gate, from, host->now_ms))
        return false;
    host->work += (uint32_t)enet->peerCount / WORK_SLOTS_SCANNED;
    Census census = take_census(enet, from);
    if (census.has_same_port)
        return false;
    if (census.same_host_count >= enet->duplicatePeers ||
        !gate_take_handshake(host->gate, from, host->now_ms)) {
        send_full(host, from, cookie);
        return false;
    }
    if (!make_room(host, &census)) {
        if (census.free_slot == host->slot_count) /* Otherwise ENet's next try may find room. */
            send_full(host, from, cookie);
        return false;
    }
    ENetPeer *slot = &enet->peers[census.free_slot];
    if (slot->data != NULL) /* ENet gives up on a half-made connection without an event. */
        peer_destroy(slot->data);
    if (census.free_slot == enet->peerCount)
        enet->peerCount++;
    peer_create(host, slot);
    return true;
}

static bool lets_through(LinkHost *host, Blob datagram)
{
    Greeting greeting;
    A2sRequest request;
    uint32_t cookie = 0;
    if (read_greeting(datagram, &greeting)) {
        (host->role == ROLE_SERVER ? greet_as_server : greet_as_client)(host, greeting);
        return false;
    }
    if (a2s_read_request(datagram, &request)) {
        if (host->role == ROLE_SERVER && host->desc.handler.describe != NULL)
            answer_query(host, request);
        return false;
    }
    if (screen_connect(datagram, &cookie))
        return host->role == ROLE_SERVER && admit(host, cookie);
    ENetPeer *sender = screen_sender(host->enet);
    if (sender == NULL)
        return false;
    const LinkPeer *peer = sender->data;
    if (peer->outbox.first != NULL) /* An acknowledgement may move its window. */
        peer_needs_flush(peer);
    return screen_commands(sender, datagram, !peer->was_heard);
}

int door_intercept(ENetHost *enet, ENetEvent *event)
{
    (void)event;
    LinkHost *host = enet->compressor.context;
    host->work += WORK_DATAGRAM;
    host->stats.packets_in++;
    host->stats.bytes_in += enet->receivedDataLength;
    return lets_through(host, (Blob){enet->receivedData, enet->receivedDataLength}) ? 0 : 1;
}
