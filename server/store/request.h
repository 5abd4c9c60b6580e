/* A piece of work for the store's thread. Each kind is a struct that starts with a Request. */
#pragma once

#include "server/store/database.h"
#include "server/store/store.h"

/* No value packs to more than twice the size of its struct. */
#define PACKED_MAX(Type) (2 * sizeof(Type))

typedef struct Request Request;

typedef struct RequestKind {
    /* Inside a transaction. It may be rolled back and run again. */
    void (*run)(Request *request, Database *database);
    /* On the caller's thread. May be NULL. */
    void (*reply)(Request *request);
    bool retried;  /* A write that waits until it can be made. Other kinds fail. */
    bool optional; /* May be dropped when very many writes are waiting. */
} RequestKind;

struct Request {
    const RequestKind *kind;
    void *user;
    Request *next;
    bool failed;
};

/* Takes the request, which is one allocation. */
void store_submit(Store *store, Request *request);

/* What a reply tells its caller: that the database failed, else `refusal` if set, else NULL. */
const Error *request_error(const Request *request, const Error *refusal);
