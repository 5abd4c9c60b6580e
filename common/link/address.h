/* IPv4 addresses, as the socket calls and ENet want them. */
#pragma once

#include <enet/enet.h>
#include <netinet/in.h>
#include <stdbool.h>

ENetAddress address_to_enet(struct sockaddr_in address);
struct sockaddr_in address_from_enet(ENetAddress address);
bool address_equal(ENetAddress a, ENetAddress b);
/* Digits and nothing else. */
bool address_read_number(const char *digits, uint32_t max, uint32_t *number);

/* Where datagrams for `server` really go: 0.0.0.0 means loopback. */
ENetAddress address_to_reach(struct sockaddr_in server);
/* What to bind in order to talk to `server`: any port, and no more than loopback if that will do.
 */
ENetAddress address_facing(ENetAddress server);
