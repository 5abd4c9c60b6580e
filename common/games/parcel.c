/* A game's rules as they travel to clients. */
#include "common/games/parcel.h"

#include <stdlib.h>
#include <zstd.h>

#include "proto/pack.h"
#include "proto/translatable.h"

enum { UNPACKED_MAX_BYTES = 2 * 1024 * 1024, COMPRESSION_LEVEL = 9 };

Blob rules_parcel_wrap(const Game *game, const Rules *rules, Error *error)
{
    uint8_t *packed = memory_zeroed(UNPACKED_MAX_BYTES, 1);
    uint8_t *parcel = memory_zeroed(RULES_PACKED_MAX_BYTES, 1);
    const size_t packed_size = fields_pack(game->rules_fields, rules, packed, UNPACKED_MAX_BYTES);
    const size_t size =
        ZSTD_compress(parcel, RULES_PACKED_MAX_BYTES, packed, packed_size, COMPRESSION_LEVEL);
    free(packed);
    if (packed_size == 0 || ZSTD_isError(size)) {
        free(parcel);
        error_set(error, "the rules of %s compress to more than %d KiB, too much to send",
                  game->name, RULES_PACKED_MAX_BYTES / 1024);
        return (Blob){0};
    }
    return (Blob){memory_resized(parcel, size, 1), size};
}

static bool unpack(const Game *game, Blob parcel, Rules *rules, Error *error)
{
    const uint64_t declared = ZSTD_getFrameContentSize(parcel.bytes, parcel.size);
    if (declared > UNPACKED_MAX_BYTES)
        return error_set(error, N_("they are damaged or too large"));
    uint8_t *packed = memory_zeroed(declared, 1);
    const size_t size = ZSTD_decompress(packed, declared, parcel.bytes, parcel.size);
    const bool read = ZSTD_isError(size)
                          ? error_set(error, "%s", ZSTD_getErrorName(size))
                          : fields_unpack(game->rules_fields, rules, (Blob){packed, size}, error);
    free(packed);
    return read;
}

bool rules_are_sound(const Game *game, const Rules *rules, Error *error)
{
    RulesCheck check = {0};
    game->check_rules(rules, &check);
    return check.faults == 0 || error_set(error, N_("they contradict themselves"));
}

Rules *rules_parcel_open(const Game *game, Blob parcel, Error *error)
{
    Rules *rules = memory_zeroed(1, game->rules_fields->size);
    if (unpack(game, parcel, rules, error) && rules_are_sound(game, rules, error))
        return rules;
    free(rules);
    return NULL;
}
