/* Finding, naming, reading and erasing accounts. */
#include "server/store/accounts.h"

#include <string.h>

#include "proto/sentences.h"
#include "proto/text.h"
#include "server/store/address_range.h"
#include "server/store/bests.h"
#include "server/store/digest.h"
#include "server/store/edits.h"

/* The best of the accounts, other than `except`, whose names count as the same. */
static AccountId find_like(Database *database, const Name *name, AccountId except)
{
    const Digest skeleton = digest_of(name->skeleton), folded = digest_of(name->folded_skeleton);
    sqlite3_stmt *row = SQL(database,
                            "SELECT accounts.id FROM accounts JOIN names ON names.id = name"
                            " WHERE (skeleton = ? OR folded_skeleton = ?) AND accounts.id != ?"
                            " ORDER BY text = ? DESC, 1",
                            SQL_BLOB(digest_blob(&skeleton)), SQL_BLOB(digest_blob(&folded)),
                            SQL_INT(except), SQL_TEXT(name->text));
    return row_number(row, 0);
}

AccountId account_find(Database *database, const char *typed, Error *error)
{
    Name name;
    const AccountId account = name_parse(&name, typed, &(Error){0})
                                  ? find_like(database, &name, ACCOUNT_NONE)
                                  : ACCOUNT_NONE;
    if (account == ACCOUNT_NONE) {
        error_set(error, SAY_NO_PLAYER, typed);
        text_make_printable(error->text);
    }
    return account;
}

static bool looks_forgotten(const Name *name)
{
    Name forgotten;
    return name_parse(&forgotten, FORGOTTEN_NAME, &(Error){0}) &&
           (strcmp(name->skeleton, forgotten.skeleton) == 0 ||
            strcmp(name->folded_skeleton, forgotten.folded_skeleton) == 0);
}

bool account_may_take(Database *database, AccountId account, const char *typed, Name *name,
                      Error *error)
{
    if (!name_parse(name, typed, error))
        return false;
    /* Or an operator who banned this player would ban the addresses instead. */
    if (address_range_parse(&(AddressRange){0}, name->text))
        return error_set(error, N_("A name cannot be a network address. Choose another."));
    if (looks_forgotten(name) || find_like(database, name, account) != ACCOUNT_NONE)
        return error_set(error, SAY_NAME_TAKEN, name->text);
    return true;
}

NameId account_name_id(Database *database, AccountId account, const char *text)
{
    sqlite3_stmt *row = SQL(database, "SELECT id FROM names WHERE account = ? AND text = ?",
                            SQL_INT(account), SQL_TEXT(text));
    if (row == NULL)
        row = SQL(database,
                  "INSERT INTO names (account, text) SELECT id, ?2 FROM accounts WHERE id = ?1"
                  " RETURNING id",
                  SQL_INT(account), SQL_TEXT(text));
    return row_number(row, 0);
}

void account_take_name(Database *database, AccountId account, const Name *name)
{
    const Digest skeleton = digest_of(name->skeleton), folded = digest_of(name->folded_skeleton);
    const NameId id = account_name_id(database, account, name->text);
    SQL(database, "UPDATE accounts SET name = ?, skeleton = ?, folded_skeleton = ? WHERE id = ?",
        SQL_INT(id), SQL_BLOB(digest_blob(&skeleton)), SQL_BLOB(digest_blob(&folded)),
        SQL_INT(account));
}

Skill skill_in(sqlite3_stmt *row, int column)
{
    if (row == NULL || sqlite3_column_type(row, column) == SQLITE_NULL)
        return SKILL_START;
    return (Skill){sqlite3_column_double(row, column), sqlite3_column_double(row, column + 1)};
}

Career career_in(sqlite3_stmt *row)
{
    Career career = {.xp = (uint32_t)row_number(row, 1),
                     .level = (uint16_t)row_number(row, 2),
                     .played = (uint32_t)row_number(row, 3),
                     .won = (uint32_t)row_number(row, 4),
                     .rated = (uint32_t)row_number(row, 5),
                     .rating = rating_rounded(skill_in(row, 6))};
    row_text(row, 0, career.game, sizeof career.game);
    return career;
}

bool account_read_profile(Database *database, AccountId account, PlayerProfile *profile)
{
    sqlite3_stmt *row = SQL(database,
                            "SELECT text, bot, moderator, created_at"
                            " FROM accounts JOIN names ON names.id = name WHERE accounts.id = ?",
                            SQL_INT(account));
    *profile = (PlayerProfile){.bot = row_number(row, 1) != 0,
                               .moderator = row_number(row, 2) != 0,
                               .time = (uint64_t)row_number(row, 3)};
    if (row == NULL)
        return false;
    row_text(row, 0, profile->name, sizeof profile->name);
    row = SQL(database,
              "SELECT " CAREER_COLUMNS " FROM progress WHERE account = ? ORDER BY game LIMIT ?",
              SQL_INT(account), SQL_INT(GAMES_MAX));
    for (; row != NULL; row = database_next(database, row))
        profile->careers[profile->careers_count++] = career_in(row);
    bests_read(database, account, &profile->bests);
    return true;
}

uint32_t account_muted_for_s(Database *database, AccountId account)
{
    sqlite3_stmt *row =
        SQL(database, "SELECT min(max(muted_until - unixepoch(), 0), ?) FROM accounts WHERE id = ?",
            SQL_INT(MUTED_FOR_GOOD), SQL_INT(account));
    return (uint32_t)row_number(row, 0);
}

void account_erase(Database *database, AccountId account)
{
    SQL(database,
        "DELETE FROM seat_names WHERE result IN (SELECT result FROM witnesses WHERE account = ?1)"
        " AND name IN (SELECT id FROM names WHERE account = ?1)",
        SQL_INT(account));
    SQL(database,
        "DELETE FROM set_aside WHERE match IN"
        " (SELECT match FROM results JOIN witnesses ON id = witnesses.result WHERE account = ?)",
        SQL_INT(account));
    /* Nobody knows whom a damaged checkpoint names. */
    database_run(database,
                 "DELETE FROM set_aside WHERE NOT EXISTS (SELECT 1 FROM results"
                 " JOIN witnesses ON id = witnesses.result WHERE results.match = set_aside.match)",
                 NULL);
    SQL(database, "UPDATE names SET text = zeroblob(length(CAST(text AS BLOB))) WHERE account = ?",
        SQL_INT(account));
    SQL(database, "DELETE FROM accounts WHERE id = ?", SQL_INT(account));
    database_scrub(database);
}
