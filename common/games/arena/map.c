/* Questions about the board as one team knows it. */
#include "common/games/arena/map.h"

#include <string.h>

static const Occupant nobody = {.unit = REF_NONE, .seat = SEAT_NONE};

static Occupant surveyed_occupant(const void *source, Place tile)
{
    const ArenaSurvey *survey = source;
    if (survey->row_after[tile] == 0)
        return nobody;
    const EntityRow *row = &survey->entities[survey->row_after[tile] - 1];
    return (Occupant){.unit = row->unit, .seat = row->seat};
}

void arena_survey(ArenaSurvey *survey, const Briefing *briefing, const View *view)
{
    survey->map = (ArenaMap){.rules = briefing->rules,
                             .setup = briefing->setup,
                             .board = hex_board(briefing->setup->board),
                             .tiles = view_rows(view, VIEW_TILES),
                             .occupant = surveyed_occupant,
                             .source = survey};
    survey->entities = view_rows(view, VIEW_ENTITIES);
    memset(survey->row_after, 0, (size_t)hex_tile_count(survey->map.board) * sizeof(uint16_t));
    const uint32_t extent = view_extent(view, VIEW_ENTITIES);
    for (uint32_t row = 0; row < extent; row++)
        if (survey->entities[row].generation != 0)
            survey->row_after[survey->entities[row].place] = (uint16_t)(row + 1);
}

Occupant arena_occupant(const ArenaMap *map, Place tile)
{
    return map->tiles[tile].sight == SIGHT_VISIBLE ? map->occupant(map->source, tile) : nobody;
}

bool arena_are_allies(const MatchSetup *setup, Seat a, Seat b)
{
    return a != SEAT_NONE && b != SEAT_NONE && setup->seats[a].team == setup->seats[b].team;
}

bool arena_can_cross(const Rules *rules, Ref unit, uint8_t terrain)
{
    return (rules->terrains[terrain].crossed_by >> rules->units[unit].gait & 1) != 0;
}

Refusal arena_capture_refusal(const ArenaMap *map, Seat seat, Place tile)
{
    if (!hex_on_board(map->board, tile))
        return REFUSAL_OFF_BOARD;
    const TileRow *known = &map->tiles[tile];
    if (known->sight == SIGHT_UNEXPLORED)
        return REFUSAL_NONE;
    if (!map->rules->terrains[known->terrain].capturable)
        return REFUSAL_BAD_TERRAIN;
    if (arena_are_allies(map->setup, seat, known->owner))
        return REFUSAL_ALREADY_HELD;
    const Occupant occupant = arena_occupant(map, tile);
    const bool guarded =
        occupant.unit != REF_NONE && (!arena_are_allies(map->setup, seat, occupant.seat) ||
                                      map->rules->units[occupant.unit].step_ms == 0);
    return guarded ? REFUSAL_OCCUPIED : REFUSAL_NONE;
}

bool arena_is_at_border(const ArenaMap *map, Seat seat, Place tile)
{
    for (int32_t side = 0; side < HEX_SIDES; side++) {
        const Place next = hex_neighbour(map->board, tile, side);
        if (next != HEX_NONE && map->tiles[next].owner == seat)
            return true;
    }
    return false;
}

Refusal arena_reshape_refusal(const ArenaMap *map, Seat seat, Place tile)
{
    const TileRow *known = &map->tiles[tile];
    if (known->sight != SIGHT_VISIBLE)
        return REFUSAL_UNSEEN;
    if (map->rules->terrains[known->terrain].mine)
        return REFUSAL_BAD_TERRAIN;
    if (known->owner != seat && arena_are_allies(map->setup, seat, known->owner))
        return REFUSAL_NOT_YOURS;
    return arena_occupant(map, tile).unit == REF_NONE ? REFUSAL_NONE : REFUSAL_OCCUPIED;
}

Refusal arena_site_refusal(const ArenaMap *map, Seat seat, Ref tower, Place tile)
{
    if (!hex_on_board(map->board, tile))
        return REFUSAL_OFF_BOARD;
    if (map->tiles[tile].owner != seat)
        return REFUSAL_OUTSIDE_TERRITORY;
    const UnitRules *unit = &map->rules->units[tower];
    for (uint16_t i = 0; i < unit->stands_on_count; i++)
        if (unit->stands_on[i] == map->tiles[tile].terrain)
            return arena_occupant(map, tile).unit == REF_NONE ? REFUSAL_NONE : REFUSAL_OCCUPIED;
    return REFUSAL_BAD_TERRAIN;
}
