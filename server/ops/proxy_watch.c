/* Whether all players come from one private address. */
#include "server/ops/proxy_watch.h"

#include <netinet/in.h>

#include "server/store/address_range.h"

static bool is_private(uint32_t address)
{
    static const char *const ranges[] = {"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16",
                                         "100.64.0.0/10"};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        AddressRange range;
        if (address_range_parse(&range, ranges[i]) && address >= range.first &&
            address <= range.last)
            return true;
    }
    return false;
}

bool proxy_watch_note(ProxyWatch *watch, AccountId account, uint32_t address)
{
    if (watch->is_settled || address >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET)
        return false;
    if (!is_private(address) || (watch->count > 0 && address != watch->address)) {
        watch->is_settled = true;
        return false;
    }
    for (uint32_t i = 0; i < watch->count; i++)
        if (watch->accounts[i] == account)
            return false;
    watch->address = address;
    watch->accounts[watch->count++] = account;
    watch->is_settled = watch->count == PROXY_PLAYERS_MIN;
    return watch->is_settled;
}
