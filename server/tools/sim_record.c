/* `muster-sim run --record`. */
#include "server/tools/sim_record.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

#include "server/match/drafts.h"
#include "server/match/recorder.h"

struct SimRecord {
    const char *path;
    FILE *file;
    int failure; /* The first errno value. */
    ZSTD_CCtx *context;
    Bytes chunks;
};

SimRecord *sim_record_open(const char *path, Error *error)
{
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, "wb");
    if (file == NULL) {
        error_set(error, "cannot write %s: %s", path, strerror(errno));
        return NULL;
    }
    SimRecord *record = memory_zeroed(1, sizeof *record);
    *record = (SimRecord){.path = path, .file = file, .context = ZSTD_createCCtx()};
    return record;
}

static void write_drafts(SimRecord *record, Bytes drafts)
{
    record->chunks.size = 0;
    drafts_pack(&record->chunks, record->context, bytes_blob(&drafts));
    free(drafts.bytes);
    if (record->failure == 0 && record->chunks.size > 0 &&
        fwrite(record->chunks.bytes, record->chunks.size, 1, record->file) != 1)
        record->failure = errno;
}

void sim_record_collect(SimRecord *record, Match *match)
{
    const uint32_t tick_hz = (uint32_t)match_game(match)->sim->common->tick_hz;
    write_drafts(record, recorder_take(match_recorder(match), RECORDER_WAIT_MAX_S * tick_hz));
}

bool sim_record_close(SimRecord *record, Match *match, const MatchResult *result, Error *error)
{
    write_drafts(record, recorder_finish(match_recorder(match), result));
    if (fclose(record->file) != 0 && record->failure == 0)
        record->failure = errno;
    const bool written = record->failure == 0 || error_set(error, "cannot write %s: %s",
                                                           record->path, strerror(record->failure));
    ZSTD_freeCCtx(record->context);
    free(record->chunks.bytes);
    free(record);
    return written;
}
