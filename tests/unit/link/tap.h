/* Taking datagrams from the rig's sockets, and making up others. */
#pragma once

#include "common/link/state.h"
#include "tests/unit/link/rig.h"

typedef struct Datagram {
    size_t size;
    uint8_t bytes[5000];
} Datagram;

/* A loopback socket that belongs to no host. */
int tap_open(void);
/* The same on another loopback address, in host order. */
int tap_open_at(uint32_t host);
struct sockaddr_in tap_address(int socket);
/* Sends from `socket`, whoever owns it. */
void tap_send(const End *to, int socket, const void *bytes, size_t size);
/* Takes the next datagram that waits at `socket`. Its size is 0 if there is none. */
Datagram tap_take(int socket);
/* Sends a datagram as `client` would: a valid ENet header, `command`, and `data_bytes` zeros. */
void tap_send_command(const Rig *rig, const End *client, ENetProtocol command, size_t data_bytes);

/* What asks for a cookie. */
Greeting tap_request(void);
/* Asks the server for the cookie of `socket`. */
uint32_t tap_fetch_cookie(Rig *rig, int socket);
/* The CONNECT of an honest client. */
ENetProtocolConnect tap_connect_command(uint32_t cookie);
Datagram tap_connect_datagram(ENetProtocolConnect connect);
