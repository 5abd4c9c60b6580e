/* Reading for feeds. This is where a spectator's delay is kept, and the seed withheld. */
#include "server/archive/excerpt.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/record/frames.h"

/* Returns a descriptor, or -1. */
static int open_file(const Disk *disk, Cursor *cursor, bool finished, uint64_t *size)
{
    struct stat status;
    const int file = open(disk_path(disk, cursor->match, finished).text, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return -1;
    if (fstat(file, &status) != 0 || (cursor->begun && status.st_ino != cursor->inode)) {
        close(file);
        return -1;
    }
    cursor->inode = status.st_ino;
    *size = (uint64_t)status.st_size;
    return file;
}

static bool read_at(int file, uint64_t offset, size_t size, Bytes *out)
{
    if (pread(file, bytes_reserve(out, size + 1), size, (off_t)offset) != (ssize_t)size)
        return false;
    out->size += size;
    return true;
}

Excerpt excerpt_of_replay(Disk *disk, Cursor *cursor)
{
    Excerpt excerpt = {.end = RECORD_GONE};
    uint64_t size;
    const int file = open_file(disk, cursor, true, &size);
    if (file < 0)
        return excerpt;
    if (!cursor->begun)
        cursor->total = size;
    cursor->begun = true;
    const uint64_t left = cursor->total - cursor->offset;
    if (size == cursor->total &&
        read_at(file, cursor->offset, left < RECORD_PIECE_MAX_BYTES ? left : RECORD_PIECE_MAX_BYTES,
                &excerpt.bytes)) {
        cursor->offset += excerpt.bytes.size;
        excerpt.more = cursor->offset < cursor->total;
        excerpt.end = excerpt.more ? RECORD_GOES_ON : RECORD_DONE;
    }
    close(file);
    return excerpt;
}

static void enter(const Reel *reel, Cursor *cursor, uint32_t last_tick)
{
    const Entrance *entrances = (const Entrance *)reel->entrances.bytes;
    for (size_t i = 0;
         i < reel->entrances.size / sizeof *entrances && entrances[i].tick <= last_tick; i++) {
        cursor->offset = entrances[i].head_offset;
        cursor->skip_to = entrances[i].setup_offset;
    }
    cursor->begun = true;
}

typedef struct Reading {
    Disk *disk;
    Cursor *cursor;
    int file;
    uint32_t last_tick;
    Excerpt excerpt;
} Reading;

/* A block spans seconds. Sent in slices, it reaches a spectator evenly, and exactly as late. */
static bool add_slice(Reading *reading, size_t size)
{
    Bytes stored = {0}, content = {0}, slice = {0};
    Chunk chunk;
    const bool read = read_at(reading->file, reading->cursor->offset, size, &stored) &&
                      chunk_next(&(Blob){stored.bytes, stored.size}, &chunk) == CHUNK_WHOLE &&
                      chunk_unpack(&chunk, reading->disk->unpacker, &content) &&
                      frames_slice(&slice, &chunk.label, bytes_blob(&content),
                                   reading->cursor->sent_tick, reading->last_tick);
    if (read && slice.size > 0) {
        chunk_write(&reading->excerpt.bytes, reading->disk->packer, chunk.label,
                    bytes_blob(&slice));
        reading->cursor->sent_tick = chunk.label.last_tick;
    }
    free(stored.bytes);
    free(content.bytes);
    free(slice.bytes);
    return read;
}

/* Returns whether it has moved on to the next chunk. */
static bool read_chunk(Reading *reading, ChunkLabel label, size_t size)
{
    Cursor *cursor = reading->cursor;
    Excerpt *excerpt = &reading->excerpt;
    const bool is_timed = label.kind != CHUNK_HEAD && label.kind != CHUNK_RULES;
    const bool is_due = !is_timed || label.last_tick <= reading->last_tick;
    if (label.kind == CHUNK_SETUP && cursor->offset < cursor->skip_to) {
        cursor->offset = cursor->skip_to;
        return true;
    }
    if (label.kind <= CHUNK_RESULT) {
        if (is_timed && label.first_tick > reading->last_tick)
            return false;
        const bool is_part =
            label.kind == CHUNK_FRAMES && (!is_due || label.first_tick <= cursor->sent_tick);
        if (!(is_part ? add_slice(reading, size)
                      : read_at(reading->file, cursor->offset, size, &excerpt->bytes)))
            excerpt->end = RECORD_GONE;
        else if (label.kind == CHUNK_RESULT)
            excerpt->end = RECORD_DONE;
        if (!is_due)
            return false;
    }
    cursor->offset += size;
    return excerpt->end == RECORD_GOES_ON;
}

static void read_chunks(Reading *reading, const Reel *reel)
{
    const Cursor *cursor = reading->cursor;
    Excerpt *excerpt = &reading->excerpt;
    while (cursor->offset < reel->size) {
        uint8_t bytes[CHUNK_LABEL_BYTES];
        ChunkLabel label;
        const bool read =
            pread(reading->file, bytes, sizeof bytes, (off_t)cursor->offset) == sizeof bytes;
        const size_t size = read ? chunk_read_label(bytes, &label) : 0;
        excerpt->more =
            excerpt->bytes.size > 0 && excerpt->bytes.size + size > RECORD_PIECE_MAX_BYTES;
        if (size == 0)
            excerpt->end = RECORD_GONE;
        if (size == 0 || excerpt->more || !read_chunk(reading, label, size))
            return;
    }
    if (reel->stopped)
        excerpt->end = RECORD_GONE;
}

Excerpt excerpt_of_reel(Disk *disk, const Reel *reel, Cursor *cursor, uint32_t last_tick)
{
    uint64_t size;
    Reading reading = {disk,
                       cursor,
                       open_file(disk, cursor, reel->finished, &size),
                       last_tick,
                       {.end = RECORD_GOES_ON}};
    if (reading.file < 0)
        return (Excerpt){.end = RECORD_GONE};
    if (!cursor->begun)
        enter(reel, cursor, last_tick);
    read_chunks(&reading, reel);
    close(reading.file);
    return reading.excerpt;
}
