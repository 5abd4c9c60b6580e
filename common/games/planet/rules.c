/* The field tables of Planet's rules. */
#include "common/games/planet/planet.h"

#include <string.h>

#include "proto/bounds.h"
#include "proto/translatable.h"

enum { CODE_POINT_MAX = 0x10ffff, COST_MAX = 2000, RATE_MAX = 2000 };

const char *const resource_names[] = {"build", "attack", "upgrade", NULL};
static const char *const purpose_names[PURPOSE_COUNT + 1] = {"robot", "vehicle", "power",  "gather",
                                                             "shoot", "heal",    "highway"};
static const char *const stat_names[STAT_COUNT + 1] = {
    "range",    "performance", "sturdiness",  "life",   "regeneration", "stamina",
    "recovery", "laser_power", "laser_range", "thrift", "reach"};
static const char *const deed_names[ROBOT_DEED_FIRST_UNIT] = {
    "sprint",           "rise",         "fire", "repair", "drive", "gun", "leave",
    "improve_building", "improve_robot"};

#define AS_ICON AS_INT(0, CODE_POINT_MAX), .doc = "A code point of the icon font."
#define AS_RATE AS_INT(0, RATE_MAX)
#define SITE(Type, member)                                                                         \
    .name = #member, .offset = offsetof(Type, member), .size = sizeof(int16_t), .capacity = 2,     \
    AS_INT(-1, PLANET_DEGREES - 1), .fallback = -1

static const Field price_rows[] = {
    {NAMED("build", Price, of[RESOURCE_BUILD]), AS_INT(0, COST_MAX)},
    {NAMED("attack", Price, of[RESOURCE_ATTACK]), AS_INT(0, COST_MAX)},
    {NAMED("upgrade", Price, of[RESOURCE_UPGRADE]), AS_INT(0, COST_MAX)},
};
static const FieldTable price_fields = FIELD_TABLE(Price, price_rows);

static const Field unit_rows[] = {
    {FIELD(UnitRules, id), AS_TEXT},
    {FIELD(UnitRules, name), AS_TEXT, .required = true},
    {FIELD(UnitRules, text), AS_TEXT},
    {FIELD(UnitRules, purpose), AS_ENUM(purpose_names, PURPOSE_COUNT), .required = true,
     .doc = "From `power` on it is a building."},
    {FIELD(UnitRules, cost), AS_STRUCT(price_fields), .doc = "A highway's is for one tile."},
    {FIELD(UnitRules, health), AS_INT(1, HEALTH_MAX), .fallback = 1, .required = true},
    {FIELD(UnitRules, regeneration), AS_INT(0, 1000),
     .doc = "The life that it regains every two seconds."},
    {FIELD(UnitRules, range), AS_INT(0, 900), .doc = "Of a building's work, in decimetres."},
    {FIELD(UnitRules, rate), AS_RATE,
     .doc = "Of that work, in tenths for each second: of every resource, of a small deposit's, of "
            "life or of stamina."},
    {FIELD(UnitRules, step_ms), AS_INT(30, 3000), .fallback = 200,
     .doc = "The time that a robot or a vehicle takes for a metre."},
    {FIELD(UnitRules, girth), AS_INT(5, 60), .fallback = 20, .doc = "In decimetres."},
    {FIELD(UnitRules, stature), AS_INT(1, 120), .fallback = 20,
     .doc = "The same. A building sees from its top."},
    {FIELD(UnitRules, xp), AS_INT(0, 1000), .doc = "For destroying it. Buying it gives a quarter."},
    {LIST(UnitRules, sells), AS_REF("upgrades")},
    {FIELD(UnitRules, figure), AS_REF("figures"), .required = true},
};
static const UnitRules blank_unit = {.ability = REF_NONE, .aura.effect = REF_NONE};
static const FieldTable planet_unit_fields = FIELD_TABLE_OVER(blank_unit, unit_rows);

static const Field upgrade_rows[] = {
    {FIELD(UpgradeRules, id), AS_TEXT},
    {FIELD(UpgradeRules, name), AS_TEXT, .required = true},
    {FIELD(UpgradeRules, text), AS_TEXT},
    {FIELD(UpgradeRules, stat), AS_ENUM(stat_names, STAT_COUNT), .required = true,
     .doc = "The first three are the selling building's, and the rest the buying robot's."},
    {FIELD(UpgradeRules, gain), AS_INT(1, 100), .fallback = 20,
     .doc = "The percent of the stat's base that each level adds."},
    {FIELD(UpgradeRules, cost), AS_STRUCT(price_fields), .required = true,
     .doc = "Of the first level."},
    {FIELD(UpgradeRules, exponent), AS_INT(1, 3), .fallback = 2,
     .doc = "A level costs `cost` times that level to this power."},
    {FIELD(UpgradeRules, levels), AS_INT(1, STAT_LEVEL_MAX), .fallback = STAT_LEVEL_MAX},
    {FIELD(UpgradeRules, icon), AS_ICON},
};
static const FieldTable planet_upgrade_fields = FIELD_TABLE(UpgradeRules, upgrade_rows);

static const Field robot_rows[] = {
    {FIELD(RobotRules, unit), AS_REF("units"), .required = true},
    {FIELD(RobotRules, stamina), AS_INT(1, 250), .fallback = 100},
    {FIELD(RobotRules, recovery), AS_RATE,
     .doc = "Of stamina, in tenths for each second in which none is spent."},
    {FIELD(RobotRules, sprint_cost), AS_RATE, .doc = "Of stamina, in tenths for each second."},
    {FIELD(RobotRules, rise_cost), AS_RATE, .doc = "The same."},
    {FIELD(RobotRules, jump_cost), AS_INT(0, 250), .doc = "Whole points, for leaving the ground."},
    {FIELD(RobotRules, sprint_percent), AS_INT(100, 250), .fallback = 100, .doc = "Of its speed."},
    {FIELD(RobotRules, lift_percent), AS_INT(0, 80),
     .doc = "The share of gravity that rising cancels."},
    {FIELD(RobotRules, laser_power), AS_RATE, .doc = "Of life, in tenths for each second."},
    {FIELD(RobotRules, laser_range), AS_INT(10, 600), .fallback = 240, .doc = "In decimetres."},
    {FIELD(RobotRules, laser_cost), AS_RATE,
     .doc = "Of the attack resource, in tenths for each second."},
    {FIELD(RobotRules, gunner_percent), AS_INT(100, 500), .fallback = 100,
     .doc = "Of the laser's power."},
    {FIELD(RobotRules, reach), AS_INT(30, 200), .fallback = 140,
     .doc = "How far away it builds and buys, in decimetres."},
};
static const FieldTable robot_rules_fields = FIELD_TABLE(RobotRules, robot_rows);

static const Field resource_rows[] = {
    {FIELD(ResourceRules, name), AS_TEXT, .required = true},
    {FIELD(ResourceRules, text), AS_TEXT},
    {FIELD(ResourceRules, start), AS_INT(0, 60000), .doc = "Each team's stock."},
    {FIELD(ResourceRules, icon), AS_ICON},
    {FIELD(ResourceRules, color), AS_COLOR, .fallback = 0xffffff},
};
static const FieldTable resource_fields = FIELD_TABLE(ResourceRules, resource_rows);

static const Field economy_rows[] = {
    {ARRAY(Economy, resources), AS_STRUCT(resource_fields), .required = true,
     .doc = "`build`, `attack` and `upgrade`, in that order."},
    {LIST(Economy, wares), AS_REF("units"), .required = true,
     .doc = "What a robot can buy, in the order of its keys."},
    {FIELD(Economy, first_plant), AS_REF("units"), .required = true,
     .doc = "It stands on each pole."},
    {FIELD(Economy, large_percent), AS_INT(100, 1000), .fallback = 100,
     .doc = "A large deposit's yield, against a small one's."},
    {FIELD(Economy, repair_percent), AS_INT(1, 99), .fallback = 50,
     .doc = "Of its worth, to mend all of something's life."},
    {FIELD(Economy, repair_calm_ms), AS_INT(0, 60000),
     .doc = "Nothing is repaired so soon after it was hurt."},
};
static const FieldTable economy_fields = FIELD_TABLE(Economy, economy_rows);

static const Field lode_rows[] = {
    {SITE(Lode, at), .required = true,
     .doc = "A longitude, and the angle from the north pole, in degrees."},
    {FIELD(Lode, resource), AS_ENUM(resource_names, RESOURCE_COUNT), .required = true},
    {FIELD(Lode, is_large), AS_BOOL},
};
static const FieldTable lode_fields = FIELD_TABLE(Lode, lode_rows);

static const Field land_rows[] = {
    {FIELD(LandRules, seed), AS_U32,
     .doc = "Of the rocks, the wall, the monoliths and the volcanoes."},
    {FIELD(LandRules, rocks), AS_INT(0, 190), .doc = "In each hemisphere."},
    {FIELD(LandRules, volcano_drain), AS_RATE, .doc = "Of life, in tenths for each second."},
    {LIST(LandRules, lodes), AS_STRUCT(lode_fields),
     .doc = "The north's deposits. The south has their mirror images."},
    {FIELD(LandRules, random_lodes), AS_INT(0, DEPOSITS_MAX / 2 - LODES_MAX),
     .doc = "More in each hemisphere, drawn for each match."},
};
static const FieldTable land_fields = FIELD_TABLE(LandRules, land_rows);

static const Field squad_rows[] = {
    {FIELD(SquadRules, id), AS_TEXT},
    {FIELD(SquadRules, seat), AS_INT(0, PLANET_TEAMS - 1), .fallback = 1,
     .doc = "0 is North, and 1 South."},
    {LIST(SquadRules, units), AS_REF("units"), .required = true, .doc = "Buildings."},
    {SITE(SquadRules, at), .required = true, .doc = "They stand on the nearest clear ground."},
};
static const SquadRules blank_squad = {
    .copies = 1, .ranks = 1, .to = {-1, -1, 0}, .aboard = REF_NONE};
static const FieldTable planet_squad_fields = FIELD_TABLE_OVER(blank_squad, squad_rows);

static const Field trigger_rows[] = {
    {FIELD(Trigger, when), AS_ENUM(condition_names, CONDITION_COUNT), .required = true,
     .doc = "Planet has `time`, `area`, `losses`, `deaths`, `kills` and `deed`. They are about "
            "North."},
    {FIELD(Trigger, follows), AS_BOOL,
     .doc = "It is armed only when the one before it has fired, and its time counts from then."},
    {FIELD(Trigger, count), AS_INT(0, UINT16_MAX),
     .doc = "Seconds, the squad's losses (0 for all of it), deaths or kills. With a count, a deed "
            "may be from before it was armed, and so many of a unit must stand."},
    {FIELD(Trigger, squad), AS_REF("squads"), .doc = "Whose losses are meant."},
    {SITE(Trigger, at), .doc = "The middle of the area that something of North's must reach."},
    {FIELD(Trigger, radius), AS_INT(1, 250), .fallback = 5, .doc = "Of the area, in metres."},
    {FIELD(Trigger, deed), AS_TEXT,
     .doc = "`sprint`, `rise`, `fire`, `repair`, `drive`, `gun`, `leave`, `improve_building`, "
            "`improve_robot`, or a unit that is bought."},
    {FIELD(Trigger, say), AS_TEXT, .doc = "A message for North."},
    {FIELD(Trigger, goal), AS_TEXT, .doc = "Its goal from now on."},
    {FIELD(Trigger, point_at), AS_TEXT,
     .doc = "With a goal: `life`, `stamina`, `resources`, `compass` or `wares`."},
    {SITE(Trigger, mark), .doc = "With a goal, the place to mark."},
    {FIELD(Trigger, land), AS_REF("squads"), .doc = "That squad appears."},
    {NAMED("gift", Trigger, gold), AS_INT(0, 10000), .doc = "So much of each resource, for North."},
    {FIELD(Trigger, xp), AS_INT(0, 10000), .doc = "For the first seat."},
    {FIELD(Trigger, end), AS_ENUM(verdict_names, VERDICT_COUNT), .doc = "Ends the match."},
    {FIELD(Trigger, why), AS_TEXT, .doc = "With `end`, a few words for the result screen."},
};
static const Trigger blank_trigger = {.start = REF_NONE, .teach = REF_NONE};
static const FieldTable planet_trigger_fields = FIELD_TABLE_OVER(blank_trigger, trigger_rows);

static const Field scenario_rows[] = {
    {FIELD(Scenario, id), AS_TEXT},
    {FIELD(Scenario, name), AS_TEXT, .required = true},
    {FIELD(Scenario, text), AS_TEXT, .doc = "The briefing."},
    {FIELD(Scenario, kind), AS_ENUM(scenario_kind_names, SCENARIO_KIND_COUNT),
     .fallback = SCENARIO_MISSION,
     .doc = "A `tutorial` is for one, and South's robot keeps still in it."},
    {FIELD(Scenario, minutes), AS_INT(1, 480), .fallback = 30, .doc = "The time limit."},
    {FIELD(Scenario, at_limit), AS_ENUM(verdict_names, VERDICT_COUNT),
     .doc = "What the time limit means for North. With none, the buildings' worth decides."},
    {LIST(Scenario, squads), AS_REF("squads"), .doc = "Those that are there from the start."},
    {LIST(Scenario, triggers), AS_STRUCT(planet_trigger_fields), .doc = "Each fires once."},
};
static const Scenario blank_scenario = {
    .board = PLANET_DEGREES,
    .shared = true,
    .seats = {{N_("North"), 0, AI_NORMAL, .level = 1},
              {N_("South"), 1, AI_NORMAL, .level = 1, .at.y = 180}},
    .seats_count = PLANET_TEAMS};
static const FieldTable planet_scenario_fields = FIELD_TABLE_OVER(blank_scenario, scenario_rows);

static const Field root_rows[] = {
    {LIST(Rules, units), AS_STRUCT(planet_unit_fields), .keyed = true},
    {LIST(Rules, upgrades), AS_STRUCT(planet_upgrade_fields), .keyed = true},
    {LIST(Rules, figures), AS_STRUCT(figure_fields), .keyed = true},
    {LIST(Rules, squads), AS_STRUCT(planet_squad_fields), .keyed = true},
    {LIST(Rules, scenarios), AS_STRUCT(planet_scenario_fields), .keyed = true},
    {FIELD(Rules, levels), AS_STRUCT(level_fields)},
    {FIELD(PlanetRules, robot), AS_STRUCT(robot_rules_fields)},
    {FIELD(PlanetRules, economy), AS_STRUCT(economy_fields)},
    {FIELD(PlanetRules, land), AS_STRUCT(land_fields)},
};
const FieldTable planet_rules_fields = FIELD_TABLE(PlanetRules, root_rows);

int32_t planet_deed_of(const Rules *rules, const char *name)
{
    for (int32_t deed = 0; deed < ROBOT_DEED_FIRST_UNIT; deed++)
        if (strcmp(deed_names[deed], name) == 0)
            return deed;
    const Ref unit = rules_find_unit(rules, name);
    return unit == REF_NONE ? -1 : ROBOT_DEED_FIRST_UNIT + unit;
}
