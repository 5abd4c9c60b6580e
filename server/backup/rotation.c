/* Naming, making and pruning daily backups. */
#include "server/backup/rotation.h"

#include <dirent.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <time.h>
#include <unistd.h>

#include "server/backup/snapshot.h"

#define DAILY_PREFIX "daily-"

enum { MIB = 1 << 20 };

/* Oldest first. */
typedef struct Listing {
    struct dirent **entries;
    int count;
} Listing;

static int is_daily(const struct dirent *entry)
{
    return fnmatch(DAILY_PREFIX "[0-9][0-9][0-9][0-9][0-9][0-9]-*.backup", entry->d_name, 0) == 0;
}

static int is_draft(const struct dirent *entry)
{
    return fnmatch(DAILY_PREFIX "*.backup" SNAPSHOT_DRAFT_MARK "*", entry->d_name, 0) == 0 ||
           fnmatch("schema-*.backup" SNAPSHOT_DRAFT_MARK "*", entry->d_name, 0) == 0;
}

static Listing list(const DataFolder *folder, int (*wanted)(const struct dirent *))
{
    Listing listing = {0};
    listing.count = scandir(folder->backups.text, &listing.entries, wanted, alphasort);
    return listing.count > 0 ? listing : (Listing){.entries = listing.entries};
}

static void release(Listing *listing)
{
    for (int i = 0; i < listing->count; i++)
        free(listing->entries[i]);
    free(listing->entries);
}

static bool path_of(const DataFolder *folder, const struct dirent *entry, FilePath *path)
{
    return file_path_set(path, &(Error){0}, "%s/%s", folder->backups.text, entry->d_name);
}

static void prune(const DataFolder *folder, int (*wanted)(const struct dirent *), uint32_t keep)
{
    Listing listing = list(folder, wanted);
    FilePath path;
    for (int i = 0; i + (int64_t)keep < listing.count; i++)
        if (path_of(folder, listing.entries[i], &path))
            unlink(path.text);
    release(&listing);
}

bool rotation_prepare(const DataFolder *folder, Error *error)
{
    prune(folder, is_draft, 0);
    return folder_make(folder->backups.text, error);
}

typedef struct Newest {
    uint64_t number, time;
} Newest;

static Newest find_newest(const DataFolder *folder)
{
    Listing listing = list(folder, is_daily);
    Newest newest = {0};
    if (listing.count > 0) {
        const struct dirent *entry = listing.entries[listing.count - 1];
        FilePath path;
        struct stat status;
        newest.number = strtoull(entry->d_name + strlen(DAILY_PREFIX), NULL, 10);
        if (path_of(folder, entry, &path) && stat(path.text, &status) == 0)
            newest.time = (uint64_t)status.st_mtime;
    }
    release(&listing);
    return newest;
}

uint64_t rotation_newest(const DataFolder *folder)
{
    return find_newest(folder).time;
}

uint64_t rotation_first_wait_s(uint64_t newest, uint64_t now)
{
    /* One from the future says only that some clock was wrong. */
    if (newest == 0 || newest > now || now - newest > ROTATION_PERIOD_S - ROTATION_FIRST_WAIT_S)
        return ROTATION_FIRST_WAIT_S;
    return ROTATION_PERIOD_S - (now - newest);
}

typedef struct Contents {
    bool has_accounts;
    uint64_t bytes;
} Contents;

static bool read_contents(const DataFolder *folder, Contents *contents, Error *error)
{
    Database *database = database_examine(folder->database.text, DATABASE_CHECK_MARKS, NULL, error);
    if (database == NULL)
        return database_explain(folder->database.text, error);
    database_begin(database, false);
    sqlite3_stmt *row =
        database_run(database,
                     "SELECT EXISTS (SELECT 1 FROM accounts), page_count * page_size"
                     " FROM pragma_page_count, pragma_page_size",
                     NULL);
    *contents = (Contents){row_number(row, 0) != 0, (uint64_t)row_number(row, 1)};
    const bool read = database_commit(database, error) == COMMIT_DONE;
    database_close(database);
    return read;
}

static bool has_room(const Rotation *rotation, uint64_t bytes, Error *error)
{
    const char *path = rotation->folder->backups.text;
    struct statvfs disk;
    if (statvfs(path, &disk) != 0)
        return true; /* Writing will say what is wrong. */
    const uint64_t free_bytes = (uint64_t)disk.f_bavail * disk.f_frsize;
    const uint64_t needed_bytes = bytes + rotation->spare_bytes;
    return free_bytes >= needed_bytes ||
           error_set(error,
                     "%s has %" PRIu64 " MiB free, and a backup wants %" PRIu64
                     ". Make room, or lower replays.max_total_mib",
                     path, free_bytes / MIB, needed_bytes / MIB + 1);
}

static bool name_next(const Rotation *rotation, FilePath *path, Error *error)
{
    const time_t now = (time_t)rotation->time;
    struct tm date = {0};
    gmtime_r(&now, &date);
    return file_path_set(path, error, "%s/" DAILY_PREFIX "%06" PRIu64 "-%04d-%02d-%02d.backup",
                         rotation->folder->backups.text, find_newest(rotation->folder).number + 1,
                         date.tm_year + 1900, date.tm_mon + 1, date.tm_mday);
}

RotationOutcome rotation_add(const Rotation *rotation, FilePath *made, Error *error)
{
    const DataFolder *folder = rotation->folder;
    Contents contents = {0};
    if (rotation->keep > 0 && !read_contents(folder, &contents, error))
        return ROTATION_FAILED;
    /* A server that has lost its database must not push the good backups out with empty ones. */
    if (!contents.has_accounts)
        return ROTATION_NOT_NEEDED;
    const SnapshotDesc desc = {.folder = folder,
                               .file = made->text,
                               .time = rotation->time,
                               .cancelled = rotation->cancelled};
    if (!rotation_prepare(folder, error) || !has_room(rotation, contents.bytes, error) ||
        !name_next(rotation, made, error) || !snapshot_write(&desc, &(BackupSummary){0}, error))
        return ROTATION_FAILED;
    prune(folder, is_daily, rotation->keep);
    return ROTATION_MADE;
}
