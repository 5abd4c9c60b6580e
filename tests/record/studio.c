/* Recording matches for tests. */
#include "tests/record/studio.h"

#include <inttypes.h>
#include <stdlib.h>

#include "common/view/layout.h"
#include "proto/file.h"
#include "proto/text.h"
#include "tests/match/rulebook.h"

static void note_change(void *user, uint64_t match, uint64_t bytes)
{
    Studio *studio = user;
    studio->bytes[match % STUDIO_MATCHES] = bytes;
    studio->changes[match % STUDIO_MATCHES]++;
}

void studio_reopen(Studio *studio, void (*wake)(void *user), void *user)
{
    archive_close(studio->archive);
    const ArchiveDesc desc = {.folder = studio->scratch.text,
                              .settings = &studio->settings,
                              .wake = wake,
                              .wake_user = user,
                              .changed = note_change,
                              .user = studio};
    studio->archive = archive_open(&desc, &(Error){0});
    assert_non_null(studio->archive);
}

int studio_set_up(void **state)
{
    Studio *studio = *state = memory_zeroed(1, sizeof *studio);
    studio->scratch = scratch_create();
    studio_reopen(studio, NULL, NULL);
    return rulebook_load_quickly(&studio->book, NULL, stderr) ? 0 : -1;
}

int studio_tear_down(void **state)
{
    Studio *studio = *state;
    archive_close(studio->archive);
    scratch_remove(&studio->scratch);
    return rulebook_tear_down(state);
}

uint64_t studio_settle(Studio *studio)
{
    archive_update(studio->archive, studio->now_us);
    archive_settle(studio->archive);
    return archive_update(studio->archive, studio->now_us);
}

MatchDesc studio_desc(Studio *studio, uint64_t id, uint64_t seed, uint8_t players, uint8_t teams)
{
    MatchDesc desc = ai_match(&(void *){studio}, seed, players, teams, 12);
    desc.id = id;
    desc.recorded = true;
    for (uint8_t seat = 0; seat < players; seat++) {
        desc.setup.seats[seat].ai_level = AI_HARD;
        snprintf(desc.setup.seats[seat].name, NAME_SIZE, "Player %u", seat);
    }
    return desc;
}

Match *studio_match(Studio *studio, uint64_t id, uint64_t seed)
{
    const MatchDesc desc = studio_desc(studio, id, seed, 2, 0);
    return match_create(&desc);
}

void studio_play(Studio *studio, Match *match, uint32_t until_tick)
{
    const World *world = match_world(match);
    while (world->tick < until_tick && !world->over) {
        match_tick(match);
        for (Team eyes = TEAM_NONE; eyes < world->setup.team_count && world->tick < STUDIO_TICKS;
             eyes++)
            studio->seen[world->tick][eyes + 1] =
                view_digest(viewer_view(match_viewer(match), eyes));
        archive_collect(studio->archive, match);
        match_clear_journal(match);
    }
}

uint64_t studio_end(Studio *studio, Match *match)
{
    const uint64_t hash = world_hash(match_world(match));
    MatchResult result;
    match_result(match, ENDING_ABANDONED, &result);
    archive_finish(studio->archive, match, &result);
    match_destroy(match);
    studio_settle(studio);
    return hash;
}

Blob studio_suspend(Studio *studio, Match *match)
{
    const Blob saved = match_save(match);
    archive_finish(studio->archive, match, NULL);
    match_destroy(match);
    studio_settle(studio);
    return saved;
}

Match *studio_restore(Studio *studio, Blob saved)
{
    Match *match = match_restore(&studio->book, saved, true, &(Error){0});
    assert_non_null(match);
    return match;
}

void studio_take_over(Match *match, Seat seat, const char *name)
{
    SeatSetup holder = {.level = 9};
    text_copy(holder.name, sizeof holder.name, name);
    match_take_over(match, seat, &holder, &(Profile){.xp = 3000, .level = 9}, false);
}

FilePath studio_path(const Studio *studio, uint64_t match, bool finished)
{
    char name[40];
    snprintf(name, sizeof name, "%" PRIu64 "%s", match, finished ? REPLAY_SUFFIX : ".unfinished");
    return scratch_path(&studio->scratch, name);
}

Blob studio_read(const Studio *studio, uint64_t match, bool finished)
{
    Blob file;
    Error error;
    if (!file_read(studio_path(studio, match, finished).text, 16 * 1024 * 1024, &file, &error))
        fail_msg("%s", error.text);
    return file;
}

Record *studio_open(const Studio *studio, uint64_t match)
{
    Error error;
    Record *record = record_open(studio_path(studio, match, true).text, &error);
    if (record == NULL)
        fail_msg("%s", error.text);
    return record;
}

Verification studio_verify(const Studio *studio, uint64_t match)
{
    Blob file = studio_read(studio, match, true);
    const Verification found = replay_verify(&studio->book, file);
    file_release(&file);
    return found;
}

void studio_assert_shows(const Studio *studio, Record *record, uint32_t tick)
{
    for (Team eyes = TEAM_NONE; eyes < record_info(record)->setup.team_count; eyes++) {
        record_seek(record, tick, eyes);
        const View *view = record_view(record);
        assert_in_range(view_tick(view), tick - 1, tick);
        assert_int_equal(view_digest(view), studio->seen[view_tick(view)][eyes + 1]);
    }
}

uint64_t view_digest(const View *view)
{
    uint64_t digest = 0;
    for (const ViewStore *store = view->tables; store < view->tables + view->table_count; store++) {
        for (uint32_t row = 0; row < store->extent; row++) {
            for (uint32_t i = 0; view->present[store->first + row] && i < store->cell_count; i++) {
                const ViewCell *cell = &store->cells[i];
                const int64_t value =
                    field_load(cell->field, view_store_row(store, row) + cell->offset);
                digest = (digest ^ (uint64_t)value ^ (uint64_t)(store->first + row) << 40) *
                         0x100000001b3;
            }
        }
    }
    return digest;
}

Record *record_of(Blob bytes)
{
    Record *record = record_create();
    record_add(record, bytes);
    record_end(record);
    return record;
}

Bytes chunks_edit(Blob file, ChunkEditor *edit, void *user)
{
    ZSTD_DCtx *unpacker = ZSTD_createDCtx();
    ZSTD_CCtx *packer = ZSTD_createCCtx();
    Bytes content = {0}, out = {0};
    for (Chunk chunk; chunk_next(&file, &chunk) == CHUNK_WHOLE;) {
        assert_true(chunk_unpack(&chunk, unpacker, &content));
        if (edit(user, chunk.label, &content))
            chunk_write(&out, packer, chunk.label, bytes_blob(&content));
    }
    ZSTD_freeDCtx(unpacker);
    ZSTD_freeCCtx(packer);
    free(content.bytes);
    return out;
}

static bool gather(void *user, ChunkLabel label, Bytes *content)
{
    (void)label;
    bytes_add(user, bytes_blob(content));
    return false;
}

bool chunks_hold(Blob file, const void *bytes, size_t size)
{
    Bytes all = {0};
    bytes_add(&all, file);
    chunks_edit(file, gather, &all);
    const bool found = all.bytes != NULL && memmem(all.bytes, all.size, bytes, size) != NULL;
    free(all.bytes);
    return found;
}
