/* The names of the folder's files, and what the loop is told of them. */
#include "server/archive/disk.h"

#include <inttypes.h>
#include <sys/stat.h>

#include "common/record/record.h"
#include "proto/file.h"

FilePath disk_path(const Disk *disk, uint64_t match, bool finished)
{
    FilePath path = {0};
    file_path_set(&path, &(Error){0}, "%s/%" PRIu64 "%s", disk->folder.text, match,
                  finished ? REPLAY_SUFFIX : ".unfinished");
    return path;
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
