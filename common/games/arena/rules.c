/* The field tables of Arena's rules, and what they must hold for a battle to work. */
#include "common/games/arena/map.h"
#include "common/games/arena/parts.h"

enum { MINUTE_MS = 60 * 1000, GOLD_MAX = 1000 };

static const Field battle_rows[] = {
    {FIELD(BattleRules, mage), AS_REF("units"), .required = true},
    {FIELD(BattleRules, capture), AS_REF("abilities"), .required = true},
    {FIELD(BattleRules, build), AS_REF("abilities"), .required = true},
    {FIELD(BattleRules, ground), AS_REF("terrains"), .required = true,
     .doc = "The plain terrain of a start."},
    {FIELD(BattleRules, mine), AS_REF("terrains"), .required = true},
    {FIELD(BattleRules, start_gold), AS_INT(0, UINT16_MAX)},
    {FIELD(BattleRules, mine_period_ms), AS_INT(1000, 10 * MINUTE_MS), .fallback = 10000},
    {LIST(BattleRules, mine_gold), AS_INT(0, GOLD_MAX),
     .doc = "What the first mine pays each period, then the second, and so on."},
    {FIELD(BattleRules, bounty_percent), AS_INT(0, 100), .doc = "Of a victim's price."},
    {FIELD(BattleRules, refund_percent), AS_INT(0, 100), .doc = "Of an unsummoned unit's price."},
    {FIELD(BattleRules, capture_xp), AS_INT(0, 1000)},
    {FIELD(BattleRules, respawn_ms), AS_INT(1000, 10 * MINUTE_MS), .fallback = 30000},
    {FIELD(BattleRules, memorise_ms), AS_INT(0, MINUTE_MS)},
    {FIELD(BattleRules, towers), AS_INT(0, ARENA_TOWERS_MAX), .doc = "The most for one player."},
    {FIELD(BattleRules, tiles_per_neutral), AS_INT(ARENA_TILES_PER_NEUTRAL_MIN, UINT8_MAX),
     .fallback = 20},
    {FIELD(BattleRules, tiles_per_mine), AS_INT(16, UINT8_MAX), .fallback = 48},
    {LIST(BattleRules, neutrals), AS_REF("units"), .required = true,
     .doc = "Weakest first. The stronger stand further from the starts."},
};
static const FieldTable battle_fields = FIELD_TABLE(BattleRules, battle_rows);

static const Field root_rows[] = {
    RULES_ROWS,
    {FIELD(ArenaRules, battle), AS_STRUCT(battle_fields)},
};
const FieldTable arena_rules_fields = FIELD_TABLE(ArenaRules, root_rows);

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
    for (uint16_t i = 0; i < battle->neutrals_count; i++) {
        const Ref unit = battle->neutrals[i];
        rules_require(check, unit != REF_NONE && rules->units[unit].role == ROLE_NEUTRAL,
                      &battle->neutrals[i], "must have role: neutral");
    }
    for (uint16_t i = 0; i < rules->skills_count; i++)
        rules_require(check, rules->skills[i].ability != battle->build, &rules->skills[i].ability,
                      "building is learned through a tower, with unit:");
}
