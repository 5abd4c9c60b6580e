/* The rules' numbers in words, and the small marks that several parts draw. */
#include "client/games/dreams/reverie.h"

#include "common/rules/career.h"

Phrase phrase_figure(double value)
{
    const int64_t hundredths = llround(value * 100);
    return phrase_decimal(value, hundredths % 100 == 0 ? 0 : hundredths % 10 == 0 ? 1 : 2);
}

static Phrase seconds_of(int64_t ms)
{
    return phrase_figure((double)ms / 1000);
}

static Phrase damage_words(const Rules *rules, const AbilityRules *ability,
                           const ResultRules *result, int32_t level)
{
    const int32_t percent = 100 + lore_growth(&dreams_rules(rules)->lore, level);
    const int32_t least = (result->min * percent + 50) / 100,
                  most = (result->max * percent + 50) / 100;
    const Phrase amount = least == most ? phrase("%d", least) : phrase("%d–%d", least, most);
    const Phrase damage = phrase(result->type == DAMAGE_FIRE    ? _("%s fire damage")
                                 : result->type == DAMAGE_FROST ? _("%s ice damage")
                                                                : _("%s damage"),
                                 amount.text);
    const Phrase period = seconds_of(ability->period_ms);
    if (ability->form == COMES_AS_BEAM)
        return phrase(_("%s every %s s"), damage.text, period.text);
    if (ability->pulses > 1)
        return phrase(_("%s every %s s for %s s"), damage.text, period.text,
                      seconds_of((int64_t)ability->pulses * ability->period_ms).text);
    if (ability->radius > 0 && ability->form == COMES_AS_MISSILE && ability->results_count == 1)
        return phrase(_("%s, with a splash"), damage.text);
    return ability->missiles > 1 ? phrase("%u × %s", ability->missiles, damage.text) : damage;
}

static Phrase effect_words(const EffectRules *effect, int32_t level)
{
    const Phrase seconds =
        seconds_of(effect->duration_ms + (int64_t)effect->level_ms * (level - 1));
    if (effect->kind == EFFECT_SHIELD)
        return phrase(effect->type == DAMAGE_FIRE ? _("Absorbs %d fire damage for %s s")
                                                  : _("Absorbs %d ice damage for %s s"),
                      effect->amount + effect->level_amount * (level - 1), seconds.text);
    return phrase(_("Slows to 1/%u for %s s"), effect->divisor, seconds.text);
}

Phrase power_numbers(const Rules *rules, const AbilityRules *ability, int32_t level)
{
    Phrase all = {""};
    for (const ResultRules *result = ability->results;
         result < ability->results + ability->results_count; result++) {
        if (result->kind != RESULT_DAMAGE && result->kind != RESULT_EFFECT)
            continue;
        all = phrase("%s%s%s", all.text, all.text[0] != '\0' ? " · " : "",
                     result->kind == RESULT_DAMAGE
                         ? damage_words(rules, ability, result, level).text
                         : effect_words(&rules->effects[result->effect], level).text);
    }
    return all;
}

Phrase power_price(const AbilityRules *ability)
{
    return ability->form == COMES_AS_BEAM ? phrase(_("%u energy a second"), ability->energy)
                                          : phrase(_("%u energy, every %s s"), ability->energy,
                                                   seconds_of(ability->cooldown_ms).text);
}

int32_t hero_health_at(const Rules *rules, int32_t level)
{
    const uint32_t no_skills[SKILL_WORDS] = {0};
    return rules->units[dreams_rules(rules)->lore.hero].health +
           career_totals(rules, no_skills, level).boosts[ROLE_HERO].health;
}

float hero_recovery_at(const Rules *rules, int32_t level)
{
    const Well well = mana_well(rules, &rules->units[dreams_rules(rules)->lore.hero], level);
    return (float)well.flow * DREAMS_TICK_HZ / ENERGY_GRAIN;
}

float experience_share(const Rules *rules, uint32_t xp)
{
    const int32_t level = career_level(rules, xp);
    const uint32_t from = career_xp_for_level(rules, level);
    return level == LEVEL_MAX
               ? 1
               : (float)(xp - from) / (float)(career_xp_for_level(rules, level + 1) - from);
}

Phrase experience_words(const Rules *rules, uint32_t xp)
{
    const int32_t level = career_level(rules, xp);
    return level == LEVEL_MAX ? phrase(_("%u experience"), xp)
                              : phrase(_("%u experience. Level %d takes %u."), xp, level + 1,
                                       career_xp_for_level(rules, level + 1));
}

Color nightmare_ink(const UnitRules *unit)
{
    return unit->elements == 1 << DAMAGE_FIRE    ? COLOR_FIRE
           : unit->elements == 1 << DAMAGE_FROST ? COLOR_ICE
                                                 : COLOR_XP;
}

void draw_rating(Canvas *canvas, Spot centre, float size, int32_t rating, float opacity)
{
    for (int32_t i = 0; i < 5; i++)
        draw_icon(canvas, (Spot){centre.x + size * (float)(i - 2), centre.y}, size,
                  i < rating ? ICON_STAR : ICON_STAR_OUTLINE,
                  color_faded(i < rating ? COLOR_ACCENT : COLOR_FAINT, opacity));
}
