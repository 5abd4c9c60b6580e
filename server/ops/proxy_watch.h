/* Noticing that a proxy hides the players' addresses. */
#pragma once

#include "server/store/store.h"

enum { PROXY_PLAYERS_MIN = 3 };

/* Starts zeroed. */
typedef struct ProxyWatch {
    bool is_settled;
    uint32_t address;
    AccountId accounts[PROXY_PLAYERS_MIN];
    uint32_t count;
} ProxyWatch;

/*
 * Takes each login, with its address in host order. Returns true once at most: if the first few
 * players all came from one private address. Loopback does not count.
 */
bool proxy_watch_note(ProxyWatch *watch, AccountId account, uint32_t address);
