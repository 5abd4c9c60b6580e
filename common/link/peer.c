/* One connection: its handshake, its sealed messages, its timers and its end. */
#include <errno.h>
#include <openssl/ssl.h>
#include <stdlib.h>
#include <string.h>

#include "common/link/address.h"
#include "common/link/state.h"
#include "proto/memory.h"

enum {
    /* A server waits longer before it probes, so an idle link costs one exchange and not two. */
    CLIENT_QUIET_MS = 2000,
    SERVER_QUIET_MS = 2500,
    PROBE_INTERVAL_MS = 250,
    PING_INTERVAL_MS = 4000, /* ENet's pings only keep its round-trip time fresh. */
    UNACKNOWLEDGED_MS = 15000,
};

void peer_create(LinkHost *host, ENetPeer *enet)
{
    LinkPeer *peer = memory_zeroed(1, sizeof *peer);
    peer->host = host;
    peer->enet = enet;
    peer->since_ms = host->now_ms;
    enet->data = peer;
    host->stats.peers++;
}

void peer_needs_flush(const LinkPeer *peer)
{
    const uint16_t slot = peer->enet->incomingPeerID;
    peer->host->unflushed[slot / 64] |= UINT64_C(1) << (slot % 64);
}

void peer_end(LinkPeer *peer, LinkClose reason)
{
    if (peer->phase < PEER_CLOSING)
        peer->reason = reason;
    peer->phase = PEER_ENDED;
    peer->host->next_sweep_ms = 0;
}

/*
 * Runs an ENet call that sends, with the host narrowed to this peer. ENet then scans no other, and
 * a send error can neither skip another nor be blamed on one. Returns false after such an error.
 */
static bool transmit(LinkPeer *peer, void (*send)(ENetPeer *enet))
{
    ENetHost *enet = peer->host->enet;
    ENetPeer *const peers = enet->peers;
    const size_t peer_count = enet->peerCount;
    enet->peers = peer->enet;
    enet->peerCount = 1;
    enet_time_set((uint32_t)peer->host->now_ms);
    errno = 0;
    send(peer->enet);
    enet->peers = peers;
    enet->peerCount = peer_count;
    return errno == 0 || errno == EAGAIN || errno == ENOBUFS || errno == ENOMEM;
}

static void send_queued(ENetPeer *enet)
{
    enet_host_flush(enet->host);
}

static void send_disconnect(ENetPeer *enet)
{
    enet_peer_disconnect_now(enet, 0);
}

void peer_flush(LinkPeer *peer)
{
    outbox_advance(&peer->outbox, peer->enet);
    if (!transmit(peer, send_queued))
        peer_end(peer, LINK_CLOSE_BROKEN);
    else if (peer->phase == PEER_CLOSING && peer->outbox.first == NULL)
        peer_end(peer, peer->reason);
}

static void send_numbered(LinkPeer *peer, Channel channel, Blob message)
{
    ENetPacket *packet = packet_create(SEAL_NUMBER_BYTES + message.size + SEAL_TAG_BYTES,
                                       ENET_PACKET_FLAG_UNSEQUENCED);
    seal_numbered(&peer->sending[channel], peer->host->cipher, message, packet->data);
    if (enet_peer_send(peer->enet, (uint8_t)channel, packet) != 0)
        enet_packet_destroy(packet);
    peer_needs_flush(peer);
}

static void send_signal(LinkPeer *peer, Signal signal)
{
    const uint8_t byte = (uint8_t)signal;
    send_numbered(peer, CHANNEL_SIGNAL, (Blob){&byte, 1});
}

static void send_piece(LinkPeer *peer, Piece piece, Blob body)
{
    uint8_t *bytes = outbox_add(&peer->outbox, 1 + body.size + SEAL_TAG_BYTES);
    bytes[0] = (uint8_t)piece;
    if (body.size > 0)
        memcpy(bytes + 1, body.bytes, body.size);
    seal_ordered(&peer->sending[CHANNEL_RELIABLE], peer->host->cipher, (Blob){bytes, 1 + body.size},
                 bytes);
    peer_needs_flush(peer);
}

void link_send(LinkPeer *peer, LinkDelivery delivery, Blob message)
{
    if (peer->phase != PEER_OPEN)
        return;
    if (delivery == LINK_UNRELIABLE && message.size <= LINK_UNRELIABLE_MAX_BYTES) {
        send_numbered(peer, CHANNEL_UNRELIABLE, message);
    } else if (delivery == LINK_RELIABLE && outbox_has_room(&peer->outbox, message.size)) {
        while (message.size > PIECE_MAX_BYTES) {
            send_piece(peer, PIECE_MORE, (Blob){message.bytes, PIECE_MAX_BYTES});
            message = (Blob){message.bytes + PIECE_MAX_BYTES, message.size - PIECE_MAX_BYTES};
        }
        send_piece(peer, PIECE_LAST, message);
    } else {
        peer_end(peer, LINK_CLOSE_BROKEN);
    }
}

static void begin_closing(LinkPeer *peer, Piece farewell, LinkClose reason)
{
    if (peer->phase != PEER_OPEN)
        return;
    send_piece(peer, farewell, (Blob){0});
    peer->phase = PEER_CLOSING;
    peer->reason = reason;
    peer->since_ms = peer->host->now_ms;
}

void link_close(LinkPeer *peer)
{
    begin_closing(peer, PIECE_CLOSE, LINK_CLOSE_ASKED);
}

void peer_destroy(LinkPeer *peer)
{
    if (peer->has_keys) {
        if (peer->reason == LINK_CLOSE_BROKEN)
            send_signal(peer, SIGNAL_ABORT);
        transmit(peer, send_queued);
    } else if (peer->enet->state == ENET_PEER_STATE_CONNECTED) {
        transmit(peer, send_disconnect);
    }
    enet_peer_reset(peer->enet);
    peer->enet->data = NULL;
    peer->host->stats.peers--;
    outbox_clear(&peer->outbox);
    SSL_free(peer->tls);
    free(peer->partial);
    OPENSSL_cleanse(peer, sizeof *peer);
    free(peer);
}

static void open_link(LinkPeer *peer, const HandshakeResult *result)
{
    LinkHost *host = peer->host;
    const LinkRole other = host->role == ROLE_SERVER ? ROLE_CLIENT : ROLE_SERVER;
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        peer->sending[channel].secret = result->keys[host->role][channel];
        peer->receiving[channel].secret = result->keys[other][channel];
    }
    SSL_free(peer->tls);
    peer->tls = NULL;
    peer->key = result->peer_key;
    peer->has_keys = true;
    peer->phase = PEER_OPEN;
    peer->since_ms = host->now_ms;
    peer->was_accepted = host->desc.handler.opened(host->desc.handler.user, peer);
    if (peer->was_accepted)
        return;
    if (host->role == ROLE_SERVER) {
        begin_closing(peer, PIECE_REFUSE, LINK_CLOSE_UNTRUSTED);
    } else { /* The last flight is never sent, so this server does not learn the player's key. */
        peer->has_keys = false;
        peer_end(peer, LINK_CLOSE_UNTRUSTED);
    }
}

static void advance_handshake(LinkPeer *peer, Blob input)
{
    HandshakeResult result;
    const HandshakeStatus status = handshake_advance(peer->tls, input, &result);
    if (status != HANDSHAKE_WAITING || BIO_pending(SSL_get_wbio(peer->tls)) > 0)
        peer->host->work += WORK_HANDSHAKE;
    if (status == HANDSHAKE_FAILED) {
        peer_end(peer, LINK_CLOSE_BROKEN);
        return;
    }
    uint8_t output[PACKET_MAX_BYTES];
    for (size_t size = 0; (size = handshake_output(peer->tls, output, sizeof output)) > 0;)
        memcpy(outbox_add(&peer->outbox, size), output, size);
    peer_needs_flush(peer);
    if (status == HANDSHAKE_DONE)
        open_link(peer, &result);
    OPENSSL_cleanse(&result, sizeof result);
}

void peer_connected(LinkPeer *peer)
{
    ENetPeer *enet = peer->enet;
    enet->packetThrottleInterval = THROTTLE_INTERVAL_MS;
    enet->packetThrottleAcceleration = THROTTLE_ACCELERATION;
    enet->packetThrottleDeceleration = THROTTLE_DECELERATION;
    enet_peer_ping_interval(enet, PING_INTERVAL_MS);
    enet_peer_timeout(enet, 0, UNACKNOWLEDGED_MS, UNACKNOWLEDGED_MS);
    if (peer->host->role == ROLE_SERVER) {
        peer->tls = handshake_create(peer->host->tls_context, ROLE_SERVER);
        return;
    }
    /* A client's context goes with its handshake, so a process of many clients keeps none. */
    SSL_CTX *context = handshake_context_create(peer->host->desc.identity);
    peer->tls = handshake_create(context, ROLE_CLIENT);
    SSL_CTX_free(context);
    advance_handshake(peer, (Blob){0});
    /* In one datagram with ENet's acknowledgement: a server drops a hello that overtakes it. */
    peer_flush(peer);
}

static void deliver(LinkPeer *peer, Blob message)
{
    const LinkDesc *desc = &peer->host->desc;
    if (message.size > desc->message_max_bytes)
        peer_end(peer, LINK_CLOSE_BROKEN);
    else
        desc->handler.received(desc->handler.user, peer, message);
}

/* No length is declared ahead, so memory grows only with what has really come. */
static void gather(LinkPeer *peer, Blob body, bool is_last)
{
    const size_t size = peer->partial_size + body.size;
    if (size > peer->host->desc.message_max_bytes) {
        peer_end(peer, LINK_CLOSE_BROKEN);
        return;
    }
    peer->partial = memory_resized(peer->partial, size, 1);
    memcpy(peer->partial + peer->partial_size, body.bytes, body.size);
    peer->partial_size = size;
    if (!is_last)
        return;
    deliver(peer, (Blob){peer->partial, size});
    free(peer->partial);
    peer->partial = NULL;
    peer->partial_size = 0;
}

static void take_piece(LinkPeer *peer, Blob plain)
{
    const int32_t piece = plain.size > 0 ? plain.bytes[0] : -1;
    if (piece == PIECE_MORE || piece == PIECE_LAST)
        gather(peer, (Blob){plain.bytes + 1, plain.size - 1}, piece == PIECE_LAST);
    else if (piece == PIECE_CLOSE)
        peer_end(peer, LINK_CLOSE_ASKED);
    else
        peer_end(peer, piece == PIECE_REFUSE ? LINK_CLOSE_UNTRUSTED : LINK_CLOSE_BROKEN);
}

static void take_signal(LinkPeer *peer, Blob plain)
{
    const int32_t signal = plain.size == 1 ? plain.bytes[0] : -1;
    if (signal == SIGNAL_PROBE)
        send_signal(peer, SIGNAL_ANSWER);
    else if (signal != SIGNAL_ANSWER)
        peer_end(peer, LINK_CLOSE_BROKEN);
}

static const struct {
    bool (*open)(Seal *seal, EVP_CIPHER_CTX *cipher, uint8_t *sealed, size_t size, Blob *plain);
    void (*take)(LinkPeer *peer, Blob plain);
} channels[CHANNEL_COUNT] = {
    [CHANNEL_RELIABLE] = {seal_open_ordered, take_piece},
    [CHANNEL_UNRELIABLE] = {seal_open_numbered, deliver},
    [CHANNEL_SIGNAL] = {seal_open_numbered, take_signal},
};

void peer_receive(LinkPeer *peer, Channel channel, ENetPacket *packet)
{
    if (peer->phase == PEER_HANDSHAKING && channel == CHANNEL_RELIABLE) {
        advance_handshake(peer, (Blob){packet->data, packet->dataLength});
        return;
    }
    if (peer->phase != PEER_OPEN)
        return;
    Blob plain;
    if (channels[channel].open(&peer->receiving[channel], peer->host->cipher, packet->data,
                               packet->dataLength, &plain)) {
        peer->was_heard = true;
        peer->numbered_heard += channel != CHANNEL_RELIABLE;
        peer->since_ms = peer->host->now_ms;
        channels[channel].take(peer, plain);
    } else if (channel == CHANNEL_RELIABLE) { /* The real packet of that number is now lost. */
        peer_end(peer, LINK_CLOSE_BROKEN);
    }
}

void peer_check_timers(LinkPeer *peer)
{
    static const uint32_t patience_ms[] = {
        [PEER_HANDSHAKING] = LINK_HANDSHAKE_MS,
        [PEER_OPEN] = LINK_SILENCE_MS,
        [PEER_CLOSING] = LINK_LINGER_MS,
        [PEER_ENDED] = 0,
    };
    const uint64_t now_ms = peer->host->now_ms;
    const uint32_t quiet_ms = peer->host->role == ROLE_SERVER ? SERVER_QUIET_MS : CLIENT_QUIET_MS;
    if (now_ms >= peer->since_ms + patience_ms[peer->phase]) {
        peer_end(peer, LINK_CLOSE_SILENT);
    } else if (peer->phase == PEER_OPEN && now_ms >= peer->since_ms + quiet_ms &&
               now_ms >= peer->probed_ms + PROBE_INTERVAL_MS) {
        peer->probed_ms = now_ms;
        send_signal(peer, SIGNAL_PROBE);
    }
}

const PublicKey *link_peer_key(const LinkPeer *peer)
{
    return &peer->key;
}

struct sockaddr_in link_peer_address(const LinkPeer *peer)
{
    return address_from_enet(peer->enet->address);
}

uint32_t link_peer_round_trip_ms(const LinkPeer *peer)
{
    return peer->enet->roundTripTime;
}

LinkArrivals link_peer_arrivals(const LinkPeer *peer)
{
    const Seal *seals = peer->receiving;
    return (LinkArrivals){(uint32_t)(seals[CHANNEL_UNRELIABLE].next + seals[CHANNEL_SIGNAL].next),
                          (uint32_t)peer->numbered_heard};
}

void link_peer_set_user(LinkPeer *peer, void *user)
{
    peer->user = user;
}

void *link_peer_user(const LinkPeer *peer)
{
    return peer->user;
}
