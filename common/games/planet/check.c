/* The faults in Planet's rules that a field's bounds cannot express. */
#include "common/games/planet/wares.h"

#include <stdlib.h>

#include "common/rules/check.h"
#include "common/rules/roster.h"

enum { ROBOT_STEP_MS_MIN = 100 };

static const char *const buttons[] = {"life", "stamina", "resources", "compass", "wares"};

static void check_unit(const Rules *rules, Ref index, RulesCheck *check)
{
    const UnitRules *unit = &rules->units[index];
    uint32_t stats = 0;
    rules_require(check, index < PLANET_UNITS_MAX, unit->id, "Planet has room for 31 units");
    rules_require(check, unit_is_building(unit) || unit->sells_count == 0, unit->sells,
                  "only a building sells upgrades");
    /* What a beam can hit must not stick out through a wall that the body is pressed against. */
    rules_require(check,
                  unit->purpose != PURPOSE_VEHICLE || (unit->girth >= 22 && unit->girth <= 30),
                  &unit->girth, "a vehicle's is from 22 to 30");
    rules_require(check, unit->purpose != PURPOSE_ROBOT || (unit->girth >= 9 && unit->girth <= 16),
                  &unit->girth, "a robot's is from 9 to 16");
    rules_require(check, unit->purpose != PURPOSE_ROBOT || unit->step_ms >= ROBOT_STEP_MS_MIN,
                  &unit->step_ms, "a robot's is at least 100");
    for (uint16_t i = 0; i < unit->sells_count; i++) {
        const UpgradeRules *upgrade = &rules->upgrades[unit->sells[i]];
        rules_require(check, (stats >> upgrade->stat & 1) == 0, &unit->sells[i],
                      "it already sells an upgrade of that stat");
        stats |= 1U << upgrade->stat;
        rules_require(check,
                      upgrade->stat != STAT_STURDINESS ||
                          upgrade_gain(upgrade, unit->health, upgrade->levels) <= HEALTH_MAX,
                      &unit->sells[i], "would take its health past 30000");
    }
    rules_require(check,
                  unit->purpose != PURPOSE_HIGHWAY ||
                      of_decimetres(building_stat(rules, index, STAT_LEVEL_MAX, STAT_RANGE)) <=
                          ROBOT_SURROUNDINGS + unit_radius(unit),
                  &unit->range,
                  "with five upgrades, a tile may work no further than 4 metres beyond its edge");
}

static void check_upgrades(const Rules *rules, RulesCheck *check)
{
    const UnitRules *robot = &rules->units[planet_rules(rules)->robot.unit];
    uint32_t stats = 0;
    for (const UpgradeRules *upgrade = rules->upgrades;
         upgrade < rules->upgrades + rules->upgrades_count; upgrade++) {
        rules_require(check, upgrade - rules->upgrades < PLANET_UPGRADES_MAX, upgrade->id,
                      "Planet has room for 63 upgrades");
        rules_require(check, upgrade->stat < STAT_LIFE || (stats >> upgrade->stat & 1) == 0,
                      &upgrade->stat,
                      "a robot's stat has one upgrade, which several buildings may sell");
        rules_require(check,
                      upgrade->stat != STAT_LIFE ||
                          upgrade_gain(upgrade, robot->health, upgrade->levels) <= HEALTH_MAX,
                      &upgrade->gain, "would take a robot's health past 30000");
        stats |= 1U << upgrade->stat;
    }
}

static void check_economy(const Rules *rules, RulesCheck *check)
{
    const PlanetRules *own = planet_rules(rules);
    rules_require(check, rules->units[own->robot.unit].purpose == PURPOSE_ROBOT, &own->robot.unit,
                  "needs purpose: robot");
    rules_require(check, rules->units[own->economy.first_plant].purpose == PURPOSE_POWER,
                  &own->economy.first_plant, "needs purpose: power");
    rules_require(check, own->economy.wares_count > 0, own->economy.wares,
                  "needs at least one ware");
    for (uint16_t i = 0; i < own->economy.wares_count; i++)
        rules_require(check, rules->units[own->economy.wares[i]].purpose != PURPOSE_ROBOT,
                      &own->economy.wares[i], "a robot cannot be bought");
    rules_require(check, rules->levels.health == 0, &rules->levels.health,
                  "must be 0: in Planet a level changes nothing");
}

static void check_lodes(const Rules *rules, RulesCheck *check)
{
    const LandRules *land = &planet_rules(rules)->land;
    const uint32_t faults = check->faults;
    for (const Lode *lode = land->lodes; lode < land->lodes + land->lodes_count; lode++)
        rules_require(check, lode->at.x >= 0 && lode->at.y >= 6 && lode->at.y <= 88, &lode->at,
                      "needs a longitude, and an angle from the pole of 6 to 88");
    const Ref gatherer = planet_ware(rules, PURPOSE_GATHER);
    if (check->faults > faults || gatherer == REF_NONE)
        return;
    Globe *globe = globe_create(rules);
    for (const Lode *lode = land->lodes; lode < land->lodes + land->lodes_count; lode++) {
        DepositRow row = {planet_site_place(lode->at), lode->resource, lode->is_large};
        globe_add_deposit(globe, &row);
        rules_require(check, site_refusal(globe, 0, gatherer, &row.place) == REFUSAL_NO_POWER,
                      &lode->at, "a gatherer has no room there");
        globe_raise(globe, globe->deposit_count,
                    &(Building){.place = row.place, .id = 1, .unit = gatherer});
    }
    free(globe);
}

static void check_scenario(const Stage *stage)
{
    const Scenario *scenario = stage->scenario;
    stage_require(stage, scenario->kind != SCENARIO_CAMPAIGN, &scenario->kind,
                  "this game has missions and tutorials");
    stage_require(stage, roster_size(stage->rules, scenario).men <= PLANET_SQUAD_UNITS_MAX,
                  scenario->squads, "has more than 16 buildings in its squads");
    stage_check_script(stage);
    scenario_check_buttons(scenario, NAMES(buttons, COUNT_OF(buttons)), stage->check);
    for (const Trigger *trigger = scenario->triggers;
         trigger < scenario->triggers + scenario->triggers_count; trigger++) {
        stage_require(stage, trigger->when <= WHEN_KILLS || trigger->when == WHEN_DEED,
                      &trigger->when, "Planet has time, area, losses, deaths, kills and deed");
        stage_require(
            stage, trigger->when != WHEN_DEED || planet_deed_of(stage->rules, trigger->deed) >= 0,
            &trigger->when, "name a deed or a unit, with deed:");
    }
}

void planet_check_rules(const Rules *rules, RulesCheck *check)
{
    rules_check_lists(&planet_rules_fields, rules, check);
    if (check->faults > 0)
        return;
    for (Ref unit = 0; unit < (Ref)rules->units_count; unit++)
        check_unit(rules, unit, check);
    check_upgrades(rules, check);
    check_economy(rules, check);
    for (const SquadRules *squad = rules->squads; squad < rules->squads + rules->squads_count;
         squad++) {
        squad_check_parts(squad, check);
        for (uint16_t i = 0; i < squad->units_count; i++)
            rules_require(check, unit_is_building(&rules->units[squad->units[i]]), &squad->units[i],
                          "a squad is of buildings");
    }
    if (check->faults > 0)
        return;
    check_lodes(rules, check);
    for (uint16_t i = 0; i < rules->scenarios_count; i++)
        check_scenario(&(Stage){rules, &rules->scenarios[i], check});
}
