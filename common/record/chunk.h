/*
 * A record is a run of chunks. Each is a label in a skippable zstd frame, and then its content in a
 * plain one. docs/replays.md is the specification.
 */
#pragma once

#include <zstd.h>

#include "proto/bytes.h"

/* Files hold these numbers. A reader passes over a kind that it does not know. */
typedef enum ChunkKind {
    CHUNK_HEAD,
    CHUNK_RULES,
    CHUNK_SETUP,
    CHUNK_KEY,
    CHUNK_FRAMES,
    CHUNK_RESULT,
    /* The rest are for verifying, and no spectator gets them. */
    CHUNK_SEED,
    CHUNK_JOURNAL,
    CHUNK_RESUME,
    CHUNK_KIND_COUNT,
} ChunkKind;

enum { CHUNK_LABEL_BYTES = 32, CHUNK_CONTENT_MAX_BYTES = 64 * 1024 * 1024 };

typedef struct ChunkLabel {
    ChunkKind kind; /* CHUNK_KIND_COUNT if it is unknown. */
    uint32_t first_tick, last_tick;
} ChunkLabel;

typedef struct Chunk {
    ChunkLabel label;
    Blob bytes;          /* All of it, with its label. */
    size_t content_size; /* Unpacked. */
} Chunk;

typedef enum ChunkState { CHUNK_WHOLE, CHUNK_CUT_OFF, CHUNK_DAMAGED } ChunkState;

/* Returns the size of the chunk, or 0 if this is no label. */
size_t chunk_read_label(const uint8_t bytes[CHUNK_LABEL_BYTES], ChunkLabel *label);
/* Checks the chunk that `rest` begins with, and moves past it if it is whole. */
ChunkState chunk_next(Blob *rest, Chunk *chunk);
/* Replaces what `content` holds. */
bool chunk_unpack(const Chunk *chunk, ZSTD_DCtx *context, Bytes *content);

/* These add a chunk to `out`. `packed` is a zstd frame already. */
void chunk_write(Bytes *out, ZSTD_CCtx *context, ChunkLabel label, Blob content);
void chunk_write_packed(Bytes *out, ChunkLabel label, Blob packed);
