/* Levels and skill trees: the arithmetic that the server, the AI and the screen share. */
#pragma once

#include "common/rules/rules.h"

enum { XP_MAX = 100 * 1000 * 1000, SKILL_WORDS = SKILLS_MAX / 32 };

/* The experience at which a level begins. Level 1 begins at 0. */
uint32_t career_xp_for_level(const Rules *rules, int32_t level);
int32_t career_level(const Rules *rules, uint32_t xp);

/* `skills` has a bit for each skill of the rules. */
static inline bool career_has_skill(const uint32_t skills[SKILL_WORDS], Ref skill)
{
    return (skills[skill / 32] >> (skill % 32) & 1) != 0;
}

static inline void career_add_skill(uint32_t skills[SKILL_WORDS], Ref skill)
{
    skills[skill / 32] |= 1U << (skill % 32);
}

/* Whether a skill can be learned next, points and gold aside. */
bool career_offers(const Rules *rules, const uint32_t skills[SKILL_WORDS], int32_t level,
                   Ref skill);

bool career_knows_ability(const Rules *rules, const uint32_t skills[SKILL_WORDS], Ref ability);
bool career_knows_unit(const Rules *rules, const uint32_t skills[SKILL_WORDS], Ref unit);

/* The sum of a level and a set of skills. */
typedef struct CareerTotals {
    int32_t points_left, slots;
    Boost boosts[ROLE_COUNT];
} CareerTotals;

CareerTotals career_totals(const Rules *rules, const uint32_t skills[SKILL_WORDS], int32_t level);

/* How much an AI of that style wants the skill, among others on offer. */
uint32_t career_liking(const Rules *rules, AiStyle style, Ref skill);

/* The skill's own, or else those of what it teaches. */
const char *skill_name(const Rules *rules, Ref skill);
const char *skill_text(const Rules *rules, Ref skill);
