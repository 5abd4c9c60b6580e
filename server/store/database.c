/* One SQLite connection. */
#include "server/store/database.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/embed/embed.h"
#include "proto/text.h"

extern const EmbeddedFiles migrations;

enum {
    APPLICATION_ID = 0x4d757374, /* "Must" */
    LOCK_WAIT_MS = 500,
    STATEMENTS_MAX = 128,
    STEPS_BETWEEN_LOOKS = 1000,
    READ_THROUGH_BYTES = 32 * 1024,
};

#define CORRUPT "it is corrupt"

static const char *const fault_counts[] = {
    [DATABASE_CHECK_MARKS] = "SELECT 0",
    [DATABASE_CHECK_PAGES] = "SELECT count(*) FROM pragma_quick_check(1) WHERE quick_check != 'ok'",
    [DATABASE_CHECK_INDEXES] =
        "SELECT count(*) FROM pragma_integrity_check(1) WHERE integrity_check != 'ok'",
};

struct Database {
    sqlite3 *connection;
    int status; /* The first failure in this transaction. */
    Error error;
    uint32_t schema;
    bool owes_scrub;
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } cache[STATEMENTS_MAX];
    size_t cache_count;
};

static bool check(Database *database, int status)
{
    const bool failed = status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE;
    if (failed && database->status == SQLITE_OK) {
        database->status = status;
        error_set(&database->error, "%s", sqlite3_errmsg(database->connection));
    }
    return database->status == SQLITE_OK;
}

static void run_script(Database *database, const char *sql)
{
    if (database->status == SQLITE_OK)
        check(database, sqlite3_exec(database->connection, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *prepared(Database *database, const char *sql)
{
    for (size_t i = 0; i < database->cache_count; i++)
        if (database->cache[i].sql == sql)
            return database->cache[i].statement;
    assert(database->cache_count < STATEMENTS_MAX);
    sqlite3_stmt *statement;
    if (!check(database, sqlite3_prepare_v2(database->connection, sql, -1, &statement, NULL)))
        return NULL;
    database->cache[database->cache_count].sql = sql;
    database->cache[database->cache_count++].statement = statement;
    return statement;
}

static int bind_argument(sqlite3_stmt *statement, int index, const Argument *argument)
{
    if (argument->type == ARGUMENT_INT)
        return sqlite3_bind_int64(statement, index, argument->number);
    if (argument->type == ARGUMENT_REAL)
        return sqlite3_bind_double(statement, index, argument->real);
    if (argument->type == ARGUMENT_TEXT)
        return sqlite3_bind_text(statement, index, argument->text, -1, SQLITE_STATIC);
    /* SQLite would take a null pointer for NULL. */
    const void *bytes = argument->blob.size > 0 ? (const void *)argument->blob.bytes : "";
    return sqlite3_bind_blob64(statement, index, bytes, argument->blob.size, SQLITE_STATIC);
}

sqlite3_stmt *database_run(Database *database, const char *sql, const Argument *arguments)
{
    sqlite3_stmt *statement = database->status == SQLITE_OK ? prepared(database, sql) : NULL;
    if (statement == NULL)
        return NULL;
    sqlite3_reset(statement);
    for (int i = 0; arguments != NULL && arguments[i].type != ARGUMENT_END; i++)
        if (!check(database, bind_argument(statement, i + 1, &arguments[i])))
            return NULL;
    return database_next(database, statement);
}

sqlite3_stmt *database_next(Database *database, sqlite3_stmt *row)
{
    const int status = sqlite3_step(row);
    return check(database, status) && status == SQLITE_ROW ? row : NULL;
}

int64_t row_number(sqlite3_stmt *row, int column)
{
    return row != NULL ? sqlite3_column_int64(row, column) : 0;
}

void row_text(sqlite3_stmt *row, int column, char *out, size_t size)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    text_copy(out, size, text != NULL ? text : "");
}

Blob row_blob(sqlite3_stmt *row, int column)
{
    const uint8_t *bytes = sqlite3_column_blob(row, column);
    return (Blob){bytes, (size_t)sqlite3_column_bytes(row, column)};
}

void database_begin(Database *database, bool lock)
{
    database->status = SQLITE_OK;
    database_run(database, lock ? "BEGIN IMMEDIATE" : "BEGIN", NULL);
}

void database_scrub(Database *database)
{
    database->owes_scrub = true;
}

static bool empty_log(Database *database)
{
    sqlite3_busy_timeout(database->connection, 0);
    const int status = sqlite3_wal_checkpoint_v2(database->connection, NULL,
                                                 SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
    sqlite3_busy_timeout(database->connection, LOCK_WAIT_MS);
    return status == SQLITE_OK;
}

Commit database_commit(Database *database, Error *error)
{
    for (size_t i = 0; i < database->cache_count; i++)
        sqlite3_reset(database->cache[i].statement);
    database_run(database, "COMMIT", NULL);
    if (database->status == SQLITE_OK) {
        database->owes_scrub = database->owes_scrub && !empty_log(database);
        return COMMIT_DONE;
    }
    *error = database->error;
    /* Some failures have rolled back already, and then this one does no harm. */
    sqlite3_exec(database->connection, "ROLLBACK", NULL, NULL, NULL);
    return database->status == SQLITE_CONSTRAINT ? COMMIT_NEVER : COMMIT_LATER;
}

static int64_t read_number(Database *database, const char *sql)
{
    return row_number(database_run(database, sql, NULL), 0);
}

static bool found_corruption(const Database *database)
{
    return database->status == SQLITE_CORRUPT || database->status == SQLITE_NOTADB;
}

/*
 * A check visits pages out of order, which is slow from a disk, so this gets them into the kernel's
 * cache first. It uses SQLite's descriptor, because closing another would drop SQLite's locks.
 */
static void read_through(const Database *database)
{
    sqlite3_file *file = NULL;
    uint8_t piece[READ_THROUGH_BYTES];
    sqlite3_file_control(database->connection, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    if (file == NULL || file->pMethods == NULL)
        return;
    for (int64_t at = 0; file->pMethods->xRead(file, piece, sizeof piece, at) == SQLITE_OK;)
        at += READ_THROUGH_BYTES;
}

/* Only reads. */
static bool inspect(Database *database, DatabaseCheck depth, Error *error)
{
    run_script(database, "BEGIN");
    const int64_t application = read_number(database, "PRAGMA application_id");
    const int64_t objects = read_number(database, "SELECT count(*) FROM sqlite_schema");
    if (depth != DATABASE_CHECK_MARKS && database->status == SQLITE_OK)
        read_through(database);
    const int64_t faults = read_number(database, fault_counts[depth]);
    database->schema = (uint32_t)read_number(database, "PRAGMA user_version");
    const bool readable = database_commit(database, error) == COMMIT_DONE;
    if (faults > 0 || found_corruption(database))
        return error_set(error, CORRUPT);
    if (!readable)
        return false;
    if (application != APPLICATION_ID && (objects > 0 || database->schema > 0))
        return error_set(error, "it is another program's database");
    if (database->schema > database_newest_schema())
        return error_set(error,
                         "it is from a newer release (schema %u; this one has %u). "
                         "Upgrade Muster",
                         database->schema, database_newest_schema());
    return true;
}

static bool migrate(Database *database, Error *error)
{
    const uint32_t version = database->schema;
    /* Before there is a log beside it, which takes its mode. */
    if (version == 0)
        chmod(sqlite3_db_filename(database->connection, "main"), 0600);
    /* FULL, because a player is told of a result once it is committed. */
    run_script(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                         "PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 4194304");
    if (database->status != SQLITE_OK)
        return error_set(error, "%s", database->error.text);
    if (version == migrations.count)
        return true;
    database_begin(database, true);
    for (size_t i = version; i < migrations.count; i++)
        run_script(database, (const char *)migrations.files[i].contents.bytes);
    char marks[96];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %zu",
             APPLICATION_ID, migrations.count);
    run_script(database, marks);
    database->schema = database_newest_schema();
    return database_commit(database, error) == COMMIT_DONE;
}

static bool has_bytes(const char *path, const char *suffix)
{
    char *name = sqlite3_mprintf("%s%s", path, suffix);
    struct stat status;
    const bool has = name != NULL && stat(name, &status) == 0 && status.st_size > 0;
    sqlite3_free(name);
    return has;
}

/* The last connection to close would otherwise move the log into the database, and delete it. */
static void keep_log(Database *database, bool keep)
{
    if (database->connection != NULL)
        sqlite3_db_config(database->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep, NULL);
}

static bool attach_file(Database *database, const char *path, int flags, Error *error)
{
    const bool has_log = has_bytes(path, "-wal");
    if (has_log && !has_bytes(path, "")) /* SQLite would delete the log. */
        return error_set(error, CORRUPT ": only its -wal file is left");
    flags |= SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX;
    if (sqlite3_open_v2(path, &database->connection, flags, NULL) != SQLITE_OK)
        return error_set(error, "%s", strerror(sqlite3_system_errno(database->connection)));
    keep_log(database, has_log);
    sqlite3_busy_timeout(database->connection, LOCK_WAIT_MS);
    run_script(database,
               "PRAGMA cache_size = -512; PRAGMA temp_store = MEMORY; PRAGMA secure_delete = ON");
    return true;
}

bool database_explain(const char *path, Error *error)
{
    const bool corrupt = strncmp(error->text, CORRUPT, strlen(CORRUPT)) == 0;
    return error_set(error, "cannot open %s: %s%s", path, error->text,
                     corrupt ? ". Run `musterctl restore BACKUP`, or move it away to start anew"
                             : "");
}

Database *database_open(const char *path, Error *error)
{
    Database *database = memory_zeroed(1, sizeof *database);
    if (attach_file(database, path, SQLITE_OPEN_CREATE, error) &&
        inspect(database, DATABASE_CHECK_PAGES, error) && migrate(database, error)) {
        keep_log(database, false);
        return database;
    }
    database_explain(path, error);
    database_close(database);
    return NULL;
}

static int is_cancelled(void *cancelled)
{
    return atomic_load((const atomic_bool *)cancelled);
}

Database *database_examine(const char *path, DatabaseCheck depth, const atomic_bool *cancelled,
                           Error *error)
{
    Database *database = memory_zeroed(1, sizeof *database);
    const bool attached = attach_file(database, path, 0, error);
    if (attached && cancelled != NULL)
        sqlite3_progress_handler(database->connection, STEPS_BETWEEN_LOOKS, is_cancelled,
                                 (void *)cancelled);
    if (attached && inspect(database, depth, error))
        return database;
    database_close(database);
    return NULL;
}

uint32_t database_schema(const Database *database)
{
    return database->schema;
}

uint32_t database_newest_schema(void)
{
    return (uint32_t)migrations.count;
}

bool database_copy(Database *database, const char *path, Error *error)
{
    SQL(database, "VACUUM INTO ?", SQL_TEXT(path));
    return database->status == SQLITE_OK ||
           error_set(error, "%s",
                     found_corruption(database) ? "the database is corrupt" : database->error.text);
}

void database_close(Database *database)
{
    for (size_t i = 0; i < database->cache_count; i++)
        sqlite3_finalize(database->cache[i].statement);
    sqlite3_close(database->connection);
    free(database);
}
