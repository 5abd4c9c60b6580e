/* Storing bans, and telling players of them. */
#include "server/store/bans.h"

#include <inttypes.h>
#include <stdio.h>

#include "proto/sentences.h"
#include "server/store/accounts.h"
#include "server/store/paging.h"

static const uint32_t widest_hosts = UINT32_MAX >> BAN_PREFIX_MIN_BITS;

bool ban_lift(Database *database, Banned banned)
{
    sqlite3_stmt *row =
        SQL(database,
            "DELETE FROM bans WHERE account = ?1"
            " OR (?1 = 0 AND first_address = ?2 AND last_address = ?3)"
            " RETURNING until > unixepoch()",
            SQL_INT(banned.account), SQL_INT(banned.range.first), SQL_INT(banned.range.last));
    return row_number(row, 0) != 0;
}

bool ban_add(Database *database, Banned banned, int64_t until, const char *reason, Error *error)
{
    if (banned.range.last - banned.range.first > widest_hosts)
        return error_set(error, "A banned range is at most a /%d.", BAN_PREFIX_MIN_BITS);
    ban_lift(database, banned);
    database_run(database, "DELETE FROM bans WHERE until <= unixepoch()", NULL);
    if (row_number(database_run(database, "SELECT count(*) FROM bans", NULL), 0) >= BANS_MAX)
        return error_set(error, SAY_BANS_MAX, BANS_MAX);
    SQL(database,
        "INSERT INTO bans (account, first_address, last_address, until, reason)"
        " VALUES (nullif(?1, 0), iif(?1 = 0, ?2, NULL), iif(?1 = 0, ?3, NULL), ?4, ?5)",
        SQL_INT(banned.account), SQL_INT(banned.range.first), SQL_INT(banned.range.last),
        SQL_INT(until), SQL_TEXT(reason));
    return true;
}

/* Rounded up, so that a player who waits that long is let in. */
static void tell_wait(const char *who, int64_t seconds, Error *error)
{
    enum { MINUTE_S = 60, HOUR_S = 60 * MINUTE_S, DAY_S = 24 * HOUR_S };
    const int64_t unit_s = seconds > 2LL * DAY_S    ? DAY_S
                           : seconds > 2LL * HOUR_S ? HOUR_S
                                                    : MINUTE_S;
    const uint32_t count = (uint32_t)((seconds + unit_s - 1) / unit_s);
    if (count == 1)
        error_set(error, SAY_BANNED_ONE_MINUTE, who);
    else
        error_set(error,
                  unit_s == DAY_S    ? SAY_BANNED_DAYS
                  : unit_s == HOUR_S ? SAY_BANNED_HOURS
                                     : SAY_BANNED_MINUTES,
                  who, count);
}

#define TOLD_COLUMNS "until, until - unixepoch(), reason"

static bool is_spared(sqlite3_stmt *ban, const char *who, Error *error)
{
    if (ban == NULL)
        return true;
    if (row_number(ban, 0) == UNTIL_FOR_GOOD)
        error_set(error, SAY_BANNED, who);
    else
        tell_wait(who, row_number(ban, 1), error);
    char reason[REASON_SIZE];
    row_text(ban, 2, reason, sizeof reason);
    if (reason[0] != '\0')
        error_set(error, SAY_WITH_REASON, error->text, reason);
    return false;
}

bool ban_spares_account(Database *database, AccountId account, Error *error)
{
    return is_spared(
        SQL(database, "SELECT " TOLD_COLUMNS " FROM bans WHERE account = ? AND until > unixepoch()",
            SQL_INT(account)),
        N_("This account"), error);
}

bool ban_spares_address(Database *database, uint32_t address, Error *error)
{
    return is_spared(SQL(database,
                         "SELECT " TOLD_COLUMNS " FROM bans WHERE first_address BETWEEN ?1 AND ?2"
                         " AND last_address >= ?2 AND until > unixepoch() ORDER BY until DESC",
                         SQL_INT(address & ~widest_hosts), SQL_INT(address)),
                     N_("Your address"), error);
}

void bans_list(Database *database, Bans *bans)
{
    sqlite3_stmt *row =
        SQL(database,
            "SELECT (SELECT text FROM account_names WHERE account = bans.account), first_address,"
            " last_address, banned_at, nullif(until, ?), reason"
            " FROM bans WHERE until > unixepoch() ORDER BY id DESC LIMIT ? OFFSET ?",
            SQL_INT(UNTIL_FOR_GOOD), SQL_INT(PAGE_ROWS), SQL_INT(page_start(&bans->page)));
    for (; row != NULL && page_takes(&bans->page, bans->bans_count);
         row = database_next(database, row)) {
        Ban *ban = &bans->bans[bans->bans_count++];
        const AddressRange range = {(uint32_t)row_number(row, 1), (uint32_t)row_number(row, 2)};
        row_text(row, 0, ban->name, sizeof ban->name);
        if (ban->name[0] == '\0')
            address_range_print(range, ban->name, sizeof ban->name);
        ban->time = (uint64_t)row_number(row, 3);
        ban->until = (uint64_t)row_number(row, 4);
        row_text(row, 5, ban->reason, sizeof ban->reason);
    }
}
