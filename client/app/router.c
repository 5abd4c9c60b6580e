/* The thread brings the router in line with the port that is wanted, and renews the lease. */
#include "client/app/router.h"

#include <SDL.h>
#include <signal.h>

#include "proto/memory.h"
#include "proto/sentences.h"

enum { RENEW_AFTER_MS = UPNP_LEASE_S * 1000 / 2 };

struct Router {
    SDL_Thread *thread;
    SDL_mutex *lock; /* Of all that follows. */
    SDL_cond *changed;
    uint16_t wanted;
    uint32_t wishes; /* Counts the changes to that. */
    bool ends;
    RouterReport report;
};

static RouterReport hold_port(Upnp **upnp, uint16_t port)
{
    RouterReport report = {.state = ROUTER_FAILED};
    if (*upnp != NULL && !upnp_renew(*upnp, &report.fault)) {
        upnp_close(*upnp);
        *upnp = NULL;
    }
    if (*upnp == NULL)
        *upnp = upnp_open(port, &report.fault);
    return *upnp != NULL ? (RouterReport){ROUTER_OPEN, .outside = upnp_outside_address(*upnp)}
                         : report;
}

/* Returns when the wish changes. The lock is held, except while it talks to the router. */
static void serve_wish(Router *router)
{
    const uint32_t wish = router->wishes;
    const uint16_t port = router->wanted;
    Upnp *upnp = NULL;
    while (router->wishes == wish) {
        SDL_UnlockMutex(router->lock);
        const RouterReport report = hold_port(&upnp, port);
        SDL_LockMutex(router->lock);
        if (router->wishes != wish)
            break;
        if (report.state == ROUTER_FAILED &&
            strcmp(report.fault.text, router->report.fault.text) != 0)
            fprintf(stderr, "muster: %s\n", report.fault.text);
        router->report = report;
        SDL_CondWaitTimeout(router->changed, router->lock, RENEW_AFTER_MS);
    }
    SDL_UnlockMutex(router->lock);
    upnp_close(upnp);
    SDL_LockMutex(router->lock);
}

static int run(void *user)
{
    Router *router = user;
    sigset_t signals; /* A router that hangs up must not end the client. */
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    SDL_LockMutex(router->lock);
    while (!router->ends) {
        if (router->wanted != 0)
            serve_wish(router);
        else
            SDL_CondWait(router->changed, router->lock);
    }
    SDL_UnlockMutex(router->lock);
    return 0;
}

Router *router_create(void)
{
    Router *router = memory_zeroed(1, sizeof *router);
    router->lock = SDL_CreateMutex();
    router->changed = SDL_CreateCond();
    return router;
}

void router_destroy(Router *router)
{
    if (router == NULL)
        return;
    SDL_LockMutex(router->lock);
    router->ends = true;
    router->wishes++;
    SDL_CondSignal(router->changed);
    SDL_UnlockMutex(router->lock);
    SDL_WaitThread(router->thread, NULL);
    SDL_DestroyCond(router->changed);
    SDL_DestroyMutex(router->lock);
    free(router);
}

void router_want(Router *router, uint16_t port)
{
    SDL_LockMutex(router->lock);
    if (port != router->wanted) {
        router->wanted = port;
        router->wishes++;
        router->report = (RouterReport){.state = port != 0 ? ROUTER_ASKING : ROUTER_OFF};
        if (router->thread == NULL)
            router->thread = SDL_CreateThread(run, "router", router);
        if (router->thread == NULL && port != 0) {
            router->report.state = ROUTER_FAILED;
            error_set(&router->report.fault, SAY_NO_ROUTER_THREAD, SDL_GetError());
        }
        SDL_CondSignal(router->changed);
    }
    SDL_UnlockMutex(router->lock);
}

RouterReport router_report(Router *router)
{
    SDL_LockMutex(router->lock);
    const RouterReport report = router->report;
    SDL_UnlockMutex(router->lock);
    return report;
}

const char *router_refusal(void)
{
    return NULL;
}
