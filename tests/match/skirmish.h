/*
 * An Arena world of 16 by 16 tiles, drawn as text from its top left corner. The rest is water.
 *
 *     . grass   f forest   ; swamp   ~ water   ^ mountain   $ mine
 *     0 1 2     grass that the seat holds      A B C  its mage, on such a tile
 *     a b c     its goblin, on grass           w wolf   O obelisk
 */
#pragma once

#include "server/games/arena/battle.h"
#include "server/sim/heroes.h"
#include "tests/match/rulebook.h"

typedef struct Skirmish {
    World *world;
    Rules *rules; /* A test may change them. */
    Battle *battle;
    Refusal notice; /* The last that seat 0 was given. */
} Skirmish;

#define AT(column, row) ((Place)((row)*16 + (column)))
#define SECONDS(count) ((uint32_t)((count)*ARENA_TICK_HZ))

/* `teams` has a digit for each seat. The rows end with NULL. Free the world when done. */
Skirmish skirmish_draw(void **state, const char *teams, const char *const *rows);
#define DUEL(...) skirmish_draw(state, "01", (const char *const[]){__VA_ARGS__, NULL})

void skirmish_run(Skirmish *skirmish, uint32_t ticks);

/* Runs one tick with the command in it. A refused one must have changed nothing. */
Refusal skirmish_order(Skirmish *skirmish, Seat seat, Command command);
#define TRY(skirmish, seat, ...) skirmish_order(skirmish, seat, (Command){.kind = __VA_ARGS__})
#define DO(skirmish, seat, ...) assert_int_equal(TRY(skirmish, seat, __VA_ARGS__), REFUSAL_NONE)

/* The entity on a tile, as an index and as a handle. */
int32_t index_at(const Skirmish *skirmish, Place tile);
Entity entity_at(const Skirmish *skirmish, Place tile);

/* Each fails the test if the rules have no such id. */
Ref ability_named(const Skirmish *skirmish, const char *id);
Ref unit_named(const Skirmish *skirmish, const char *id);
Ref skill_named(const Skirmish *skirmish, const char *id);
Ref effect_named(const Skirmish *skirmish, const char *id);
Ref terrain_named(const Skirmish *skirmish, const char *id);

int32_t skirmish_spawn(Skirmish *skirmish, const char *unit, Seat seat, Place tile);
void skirmish_teach(Skirmish *skirmish, Seat seat, const char *skill);
/* Gives it much health, and keeps it from using its attack. */
int32_t make_dummy(Skirmish *skirmish, Place tile);
void skirmish_kill(Skirmish *skirmish, int32_t e, Seat killer);

static inline int32_t lost(const Skirmish *skirmish, int32_t e)
{
    return skirmish->world->entities.health_max[e] - skirmish->world->entities.health[e];
}
