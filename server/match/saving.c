/* A match's checkpoint: a head, each player's profile and the world's columns, in one zstd frame.
 */
#include "server/match/state.h"

#include <stdlib.h>
#include <string.h>
#include <zstd.h>

#include "proto/bounds.h"
#include "proto/pack.h"
#include "server/sim/columns.h"

enum { CHECKPOINT_MAX_BYTES = 256 << 20 };

typedef struct Head {
    uint64_t id;
    uint32_t seed_low, seed_high;
    MatchSetup setup;
    Blob rules;
    uint32_t xp_kept[SEATS_MAX];
    bool released[SEATS_MAX];
} Head;

static const Field head_rows[] = {
    {FIELD(Head, id), AS_U63},
    {FIELD(Head, seed_low), AS_U32},
    {FIELD(Head, seed_high), AS_U32},
    {FIELD(Head, setup), AS_STRUCT(match_setup_fields)},
    {FIELD(Head, rules), AS_BLOB(RULES_PACKED_MAX_BYTES)},
    {ARRAY(Head, xp_kept), AS_U32},
    {ARRAY(Head, released), AS_BOOL},
};
static const FieldTable head_fields = FIELD_TABLE(Head, head_rows);

static void append(Bytes *out, const FieldTable *table, const void *value, size_t blob_bytes)
{
    const size_t room = 2 * (size_t)table->size + blob_bytes;
    out->size += fields_pack(table, value, bytes_reserve(out, room), room);
}

static Blob compressed(const Bytes *plain)
{
    const size_t room = ZSTD_compressBound(plain->size);
    uint8_t *bytes = memory_resized(NULL, room, 1);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
    const size_t size = ZSTD_compress2(context, bytes, room, plain->bytes, plain->size);
    ZSTD_freeCCtx(context);
    if (ZSTD_isError(size)) /* Only for want of memory. */
        abort();
    return (Blob){memory_resized(bytes, size, 1), size};
}

Blob match_save(const Match *match)
{
    const World *world = match->world;
    Head head = {.id = match->id,
                 .seed_low = (uint32_t)world->seed,
                 .seed_high = (uint32_t)(world->seed >> 32),
                 .setup = world->setup,
                 .rules = match->game->parcel};
    for (uint16_t seat = 0; seat < world->setup.seats_count; seat++) {
        head.xp_kept[seat] = match->sitters[seat].xp_kept;
        head.released[seat] = match->sitters[seat].released;
    }
    Bytes plain = {0};
    append(&plain, &head_fields, &head, head.rules.size);
    for (uint16_t seat = 0; seat < world->setup.seats_count; seat++)
        if (!world->setup.seats[seat].ai)
            append(&plain, &profile_fields, match->sitters[seat].profile, 0);
    columns_save(world, &plain);
    const Blob saved = compressed(&plain);
    free(plain.bytes);
    return saved;
}

/* The world's tick is still 0. */
static Match *rebuild(const HostedGame *game, const Head *head, Blob *rest, bool recorded,
                      Error *error)
{
    MatchDesc desc = {.game = game,
                      .id = head->id,
                      .recorded = recorded,
                      .setup = head->setup,
                      .seed = (uint64_t)head->seed_high << 32 | head->seed_low};
    Profile *profiles = memory_zeroed(SEATS_MAX, sizeof(Profile));
    bool ok = game_check_setup(game->sim->common, &desc.setup, error);
    for (uint16_t seat = 0; ok && seat < head->setup.seats_count; seat++) {
        desc.profiles[seat] = &profiles[seat];
        ok = head->setup.seats[seat].ai ||
             fields_unpack_next(&profile_fields, &profiles[seat], rest, error);
    }
    Match *match = ok ? match_create_unjoined(&desc) : NULL;
    for (uint16_t seat = 0; ok && seat < head->setup.seats_count; seat++) {
        match->sitters[seat].xp_kept = head->xp_kept[seat];
        match->sitters[seat].released = head->released[seat];
    }
    free(profiles);
    return match;
}

static Match *restore(const Rulebook *book, Blob plain, bool recorded, Error *error)
{
    Head head;
    if (!fields_unpack_next(&head_fields, &head, &plain, error))
        return NULL;
    const HostedGame *game = rulebook_find(book, head.setup.game, error);
    HostedGame *own = NULL;
    if (game != NULL && (game->parcel.size != head.rules.size ||
                         memcmp(game->parcel.bytes, head.rules.bytes, head.rules.size) != 0))
        game = own = hosted_game_create(game->sim, head.rules, error);
    Match *match = game == NULL ? NULL : rebuild(game, &head, &plain, recorded, error);
    if (match == NULL) {
        hosted_game_destroy(own);
        return NULL;
    }
    match->own_game = own;
    if (columns_load(match->world, plain, error))
        return match;
    match_destroy(match);
    return NULL;
}

Match *match_restore(const Rulebook *book, Blob saved, bool recorded, Error *error)
{
    const uint64_t size = ZSTD_getFrameContentSize(saved.bytes, saved.size);
    uint8_t *plain = size <= CHECKPOINT_MAX_BYTES ? memory_resized(NULL, size + 1, 1) : NULL;
    Match *match = NULL;
    if (plain == NULL || ZSTD_decompress(plain, size, saved.bytes, saved.size) != size)
        error_set(error, "its checkpoint is damaged");
    else
        match = restore(book, (Blob){plain, size}, recorded, error);
    free(plain);
    return match;
}
