/* Logging in: a key finds, joins or makes its account. */
#include <string.h>

#include "proto/text.h"
#include "proto/translatable.h"
#include "server/store/accounts.h"
#include "server/store/bans.h"
#include "server/store/history.h"
#include "server/store/leaders.h"
#include "server/store/link_codes.h"

/* Longer than any name or code, so that cutting a long one does not make it valid. */
enum { TYPED_SIZE = 4 * NAME_SIZE };

typedef struct LoginRequest {
    Request request;
    StoreLoginDone *done;
    AccountId known;         /* For a player who is logged in. */
    Credentials credentials; /* Its texts are the two below. */
    char name[TYPED_SIZE], code[TYPED_SIZE];
    LoginStatus status;
    Error error;
    Account account;
    MatchResult unseen;
} LoginRequest;

static void read_suspended(Database *database, Account *account)
{
    sqlite3_stmt *row = SQL(database,
                            "SELECT match, game, scenario, seats, minutes, seconds, suspended_at,"
                            " turn, team FROM suspended WHERE account = ?"
                            " ORDER BY suspended_at DESC, match DESC LIMIT ?",
                            SQL_INT(account->id), SQL_INT(SUSPENDED_MAX));
    for (; row != NULL; row = database_next(database, row)) {
        Suspended *suspended = &account->suspended[account->suspended_count++];
        *suspended = (Suspended){.match = (uint64_t)row_number(row, 0),
                                 .seats = (uint8_t)row_number(row, 3),
                                 .minutes = (uint16_t)row_number(row, 4),
                                 .seconds = (uint32_t)row_number(row, 5),
                                 .time = (uint64_t)row_number(row, 6),
                                 .turn = (uint8_t)row_number(row, 7),
                                 .team = (Team)row_number(row, 8)};
        row_text(row, 1, suspended->game, ID_SIZE);
        row_text(row, 2, suspended->scenario, ID_SIZE);
    }
}

static void read_ignored(Database *database, AccountId account, IgnoreList *list)
{
    sqlite3_stmt *row = SQL(database,
                            "SELECT ignored, text FROM ignores"
                            " JOIN account_names ON account_names.account = ignored"
                            " WHERE ignores.account = ? ORDER BY text LIMIT ?",
                            SQL_INT(account), SQL_INT(IGNORED_MAX));
    for (; row != NULL; row = database_next(database, row)) {
        list->accounts[list->names.names_count] = row_number(row, 0);
        row_text(row, 1, list->names.names[list->names.names_count++], NAME_SIZE);
    }
}

static LoginStatus read_account(LoginRequest *login, Database *database)
{
    Account *account = &login->account;
    PlayerProfile profile;
    if (!account_read_profile(database, account->id, &profile)) {
        error_set(&login->error, N_("This account has been erased."));
        return LOGIN_UNKNOWN;
    }
    memcpy(account->name, profile.name, sizeof account->name);
    memcpy(account->careers, profile.careers, sizeof account->careers);
    account->careers_count = profile.careers_count;
    account->bests = profile.bests;
    account->bot = profile.bot;
    account->moderator = profile.moderator;
    account->muted_for_s = account_muted_for_s(database, account->id);
    read_suspended(database, account);
    read_ignored(database, account->id, &account->ignored);
    /* A result that cannot be read is no reason to keep its player out. */
    if (history_read_unseen(database, account->id, &login->unseen))
        account->unseen = &login->unseen;
    return LOGIN_OK;
}

static Blob key_of(const LoginRequest *login)
{
    return (Blob){login->credentials.key.bytes, sizeof login->credentials.key.bytes};
}

static void give_key(LoginRequest *login, Database *database, AccountId account)
{
    login->account.id = account;
    SQL(database, "REPLACE INTO keys (public_key, account) VALUES (?, ?)", SQL_BLOB(key_of(login)),
        SQL_INT(account));
}

static LoginStatus create_account(LoginRequest *login, Database *database)
{
    if (!login->credentials.may_create) {
        error_set(&login->error, N_("The server takes no new players just now. Try again soon."));
        return LOGIN_UNKNOWN;
    }
    Name name;
    if (!account_may_take(database, ACCOUNT_NONE, login->name, &name, &login->error))
        return LOGIN_BAD_NAME;
    const AccountId account = row_number(
        database_run(database, "INSERT INTO accounts DEFAULT VALUES RETURNING id", NULL), 0);
    account_take_name(database, account, &name);
    give_key(login, database, account);
    login->account.created = true;
    return LOGIN_OK;
}

/* Whether an account has no key, and nothing that its player or a moderator would miss. */
static bool is_empty(Database *database, AccountId account)
{
    return SQL(database,
               "SELECT 1 FROM keys WHERE account = ?1"
               " UNION ALL SELECT 1 FROM progress WHERE account = ?1 AND xp + played > 0"
               " UNION ALL SELECT 1 FROM witnesses WHERE account = ?1 AND played"
               " UNION ALL SELECT 1 FROM suspended WHERE account = ?1"
               " UNION ALL SELECT 1 FROM reports WHERE account = ?1",
               SQL_INT(account)) == NULL;
}

static bool may_move(Database *database, AccountId from, AccountId to, Error *error)
{
    if (account_muted_for_s(database, from) > 0)
        return error_set(error, N_("This device cannot join another account while it is muted."));
    return link_has_room(database, to, error);
}

static LoginStatus use_code(LoginRequest *login, Database *database)
{
    const AccountId from = login->account.id, to = link_code_find(database, login->code);
    if (to == ACCOUNT_NONE) {
        error_set(&login->error, N_("That code is wrong, used or too old. Ask for a new one."));
        return LOGIN_BAD_CODE;
    }
    if (!ban_spares_account(database, to, &login->error))
        return LOGIN_BANNED;
    if (from != to && !may_move(database, from, to, &login->error))
        return LOGIN_BAD_CODE;
    link_code_spend(database, to);
    give_key(login, database, to);
    if (from != ACCOUNT_NONE && is_empty(database, from))
        account_erase(database, from);
    return LOGIN_OK;
}

static LoginStatus find_account(LoginRequest *login, Database *database)
{
    login->account.id = row_number(
        SQL(database, "SELECT account FROM keys WHERE public_key = ?", SQL_BLOB(key_of(login))), 0);
    if (!ban_spares_account(database, login->account.id, &login->error) ||
        !ban_spares_address(database, login->credentials.address, &login->error))
        return LOGIN_BANNED;
    if (login->code[0] != '\0')
        return use_code(login, database);
    return login->account.id != ACCOUNT_NONE ? LOGIN_OK : create_account(login, database);
}

static void run_login(Request *request, Database *database)
{
    LoginRequest *login = (LoginRequest *)request;
    Account *account = &login->account;
    *account = (Account){0};
    login->status = find_account(login, database);
    if (login->status == LOGIN_OK)
        login->status = read_account(login, database);
    if (login->status == LOGIN_OK && login->credentials.bot && !account->bot) {
        leaders_mark_bot(database, account->id);
        account->bot = true;
    }
}

static void run_load(Request *request, Database *database)
{
    LoginRequest *login = (LoginRequest *)request;
    login->account = (Account){.id = login->known};
    login->status = read_account(login, database);
}

static void reply_login(Request *request)
{
    const LoginRequest *login = (LoginRequest *)request;
    const LoginStatus status = request->failed ? LOGIN_FAILED : login->status;
    if (status == LOGIN_OK)
        login->done(request->user, status, &login->account, NULL);
    else
        login->done(request->user, status, NULL, request_error(request, &login->error));
}

void store_login(Store *store, const Credentials *credentials, StoreLoginDone *done, void *user)
{
    static const RequestKind kind = {.run = run_login, .reply = reply_login};
    LoginRequest *login = memory_zeroed(1, sizeof *login);
    login->request = (Request){.kind = &kind, .user = user};
    login->done = done;
    login->credentials = *credentials;
    login->credentials.name = login->name;
    login->credentials.link_code = login->code;
    text_copy(login->name, sizeof login->name, credentials->name);
    if (credentials->link_code != NULL)
        text_copy(login->code, sizeof login->code, credentials->link_code);
    store_submit(store, &login->request);
}

void store_load_account(Store *store, AccountId account, StoreLoginDone *done, void *user)
{
    static const RequestKind kind = {.run = run_load, .reply = reply_login};
    LoginRequest *login = memory_zeroed(1, sizeof *login);
    login->request = (Request){.kind = &kind, .user = user};
    login->done = done;
    login->known = account;
    store_submit(store, &login->request);
}
