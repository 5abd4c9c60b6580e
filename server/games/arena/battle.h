/* Arena's own part of a world, shared by the files of this folder. */
#pragma once

#include "common/games/arena/map.h"
#include "server/sim/entities.h"

enum { TILE_BLOCK = 32 };

typedef struct Battle {
    HexBoard board;
    TileRow *tiles; /* The true board, on which every tile is visible. */
    TileRow *known; /* For each team, then each tile. */
    /* For each team, when its knowledge of each TILE_BLOCK tiles last changed. */
    uint32_t *known_tick;
    uint8_t *slot; /* For each entity. */
    /* For each seat. */
    uint32_t *gold, *respawn_tick;
    uint16_t *tile_count, *mine_count;
    uint8_t *slots_taken; /* A bit for each. */
    uint8_t *tower_count;
    Place *home; /* Where the mage starts, or last died. */
} Battle;

extern const SimGame arena_sim;

static inline Battle *battle_of(const World *world)
{
    return world->own;
}

/* board.c */
void arena_lay_out(World *world);
/* Whether a mage could take the tile and stand on it. */
bool arena_is_land(const World *world, Place tile);

/* territory.c */
extern const Space arena_space;
/* The board as a team knows it. Neutrals know all of it. */
ArenaMap arena_map(const World *world, Team team);
void arena_set_tile(World *world, Place tile, uint8_t terrain, Seat owner);
void arena_sight_changed(World *world, Team team, int32_t cell, bool visible);
void arena_shape_ground(World *world, const Cast *cast, const ResultRules *result, int32_t cell);

/* mages.c */
void arena_settle(World *world, Seat seat);
void arena_respawn(World *world, Seat seat);
void arena_died(World *world, int32_t e, Seat killer);
/* Gives back the slot or the tower that the entity took. */
void arena_release(World *world, int32_t e);
void arena_pay(World *world, Seat seat, uint32_t gold, Place place);
uint32_t arena_income(const World *world, Seat seat);
/* Its `entity` only says whether the mage lives: a view puts the team's own id there. */
MageRow arena_mage_row(const World *world, Seat seat);

/* commands.c */
extern const CommandKind arena_commands[ARENA_COMMAND_COUNT];
/* Why the order's tower could not be built now. */
Refusal arena_build_refusal(const World *world, Seat seat, Ref tower, Place tile);
