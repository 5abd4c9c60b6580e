/* Edits: who may make each, and what it changes. One that is refused has no effect. */
#include "server/store/edits.h"

#include <stdlib.h>
#include <string.h>

#include "proto/bytes.h"
#include "proto/sentences.h"
#include "proto/text.h"
#include "server/store/accounts.h"
#include "server/store/bans.h"
#include "server/store/link_codes.h"
#include "server/store/reports.h"

typedef struct EditRequest {
    Request request;
    StoreEditDone *done;
    Edit edit;
    Edited edited;
    Bytes appearances;
    Error refusal;
} EditRequest;

static void ignore(EditRequest *job, Database *database)
{
    const AccountId by = job->edit.by, account = job->edited.account;
    sqlite3_stmt *others =
        SQL(database, "SELECT count(*) FROM ignores WHERE account = ? AND ignored != ?",
            SQL_INT(by), SQL_INT(account));
    if (row_number(others, 0) >= IGNORED_MAX)
        error_set(&job->refusal, SAY_IGNORED_MAX, IGNORED_MAX);
    else
        SQL(database, "REPLACE INTO ignores (account, ignored) VALUES (?, ?)", SQL_INT(by),
            SQL_INT(account));
}

static void unignore(EditRequest *job, Database *database)
{
    SQL(database, "DELETE FROM ignores WHERE account = ? AND ignored = ?", SQL_INT(job->edit.by),
        SQL_INT(job->edited.account));
}

static void report(EditRequest *job, Database *database)
{
    report_add(database, &job->edit, job->edited.account, &job->refusal);
}

static int64_t end_of(const Edit *edit, Database *database)
{
    if (edit->minutes == 0)
        return UNTIL_FOR_GOOD;
    return row_number(SQL(database, "SELECT unixepoch() + ? * 60", SQL_INT(edit->minutes)), 0);
}

static void set_mute(EditRequest *job, Database *database)
{
    const int64_t until = job->edit.kind == EDIT_MUTE ? end_of(&job->edit, database) : 0;
    SQL(database, "UPDATE accounts SET muted_until = ? WHERE id = ?", SQL_INT(until),
        SQL_INT(job->edited.account));
}

static Banned banned_by(const Edited *edited)
{
    return (Banned){edited->account, {edited->first_address, edited->last_address}};
}

static void ban(EditRequest *job, Database *database)
{
    ban_add(database, banned_by(&job->edited), end_of(&job->edit, database), job->edit.text,
            &job->refusal);
}

static void unban(EditRequest *job, Database *database)
{
    if (!ban_lift(database, banned_by(&job->edited)))
        error_set(&job->refusal, SAY_NO_BAN, job->edited.name);
}

static void set_moderator(EditRequest *job, Database *database)
{
    SQL(database, "UPDATE accounts SET moderator = ? WHERE id = ?",
        SQL_INT(job->edit.kind == EDIT_PROMOTE), SQL_INT(job->edited.account));
}

static void change_name(EditRequest *job, Database *database)
{
    Name name;
    if (!account_may_take(database, job->edited.account, job->edit.text, &name, &job->refusal))
        return;
    account_take_name(database, job->edited.account, &name);
    text_copy(job->edited.name, NAME_SIZE, name.text);
}

static void rekey(EditRequest *job, Database *database)
{
    SQL(database, "DELETE FROM keys WHERE account = ?", SQL_INT(job->edited.account));
    job->edited.code = link_code_make(database, job->edited.account, REKEY_MINUTES);
}

/* A suspended match has no other player, so any of the account's names in it is the account's. */
static void forget(EditRequest *job, Database *database)
{
    job->appearances.size = 0;
    sqlite3_stmt *row =
        SQL(database,
            "SELECT match, text FROM witnesses JOIN results ON results.id = witnesses.result"
            " JOIN names ON names.id = name WHERE witnesses.account = ?1 AND played"
            " UNION ALL SELECT match, text FROM suspended JOIN names USING (account)"
            " WHERE account = ?1",
            SQL_INT(job->edited.account));
    for (; row != NULL; row = database_next(database, row)) {
        Appearance appearance = {.match = (uint64_t)row_number(row, 0)};
        row_text(row, 1, appearance.name, NAME_SIZE);
        memcpy(bytes_reserve(&job->appearances, sizeof appearance), &appearance, sizeof appearance);
        job->appearances.size += sizeof appearance;
        job->edited.appearance_count++;
    }
    job->edited.appearances = (const Appearance *)job->appearances.bytes;
    account_erase(database, job->edited.account);
}

typedef enum Authority { BY_PLAYER, BY_MODERATOR, BY_OPERATOR } Authority;

typedef struct EditRule {
    void (*apply)(EditRequest *job, Database *database); /* May be NULL. */
    Authority authority;
    bool has_reason, takes_range;
} EditRule;

static const EditRule rules[EDIT_KIND_COUNT] = {
    [EDIT_IGNORE] = {ignore, .authority = BY_PLAYER},
    [EDIT_UNIGNORE] = {unignore, .authority = BY_PLAYER},
    [EDIT_REPORT] = {report, .authority = BY_PLAYER, .has_reason = true},
    [EDIT_MUTE] = {set_mute, .authority = BY_MODERATOR, .has_reason = true},
    [EDIT_UNMUTE] = {set_mute, .authority = BY_MODERATOR},
    [EDIT_KICK] = {NULL, .authority = BY_MODERATOR, .has_reason = true},
    [EDIT_BAN] = {ban, .authority = BY_MODERATOR, .has_reason = true, .takes_range = true},
    [EDIT_UNBAN] = {unban, .authority = BY_MODERATOR, .takes_range = true},
    [EDIT_PROMOTE] = {set_moderator, .authority = BY_OPERATOR},
    [EDIT_DEMOTE] = {set_moderator, .authority = BY_OPERATOR},
    [EDIT_RENAME] = {change_name, .authority = BY_OPERATOR},
    [EDIT_REKEY] = {rekey, .authority = BY_OPERATOR},
    [EDIT_FORGET] = {forget, .authority = BY_OPERATOR},
};

static bool check_author(const Edit *edit, Database *database, Error *error)
{
    const Authority needed = rules[edit->kind].authority;
    if (edit->by == ACCOUNT_NONE)
        return needed != BY_PLAYER || error_set(error, N_("Only a player can do that."));
    PlayerProfile author;
    if (!account_read_profile(database, edit->by, &author))
        return error_set(error, N_("This account has been erased."));
    if (needed == BY_OPERATOR)
        return error_set(error, N_("Only the operator can do that."));
    return needed == BY_PLAYER || author.moderator ||
           error_set(error, N_("Only a moderator can do that."));
}

static bool check_reason(Edit *edit, Error *error)
{
    if (!rules[edit->kind].has_reason)
        return true;
    text_make_printable(edit->text);
    return strlen(edit->text) < REASON_SIZE || error_set(error, SAY_REASON_MAX, REASON_SIZE - 1);
}

static bool find_target(const Edit *edit, Database *database, Edited *edited, Error *error)
{
    const EditRule *rule = &rules[edit->kind];
    AddressRange range;
    if (rule->takes_range && address_range_parse(&range, edit->name)) {
        edited->first_address = range.first;
        edited->last_address = range.last;
        address_range_print(range, edited->name, sizeof edited->name);
        return edit->by == ACCOUNT_NONE ||
               error_set(error, N_("Only the operator can ban or unban addresses."));
    }
    PlayerProfile target;
    edited->account = account_find(database, edit->name, error);
    if (!account_read_profile(database, edited->account, &target))
        return false;
    memcpy(edited->name, target.name, NAME_SIZE);
    if (edited->account == edit->by)
        return error_set(error, N_("That is your own name."));
    return rule->authority != BY_MODERATOR || edit->by == ACCOUNT_NONE || !target.moderator ||
           error_set(error, SAY_MODERATOR, target.name);
}

static void run_edit(Request *request, Database *database)
{
    EditRequest *job = (EditRequest *)request;
    const EditRule *rule = &rules[job->edit.kind];
    job->edited = (Edited){.edit = &job->edit};
    job->refusal = (Error){0};
    if (check_author(&job->edit, database, &job->refusal) &&
        check_reason(&job->edit, &job->refusal) &&
        find_target(&job->edit, database, &job->edited, &job->refusal) && rule->apply != NULL)
        rule->apply(job, database);
}

static void reply_edit(Request *request)
{
    const EditRequest *job = (EditRequest *)request;
    const Error *error = request_error(request, &job->refusal);
    job->done(request->user, error == NULL ? &job->edited : NULL, error);
    free(job->appearances.bytes);
}

void store_edit(Store *store, const Edit *edit, StoreEditDone *done, void *user)
{
    static const RequestKind kind = {.run = run_edit, .reply = reply_edit};
    EditRequest *job = memory_zeroed(1, sizeof *job);
    job->request = (Request){.kind = &kind, .user = user};
    job->done = done;
    job->edit = *edit;
    store_submit(store, &job->request);
}
