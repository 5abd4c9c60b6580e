/* The archive on the loop: the matches that it records, and the errands that it gives its thread.
 */
#include "server/archive/state.h"

#include <stdlib.h>
#include <uv.h>

#include "proto/text.h"
#include "server/match/recorder.h"
#include "server/ops/log.h"

enum { WAITING_MAX_MIB = 32 };
#define SWEEP_EVERY_US (UINT64_C(3600) * 1000 * 1000)

static void run_errand(Job *job)
{
    Errand *errand = (Errand *)job;
    Disk *disk = &errand->archive->disk;
    disk->settings = errand->settings;
    errand->run(errand, disk);
    errand->changes = disk->changes;
    disk->changes = (Bytes){0};
}

void errand_send(Archive *archive, Errand *errand)
{
    JobList jobs = STAILQ_HEAD_INITIALIZER(jobs);
    errand->archive = archive;
    errand->settings = *archive->desc.settings;
    if (errand->tape != NULL)
        errand->tape->holders++;
    archive->errands_out++;
    STAILQ_INSERT_TAIL(&jobs, &errand->job, link);
    workers_give(archive->thread, &jobs, 1);
}

static void take_errands(Archive *archive)
{
    JobList jobs = STAILQ_HEAD_INITIALIZER(jobs);
    workers_take(archive->thread, &jobs);
    for (Job *job = STAILQ_FIRST(&jobs), *next; job != NULL; job = next) {
        Errand *errand = (Errand *)job;
        next = STAILQ_NEXT(job, link);
        archive->errands_out--;
        if (errand->done != NULL)
            errand->done(errand);
        const Change *changes = (const Change *)errand->changes.bytes;
        for (size_t i = 0;
             archive->desc.changed != NULL && i < errand->changes.size / sizeof *changes; i++)
            archive->desc.changed(archive->desc.user, changes[i].match, changes[i].bytes);
        if (errand->tape != NULL)
            tape_release(errand->tape);
        free(errand->changes.bytes);
        free(errand);
    }
}

static void run_sweep(Errand *errand, Disk *disk)
{
    (void)errand;
    disk_sweep(disk);
}

static void sweep(Archive *archive)
{
    Errand *errand = memory_zeroed(1, sizeof *errand);
    errand->run = run_sweep;
    archive->swept_with = *archive->desc.settings;
    errand_send(archive, errand);
}

static bool limits_retention(const ReplaySettings *settings)
{
    return settings->max_age_days > 0 || settings->max_total_mib > 0;
}

Archive *archive_open(const ArchiveDesc *desc, Error *error)
{
    FilePath folder;
    /* With room for a file's name. */
    if (!file_path_set(&folder, error, "%s/%64s", desc->folder, "") ||
        !file_path_set(&folder, error, "%s", desc->folder) || !folder_make(folder.text, error))
        return NULL;
    Archive *archive = memory_zeroed(1, sizeof *archive);
    archive->desc = *desc;
    archive->disk =
        (Disk){.folder = folder, .packer = ZSTD_createCCtx(), .unpacker = ZSTD_createDCtx()};
    archive->thread = workers_create(&(WorkersDesc){
        .threads = 1, .run = run_errand, .wake = desc->wake, .user = desc->wake_user});
    if (limits_retention(desc->settings))
        sweep(archive);
    return archive;
}

uint64_t archive_last_match(const Archive *archive)
{
    return disk_last_match(&archive->disk);
}

uint64_t archive_update(Archive *archive, uint64_t now_us)
{
    take_errands(archive);
    const uint64_t feeds_us = feeds_expire(archive, now_us);
    if (!limits_retention(archive->desc.settings))
        return feeds_us;
    const bool is_due = archive->sweep_us != 0 && now_us >= archive->sweep_us;
    if (is_due ||
        memcmp(&archive->swept_with, archive->desc.settings, sizeof archive->swept_with) != 0)
        sweep(archive);
    if (is_due || archive->sweep_us == 0)
        archive->sweep_us = now_us + SWEEP_EVERY_US;
    return feeds_us < archive->sweep_us ? feeds_us : archive->sweep_us;
}

typedef struct Barrier {
    Errand errand;
    uv_sem_t *passed;
} Barrier;

static void pass(Errand *errand, Disk *disk)
{
    (void)disk;
    uv_sem_post(((Barrier *)errand)->passed);
}

void archive_settle(Archive *archive)
{
    uv_sem_t passed;
    if (uv_sem_init(&passed, 0) != 0)
        abort();
    Barrier *barrier = memory_zeroed(1, sizeof *barrier);
    *barrier = (Barrier){{.run = pass}, &passed};
    errand_send(archive, &barrier->errand);
    uv_sem_wait(&passed);
    uv_sem_destroy(&passed);
}

Tape *tape_find(Archive *archive, uint64_t match)
{
    Tape *tape = LIST_FIRST(&archive->running[match % ARCHIVE_BUCKETS]);
    while (tape != NULL && tape->match != match)
        tape = LIST_NEXT(tape, link);
    return tape;
}

void tape_release(Tape *tape)
{
    if (--tape->holders > 0)
        return;
    free(tape->reel.entrances.bytes);
    free(tape);
}

static Tape *tape_of(Archive *archive, const Match *match)
{
    const uint64_t id = match_id(match);
    Tape *tape = tape_find(archive, id);
    if (tape == NULL) {
        tape = memory_zeroed(1, sizeof *tape);
        *tape = (Tape){.match = id,
                       .holders = 1,
                       .tick_hz = (uint32_t)match_game(match)->sim->common->tick_hz,
                       .reel = {.match = id}};
        STAILQ_INIT(&tape->after);
        LIST_INSERT_HEAD(&archive->running[id % ARCHIVE_BUCKETS], tape, link);
        feeds_adopt(archive, tape);
    }
    tape->tick = match_world(match)->tick;
    return tape;
}

static void end_tape(Archive *archive, Tape *tape, TapeState state)
{
    tape->state = state;
    LIST_REMOVE(tape, link);
    feeds_stir(tape, true);
    for (Job *job = STAILQ_FIRST(&tape->after), *next; job != NULL; job = next) {
        next = STAILQ_NEXT(job, link);
        errand_send(archive, (Errand *)job);
    }
    tape_release(tape);
}

void archive_close(Archive *archive)
{
    if (archive == NULL)
        return;
    for (size_t bucket = 0; bucket < ARCHIVE_BUCKETS; bucket++)
        while (!LIST_EMPTY(&archive->running[bucket]))
            end_tape(archive, LIST_FIRST(&archive->running[bucket]), TAPE_SUSPENDED);
    archive_settle(archive);
    /* The last errand is still on its way back, and `changed` may give more. */
    for (take_errands(archive); archive->errands_out > 0; take_errands(archive))
        uv_sleep(1);
    workers_destroy(archive->thread);
    ZSTD_freeCCtx(archive->disk.packer);
    ZSTD_freeDCtx(archive->disk.unpacker);
    free(archive->disk.oldest.bytes);
    free(archive);
}

typedef struct Writing {
    Errand errand;
    Bytes drafts;
    bool finishes, stopped;
} Writing;

static void write_drafts(Errand *errand, Disk *disk)
{
    Writing *writing = (Writing *)errand;
    Reel *reel = &errand->tape->reel;
    reel->stopped |= writing->stopped;
    reel_append(reel, disk, bytes_blob(&writing->drafts));
    if (writing->finishes)
        reel_finish(reel, disk);
    writing->stopped = reel->stopped;
    errand->archive->waiting_bytes -= writing->drafts.capacity;
    free(writing->drafts.bytes);
}

static void note_written(Errand *errand)
{
    if (!((const Writing *)errand)->stopped || errand->tape->stopped)
        return;
    errand->tape->stopped = true;
    feeds_stir(errand->tape, true);
}

/* A tape that would pass the limit stops for good, since its frames build on each other. */
static bool is_swamped(Archive *archive)
{
    const size_t waiting = archive->waiting_bytes, most = WAITING_MAX_MIB * 1024 * 1024;
    if (waiting > most && !archive->warned)
        log_warning("the disk of %s is %d MiB behind, so some replays are cut short",
                    archive->disk.folder.text, WAITING_MAX_MIB);
    archive->warned = waiting > most || (archive->warned && waiting > 0);
    return waiting > most;
}

static void give(Archive *archive, Tape *tape, Bytes drafts, bool finishes)
{
    const bool was_stopped = tape->stopped;
    tape->stopped = was_stopped || is_swamped(archive);
    if (tape->stopped) {
        free(drafts.bytes);
        drafts = (Bytes){0};
    }
    if (was_stopped && !finishes)
        return;
    Writing *writing = memory_zeroed(1, sizeof *writing);
    *writing = (Writing){
        {.run = write_drafts, .done = note_written, .tape = tape}, drafts, finishes, tape->stopped};
    archive->waiting_bytes += drafts.capacity;
    tape->given_tick = tape->tick;
    errand_send(archive, &writing->errand);
}

static void collect(Archive *archive, Match *match, bool all)
{
    Recorder *recorder = match_recorder(match);
    if (recorder == NULL)
        return;
    Tape *tape = tape_of(archive, match);
    const Bytes drafts = recorder_take(recorder, all ? 0 : feeds_patience_ticks(tape));
    if (drafts.size > 0)
        give(archive, tape, drafts, false);
    feeds_stir(tape, false);
}

void archive_collect(Archive *archive, Match *match)
{
    collect(archive, match, false);
}

void archive_flush(Archive *archive, Match *match)
{
    collect(archive, match, true);
}

void archive_finish(Archive *archive, Match *match, const MatchResult *result)
{
    Recorder *recorder = match_recorder(match);
    if (recorder == NULL)
        return;
    Tape *tape = tape_of(archive, match);
    give(archive, tape, recorder_finish(recorder, result), result != NULL);
    end_tape(archive, tape, result != NULL ? TAPE_FINISHED : TAPE_SUSPENDED);
}

typedef struct Renaming {
    Errand errand;
    uint64_t match;
    char erased[NAME_SIZE], name[NAME_SIZE];
} Renaming;

static void rename_player(Errand *errand, Disk *disk)
{
    const Renaming *renaming = (const Renaming *)errand;
    disk_rename_player(disk, renaming->match, renaming->erased, renaming->name);
}

void archive_rename(Archive *archive, uint64_t match, const char *erased, const char *name)
{
    Renaming *renaming = memory_zeroed(1, sizeof *renaming);
    *renaming = (Renaming){{.run = rename_player}, .match = match};
    text_copy(renaming->erased, NAME_SIZE, erased);
    text_copy(renaming->name, NAME_SIZE, name);
    Tape *tape = tape_find(archive, match);
    if (tape != NULL)
        STAILQ_INSERT_TAIL(&tape->after, &renaming->errand.job, link);
    else
        errand_send(archive, &renaming->errand);
}
