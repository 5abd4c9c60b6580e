/* Making a world, and the order of things in its tick. */
#include "server/sim/world.h"

#include <assert.h>
#include <stdlib.h>

#include "common/math/random.h"
#include "server/sim/abilities.h"
#include "server/sim/columns.h"
#include "server/sim/effects.h"
#include "server/sim/health.h"
#include "server/sim/heroes.h"
#include "server/sim/missiles.h"
#include "server/sim/missions.h"
#include "server/sim/orders.h"
#include "server/sim/triggers.h"

static void list_column(World *world, Column column)
{
    assert(world->column_count < COLUMNS_MAX);
    world->columns[world->column_count++] = column;
}

void *world_add_column(World *world, const char *name, size_t size, size_t count)
{
    const size_t bytes = count > 0 ? count * size : 1; /* An empty column is owned too. */
    void *values = memory_sparse(bytes);
    list_column(
        world, (Column){name, NULL, values, (uint32_t)size, (uint32_t)count, .owned_bytes = bytes});
    return values;
}

void *world_add_table(World *world, const char *name, const FieldTable *fields, size_t count)
{
    uint8_t *rows = memory_sparse(count * fields->size);
    for (size_t row = 0; row < count; row++)
        fields_default(fields, rows + row * fields->size);
    for (const Field *field = fields->fields; field < fields->fields + fields->count; field++) {
        const size_t elements = field->capacity > 0 ? field->capacity : 1;
        assert(field->offset == 0 || field > fields->fields);
        list_column(world, (Column){name, field->name, rows + field->offset, field->size,
                                    (uint32_t)(count * elements), (uint32_t)count, fields->size,
                                    field == fields->fields ? count * fields->size : 0});
    }
    return rows;
}

#define COLUMN(member, count) WORLD_COLUMN(world, world, member, count)
#define SCALAR(member)                                                                             \
    list_column(world, (Column){#member, NULL, &world->member, sizeof world->member, .count = 1})
/* NOLINTBEGIN(bugprone-macro-parentheses): `table` is a member's name. */
#define CHAINS(table, size)                                                                        \
    (world->table.chains = (Chains){.capacity = (size)->table, .free_first = INDEX_NONE},          \
     SCALAR(table.chains.extent), SCALAR(table.chains.free_first),                                 \
     COLUMN(table.chains.first, (size)->entities), COLUMN(table.chains.next, (size)->table))
/* NOLINTEND(bugprone-macro-parentheses) */

static void add_entities(World *world, int32_t count)
{
    assert(count < 1 << ENTITY_INDEX_BITS);
    world->entities = (Entities){.capacity = count, .free_first = INDEX_NONE};
    SCALAR(entities.extent);
    SCALAR(entities.free_first);
    SCALAR(entities.free_last);
    COLUMN(entities.generation, count);
    COLUMN(entities.unit, count);
    COLUMN(entities.seat, count);
    COLUMN(entities.team, count);
    COLUMN(entities.health, count);
    COLUMN(entities.health_max, count);
    COLUMN(entities.damage_rest, count);
    COLUMN(entities.sight, count);
    COLUMN(entities.place, count);
    COLUMN(entities.from, count);
    COLUMN(entities.step_ticks, count);
    COLUMN(entities.arrive_tick, count);
    COLUMN(entities.cell, count);
    COLUMN(entities.next, count);
    COLUMN(entities.think_tick, count);
    COLUMN(entities.attack, count);
    COLUMN(entities.power, count);
    COLUMN(entities.haste, count);
    COLUMN(entities.armour, count);
    COLUMN(entities.regeneration, count);
    COLUMN(entities.aura, count);
    COLUMN(entities.aura_radius, count);
    COLUMN(entities.aura_heroes_only, count);
    COLUMN(entities.grade, count);
    COLUMN(entities.policy, count);
    COLUMN(entities.calm_tick, count);
    COLUMN(entities.squad, count);
    COLUMN(entities.man, count);
    COLUMN(entities.nearest, count);
    COLUMN(entities.frustration, count);
    COLUMN(entities.death_seen_by, count);
    if (world->game->space->first_witnesses != NULL)
        COLUMN(entities.seen_by, count);
    world->entities.stirred_tick = memory_zeroed((size_t)count, sizeof(uint32_t));
    COLUMN(casts.ability, count);
    COLUMN(casts.item, count);
    COLUMN(casts.target, count);
    COLUMN(casts.place, count);
    COLUMN(casts.end_tick, count);
    COLUMN(casts.pulses_left, count);
    COLUMN(casts.ordered, count);
}

static void add_side_tables(World *world, const WorldSize *size)
{
    CHAINS(orders, size);
    COLUMN(orders.kind, size->orders);
    COLUMN(orders.ability, size->orders);
    COLUMN(orders.item, size->orders);
    COLUMN(orders.target, size->orders);
    COLUMN(orders.place, size->orders);
    COLUMN(orders.origin, size->orders);
    CHAINS(cooldowns, size);
    COLUMN(cooldowns.ability, size->cooldowns);
    COLUMN(cooldowns.ready_tick, size->cooldowns);
    CHAINS(effects, size);
    COLUMN(effects.effect, size->effects);
    COLUMN(effects.bearer, size->effects);
    COLUMN(effects.seat, size->effects);
    COLUMN(effects.amount, size->effects);
    COLUMN(effects.due_tick, size->effects);
    COLUMN(effects.pulse_tick, size->effects);
    COLUMN(effects.end_tick, size->effects);
    world->projectiles.capacity = size->projectiles;
    SCALAR(projectiles.count);
    COLUMN(projectiles.ability, size->projectiles);
    COLUMN(projectiles.source, size->projectiles);
    COLUMN(projectiles.target, size->projectiles);
    COLUMN(projectiles.seat, size->projectiles);
    COLUMN(projectiles.place, size->projectiles);
    COLUMN(projectiles.power, size->projectiles);
    COLUMN(projectiles.land_tick, size->projectiles);
}

static void add_cells(World *world, int32_t count)
{
    world->cells.count = count;
    COLUMN(cells.first, count);
    COLUMN(cells.seen_by, count);
    COLUMN(cells.viewers, count * world->setup.team_count);
    for (int32_t cell = 0; cell < count; cell++)
        world->cells.first[cell] = INDEX_NONE;
}

bool setup_holds(const World *world, Place place)
{
    return world->game->common->has_place(&world->setup, place);
}

int32_t one_cell_of(const World *world, Place place)
{
    (void)world, (void)place;
    return 0;
}

int32_t one_cell_near(const World *world, Place place, int32_t radius,
                      int32_t cells[SPACE_CELLS_MAX])
{
    (void)radius;
    cells[0] = one_cell_of(world, place);
    return 1;
}

static void add_seats(World *world, int32_t count)
{
    COLUMN(seats.out, count);
    COLUMN(seats.stand_in, count);
    COLUMN(seats.score, count);
    COLUMN(seats.kills, count);
    COLUMN(seats.deaths, count);
    COLUMN(seats.hero, count);
    COLUMN(seats.xp, count);
    COLUMN(seats.xp_before, count);
    COLUMN(seats.xp_stored, count);
    COLUMN(seats.level, count);
    COLUMN(seats.points, count);
    COLUMN(seats.slots, count);
    COLUMN(seats.skills, count * SKILL_WORDS);
    COLUMN(seats.bar, count * BAR_SIZE);
}

static void add_squads(World *world, int32_t room)
{
    const int32_t count = world->roster->count;
    world->squads.room = room;
    SCALAR(squads.room);
    COLUMN(squads.seat, count);
    COLUMN(squads.present, count);
    COLUMN(squads.landed, count);
    COLUMN(squads.living, count);
    COLUMN(squads.members, count * SQUAD_MEN_MAX);
    for (int32_t squad = 0; squad < count; squad++)
        world->squads.seat[squad] = world->roster->squads[squad].seat;
}

static void add_missions(World *world)
{
    const int32_t squads = world->roster->count;
    COLUMN(missions.said, world->setup.team_count);
    COLUMN(missions.goal, world->setup.team_count);
    COLUMN(missions.fired_tick, TRIGGERS_MAX);
    COLUMN(missions.flags, squads);
    COLUMN(missions.objective, squads);
    COLUMN(missions.waypoint, squads);
    COLUMN(missions.until_tick, squads);
    COLUMN(missions.sought, squads);
    COLUMN(missions.written_off_by, squads);
    for (uint8_t team = 0; team < world->setup.team_count; team++)
        world->missions.said[team] = world->missions.goal[team] = -1;
}

/* What follows from the rules and the setup alone, and so is in no column. */
static void set_scene(World *world)
{
    const Game *game = world->game->common;
    const Scenario *scenario = rules_find_scenario(world->rules, world->setup.scenario);
    world->scenario = scenario != NULL && scenario->kind != SCENARIO_CAMPAIGN ? scenario : NULL;
    world->roster = roster_create(world->rules, world->scenario, &world->setup);
    world->tick_hz = game->tick_hz;
    if (game->make_ground != NULL)
        world->ground = game->make_ground(world->rules, &world->setup);
}

static void add_avatars(World *world, int32_t shots)
{
    world->scene = (Ref)(world->scenario - world->rules->scenarios);
    SCALAR(scene);
    SCALAR(scene_tick);
    world->gestures = world_add_table(world, "gestures", &gesture_fields, world->setup.seats_count);
    world->shots = world_add_table(world, "shots", &shot_fields, (size_t)shots);
    world->shots_max = shots;
}

World *world_create(const SimGame *game, const Rules *rules, const MatchSetup *setup, uint64_t seed)
{
    World *world = memory_zeroed(1, sizeof *world);
    const WorldSize size = game->size(rules, setup);
    world->game = game;
    world->rules = rules;
    world->setup = *setup;
    world->seed = seed;
    world->winner = TEAM_NONE;
    set_scene(world);
    SCALAR(seed);
    SCALAR(tick);
    SCALAR(over);
    SCALAR(ending);
    SCALAR(winner);
    add_entities(world, size.entities);
    add_side_tables(world, &size);
    add_cells(world, size.cells);
    add_seats(world, setup->seats_count);
    add_squads(world, size.squad_units);
    add_missions(world);
    if (game->common->piloting != NULL)
        add_avatars(world, size.shots);
    world->event_capacity = 2 * (uint32_t)(size.entities + size.shots);
    world->events = memory_zeroed(world->event_capacity, sizeof(Event));
    world->own = memory_zeroed(1, game->own_size);
    game->create(world);
    world->gathered = memory_zeroed(columns_room(world), 1);
    return world;
}

void world_destroy(World *world)
{
    if (world == NULL)
        return;
    if (world->game->destroy != NULL)
        world->game->destroy(world);
    for (uint32_t i = 0; i < world->column_count; i++)
        if (world->columns[i].owned_bytes > 0)
            memory_release_sparse(world->columns[i].values, world->columns[i].owned_bytes);
    free(world->gathered);
    free(world->entities.stirred_tick);
    free(world->roster);
    ground_destroy(world->ground);
    free(world->events);
    free(world->own);
    free(world);
}

void world_join(World *world, Seat seat, const Profile *profile)
{
    world->game->join(world, seat, profile);
    if (world->tick == 0 && seat == world->setup.seats_count - 1)
        triggers_begin(world);
}

void world_enter(World *world, Ref scene)
{
    for (int32_t e = 0; e < world->entities.extent; e++)
        if (entity_is_alive(world, e))
            entity_remove(world, e, EVENT_VANISH);
    missiles_clear(world);
    world->scene = scene;
    world->scene_tick = world->tick;
    world->scenario = &world->rules->scenarios[scene];
    missions_forget(world);
    world->game->entered_scene(world);
    triggers_begin(world);
}

void world_begin_tick(World *world)
{
    world->tick++;
    world->event_count = 0;
}

Refusal world_command(World *world, Seat seat, const Command *command)
{
    if (command->kind >= world->game->command_count)
        return REFUSAL_MALFORMED;
    const CommandKind *kind = &world->game->commands[command->kind];
    if (world->over || world->seats.out[seat] || (kind->lasting && world->seats.stand_in[seat]))
        return REFUSAL_NOT_PLAYING;
    const Refusal refusal = kind->check == NULL ? REFUSAL_NONE : kind->check(world, seat, command);
    if (refusal == REFUSAL_NONE)
        kind->apply(world, seat, command);
    return refusal;
}

void world_step(World *world)
{
    if (world->over)
        return;
    projectiles_step(world);
    auras_step(world);
    effects_step(world);
    health_step(world);
    missiles_step(world);
    if (world->game->space->advance != NULL)
        orders_step(world);
    triggers_step(world);
    missions_step(world);
    if (!world->over)
        world->game->step(world);
}

SeatFacts world_seat_facts(const World *world, Seat seat)
{
    const Seats *seats = &world->seats;
    SeatFacts facts = {.score = seats->score[seat],
                       .level = seats->level[seat],
                       .kills = seats->kills[seat],
                       .deaths = seats->deaths[seat]};
    for (uint32_t word = 0; word < SKILL_WORDS; word++)
        facts.skills += (uint32_t)__builtin_popcount(hero_skills(world, seat)[word]);
    world->game->seat_facts(world, seat, &facts);
    return facts;
}

void world_end(World *world, Ending ending, Team winner)
{
    world->over = true;
    world->ending = (uint8_t)ending;
    world->winner = winner;
}

static TeamMask seen_by(const World *world, Place place)
{
    return place == PLACE_NONE ? 0
                               : world->cells.seen_by[world->game->space->cell_of(world, place)];
}

void world_emit(World *world, Event event)
{
    if (world->event_count == world->event_capacity ||
        (world->game->tells != NULL && !world->game->tells(world, &event)))
        return;
    event.from_seen_by = seen_by(world, event.from);
    event.place_seen_by = world->entities.seen_by != NULL && event.target != ENTITY_NONE
                              ? world->entities.seen_by[entity_index(event.target)]
                              : seen_by(world, event.place);
    world->events[world->event_count++] = event;
}

/* The top bit keeps these apart from the draws that laid out the ground. */
static Random random_for(const World *world, uint32_t key)
{
    return (Random){.seed = world->seed, .draws = 1ULL << 63 | (uint64_t)world->tick << 32 | key};
}

int32_t world_draw(const World *world, uint32_t key, int32_t low, int32_t high)
{
    Random random = random_for(world, key);
    return random_between(&random, low, high);
}

uint64_t world_draw_bits(const World *world, uint32_t key)
{
    Random random = random_for(world, key);
    return random_next(&random);
}
