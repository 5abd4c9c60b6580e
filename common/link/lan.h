/* The local network: this machine's place in it, and a search for its servers. */
#pragma once

#include "common/link/link.h"

enum {
    LAN_PORTS = 8, /* From DEFAULT_PORT up. */
    LAN_SEARCH_MS = 1500,
};

/* That of the first network with a broadcast address, else of any other, else loopback. */
struct in_addr lan_own_address(void);
/* Whether the internet can reach it: it is in no range that is kept for private networks. */
bool lan_is_public(struct in_addr address);
/* The first port that a search would ask and that no socket has, or 0. */
uint16_t lan_free_port(void);

typedef struct LanSearch LanSearch;
/* It may be told of one server several times. */
typedef void LanFound(void *user, struct sockaddr_in server);

/* NULL if this machine is on no network that can be searched. */
LanSearch *lan_search_start(uint64_t now_ms, Error *error);
void lan_search_end(LanSearch *search);
/* Never blocks. Returns false once the search is over. */
bool lan_search_update(LanSearch *search, uint64_t now_ms, LanFound *found, void *user);
