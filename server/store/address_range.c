/* Reading and writing address ranges. */
#include "server/store/address_range.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool parse_prefix(const char *digits, unsigned long *bits)
{
    const size_t length = strspn(digits, "0123456789");
    *bits = strtoul(digits, NULL, 10);
    return length > 0 && digits[length] == '\0' && *bits <= 32;
}

bool address_range_parse(AddressRange *range, const char *text)
{
    char dotted[INET_ADDRSTRLEN] = "";
    const size_t length = strcspn(text, "/");
    if (length >= sizeof dotted)
        return false;
    memcpy(dotted, text, length);
    struct in_addr address;
    unsigned long bits = 32;
    if (inet_pton(AF_INET, dotted, &address) != 1 ||
        (text[length] == '/' && !parse_prefix(text + length + 1, &bits)))
        return false;
    const uint32_t hosts = (uint32_t)((uint64_t)UINT32_MAX >> bits);
    *range = (AddressRange){ntohl(address.s_addr) & ~hosts, ntohl(address.s_addr) | hosts};
    return true;
}

void address_range_print(AddressRange range, char *out, size_t size)
{
    char dotted[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &(struct in_addr){htonl(range.first)}, dotted, sizeof dotted);
    snprintf(out, size, "%s/%d", dotted, 32 - __builtin_popcount(range.first ^ range.last));
}
