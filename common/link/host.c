/* A socket and its peers: setting ENet up, driving it, and removing the peers that have ended. */
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <netinet/udp.h>
#include <openssl/ssl.h>
#include <stdlib.h>
#include <string.h>

#include "common/link/address.h"
#include "common/link/crypto.h"
#include "common/link/state.h"
#include "proto/memory.h"
#include "proto/sentences.h"

enum {
    PASS_DATAGRAMS = 256,
    SWEEP_INTERVAL_MS = LINK_UPDATE_MS / 2,
};

/* An empty or oversized datagram costs ENet a whole pass over its peers, so the kernel drops it. */
static void filter_sizes(ENetSocket socket)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_LEN, 0),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, sizeof(struct udphdr), 0, 2),
        BPF_JUMP(BPF_JMP | BPF_JGT | BPF_K, sizeof(struct udphdr) + LINK_DATAGRAM_MAX_BYTES, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, UINT32_MAX),
        BPF_STMT(BPF_RET | BPF_K, 0),
    };
    const struct sock_fprog filter = {.len = COUNT_OF(steps), .filter = steps};
    setsockopt(socket, SOL_SOCKET, SO_ATTACH_FILTER, &filter, sizeof filter);
}

static void configure(LinkHost *host)
{
    ENetHost *enet = host->enet;
    enet->intercept = door_intercept;
    enet->compressor.context =
        host; /* ENet's only spare pointer. With no functions it is unused. */
    enet->maximumPacketSize = PACKET_MAX_BYTES;
    /* Were it less than a window and a pass, ENet could refuse the very packet that it waits for.
     */
    enet->maximumWaitingData = (size_t)(WINDOW_PACKETS + PASS_DATAGRAMS) * LINK_DATAGRAM_MAX_BYTES;
    enet->mtu = LINK_DATAGRAM_MAX_BYTES;
    enet->peers[0].mtu = LINK_DATAGRAM_MAX_BYTES; /* What a client's CONNECT asks for. */
    enet->peerCount = 1;
    crypto_random(&enet->randomSeed, sizeof enet->randomSeed);

    int granted_bytes = 0;
    socklen_t size = sizeof granted_bytes;
    filter_sizes(enet->socket);
    fcntl(enet->socket, F_SETFD, FD_CLOEXEC);
    enet_socket_set_option(enet->socket, ENET_SOCKOPT_RCVBUF, LINK_SOCKET_BUFFER_BYTES);
    enet_socket_set_option(enet->socket, ENET_SOCKOPT_SNDBUF, LINK_SOCKET_BUFFER_BYTES);
    getsockopt(enet->socket, SOL_SOCKET, SO_RCVBUF, &granted_bytes, &size);
    host->stats.receive_buffer_bytes = (uint32_t)granted_bytes / 2; /* Linux reports double. */
}

/* Leaves errno set if it fails. */
static LinkHost *host_create(const LinkDesc *desc, ENetAddress local, uint32_t slot_count,
                             uint64_t now_ms)
{
    ENetHost *enet = enet_host_create(&local, slot_count, CHANNEL_COUNT, 0, 0);
    if (enet == NULL)
        return NULL;
    LinkHost *host = memory_zeroed(1, sizeof *host);
    host->desc = *desc;
    host->enet = enet;
    host->slot_count = slot_count;
    host->now_ms = now_ms;
    host->cipher = seal_cipher_create();
    configure(host);
    return host;
}

LinkHost *link_host_listen(const LinkDesc *desc, uint64_t now_ms, Error *error)
{
    if (desc->peers_max == 0 || desc->peers_max > LINK_PEERS_MAX) {
        error_set(error, "cannot serve %u players: the limit must be from 1 to %d", desc->peers_max,
                  LINK_PEERS_MAX);
        return NULL;
    }
    LinkHost *host = host_create(desc, address_to_enet(desc->address), desc->peers_max, now_ms);
    if (host == NULL) {
        const char *cause = errno == EADDRINUSE ? "address in use" : strerror(errno);
        char name[INET_ADDRSTRLEN];
        error_set(error, "cannot listen on %s:%u: %s",
                  inet_ntop(AF_INET, &desc->address.sin_addr, name, sizeof name),
                  ntohs(desc->address.sin_port), cause);
        return NULL;
    }
    host->role = ROLE_SERVER;
    host->tls_context = handshake_context_create(desc->identity);
    host->gate = gate_create(desc->peers_per_address);
    if (desc->peers_per_address > 0)
        host->enet->duplicatePeers = desc->peers_per_address;
    return host;
}

LinkHost *link_host_connect(const LinkDesc *desc, uint64_t now_ms, Error *error)
{
    const ENetAddress server = address_to_reach(desc->address);
    LinkHost *host = host_create(desc, address_facing(server), 1, now_ms);
    if (host == NULL) {
        error_set(error, SAY_NO_SOCKET, strerror(errno));
        return NULL;
    }
    host->role = ROLE_CLIENT;
    host->dial = (Dial){.server = server, .started_ms = now_ms, .request.kind = GREETING_REQUEST};
    crypto_random(host->dial.request.nonce, sizeof host->dial.request.nonce);
    door_dial(host);
    return host;
}

void link_host_destroy(LinkHost *host)
{
    if (host == NULL)
        return;
    for (size_t slot = 0; slot < host->enet->peerCount; slot++) {
        LinkPeer *peer = host->enet->peers[slot].data;
        if (peer == NULL)
            continue;
        link_close(peer);
        peer_flush(peer);
        peer_destroy(peer);
    }
    enet_host_destroy(host->enet);
    EVP_CIPHER_CTX_free(host->cipher);
    SSL_CTX_free(host->tls_context);
    free(host->gate);
    free(host);
}

static void remove_peer(LinkHost *host, LinkPeer *peer)
{
    const LinkHandler *handler = &host->desc.handler;
    if (peer->was_accepted || host->role == ROLE_CLIENT)
        handler->closed(handler->user, peer->was_accepted ? peer : NULL, peer->reason);
    peer_destroy(peer);
    ENetHost *enet = host->enet;
    while (enet->peerCount > 1 && enet->peers[enet->peerCount - 1].data == NULL)
        enet->peerCount--;
}

static void dispatch(LinkHost *host, const ENetEvent *event)
{
    LinkPeer *peer = event->peer->data;
    host->work += WORK_EVENT;
    if (event->type == ENET_EVENT_TYPE_CONNECT) {
        peer_connected(peer);
    } else if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        peer_receive(peer, event->channelID, event->packet);
        enet_packet_destroy(event->packet);
    } else {
        peer_end(peer, LINK_CLOSE_BROKEN);
        remove_peer(host, peer); /* At once, because ENet has already freed its slot. */
    }
}

/*
 * One pass of ENet: send, read a batch, send. Returns whether it read the socket dry. It also stops
 * at an empty or oversized datagram, a new connection or a send error, and only errno tells. Events
 * past the budget stay with ENet, which reads nothing more until they have been taken.
 */
static bool run_pass(LinkHost *host)
{
    ENetEvent event;
    /* Otherwise each arrival or departure makes ENet send its bandwidth to every peer. */
    host->enet->recalculateBandwidthLimits = 0;
    enet_time_set((uint32_t)host->now_ms);
    errno = 0;
    const int outcome = enet_host_service(host->enet, &event, 0);
    const bool is_dry = outcome >= 0 && errno == EAGAIN;
    host->work += 1 + (uint32_t)host->enet->peerCount / WORK_SLOTS_SCANNED;
    if (outcome > 0)
        dispatch(host, &event);
    while (!link_host_is_behind(host) && enet_host_check_events(host->enet, &event) > 0)
        dispatch(host, &event);
    return is_dry;
}

static void sweep(LinkHost *host)
{
    host->next_sweep_ms = host->now_ms + SWEEP_INTERVAL_MS;
    for (size_t slot = 0; slot < host->enet->peerCount; slot++) {
        LinkPeer *peer = host->enet->peers[slot].data;
        if (peer == NULL)
            continue;
        peer_check_timers(peer);
        if (peer->phase == PEER_ENDED)
            remove_peer(host, peer);
    }
}

void link_host_update(LinkHost *host, uint64_t now_ms)
{
    link_host_flush(host, now_ms);
    host->work = 0;
    while (!run_pass(host) && !link_host_is_behind(host))
        continue;
    if (host->role == ROLE_CLIENT && host->dial.phase == DIAL_ASKING)
        door_dial(host);
    if (now_ms >= host->next_sweep_ms)
        sweep(host);
    link_host_flush(host, now_ms);
}

bool link_host_is_behind(const LinkHost *host)
{
    return host->work >= WORK_BUDGET;
}

void link_host_flush(LinkHost *host, uint64_t now_ms)
{
    ENetHost *enet = host->enet;
    host->now_ms = now_ms;
    for (size_t word = 0; word * 64 < enet->peerCount; word++) {
        for (uint64_t *bits = &host->unflushed[word]; *bits != 0; *bits &= *bits - 1) {
            LinkPeer *peer = enet->peers[word * 64 + (size_t)__builtin_ctzll(*bits)].data;
            if (peer != NULL && peer->phase != PEER_ENDED)
                peer_flush(peer);
        }
    }
    host->stats.packets_out += enet->totalSentPackets; /* ENet's own counts have 32 bits. */
    host->stats.bytes_out += enet->totalSentData;
    enet->totalSentPackets = enet->totalSentData = 0;
}

int link_host_socket(const LinkHost *host)
{
    return host->enet->socket;
}

struct sockaddr_in link_host_address(const LinkHost *host)
{
    return address_from_enet(host->enet->address);
}

LinkStats link_host_stats(const LinkHost *host)
{
    return host->stats;
}
