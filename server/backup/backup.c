/* The backup that an operator asks for, and the one before a migration. */
#include "server/backup/backup.h"

#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "proto/text.h"
#include "server/backup/rotation.h"
#include "server/backup/snapshot.h"
#include "server/ops/data_swap.h"
#include "server/ops/log.h"

static const Field summary_rows[] = {
    {FIELD(BackupSummary, time), AS_INT(0, INT64_MAX), .doc = "When the backup was made."},
    {FIELD(BackupSummary, bytes), AS_INT(0, INT64_MAX), .doc = "The size of its file."},
    {FIELD(BackupSummary, accounts), AS_INT(0, INT64_MAX), .doc = "Accounts in it."},
    {FIELD(BackupSummary, results), AS_INT(0, INT64_MAX), .doc = "Results of matches in it."},
    {FIELD(BackupSummary, fingerprint), AS_TEXT, .doc = "That of the server's key."},
    {FIELD(BackupSummary, folder), AS_TEXT, .doc = "The data folder."},
    {FIELD(BackupSummary, kept), AS_TEXT, .doc = "Where in it a restore left what it replaced."},
};
const FieldTable backup_summary_fields = FIELD_TABLE(BackupSummary, summary_rows);

static bool make(const DataFolder *folder, const char *file, BackupSummary *summary, Error *error)
{
    flock(folder->fd, LOCK_SH); /* Or a restore could change the files half way. */
    if (faccessat(folder->fd, SWAP_NAME, F_OK, 0) == 0)
        return error_set(error,
                         "a restore of %s was cut short. Start the server, which finishes it",
                         folder->path.text);
    if (access(folder->database.text, F_OK) != 0)
        return error_set(error, "%s holds no database. Pass the server's folder with --data",
                         folder->path.text);
    if (access(file, F_OK) == 0)
        return error_set(error, "%s exists. Choose another name, or delete it first", file);
    const SnapshotDesc desc = {.folder = folder, .file = file, .time = (uint64_t)time(NULL)};
    if (!snapshot_write(&desc, summary, error))
        return false;
    text_copy(summary->folder, sizeof summary->folder, folder->path.text);
    return true;
}

bool backup_make(const char *folder, const char *file, BackupSummary *summary, Error *error)
{
    DataFolder found;
    if (!data_folder_find(&found, folder, error))
        return false;
    const bool made = make(&found, file, summary, error);
    data_folder_close(&found);
    return made;
}

bool backup_before_migrating(const DataFolder *folder, Error *error)
{
    if (access(folder->database.text, F_OK) != 0)
        return true;
    const char *path = folder->database.text;
    Database *database = database_examine(path, DATABASE_CHECK_MARKS, NULL, error);
    if (database == NULL)
        return database_explain(path, error);
    const uint32_t schema = database_schema(database);
    database_close(database);
    if (schema == 0 || schema == database_newest_schema())
        return true;

    /* One name for each step, so that a migration that fails at every start fills no disk. */
    FilePath file;
    const SnapshotDesc desc = {
        .folder = folder, .file = file.text, .time = (uint64_t)time(NULL), .replace = true};
    if (!file_path_set(&file, error, "%s/schema-%u.backup", folder->backups.text, schema))
        return false;
    log_info("before migrating the database from schema %u to %u, %s %s", schema,
             database_newest_schema(), access(file.text, F_OK) == 0 ? "replacing" : "writing",
             file.text);
    return (rotation_prepare(folder, error) && snapshot_write(&desc, &(BackupSummary){0}, error)) ||
           error_set(error, "%s. The database is not migrated without a backup", error->text);
}
