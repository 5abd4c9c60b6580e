/* What an entity does when it is due to think: go on with its cast, its order or its watch. */
#include "server/sim/abilities.h"
#include "server/sim/chains.h"
#include "server/sim/orders.h"

enum {
    WATCH_MS = 250,
    RETRY_MS = 500,
    /* An order ends after this many steps that came no nearer, or three tries at a blocked way. */
    FRUSTRATION_MAX = 64,
    FRUSTRATION_BLOCKED = 22,
};

static void think_in(World *world, int32_t e, uint32_t ms)
{
    world->entities.think_tick[e] = world->tick + world_ticks(world, ms);
}

/* Begins the cast, or waits until it can. Returns whether it began. */
static bool try_cast(World *world, int32_t e, const Order *cast)
{
    const uint32_t ready_tick = ability_ready_tick(world, e, cast->ability);
    if (ready_tick > world->tick || ability_is_silenced(world, e, cast->ability)) {
        think_in(world, e, WATCH_MS);
        if (ready_tick > world->tick && ready_tick < world->entities.think_tick[e])
            world->entities.think_tick[e] = ready_tick;
        return false;
    }
    world->entities.nearest[e] = INT32_MAX;
    cast_begin(world, e, cast);
    return true;
}

static bool is_whole(const World *world, int32_t e)
{
    return world->entities.health[e] == world->entities.health_max[e];
}

static bool is_worth_attacking(const World *world, int32_t e, int32_t target)
{
    const Ref attack = world->entities.attack[e];
    return ability_suits(world, e, attack, target) &&
           (world->rules->abilities[attack].aim != AIM_FRIEND || !is_whole(world, target));
}

static int32_t weakest_in_range(const World *world, int32_t e)
{
    const Entities *entities = &world->entities;
    int32_t cells[SPACE_CELLS_MAX], weakest = INDEX_NONE;
    const int32_t count = world->game->space->cells_near(
        world, entities->place[e], world->rules->abilities[entities->attack[e]].range, cells);
    for (int32_t i = 0; i < count; i++)
        CELL_EACH (other, world, cells[i])
            if (is_worth_attacking(world, e, other) &&
                (weakest == INDEX_NONE || entities->health[other] < entities->health[weakest]) &&
                entity_find_seen(world, e, entity_handle(world, other)) != INDEX_NONE)
                weakest = other;
    return weakest;
}

static void attack(World *world, int32_t e, int32_t target)
{
    try_cast(world, e,
             &(Order){ORDER_CAST, world->entities.attack[e], REF_NONE, entity_handle(world, target),
                      PLACE_NONE});
}

static void stand_ground(World *world, int32_t e)
{
    const int32_t target = weakest_in_range(world, e);
    if (target == INDEX_NONE)
        think_in(world, e, WATCH_MS);
    else
        attack(world, e, target);
}

static void end_order(World *world, int32_t e, Refusal reason)
{
    chain_remove(&world->orders.chains, e, world->orders.chains.first[e]);
    world->entities.nearest[e] = INT32_MAX;
    if (reason != REFUSAL_NONE)
        order_notice(world, e, reason);
}

static bool gives_up(World *world, int32_t e, Place goal, int32_t frustration)
{
    Entities *entities = &world->entities;
    const int32_t distance = entity_distance(world, e, goal);
    if (distance < entities->nearest[e]) {
        entities->nearest[e] = distance;
        entities->frustration[e] = 0;
    }
    entities->frustration[e] = (uint8_t)(entities->frustration[e] + frustration);
    return entities->frustration[e] > FRUSTRATION_MAX;
}

/* Each of these returns whether the entity has found something to do or to wait for. */

static bool act_in_range(World *world, int32_t e, const Order *order, int32_t target)
{
    if (order->kind == ORDER_ATTACK) {
        attack(world, e, target);
        return true;
    }
    if (order->kind == ORDER_CAST && !try_cast(world, e, order))
        return true;
    world->casts.ordered[e] = true;
    end_order(world, e, REFUSAL_NONE);
    return order->kind == ORDER_CAST;
}

static bool approach(World *world, int32_t e, Place goal, const Progress *progress)
{
    const bool blocked = progress->kind == PROGRESS_BLOCKED;
    if (gives_up(world, e, goal, blocked ? FRUSTRATION_BLOCKED : 1)) {
        end_order(world, e, REFUSAL_NO_WAY);
        return false;
    }
    if (blocked)
        think_in(world, e, RETRY_MS);
    else
        entity_step(world, e, progress->place, progress->ticks);
    return true;
}

static bool carry_out(World *world, int32_t e, const Order *order)
{
    const int32_t target = entity_find_seen(world, e, order->target);
    if (order->target != ENTITY_NONE && target == INDEX_NONE) {
        const bool dead = entity_was_seen_to_die(world, world->entities.team[e], order->target);
        end_order(world, e, dead ? REFUSAL_NONE : REFUSAL_UNSEEN);
        return false;
    }
    if (order->kind == ORDER_ATTACK && !is_worth_attacking(world, e, target)) {
        end_order(world, e, REFUSAL_NONE);
        return false;
    }
    const Place goal = target == INDEX_NONE ? order->place : world->entities.place[target];
    const Progress progress = world->game->space->advance(world, e, order, goal);
    switch (progress.kind) {
    case PROGRESS_IN_RANGE:
        return act_in_range(world, e, order, target);
    case PROGRESS_CAST:
        try_cast(world, e,
                 &(Order){ORDER_CAST, progress.ability, REF_NONE, ENTITY_NONE, progress.place});
        return true;
    case PROGRESS_STEP:
    case PROGRESS_BLOCKED:
        return approach(world, e, goal, &progress);
    default:
        end_order(world, e, progress.reason);
        return false;
    }
}

static void think(World *world, int32_t e)
{
    if (cast_continue(world, e))
        return;
    for (Order order = order_current(world, e); order.kind != ORDER_NONE;
         order = order_current(world, e))
        if (carry_out(world, e, &order))
            return;
    stand_ground(world, e);
}

void orders_step(World *world)
{
    for (int32_t e = 0; e < world->entities.extent; e++)
        if (world->entities.think_tick[e] <= world->tick)
            think(world, e);
}
