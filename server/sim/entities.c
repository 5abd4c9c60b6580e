/* The entity store. Fog is a count of viewers for each team and cell, changed as viewers move. */
#include "server/sim/entities.h"

#include <assert.h>

#include "server/sim/boosts.h"
#include "server/sim/chains.h"
#include "server/sim/effects.h"
#include "server/sim/missions.h"

/* The highest is left out, so that no handle is ENTITY_UNKNOWN. */
enum { GENERATION_MAX = (1 << (32 - ENTITY_INDEX_BITS)) - 2 };

void cell_add_viewers(World *world, Team team, int32_t cell, int32_t change)
{
    uint16_t *viewers = &world->cells.viewers[team * world->cells.count + cell];
    const int32_t before = *viewers;
    *viewers = (uint16_t)(before + change);
    if (before != 0 && *viewers != 0)
        return;
    world->cells.seen_by[cell] ^= team_mask(team);
    world->game->sight_changed(world, team, cell, before == 0);
}

static void change_viewers(World *world, Team team, Place place, int32_t sight, int32_t change)
{
    if (team == TEAM_NONE || sight == 0)
        return;
    int32_t cells[SPACE_CELLS_MAX];
    const int32_t count = world->game->space->cells_near(world, place, sight, cells);
    for (int32_t i = 0; i < count; i++)
        cell_add_viewers(world, team, cells[i], change);
}

static void enter_cell(World *world, int32_t e, int32_t cell)
{
    world->entities.cell[e] = cell;
    world->entities.next[e] = world->cells.first[cell];
    world->cells.first[cell] = e;
}

static void take_place(World *world, int32_t e, Place place)
{
    Entities *entities = &world->entities;
    entities->place[e] = place;
    change_viewers(world, entities->team[e], place, entities->sight[e], +1);
    entity_stir(world, e);
}

static void leave_cell(World *world, int32_t e)
{
    int32_t *link = &world->cells.first[world->entities.cell[e]];
    while (*link != e)
        link = &world->entities.next[*link];
    *link = world->entities.next[e];
}

/* The index that has been free for longest, so that a death is remembered for a while. */
static int32_t take_index(Entities *entities)
{
    if (entities->extent < entities->capacity)
        return entities->extent++;
    const int32_t e = entities->free_first;
    assert(e != INDEX_NONE);
    entities->free_first = entities->next[e];
    return e;
}

static void give_back_index(Entities *entities, int32_t e)
{
    entities->unit[e] = REF_NONE;
    entities->think_tick[e] = UINT32_MAX;
    entities->next[e] = INDEX_NONE;
    if (entities->free_first == INDEX_NONE)
        entities->free_first = e;
    else
        entities->next[entities->free_last] = e;
    entities->free_last = e;
}

int32_t entity_spawn_in(World *world, Ref unit, Seat seat, Place place, Ref squad)
{
    Entities *entities = &world->entities;
    const UnitRules *rules = &world->rules->units[unit];
    const int32_t e = take_index(entities);
    entities->generation[e] = (uint16_t)(entities->generation[e] % GENERATION_MAX + 1);
    entities->unit[e] = unit;
    entities->seat[e] = seat;
    entities->team[e] = world_team(world, seat);
    entities->health[e] = entities->health_max[e] = rules->health;
    entities->damage_rest[e] = 0;
    entities->sight[e] = rules->sight;
    entities->from[e] = place;
    entities->step_ticks[e] = 0;
    entities->arrive_tick[e] = 0;
    entities->think_tick[e] = world->tick + 1;
    entities->grade[e] = 0;
    entities->policy[e] = POLICY_WEAKEST;
    entities->calm_tick[e] = 0;
    entities->squad[e] = squad;
    entities->death_seen_by[e] = 0;
    world->casts.ability[e] = REF_NONE;
    world->casts.target[e] = ENTITY_NONE;
    world->orders.chains.first[e] = INDEX_NONE;
    world->cooldowns.chains.first[e] = INDEX_NONE;
    world->effects.chains.first[e] = INDEX_NONE;
    enter_cell(world, e, world->game->space->cell_of(world, place));
    take_place(world, e, place);
    boosts_refresh(world, e);
    if (entities->seen_by != NULL)
        entities->seen_by[e] = world->game->space->first_witnesses(world, e);
    entity_emit(world, e, EVENT_SPAWN, unit, 0);
    world->game->entered(world, e);
    return e;
}

void entity_remove(World *world, int32_t e, EventKind how)
{
    Entities *entities = &world->entities;
    entity_emit(world, e, how, entities->unit[e], 0);
    entities->death_seen_by[e] = entity_witnesses(world, e);
    if (entities->squad[e] != REF_NONE) {
        world->squads.living[entities->squad[e]] &= ~(1U << entities->man[e]);
        world->squads.room++;
        if (world->squads.living[entities->squad[e]] == 0)
            mission_write_off(world, entities->squad[e], entities->death_seen_by[e]);
    }
    chain_clear(&world->orders.chains, e);
    chain_clear(&world->cooldowns.chains, e);
    effects_clear(world, e);
    leave_cell(world, e);
    change_viewers(world, entities->team[e], entities->place[e], entities->sight[e], -1);
    give_back_index(entities, e);
}

void entity_step(World *world, int32_t e, Place to, int32_t ticks)
{
    Entities *entities = &world->entities;
    entities->from[e] = entities->place[e];
    entities->step_ticks[e] = (uint8_t)ticks;
    entities->arrive_tick[e] = entities->think_tick[e] = world->tick + (uint32_t)ticks;
    const int32_t cell = world->game->space->cell_of(world, to);
    if (cell != entities->cell[e]) {
        leave_cell(world, e);
        enter_cell(world, e, cell);
    }
    take_place(world, e, to);
    change_viewers(world, entities->team[e], entities->from[e], entities->sight[e], -1);
    world->game->entered(world, e);
}

void entity_set_sight(World *world, int32_t e, int32_t sight)
{
    Entities *entities = &world->entities;
    change_viewers(world, entities->team[e], entities->place[e], sight, +1);
    change_viewers(world, entities->team[e], entities->place[e], entities->sight[e], -1);
    entities->sight[e] = (uint8_t)sight;
}

static bool is_latest(const World *world, Entity entity)
{
    const int32_t e = entity_index(entity);
    return e < world->entities.extent && entity_handle(world, e) == entity;
}

int32_t entity_find(const World *world, Entity entity)
{
    const int32_t e = entity_index(entity);
    return is_latest(world, entity) && entity_is_alive(world, e) ? e : INDEX_NONE;
}

int32_t entity_find_seen(const World *world, int32_t viewer, Entity entity)
{
    const Entities *entities = &world->entities;
    const int32_t e = entity_find(world, entity);
    if (e == INDEX_NONE)
        return INDEX_NONE;
    /* Neutrals share no sight. They notice a little further than they see, to chase an attacker. */
    const bool seen =
        entities->team[viewer] == TEAM_NONE
            ? entity_distance(world, viewer, entities->place[e]) <= entities->sight[viewer] + 1
            : entity_is_seen_by(world, e, entities->team[viewer]);
    return seen ? e : INDEX_NONE;
}

bool entity_was_seen_to_die(const World *world, Team team, Entity entity)
{
    return is_latest(world, entity) &&
           (world->entities.death_seen_by[entity_index(entity)] & team_mask(team)) != 0;
}

void entity_emit(World *world, int32_t e, EventKind kind, Ref item, int32_t amount)
{
    world_emit(world, (Event){.kind = kind,
                              .seat = world->entities.seat[e],
                              .item = item,
                              .amount = amount,
                              .target = entity_handle(world, e),
                              .from = PLACE_NONE,
                              .place = world->entities.place[e]});
}

void seat_emit(World *world, Seat seat, EventKind kind, int32_t amount, Place place)
{
    world_emit(world, (Event){.kind = kind,
                              .seat = seat,
                              .item = REF_NONE,
                              .amount = amount,
                              .from = PLACE_NONE,
                              .place = place});
}
