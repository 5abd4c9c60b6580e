/* Eases each tile of the board. */
#include "client/games/arena/scene/land.h"

#include "client/games/arena/scene/bursts.h"
#include "common/games/arena/arena.h"

enum { CAPTURE_SPARKS = 16 };

static const float change_seconds = 0.9F;

static void update_terrain(const Set *set, BoardTile *tile, const TerrainRules *terrain)
{
    /* Ground that is being uncovered takes its terrain at once; a spell changes it gradually. */
    const float step = tile->shown > 0 ? set->seconds / change_seconds : INFINITY;
    const Vec3 color = color_of(terrain->color);
    for (size_t i = 0; i < 3; i++)
        tile->color.raw[i] = step_towards(tile->color.raw[i], color.raw[i], 0.5F * step);
    tile->height = step_towards(tile->height, (float)terrain->height / HEX_WIDTH, 0.2F * step);
    tile->liquid = step_towards(tile->liquid, terrain->liquid, step);
    /* The old prop sinks before the new one grows. */
    Model *prop = set_figure(set, terrain->prop);
    if (tile->grown == 0 || tile->shown == 0)
        tile->prop = prop;
    tile->grown = step_towards(tile->grown, tile->prop == prop, 2 * step);
}

static void flourish(Set *set, Place place, Team team)
{
    const Vec3 centre = board_centre(set->board, place), color = color_of(team_color(team));
    burst(set, BURST_HEX_WAVE, centre, color, 1);
    burst(set, BURST_POOL, centre, color, 1);
    for (int32_t i = 0; i < CAPTURE_SPARKS; i++)
        burst(set, BURST_RISING, centre, color, 1.5F);
}

/* The old owner's paint drains away before the new one's comes. */
static void update_owner(Set *set, Place place, BoardTile *tile, Seat owner)
{
    const bool kept = owner == tile->owner && owner != SEAT_NONE;
    tile->claim = step_towards(tile->claim, kept, (kept ? 2.5F : 8) * set->seconds);
    tile->kinship = set_kinship(set, tile->owner);
    if (owner == tile->owner || tile->claim > 0)
        return;
    tile->owner = owner;
    tile->team = set_team(set, owner);
    if (tile->lit < 0.9F)
        return;
    if (owner == SEAT_NONE)
        burst(set, BURST_HEX_PING, board_centre(set->board, place), BLIGHT_COLOR, 1);
    else
        flourish(set, place, tile->team);
}

void land_update(Set *set, const View *view, const Moment *moment, const ArenaMarks *marks)
{
    static const TileRow unexplored = {.sight = SIGHT_UNEXPLORED};
    bool occupied[HEX_TILES_MAX] = {false};
    for (const Actor *actor = moment->actors; actor < moment->actors + moment->actor_count; actor++)
        if (hex_on_board(set->hexes, actor->row.place))
            occupied[actor->row.place] = true;
    if (marks->ghost != REF_NONE && hex_on_board(set->hexes, marks->hovered_tile))
        occupied[marks->hovered_tile] = true;

    const bool ranging = hex_on_board(set->hexes, marks->range_tile);
    for (Place place = 0; place < hex_tile_count(set->hexes); place++) {
        BoardTile *tile = &board_tiles(set->board)[place];
        const TileRow *row = view_row(view, VIEW_TILES, (uint32_t)place);
        row = row ? row : &unexplored;
        const bool known =
            row->sight != SIGHT_UNEXPLORED && row->terrain < set->rules->terrains_count;
        if (known)
            update_terrain(set, tile, &set->rules->terrains[row->terrain]);
        update_owner(set, place, tile, (Seat)(known ? row->owner : SEAT_NONE));
        tile->shown = step_towards(tile->shown, known, 1.8F * set->seconds);
        tile->lit = step_towards(tile->lit, row->sight == SIGHT_VISIBLE, 2.4F * set->seconds);
        tile->parting = step_towards(tile->parting, occupied[place],
                                     (occupied[place] ? 4 : 1.1F) * set->seconds);
        tile->ranged =
            ranging && hex_distance(set->hexes, place, marks->range_tile) <= marks->range;
    }
}
