/* Puts rules into words. */
#include "client/games/arena/describe.h"

#include <string.h>

static Phrase joined(const char *first, const char *separator, const char *second)
{
    return phrase("%s%s%s", first, first[0] != '\0' && second[0] != '\0' ? separator : "", second);
}

Phrase describe_both(const char *first, const char *second)
{
    return joined(first, "\n", second);
}

Phrase describe_seconds(uint32_t ms)
{
    return phrase_decimal(ms / 1000.0, ms % 1000 == 0 ? 0 : ms % 100 == 0 ? 1 : 2);
}

static Phrase listed(Phrase list, Phrase next)
{
    return joined(list.text, ", ", next.text);
}

Phrase describe_boost(Boost boost)
{
    const struct {
        int32_t amount;
        Phrase text;
    } parts[] = {{boost.power, phrase(_("%+d%% power"), boost.power)},
                 {boost.haste, phrase(_("%+d%% haste"), boost.haste)},
                 {boost.armour, phrase(_("%+d%% armour"), boost.armour)},
                 {boost.health, phrase(_("%+d health"), boost.health)},
                 {boost.regeneration, phrase(_("%+d regeneration"), boost.regeneration)},
                 {boost.sight, phrase(_("%+d sight"), boost.sight)}};
    Phrase all = {""};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].amount != 0)
            all = listed(all, parts[i].text);
    return all;
}

static Phrase describe_damage(Phrase amount, uint32_t type)
{
    const char *const formats[DAMAGE_TYPE_COUNT] = {[DAMAGE_PHYSICAL] = _("%s physical damage"),
                                                    [DAMAGE_FIRE] = _("%s fire damage"),
                                                    [DAMAGE_FROST] = _("%s frost damage"),
                                                    [DAMAGE_POISON] = _("%s poison damage"),
                                                    [DAMAGE_ARCANE] = _("%s arcane damage")};
    return phrase(formats[type], amount.text);
}

static Phrase describe_healing(Phrase amount)
{
    return phrase(_("%s health restored"), amount.text);
}

static Phrase describe_rate(Phrase what, uint32_t period_ms)
{
    /* Translators: the first %s is such as "3 fire damage". */
    return period_ms == 1000
               ? phrase(_("%s a second"), what.text)
               : phrase(_("%s every %s s"), what.text, describe_seconds(period_ms).text);
}

static Phrase describe_effect(const EffectRules *effect)
{
    const Phrase amount = phrase("%u", effect->amount);
    switch (effect->kind) {
    case EFFECT_DAMAGE:
        return describe_rate(describe_damage(amount, effect->type), effect->period_ms);
    case EFFECT_HEAL:
        return describe_rate(describe_healing(amount), effect->period_ms);
    case EFFECT_SHIELD:
        return phrase(_("absorbs %u damage"), effect->amount);
    case EFFECT_SILENCE:
        return phrase("%s", _("cannot cast"));
    case EFFECT_SLOW:
        return phrase(_("%u%% slower"), effect->amount);
    default:
        return describe_boost(
            (Boost){.power = effect->power, .haste = effect->haste, .armour = effect->armour});
    }
}

static Phrase describe_aura(const Rules *rules, AuraRules aura)
{
    if (aura.effect == REF_NONE)
        return (Phrase){""};
    const char *const formats[2][2] = {
        {_("Aura on enemies within %u: %s"), _("Aura on enemy mages within %u: %s")},
        {_("Aura on friends within %u: %s"), _("Aura on friendly mages within %u: %s")}};
    const EffectRules *effect = &rules->effects[aura.effect];
    return phrase(formats[effect_helps(effect)][aura.heroes_only], aura.radius,
                  describe_effect(effect).text);
}

Phrase describe_condition(const Rules *rules, const EntityRow *entity)
{
    static const char *const states[EFFECT_KIND_COUNT] = {
        [EFFECT_DAMAGE] = N_("losing health"), [EFFECT_HEAL] = N_("healing"),
        [EFFECT_SHIELD] = N_("shielded"),      [EFFECT_SILENCE] = N_("silenced"),
        [EFFECT_SLOW] = N_("slowed"),          [EFFECT_BOON] = N_("strengthened"),
        [EFFECT_CURSE] = N_("cursed"),
    };
    uint32_t kinds = entity->effects;
    Phrase all = {""};
    if (kinds != 0 && entity->effect != REF_NONE) {
        const EffectRules *newest = &rules->effects[entity->effect];
        all = phrase("%s (%s)", _(newest->name), describe_effect(newest).text);
        kinds &= ~(1U << newest->kind);
    }
    for (uint32_t kind = 0; kind < EFFECT_KIND_COUNT; kind++)
        if ((kinds >> kind & 1) != 0)
            all = joined(all.text, ", ", _(states[kind]));
    return all.text[0] != '\0' ? phrase(_("Now: %s"), all.text) : all;
}

static Phrase describe_result(const Rules *rules, const ResultRules *result)
{
    const Phrase amount = result->min == result->max ? phrase("%u", result->min)
                                                     : phrase("%u–%u", result->min, result->max);
    switch (result->kind) {
    case RESULT_DAMAGE:
        return describe_damage(amount, result->type);
    case RESULT_DRAIN:
        return phrase(_("%s health drained"), amount.text);
    case RESULT_HEAL:
        return describe_healing(amount);
    case RESULT_EFFECT:
        return phrase("%s",
                      result->effect != REF_NONE ? _(rules->effects[result->effect].name) : "");
    case RESULT_TERRAIN:
        return result->terrain != REF_NONE
                   ? phrase(_("Makes %s"), _(rules->terrains[result->terrain].name))
                   : (Phrase){""};
    default:
        return (Phrase){""};
    }
}

static Phrase describe_results(const Rules *rules, const AbilityRules *ability)
{
    Phrase all = {""};
    for (uint16_t i = 0; i < ability->results_count; i++)
        all = listed(all, describe_result(rules, &ability->results[i]));
    if (ability->delivery == DELIVERY_CHANNEL)
        all = phrase(_("%s, %u times"), all.text, ability->pulses);
    return ability->radius > 0 ? joined(all.text, ", ", _("in an area")) : all;
}

static Phrase describe_lasting(const Rules *rules, const AbilityRules *ability)
{
    Phrase all = {""};
    for (uint16_t i = 0; i < ability->results_count; i++) {
        const ResultRules *result = &ability->results[i];
        if (result->kind != RESULT_EFFECT || result->effect == REF_NONE)
            continue;
        const EffectRules *effect = &rules->effects[result->effect];
        all = describe_both(all.text, phrase(_("%s: %s, for\u00a0%s\u00a0s"), _(effect->name),
                                             describe_effect(effect).text,
                                             describe_seconds(effect->duration_ms).text)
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
    const Phrase reach =
        phrase(_("Range %u · cast %s s"), kind->range, describe_seconds(kind->cast_ms).text);
    const Phrase cooldown = phrase(_("cooldown %s s"), describe_seconds(kind->cooldown_ms).text);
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
static Phrase describe_resistances(const UnitRules *unit, int32_t sign)
{
    const char *const formats[DAMAGE_TYPE_COUNT] = {[DAMAGE_PHYSICAL] = _("physical %d%%"),
                                                    [DAMAGE_FIRE] = _("fire %d%%"),
                                                    [DAMAGE_FROST] = _("frost %d%%"),
                                                    [DAMAGE_POISON] = _("poison %d%%"),
                                                    [DAMAGE_ARCANE] = _("arcane %d%%")};
    Phrase types = {""};
    for (int32_t type = 0; type < DAMAGE_TYPE_COUNT; type++)
        if (unit->resistance[type] * sign > 0)
            types = listed(types, phrase(formats[type], unit->resistance[type] * sign));
    if (types.text[0] == '\0')
        return types;
    return phrase(sign > 0 ? _("Resists %s") : _("Weak to %s"), types.text);
}

Phrase describe_fighter(const Rules *rules, Ref unit, const Variant *variant, uint32_t sight)
{
    Phrase all = phrase(_("Sight %u"), sight);
    if (variant->ability != REF_NONE) {
        const AbilityRules *kind = &rules->abilities[variant->ability];
        all = phrase(_("%s: %s\nRange %u · sight %u"), _(kind->name),
                     describe_results(rules, kind).text, kind->range, sight);
    }
    all = describe_both(all.text, describe_aura(rules, variant->aura).text);
    const Phrase boost = describe_boost(variant->boost);
    if (boost.text[0] != '\0')
        all = describe_both(all.text, phrase(_("Boosts: %s"), boost.text).text);
    all = describe_both(all.text, describe_resistances(&rules->units[unit], 1).text);
    return describe_both(all.text, describe_resistances(&rules->units[unit], -1).text);
}

Phrase describe_unit(const Rules *rules, Ref unit)
{
    const UnitRules *kind = &rules->units[unit];
    const Variant plain = unit_variant(rules, unit, 0);
    Phrase ground = {""};
    for (uint16_t i = 0; i < kind->stands_on_count; i++)
        if (kind->stands_on[i] != REF_NONE)
            ground = joined(ground.text, ", ", _(rules->terrains[kind->stands_on[i]].name));
    if (ground.text[0] != '\0')
        ground = phrase(_("Stands on: %s"), ground.text);
    return describe_both(phrase(_("%u gold · %u health\n%s"), kind->price, kind->health,
                                describe_fighter(rules, unit, &plain, kind->sight).text)
                             .text,
                         ground.text);
}

Phrase describe_for(InputDevice device, const char *text)
{
    /* Translators: for a finger the second of each pair takes the place of the first, wherever
     * that stands in Arena's texts. So word every "click" with exactly these. */
    const char *const verbs[][2] = {
        {C_("begins a sentence", "Click"), C_("begins a sentence", "Tap")},
        {C_("within a sentence", "click"), C_("within a sentence", "tap")}};
    if (device != DEVICE_FINGER)
        return phrase("%s", text);
    Phrase said = {""};
    while (*text != '\0') {
        const size_t length = SDL_max(1, strcspn(text, " \n.,:;!?"));
        Phrase word = phrase("%.*s", (int)length, text);
        for (size_t i = 0; i < COUNT_OF(verbs); i++)
            if (strcmp(word.text, verbs[i][0]) == 0)
                word = phrase("%s", verbs[i][1]);
        SDL_strlcat(said.text, word.text, sizeof said.text);
        text += length;
    }
    return said;
}
