/* Reading a match's record. No format is known yet, so every record is empty. */
#include "common/record/record.h"

#include <stdlib.h>

struct Record {
    RecordInfo info;
};

Record *record_create(void)
{
    return memory_zeroed(1, sizeof(Record));
}
Record *record_open(const char *path, Error *error)
{
    error_set(error, "%s is not a replay", path);
    return NULL;
}
void record_destroy(Record *record)
{
    free(record);
}
void record_add(Record *record, Blob bytes)
{
    (void)record, (void)bytes;
}
void record_end(Record *record)
{
    error_set(&record->info.damage, "it is not a replay");
}
const RecordInfo *record_info(const Record *record)
{
    return &record->info;
}
const View *record_view(const Record *record)
{
    (void)record;
    return NULL;
}
void record_seek(Record *record, uint32_t tick, Team eyes)
{
    (void)record, (void)tick, (void)eyes;
}
void record_advance(Record *record, uint32_t tick, RowWatcher *watcher, void *user)
{
    (void)record, (void)tick, (void)watcher, (void)user;
}
