/*
 * The board as one team knows it. The server plans on this too, and never on the true board, so
 * neither a route nor a refusal tells of anything in the fog.
 */
#pragma once

#include "common/games/arena/arena.h"

typedef struct Occupant {
    Ref unit; /* REF_NONE for an empty tile. */
    Seat seat;
} Occupant;

typedef struct ArenaMap {
    const Rules *rules;
    const MatchSetup *setup;
    HexBoard board;
    const TileRow *tiles;
    /* Asked only about visible tiles. */
    Occupant (*occupant)(const void *source, Place tile);
    const void *source;
} ArenaMap;

/* A map read from a view. It holds until the view changes, and must not be moved. */
typedef struct ArenaSurvey {
    ArenaMap map;
    const EntityRow *entities;
    uint16_t row_after[HEX_TILES_MAX]; /* The row of the entity on each tile, plus 1. */
} ArenaSurvey;

void arena_survey(ArenaSurvey *survey, const Briefing *briefing, const View *view);

Occupant arena_occupant(const ArenaMap *map, Place tile);
bool arena_are_allies(const MatchSetup *setup, Seat a, Seat b);

/* Why the seat could not take the tile, even with its border there. Unexplored ground may do. */
Refusal arena_capture_refusal(const ArenaMap *map, Seat seat, Place tile);
bool arena_is_at_border(const ArenaMap *map, Seat seat, Place tile);
/* Why a spell could not change the tile's terrain. */
Refusal arena_reshape_refusal(const ArenaMap *map, Seat seat, Place tile);
Refusal arena_site_refusal(const ArenaMap *map, Seat seat, Ref tower, Place tile);

/* Someone who wants to be within `range` of `goal`, or, if `to_hold`, to own it. */
typedef struct Walker {
    Seat seat;
    Ref unit;
    Place at, goal;
    int32_t range;
    bool to_hold;
} Walker;

typedef enum PlanKind {
    PLAN_ARRIVED,
    PLAN_STEP,
    PLAN_CAPTURE, /* A mage must first take `tile`, which is in range. */
    PLAN_NO_WAY,
} PlanKind;

typedef struct Plan {
    PlanKind kind;
    Place tile;
} Plan;

/* The next thing to do. An unreachable goal leads to the nearest reachable tile, then NO_WAY. */
Plan arena_plan(const ArenaMap *map, const Walker *walker);

/* The order that a command gives to an actor of that kind. Its target stays as the command has it.
 */
Order arena_order(const ArenaMap *map, Seat seat, Ref unit, const Command *command);

/* Fills in where an order wants its walker. `attack` is the ability that it attacks with. */
void arena_aim_walker(const ArenaMap *map, const Order *order, Place target, Ref attack,
                      Walker *walker);

bool arena_can_cross(const Rules *rules, Ref unit, uint8_t terrain);
int32_t arena_step_ticks(const ArenaMap *map, Ref unit, Place to, int32_t slow_percent);
