/* Target policies. */
#include "server/sim/targets.h"

#include "server/sim/abilities.h"

bool target_is_worthwhile(const World *world, int32_t e, int32_t target)
{
    const Entities *entities = &world->entities;
    return ability_suits(world, e, entities->attack[e], target) &&
           (world->rules->abilities[entities->attack[e]].aim != AIM_FRIEND ||
            entities->health[target] < entities->health_max[target]);
}

/* Each is lower for the better target. */
typedef int64_t Rank(const World *world, int32_t e, int32_t target);

static int64_t by_health(const World *world, int32_t e, int32_t target)
{
    (void)e;
    return world->entities.health[target];
}

static int64_t by_distance(const World *world, int32_t e, int32_t target)
{
    return entity_distance(world, e, world->entities.place[target]);
}

/* By what anyone can tell from the kind of unit, so that the choice gives away no secret. */
static int64_t by_threat(const World *world, int32_t e, int32_t target)
{
    const Rules *rules = world->rules;
    const UnitRules *unit = entity_rules(world, target);
    const ResultRules *ours =
        ability_result(&rules->abilities[world->entities.attack[e]], RESULT_DAMAGE);
    const int32_t resistance = ours == NULL ? 0 : unit->resistance[ours->type];
    return -(int64_t)ability_damage_per_minute(&rules->abilities[unit->ability]) *
           (100 - resistance);
}

int32_t target_choose(const World *world, int32_t e, Place place, int32_t radius)
{
    static Rank *const ranks[POLICY_COUNT] = {
        [POLICY_WEAKEST] = by_health, [POLICY_NEAREST] = by_distance, [POLICY_THREAT] = by_threat};
    int32_t cells[SPACE_CELLS_MAX], chosen = INDEX_NONE;
    int64_t best = INT64_MAX;
    const int32_t count = world->game->space->cells_near(world, place, radius, cells);
    for (int32_t i = 0; i < count; i++) {
        CELL_EACH (other, world, cells[i]) {
            if (!target_is_worthwhile(world, e, other) ||
                entity_find_seen(world, e, entity_handle(world, other)) == INDEX_NONE)
                continue;
            const int64_t rank = ranks[world->entities.policy[e]](world, e, other);
            chosen = rank < best ? other : chosen;
            best = rank < best ? rank : best;
        }
    }
    return chosen;
}
