/* Reading and converting addresses. */
#include "common/link/address.h"

#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/link/link.h"
#include "proto/sentences.h"

ENetAddress address_to_enet(struct sockaddr_in address)
{
    return (ENetAddress){.host = address.sin_addr.s_addr, .port = ntohs(address.sin_port)};
}

struct sockaddr_in address_from_enet(ENetAddress address)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_addr.s_addr = address.host, .sin_port = htons(address.port)};
}

bool address_equal(ENetAddress a, ENetAddress b)
{
    return a.host == b.host && a.port == b.port;
}

ENetAddress address_to_reach(struct sockaddr_in server)
{
    if (server.sin_addr.s_addr == htonl(INADDR_ANY))
        server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return address_to_enet(server);
}

ENetAddress address_facing(ENetAddress server)
{
    const bool is_loopback = ntohl(server.host) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    return (ENetAddress){.host = htonl(is_loopback ? INADDR_LOOPBACK : INADDR_ANY)};
}

bool address_read_number(const char *digits, uint32_t max, uint32_t *number)
{
    const unsigned long long read = strtoull(digits, NULL, 10);
    *number = (uint32_t)read;
    return digits[0] != '\0' && digits[strspn(digits, "0123456789")] == '\0' && read <= max;
}

bool link_address_resolve(const char *text, uint16_t default_port, struct sockaddr_in *address,
                          Error *error)
{
    char host[256];
    const size_t length = strcspn(text, ":");
    uint32_t port = default_port;
    if (strchr(text, ':') != strrchr(text, ':'))
        return error_set(error, SAY_NOT_IPV4, text);
    if (length == 0 || length >= sizeof host)
        return error_set(error, SAY_NOT_ADDRESS, text);
    if (text[length] == ':' && !address_read_number(text + length + 1, UINT16_MAX, &port))
        return error_set(error, SAY_NOT_PORT, text);
    snprintf(host, sizeof host, "%.*s", (int)length, text);

    const struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *found = NULL;
    const int failure = getaddrinfo(host, NULL, &hints, &found);
    if (failure != 0)
        return error_set(error, SAY_NOT_FOUND, host, gai_strerror(failure));
    memcpy(address, found->ai_addr, sizeof *address);
    address->sin_port = htons((uint16_t)port);
    freeaddrinfo(found);
    return true;
}
