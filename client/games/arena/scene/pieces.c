/* The table of pieces. */
#include "client/games/arena/scene/pieces.h"

// clang-format off
#define FIGURE(...) {.scale = 100, .parts_count = COUNT_OF(((Part[]){__VA_ARGS__})), \
                     .parts = {__VA_ARGS__}}
#define PART(form, across, copies, ...) {.shape = (form), .width = (across), .around = (copies), \
    .taper = 100, .finish = FINISH_TEAM, .color = 0xffffff, __VA_ARGS__}

const Figure scene_pieces[PIECE_KIND_COUNT] = {
    [PIECE_SPIKES] = FIGURE(PART(SHAPE_CRAG, 36, 1, .from = {0, -4, 22}, .to = {0, 98, 10}),
                            PART(SHAPE_CRAG, 24, 5, .from = {0, -4, 27}, .to = {0, 48, 42})),
    [PIECE_ICE] = FIGURE(PART(SHAPE_CRYSTAL, 13, 3, .from = {0, -4, 22}, .to = {0, 50, 34}),
                         PART(SHAPE_CRYSTAL, 10, 4, .from = {12, -4, 22}, .to = {22, 26, 38})),
    [PIECE_ROOTS] = FIGURE(
        {.shape = SHAPE_CONE, .width = 14, .around = 5, .taper = 100, .finish = FINISH_WOOD,
         .color = 0x7a5230, .from = {8, -2, 34}, .to = {-18, 58, 12}, .bend = 10,
         .limb = LIMB_LEAF},
        PART(SHAPE_SPINDLE, 12, 5, .from = {0, 16, 33}, .to = {14, 30, 44}, .depth = 3)),
    [PIECE_STONE] = FIGURE(PART(SHAPE_ROCK, 22, 1, .from = {0, -10, 0}, .to = {0, 10, 0})),
    [PIECE_POINTER] = FIGURE(PART(SHAPE_PYRAMID, 36, 1, .from = {0, 28, 0}, .depth = 12),
                             PART(SHAPE_BOX, 14, 1, .from = {0, 28, 0}, .to = {0, 54, 0})),
    [PIECE_FLAG] = FIGURE(
        PART(SHAPE_ROD, 3, 1, .to = {0, 60, 0}),
        PART(SHAPE_PYRAMID, 3, 1, .from = {0, 48, 0}, .to = {30, 46, 0}, .depth = 22,
             .limb = LIMB_LEAF)),
};
// clang-format on
