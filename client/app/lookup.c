/* A lookup cannot be interrupted, so whichever of its thread and its owner ends last frees it. */
#include "client/app/lookup.h"

#include <SDL.h>
#include <stdatomic.h>

#include "common/link/link.h"
#include "proto/messages.h"
#include "proto/sentences.h"

struct Lookup {
    atomic_int holders;
    LookupAnswer answer;
    char server[];
};

void lookup_end(Lookup *lookup)
{
    if (lookup != NULL && atomic_fetch_sub(&lookup->holders, 1) == 1)
        free(lookup);
}

static int look_up(void *user)
{
    Lookup *lookup = user;
    LookupAnswer *answer = &lookup->answer;
    answer->found =
        link_address_resolve(lookup->server, DEFAULT_PORT, &answer->address, &answer->error);
    lookup_end(lookup);
    return 0;
}

Lookup *lookup_start(const char *server)
{
    const size_t size = strlen(server) + 1;
    Lookup *lookup = memory_zeroed(1, sizeof *lookup + size);
    memcpy(lookup->server, server, size);
    atomic_init(&lookup->holders, 2);
    SDL_Thread *thread = SDL_CreateThread(look_up, "lookup", lookup);
    if (thread == NULL) {
        error_set(&lookup->answer.error, SAY_NO_LOOKUP_THREAD, server, SDL_GetError());
        lookup->holders = 1;
    }
    SDL_DetachThread(thread);
    return lookup;
}

const LookupAnswer *lookup_answer(const Lookup *lookup)
{
    return lookup->holders == 1 ? &lookup->answer : NULL;
}
