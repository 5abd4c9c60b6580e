/* The store's thread: it runs requests in batches, and tries failed writes again. */
#include "server/store/store.h"

#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "proto/sentences.h"
#include "server/store/reports.h"
#include "server/store/request.h"
#include "server/store/running.h"

enum {
    RETRY_AFTER_NS = 250 * 1000 * 1000,
    CLOSE_PATIENCE_NS = 1000 * 1000 * 1000, /* With the waits for a lock, a stop is under 5 s. */
    HUNG_AFTER_MS = 3000, /* A disk may block and not fail. Requests would then pile up. */
    WAITING_MAX = 100000, /* Past this, only results are kept, and no new match can start. */
};

typedef struct Queue {
    Request *first, *last;
    size_t count;
} Queue;

struct Store {
    StoreDesc desc;
    char *path;
    uint64_t last_match;
    uv_thread_t thread;

    /* The thread's own. */
    Database *database;
    Queue waiting; /* Writes that failed, and those made after them. */
    bool warned;   /* That they wait. */
    bool lost;     /* Some write was given up. */

    uv_mutex_t mutex; /* Guards the rest. */
    uv_cond_t changed;
    Queue incoming, replies;
    bool working, stalled;
    uint64_t began_ns;    /* The batch that it is working on. */
    uint64_t close_by_ns; /* 0 until the store is closing. */
};

static void push(Queue *queue, Request *request)
{
    request->next = NULL;
    *(queue->first != NULL ? &queue->last->next : &queue->first) = request;
    queue->last = request;
    queue->count++;
}

static Request *pop(Queue *queue)
{
    Request *request = queue->first;
    if (request != NULL) {
        queue->first = request->next;
        queue->count--;
    }
    return request;
}

static void move_all(Queue *to, Queue *from)
{
    for (Request *request; (request = pop(from)) != NULL;)
        push(to, request);
}

static void ignore_warning(const char *format, ...)
{
    (void)format;
}

static bool run_together(Store *store, const Queue *batch)
{
    database_begin(store->database, true);
    for (Request *request = batch->first; request != NULL; request = request->next)
        request->kind->run(request, store->database);
    return database_commit(store->database, &(Error){0}) == COMMIT_DONE;
}

/* Returns false if the request has to wait. */
static bool run_alone(Store *store, Request *request)
{
    Error error;
    database_begin(store->database, false);
    request->kind->run(request, store->database);
    const Commit commit = database_commit(store->database, &error);
    if (commit == COMMIT_LATER && request->kind->retried) {
        if (!store->warned)
            store->desc.warn("cannot write to the database: %s. Writes wait until it works again",
                             error.text);
        store->warned = true;
        return false;
    }
    request->failed = commit != COMMIT_DONE;
    store->lost |= request->failed && request->kind->retried;
    if (request->failed)
        store->desc.warn("a database request failed: %s", error.text);
    return true;
}

/* Returns false if the request has to wait. */
static bool give_up_or_wait(Store *store, Request *request)
{
    const RequestKind *kind = request->kind;
    if (kind->retried && (!kind->optional || store->waiting.count < WAITING_MAX))
        return false;
    if (kind->retried && !store->lost)
        store->desc.warn("%d writes are waiting; from now on only results are kept", WAITING_MAX);
    store->lost |= kind->retried;
    request->failed = true;
    return true;
}

/* Returns the requests that are over, and leaves the others waiting. */
static Queue run_batch(Store *store, Queue batch)
{
    if (run_together(store, &batch))
        return batch;
    Queue over = {0};
    for (Request *request; (request = pop(&batch)) != NULL;) {
        const bool is_over =
            store->waiting.count > 0 ? give_up_or_wait(store, request) : run_alone(store, request);
        push(is_over ? &over : &store->waiting, request);
    }
    return over;
}

/* Waits, with the mutex held, for something to do. Returns false when it is time to stop. */
static bool await_work(Store *store)
{
    if (store->waiting.count > 0) {
        if (store->incoming.count == 0)
            uv_cond_timedwait(&store->changed, &store->mutex, RETRY_AFTER_NS);
        return store->close_by_ns == 0 || uv_hrtime() < store->close_by_ns;
    }
    while (store->incoming.count == 0 && store->close_by_ns == 0)
        uv_cond_wait(&store->changed, &store->mutex);
    return store->incoming.count > 0;
}

static void work(void *user)
{
    Store *store = user;
    uv_mutex_lock(&store->mutex);
    while (await_work(store)) {
        Queue batch = store->waiting;
        store->waiting = (Queue){0};
        move_all(&batch, &store->incoming);
        store->working = true;
        store->began_ns = uv_hrtime();
        uv_mutex_unlock(&store->mutex);

        Queue over = run_batch(store, batch);
        if (store->waiting.count == 0 && store->warned)
            store->desc.warn("the database works again");
        store->warned = store->waiting.count > 0;
        const bool has_replies = over.count > 0;

        uv_mutex_lock(&store->mutex);
        move_all(&store->replies, &over);
        store->working = false;
        store->stalled = store->waiting.count > 0;
        uv_cond_broadcast(&store->changed);
        if (has_replies && store->desc.wake != NULL && store->close_by_ns == 0) {
            uv_mutex_unlock(&store->mutex);
            store->desc.wake(store->desc.user);
            uv_mutex_lock(&store->mutex);
        }
    }
    uv_mutex_unlock(&store->mutex);
}

static bool take_stock(Store *store, Error *error)
{
    database_begin(store->database, false);
    running_drop_old_set_aside(store->database);
    reports_drop_closed(store->database);
    sqlite3_stmt *row = database_run(
        store->database,
        "SELECT max(last) FROM (SELECT max(match) AS last FROM results"
        " UNION ALL SELECT max(match) FROM suspended UNION ALL SELECT max(match) FROM replays"
        " UNION ALL SELECT max(match) FROM checkpoints)",
        NULL);
    store->last_match = (uint64_t)row_number(row, 0);
    return database_commit(store->database, error) == COMMIT_DONE ||
           error_set(error, SAY_UNREAD, store->desc.path, error->text);
}

static void destroy(Store *store)
{
    database_close(store->database);
    uv_cond_destroy(&store->changed);
    uv_mutex_destroy(&store->mutex);
    free(store->path);
    free(store);
}

Store *store_open(const StoreDesc *desc, Error *error)
{
    Database *database = database_open(desc->path, error);
    if (database == NULL)
        return NULL;
    Store *store = memory_zeroed(1, sizeof *store);
    store->desc = *desc;
    store->path = strdup(desc->path);
    store->desc.warn = desc->warn != NULL ? desc->warn : ignore_warning;
    store->database = database;
    uv_mutex_init(&store->mutex);
    uv_cond_init(&store->changed);
    if (take_stock(store, error)) {
        const int status = uv_thread_create(&store->thread, work, store);
        if (status == 0)
            return store;
        error_set(error, "cannot start the database's thread: %s", uv_strerror(status));
    }
    destroy(store);
    return NULL;
}

void store_submit(Store *store, Request *request)
{
    uv_mutex_lock(&store->mutex);
    push(&store->incoming, request);
    uv_cond_broadcast(&store->changed);
    uv_mutex_unlock(&store->mutex);
}

const Error *request_error(const Request *request, const Error *refusal)
{
    static const Error unavailable = {
        N_("The server cannot use its database just now. Try again soon.")};
    if (request->failed)
        return &unavailable;
    return refusal->text[0] != '\0' ? refusal : NULL;
}

static void deliver(Request *request)
{
    if (request->kind->reply != NULL)
        request->kind->reply(request);
    free(request);
}

/* One at a time, so that replies keep their order even if one of them polls. */
static bool deliver_next(Store *store)
{
    uv_mutex_lock(&store->mutex);
    Request *request = pop(&store->replies);
    uv_mutex_unlock(&store->mutex);
    if (request == NULL)
        return false;
    deliver(request);
    return true;
}

void store_poll(Store *store)
{
    while (deliver_next(store))
        continue;
}

static void await_idle(Store *store)
{
    uv_mutex_lock(&store->mutex);
    while (store->incoming.count > 0 || store->working)
        uv_cond_wait(&store->changed, &store->mutex);
    uv_mutex_unlock(&store->mutex);
}

void store_settle(Store *store)
{
    await_idle(store);
    store_poll(store);
}

bool store_is_stalled(Store *store)
{
    uv_mutex_lock(&store->mutex);
    const bool stalled =
        store->stalled ||
        (store->working && (uv_hrtime() - store->began_ns) / (1000 * 1000) >= HUNG_AFTER_MS);
    uv_mutex_unlock(&store->mutex);
    return stalled;
}

const char *store_path(const Store *store)
{
    return store->path;
}

uint64_t store_last_match(const Store *store)
{
    return store->last_match;
}

bool store_close(Store *store)
{
    uv_mutex_lock(&store->mutex);
    store->close_by_ns = uv_hrtime() + CLOSE_PATIENCE_NS;
    uv_cond_broadcast(&store->changed);
    uv_mutex_unlock(&store->mutex);
    uv_thread_join(&store->thread);

    /* A reply may make another request, which now runs on this thread. */
    store_poll(store);
    while (store->waiting.count == 0 && store->incoming.count > 0) {
        const Queue batch = store->incoming;
        store->incoming = (Queue){0};
        store->replies = run_batch(store, batch);
        store_poll(store);
    }
    const bool complete = store->waiting.count == 0 && !store->lost;
    if (store->waiting.count > 0)
        store->desc.warn("stopping with %zu writes not stored", store->waiting.count);
    for (Request *request; (request = pop(&store->waiting)) || (request = pop(&store->incoming));) {
        request->failed = true;
        deliver(request);
    }
    destroy(store);
    return complete;
}
