/* The field tables of Arena's rules. */
#include "common/games/arena/parts.h"

enum { MINUTE_MS = 60 * 1000, GOLD_MAX = 1000 };

static const char *const item_kind_names[] = {"weapon", "armour", "potion", "scroll", NULL};
static const char *const deed_names[] = {"capture", "conquer", "mine", "slay",
                                         "defeat",  "duel",    "find", NULL};

static const Field item_rows[] = {
    {FIELD(ItemRules, id), AS_TEXT},
    {FIELD(ItemRules, name), AS_TEXT, .required = true},
    {FIELD(ItemRules, text), AS_TEXT},
    {FIELD(ItemRules, kind), AS_ENUM(item_kind_names, ITEM_KIND_COUNT), .required = true},
    {FIELD(ItemRules, price), AS_INT(0, GOLD_MAX),
     .doc = "Of two weapons or armours the dearer is worn. What is not kept is sold for this."},
    {FIELD(ItemRules, boost), AS_STRUCT(boost_fields), .doc = "Of a weapon or armour."},
    {FIELD(ItemRules, ability), AS_REF("abilities"), .doc = "Of a potion or scroll."},
    {LIST(ItemRules, dropped_by), AS_REF("units"), .doc = "The neutrals that may drop it."},
    {FIELD(ItemRules, percent), AS_INT(0, 100), .fallback = 20, .doc = "The chance that they do."},
    {FIELD(ItemRules, figure), AS_REF("figures"), .doc = "How it lies on the ground."},
    {FIELD(ItemRules, icon), AS_INT(0, 0x10ffff), .doc = "A code point of the icon font."},
    {FIELD(ItemRules, color), AS_COLOR, .fallback = 0xffffff},
};
static const FieldTable item_fields = FIELD_TABLE(ItemRules, item_rows);

static const Field quest_rows[] = {
    {FIELD(QuestRules, id), AS_TEXT},
    {FIELD(QuestRules, name), AS_TEXT, .required = true},
    {FIELD(QuestRules, text), AS_TEXT},
    {FIELD(QuestRules, deed), AS_ENUM(deed_names, DEED_COUNT), .required = true,
     .doc = "Capture any tile, an enemy's, or a mine; kill a neutral, an enemy's unit or tower, or "
            "a mage; or pick up an item."},
    {FIELD(QuestRules, count), AS_INT(1, UINT8_MAX), .fallback = 1,
     .doc = "How many times the deed must be done."},
    {FIELD(QuestRules, xp), AS_INT(0, 10000), .doc = "Its reward."},
    {FIELD(QuestRules, next), AS_REF("quests"), .doc = "The quest that takes its place."},
};
static const FieldTable quest_fields = FIELD_TABLE(QuestRules, quest_rows);

static const Field skin_rows[] = {
    {FIELD(SkinRules, id), AS_TEXT},
    {FIELD(SkinRules, name), AS_TEXT, .required = true},
    {FIELD(SkinRules, level), AS_INT(1, LEVEL_MAX), .fallback = 1, .doc = "That unlocks it."},
    {FIELD(SkinRules, figure), AS_REF("figures"), .required = true},
};
static const FieldTable skin_fields = FIELD_TABLE(SkinRules, skin_rows);

static const Field invasion_rows[] = {
    {FIELD(InvasionRules, portal_every_s), AS_INT(10, 7200), .fallback = 600,
     .doc = "How often a portal opens."},
    {FIELD(InvasionRules, wave_every_s), AS_INT(1, 7200), .fallback = 30,
     .doc = "How often an invader comes from each portal."},
    {FIELD(InvasionRules, portal), AS_REF("units"), .doc = "With none, there are no invasions."},
    {LIST(InvasionRules, invaders), AS_REF("units"),
     .doc = "They come in this order, over and over."},
};
static const FieldTable invasion_fields = FIELD_TABLE(InvasionRules, invasion_rows);

static const Field battle_rows[] = {
    {FIELD(BattleRules, mage), AS_REF("units"), .required = true,
     .doc = "The unit that each player leads."},
    {FIELD(BattleRules, capture), AS_REF("abilities"), .required = true,
     .doc = "The ability that takes a tile."},
    {FIELD(BattleRules, build), AS_REF("abilities"), .required = true,
     .doc = "The ability that raises a tower."},
    {FIELD(BattleRules, ground), AS_REF("terrains"), .required = true,
     .doc = "The plain terrain of a start."},
    {FIELD(BattleRules, mine), AS_REF("terrains"), .required = true,
     .doc = "The terrain of the mines that a board is given."},
    {FIELD(BattleRules, start_gold), AS_INT(0, UINT16_MAX)},
    {FIELD(BattleRules, mine_period_ms), AS_INT(1000, 10 * MINUTE_MS), .fallback = 10000,
     .doc = "How often mines pay."},
    {LIST(BattleRules, mine_gold), AS_INT(0, GOLD_MAX),
     .doc = "What the first mine pays each period, then the second, and so on."},
    {FIELD(BattleRules, bounty_percent), AS_INT(0, 100), .doc = "Of a victim's price."},
    {FIELD(BattleRules, refund_percent), AS_INT(0, 100),
     .doc = "Of the worth of a unit that is unsummoned, or a tower that is sold, at full health."},
    {FIELD(BattleRules, capture_xp), AS_INT(0, 1000), .doc = "For each tile taken."},
    {FIELD(BattleRules, respawn_ms), AS_INT(1000, 10 * MINUTE_MS), .fallback = 30000,
     .doc = "Until a dead mage returns."},
    {FIELD(BattleRules, memorise_ms), AS_INT(0, MINUTE_MS),
     .doc = "Until a spell that is put on the bar is ready."},
    {FIELD(BattleRules, towers), AS_INT(0, ARENA_TOWERS_MAX), .doc = "The most for one player."},
    {FIELD(BattleRules, tiles_per_neutral), AS_INT(ARENA_TILES_PER_NEUTRAL_MIN, UINT8_MAX),
     .fallback = 20, .doc = "A board has one neutral for so many tiles."},
    {FIELD(BattleRules, tiles_per_mine), AS_INT(16, UINT8_MAX), .fallback = 48,
     .doc = "A board has one mine for so many tiles, besides the starts' own."},
    {LIST(BattleRules, neutrals), AS_REF("units"), .required = true,
     .doc = "Weakest first. The stronger stand further from the starts."},
    {FIELD(BattleRules, repair_percent), AS_INT(0, 200),
     .doc = "Of a tower's worth, for all its health."},
    {LIST(BattleRules, quests), AS_REF("quests"), .doc = "Those that each battle begins with."},
    {FIELD(BattleRules, invasion), AS_STRUCT(invasion_fields),
     .doc = "In battles of an hour or more."},
};
static const FieldTable battle_fields = FIELD_TABLE(BattleRules, battle_rows);

static const Field root_rows[] = {
    RULES_ROWS,
    {LIST(ArenaRules, items), AS_STRUCT(item_fields), .keyed = true},
    {LIST(ArenaRules, quests), AS_STRUCT(quest_fields), .keyed = true},
    {LIST(ArenaRules, skins), AS_STRUCT(skin_fields), .keyed = true},
    {FIELD(ArenaRules, battle), AS_STRUCT(battle_fields)},
};
const FieldTable arena_rules_fields = FIELD_TABLE(ArenaRules, root_rows);
