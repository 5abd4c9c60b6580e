/* UPnP through miniupnpc. */
#include "client/app/upnp.h"

#include <arpa/inet.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/link/lan.h"
#include "proto/sentences.h"

enum { DISCOVERY_MS = 2000, DISCOVERY_HOPS = 2, PORTS_TRIED = 8, PORT_IS_TAKEN = 718 };

typedef struct PortText {
    char text[sizeof "65535"];
} PortText;

struct Upnp {
    struct UPNPUrls urls;
    struct IGDdatas data;
    char inside[64], outside[INET_ADDRSTRLEN];
    uint16_t inside_port,
        outside_port; /* The second is 0 while the router holds nothing of ours. */
};

static PortText digits_of(uint16_t number)
{
    PortText digits;
    snprintf(digits.text, sizeof digits.text, "%u", number);
    return digits;
}

static bool find_router(Upnp *upnp, Error *error)
{
    struct UPNPDev *devices =
        upnpDiscover(DISCOVERY_MS, NULL, "", UPNP_LOCAL_PORT_ANY, 0, DISCOVERY_HOPS, NULL);
#if MINIUPNPC_API_VERSION >= 18
    const int found = UPNP_GetValidIGD(devices, &upnp->urls, &upnp->data, upnp->inside,
                                       sizeof upnp->inside, NULL, 0);
#else
    const int found =
        UPNP_GetValidIGD(devices, &upnp->urls, &upnp->data, upnp->inside, sizeof upnp->inside);
#endif
    freeUPNPDevlist(devices);
    return (found > 0 && upnp->data.first.servicetype[0] != '\0') ||
           error_set(error, SAY_NO_ROUTER, upnp->inside_port);
}

/* Some routers give no address in place of a private one. */
static bool learn_outside(Upnp *upnp, Error *error)
{
    char told[64] = "";
    struct in_addr address;
    UPNP_GetExternalIPAddress(upnp->urls.controlURL, upnp->data.first.servicetype, told);
    if (inet_pton(AF_INET, told, &address) != 1 || !lan_is_public(address))
        return error_set(error,
                         N_("The router's outside address is private, or it has none, so the "
                            "internet cannot reach it. Let a friend host."));
    inet_ntop(AF_INET, &address, upnp->outside, sizeof upnp->outside);
    return true;
}

static int lease(Upnp *upnp, uint16_t port)
{
    const int status =
        UPNP_AddPortMapping(upnp->urls.controlURL, upnp->data.first.servicetype,
                            digits_of(port).text, digits_of(upnp->inside_port).text, upnp->inside,
                            "Muster", "UDP", NULL, digits_of(UPNP_LEASE_S).text);
    if (status == UPNPCOMMAND_SUCCESS)
        upnp->outside_port = port;
    else if (status == PORT_IS_TAKEN)
        upnp->outside_port = 0;
    return status;
}

bool upnp_renew(Upnp *upnp, Error *error)
{
    if (!learn_outside(upnp, error))
        return false;
    int status = upnp->outside_port != 0 ? lease(upnp, upnp->outside_port) : PORT_IS_TAKEN;
    for (uint32_t i = 0; i < PORTS_TRIED && status == PORT_IS_TAKEN; i++)
        if (upnp->inside_port + i <= UINT16_MAX)
            status = lease(upnp, (uint16_t)(upnp->inside_port + i));
    return status == UPNPCOMMAND_SUCCESS ||
           error_set(error, SAY_ROUTER_REFUSES, status, upnp->inside_port);
}

Upnp *upnp_open(uint16_t port, Error *error)
{
    Upnp *upnp = memory_zeroed(1, sizeof *upnp);
    upnp->inside_port = port;
    if (find_router(upnp, error) && upnp_renew(upnp, error))
        return upnp;
    upnp_close(upnp);
    return NULL;
}

void upnp_close(Upnp *upnp)
{
    if (upnp == NULL)
        return;
    if (upnp->outside_port != 0)
        UPNP_DeletePortMapping(upnp->urls.controlURL, upnp->data.first.servicetype,
                               digits_of(upnp->outside_port).text, "UDP", NULL);
    FreeUPNPUrls(&upnp->urls);
    free(upnp);
}

UpnpAddress upnp_outside_address(const Upnp *upnp)
{
    UpnpAddress address;
    snprintf(address.text, sizeof address.text, "%s:%u", upnp->outside, upnp->outside_port);
    return address;
}
