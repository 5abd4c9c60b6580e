/* Taking a record in: checking each chunk as it comes, and noting where it is. */
#include "common/record/state.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/games/parcel.h"
#include "common/record/translate.h"
#include "proto/sentences.h"

/* Unpacked, so that a small file cannot ask for much work: of a seek, and of playing it all. */
enum { SINCE_KEY_MAX_BYTES = 2 * CHUNK_CONTENT_MAX_BYTES };
#define CONTENT_MAX_BYTES (8ULL * RECORD_MAX_BYTES)
/* Of a chunk that is MessagePack, which takes some 24 times its size to parse. */
enum { FIELDS_MAX_BYTES = 2 * 1024 * 1024 };

Record *record_create(void)
{
    Record *record = memory_zeroed(1, sizeof *record);
    record->context = ZSTD_createDCtx();
    return record;
}

void record_destroy(Record *record)
{
    if (record == NULL)
        return;
    for (uint32_t i = 0; i < record->edition_count; i++) {
        head_release(&record->editions[i].head);
        view_painter_destroy(record->editions[i].painter);
    }
    view_destroy(record->view);
    view_destroy(record->draft);
    view_destroy(record->painting.field);
    ground_destroy(record->ground);
    ZSTD_freeDCtx(record->context);
    free(record->rules);
    free(record->bytes.bytes);
    free(record->content.bytes);
    free(record->blocks.bytes);
    free(record->playhead.content.bytes);
    free(record);
}

const RecordInfo *record_info(const Record *record)
{
    return &record->info;
}

const View *record_view(const Record *record)
{
    return record->view;
}

typedef enum Flaw { FLAW_DAMAGED, FLAW_TOO_LONG, FLAW_CUT_OFF } Flaw;

/* Only damage may have a `why`. */
static void stop_at(Record *record, uint32_t tick, Flaw flaw, const char *why)
{
    static const char *const at_once[] = {
        [FLAW_DAMAGED] = N_("The replay is damaged before its first moment."),
        [FLAW_TOO_LONG] = N_("The replay is too long to read before its first moment."),
        [FLAW_CUT_OFF] = N_("The replay is cut off before its first moment.")};
    RecordInfo *info = &record->info;
    const uint32_t seconds = tick == 0 ? 0 : tick / (uint32_t)record->game->tick_hz;
    info->last_tick = tick;
    info->result = NULL;
    if (tick == 0 && why[0] == '\0')
        error_set(&info->damage, "%s", at_once[flaw]);
    else if (tick == 0)
        error_set(&info->damage, SAY_DAMAGED_AT_ONCE_BY, why);
    else if (why[0] != '\0')
        error_set(&info->damage, SAY_DAMAGED_BY, seconds / 60, seconds % 60, why);
    else
        error_set(&info->damage,
                  flaw == FLAW_DAMAGED    ? SAY_DAMAGED
                  : flaw == FLAW_TOO_LONG ? SAY_TOO_LONG
                                          : SAY_CUT_OFF,
                  seconds / 60, seconds % 60);
}

void record_damaged(Record *record, uint32_t tick, const char *why)
{
    stop_at(record, tick, FLAW_DAMAGED, why);
}

bool record_unpack(Record *record, Bookmark bookmark, Bytes *content)
{
    Blob rest = blob_after(bytes_blob(&record->bytes), bookmark.offset);
    Chunk chunk;
    return chunk_next(&rest, &chunk) == CHUNK_WHOLE &&
           chunk_unpack(&chunk, record->context, content);
}

static bool read_fields(Record *record, Bookmark bookmark, const FieldTable *from,
                        const FieldTable *to, void *value, Error *error)
{
    return record_unpack(record, bookmark, &record->content) &&
           translate_unpack(from, bytes_blob(&record->content), to, value, error);
}

static const RecordTables *tables_of(const Record *record, Bookmark bookmark)
{
    return &record->editions[bookmark.edition].head.tables;
}

static bool read_setup(Record *record, Bookmark bookmark, MatchSetup *setup, Error *error)
{
    *setup = (MatchSetup){0};
    return read_fields(record, bookmark, tables_of(record, bookmark)->setup, &match_setup_fields,
                       setup, error);
}

bool record_seat_holders(Record *record, Bookmark setup)
{
    MatchSetup *shown = &record->info.setup, read;
    if (!read_setup(record, setup, &read, &(Error){0}) || read.seats_count != shown->seats_count)
        return false;
    for (uint16_t seat = 0; seat < read.seats_count; seat++)
        if (read.seats[seat].team != shown->seats[seat].team)
            return false;
    memcpy(shown->seats, read.seats, sizeof read.seats);
    return true;
}

static bool take_head(Record *record, Bookmark bookmark, Error *error)
{
    if (record->edition_count == RECORD_HEADS_MAX)
        return error_set(error, SAY_REPLAY_RELEASES, RECORD_HEADS_MAX);
    Head *head = &record->editions[record->edition_count++].head;
    if (!record_unpack(record, bookmark, &record->content) ||
        !head_read(head, bytes_blob(&record->content), error))
        return false;
    if (record->game == NULL)
        record->game = game_find(head->title.game, error);
    return record->game != NULL;
}

/* A match keeps the rules that it began with, so those of a later edition are the same. */
static bool take_rules(Record *record, Bookmark bookmark, Error *error)
{
    if (record->rules != NULL)
        return true;
    const FieldTable *fields = record->game->rules_fields;
    record->rules = memory_zeroed(1, fields->size);
    return (read_fields(record, bookmark, tables_of(record, bookmark)->rules, fields, record->rules,
                        error) &&
            rules_are_sound(record->game, record->rules, error)) ||
           error_set(error, SAY_REPLAY_RULES, error->text);
}

static bool take_setup(Record *record, Bookmark bookmark, Error *error)
{
    RecordInfo *info = &record->info;
    record->setup = bookmark;
    if (info->game != NULL)
        return true;
    if (record->rules == NULL || !read_setup(record, bookmark, &info->setup, error) ||
        strcmp(info->setup.game, record->game->name) != 0 ||
        !game_check_setup(record->game, &info->setup, error) ||
        !game_setup_fits(record->game, record->rules, &info->setup, error))
        return false;
    if (record->game->make_ground != NULL)
        record->ground = record->game->make_ground(record->rules, &info->setup);
    const ViewShape shape = record->game->view_shape(&info->setup);
    record->view = view_create(&shape, VIEW_COPY);
    record->draft = view_create(&shape, VIEW_COPY);
    record->painting = (Painting){record->game,
                                  {record->rules, &info->setup, SEAT_NONE, record->ground},
                                  TEAM_NONE,
                                  record->game->massed ? view_create(&shape, VIEW_COPY) : NULL};
    info->game = record->game;
    info->rules = record->rules;
    info->ground = record->ground;
    info->match = record->editions[0].head.title.match;
    return true;
}

static bool take_block(Record *record, Bookmark bookmark, const Chunk *chunk)
{
    RecordInfo *info = &record->info;
    const ChunkLabel label = chunk->label;
    const uint32_t count = record_block_count(record);
    const bool key = label.kind == CHUNK_KEY;
    record->since_key_bytes = (key ? 0 : record->since_key_bytes) + chunk->content_size;
    if (info->game == NULL || label.first_tick <= info->last_tick ||
        record->since_key_bytes > SINCE_KEY_MAX_BYTES ||
        (key ? label.first_tick != label.last_tick : count == 0))
        return false;
    Edition *edition = &record->editions[bookmark.edition];
    if (edition->painter == NULL)
        edition->painter = view_painter_create(&edition->head.tables.view, record->view);
    if (edition->painter == NULL)
        return false;
    const Block block = {label, bookmark, record->setup,
                         key ? count : record_block(record, count - 1)->key};
    BYTES_PUSH(&record->blocks, block);
    if (count == 0 && !record_first_key_is_sound(record))
        return false;
    info->first_tick = record_block(record, 0)->label.first_tick;
    info->last_tick = label.last_tick;
    return true;
}

static bool take_result(Record *record, Bookmark bookmark, Error *error)
{
    const MatchSetup *setup = &record->info.setup;
    MatchResult *result = &record->result;
    if (record->info.game == NULL ||
        !read_fields(record, bookmark, tables_of(record, bookmark)->result, &match_result_fields,
                     result, error) ||
        result->seats_count != setup->seats_count || result->winner >= setup->team_count)
        return false;
    for (uint16_t seat = 0; seat < result->seats_count; seat++)
        if (result->seats[seat].team != setup->seats[seat].team)
            return false;
    result->seat = SEAT_NONE;
    record->info.result = result;
    return true;
}

/* After a failure `error` may be empty. */
static bool take_chunk(Record *record, const Chunk *chunk, Error *error)
{
    const ChunkKind kind = chunk->label.kind;
    const Bookmark bookmark = {(uint32_t)record->read, record->edition_count - 1};
    if (kind > CHUNK_RESULT)
        return true;
    record->content_bytes += chunk->content_size;
    if (record->content_bytes > CONTENT_MAX_BYTES || (kind != CHUNK_HEAD && record->game == NULL))
        return false;
    if (kind == CHUNK_KEY || kind == CHUNK_FRAMES)
        return take_block(record, bookmark, chunk);
    static bool (*const takers[])(Record *, Bookmark, Error *) = {
        [CHUNK_HEAD] = take_head,
        [CHUNK_RULES] = take_rules,
        [CHUNK_SETUP] = take_setup,
        [CHUNK_RESULT] = take_result,
    };
    return chunk->content_size <= FIELDS_MAX_BYTES && takers[kind](record, bookmark, error);
}

static bool is_closed(const Record *record)
{
    return record->info.result != NULL || record->info.damage.text[0] != '\0';
}

static void take_chunks(Record *record)
{
    while (!is_closed(record)) {
        Blob rest = blob_after(bytes_blob(&record->bytes), record->read);
        Chunk chunk;
        Error error;
        error.text[0] = '\0';
        const ChunkState state = chunk_next(&rest, &chunk);
        if (state == CHUNK_CUT_OFF)
            return;
        if (state == CHUNK_WHOLE && take_chunk(record, &chunk, &error))
            record->read += chunk.bytes.size;
        else if (record->read == 0 && state == CHUNK_DAMAGED)
            error_set(&record->info.damage,
                      N_("This is not a replay, or its beginning is damaged."));
        else
            record_damaged(record, record->info.last_tick, error.text);
    }
}

void record_add(Record *record, Blob bytes)
{
    if (is_closed(record))
        return;
    const size_t room = RECORD_MAX_BYTES - record->bytes.size;
    bytes_add(&record->bytes, (Blob){bytes.bytes, bytes.size < room ? bytes.size : room});
    take_chunks(record);
    if (bytes.size > room && !is_closed(record))
        stop_at(record, record->info.last_tick, FLAW_TOO_LONG, "");
}

void record_end(Record *record)
{
    if (!is_closed(record))
        stop_at(record, record->info.last_tick, FLAW_CUT_OFF, "");
}

/* Returns 0 or an errno value. */
static int add_file(Record *record, const char *path)
{
    FILE *file = fopen(path, "rbe");
    if (file == NULL)
        return errno;
    uint8_t piece[RECORD_PIECE_MAX_BYTES];
    while (!is_closed(record) && !feof(file) && !ferror(file))
        record_add(record, (Blob){piece, fread(piece, 1, sizeof piece, file)});
    const int failure = ferror(file) ? errno : 0;
    fclose(file);
    return failure;
}

Record *record_open(const char *path, Error *error)
{
    Record *record = record_create();
    const int failure = add_file(record, path);
    record_end(record);
    if (record->info.last_tick > 0)
        return record;
    if (failure != 0)
        error_set(error, SAY_UNREAD, path, strerror(failure));
    else if (record->info.result != NULL)
        error_set(error, SAY_NEVER_BEGAN, path);
    else
        error_set(error, SAY_UNPLAYABLE, path, record->info.damage.text);
    record_destroy(record);
    return NULL;
}
