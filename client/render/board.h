/* A carved board of hexes in its frame, with props, fog and territory. A tile is one unit wide. */
#pragma once

#include "client/render/stage.h"
#include "common/math/hex.h"

typedef struct Board Board;

typedef enum Kinship { KIN_OTHER, KIN_ALLY, KIN_OWN } Kinship;

/* How a tile looks now. The shares run from 0 to 1, and the caller eases them. */
typedef struct BoardTile {
    Vec3 color;
    float height;
    float liquid;
    Model *prop;   /* Or NULL. */
    float grown;   /* How much of its size the prop has. */
    float parting; /* How far the prop has made way for a figure. */
    float shown;   /* 0 is bare wood. */
    float lit;     /* 0 is dim and still. */
    float claim;   /* How strongly the owner's paint shows. */
    Seat owner;    /* Borders run between owners. */
    Team team;
    Kinship kinship;
    bool ranged; /* An outline runs around such tiles. */
} BoardTile;

/* Every tile starts bare. It needs OpenGL only once it is staged. */
Board *board_create(HexBoard hexes);
void board_destroy(Board *board);

/* One for each tile. */
BoardTile *board_tiles(Board *board);
Vec3 board_centre(const Board *board, int32_t tile);
/* The point of the surface there. It is level with the bare wood beyond the board. */
Vec3 board_surface(const Board *board, Vec2 ground);

/* Puts the props in the picture, and returns the ground to end it with. */
Scenery board_stage(Board *board, Renderer *renderer, const Camera *camera);
