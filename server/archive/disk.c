/* The names of the folder's files, and what the loop is told of them. */
#include "server/archive/disk.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "common/record/record.h"
#include "proto/file.h"

#define UNFINISHED_SUFFIX ".unfinished"

FilePath disk_path(const Disk *disk, uint64_t match, bool finished)
{
    FilePath path = {0};
    file_path_set(&path, &(Error){0}, "%s/%" PRIu64 "%s", disk->folder.text, match,
                  finished ? REPLAY_SUFFIX : UNFINISHED_SUFFIX);
    return path;
}

/* A stray file with a huge number must not use up the numbers. */
uint64_t disk_last_match(const Disk *disk)
{
    uint64_t last = 0;
    DIR *folder = opendir(disk->folder.text);
    if (folder == NULL)
        return 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        char *suffix;
        const uint64_t match = strtoull(entry->d_name, &suffix, 10);
        if (match > last && match <= UINT32_MAX &&
            (strcmp(suffix, REPLAY_SUFFIX) == 0 || strcmp(suffix, UNFINISHED_SUFFIX) == 0))
            last = match;
    }
    closedir(folder);
    return last;
}

bool disk_read(const char *path, Blob *contents)
{
    struct stat status;
    *contents = (Blob){0};
    return stat(path, &status) == 0 &&
           file_read(path,
                     status.st_size < RECORD_MAX_BYTES ? (size_t)status.st_size : RECORD_MAX_BYTES,
                     contents, &(Error){0});
}

void disk_tell(Disk *disk, uint64_t match, uint64_t bytes_before, uint64_t bytes)
{
    const Change change = {match, bytes};
    BYTES_PUSH(&disk->changes, change);
    disk->total_bytes += bytes;
    disk->total_bytes -= bytes_before < disk->total_bytes ? bytes_before : disk->total_bytes;
}
