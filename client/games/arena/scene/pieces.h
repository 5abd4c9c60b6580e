/* The figures that belong to the scene and not to the rules. A pose's `paint` colours them. */
#pragma once

#include "common/rules/figure.h"

typedef enum PieceKind {
    PIECE_SPIKES,
    PIECE_ICE,
    PIECE_ROOTS,
    PIECE_STONE,
    PIECE_POINTER,
    PIECE_FLAG,
    PIECE_KIND_COUNT,
} PieceKind;

extern const Figure scene_pieces[PIECE_KIND_COUNT];
