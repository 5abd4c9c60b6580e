/* The state of Arena's AI player, and what it gathers from its view each time that it thinks. */
#pragma once

#include "common/games/arena/map.h"
#include "common/math/random.h"

enum { MIND_FOES_MAX = 48, MIND_FRIENDS_MAX = 1 + ARENA_SLOTS_MAX + ARENA_TOWERS_MAX };

typedef struct Mind {
    AiDesc desc;
    Random random;
    uint32_t think_tick, shop_tick;
    /* The tile that the mage was last sent to take. */
    Place goal;
    /* Tiles that it failed to reach, which it leaves alone for a while. */
    Place shunned[8];
    uint32_t shunned_count;
    uint32_t rest_until_tick; /* Set when it finds nothing to capture. */
} Mind;

typedef struct Seen {
    ViewId id;
    const EntityRow *row;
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
    Seen foes[MIND_FOES_MAX], own[MIND_FRIENDS_MAX];
    uint32_t foe_count, own_count;
    Command *commands;
    uint32_t command_count;
} Thought;

/* Dropped if the round has given all that it may. */
void thought_command(Thought *thought, ArenaCommand kind, ViewId actor, ViewId target, Place place,
                     Ref item);

static inline int32_t thought_distance(const Thought *thought, Place a, Place b)
{
    return hex_distance(thought->map->board, a, b);
}

/* Health times damage a second: who wins a stand-up fight. */
int32_t thought_strength(const Thought *thought, const EntityRow *row);

void think_of_skills(Thought *thought);
void think_of_summoning(Thought *thought);
void think_of_units(Thought *thought);

/* Each returns whether the mage is now busy. */
bool think_of_fighting(Thought *thought);
bool think_of_building(Thought *thought);
bool think_of_expanding(Thought *thought);
