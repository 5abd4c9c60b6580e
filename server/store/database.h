/*
 * One SQLite connection: opening, migrating, transactions and prepared statements.
 *
 * After a statement fails, the rest of its transaction does nothing and database_commit() reports
 * the failure, so queries need no checks of their own.
 */
#pragma once

#include <sqlite3.h>
#include <stdatomic.h>

#include "proto/error.h"
#include "proto/field.h"

typedef struct Database Database;

/*
 * Makes or migrates it. One that is corrupt, another program's or a newer release's is refused, and
 * neither it nor its log changes.
 */
Database *database_open(const char *path, Error *error);
void database_close(Database *database);

/* Each includes those before it. */
typedef enum DatabaseCheck {
    DATABASE_CHECK_MARKS,   /* It is ours, and not from a newer release. */
    DATABASE_CHECK_PAGES,   /* Every page and row is well formed. */
    DATABASE_CHECK_INDEXES, /* Every index agrees with its table. */
} DatabaseCheck;

/*
 * Opens a database that exists, as it is, even while a server uses it. The error does not name the
 * path. Once `cancelled` is set, from any thread, long statements fail. It may be NULL.
 */
Database *database_examine(const char *path, DatabaseCheck depth, const atomic_bool *cancelled,
                           Error *error);
/* Adds the path and the cure to that error, for a server's own database. Returns false. */
bool database_explain(const char *path, Error *error);

/* How many migrations it has had, and how many this release has. */
uint32_t database_schema(const Database *database);
uint32_t database_newest_schema(void);

/*
 * Writes it as it is at one moment to an empty or new file, which needs no log beside it. Writers
 * do not wait for this. Call it outside a transaction.
 */
bool database_copy(Database *database, const char *path, Error *error);

/* With `lock` it waits a moment for the write lock. Without, it can read while another writes. */
void database_begin(Database *database, bool lock);

typedef enum Commit {
    COMMIT_DONE,
    COMMIT_LATER, /* It may work another time. */
    COMMIT_NEVER, /* The database refuses these values. */
} Commit;

/* Rolls back unless it returns COMMIT_DONE. */
Commit database_commit(Database *database, Error *error);

/*
 * Has the next commit empty the write-ahead log, so that what was deleted is in no file. While
 * another program reads the database that cannot be done, and each later commit tries again.
 */
void database_scrub(Database *database);

typedef struct Argument {
    enum { ARGUMENT_END, ARGUMENT_INT, ARGUMENT_REAL, ARGUMENT_TEXT, ARGUMENT_BLOB } type;
    int64_t number;
    double real;
    const char *text;
    Blob blob;
} Argument;

#define SQL_INT(value) ((Argument){.type = ARGUMENT_INT, .number = (int64_t)(value)})
#define SQL_REAL(value) ((Argument){.type = ARGUMENT_REAL, .real = (value)})
#define SQL_TEXT(value) ((Argument){.type = ARGUMENT_TEXT, .text = (value)})
#define SQL_BLOB(value) ((Argument){.type = ARGUMENT_BLOB, .blob = (value)})

/*
 * Runs one statement, which must be a string literal, as its address finds it in the cache. Returns
 * its first row, or NULL. The row lasts until the statement runs again or the transaction ends.
 */
sqlite3_stmt *database_run(Database *database, const char *sql, const Argument *arguments);
#define SQL(database, sql, ...) database_run(database, "" sql, (Argument[]){__VA_ARGS__, {0}})

/* Moves to the next row, or returns NULL. */
sqlite3_stmt *database_next(Database *database, sqlite3_stmt *row);

/* 0 if there is no row. */
int64_t row_number(sqlite3_stmt *row, int column);
void row_text(sqlite3_stmt *row, int column, char *out, size_t size);
Blob row_blob(sqlite3_stmt *row, int column);
