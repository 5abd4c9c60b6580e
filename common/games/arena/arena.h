/* Arena's own rules, commands and view rows. */
#pragma once

#include "common/games/game.h"
#include "common/rules/career.h"
#include "common/rules/upgrades.h"

enum {
    ARENA_TICK_HZ = 20,
    ARENA_USUAL_SEATS = 8,
    ARENA_SLOTS_MAX = 4,
    ARENA_TOWERS_MAX = 10,
    ARENA_MINES_MAX = 8,
    ARENA_GOLD_MAX = 999999,
    ARENA_WILD_KINDS_MAX = 64,
    ARENA_ITEMS_MAX = 63,
    ARENA_QUESTS_MAX = 63,
    ARENA_SKINS_MAX = 31,
    ARENA_BACKPACK_SIZE = 4,
    ARENA_OPEN_QUESTS = 3,
    ARENA_INVADERS_MAX = 40, /* At once, with their portals. */
    ARENA_INVASION_MINUTES_MIN = 60,
    ARENA_SQUAD_UNITS_MAX = 64, /* At once. */
    ARENA_TILES_PER_NEUTRAL_MIN = 12,
};

typedef enum ItemKind {
    ITEM_WEAPON,
    ITEM_ARMOUR,
    ITEM_POTION,
    ITEM_SCROLL,
    ITEM_KIND_COUNT
} ItemKind;

/* A potion acts on the mage at once. A scroll is cast like a spell, once. */
typedef struct ItemRules {
    char id[ID_SIZE], name[TITLE_SIZE], text[TEXT_SIZE];
    ItemKind kind;
    uint16_t price;
    Boost boost;
    Ref ability;
    Ref dropped_by[8];
    uint16_t dropped_by_count;
    uint8_t percent;
    Ref figure;
    uint32_t icon, color;
} ItemRules;

typedef enum Deed {
    DEED_CAPTURE,
    DEED_CONQUER, /* Capturing an enemy's tile. */
    DEED_MINE,    /* Capturing a mine. */
    DEED_SLAY,    /* Killing a neutral. */
    DEED_DEFEAT,  /* Killing an enemy's unit or tower. */
    DEED_DUEL,    /* Killing a mage. */
    DEED_FIND,    /* Picking up an item. */
    DEED_COUNT,
} Deed;

typedef struct QuestRules {
    char id[ID_SIZE], name[TITLE_SIZE], text[TEXT_SIZE];
    Deed deed;
    uint8_t count;
    uint16_t xp;
    Ref next;
} QuestRules;

typedef struct SkinRules {
    char id[ID_SIZE], name[TITLE_SIZE];
    uint8_t level;
    Ref figure;
} SkinRules;

typedef struct InvasionRules {
    uint16_t portal_every_s, wave_every_s;
    Ref portal;
    Ref invaders[16];
    uint16_t invaders_count;
} InvasionRules;

/* battle.yaml */
typedef struct BattleRules {
    Ref mage;
    Ref capture, build;
    Ref ground, mine;
    uint16_t start_gold;
    uint32_t mine_period_ms;
    uint16_t mine_gold[ARENA_MINES_MAX];
    uint16_t mine_gold_count;
    uint8_t bounty_percent, refund_percent;
    uint16_t capture_xp;
    uint32_t respawn_ms, memorise_ms;
    uint8_t towers;
    uint8_t tiles_per_neutral, tiles_per_mine;
    Ref neutrals[ARENA_WILD_KINDS_MAX]; /* Weakest first. */
    uint16_t neutrals_count;
    uint8_t repair_percent;
    Ref quests[ARENA_OPEN_QUESTS];
    uint16_t quests_count;
    InvasionRules invasion;
} BattleRules;

typedef struct ArenaRules {
    Rules core;
    ItemRules items[ARENA_ITEMS_MAX];
    QuestRules quests[ARENA_QUESTS_MAX];
    SkinRules skins[ARENA_SKINS_MAX];
    uint16_t items_count, quests_count, skins_count;
    BattleRules battle;
} ArenaRules;

static inline const ArenaRules *arena_rules(const Rules *rules)
{
    return (const ArenaRules *)rules;
}

static inline const BattleRules *arena_battle(const Rules *rules)
{
    return &arena_rules(rules)->battle;
}

/* Those before STOP give orders, and take `queued`. */
typedef enum ArenaCommand {
    ARENA_MOVE,    /* `actor` to `place`. Sent outside its territory, a mage captures instead. */
    ARENA_ATTACK,  /* `actor` pursues `target`. */
    ARENA_CAPTURE, /* The mage takes `place`, and the tiles on its way there. */
    /* `actor` uses ability `item` on `target` or `place`; with neither, on what it is attacking. */
    ARENA_CAST,
    ARENA_BUILD,    /* The mage builds tower `item` on `place`. */
    ARENA_FIRE,     /* `actor` attacks `target` without moving. */
    ARENA_FOLLOW,   /* `actor` follows and assists the friend `target`. */
    ARENA_DEFEND,   /* `actor` defends `place`. */
    ARENA_PATROL,   /* `actor` patrols between where it is and `place`. */
    ARENA_TEND,     /* `actor`, a healer, heals whoever is near. */
    ARENA_READ,     /* The mage casts the scroll `item` of its backpack, as with CAST. */
    ARENA_STOP,     /* `actor` drops its orders and stands its ground. */
    ARENA_SUMMON,   /* Unit `item`, beside the mage. */
    ARENA_UNSUMMON, /* `actor` */
    ARENA_LEARN,    /* Skill `item`. */
    ARENA_MEMORISE, /* Ability `item` into place `slot` of the bar. */
    ARENA_DRINK,    /* The potion `item` of the backpack. */
    ARENA_POLICY,   /* `actor` chooses its targets by the Policy `slot`. */
    ARENA_UPGRADE,  /* Tower `actor` takes the offer `slot`, 0 or 1, of its Variant. */
    ARENA_REPAIR,   /* Sets tower `actor` to the Repair `slot`. It pays as it mends. */
    ARENA_SELL,     /* Tower `actor`, for the refund's percent of its worth. */
    ARENA_SKIN,     /* Skin `item`, or REF_NONE for the plain mage. */
    ARENA_GIFT,     /* `item` gold to the ally in seat `slot`. */
    ARENA_SURRENDER,
    ARENA_COMMAND_COUNT,
} ArenaCommand;

/* Whether it is an order that needs no `actor`. */
static inline bool arena_is_for_mage(const Command *command)
{
    return command->kind == ARENA_CAPTURE || command->kind == ARENA_BUILD ||
           command->kind == ARENA_READ;
}

typedef enum ArenaTable { VIEW_MAGES = VIEW_GAME_TABLES, VIEW_TILES } ArenaTable;

/* What a seat's team knows of it. The row is the seat; other teams' are absent. */
typedef struct MageRow {
    ViewId entity; /* VIEW_ID_NONE while dead. */
    uint32_t respawn_tick;
    uint32_t gold, xp;
    uint32_t skills[SKILL_WORDS];
    uint32_t ready_tick[BAR_SIZE]; /* When its cooldown, or memorising it, ends. */
    uint16_t tiles, mines, income; /* Income is gold per mine period. */
    Ref bar[BAR_SIZE];
    Ref weapon, armour, backpack[ARENA_BACKPACK_SIZE]; /* Items, or REF_NONE. */
    Ref quests[ARENA_OPEN_QUESTS];                     /* REF_NONE when its chain is done. */
    Ref skin;
    uint8_t level;
    uint8_t points; /* Skill points left to spend. */
    uint8_t slots, units, towers;
    uint8_t quest_deeds[ARENA_OPEN_QUESTS];
} MageRow;

typedef enum Sight { SIGHT_UNEXPLORED, SIGHT_EXPLORED, SIGHT_VISIBLE } Sight;

/* A tile as the team last saw it. The row is the tile. */
typedef struct TileRow {
    uint8_t sight;   /* A Sight. */
    uint8_t terrain; /* Means nothing while unexplored. */
    Seat owner;
    int8_t item; /* What lies there, or -1. */
} TileRow;

extern const Game arena_game;

static inline uint32_t arena_limit_ticks(const MatchSetup *setup)
{
    return setup->minutes * 60U * ARENA_TICK_HZ;
}

/* The most entities that a match can hold at once, and the most that no seat has bought. */
uint32_t arena_entity_capacity(const MatchSetup *setup);
uint32_t arena_neutral_capacity(const MatchSetup *setup);

/* What the server will answer, as far as the mage's row tells. `item` is within the rules. */
Refusal arena_learn_refusal(const Rules *rules, const MageRow *mage, Ref skill);
Refusal arena_summon_refusal(const Rules *rules, const MageRow *mage, Ref unit);
Refusal arena_tower_refusal(const Rules *rules, const MageRow *mage, Ref unit);
Refusal arena_spell_refusal(const Rules *rules, const MageRow *mage, Ref ability, uint32_t tick);
Refusal arena_memorise_refusal(const Rules *rules, const MageRow *mage, Ref ability, uint32_t slot);
Refusal arena_item_refusal(const MageRow *mage, Ref item);
/* `offer` is one of a Variant's, and so may be REF_NONE. */
Refusal arena_upgrade_refusal(const Rules *rules, const MageRow *mage, Ref offer);
Refusal arena_skin_refusal(const Rules *rules, const MageRow *mage, Ref skin);

/* For unsummoning or selling. It falls with health, so that neither is a way out of a lost fight.
 */
uint32_t arena_refund(const Rules *rules, Ref unit, uint32_t grade, int32_t health,
                      int32_t health_max);
/* A campaign's seats are passed on, so nobody may give one up. */
Refusal arena_surrender_refusal(const Rules *rules, const MatchSetup *setup);

/* The gold for mending so much of a tower's health, rounded up. */
uint32_t arena_repair_price(const Rules *rules, uint32_t worth, int32_t health, int32_t health_max);
