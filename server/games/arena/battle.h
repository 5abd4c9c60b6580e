/* Arena's own part of a world, shared by the files of this folder. */
#pragma once

#include "common/games/arena/map.h"
#include "server/sim/entities.h"

enum { TILE_BLOCK = 32 };
/* A seat's gear is its weapon, its armour and then its backpack. */
enum { GEAR_BACKPACK = ITEM_POTION, GEAR_SIZE = GEAR_BACKPACK + ARENA_BACKPACK_SIZE };
/* The keys of Arena's own draws begin here, clear of those for damage and skills. */
enum { DRAW_DROP = 1 << 28, DRAW_PORTAL = 2 << 28, DRAW_START = 3 << 28 };

typedef struct Battle {
    HexBoard board;
    TileRow *tiles; /* The true board, on which every tile is visible. */
    TileRow *known; /* For each team, then each tile. */
    /* For each team, when its knowledge of each TILE_BLOCK tiles last changed. */
    uint32_t *known_tick;
    /* For each tile: when a spell's change to it ends, or 0, and what it was. */
    uint32_t *revert_tick;
    uint8_t *revert_terrain;
    uint8_t *slot, *repair, *invader; /* For each entity. */
    uint8_t *invader_count;
    /* For each seat. */
    uint32_t *gold, *respawn_tick;
    uint16_t *tile_count, *mine_count;
    uint8_t *slots_taken; /* A bit for each. */
    uint8_t *tower_count;
    Place *home; /* Where the mage starts, or last died. */
    uint16_t *upgrade_count;
    Ref *skin;
    Ref *gear;   /* GEAR_SIZE for each. */
    Ref *quests; /* ARENA_OPEN_QUESTS for each, like the next. */
    uint8_t *quest_deeds;
    uint16_t *chart; /* CHART_POINTS for each. */
} Battle;

extern const SimGame arena_sim;

static inline Battle *battle_of(const World *world)
{
    return world->own;
}

static inline Ref *arena_gear(const World *world, Seat seat)
{
    return battle_of(world)->gear + (ptrdiff_t)seat * GEAR_SIZE;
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
void arena_set_item(World *world, Place tile, Ref item);
Place arena_landing(const World *world, Ref unit, Place place);
void arena_terrain_step(World *world);
void arena_entered(World *world, int32_t e);
void arena_sight_changed(World *world, Team team, int32_t cell, bool visible);
void arena_shape_ground(World *world, const Cast *cast, const ResultRules *result, int32_t cell);

/* mages.c */
void arena_settle(World *world, Seat seat);
void arena_respawn(World *world, Seat seat);
void arena_eliminate(World *world, Seat seat);
void arena_died(World *world, int32_t e, Seat killer);
/* Gives back the slot or the tower that the entity took. */
void arena_release(World *world, int32_t e);
void arena_pay(World *world, Seat seat, uint32_t gold, Place place);
uint32_t arena_income(const World *world, Seat seat);
/* Its `entity` only says whether the mage lives: a view puts the team's own id there. */
MageRow arena_mage_row(const World *world, Seat seat);

/* loot.c */
void arena_do_deed(World *world, Seat seat, Deed deed);
void arena_drop_item(World *world, int32_t e);
void arena_pick_up(World *world, Seat seat, Place tile);
Refusal arena_use_up(World *world, Seat seat, Ref item);
Boost arena_gear_boost(const World *world, Seat seat);

/* invasion.c */
void arena_invasion_step(World *world);

/* estate.c */
void arena_repairs_step(World *world);

/* commands.c */
extern const CommandKind arena_commands[ARENA_COMMAND_COUNT];
/* Why the order's tower could not be built now. */
Refusal arena_build_refusal(const World *world, Seat seat, Ref tower, Place tile);
