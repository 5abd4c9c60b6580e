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

Phrase describe_ability(const Rules *rules, Ref ability)
{
    const AbilityRules *kind = &rules->abilities[ability];
    return describe_both(describe_results(rules, kind).text,
                         phrase("Range %u · cast %g s · cooldown %g s", kind->range,
                                kind->cast_ms / 1000.0, kind->cooldown_ms / 1000.0)
                             .text);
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
    return types.text[0] != '\0' ? phrase("%s %s", heading, types.text) : types;
}

Phrase describe_fighter(const Rules *rules, Ref unit, Ref ability, uint32_t sight)
{
    Phrase all = phrase("Sight %u", sight);
    if (ability != REF_NONE) {
        const AbilityRules *kind = &rules->abilities[ability];
        all = phrase("%s: %s\nRange %u · sight %u", kind->name, describe_results(rules, kind).text,
                     kind->range, sight);
    }
    all = describe_both(all.text, describe_resistances(&rules->units[unit], "Resists", 1).text);
    return describe_both(all.text, describe_resistances(&rules->units[unit], "Weak to", -1).text);
}

Phrase describe_unit(const Rules *rules, Ref unit)
{
    const UnitRules *kind = &rules->units[unit];
    Phrase ground = {""};
    for (uint16_t i = 0; i < kind->stands_on_count; i++)
        if (kind->stands_on[i] != REF_NONE)
            ground = phrase("%s%s%s", ground.text, ground.text[0] == '\0' ? "Stands on: " : ", ",
                            rules->terrains[kind->stands_on[i]].name);
    return describe_both(phrase("%u gold · %u health\n%s", kind->price, kind->health,
                                describe_fighter(rules, unit, kind->ability, kind->sight).text)
                             .text,
                         ground.text);
}
