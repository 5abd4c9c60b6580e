/* Requests about matches that their lone players have put away. */
#include <stdlib.h>
#include <string.h>

#include "proto/bytes.h"
#include "proto/translatable.h"
#include "server/store/request.h"
#include "server/store/running.h"
#include "server/store/squeeze.h"

typedef struct SuspendRequest {
    Request request;
    StoreDone *done;
    AccountId account;
    Suspended summary;
    Bytes world;
    size_t size;
    uint8_t bytes[];
} SuspendRequest;

static void run_suspend(Request *request, Database *database)
{
    const SuspendRequest *suspend = (SuspendRequest *)request;
    const Suspended *summary = &suspend->summary;
    Bytes saved = {0};
    squeeze(&saved, (Blob){suspend->bytes, suspend->size}, bytes_blob(&suspend->world));
    SQL(database,
        "REPLACE INTO suspended"
        " (match, account, game, scenario, seats, minutes, seconds, suspended_at, saved, turn, "
        "team)"
        " SELECT ?1, id, ?3, ?4, ?5, ?6, ?7, coalesce(nullif(?8, 0), unixepoch()), ?9, ?10, ?11"
        " FROM accounts WHERE id = ?2 AND NOT EXISTS (SELECT 1 FROM results WHERE match = ?1)",
        SQL_INT(summary->match), SQL_INT(suspend->account), SQL_TEXT(summary->game),
        SQL_TEXT(summary->scenario), SQL_INT(summary->seats), SQL_INT(summary->minutes),
        SQL_INT(summary->seconds), SQL_INT(summary->time), SQL_BLOB(bytes_blob(&saved)),
        SQL_INT(summary->turn), SQL_INT(summary->team));
    running_drop_checkpoint(database, summary->match);
    free(saved.bytes);
}

static void reply_suspend(Request *request)
{
    const SuspendRequest *suspend = (SuspendRequest *)request;
    free(suspend->world.bytes);
    if (suspend->done != NULL)
        suspend->done(request->user);
}

void store_suspend_match(Store *store, AccountId account, const Suspended *summary, Blob head,
                         Bytes world, StoreDone *done, void *user)
{
    static const RequestKind kind = {.run = run_suspend, .reply = reply_suspend, .retried = true};
    SuspendRequest *suspend = memory_resized(NULL, 1, sizeof *suspend + head.size);
    *suspend =
        (SuspendRequest){{.kind = &kind, .user = user}, done, account, *summary, world, head.size};
    if (head.size > 0)
        memcpy(suspend->bytes, head.bytes, head.size);
    store_submit(store, &suspend->request);
}

typedef struct ResumeRequest {
    Request request;
    StoreSavedDone *done;
    AccountId account;
    uint64_t match;
    Bytes saved;
    Error refusal;
} ResumeRequest;

static void run_resume(Request *request, Database *database)
{
    ResumeRequest *resume = (ResumeRequest *)request;
    sqlite3_stmt *row = SQL(database, "SELECT saved FROM suspended WHERE match = ? AND account = ?",
                            SQL_INT(resume->match), SQL_INT(resume->account));
    resume->refusal = (Error){0};
    if (row == NULL)
        error_set(&resume->refusal, N_("You have no such suspended match."));
    else
        unsqueeze(&resume->saved, row_blob(row, 0));
}

static void reply_resume(Request *request)
{
    ResumeRequest *resume = (ResumeRequest *)request;
    const Error *error = request_error(request, &resume->refusal);
    resume->done(request->user, error == NULL ? &resume->saved : &(Bytes){0}, error);
    free(resume->saved.bytes);
}

void store_load_suspended(Store *store, AccountId account, uint64_t match, StoreSavedDone *done,
                          void *user)
{
    static const RequestKind kind = {.run = run_resume, .reply = reply_resume};
    ResumeRequest *resume = memory_zeroed(1, sizeof *resume);
    *resume = (ResumeRequest){{.kind = &kind, .user = user}, done, account, .match = match};
    store_submit(store, &resume->request);
}
