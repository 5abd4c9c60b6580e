/* What a mage may do, as far as its own row tells. */
#include "common/games/arena/arena.h"

Refusal arena_learn_refusal(const Rules *rules, const MageRow *mage, Ref skill)
{
    if (!career_offers(rules, mage->skills, mage->level, skill))
        return REFUSAL_NOT_OFFERED;
    if (mage->points < rules->skills[skill].points)
        return REFUSAL_NO_POINTS;
    return mage->gold < rules->skills[skill].gold ? REFUSAL_TOO_EXPENSIVE : REFUSAL_NONE;
}

static Refusal purchase_refusal(const Rules *rules, const MageRow *mage, Ref unit, Role role,
                                Refusal limit)
{
    if (rules->units[unit].role != role || !career_knows_unit(rules, mage->skills, unit))
        return REFUSAL_NOT_LEARNED;
    if (mage->entity == VIEW_ID_NONE)
        return REFUSAL_HERO_DEAD;
    if (limit != REFUSAL_NONE)
        return limit;
    return mage->gold < rules->units[unit].price ? REFUSAL_TOO_EXPENSIVE : REFUSAL_NONE;
}

Refusal arena_summon_refusal(const Rules *rules, const MageRow *mage, Ref unit)
{
    return purchase_refusal(rules, mage, unit, ROLE_UNIT,
                            mage->units < mage->slots ? REFUSAL_NONE : REFUSAL_NO_SLOT);
}

Refusal arena_tower_refusal(const Rules *rules, const MageRow *mage, Ref unit)
{
    const bool room = mage->towers < arena_battle(rules)->towers;
    return purchase_refusal(rules, mage, unit, ROLE_TOWER,
                            room ? REFUSAL_NONE : REFUSAL_TOO_MANY_TOWERS);
}

Refusal arena_spell_refusal(const Rules *rules, const MageRow *mage, Ref ability, uint32_t tick)
{
    for (uint32_t i = 0; i < BAR_SIZE; i++) {
        if (mage->bar[i] != ability)
            continue;
        if (mage->entity == VIEW_ID_NONE)
            return REFUSAL_HERO_DEAD;
        return tick < mage->ready_tick[i] ? REFUSAL_COOLDOWN : REFUSAL_NONE;
    }
    return career_knows_ability(rules, mage->skills, ability) ? REFUSAL_NOT_MEMORISED
                                                              : REFUSAL_NOT_LEARNED;
}

Refusal arena_memorise_refusal(const Rules *rules, const MageRow *mage, Ref ability, uint32_t slot)
{
    if (slot >= BAR_SIZE)
        return REFUSAL_MALFORMED;
    if (!career_knows_ability(rules, mage->skills, ability))
        return REFUSAL_NOT_LEARNED;
    if (slot == 0 && rules->abilities[ability].aim != AIM_ENEMY)
        return REFUSAL_NOT_AN_ATTACK;
    return mage->entity == VIEW_ID_NONE ? REFUSAL_HERO_DEAD : REFUSAL_NONE;
}

Refusal arena_item_refusal(const MageRow *mage, Ref item)
{
    for (uint32_t i = 0; i < ARENA_BACKPACK_SIZE; i++)
        if (mage->backpack[i] == item)
            return mage->entity == VIEW_ID_NONE ? REFUSAL_HERO_DEAD : REFUSAL_NONE;
    return REFUSAL_NOT_CARRIED;
}

Refusal arena_upgrade_refusal(const Rules *rules, const MageRow *mage, Ref offer)
{
    if (offer == REF_NONE)
        return REFUSAL_NOT_OFFERED;
    return mage->gold < rules->upgrades[offer].price ? REFUSAL_TOO_EXPENSIVE : REFUSAL_NONE;
}

Refusal arena_skin_refusal(const Rules *rules, const MageRow *mage, Ref skin)
{
    return skin == REF_NONE || mage->level >= arena_rules(rules)->skins[skin].level
               ? REFUSAL_NONE
               : REFUSAL_LEVEL_TOO_LOW;
}

uint32_t arena_repair_price(const Rules *rules, uint32_t worth, int32_t health, int32_t health_max)
{
    return price_of_repair(worth, arena_battle(rules)->repair_percent, health, health_max);
}

uint32_t arena_refund(const Rules *rules, Ref unit, uint32_t grade, int32_t health,
                      int32_t health_max)
{
    const uint64_t whole =
        (uint64_t)unit_variant(rules, unit, grade).worth * arena_battle(rules)->refund_percent;
    return (uint32_t)(whole * (uint64_t)health / (100 * (uint64_t)health_max));
}

Refusal arena_surrender_refusal(const Rules *rules, const MatchSetup *setup)
{
    const Scenario *scenario = rules_find_scenario(rules, setup->scenario);
    return scenario != NULL && scenario->kind == SCENARIO_CAMPAIGN ? REFUSAL_SEAT_IS_SHARED
                                                                   : REFUSAL_NONE;
}
