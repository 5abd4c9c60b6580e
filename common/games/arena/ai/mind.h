/* The state of Arena's AI player, and what it gathers from its view each time that it thinks. */
#pragma once

#include "common/games/arena/map.h"
#include "common/math/random.h"

enum { MIND_FOES_MAX = 48, MIND_FRIENDS_MAX = 32 };

/* All that sets the levels apart. Each has a player's gold and a player's sight. */
typedef struct Skill {
    uint32_t think_ticks, shop_ticks;
    uint32_t dawdle_ticks;  /* Before it picks the next tile. */
    uint32_t carelessness;  /* The noise in what it takes a tile to be worth. */
    uint32_t spell_percent; /* Of the chances to use a spell that it notices. */
    bool plans_ahead;       /* It queues the next capture, and arranges its bar. */
    bool retreats, upgrades;
    bool raids; /* It prefers enemies' tiles, and hunts their mages. */
} Skill;

/* A foe that it has been attacking, and the least health that it has brought it to. */
typedef struct Feud {
    ViewId foe;
    uint16_t health;
    uint32_t progress_tick;
} Feud;

typedef struct Mind {
    AiDesc desc;
    const Skill *skill;
    Random random;
    uint32_t think_tick, shop_tick, memorise_tick;
    /* The tiles that the mage was last sent to take, the newest last. */
    Place goals[2];
    /* Tiles that it failed to reach, which it leaves alone for a while. */
    Place shunned[8];
    uint32_t shunned_count;
    uint32_t rest_until_tick;
    Feud feuds[8];
    Place enemy_mage; /* Where it last saw one. */
    Ref wanted;       /* The unit that it is saving for. */
} Mind;

typedef struct Seen {
    ViewId id;
    const EntityRow *row;
    int32_t strength; /* Health times damage: who wins a stand-up fight. */
} Seen;

/* One round of thinking. */
typedef struct Thought {
    Mind *mind;
    const Rules *rules;
    Seat seat;
    uint32_t tick;
    const ArenaMap *map;
    MageRow mage;          /* A copy, which pays for what has been bought in this round. */
    const EntityRow *body; /* The mage's, or NULL while it is dead. */
    Place mark;            /* Where a scenario's goal is, or PLACE_NONE. */
    Seen foes[MIND_FOES_MAX], own[MIND_FRIENDS_MAX];
    uint32_t foe_count, own_count;
    Command *commands;
    uint32_t command_count;
} Thought;

/* Dropped if the round has given all that it may. Members that are left out are 0, not none. */
void thought_give(Thought *thought, Command command);

static inline int32_t thought_distance(const Thought *thought, Place a, Place b)
{
    return hex_distance(thought->map->board, a, b);
}

static inline uint32_t thought_roll(const Thought *thought, uint32_t bound)
{
    return random_below(&thought->mind->random, bound);
}

static inline Role thought_role(const Thought *thought, const EntityRow *row)
{
    return thought->rules->units[row->unit].role;
}

static inline bool is_hurt(const EntityRow *row, int32_t percent_left)
{
    return row->health * 100 < row->health_max * percent_left;
}

const AbilityRules *thought_attack(const Thought *thought, const EntityRow *row);
int32_t thought_nearest_foe(const Thought *thought, Place place);

/* Leaves the tiles that the mage was going for alone for a while. */
void thought_shun_goals(const Thought *thought);

void think_of_skills(Thought *thought);
void think_of_the_bar(Thought *thought);
void think_of_spending(Thought *thought);
void think_of_units(Thought *thought);
void think_of_potions(Thought *thought);

/* Each returns whether the mage is now busy. */
bool think_of_spells(Thought *thought);
bool think_of_fighting(Thought *thought);
bool think_of_building(Thought *thought);
bool think_of_expanding(Thought *thought);
