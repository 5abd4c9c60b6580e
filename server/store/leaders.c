/* Leaderboards. The schema counts the leaders in each narrow band, so no rank is far to find. */
#include "server/store/leaders.h"

#include <math.h>

#include "server/store/accounts.h"
#include "server/store/paging.h"

Skill leaders_read_skill(Database *database, AccountId account, const char *game)
{
    return skill_in(SQL(database, "SELECT mu, sigma FROM progress WHERE account = ? AND game = ?",
                        SQL_INT(account), SQL_TEXT(game)),
                    0);
}

void leaders_write_skill(Database *database, AccountId account, const char *game, Skill skill)
{
    SQL(database,
        "UPDATE progress SET rated = rated + 1, mu = ?3, sigma = ?4, demerit = ?5,"
        " bot = (SELECT bot FROM accounts WHERE id = ?1) WHERE account = ?1 AND game = ?2",
        SQL_INT(account), SQL_TEXT(game), SQL_REAL(skill.mu), SQL_REAL(skill.sigma),
        SQL_INT(llround((3 * skill.sigma - skill.mu) * 1e6)));
}

void leaders_mark_bot(Database *database, AccountId account)
{
    SQL(database, "UPDATE accounts SET bot = 1 WHERE id = ?", SQL_INT(account));
    SQL(database, "UPDATE progress SET bot = 1 WHERE account = ? AND bot = 0", SQL_INT(account));
}

#define LEADER_COLUMNS                                                                             \
    CAREER_COLUMNS ", (SELECT text FROM account_names WHERE account = progress.account), demerit"
enum { COLUMN_NAME = 8, COLUMN_DEMERIT };

static Leader leader_in(sqlite3_stmt *row, int64_t rank)
{
    Leader leader = {.rank = (uint32_t)rank, .career = career_in(row)};
    row_text(row, COLUMN_NAME, leader.name, sizeof leader.name);
    return leader;
}

static void read_own(Database *database, AccountId asker, const char *game, Leaders *leaders)
{
    sqlite3_stmt *own =
        SQL(database,
            "SELECT " LEADER_COLUMNS " FROM progress WHERE account = ? AND game = ? AND bot = ?",
            SQL_INT(asker), SQL_TEXT(game), SQL_INT(leaders->bots));
    if (own == NULL)
        return;
    sqlite3_stmt *ahead = SQL(
        database,
        "SELECT (SELECT total(leaders) FROM bands WHERE game = ?1 AND bot = ?2 AND band < ?3 >> 16)"
        " + (SELECT count(*) FROM progress WHERE game = ?1 AND bot = ?2"
        "    AND demerit >= ?3 >> 16 << 16 AND demerit < ?3)"
        " + (SELECT count(*) FROM progress WHERE game = ?1 AND bot = ?2"
        "    AND demerit = ?3 AND account < ?4)",
        SQL_TEXT(game), SQL_INT(leaders->bots), SQL_INT(row_number(own, COLUMN_DEMERIT)),
        SQL_INT(asker));
    leaders->own = leader_in(own, row_number(ahead, 0) + 1);
}

/* The rows from the one that has `skipped` before it, or NULL if the table is shorter. */
static sqlite3_stmt *seek(Database *database, const char *game, bool bots, int64_t skipped)
{
    sqlite3_stmt *band = SQL(
        database, "SELECT leaders, band << 16 FROM bands WHERE game = ? AND bot = ? ORDER BY band",
        SQL_TEXT(game), SQL_INT(bots));
    for (; band != NULL && skipped >= row_number(band, 0); band = database_next(database, band))
        skipped -= row_number(band, 0);
    if (band == NULL)
        return NULL;
    return SQL(database,
               "SELECT " LEADER_COLUMNS " FROM progress WHERE game = ? AND bot = ? AND demerit >= ?"
               " ORDER BY demerit, account LIMIT ? OFFSET ?",
               SQL_TEXT(game), SQL_INT(bots), SQL_INT(row_number(band, 1)), SQL_INT(PAGE_ROWS),
               SQL_INT(skipped));
}

void leaders_list(Database *database, AccountId asker, const char *game, Leaders *leaders)
{
    read_own(database, asker, game, leaders);
    int64_t rank = page_start(&leaders->page);
    for (sqlite3_stmt *row = seek(database, game, leaders->bots, rank);
         row != NULL && page_takes(&leaders->page, leaders->leaders_count);
         row = database_next(database, row))
        leaders->leaders[leaders->leaders_count++] = leader_in(row, ++rank);
}
