/* Backups: one file that holds a server's database and its key. */
#pragma once

#include <uv.h>

#include "server/ops/data_folder.h"
#include "server/ops/settings.h"

typedef struct BackupSummary {
    uint64_t time, bytes, accounts, results;
    char fingerprint[64];
    char folder[PATH_MAX]; /* The data folder. */
    char kept[64];         /* Where in it a restore left what it replaced, or "". */
} BackupSummary;

extern const FieldTable backup_summary_fields;

/*
 * These two block, and work on the files, so they need no server. `folder` is NULL for the usual
 * one. A backup can be made while a server runs, and replaces no file. A restore is refused while
 * one runs, checks the backup first, and keeps what it replaces.
 */
bool backup_make(const char *folder, const char *file, BackupSummary *summary, Error *error);
bool backup_restore(const char *folder, const char *file, BackupSummary *summary, Error *error);

/* Call it before store_open(). It does nothing unless the database needs migrating. */
bool backup_before_migrating(const DataFolder *folder, Error *error);

/* Makes one a day in the folder's backups/, off the loop. The arguments must outlive it. */
typedef struct DailyBackups DailyBackups;
DailyBackups *daily_backups_start(uv_loop_t *loop, const DataFolder *folder,
                                  const BackupSettings *settings);
/* Gives up one that is under way. The memory goes when the loop next runs. */
void daily_backups_stop(DailyBackups *daily);
/* The Unix time of the newest, or 0. */
uint64_t daily_backups_newest(const DailyBackups *daily);
