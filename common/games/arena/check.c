/* What Arena's rules must hold for a battle to work. */
#include "common/games/arena/map.h"
#include "common/games/arena/parts.h"

static void check_ground_ability(const Rules *rules, const Ref *ability, ResultKind kind,
                                 RulesCheck *check)
{
    const AbilityRules *chosen = &rules->abilities[*ability];
    rules_require(check,
                  ability_result(chosen, kind) != NULL && chosen->radius == 0 &&
                      chosen->delivery == DELIVERY_CAST,
                  ability, "must be a plain cast, with no radius, that has this result");
    for (uint16_t i = 0; i < rules->abilities_count; i++) {
        const ResultRules *result = ability_result(&rules->abilities[i], kind);
        rules_require(check, result == NULL || i == *ability, result,
                      "only the ability that battle.yaml names may capture or build");
    }
}

static void check_home_terrain(const Rules *rules, const Ref *terrain, bool mine, RulesCheck *check)
{
    const TerrainRules *chosen = &rules->terrains[*terrain];
    rules_require(check,
                  chosen->capturable && chosen->mine == mine &&
                      arena_can_cross(rules, arena_battle(rules)->mage, (uint8_t)*terrain),
                  terrain,
                  mine ? "must be a mine that the mage can cross and capture"
                       : "must be a terrain that the mage can cross and capture, and no mine");
}

static void check_neutrals(const Rules *rules, const Ref *units, uint16_t count, RulesCheck *check)
{
    for (uint16_t i = 0; i < count; i++)
        rules_require(check, units[i] != REF_NONE && rules->units[units[i]].role == ROLE_NEUTRAL,
                      &units[i], "must have role: neutral");
}

static void check_item(const Rules *rules, const ItemRules *item, RulesCheck *check)
{
    const BattleRules *battle = arena_battle(rules);
    const bool usable = item->ability != REF_NONE && item->ability != battle->capture &&
                        item->ability != battle->build;
    rules_require(check, item->kind < ITEM_POTION || usable, &item->kind,
                  "a potion or a scroll needs an ability, other than capturing and building");
    rules_require(check,
                  item->kind != ITEM_POTION || !usable ||
                      rules->abilities[item->ability].aim == AIM_FRIEND,
                  &item->ability, "a potion's ability must be aimed at a friend");
    check_neutrals(rules, item->dropped_by, item->dropped_by_count, check);
}

static void check_invasion(const Rules *rules, const InvasionRules *invasion, RulesCheck *check)
{
    if (invasion->portal == REF_NONE)
        return;
    check_neutrals(rules, &invasion->portal, 1, check);
    check_neutrals(rules, invasion->invaders, invasion->invaders_count, check);
    rules_require(check, invasion->invaders_count > 0, &invasion->portal,
                  "a portal needs invaders");
}

void arena_check_rules(const Rules *rules, RulesCheck *check)
{
    const BattleRules *battle = arena_battle(rules);
    rules_check(rules, check);
    if (check->faults > 0)
        return;
    const UnitRules *mage = &rules->units[battle->mage];
    rules_require(check, mage->role == ROLE_HERO, &battle->mage, "must have role: hero");
    rules_require(check, rules->abilities[mage->ability].aim == AIM_ENEMY, &mage->ability,
                  "the mage's first spell must be aimed at an enemy");
    check_ground_ability(rules, &battle->capture, RESULT_CAPTURE, check);
    bool captures = false;
    for (uint16_t i = 0; i < rules->skills_count; i++)
        captures |= rules->skills[i].innate && rules->skills[i].ability == battle->capture;
    rules_require(check, captures, &battle->capture,
                  "every mage can capture, so an innate skill must teach this");
    check_ground_ability(rules, &battle->build, RESULT_BUILD, check);
    check_home_terrain(rules, &battle->ground, false, check);
    check_home_terrain(rules, &battle->mine, true, check);
    rules_require(check, battle->neutrals_count > 0, battle->neutrals, "needs at least one");
    check_neutrals(rules, battle->neutrals, battle->neutrals_count, check);
    check_invasion(rules, &battle->invasion, check);
    for (uint16_t i = 0; i < arena_rules(rules)->items_count; i++)
        check_item(rules, &arena_rules(rules)->items[i], check);
    for (uint16_t i = 0; i < rules->skills_count; i++)
        rules_require(check, rules->skills[i].ability != battle->build, &rules->skills[i].ability,
                      "building is learned through a tower, with unit:");
}
