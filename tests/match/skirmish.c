/* Arena worlds from text. */
#include "tests/match/skirmish.h"

#include <string.h>

#include "proto/names.h"
#include "server/sim/abilities.h"
#include "server/sim/health.h"

static Ref named(const void *entries, size_t count, size_t size, const char *id)
{
    const int32_t index = names_find((Names){entries, count, size, .in_place = true}, id);
    assert_true(index >= 0);
    return (Ref)index;
}

#define ENTRY_NAMED(list, id)                                                                      \
    named(skirmish->rules->list, skirmish->rules->list##_count, sizeof skirmish->rules->list[0], id)

Ref ability_named(const Skirmish *skirmish, const char *id)
{
    return ENTRY_NAMED(abilities, id);
}

Ref unit_named(const Skirmish *skirmish, const char *id)
{
    return ENTRY_NAMED(units, id);
}

Ref skill_named(const Skirmish *skirmish, const char *id)
{
    return ENTRY_NAMED(skills, id);
}

Ref effect_named(const Skirmish *skirmish, const char *id)
{
    return ENTRY_NAMED(effects, id);
}

Ref terrain_named(const Skirmish *skirmish, const char *id)
{
    return ENTRY_NAMED(terrains, id);
}

static void flood(Skirmish *skirmish)
{
    World *world = skirmish->world;
    for (int32_t e = 0; e < world->entities.extent; e++)
        entity_remove(world, e, EVENT_VANISH);
    for (Place tile = 0; tile < world->cells.count; tile++)
        arena_set_tile(world, tile, (uint8_t)terrain_named(skirmish, "water"), SEAT_NONE);
    for (int32_t i = 0; i < world->cells.count * world->setup.team_count; i++)
        skirmish->battle->known[i] = (TileRow){.owner = SEAT_NONE, .item = REF_NONE};
}

static void draw_tile(Skirmish *skirmish, Place tile, char mark)
{
    static const char marks[] = "f;~^$";
    static const char *const terrains[] = {"forest", "swamp", "water", "mountain", "mine"};
    const char *found = strchr(marks, mark);
    const Ref terrain = terrain_named(skirmish, found == NULL ? "grass" : terrains[found - marks]);
    const bool mage = mark >= 'A' && mark <= 'C', held = mark >= '0' && mark <= '2';
    const Seat owner = (Seat)(mage ? mark - 'A' : held ? mark - '0' : SEAT_NONE);
    World *world = skirmish->world;
    arena_set_tile(world, tile, (uint8_t)terrain, owner);
    if (owner != SEAT_NONE) /* A team has seen its own ground. */
        skirmish->battle->known[world_team(world, owner) * world->cells.count + tile] =
            (TileRow){(world->cells.seen_by[tile] & team_mask(world_team(world, owner))) != 0
                          ? SIGHT_VISIBLE
                          : SIGHT_EXPLORED,
                      (uint8_t)terrain, owner, REF_NONE};
    if (mage)
        hero_spawn(world, owner, arena_battle(skirmish->rules)->mage, tile);
    else if (mark >= 'a' && mark <= 'c')
        skirmish_spawn(skirmish, "goblin", (Seat)(mark - 'a'), tile);
    else if (mark == 'w' || mark == 'O')
        skirmish_spawn(skirmish, mark == 'w' ? "wolf" : "obelisk", SEAT_NONE, tile);
}

Skirmish skirmish_draw(void **state, const char *teams, const char *const *rows)
{
    const uint8_t seats = (uint8_t)strlen(teams);
    MatchDesc desc = ai_match(state, 1, seats, 0, 1);
    desc.setup.team_count = (uint8_t)(teams[seats - 1] - '0' + 1);
    for (uint8_t seat = 0; seat < seats; seat++)
        desc.setup.seats[seat].team = (Team)(teams[seat] - '0');
    Skirmish skirmish = {.world =
                             world_create(&arena_sim, desc.game->rules, &desc.setup, desc.seed),
                         .rules = desc.game->rules};
    skirmish.battle = battle_of(skirmish.world);
    for (uint8_t seat = 0; seat < seats; seat++)
        world_join(skirmish.world, (Seat)seat, &(Profile){.level = 1});
    flood(&skirmish);
    for (int32_t row = 0; rows[row] != NULL; row++) {
        int32_t column = 0;
        for (const char *mark = rows[row]; *mark != '\0'; mark++)
            if (*mark != ' ')
                draw_tile(&skirmish, AT(column++, row), *mark);
    }
    return skirmish;
}

static void finish_tick(Skirmish *skirmish)
{
    World *world = skirmish->world;
    world_step(world);
    for (uint32_t i = 0; i < world->event_count; i++)
        if (world->events[i].kind == EVENT_NOTICE && world->events[i].seat == 0)
            skirmish->notice = (Refusal)world->events[i].amount;
}

void skirmish_run(Skirmish *skirmish, uint32_t ticks)
{
    for (uint32_t i = 0; i < ticks; i++) {
        world_begin_tick(skirmish->world);
        finish_tick(skirmish);
    }
}

Refusal skirmish_order(Skirmish *skirmish, Seat seat, Command command)
{
    World *world = skirmish->world;
    world_begin_tick(world);
    const uint64_t before = world_hash(world);
    const Refusal refusal = world_command(world, seat, &command);
    if (refusal != REFUSAL_NONE) {
        assert_int_equal(world_hash(world), before);
        assert_int_equal(world->event_count, 0);
    }
    finish_tick(skirmish);
    return refusal;
}

int32_t index_at(const Skirmish *skirmish, Place tile)
{
    return skirmish->world->cells.first[tile];
}

Entity entity_at(const Skirmish *skirmish, Place tile)
{
    const int32_t e = index_at(skirmish, tile);
    return e == INDEX_NONE ? ENTITY_NONE : entity_handle(skirmish->world, e);
}

int32_t skirmish_spawn(Skirmish *skirmish, const char *unit, Seat seat, Place tile)
{
    const int32_t e = entity_spawn(skirmish->world, unit_named(skirmish, unit), seat, tile);
    if (entity_rules(skirmish->world, e)->role == ROLE_TOWER)
        skirmish->battle->tower_count[seat]++;
    return e;
}

void skirmish_teach(Skirmish *skirmish, Seat seat, const char *skill)
{
    hero_learn(skirmish->world, seat, skill_named(skirmish, skill));
}

int32_t make_dummy(Skirmish *skirmish, Place tile)
{
    Entities *entities = &skirmish->world->entities;
    const int32_t e = index_at(skirmish, tile);
    entities->health[e] = entities->health_max[e] = 1000;
    skirmish->rules->units[entities->unit[e]].regeneration = 0;
    ability_delay(skirmish->world, e, entities->attack[e], TICK_MAX);
    return e;
}

void skirmish_kill(Skirmish *skirmish, int32_t e, Seat killer)
{
    health_damage(skirmish->world, e, HEALTH_MAX, DAMAGE_ARCANE, killer);
}
