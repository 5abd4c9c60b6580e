/* Requests about accounts: logging in, and looking one up by name. */
#include <stdlib.h>
#include <string.h>

#include "proto/pack.h"
#include "proto/text.h"
#include "server/store/name.h"
#include "server/store/request.h"

/* Longer than any name, so that cutting a long one does not make it valid. */
enum { TYPED_NAME_SIZE = 4 * NAME_SIZE };

static const Error unavailable = {"The server cannot use its database just now. Try again soon."};

static void read_standing(Database *database, AccountId account, Standing *standing)
{
    *standing = (Standing){0};
    sqlite3_stmt *row = SQL(database, "SELECT name FROM accounts WHERE id = ?", SQL_INT(account));
    if (row != NULL)
        row_text(row, 0, standing->name, sizeof standing->name);
    row = SQL(database,
              "SELECT game, xp, level, played, won, rating FROM progress"
              " WHERE account = ? ORDER BY game LIMIT ?",
              SQL_INT(account), SQL_INT(GAMES_MAX));
    for (; row != NULL; row = database_next(database, row)) {
        Career *career = &standing->careers[standing->careers_count];
        row_text(row, 0, career->game, sizeof career->game);
        career->xp = (uint32_t)sqlite3_column_int64(row, 1);
        career->level = (uint16_t)sqlite3_column_int64(row, 2);
        career->played = (uint32_t)sqlite3_column_int64(row, 3);
        career->won = (uint32_t)sqlite3_column_int64(row, 4);
        standing->ratings[standing->careers_count++] = sqlite3_column_double(row, 5);
    }
}

static AccountId id_in(sqlite3_stmt *row)
{
    return row != NULL ? sqlite3_column_int64(row, 0) : ACCOUNT_NONE;
}

static AccountId find_name(Database *database, const Name *name)
{
    return id_in(SQL(database,
                     "SELECT id FROM accounts WHERE skeleton = ? OR folded_skeleton = ?"
                     " ORDER BY name = ? DESC, id",
                     SQL_TEXT(name->skeleton), SQL_TEXT(name->folded_skeleton),
                     SQL_TEXT(name->text)));
}

typedef struct LoginRequest {
    Request request;
    StoreLoginDone *done;
    PublicKey key;
    char name[TYPED_NAME_SIZE];
    bool may_create;
    LoginStatus status;
    Error error;
    Account account;
    MatchResult unseen;
} LoginRequest;

static Blob key_of(const LoginRequest *login)
{
    return (Blob){login->key.bytes, sizeof login->key.bytes};
}

static LoginStatus create_account(LoginRequest *login, Database *database)
{
    if (!login->may_create) {
        error_set(&login->error, "The server takes no new players just now. Try again soon.");
        return LOGIN_UNKNOWN;
    }
    Name name;
    if (!name_parse(&name, login->name, &login->error))
        return LOGIN_BAD_NAME;
    if (find_name(database, &name) != ACCOUNT_NONE) {
        error_set(&login->error, "The name \"%s\", or one like it, is taken. Choose another.",
                  name.text);
        return LOGIN_BAD_NAME;
    }
    login->account.created = true;
    login->account.id = id_in(
        SQL(database,
            "INSERT INTO accounts (name, skeleton, folded_skeleton) VALUES (?, ?, ?) RETURNING id",
            SQL_TEXT(name.text), SQL_TEXT(name.skeleton), SQL_TEXT(name.folded_skeleton)));
    SQL(database, "INSERT INTO keys (public_key, account) VALUES (?, ?)", SQL_BLOB(key_of(login)),
        SQL_INT(login->account.id));
    return LOGIN_OK;
}

static void read_unseen(LoginRequest *login, Database *database)
{
    sqlite3_stmt *row = SQL(database,
                            "SELECT result, seat FROM seats INDEXED BY unseen_seats"
                            " JOIN results USING (match)"
                            " WHERE account = ? AND NOT seen"
                            " ORDER BY finished_at DESC, match DESC LIMIT 1",
                            SQL_INT(login->account.id));
    /* A result that cannot be read is no reason to keep its player out. */
    if (row != NULL &&
        fields_unpack(&match_result_fields, &login->unseen, row_blob(row, 0), &login->error)) {
        login->unseen.seat = (Seat)sqlite3_column_int(row, 1);
        login->account.unseen = &login->unseen;
    }
}

static void run_login(Request *request, Database *database)
{
    LoginRequest *login = (LoginRequest *)request;
    Account *account = &login->account;
    *account = (Account){0};
    account->id = id_in(
        SQL(database, "SELECT account FROM keys WHERE public_key = ?", SQL_BLOB(key_of(login))));
    login->status = account->id != ACCOUNT_NONE ? LOGIN_OK : create_account(login, database);
    if (login->status != LOGIN_OK)
        return;
    Standing standing;
    read_standing(database, account->id, &standing);
    memcpy(account->name, standing.name, sizeof account->name);
    memcpy(account->careers, standing.careers, sizeof account->careers);
    account->careers_count = standing.careers_count;
    read_unseen(login, database);
}

static void reply_login(Request *request)
{
    const LoginRequest *login = (LoginRequest *)request;
    if (request->failed)
        login->done(request->user, LOGIN_FAILED, NULL, &unavailable);
    else if (login->status != LOGIN_OK)
        login->done(request->user, login->status, NULL, &login->error);
    else
        login->done(request->user, LOGIN_OK, &login->account, NULL);
}

void store_login(Store *store, const Credentials *credentials, StoreLoginDone *done, void *user)
{
    static const RequestKind kind = {.run = run_login, .reply = reply_login};
    LoginRequest *login = memory_zeroed(1, sizeof *login);
    login->request = (Request){.kind = &kind, .user = user};
    login->done = done;
    login->key = credentials->key;
    login->may_create = credentials->may_create;
    text_copy(login->name, sizeof login->name, credentials->name);
    store_submit(store, &login->request);
}

typedef struct StandingRequest {
    Request request;
    StoreStandingDone *done;
    char name[TYPED_NAME_SIZE];
    AccountId account;
    Standing standing;
} StandingRequest;

static void run_standing(Request *request, Database *database)
{
    StandingRequest *query = (StandingRequest *)request;
    Name name;
    const bool valid = name_parse(&name, query->name, &(Error){0});
    query->account = valid ? find_name(database, &name) : ACCOUNT_NONE;
    read_standing(database, query->account, &query->standing);
}

static void reply_standing(Request *request)
{
    const StandingRequest *query = (StandingRequest *)request;
    Error unknown;
    error_set(&unknown, "no player is named \"%s\"", query->name);
    if (request->failed || query->account == ACCOUNT_NONE)
        query->done(request->user, NULL, request->failed ? &unavailable : &unknown);
    else
        query->done(request->user, &query->standing, NULL);
}

void store_load_standing(Store *store, const char *name, StoreStandingDone *done, void *user)
{
    static const RequestKind kind = {.run = run_standing, .reply = reply_standing};
    StandingRequest *query = memory_zeroed(1, sizeof *query);
    query->request = (Request){.kind = &kind, .user = user};
    query->done = done;
    text_copy(query->name, sizeof query->name, name);
    store_submit(store, &query->request);
}
