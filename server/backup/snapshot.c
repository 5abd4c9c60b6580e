/* Writing and reading the file of a backup. */
#include "server/backup/snapshot.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/link/identity.h"
#include "proto/file.h"
#include "proto/text.h"

enum { KEY_MAX_BYTES = 4096 };

static bool read_fingerprint(const char *key_path, Fingerprint *fingerprint, Error *error)
{
    Identity *identity = identity_open(key_path, error);
    if (identity == NULL)
        return false;
    *fingerprint = key_fingerprint(identity_public_key(identity));
    identity_destroy(identity);
    return true;
}

static uint64_t size_of(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? (uint64_t)status.st_size : 0;
}

static void count_rows(Database *database, BackupSummary *summary)
{
    sqlite3_stmt *row = database_run(
        database, "SELECT (SELECT count(*) FROM account_names), (SELECT count(*) FROM results)",
        NULL);
    summary->accounts = (uint64_t)row_number(row, 0);
    summary->results = (uint64_t)row_number(row, 1);
    sqlite3_reset(row); /* No table can be dropped while a statement has a row open. */
}

static bool copy_database(const SnapshotDesc *desc, const char *draft, Error *error)
{
    const char *path = desc->folder->database.text;
    Database *database = database_examine(path, DATABASE_CHECK_MARKS, desc->cancelled, error);
    if (database == NULL)
        return error_set(error, "%s: %s", path, error->text);
    const bool copied = database_copy(database, draft, error);
    database_close(database);
    return copied;
}

/* Checks the copy as a restore will, so that a bad backup never takes the place of a good one. */
static bool add_key(const SnapshotDesc *desc, const char *draft, Blob key, BackupSummary *summary,
                    Error *error)
{
    Database *copy = database_examine(draft, DATABASE_CHECK_INDEXES, desc->cancelled, error);
    if (copy == NULL)
        return error_set(error, "checking the database: %s", error->text);
    database_begin(copy, true);
    count_rows(copy, summary);
    database_run(copy, "DROP TABLE IF EXISTS backup", NULL);
    database_run(copy, "CREATE TABLE backup (time INTEGER, key BLOB, fingerprint TEXT)", NULL);
    SQL(copy, "INSERT INTO backup VALUES (?, ?, ?)", SQL_INT(desc->time), SQL_BLOB(key),
        SQL_TEXT(summary->fingerprint));
    const bool added = database_commit(copy, error) == COMMIT_DONE;
    database_close(copy);
    return added;
}

static bool fill(const SnapshotDesc *desc, const char *draft, BackupSummary *summary, Error *error)
{
    Blob key;
    Fingerprint fingerprint = {0};
    if (!file_read(desc->folder->key.text, KEY_MAX_BYTES, &key, error))
        return false;
    bool filled = read_fingerprint(desc->folder->key.text, &fingerprint, error);
    text_copy(summary->fingerprint, sizeof summary->fingerprint, fingerprint.text);
    filled =
        filled && copy_database(desc, draft, error) && add_key(desc, draft, key, summary, error);
    file_release(&key);
    return filled;
}

static bool rename_unless_taken(const char *from, const char *to)
{
    if (renameat2(AT_FDCWD, from, AT_FDCWD, to, RENAME_NOREPLACE) == 0)
        return true;
    /* NFS has no such rename, and FAT has no links. */
    return errno == EINVAL && link(from, to) == 0 && unlink(from) == 0;
}

static bool publish(const SnapshotDesc *desc, FilePath draft, int file, Error *error)
{
    if (fsync(file) != 0 || !(desc->replace ? rename(draft.text, desc->file) == 0
                                            : rename_unless_taken(draft.text, desc->file)))
        return error_set(error, "%s", strerror(errno));
    const int above = open(dirname(draft.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (above >= 0) { /* A drop box can be written, but not opened. */
        fsync(above);
        close(above);
    }
    return true;
}

bool snapshot_write(const SnapshotDesc *desc, BackupSummary *summary, Error *error)
{
    *summary = (BackupSummary){.time = desc->time};
    FilePath draft;
    /* SQLite would take a name that starts with "file:" for a URI. */
    if (!file_path_set(&draft, error, "%s%s" SNAPSHOT_DRAFT_MARK "XXXXXX",
                       desc->file[0] == '/' ? "" : "./", desc->file))
        return false;
    const int file = mkostemp(draft.text, O_CLOEXEC); /* With mode 0600. */
    if (file < 0)
        return error_set(error, "cannot write %s as user %u: %s", desc->file, geteuid(),
                         strerror(errno));
    const bool written =
        fill(desc, draft.text, summary, error) && publish(desc, draft, file, error);
    close(file);
    if (written) {
        summary->bytes = size_of(desc->file);
        return true;
    }
    unlink(draft.text);
    return error_set(error, "cannot back up to %s: %s", desc->file, error->text);
}

static bool write_key(const char *path, Blob key, const char *expected, Error *error)
{
    FILE *file = fopen(path, "wxe");
    const bool written = file != NULL && fwrite(key.bytes, 1, key.size, file) == key.size;
    if (file == NULL || fclose(file) != 0 || !written)
        return error_set(error, "cannot write %s: %s", path, strerror(errno));
    Fingerprint fingerprint;
    if (!read_fingerprint(path, &fingerprint, error) || strcmp(fingerprint.text, expected) != 0)
        return error_set(error, "its key is damaged");
    return true;
}

static bool take_key(Database *backup, const char *key_path, BackupSummary *summary, Error *error)
{
    database_begin(backup, false);
    sqlite3_stmt *row =
        database_run(backup, "SELECT time, key, fingerprint FROM backup WHERE length(key)", NULL);
    if (row == NULL)
        return error_set(error, "it holds no key, so `musterctl backup` did not make it");
    summary->time = (uint64_t)row_number(row, 0);
    row_text(row, 2, summary->fingerprint, sizeof summary->fingerprint);
    if (!write_key(key_path, row_blob(row, 1), summary->fingerprint, error))
        return false;
    count_rows(backup, summary);
    return database_commit(backup, error) == COMMIT_DONE;
}

static bool drop_key(const char *path, Error *error)
{
    Database *copy = database_examine(path, DATABASE_CHECK_MARKS, NULL, error);
    if (copy == NULL)
        return false;
    database_begin(copy, true);
    database_run(copy, "DROP TABLE backup", NULL);
    const bool dropped = database_commit(copy, error) == COMMIT_DONE;
    database_close(copy);
    return dropped;
}

bool snapshot_unpack(const char *file, const char *database_path, const char *key_path,
                     BackupSummary *summary, Error *error)
{
    *summary = (BackupSummary){.bytes = size_of(file)};
    char path[PATH_MAX];
    if (realpath(file, path) == NULL)
        return error_set(error, "%s", strerror(errno));
    Database *backup = database_examine(path, DATABASE_CHECK_INDEXES, NULL, error);
    if (backup == NULL)
        return false;
    const bool copied =
        take_key(backup, key_path, summary, error) && database_copy(backup, database_path, error);
    database_close(backup);
    return copied && drop_key(database_path, error);
}
