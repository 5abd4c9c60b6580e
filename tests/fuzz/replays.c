/*
 * Replays: playing, verifying and forgetting a player. An input's first byte picks a chunk of a
 * real replay, and the rest takes its place as a label and a content, which are then compressed and
 * given checksums. Past the last chunk, the rest is the whole file.
 */
#include <stdlib.h>

#include "common/record/record.h"
#include "server/archive/disk.h"
#include "server/match/drafts.h"
#include "server/match/verify.h"
#include "tests/fuzz/stock.h"

enum { TICKS = 300, TAKE_EVERY_TICKS = 100, WHOLE_FILE = UINT8_MAX };

typedef struct Shelf {
    Disk disk;
    Bytes file;
} Shelf;

static void add_drafts(Shelf *shelf, Bytes drafts)
{
    drafts_pack(&shelf->file, shelf->disk.packer, bytes_blob(&drafts));
    free(drafts.bytes);
}

static void open_shelf(Lab *lab)
{
    Shelf *shelf = lab->own = memory_zeroed(1, sizeof *shelf);
    shelf->disk = (Disk){.packer = ZSTD_createCCtx(), .unpacker = ZSTD_createDCtx()};
    file_path_set(&shelf->disk.folder, &(Error){0}, "%s", lab->town->folder);
    MatchDesc desc = stock_match(lab);
    desc.recorded = true;
    Match *match = match_create(&desc);
    match_give_up_on(match, 0);
    for (uint32_t tick = 1; tick <= TICKS; tick++) {
        match_tick(match);
        add_drafts(shelf, recorder_take(match_recorder(match), TAKE_EVERY_TICKS));
        if (tick == TICKS / 2)
            match_take_over(match, 1, &(SeatSetup){"Bea", .level = 1}, &(Profile){.level = 1},
                            false);
    }
    MatchResult result;
    match_result(match, ENDING_STOPPED, &result);
    add_drafts(shelf, recorder_finish(match_recorder(match), &result));
    match_destroy(match);
    const Verification check = replay_verify(lab->town->rulebook, bytes_blob(&shelf->file));
    assert_string_equal(check.why.text, "");
    assert_true(check.finished);
}

static void close_shelf(Lab *lab)
{
    Shelf *shelf = lab->own;
    ZSTD_freeCCtx(shelf->disk.packer);
    ZSTD_freeDCtx(shelf->disk.unpacker);
    free(shelf->file.bytes);
    free(shelf);
}

static Bytes splice(const Shelf *shelf, Stretch change)
{
    Bytes file = {0};
    Blob rest = bytes_blob(&shelf->file);
    Chunk chunk;
    uint32_t count = 0;
    for (; chunk_next(&rest, &chunk) == CHUNK_WHOLE; count++) {
        if (count != change.route) {
            bytes_add(&file, chunk.bytes);
        } else if (change.body.size >= sizeof chunk.label) {
            memcpy(&chunk.label, change.body.bytes, sizeof chunk.label);
            chunk_write(&file, shelf->disk.packer, chunk.label,
                        blob_after(change.body, sizeof chunk.label));
        }
    }
    if (change.route >= count) {
        file.size = 0;
        bytes_add(&file, change.body);
    }
    return file;
}

static bool assert_sound(void *user, uint32_t table, uint32_t row, const void *value, uint32_t tick)
{
    (void)row, (void)tick;
    const RecordInfo *info = user;
    const Briefing briefing = {info->rules, &info->setup, SEAT_NONE, NULL};
    assert_true(value == NULL || info->game->row_is_sound(&briefing, table, value));
    return true;
}

/* Returns whether it played to its result. */
static bool play(Blob file)
{
    Record *record = record_create();
    record_add(record, (Blob){file.bytes, file.size / 2});
    record_add(record, blob_after(file, file.size / 2));
    record_end(record);
    const RecordInfo *info = record_info(record);
    assert_true(info->result != NULL || info->damage.text[0] != '\0');
    for (Team eyes = TEAM_NONE; eyes <= 0; eyes++) {
        record_seek(record, 0, eyes);
        record_advance(record, info->last_tick, assert_sound, (void *)info);
    }
    record_seek(record, info->last_tick / 2, 1);
    const bool is_whole = info->result != NULL;
    record_destroy(record);
    return is_whole;
}

static void run(Lab *lab, Blob input)
{
    Shelf *shelf = lab->own;
    const Bytes file = splice(shelf, stretch_whole(input));
    lab->has_reached |= play(bytes_blob(&file));
    replay_verify(lab->town->rulebook, bytes_blob(&file));
    lab_write(lab, strrchr(disk_path(&shelf->disk, 1, false).text, '/') + 1, bytes_blob(&file));
    disk_rename_player(&shelf->disk, 1, "Ann", "(forgotten)");
    free(file.bytes);
}

static void sow(Lab *lab)
{
    Shelf *shelf = lab->own;
    Bytes seed = {0}, content = {0};
    Blob rest = bytes_blob(&shelf->file);
    Chunk chunk;
    for (uint8_t index = 0; chunk_next(&rest, &chunk) == CHUNK_WHOLE; index++) {
        assert_true(chunk_unpack(&chunk, shelf->disk.unpacker, &content));
        stretch_add(&seed, index, (Blob){(const uint8_t *)&chunk.label, sizeof chunk.label});
        bytes_add(&seed, bytes_blob(&content));
        lab_sow_bytes(lab, &seed);
    }
    stretch_add(&seed, WHOLE_FILE, bytes_blob(&shelf->file));
    lab_sow_bytes(lab, &seed);
    free(content.bytes);
}

const Target replays_target = {"replays", 150, sow, run, open_shelf, .close = close_shelf};
const Target landing_replays_target = {"landing-replays", 8, sow, run, open_shelf, close_shelf,
                                       .game = "landing"};
const Target cannae_replays_target = {"cannae-replays", 0, sow, run, open_shelf, close_shelf,
                                      .game = "cannae"};
const Target dreams_replays_target = {"dreams-replays", 0, sow, run, open_shelf, close_shelf,
                                      .game = "dreams"};
const Target planet_replays_target = {"planet-replays", 0, sow, run, open_shelf, close_shelf,
                                      .game = "planet"};
