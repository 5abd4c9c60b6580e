/* A search broadcasts a query on each network. Whoever answers with a challenge is a server. */
#include "common/link/lan.h"

#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/link/a2s.h"
#include "proto/messages.h"
#include "proto/sentences.h"

enum { NETWORKS_MAX = 16, REPEAT_MS = LAN_SEARCH_MS / 3, READS_MAX = 256 };

typedef struct Networks {
    struct in_addr own, broadcasts[NETWORKS_MAX];
    uint32_t count;
} Networks;

struct LanSearch {
    int socket;
    Networks networks;
    uint64_t next_ms, end_ms;
};

static struct in_addr host_of(const struct sockaddr *address)
{
    struct sockaddr_in internet;
    memcpy(&internet, address, sizeof internet);
    return internet.sin_addr;
}

static Networks list_networks(void)
{
    Networks networks = {.own.s_addr = htonl(INADDR_LOOPBACK)};
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0)
        return networks;
    for (const struct ifaddrs *one = list; one != NULL; one = one->ifa_next) {
        if (one->ifa_addr == NULL || one->ifa_addr->sa_family != AF_INET ||
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING)
            continue;
        const struct in_addr own = host_of(one->ifa_addr);
        if (networks.count == 0)
            networks.own = own;
        /* An interface need not have been told its broadcast address. */
        if ((one->ifa_flags & IFF_BROADCAST) != 0 && networks.count < NETWORKS_MAX)
            networks.broadcasts[networks.count++].s_addr =
                own.s_addr | ~host_of(one->ifa_netmask).s_addr;
    }
    freeifaddrs(list);
    return networks;
}

struct in_addr lan_own_address(void)
{
    return list_networks().own;
}

bool lan_is_public(struct in_addr address)
{
    static const struct {
        uint32_t first, bits;
    } ranges[] = {{0x00000000, 8},  {0x0A000000, 8},  {0x64400000, 10},
                  {0x7F000000, 8},  {0xA9FE0000, 16}, {0xAC100000, 12},
                  {0xC0000000, 24}, {0xC0A80000, 16}, {0xE0000000, 3}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++)
        if ((ntohl(address.s_addr) ^ ranges[i].first) >> (32 - ranges[i].bits) == 0)
            return false;
    return true;
}

static bool is_free(uint16_t port)
{
    const struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port)};
    const int trial = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    if (trial < 0)
        return false;
    const bool is_bound = bind(trial, (const struct sockaddr *)&address, sizeof address) == 0;
    close(trial);
    return is_bound;
}

uint16_t lan_free_port(void)
{
    for (int32_t port = DEFAULT_PORT; port < DEFAULT_PORT + LAN_PORTS; port++)
        if (is_free((uint16_t)port))
            return (uint16_t)port;
    return 0;
}

LanSearch *lan_search_start(uint64_t now_ms, Error *error)
{
    const Networks networks = list_networks();
    if (networks.count == 0) {
        error_set(error, N_("This computer is not on a local network."));
        return NULL;
    }
    const int opened = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (opened < 0) {
        error_set(error, SAY_NO_SEARCH, strerror(errno));
        return NULL;
    }
    setsockopt(opened, SOL_SOCKET, SO_BROADCAST, &(int){1}, sizeof(int));
    LanSearch *search = memory_zeroed(1, sizeof *search);
    *search = (LanSearch){opened, networks, now_ms, now_ms + LAN_SEARCH_MS};
    return search;
}

void lan_search_end(LanSearch *search)
{
    if (search != NULL)
        close(search->socket);
    free(search);
}

static void broadcast(const LanSearch *search)
{
    const A2sPacket request = a2s_request((A2sRequest){A2S_INFO, A2S_NO_CHALLENGE});
    for (uint32_t i = 0; i < search->networks.count; i++)
        for (int32_t port = DEFAULT_PORT; port < DEFAULT_PORT + LAN_PORTS; port++) {
            const struct sockaddr_in to = {.sin_family = AF_INET,
                                           .sin_port = htons((uint16_t)port),
                                           .sin_addr = search->networks.broadcasts[i]};
            sendto(search->socket, request.bytes, request.size, 0, (const struct sockaddr *)&to,
                   sizeof to);
        }
}

bool lan_search_update(LanSearch *search, uint64_t now_ms, LanFound *found, void *user)
{
    for (uint32_t i = 0; i < READS_MAX; i++) {
        uint8_t bytes[LINK_DATAGRAM_MAX_BYTES];
        struct sockaddr_in from = {0};
        uint32_t challenge = 0;
        const ssize_t size = recvfrom(search->socket, bytes, sizeof bytes, 0,
                                      (struct sockaddr *)&from, &(socklen_t){sizeof from});
        if (size < 0)
            break;
        if (a2s_read_challenge((Blob){bytes, (size_t)size}, &challenge))
            found(user, from);
    }
    if (now_ms >= search->next_ms && now_ms < search->end_ms) {
        search->next_ms = now_ms + REPEAT_MS;
        broadcast(search);
    }
    return now_ms < search->end_ms;
}
