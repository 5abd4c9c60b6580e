/* Drafts: a record's chunks as a tick leaves them, for another thread to compress. */
#pragma once

#include "common/record/chunk.h"
#include "proto/bytes.h"

/* Whatever is added to `drafts` between these two is the chunk's content. */
size_t draft_begin(Bytes *drafts);
void draft_end(Bytes *drafts, size_t begun, ChunkLabel label);

void draft_add(Bytes *drafts, ChunkLabel label, Blob content);

/* Adds them to `out` as chunks. */
void drafts_pack(Bytes *out, ZSTD_CCtx *context, Blob drafts);

/* A seed, or a world's hash. A journal's chunk begins with a hash, or with 0. */
void record_word_add(Bytes *out, uint64_t word);
bool record_word_take(Blob *content, uint64_t *word);
