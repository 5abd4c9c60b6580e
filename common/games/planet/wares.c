/* Gains and prices, and the checks of upgrading and repairing. */
#include "common/games/planet/wares.h"

Ref planet_ware(const Rules *rules, Purpose purpose)
{
    const Economy *economy = &planet_rules(rules)->economy;
    for (uint16_t i = 0; i < economy->wares_count; i++)
        if (rules->units[economy->wares[i]].purpose == purpose)
            return economy->wares[i];
    return REF_NONE;
}

int32_t building_stat(const Rules *rules, Ref unit, uint8_t grade, Stat stat)
{
    const UnitRules *kind = &rules->units[unit];
    const int32_t base = stat == STAT_RANGE         ? kind->range
                         : stat == STAT_PERFORMANCE ? kind->rate
                                                    : kind->health;
    for (uint16_t i = 0; grade > 0 && i < kind->sells_count; i++)
        if (rules->upgrades[kind->sells[i]].stat == stat)
            return upgrade_gain(&rules->upgrades[kind->sells[i]], base, grade_level(grade, stat));
    return base;
}

Price upgrade_price(const UpgradeRules *upgrade, int32_t level)
{
    uint32_t times = 1;
    for (uint8_t i = 0; i < upgrade->exponent; i++)
        times *= (uint32_t)level;
    return price_times(upgrade->cost, times);
}

Price building_worth(const Rules *rules, Ref unit, uint8_t grade)
{
    const UnitRules *kind = &rules->units[unit];
    Price worth = kind->cost;
    for (uint16_t i = 0; i < kind->sells_count; i++) {
        const UpgradeRules *upgrade = &rules->upgrades[kind->sells[i]];
        for (int32_t level = 1;
             upgrade->stat < STAT_LIFE && level <= grade_level(grade, upgrade->stat); level++)
            worth = price_sum(worth, upgrade_price(upgrade, level));
    }
    return worth;
}

int32_t upgrade_level(const UpgradeRules *upgrade, const Building *building, const Robot *robot)
{
    return upgrade->stat < STAT_LIFE ? grade_level(building->grade, upgrade->stat)
                                     : robot->levels[upgrade->stat - STAT_LIFE];
}

Price repair_price(const Rules *rules, Ref unit, uint8_t grade, int32_t health, int32_t health_max)
{
    Price price = building_worth(rules, unit, grade);
    for (int32_t i = 0; i < RESOURCE_COUNT; i++)
        price.of[i] = price_of_repair(price.of[i], planet_rules(rules)->economy.repair_percent,
                                      health_max - health, health_max);
    return price;
}

bool buyer_reaches(const Buyer *buyer, Xyz point, int32_t radius)
{
    return xyz_is_within(buyer->robot->avatar.feet, point,
                         of_decimetres(robot_stat(buyer->globe->rules, buyer->robot, STAT_REACH)) +
                             radius);
}

static bool sells(const UnitRules *unit, Ref upgrade)
{
    for (uint16_t i = 0; i < unit->sells_count; i++)
        if (unit->sells[i] == upgrade)
            return true;
    return false;
}

Refusal upgrade_refusal(const Buyer *buyer, const Building *building, Ref upgrade, Price *price)
{
    const UnitRules *unit = building_rules(buyer->globe, building);
    *price = (Price){0};
    if (!sells(unit, upgrade))
        return REFUSAL_NOT_FOR_SALE;
    const UpgradeRules *sold = &buyer->globe->rules->upgrades[upgrade];
    const int32_t level = upgrade_level(sold, building, buyer->robot);
    if (level >= sold->levels)
        return REFUSAL_HIGHEST_LEVEL;
    *price = upgrade_price(sold, level + 1);
    if (building->team != buyer->robot->team)
        return REFUSAL_NOT_YOURS;
    if (!buyer_reaches(buyer, building->foot, unit_radius(unit)))
        return REFUSAL_OUT_OF_REACH;
    if (sold->stat >= STAT_LIFE && !building->is_powered)
        return REFUSAL_NO_POWER;
    return buyer_refusal(buyer, *price);
}

Refusal repair_refusal(const Buyer *buyer, const EntityRow *row, Xyz foot, Price *price)
{
    const Rules *rules = buyer->globe->rules;
    const UnitRules *unit = &rules->units[row->unit];
    *price = repair_price(rules, row->unit, row->grade, row->health, row->health_max);
    if (unit->purpose == PURPOSE_ROBOT)
        return REFUSAL_BAD_TARGET;
    if (row->health == row->health_max)
        return REFUSAL_UNDAMAGED;
    if (!buyer_reaches(buyer, foot, unit_radius(unit)))
        return REFUSAL_OUT_OF_REACH;
    return (row->state & STATE_UNDER_FIRE) != 0 ? REFUSAL_UNDER_FIRE : buyer_refusal(buyer, *price);
}
