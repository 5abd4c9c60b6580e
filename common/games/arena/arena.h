/* Arena's own rules, commands and view rows. */
#pragma once

#include "common/games/game.h"
#include "common/rules/career.h"

enum {
    ARENA_TICK_HZ = 20,
    ARENA_SEATS_MAX = 8,
    ARENA_SLOTS_MAX = 4,
    ARENA_TOWERS_MAX = 10,
    ARENA_MINES_MAX = 8,
    ARENA_GOLD_MAX = 999999,
    ARENA_WILD_KINDS_MAX = 64,
    ARENA_TILES_PER_NEUTRAL_MIN = 12,
};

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
} BattleRules;

typedef struct ArenaRules {
    Rules core;
    BattleRules battle;
} ArenaRules;

static inline const BattleRules *arena_battle(const Rules *rules)
{
    return &((const ArenaRules *)rules)->battle;
}

/* The first six take `queued`, but for STOP. */
typedef enum ArenaCommand {
    ARENA_MOVE,    /* `actor` to `place`. Sent outside its territory, a mage captures instead. */
    ARENA_ATTACK,  /* `actor` pursues `target`. */
    ARENA_CAPTURE, /* The mage takes `place`, and the tiles on its way there. */
    /* `actor` uses ability `item` on `target` or `place`; with neither, on what it is attacking. */
    ARENA_CAST,
    ARENA_BUILD,    /* The mage builds tower `item` on `place`. */
    ARENA_STOP,     /* `actor` drops its orders and stands its ground. */
    ARENA_SUMMON,   /* Unit `item`, beside the mage. */
    ARENA_UNSUMMON, /* `actor` */
    ARENA_LEARN,    /* Skill `item`. */
    ARENA_MEMORISE, /* Ability `item` into place `slot` of the bar. */
    ARENA_COMMAND_COUNT,
} ArenaCommand;

typedef enum ArenaTable { VIEW_MAGES = VIEW_GAME_TABLES, VIEW_TILES } ArenaTable;

/* What a seat's team knows of it. The row is the seat; other teams' are absent. */
typedef struct MageRow {
    ViewId entity; /* VIEW_ID_NONE while dead. */
    uint32_t respawn_tick;
    uint32_t gold, xp;
    uint16_t tiles, mines, income; /* Income is gold per mine period. */
    uint8_t level;
    uint8_t points; /* Skill points left to spend. */
    uint8_t slots, units, towers;
    uint32_t skills[SKILL_WORDS];
    Ref bar[BAR_SIZE];
    uint32_t ready_tick[BAR_SIZE]; /* When its cooldown, or memorising it, ends. */
} MageRow;

typedef enum Sight { SIGHT_UNEXPLORED, SIGHT_EXPLORED, SIGHT_VISIBLE } Sight;

/* A tile as the team last saw it. The row is the tile. */
typedef struct TileRow {
    uint8_t sight;   /* A Sight. */
    uint8_t terrain; /* Means nothing while unexplored. */
    Seat owner;
} TileRow;

extern const Game arena_game;

static inline uint32_t arena_limit_ticks(const MatchSetup *setup)
{
    return setup->minutes * 60U * ARENA_TICK_HZ;
}

/* The most entities that a match can hold at once, and the most of them that can be neutral. */
uint32_t arena_entity_capacity(const MatchSetup *setup);
uint32_t arena_neutral_capacity(const MatchSetup *setup);

/* What the server will answer, as far as the mage's row tells. `item` is within the rules. */
Refusal arena_learn_refusal(const Rules *rules, const MageRow *mage, Ref skill);
Refusal arena_summon_refusal(const Rules *rules, const MageRow *mage, Ref unit);
Refusal arena_tower_refusal(const Rules *rules, const MageRow *mage, Ref unit);
Refusal arena_spell_refusal(const Rules *rules, const MageRow *mage, Ref ability, uint32_t tick);
Refusal arena_memorise_refusal(const Rules *rules, const MageRow *mage, Ref ability, uint32_t slot);
