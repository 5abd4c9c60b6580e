/* Looks up a server's address on another thread, so that the window stays alive meanwhile. */
#pragma once

#include <netinet/in.h>

#include "proto/error.h"

typedef struct Lookup Lookup;

typedef struct LookupAnswer {
    bool found;
    struct sockaddr_in address;
    Error error;
} LookupAnswer;

Lookup *lookup_start(const char *server);
/* It need not have finished. */
void lookup_end(Lookup *lookup);

/* NULL until there is one. */
const LookupAnswer *lookup_answer(const Lookup *lookup);
