/* The results of abilities. */
#include "server/sim/results.h"

#include "server/sim/effects.h"
#include "server/sim/health.h"
#include "server/sim/orders.h"

typedef void ResultAction(World *world, const Cast *cast, const ResultRules *result, int32_t e);

static int32_t draw_amount(const World *world, const Cast *cast, const ResultRules *result,
                           int32_t e)
{
    const uint32_t key =
        (uint32_t)world->entities.place[e] * ABILITIES_MAX + (uint32_t)cast->ability;
    return (world_draw(world, key, result->min, result->max) * (100 + cast->power) + 50) / 100;
}

static int32_t strike(World *world, const Cast *cast, const ResultRules *result, int32_t e)
{
    order_retaliate(world, e, cast->source);
    return health_damage(world, e, draw_amount(world, cast, result, e), result->type, cast->seat);
}

static void damage(World *world, const Cast *cast, const ResultRules *result, int32_t e)
{
    strike(world, cast, result, e);
}

static void drain(World *world, const Cast *cast, const ResultRules *result, int32_t e)
{
    const int32_t lost = strike(world, cast, result, e), source = entity_find(world, cast->source);
    if (source != INDEX_NONE)
        health_heal(world, source, lost);
}

static void heal(World *world, const Cast *cast, const ResultRules *result, int32_t e)
{
    health_heal(world, e, draw_amount(world, cast, result, e));
}

static void afflict(World *world, const Cast *cast, const ResultRules *result, int32_t e)
{
    effect_apply(world, e, result->effect, cast->seat);
}

/* The kinds that are left out act on the ground. */
static ResultAction *const actions[RESULT_KIND_COUNT] = {
    [RESULT_DAMAGE] = damage,
    [RESULT_HEAL] = heal,
    [RESULT_DRAIN] = drain,
    [RESULT_EFFECT] = afflict,
};

static bool helps(const Rules *rules, const ResultRules *result)
{
    return result->kind == RESULT_EFFECT ? effect_helps(&rules->effects[result->effect])
                                         : result->kind == RESULT_HEAL;
}

static void apply_in_cell(World *world, const Cast *cast, const ResultRules *result, int32_t cell,
                          Entity only)
{
    if (actions[result->kind] == NULL) {
        world->game->shape_ground(world, cast, result, cell);
        return;
    }
    const Team team = world_team(world, cast->seat);
    for (int32_t e = world->cells.first[cell], next; e != INDEX_NONE; e = next) {
        next = world->entities.next[e]; /* It may die. */
        if ((only == ENTITY_NONE || only == entity_handle(world, e)) &&
            helps(world->rules, result) == (world->entities.team[e] == team))
            actions[result->kind](world, cast, result, e);
    }
}

void cast_emit(World *world, EventKind kind, const Cast *cast, Place from, uint32_t ticks)
{
    world_emit(world, (Event){.kind = kind,
                              .seat = cast->seat,
                              .item = cast->ability,
                              .amount = (int32_t)ticks,
                              .source = cast->source,
                              .target = cast->target,
                              .from = from,
                              .place = cast->place});
}

void results_land(World *world, const Cast *cast, Place from)
{
    cast_emit(world, EVENT_IMPACT, cast, from, 0);
    const AbilityRules *ability = &world->rules->abilities[cast->ability];
    const Entity only = ability->radius == 0 ? cast->target : ENTITY_NONE;
    int32_t cells[SPACE_CELLS_MAX];
    const int32_t count =
        world->game->space->cells_near(world, cast->place, ability->radius, cells);
    for (uint16_t r = 0; r < ability->results_count; r++)
        for (int32_t i = 0; i < count; i++)
            apply_in_cell(world, cast, &ability->results[r], cells[i], only);
}
