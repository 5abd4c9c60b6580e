/* Puts rules into words. */
#include "client/games/arena/describe.h"

static Phrase joined(const char *first, const char *separator, const char *second)
{
    return phrase("%s%s%s", first, first[0] != '\0' && second[0] != '\0' ? separator : "", second);
}

Phrase describe_both(const char *first, const char *second)
{
    return joined(first, "\n", second);
}

static Phrase headed(const char *heading, Phrase text)
{
    return text.text[0] != '\0' ? phrase("%s %s", heading, text.text) : text;
}

Phrase describe_boost(Boost boost)
{
    const struct {
        int32_t amount;
        const char *of;
    } parts[] = {{boost.power, "% power"},
                 {boost.haste, "% haste"},
                 {boost.armour, "% armour"},
                 {boost.health, " health"},
                 {boost.regeneration, " regeneration"},
                 {boost.sight, " sight"}};
    Phrase all = {""};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].amount != 0)
            all = joined(all.text, ", ", phrase("%+d%s", parts[i].amount, parts[i].of).text);
    return all;
}

static Phrase describe_effect(const EffectRules *effect)
{
    const Phrase period = effect->period_ms == 1000
                              ? phrase("a second")
                              : phrase("every %g s", effect->period_ms / 1000.0);
    switch (effect->kind) {
    case EFFECT_DAMAGE:
        return phrase("%u %s damage %s", effect->amount, damage_type_names[effect->type],
                      period.text);
    case EFFECT_HEAL:
        return phrase("heals %u %s", effect->amount, period.text);
    case EFFECT_SHIELD:
        return phrase("absorbs %u damage", effect->amount);
    case EFFECT_SILENCE:
        return phrase("cannot cast");
    case EFFECT_SLOW:
        return phrase("%u%% slower", effect->amount);
    default:
        return describe_boost(
            (Boost){.power = effect->power, .haste = effect->haste, .armour = effect->armour});
    }
}

static Phrase describe_aura(const Rules *rules, AuraRules aura)
{
    if (aura.effect == REF_NONE)
        return (Phrase){""};
    static const char *const whom[2][2] = {{"enemies", "enemy mages"},
                                           {"friends", "friendly mages"}};
    const EffectRules *effect = &rules->effects[aura.effect];
    return phrase("Aura on %s within %u: %s", whom[effect_helps(effect)][aura.heroes_only],
                  aura.radius, describe_effect(effect).text);
}

Phrase describe_condition(const Rules *rules, const EntityRow *entity)
{
    static const char *const states[EFFECT_KIND_COUNT] = {
        [EFFECT_DAMAGE] = "losing health", [EFFECT_HEAL] = "healing",
        [EFFECT_SHIELD] = "shielded",      [EFFECT_SILENCE] = "silenced",
        [EFFECT_SLOW] = "slowed",          [EFFECT_BOON] = "strengthened",
        [EFFECT_CURSE] = "cursed",
    };
    uint32_t kinds = entity->effects;
    Phrase all = {""};
    if (kinds != 0 && entity->effect != REF_NONE) {
        const EffectRules *newest = &rules->effects[entity->effect];
        all = phrase("%s (%s)", newest->name, describe_effect(newest).text);
        kinds &= ~(1U << newest->kind);
    }
    for (uint32_t kind = 0; kind < EFFECT_KIND_COUNT; kind++)
        if ((kinds >> kind & 1) != 0)
            all = joined(all.text, ", ", states[kind]);
    return headed("Now:", all);
}

static Phrase describe_result(const Rules *rules, const ResultRules *result)
{
    const Phrase amount = result->min == result->max ? phrase("%u", result->min)
                                                     : phrase("%u–%u", result->min, result->max);
    switch (result->kind) {
    case RESULT_DAMAGE:
        return phrase("%s %s damage", amount.text, damage_type_names[result->type]);
    case RESULT_DRAIN:
        return phrase("%s health drained", amount.text);
    case RESULT_HEAL:
        return phrase("%s health restored", amount.text);
    case RESULT_EFFECT:
        return phrase("%s", result->effect != REF_NONE ? rules->effects[result->effect].name : "");
    case RESULT_TERRAIN:
        return phrase("%s", result->terrain != REF_NONE
                                ? phrase("Makes %s", rules->terrains[result->terrain].name).text
                                : "");
    default:
        return (Phrase){""};
    }
}

static Phrase describe_results(const Rules *rules, const AbilityRules *ability)
{
    Phrase all = {""};
    for (uint16_t i = 0; i < ability->results_count; i++)
        all = joined(all.text, ", ", describe_result(rules, &ability->results[i]).text);
    if (ability->delivery == DELIVERY_CHANNEL)
        all = phrase("%s, %u times", all.text, ability->pulses);
    return ability->radius > 0 ? joined(all.text, ", ", "in an area") : all;
}

static Phrase describe_lasting(const Rules *rules, const AbilityRules *ability)
{
    Phrase all = {""};
    for (uint16_t i = 0; i < ability->results_count; i++) {
        const ResultRules *result = &ability->results[i];
        if (result->kind != RESULT_EFFECT || result->effect == REF_NONE)
            continue;
        const EffectRules *effect = &rules->effects[result->effect];
        all = describe_both(all.text,
                            phrase("%s: %s, for\u00a0%g\u00a0s", effect->name,
                                   describe_effect(effect).text, effect->duration_ms / 1000.0)
                                .text);
    }
    return all;
}

static Phrase describe_outcome(const Rules *rules, const AbilityRules *ability)
{
    return describe_both(describe_results(rules, ability).text,
                         describe_lasting(rules, ability).text);
}

Phrase describe_ability(const Rules *rules, Ref ability)
{
    if (ability == REF_NONE)
        return (Phrase){""};
    const AbilityRules *kind = &rules->abilities[ability];
    const Phrase reach = phrase("Range %u · cast %g s", kind->range, kind->cast_ms / 1000.0);
    const Phrase cooldown = phrase("cooldown %g s", kind->cooldown_ms / 1000.0);
    return describe_both(
        describe_outcome(rules, kind).text,
        joined(reach.text, " · ", kind->cooldown_ms > 0 ? cooldown.text : "").text);
}

Phrase describe_upgrade(const Rules *rules, Ref upgrade)
{
    const UpgradeRules *kind = &rules->upgrades[upgrade];
    const Phrase adds =
        describe_both(describe_boost(kind->boost).text, describe_aura(rules, kind->aura).text);
    return describe_both(describe_ability(rules, kind->ability).text, adds.text);
}

Phrase describe_item(const Rules *rules, Ref item)
{
    const ItemRules *kind = &arena_rules(rules)->items[item];
    if (kind->ability == REF_NONE)
        return describe_boost(kind->boost);
    return kind->kind == ITEM_SCROLL ? describe_ability(rules, kind->ability)
                                     : describe_outcome(rules, &rules->abilities[kind->ability]);
}

/* The types of damage whose resistance has that sign. */
static Phrase describe_resistances(const UnitRules *unit, const char *heading, int32_t sign)
{
    Phrase types = {""};
    for (int32_t type = 0; type < DAMAGE_TYPE_COUNT; type++) {
        const int32_t percent = unit->resistance[type] * sign;
        if (percent > 0)
            types =
                joined(types.text, ", ", phrase("%s %d%%", damage_type_names[type], percent).text);
    }
    return headed(heading, types);
}

Phrase describe_fighter(const Rules *rules, Ref unit, const Variant *variant, uint32_t sight)
{
    Phrase all = phrase("Sight %u", sight);
    if (variant->ability != REF_NONE) {
        const AbilityRules *kind = &rules->abilities[variant->ability];
        all = phrase("%s: %s\nRange %u · sight %u", kind->name, describe_results(rules, kind).text,
                     kind->range, sight);
    }
    all = describe_both(all.text, describe_aura(rules, variant->aura).text);
    all = describe_both(all.text, headed("Boosts:", describe_boost(variant->boost)).text);
    all = describe_both(all.text, describe_resistances(&rules->units[unit], "Resists", 1).text);
    return describe_both(all.text, describe_resistances(&rules->units[unit], "Weak to", -1).text);
}

Phrase describe_unit(const Rules *rules, Ref unit)
{
    const UnitRules *kind = &rules->units[unit];
    const Variant plain = unit_variant(rules, unit, 0);
    Phrase ground = {""};
    for (uint16_t i = 0; i < kind->stands_on_count; i++)
        if (kind->stands_on[i] != REF_NONE)
            ground = phrase("%s%s%s", ground.text, ground.text[0] == '\0' ? "Stands on: " : ", ",
                            rules->terrains[kind->stands_on[i]].name);
    return describe_both(phrase("%u gold · %u health\n%s", kind->price, kind->health,
                                describe_fighter(rules, unit, &plain, kind->sight).text)
                             .text,
                         ground.text);
}
