/* Drafts of chunks. */
#include "server/match/drafts.h"

#include <endian.h>
#include <stdlib.h>

#include "server/match/journal.h"

typedef struct Draft {
    ChunkLabel label;
    uint32_t size; /* Of the content that follows. */
} Draft;

size_t draft_begin(Bytes *drafts)
{
    bytes_reserve(drafts, sizeof(Draft));
    return drafts->size += sizeof(Draft);
}

void draft_end(Bytes *drafts, size_t begun, ChunkLabel label)
{
    const Draft draft = {label, (uint32_t)(drafts->size - begun)};
    memcpy(drafts->bytes + begun - sizeof draft, &draft, sizeof draft);
}

void draft_add(Bytes *drafts, ChunkLabel label, Blob content)
{
    const size_t begun = draft_begin(drafts);
    bytes_add(drafts, content);
    draft_end(drafts, begun, label);
}

/* With no names in it, a journal needs no rewriting when a player is forgotten. */
static void pack_journal(Bytes *out, ZSTD_CCtx *context, ChunkLabel label, Blob content)
{
    Bytes nameless = {0};
    bytes_add(&nameless, (Blob){content.bytes, sizeof(uint64_t)});
    journal_copy_nameless(&nameless, blob_after(content, sizeof(uint64_t)), TICK_MAX);
    chunk_write(out, context, label, bytes_blob(&nameless));
    free(nameless.bytes);
}

void drafts_pack(Bytes *out, ZSTD_CCtx *context, Blob drafts)
{
    while (drafts.size > 0) {
        Draft draft;
        memcpy(&draft, drafts.bytes, sizeof draft);
        const Blob content = {drafts.bytes + sizeof draft, draft.size};
        if (draft.label.kind == CHUNK_RULES)
            chunk_write_packed(out, draft.label, content);
        else if (draft.label.kind == CHUNK_JOURNAL)
            pack_journal(out, context, draft.label, content);
        else
            chunk_write(out, context, draft.label, content);
        drafts = blob_after(drafts, sizeof draft + draft.size);
    }
}

void record_word_add(Bytes *out, uint64_t word)
{
    const uint64_t stored = htole64(word);
    BYTES_PUSH(out, stored);
}

bool record_word_take(Blob *content, uint64_t *word)
{
    if (content->size < sizeof *word)
        return false;
    memcpy(word, content->bytes, sizeof *word);
    *word = le64toh(*word);
    *content = blob_after(*content, sizeof *word);
    return true;
}
