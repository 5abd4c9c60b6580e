/* Levels and skill trees. */
#include "common/rules/career.h"

uint32_t career_xp_for_level(const Rules *rules, int32_t level)
{
    const uint32_t n = (uint32_t)level - 1;
    const uint32_t squares = n * (n - 1) * (2 * n - 1) / 6; /* 0 + 1 + 4 + ... + (n - 1)^2 */
    return n * rules->levels.first_xp + squares * rules->levels.growth_xp;
}

int32_t career_level(const Rules *rules, uint32_t xp)
{
    int32_t level = 1;
    while (level < LEVEL_MAX && xp >= career_xp_for_level(rules, level + 1))
        level++;
    return level;
}

bool career_offers(const Rules *rules, const uint32_t skills[SKILL_WORDS], int32_t level, Ref skill)
{
    const SkillRules *offer = &rules->skills[skill];
    return !career_has_skill(skills, skill) && level >= offer->level &&
           (offer->after == REF_NONE || career_has_skill(skills, offer->after));
}

bool career_knows_ability(const Rules *rules, const uint32_t skills[SKILL_WORDS], Ref ability)
{
    for (uint16_t i = 0; i < rules->skills_count; i++)
        if (career_has_skill(skills, (Ref)i) && rules->skills[i].ability == ability)
            return true;
    return false;
}

bool career_knows_unit(const Rules *rules, const uint32_t skills[SKILL_WORDS], Ref unit)
{
    for (uint16_t i = 0; i < rules->skills_count; i++)
        if (career_has_skill(skills, (Ref)i) && rules->skills[i].unit == unit)
            return true;
    return false;
}

CareerTotals career_totals(const Rules *rules, const uint32_t skills[SKILL_WORDS], int32_t level)
{
    CareerTotals totals = {.points_left = (level - 1) * rules->levels.points,
                           .boosts[ROLE_HERO].health = (level - 1) * rules->levels.health};
    for (uint16_t i = 0; i < rules->skills_count; i++) {
        if (!career_has_skill(skills, (Ref)i))
            continue;
        const SkillRules *skill = &rules->skills[i];
        totals.points_left -= skill->innate ? 0 : skill->points;
        totals.slots += skill->slots;
        totals.boosts[skill->boosts] = boost_sum(totals.boosts[skill->boosts], skill->boost);
    }
    /* Skills that were learned under other rules may have cost less. */
    if (totals.points_left < 0)
        totals.points_left = 0;
    return totals;
}

uint32_t career_liking(const Rules *rules, AiStyle style, Ref skill)
{
    static const uint8_t likings[AI_STYLE_COUNT][TREE_COUNT] = {
        [AI_MIXED] = {8, 12, 8, 6},
        [AI_SPELLS] = {40, 1, 1, 12},
        [AI_ARMY] = {1, 40, 1, 8},
        [AI_TOWERS] = {1, 1, 40, 8},
    };
    return likings[style][rules->skills[skill].tree];
}

const char *skill_name(const Rules *rules, Ref skill)
{
    const SkillRules *entry = &rules->skills[skill];
    if (entry->name[0] != '\0')
        return entry->name;
    return entry->ability != REF_NONE ? rules->abilities[entry->ability].name
                                      : rules->units[entry->unit].name;
}

const char *skill_text(const Rules *rules, Ref skill)
{
    const SkillRules *entry = &rules->skills[skill];
    if (entry->text[0] == '\0' && entry->ability != REF_NONE)
        return rules->abilities[entry->ability].text;
    if (entry->text[0] == '\0' && entry->unit != REF_NONE)
        return rules->units[entry->unit].text;
    return entry->text;
}
