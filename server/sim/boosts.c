/* Boosts. */
#include "server/sim/boosts.h"

#include "common/rules/upgrades.h"
#include "server/sim/effects.h"
#include "server/sim/heroes.h"

/* Armour alone never makes anything immune. */
enum { PERCENT_MIN = -90, PERCENT_MAX = 1000, ARMOUR_MAX = 80 };

static int32_t clamp(int32_t value, int32_t low, int32_t high)
{
    return value < low ? low : value > high ? high : value;
}

void boosts_refresh(World *world, int32_t e)
{
    Entities *entities = &world->entities;
    const UnitRules *unit = entity_rules(world, e);
    const Seat seat = entities->seat[e];
    const Variant variant = unit_variant(world->rules, entities->unit[e], entities->grade[e]);
    Boost boost = variant.boost;
    entities->attack[e] = variant.ability;
    if (seat != SEAT_NONE)
        boost = boost_sum(
            boost, career_totals(world->rules, hero_skills(world, seat), world->seats.level[seat])
                       .boosts[unit->role]);
    /* A game with no heroes leaves every role at 0. */
    if (unit->role == ROLE_HERO && world->game->gear != NULL) {
        boost = boost_sum(boost, world->game->gear(world, seat));
        entities->attack[e] = hero_bar(world, seat)[0];
    }
    if (world->game->upgrades != NULL)
        boost = boost_sum(boost, world->game->upgrades(world, e));
    const int32_t health_max = clamp(unit->health + boost.health, 1, HEALTH_MAX);
    entities->health[e] =
        clamp(entities->health[e] + health_max - entities->health_max[e], 1, health_max);
    entities->health_max[e] = health_max;
    entities->power[e] = (int16_t)clamp(boost.power, PERCENT_MIN, PERCENT_MAX);
    entities->haste[e] = (int16_t)clamp(boost.haste, PERCENT_MIN, PERCENT_MAX);
    entities->armour[e] = (int16_t)clamp(boost.armour, PERCENT_MIN, PERCENT_MAX);
    entities->regeneration[e] = (int16_t)clamp(boost.regeneration, 0, HEALTH_MAX);
    entities->aura[e] = variant.aura.radius > 0 ? variant.aura.effect : (Ref)REF_NONE;
    entities->aura_radius[e] = variant.aura.radius;
    entities->aura_heroes_only[e] = variant.aura.heroes_only;
    const int32_t sight = clamp(unit->sight + boost.sight, 0, RANGE_MAX);
    if (sight != entities->sight[e])
        entity_set_sight(world, e, sight);
}

int32_t boosts_power(const World *world, int32_t e)
{
    return clamp(world->entities.power[e] + effects_summary(world, e).power, PERCENT_MIN,
                 PERCENT_MAX);
}

uint32_t boosts_cooldown_ms(const World *world, int32_t e, uint32_t cooldown_ms)
{
    const int32_t haste =
        clamp(world->entities.haste[e] + effects_summary(world, e).haste, PERCENT_MIN, PERCENT_MAX);
    return cooldown_ms * 100 / (uint32_t)(100 + haste);
}

int32_t boosts_resistance(const World *world, int32_t e, DamageType type)
{
    const int32_t own = entity_rules(world, e)->resistance[type];
    const int32_t armour = world->entities.armour[e] + effects_summary(world, e).armour;
    return own > ARMOUR_MAX ? own : clamp(own + armour, -100, ARMOUR_MAX);
}
