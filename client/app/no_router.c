/* Takes the place of router.c in a build without miniupnpc. */
#include <stddef.h>

#include "client/app/router.h"
#include "client/ui/language.h"

Router *router_create(void)
{
    return NULL;
}

void router_destroy(Router *router)
{
    (void)router;
}

void router_want(Router *router, uint16_t port)
{
    (void)router;
    (void)port;
}

RouterReport router_report(Router *router)
{
    (void)router;
    return (RouterReport){.state = ROUTER_OFF};
}

const char *router_refusal(void)
{
    return _("This copy of Muster was built without miniupnpc.");
}
