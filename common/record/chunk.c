/* Chunks: their labels, checksums and compression. */
#include "common/record/chunk.h"

#include <endian.h>
#include <stdlib.h>
#include <xxhash.h>

#include "proto/bytes.h"
#include "proto/match_messages.h"

enum { MAGIC = ZSTD_MAGIC_SKIPPABLE_START + 13, SKIPPED_BYTES = CHUNK_LABEL_BYTES - 8 };
enum { COMPRESSION_LEVEL = 1 };

/* Little-endian. The label has a checksum of its own, to tell a wrong size from a short file. */
typedef struct StoredLabel {
    uint32_t magic, skipped_bytes;
    uint32_t kind, first_tick, last_tick;
    uint32_t packed_bytes, packed_checksum;
    uint32_t checksum;
} StoredLabel;
_Static_assert(sizeof(StoredLabel) == CHUNK_LABEL_BYTES, "a label has no padding");

static uint32_t checksum(const void *bytes, size_t size)
{
    return htole32((uint32_t)XXH3_64bits(bytes, size));
}

size_t chunk_read_label(const uint8_t bytes[CHUNK_LABEL_BYTES], ChunkLabel *label)
{
    StoredLabel stored;
    memcpy(&stored, bytes, sizeof stored);
    const uint32_t kind = le32toh(stored.kind), size = le32toh(stored.packed_bytes);
    *label = (ChunkLabel){kind < CHUNK_KIND_COUNT ? (ChunkKind)kind : CHUNK_KIND_COUNT,
                          le32toh(stored.first_tick), le32toh(stored.last_tick)};
    const bool sound = le32toh(stored.magic) == MAGIC &&
                       stored.checksum == checksum(bytes, offsetof(StoredLabel, checksum)) &&
                       label->first_tick <= label->last_tick && label->last_tick <= TICK_MAX &&
                       size <= ZSTD_compressBound(CHUNK_CONTENT_MAX_BYTES);
    return sound ? CHUNK_LABEL_BYTES + size : 0;
}

ChunkState chunk_next(Blob *rest, Chunk *chunk)
{
    if (rest->size < CHUNK_LABEL_BYTES)
        return CHUNK_CUT_OFF;
    const size_t size = chunk_read_label(rest->bytes, &chunk->label);
    if (size == 0)
        return CHUNK_DAMAGED;
    if (size > rest->size)
        return CHUNK_CUT_OFF;
    StoredLabel stored;
    memcpy(&stored, rest->bytes, sizeof stored);
    chunk->bytes = (Blob){rest->bytes, size};
    const Blob packed = blob_after(chunk->bytes, CHUNK_LABEL_BYTES);
    const uint64_t content_size = ZSTD_getFrameContentSize(packed.bytes, packed.size);
    if (stored.packed_checksum != checksum(packed.bytes, packed.size) ||
        content_size > CHUNK_CONTENT_MAX_BYTES)
        return CHUNK_DAMAGED;
    chunk->content_size = (size_t)content_size;
    *rest = blob_after(*rest, size);
    return CHUNK_WHOLE;
}

bool chunk_unpack(const Chunk *chunk, ZSTD_DCtx *context, Bytes *content)
{
    const Blob packed = blob_after(chunk->bytes, CHUNK_LABEL_BYTES);
    content->size = 0;
    if (ZSTD_decompressDCtx(context, bytes_reserve(content, chunk->content_size + 1),
                            chunk->content_size, packed.bytes, packed.size) != chunk->content_size)
        return false;
    content->size = chunk->content_size;
    return true;
}

/* The packed bytes are in place, after room for the label. */
static void seal(Bytes *out, ChunkLabel label, size_t packed_size)
{
    uint8_t *at = out->bytes + out->size;
    StoredLabel stored = {.magic = htole32(MAGIC),
                          .skipped_bytes = htole32(SKIPPED_BYTES),
                          .kind = htole32(label.kind),
                          .first_tick = htole32(label.first_tick),
                          .last_tick = htole32(label.last_tick),
                          .packed_bytes = htole32((uint32_t)packed_size),
                          .packed_checksum = checksum(at + CHUNK_LABEL_BYTES, packed_size)};
    stored.checksum = checksum(&stored, offsetof(StoredLabel, checksum));
    memcpy(at, &stored, sizeof stored);
    out->size += CHUNK_LABEL_BYTES + packed_size;
}

void chunk_write(Bytes *out, ZSTD_CCtx *context, ChunkLabel label, Blob content)
{
    const size_t room = ZSTD_compressBound(content.size);
    uint8_t *packed = bytes_reserve(out, CHUNK_LABEL_BYTES + room) + CHUNK_LABEL_BYTES;
    const size_t size =
        ZSTD_compressCCtx(context, packed, room, content.bytes, content.size, COMPRESSION_LEVEL);
    if (ZSTD_isError(size))
        abort(); /* With that much room, only memory can have run out. */
    seal(out, label, size);
}

void chunk_write_packed(Bytes *out, ChunkLabel label, Blob packed)
{
    memcpy(bytes_reserve(out, CHUNK_LABEL_BYTES + packed.size) + CHUNK_LABEL_BYTES, packed.bytes,
           packed.size);
    seal(out, label, packed.size);
}
