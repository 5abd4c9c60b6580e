/* Which datagrams ENet may see: only those that an honest link could have sent. */
#pragma once

#include "common/link/wire.h"

/* Whether `datagram` is exactly a link's CONNECT. If so, gives the cookie that it carries. */
bool screen_connect(Blob datagram, uint32_t *cookie);

/* The connected peer that the datagram just received by `enet` is from, or NULL. */
ENetPeer *screen_sender(const ENetHost *enet);

/*
 * Whether every command in `datagram` is allowed, and if so readies `peer` to take them.
 * ENet's DISCONNECT proves nothing, so it passes only if `may_disconnect`.
 */
bool screen_commands(ENetPeer *peer, Blob datagram, bool may_disconnect);
