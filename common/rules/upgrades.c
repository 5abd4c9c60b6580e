/* Upgrade trees. */
#include "common/rules/upgrades.h"

static void offer(Variant *variant, const Ref next[2], uint16_t count)
{
    const bool branches = count == 2 && variant->upgrade_count < UPGRADE_DEPTH;
    for (uint32_t i = 0; i < 2; i++)
        variant->offers[i] = branches ? next[i] : (Ref)REF_NONE;
}

Variant unit_variant(const Rules *rules, Ref unit, uint32_t grade)
{
    const UnitRules *base = &rules->units[unit];
    Variant variant = {.ability = base->ability, .aura = base->aura, .worth = base->price};
    offer(&variant, base->upgrades, base->upgrades_count);
    /* After its leading one, the bits of grade + 1 are the choices that were made. */
    for (int32_t bit = 30 - __builtin_clz(grade + 1); bit >= 0; bit--) {
        const Ref chosen = variant.offers[(grade + 1) >> bit & 1];
        if (chosen == REF_NONE)
            break;
        const UpgradeRules *upgrade = &rules->upgrades[chosen];
        variant.upgrades[variant.upgrade_count++] = chosen;
        variant.worth += upgrade->price;
        variant.boost = boost_sum(variant.boost, upgrade->boost);
        if (upgrade->ability != REF_NONE)
            variant.ability = upgrade->ability;
        if (upgrade->aura.effect != REF_NONE)
            variant.aura = upgrade->aura;
        offer(&variant, upgrade->next, upgrade->next_count);
    }
    return variant;
}
