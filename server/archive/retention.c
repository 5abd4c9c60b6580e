/* Deleting old replays. Only a file with a finished match's name is ever counted or deleted. */
#include "server/archive/disk.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "common/record/record.h"
#include "server/ops/log.h"

#define SECOND_NS INT64_C(1000000000)
enum { DAY_S = 24 * 60 * 60, MIB = 1024 * 1024 };

static bool is_too_much(const Disk *disk)
{
    return disk->settings.max_total_mib > 0 &&
           disk->total_bytes > (uint64_t)disk->settings.max_total_mib * MIB;
}

static bool is_too_old(const Disk *disk, const Kept *kept)
{
    return disk->settings.max_age_days > 0 &&
           time(NULL) - kept->ended_ns / SECOND_NS > (int64_t)disk->settings.max_age_days * DAY_S;
}

static bool read_entry(DIR *folder, const char *name, Kept *kept)
{
    char proper[32];
    struct stat status;
    kept->match = strtoull(name, NULL, 10);
    snprintf(proper, sizeof proper, "%" PRIu64 REPLAY_SUFFIX, kept->match);
    if (strcmp(name, proper) != 0 || fstatat(dirfd(folder), name, &status, 0) != 0 ||
        !S_ISREG(status.st_mode))
        return false;
    kept->bytes = (uint64_t)status.st_size;
    if (__builtin_mul_overflow(status.st_mtim.tv_sec, SECOND_NS, &kept->ended_ns) ||
        __builtin_add_overflow(kept->ended_ns, status.st_mtim.tv_nsec, &kept->ended_ns))
        kept->ended_ns = INT64_MAX;
    return true;
}

static int newest_first(const void *a, const void *b)
{
    const Kept *first = a, *second = b;
    if (first->ended_ns != second->ended_ns)
        return first->ended_ns > second->ended_ns ? -1 : 1;
    return first->match > second->match ? -1 : first->match < second->match;
}

static void scan(Disk *disk)
{
    disk->total_bytes = disk->oldest.size = 0;
    DIR *folder = opendir(disk->folder.text);
    if (folder == NULL)
        return;
    Kept kept;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (!read_entry(folder, entry->d_name, &kept))
            continue;
        disk->total_bytes += kept.bytes;
        BYTES_PUSH(&disk->oldest, kept);
    }
    closedir(folder);
    if (disk->oldest.size > 0)
        qsort(disk->oldest.bytes, disk->oldest.size / sizeof kept, sizeof kept, newest_first);
}

static void delete_oldest(Disk *disk)
{
    int failure = 0;
    for (; disk->oldest.size > 0; disk->oldest.size -= sizeof(Kept)) {
        const Kept *kept = (const Kept *)(disk->oldest.bytes + disk->oldest.size) - 1;
        if (!is_too_much(disk) && !is_too_old(disk, kept))
            break;
        if (unlink(disk_path(disk, kept->match, true).text) == 0 || errno == ENOENT)
            disk_tell(disk, kept->match, kept->bytes, 0);
        else
            failure = errno;
    }
    if (failure != 0)
        log_warning("cannot delete old replays in %s: %s", disk->folder.text, strerror(failure));
}

void disk_sweep(Disk *disk)
{
    if (disk->settings.max_age_days == 0 && disk->settings.max_total_mib == 0)
        return;
    scan(disk);
    delete_oldest(disk);
    const Bytes all = disk->oldest;
    const size_t most = DISK_OLDEST_MAX * sizeof(Kept);
    disk->oldest = (Bytes){0};
    bytes_add(&disk->oldest, blob_after(bytes_blob(&all), all.size > most ? all.size - most : 0));
    free(all.bytes);
}

void disk_trim(Disk *disk)
{
    delete_oldest(disk);
    if (is_too_much(disk))
        disk_sweep(disk);
}
