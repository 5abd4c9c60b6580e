/*
 * The daily backups in a data folder's backups/, named as in daily-000012-2027-03-01.backup. Their
 * numbers order them, so a wrong clock cannot make the newest look old. Other files are left alone.
 */
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#include "server/ops/data_folder.h"

enum {
    ROTATION_PERIOD_S = 24 * 60 * 60,
    ROTATION_FIRST_WAIT_S = 60, /* A server that has just started is busy resuming matches. */
};

/* Makes backups/, and clears it of what a killed server left half written. */
bool rotation_prepare(const DataFolder *folder, Error *error);

/* The Unix time of the newest, or 0. */
uint64_t rotation_newest(const DataFolder *folder);

/* How long a server that starts at `now` waits for its first. */
uint64_t rotation_first_wait_s(uint64_t newest, uint64_t now);

typedef struct Rotation {
    const DataFolder *folder;
    uint32_t keep;
    uint64_t time;
    uint64_t spare_bytes;         /* What it must leave free on the disk. */
    const atomic_bool *cancelled; /* May be NULL. */
} Rotation;

typedef enum RotationOutcome {
    ROTATION_MADE,
    ROTATION_NOT_NEEDED, /* `keep` is 0, or the server has never had an account. */
    ROTATION_FAILED,
} RotationOutcome;

/* Makes one, and only then deletes those past `keep`. It blocks. */
RotationOutcome rotation_add(const Rotation *rotation, FilePath *made, Error *error);
