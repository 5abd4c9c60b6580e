/* The entity store: handles, the spatial index, and the sight that entities give their teams. */
#pragma once

#include "server/sim/game.h"

/* A handle that no entity ever has: what a client's stale or invented id becomes. */
#define ENTITY_UNKNOWN UINT32_MAX

#define CELL_EACH(e, world, cell)                                                                  \
    for (int32_t e = (world)->cells.first[cell]; (e) != INDEX_NONE; (e) = (world)->entities.next[e])

/* The game sizes the store so that there is always room. Returns the index. */
int32_t entity_spawn_in(World *world, Ref unit, Seat seat, Place place, Ref squad);

static inline int32_t entity_spawn(World *world, Ref unit, Seat seat, Place place)
{
    return entity_spawn_in(world, unit, seat, place, REF_NONE);
}

/* `how` is EVENT_DEATH or EVENT_VANISH. */
void entity_remove(World *world, int32_t e, EventKind how);

void entity_step(World *world, int32_t e, Place to, int32_t ticks);
void entity_set_sight(World *world, int32_t e, int32_t sight);
/* For a game whose entities have a sight of 0, and which counts the viewers of cells itself. */
void cell_add_viewers(World *world, Team team, int32_t cell, int32_t change);

/* The index of a living entity, or INDEX_NONE. Any number is safe. */
int32_t entity_find(const World *world, Entity entity);
/* The same, but only if entity `viewer` or its team can see it. */
int32_t entity_find_seen(const World *world, int32_t viewer, Entity entity);
/* Whether the team watched it die. */
bool entity_was_seen_to_die(const World *world, Team team, Entity entity);

/* An event that happens to the entity, where it stands. */
void entity_emit(World *world, int32_t e, EventKind kind, Ref item, int32_t amount);
/* Tells the seat's team of something that is its own affair. */
void seat_emit(World *world, Seat seat, EventKind kind, int32_t amount, Place place);

static inline bool entity_is_alive(const World *world, int32_t e)
{
    return world->entities.unit[e] != REF_NONE;
}

static inline TeamMask entity_witnesses(const World *world, int32_t e)
{
    return world->entities.seen_by != NULL ? world->entities.seen_by[e]
                                           : world->cells.seen_by[world->entities.cell[e]];
}

static inline bool entity_is_seen_by(const World *world, int32_t e, Team team)
{
    return (entity_witnesses(world, e) & team_mask(team)) != 0;
}

/* What a view shows of it may have changed. */
static inline void entity_stir(World *world, int32_t e)
{
    world->entities.stirred_tick[e] = world->tick;
}

static inline Entity entity_handle(const World *world, int32_t e)
{
    return (Entity)world->entities.generation[e] << ENTITY_INDEX_BITS | (Entity)e;
}

static inline const UnitRules *entity_rules(const World *world, int32_t e)
{
    return &world->rules->units[world->entities.unit[e]];
}

static inline int32_t entity_distance(const World *world, int32_t e, Place place)
{
    return world->game->space->distance(world, world->entities.place[e], place);
}

/* Makes it think in this tick, or as soon as it has arrived. */
static inline void entity_wake(World *world, int32_t e)
{
    world->entities.think_tick[e] = world->entities.arrive_tick[e];
}
