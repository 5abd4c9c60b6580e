/* Sorts abilities by what they do. */
#include "client/games/arena/scene/looks.h"

enum { BINDING_PERCENT = 75, LOBBED_FLIGHT_MS = 120 };

bool effect_binds(const EffectRules *effect)
{
    return effect->kind == EFFECT_SLOW && effect->amount >= BINDING_PERCENT;
}

bool look_is_magic(Look look)
{
    return look != LOOK_BLOW && look != LOOK_ARROW && look != LOOK_STONE;
}

static const EffectRules *effect_of(const Rules *rules, const AbilityRules *ability)
{
    const ResultRules *result = ability_result(ability, RESULT_EFFECT);
    const bool named = result && result->effect >= 0 && result->effect < rules->effects_count;
    return named ? &rules->effects[result->effect] : NULL;
}

static Look projectile_look(const AbilityRules *ability, const ResultRules *damage)
{
    static const Look by_type[DAMAGE_TYPE_COUNT] = {
        [DAMAGE_PHYSICAL] = LOOK_ARROW, [DAMAGE_FIRE] = LOOK_FIREBALL, [DAMAGE_FROST] = LOOK_SHARD,
        [DAMAGE_POISON] = LOOK_GLOB,    [DAMAGE_ARCANE] = LOOK_ORB,
    };
    const Look look = damage ? by_type[damage->type] : LOOK_ORB;
    return look == LOOK_ARROW && ability->flight_ms >= LOBBED_FLIGHT_MS ? LOOK_STONE : look;
}

static Look terrain_look(const Rules *rules, Ref terrain)
{
    const bool floods =
        terrain >= 0 && terrain < rules->terrains_count && rules->terrains[terrain].liquid;
    return floods ? LOOK_FLOOD : LOOK_UPHEAVAL;
}

Look look_of(const Rules *rules, const AbilityRules *ability)
{
    static const Look by_type[DAMAGE_TYPE_COUNT] = {
        [DAMAGE_PHYSICAL] = LOOK_SPIKE,   [DAMAGE_FIRE] = LOOK_METEOR,
        [DAMAGE_FROST] = LOOK_BLIZZARD,   [DAMAGE_POISON] = LOOK_CLOUD,
        [DAMAGE_ARCANE] = LOOK_LIGHTNING,
    };
    static const Look by_effect[EFFECT_KIND_COUNT] = {
        [EFFECT_DAMAGE] = LOOK_CLOUD, [EFFECT_HEAL] = LOOK_HEAL,     [EFFECT_SHIELD] = LOOK_WARD,
        [EFFECT_SILENCE] = LOOK_HUSH, [EFFECT_SLOW] = LOOK_BLIZZARD, [EFFECT_BOON] = LOOK_BOON,
        [EFFECT_CURSE] = LOOK_CURSE,
    };
    const ResultRules *damage = ability_result(ability, RESULT_DAMAGE);
    const ResultRules *terrain = ability_result(ability, RESULT_TERRAIN);
    const EffectRules *effect = effect_of(rules, ability);
    if (ability->delivery == DELIVERY_MELEE)
        return LOOK_BLOW;
    if (ability->delivery == DELIVERY_PROJECTILE)
        return projectile_look(ability, damage);
    if (terrain)
        return terrain_look(rules, terrain->terrain);
    if (ability_result(ability, RESULT_DRAIN))
        return LOOK_DRAIN;
    if (effect && effect_binds(effect) && !(damage && damage->type == DAMAGE_FROST))
        return LOOK_ROOTS;
    if (damage)
        return by_type[damage->type];
    if (ability_result(ability, RESULT_HEAL))
        return LOOK_HEAL;
    return effect ? by_effect[effect->kind] : LOOK_NONE;
}
