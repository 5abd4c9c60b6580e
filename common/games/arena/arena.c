/* Arena's row in the table of games: its setups and the shape of its view. */
#include "common/games/arena/parts.h"

#include "proto/translatable.h"

static const Field mage_rows[] = {
    {FIELD(MageRow, entity), AS_INT(0, VIEW_ID_MAX)},
    {FIELD(MageRow, respawn_tick), AS_TICK},
    {FIELD(MageRow, gold), AS_INT(0, ARENA_GOLD_MAX)},
    {FIELD(MageRow, xp), AS_INT(0, XP_MAX)},
    {FIELD(MageRow, tiles), AS_INT(0, HEX_TILES_MAX)},
    {FIELD(MageRow, mines), AS_INT(0, HEX_TILES_MAX)},
    {FIELD(MageRow, income), AS_INT(0, 8191)},
    {FIELD(MageRow, level), AS_INT(1, LEVEL_MAX), .fallback = 1},
    {FIELD(MageRow, points), AS_INT(0, UINT8_MAX)},
    {FIELD(MageRow, slots), AS_INT(0, ARENA_SLOTS_MAX)},
    {FIELD(MageRow, units), AS_INT(0, ARENA_SLOTS_MAX)},
    {FIELD(MageRow, towers), AS_INT(0, ARENA_TOWERS_MAX)},
    {ARRAY(MageRow, skills), AS_INT(0, UINT32_MAX)},
    {ARRAY(MageRow, bar), AS_INDEX(ABILITIES_MAX)},
    {ARRAY(MageRow, ready_tick), AS_TICK},
    {FIELD(MageRow, weapon), AS_INDEX(ARENA_ITEMS_MAX)},
    {FIELD(MageRow, armour), AS_INDEX(ARENA_ITEMS_MAX)},
    {ARRAY(MageRow, backpack), AS_INDEX(ARENA_ITEMS_MAX)},
    {ARRAY(MageRow, quests), AS_INDEX(ARENA_QUESTS_MAX)},
    {ARRAY(MageRow, quest_deeds), AS_INT(0, UINT8_MAX)},
    {FIELD(MageRow, skin), AS_INDEX(ARENA_SKINS_MAX)},
};
static const FieldTable mage_fields = FIELD_TABLE(MageRow, mage_rows);

static const Field tile_rows[] = {
    {FIELD(TileRow, sight), AS_INT(0, SIGHT_VISIBLE)},
    {FIELD(TileRow, terrain), AS_INT(0, TERRAINS_MAX - 1)},
    {FIELD(TileRow, owner), AS_INDEX(SEATS_MAX)},
    {FIELD(TileRow, item), AS_INDEX(ARENA_ITEMS_MAX)},
};
static const FieldTable tile_fields = FIELD_TABLE(TileRow, tile_rows);

static bool is_usual_limit(uint16_t minutes)
{
    return minutes == 5 || minutes == 10 || minutes == 20 || minutes == 30 || minutes == 60 ||
           minutes == 120;
}

static bool complete_setup(MatchSetup *setup, Error *error)
{
    const uint16_t seats = setup->seats_count;
    const bool plain = setup->scenario[0] == '\0';
    if (seats < (plain ? 2 : 1) || seats > SEATS_MAX)
        return error_set(error, "Arena seats 2 to %d players, not %u", SEATS_MAX, seats);
    if (setup->minutes == 0)
        setup->minutes = 10;
    if (setup->board == 0)
        setup->board = seats <= 4 ? 16 : seats <= ARENA_USUAL_SEATS ? 32 : 64;
    const uint16_t minutes = setup->minutes, board = setup->board;
    if (plain ? !is_usual_limit(minutes) : minutes > 480)
        return error_set(error, "Arena lasts 5, 10, 20, 30, 60 or 120 minutes, not %u", minutes);
    if (board != 8 && board != 16 && board != 32 && board != 64)
        return error_set(error, "Arena's board is 8, 16, 32 or 64 tiles wide, not %u", board);
    const uint16_t room = board == 8 ? 4 : board < 64 ? ARENA_USUAL_SEATS : SEATS_MAX;
    return seats <= room ||
           error_set(error, "a board of %u has room for %u players, not %u", board, room, seats);
}

uint32_t arena_neutral_capacity(const MatchSetup *setup)
{
    const uint32_t squads = setup->scenario[0] == '\0' ? 0 : ARENA_SQUAD_UNITS_MAX;
    return (uint32_t)setup->board * setup->board / ARENA_TILES_PER_NEUTRAL_MIN +
           setup->seats_count + squads +
           (setup->minutes >= ARENA_INVASION_MINUTES_MIN ? ARENA_INVADERS_MAX : 0);
}

uint32_t arena_entity_capacity(const MatchSetup *setup)
{
    return arena_neutral_capacity(setup) +
           setup->seats_count * (1U + ARENA_SLOTS_MAX + ARENA_TOWERS_MAX);
}

static ViewShape view_shape(const MatchSetup *setup)
{
    ViewShape shape = view_common_shape(setup->seats_count, arena_entity_capacity(setup));
    shape.tables[VIEW_MAGES] =
        (ViewTableShape){&mage_fields, setup->seats_count, .whole = false, .name = "mages"};
    shape.tables[VIEW_TILES] = (ViewTableShape){&tile_fields, (uint32_t)setup->board * setup->board,
                                                .whole = true, .name = "tiles"};
    shape.table_count = VIEW_TILES + 1;
    return shape;
}

static bool mage_is_sound(const Rules *rules, const MageRow *mage)
{
    for (uint32_t i = 0; i < BAR_SIZE; i++)
        if (mage->bar[i] >= rules->abilities_count)
            return false;
    const ArenaRules *arena = arena_rules(rules);
    for (uint32_t i = 0; i < ARENA_BACKPACK_SIZE; i++)
        if (mage->backpack[i] >= arena->items_count ||
            (mage->backpack[i] != REF_NONE && arena->items[mage->backpack[i]].kind < ITEM_POTION))
            return false;
    for (uint32_t i = 0; i < ARENA_OPEN_QUESTS; i++)
        if (mage->quests[i] >= arena->quests_count)
            return false;
    return mage->bar[0] != REF_NONE && mage->weapon < arena->items_count &&
           mage->armour < arena->items_count && mage->skin < arena->skins_count;
}

static bool event_is_sound(const ArenaRules *rules, const EventRow *event)
{
    return (event->kind != EVENT_ITEM || event->amount < rules->items_count) &&
           (event->kind != EVENT_QUEST || event->amount < rules->quests_count);
}

static bool row_is_sound(const Briefing *briefing, uint32_t table, const void *row)
{
    const MatchSetup *setup = briefing->setup;
    if (table == VIEW_TILES) {
        const TileRow *tile = row;
        return tile->terrain < briefing->rules->terrains_count &&
               tile->owner < setup->seats_count &&
               tile->item < arena_rules(briefing->rules)->items_count;
    }
    if (table == VIEW_MAGES)
        return mage_is_sound(briefing->rules, row);
    if (table == VIEW_EVENTS && !event_is_sound(arena_rules(briefing->rules), row))
        return false;
    return view_common_row_is_sound(briefing->rules, setup, setup->board * setup->board, table,
                                    row);
}

static bool has_place(const MatchSetup *setup, Place place)
{
    return place >= 0 && place < setup->board * setup->board;
}

static Point place_point(const MatchSetup *setup, Place place)
{
    return hex_centre(hex_board(setup->board), place);
}

const Game arena_game = {
    .name = "arena",
    .title = N_("Arena"),
    .tick_hz = ARENA_TICK_HZ,
    .frame_ticks = 2,
    .rules_fields = &arena_rules_fields,
    .check_rules = arena_check_rules,
    .usual_players = ARENA_USUAL_SEATS,
    .complete_setup = complete_setup,
    .view_shape = view_shape,
    .row_is_sound = row_is_sound,
    .has_place = has_place,
    .place_point = place_point,
    .predict_walk = arena_predict_walk,
    .ai_create = arena_ai_create,
    .ai_destroy = arena_ai_destroy,
    .ai_think = arena_ai_think,
    .glossary = &arena_glossary,
};
