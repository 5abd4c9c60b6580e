/* Writing a match's file, and taking it up again when the match is restored. */
#include "server/archive/reel.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

#include "common/record/frames.h"
#include "common/record/record.h"
#include "proto/file.h"
#include "server/match/drafts.h"
#include "server/match/journal.h"
#include "server/ops/log.h"

enum { MIB = 1024 * 1024 };

static void stop(Reel *reel, Disk *disk, const char *why)
{
    if (!disk->warned)
        log_warning("recording has stopped in %s: %s. It starts again with the first match after "
                    "that is cured.",
                    disk->folder.text, why);
    reel->stopped = disk->warned = true;
}

static bool has_room(const Disk *disk)
{
    struct statvfs status;
    return statvfs(disk->folder.text, &status) != 0 ||
           (uint64_t)status.f_bavail * status.f_frsize >=
               (uint64_t)disk->settings.min_free_mib * MIB;
}

static void note_chunks(Reel *reel, Blob chunks)
{
    for (size_t size; chunks.size > 0; chunks = blob_after(chunks, size)) {
        ChunkLabel label;
        size = chunk_read_label(chunks.bytes, &label);
        reel->latest.tick = label.first_tick;
        if (label.kind == CHUNK_HEAD)
            reel->latest.head_offset = reel->size;
        else if (label.kind == CHUNK_SETUP)
            reel->latest.setup_offset = reel->size;
        else if (label.kind == CHUNK_KEY)
            BYTES_PUSH(&reel->entrances, reel->latest);
        reel->size += (uint32_t)size;
    }
}

/* At the reel's size, and with `first` in place of whatever is there. Returns 0 or an errno value.
 */
static int write_chunks(const Reel *reel, const Disk *disk, Blob chunks, bool first)
{
    const int file = open(disk_path(disk, reel->match, false).text,
                          O_WRONLY | O_CLOEXEC | (first ? O_CREAT : 0), 0600);
    if (file < 0)
        return errno;
    int failure = first && ftruncate(file, reel->size) != 0 ? errno : 0;
    for (size_t done = 0; failure == 0 && done < chunks.size;) {
        const ssize_t written =
            pwrite(file, chunks.bytes + done, chunks.size - done, (off_t)(reel->size + done));
        if (written < 0)
            failure = errno;
        else
            done += (size_t)written;
    }
    close(file);
    return failure;
}

/* A new match has the number of an old one if the database was replaced. Its file is not lost. */
static void set_aside(const char *path)
{
    struct stat status;
    FilePath aside;
    if (stat(path, &status) == 0 &&
        file_path_set(&aside, &(Error){0}, "%s.%jd.old", path, (intmax_t)status.st_mtime) &&
        rename(path, aside.text) == 0)
        log_warning("a new match has the number of %s, which is now %s", path, aside.text);
}

/* Adds to `out` the part of a journal's or frames' chunk that is no later than `tick`. */
static void shorten(Disk *disk, const Chunk *chunk, uint32_t tick, Bytes *out)
{
    ChunkLabel label = chunk->label;
    Bytes content = {0}, part = {0};
    uint64_t hash;
    chunk_unpack(chunk, disk->unpacker, &content);
    Blob rest = bytes_blob(&content);
    if (label.kind == CHUNK_FRAMES) {
        frames_slice(&part, &label, rest, 0, tick);
    } else if (label.kind == CHUNK_JOURNAL && record_word_take(&rest, &hash)) {
        record_word_add(&part, 0);
        journal_copy_nameless(&part, rest, tick);
        label.last_tick = tick;
    }
    if (part.size > 0)
        chunk_write(out, disk->packer, label, bytes_blob(&part));
    free(content.bytes);
    free(part.bytes);
}

/* Of a journal's or a resumption's chunk. */
static uint64_t hash_in(Disk *disk, const Chunk *chunk)
{
    Bytes content = {0};
    uint64_t hash = 0;
    chunk_unpack(chunk, disk->unpacker, &content);
    record_word_take(&(Blob){content.bytes, content.size}, &hash);
    free(content.bytes);
    return hash;
}

/*
 * A match may be restored, change a seat's holder and be saved again, all after one tick. Only the
 * hash tells which of those worlds is back. Returns the bytes that follow the last to have it.
 */
static size_t bytes_after_world(Disk *disk, Blob file, const Chunk *resumption)
{
    size_t after = file.size;
    for (Chunk chunk; chunk_next(&file, &chunk) == CHUNK_WHOLE;)
        if (chunk.label.kind == CHUNK_JOURNAL &&
            chunk.label.last_tick + 1 == resumption->label.first_tick &&
            hash_in(disk, &chunk) == hash_in(disk, resumption))
            after = file.size;
    return after;
}

/*
 * Keeps what the file has before the resumption. From the first chunk that must be shortened, that
 * goes to `out`, to be written again. Returns its last head, or one with no bytes.
 */
static Chunk rewind_to(Reel *reel, Disk *disk, Blob file, const Chunk *resumption, Bytes *out)
{
    const uint32_t tick = resumption->label.first_tick - 1;
    const size_t doubtful_bytes = bytes_after_world(disk, file, resumption);
    Chunk chunk, head = {0};
    bool is_open = false;
    while (chunk_next(&file, &chunk) == CHUNK_WHOLE && chunk.label.kind != CHUNK_RESULT) {
        const bool is_doubtful = file.size < doubtful_bytes;
        if (is_doubtful && chunk.label.first_tick > tick)
            break;
        if (is_doubtful && chunk.label.last_tick > tick)
            shorten(disk, &chunk, tick, out);
        else if (out->size > 0)
            bytes_add(out, chunk.bytes);
        else
            note_chunks(reel, chunk.bytes);
        head = chunk.label.kind == CHUNK_HEAD ? chunk : head;
        is_open = chunk.label.kind == CHUNK_HEAD || (is_open && chunk.label.kind != CHUNK_SEED);
    }
    if (!is_open)
        return head;
    /* An opening ends with the seed, and is of use only if it is whole. */
    reel->size = reel->latest.head_offset;
    out->size = 0;
    return (Chunk){0};
}

static bool have_same_content(Disk *disk, const Chunk *a, const Chunk *b)
{
    Bytes first = {0}, second = {0};
    const bool same = chunk_unpack(a, disk->unpacker, &first) &&
                      chunk_unpack(b, disk->unpacker, &second) &&
                      blobs_are_equal(bytes_blob(&first), bytes_blob(&second));
    free(first.bytes);
    free(second.bytes);
    return same;
}

/* A match that ended may be restored too, if the server crashed before it stored the result. */
static void resume(Reel *reel, Disk *disk, const Chunk *head, Bytes *chunks)
{
    const FilePath path = disk_path(disk, reel->match, false);
    renameat2(AT_FDCWD, disk_path(disk, reel->match, true).text, AT_FDCWD, path.text,
              RENAME_NOREPLACE);
    Blob file, rest = bytes_blob(chunks);
    if (!disk_read(path.text, &file) && errno != ENOENT) {
        stop(reel, disk, strerror(errno));
        return;
    }
    Bytes out = {0};
    Chunk resumption = *head;
    while (resumption.label.kind != CHUNK_RESUME && chunk_next(&rest, &resumption) == CHUNK_WHOLE)
        continue;
    const Chunk old = rewind_to(reel, disk, file, &resumption, &out);
    const bool has_opening = old.bytes.size > 0 && have_same_content(disk, &old, head);
    bytes_add(&out, blob_after(bytes_blob(chunks),
                               has_opening ? (size_t)(resumption.bytes.bytes - chunks->bytes) : 0));
    file_release(&file);
    free(chunks->bytes);
    *chunks = out;
}

/* `chunks` begin with the match's opening, and become what is to be written. */
static void begin(Reel *reel, Disk *disk, Bytes *chunks)
{
    Blob rest = bytes_blob(chunks);
    Chunk head;
    folder_make(disk->folder.text, &(Error){0});
    if (chunk_next(&rest, &head) != CHUNK_WHOLE || head.label.kind != CHUNK_HEAD) {
        reel->stopped = true;
    } else if (head.label.first_tick > 0) {
        resume(reel, disk, &head, chunks);
    } else {
        set_aside(disk_path(disk, reel->match, false).text);
        set_aside(disk_path(disk, reel->match, true).text);
    }
}

static void append(Reel *reel, Disk *disk, Blob chunks, bool first)
{
    if (reel->size + chunks.size > RECORD_MAX_BYTES) {
        log_warning("the replay of match %" PRIu64 " stops at its limit of %d MiB", reel->match,
                    RECORD_MAX_BYTES / MIB);
        reel->stopped = true;
        return;
    }
    if (!has_room(disk)) {
        stop(reel, disk, "the disk has less room than replays.min_free_mib");
        return;
    }
    const int failure = write_chunks(reel, disk, chunks, first);
    if (failure != 0) {
        stop(reel, disk, strerror(failure));
        return;
    }
    note_chunks(reel, chunks);
    if (first && disk->warned) {
        log_info("recording has started again");
        disk->warned = false;
    }
}

void reel_append(Reel *reel, Disk *disk, Blob drafts)
{
    if (reel->stopped || drafts.size == 0)
        return;
    const bool first = !reel->begun;
    Bytes chunks = {0};
    drafts_pack(&chunks, disk->packer, drafts);
    reel->begun = true;
    if (first)
        begin(reel, disk, &chunks);
    if (!reel->stopped)
        append(reel, disk, bytes_blob(&chunks), first);
    free(chunks.bytes);
}

void reel_finish(Reel *reel, Disk *disk)
{
    const FilePath path = disk_path(disk, reel->match, false);
    struct stat status;
    if (stat(path.text, &status) != 0)
        return;
    if (status.st_size == 0) {
        unlink(path.text);
    } else if (rename(path.text, disk_path(disk, reel->match, true).text) == 0) {
        reel->finished = true;
        disk_tell(disk, reel->match, 0, (uint64_t)status.st_size);
        disk_trim(disk);
    }
}
