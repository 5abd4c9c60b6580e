/*
 * The file of a backup. It is a copy of the database with one more table, `backup`, whose one row
 * holds the time, the server's key and that key's fingerprint.
 */
#pragma once

#include "server/backup/backup.h"
#include "server/store/database.h"

/* A snapshot is written under its own name, this, and six random characters. */
#define SNAPSHOT_DRAFT_MARK ".partial-"

typedef struct SnapshotDesc {
    const DataFolder *folder;
    const char *file;
    uint64_t time;
    bool replace;                 /* Whether `file` may exist. */
    const atomic_bool *cancelled; /* May be NULL. */
} SnapshotDesc;

/* The file appears whole, checked and on the disk, or not at all. */
bool snapshot_write(const SnapshotDesc *desc, BackupSummary *summary, Error *error);

/* Checks `file`, and writes its two parts to new files. The error does not name `file`. */
bool snapshot_unpack(const char *file, const char *database_path, const char *key_path,
                     BackupSummary *summary, Error *error);
