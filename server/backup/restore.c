/* Putting a backup in the place of a data folder's database and key. */
#include <errno.h>
#include <string.h>

#include "proto/text.h"
#include "server/backup/backup.h"
#include "server/backup/snapshot.h"
#include "server/ops/data_swap.h"

static bool prepare(const DataFolder *folder, const char *file, BackupSummary *summary,
                    Error *error)
{
    FilePath database, key;
    const char *path = folder->path.text;
    if (!file_path_set(&database, error, "%s/" SWAP_DRAFT_NAME "/" SWAP_DATABASE_NAME, path) ||
        !file_path_set(&key, error, "%s/" SWAP_DRAFT_NAME "/" SWAP_KEY_NAME, path))
        return false;
    if (!data_swap_begin(folder->fd))
        return error_set(error, "cannot make %s/" SWAP_DRAFT_NAME ": %s", path, strerror(errno));
    return snapshot_unpack(file, database.text, key.text, summary, error);
}

static bool restore(const DataFolder *folder, const char *file, BackupSummary *summary,
                    Error *error)
{
    if (!prepare(folder, file, summary, error))
        return error_set(error, "cannot restore %s: %s. Nothing was changed", file, error->text);
    KeptName kept;
    if (!data_swap_commit(folder->fd) || !data_swap_finish(folder->fd, &kept))
        return error_set(error, "cannot move the backup into %s: %s. Restore it again",
                         folder->path.text, strerror(errno));
    text_copy(summary->folder, sizeof summary->folder, folder->path.text);
    text_copy(summary->kept, sizeof summary->kept, kept.text);
    return true;
}

bool backup_restore(const char *folder, const char *file, BackupSummary *summary, Error *error)
{
    DataFolder taken;
    if (!data_folder_take(&taken, folder, error))
        return false;
    const bool restored = restore(&taken, file, summary, error);
    data_swap_discard(taken.fd);
    data_folder_close(&taken);
    return restored;
}
