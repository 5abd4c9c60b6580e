/* The folder of replays, as the archive's thread has it. Nothing here is for any other thread. */
#pragma once

#include <sys/types.h>

#include "common/record/chunk.h"
#include "proto/bytes.h"
#include "server/ops/settings.h"

/* A finished replay's new size. 0 if it is deleted. */
typedef struct Change {
    uint64_t match, bytes;
} Change;

typedef struct Kept {
    uint64_t match, bytes;
    int64_t ended_ns; /* On the wall clock. */
} Kept;

enum { DISK_OLDEST_MAX = 1024 };

typedef struct Disk {
    FilePath folder;
    ReplaySettings settings;
    ZSTD_CCtx *packer;
    ZSTD_DCtx *unpacker;
    bool warned;   /* That recording has stopped. */
    Bytes changes; /* Each is a Change that the loop has yet to hear. */
    /* The finished replays, as counted by the last scan and what has happened since. */
    uint64_t total_bytes;
    Bytes oldest; /* Each is a Kept, with the oldest last. */
} Disk;

/* A match's file takes the name of a replay when the match finishes, and not before. */
FilePath disk_path(const Disk *disk, uint64_t match, bool finished);
/* The highest that has a file, or 0. */
uint64_t disk_last_match(const Disk *disk);
/* False with errno set. Release the contents with file_release(). */
bool disk_read(const char *path, Blob *contents);
void disk_tell(Disk *disk, uint64_t match, uint64_t bytes_before, uint64_t bytes);

/* retention.c: deletes the finished replays that the settings do not keep. */
void disk_sweep(Disk *disk);
/* The same after one more has finished, mostly without a scan. */
void disk_trim(Disk *disk);

/* renaming.c */
void disk_rename_player(Disk *disk, uint64_t match, const char *erased, const char *name);
