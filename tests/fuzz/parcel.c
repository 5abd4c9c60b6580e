/* Rules as they travel. An input is compressed first, unless it is a zstd frame already. */
#include <stdlib.h>
#include <xxhash.h>
#include <zstd.h>

#include "tests/fuzz/stock.h"
#include "tests/unit/proto/sample.h"

static Bytes wrap(Blob input)
{
    Bytes parcel = {0};
    const size_t room = ZSTD_compressBound(input.size);
    if (ZSTD_getFrameContentSize(input.bytes, input.size) != ZSTD_CONTENTSIZE_ERROR)
        bytes_add(&parcel, input);
    else
        parcel.size = ZSTD_compress(bytes_reserve(&parcel, room), room, input.bytes, input.size, 1);
    return parcel;
}

static void run(Lab *lab, Blob input)
{
    const SimGame *sim = lab->game->sim;
    const Bytes parcel = wrap(input);
    HostedGame *game = hosted_game_create(sim, bytes_blob(&parcel), &(Error){0});
    if (game != NULL) {
        lab->has_reached = true;
        assert_within_bounds(sim->common->rules_fields, game->rules);
        stock_try_rules(game, XXH3_64bits(input.bytes, input.size));
    }
    hosted_game_destroy(game);
    free(parcel.bytes);
}

static void sow(Lab *lab)
{
    const HostedGame *game = lab->game;
    Bytes seed = {0};
    bytes_add_fields(&seed, game->sim->common->rules_fields, game->rules);
    lab_sow_bytes(lab, &seed);
    lab_sow(lab, game->parcel);
}

const Target parcel_target = {"parcel", 200, sow, .run = run};
const Target landing_parcel_target = {"landing-parcel", 30, sow, run, .game = "landing"};
const Target cannae_parcel_target = {"cannae-parcel", 0, sow, run, .game = "cannae"};
const Target dreams_parcel_target = {"dreams-parcel", 0, sow, run, .game = "dreams"};
const Target planet_parcel_target = {"planet-parcel", 0, sow, run, .game = "planet"};
