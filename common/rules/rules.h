/*
 * The rules that every game has. A game's field tables list and document the members that it uses,
 * and the others are 0.
 */
#pragma once

#include "common/rules/figure.h"
#include "common/rules/price.h"
#include "common/rules/scenario.h"
#include "proto/yaml.h"

enum {
    TERRAINS_MAX = 32,
    EFFECTS_MAX = 127,
    ABILITIES_MAX = 511,
    UNITS_MAX = 255,
    UPGRADES_MAX = 50 * 14,
    RESULTS_MAX = 4,
    SOLD_UPGRADES_MAX = 6,
    LEVEL_MAX = 99,
    HEALTH_MAX = 30000,
    RANGE_MAX = 4,
    TEXT_SIZE = 160,
};

typedef enum DamageType {
    DAMAGE_PHYSICAL,
    DAMAGE_FIRE,
    DAMAGE_FROST,
    DAMAGE_POISON,
    DAMAGE_ARCANE,
    DAMAGE_TYPE_COUNT,
} DamageType;
extern const char *const damage_type_names[];

typedef enum Gait {
    GAIT_FOOT,
    GAIT_SWIM,
    GAIT_FLY,
    GAIT_HORSE, /* And wheels. */
    GAIT_BOAT,
    GAIT_SHIP,
    GAIT_COUNT,
} Gait;
extern const char *const gait_names[];

static inline bool gait_floats(Gait gait)
{
    return gait >= GAIT_BOAT;
}

/* What a skill, an item, an upgrade or an effect adds to an entity. Boosts add up. */
typedef struct Boost {
    int32_t power, haste, armour; /* In percent. */
    int32_t health, regeneration, sight;
} Boost;

static inline Boost boost_sum(Boost a, Boost b)
{
    return (Boost){a.power + b.power,
                   a.haste + b.haste,
                   a.armour + b.armour,
                   a.health + b.health,
                   a.regeneration + b.regeneration,
                   a.sight + b.sight};
}

/* What is built on a terrain's tiles, where the ground is a height field. */
typedef enum Built {
    BUILT_BARE,
    BUILT_WALL,
    BUILT_HOUSE,
    BUILT_RUIN,
    BUILT_PLANKS,
    BUILT_COUNT
} Built;

typedef struct TerrainRules {
    char id[ID_SIZE], name[TITLE_SIZE];
    char mark[2];
    uint8_t crossed_by; /* A bit for each Gait. */
    bool capturable, mine;
    uint16_t step_percent;
    uint8_t share;
    uint32_t color;
    int16_t height; /* In thousandths of a tile. */
    bool liquid;
    Ref prop; /* A figure. */
    uint8_t cover, rise;
    uint8_t built; /* A Built. */
} TerrainRules;

typedef enum EffectKind {
    EFFECT_DAMAGE,
    EFFECT_HEAL,
    EFFECT_SHIELD,
    EFFECT_SILENCE,
    EFFECT_SLOW,
    EFFECT_BOON,
    EFFECT_CURSE,
    EFFECT_KIND_COUNT,
} EffectKind;

typedef struct EffectRules {
    char id[ID_SIZE], name[TITLE_SIZE];
    EffectKind kind;
    uint16_t amount;
    DamageType type;
    uint32_t duration_ms, period_ms;
    int16_t power, haste, armour;
    /* Where its caster's level counts, what each one after the first adds. */
    uint16_t level_amount, level_ms;
    bool typed;      /* As a shield, it stops only damage of its type. */
    uint8_t divisor; /* Of an avatar's speed, as a slow. */
    uint32_t color;
} EffectRules;

static inline bool effect_helps(const EffectRules *effect)
{
    return effect->kind == EFFECT_HEAL || effect->kind == EFFECT_SHIELD ||
           effect->kind == EFFECT_BOON;
}

/* It keeps its effect on friends in range if that helps, and otherwise on enemies. */
typedef struct AuraRules {
    Ref effect; /* REF_NONE for no aura. */
    uint8_t radius;
    bool heroes_only;
} AuraRules;

typedef enum ResultKind {
    RESULT_DAMAGE,
    RESULT_HEAL,
    RESULT_DRAIN,
    RESULT_EFFECT,
    /* These act on the ground, and the game carries them out. */
    RESULT_CAPTURE,
    RESULT_TERRAIN,
    RESULT_BUILD,
    RESULT_KIND_COUNT,
} ResultKind;

typedef struct ResultRules {
    ResultKind kind;
    DamageType type;
    uint16_t min, max;
    Ref effect, terrain;
    uint32_t duration_ms;
} ResultRules;

typedef enum Delivery {
    DELIVERY_CAST,
    DELIVERY_CHANNEL,
    DELIVERY_MELEE,
    DELIVERY_PROJECTILE,
    DELIVERY_COUNT,
} Delivery;

typedef enum Aim { AIM_ENEMY, AIM_FRIEND, AIM_GROUND, AIM_COUNT } Aim;

/* How an ability that an avatar aims reaches those whom it acts on. */
typedef enum Manifestation {
    COMES_AS_MISSILE,
    COMES_AS_BEAM,
    COMES_AS_SELF,
    COMES_AS_AREA,
    COMES_AS_RAIN,
    COMES_AS_BOLTS,
    COMES_AS_ALL,
    MANIFESTATION_COUNT,
} Manifestation;

typedef struct AbilityRules {
    char id[ID_SIZE], name[TITLE_SIZE], text[TEXT_SIZE];
    Delivery delivery;
    Aim aim;
    uint16_t range, range_min;
    uint8_t radius;
    uint8_t accuracy, accuracy_far, scatter, menace;
    uint16_t set_up_ms;
    bool indirect;
    uint16_t kills; /* For each thousand men who use it. */
    uint32_t cast_ms, cooldown_ms;
    uint8_t pulses;
    uint16_t flight_ms;
    /* Of one that an avatar aims. */
    uint8_t form;    /* A Manifestation. */
    uint8_t element; /* A DamageType. */
    uint8_t energy, missiles, knock;
    bool is_basic, takes_both_hands;
    uint16_t speed, fan, period_ms;
    ResultRules results[RESULTS_MAX];
    uint16_t results_count;
    uint32_t icon; /* A code point of the icon font. */
    uint32_t color;
} AbilityRules;

typedef enum Role { ROLE_HERO, ROLE_UNIT, ROLE_TOWER, ROLE_NEUTRAL, ROLE_COUNT } Role;

typedef struct UnitRules {
    char id[ID_SIZE], name[TITLE_SIZE], text[TEXT_SIZE];
    Role role;
    uint16_t health, regeneration;
    int8_t resistance[DAMAGE_TYPE_COUNT]; /* In percent. */
    uint8_t sight;
    uint16_t step_ms; /* 0 for what cannot move. */
    Gait gait;
    uint16_t price, xp;
    Ref ability;
    Ref stands_on[TERRAINS_MAX]; /* For a tower. */
    uint16_t stands_on_count;
    AuraRules aura;
    Ref upgrades[2];
    uint16_t upgrades_count;
    bool spoils;
    uint8_t room, exposure;
    uint16_t carries, unload_ms;
    uint8_t shelter, sweeps;
    bool runs, conspicuous;
    /* Of a unit that is a block of men. */
    uint8_t width, depth, morale, armour, turn_rate, ammunition;
    uint8_t allowance;
    Ref missile;
    char history[SPEECH_SIZE];
    /* Of a unit in an avatar game. */
    uint8_t girth, stature, energy, recovery;
    uint8_t elements; /* A bit for each DamageType. */
    bool is_master;
    uint16_t notice, rest_ms;
    /* Of one that a team buys from several resources. */
    Price cost;
    uint16_t range, rate;
    Ref sells[SOLD_UPGRADES_MAX]; /* Upgrades. */
    uint16_t sells_count;
    uint8_t purpose; /* As the game says. */
    Ref figure;
} UnitRules;

typedef struct UpgradeRules {
    char id[ID_SIZE], name[TITLE_SIZE], text[TEXT_SIZE];
    uint16_t price;
    Boost boost;
    Ref ability;
    AuraRules aura;
    Ref next[2];
    uint16_t next_count;
    Ref ornament; /* A figure, drawn on the tower. */
    uint32_t icon;
    /* Of one that is bought level by level. Each adds `gain` percent of the stat's base. */
    Price cost;
    uint8_t stat; /* As the game says. */
    uint8_t gain, exponent, levels;
} UpgradeRules;

typedef enum Tree { TREE_SPELLS, TREE_UNITS, TREE_TOWERS, TREE_GENERAL, TREE_COUNT } Tree;
extern const char *const tree_names[];

/* A skill with an ability or a unit takes its name, text and picture from that, unless it has its
 * own. */
typedef struct SkillRules {
    char id[ID_SIZE], name[TITLE_SIZE], text[TEXT_SIZE];
    Tree tree;
    bool innate;
    uint8_t level, points;
    uint16_t gold;
    Ref after;
    Ref ability, unit;
    uint8_t slots;
    Role boosts;
    Boost boost;
    uint32_t icon;
} SkillRules;

typedef struct LevelRules {
    uint16_t first_xp, growth_xp;
    uint8_t points;
    uint16_t health;
} LevelRules;

/* A game's own rules struct begins with this one. */
typedef struct Rules {
    TerrainRules terrains[TERRAINS_MAX];
    EffectRules effects[EFFECTS_MAX];
    AbilityRules abilities[ABILITIES_MAX];
    UnitRules units[UNITS_MAX];
    SkillRules skills[SKILLS_MAX];
    UpgradeRules upgrades[UPGRADES_MAX];
    Figure figures[FIGURES_MAX];
    SquadRules squads[SQUADS_MAX];
    Scenario scenarios[SCENARIOS_MAX];
    LevelRules levels;
    uint16_t terrains_count, effects_count, abilities_count, units_count, skills_count;
    uint16_t upgrades_count, figures_count, squads_count, scenarios_count;
} Rules;

extern const FieldTable terrain_fields, effect_fields, ability_fields, unit_fields, skill_fields,
    upgrade_fields, level_fields, boost_fields;

/* The first rows of a game's root table. Each row of that table is one rules file. */
#define RULES_ROWS                                                                                 \
    {LIST(Rules, terrains), AS_STRUCT(terrain_fields), .keyed = true},                             \
        {LIST(Rules, effects), AS_STRUCT(effect_fields), .keyed = true},                           \
        {LIST(Rules, abilities), AS_STRUCT(ability_fields), .keyed = true},                        \
        {LIST(Rules, units), AS_STRUCT(unit_fields), .keyed = true},                               \
        {LIST(Rules, skills), AS_STRUCT(skill_fields), .keyed = true},                             \
        {LIST(Rules, upgrades), AS_STRUCT(upgrade_fields), .keyed = true},                         \
        {LIST(Rules, figures), AS_STRUCT(figure_fields), .keyed = true},                           \
        {LIST(Rules, squads), AS_STRUCT(squad_fields), .keyed = true},                             \
        {LIST(Rules, scenarios), AS_STRUCT(scenario_fields), .keyed = true},                       \
    {                                                                                              \
        FIELD(Rules, levels), AS_STRUCT(level_fields)                                              \
    }

/* Collects the faults that bounds cannot express. With no reader it only counts them. */
typedef struct RulesCheck {
    YamlReader *reader;
    uint32_t faults;
} RulesCheck;

/* A fault at `member` unless `holds`. */
void rules_require(RulesCheck *check, bool holds, const void *member, const char *message);
void rules_check(const Rules *rules, RulesCheck *check);

/* REF_NONE if there is none. */
Ref rules_find_terrain(const Rules *rules, const char *id);
Ref rules_find_ability(const Rules *rules, const char *id);
Ref rules_find_unit(const Rules *rules, const char *id);
Ref rules_find_skill(const Rules *rules, const char *id);

/* NULL if there is none, as for an empty id. */
const Scenario *rules_find_scenario(const Rules *rules, const char *id);
/* The terrain that a map's mark stands for, or REF_NONE. */
Ref rules_find_mark(const Rules *rules, char mark);

/* The ability's first result of that kind, or NULL. */
const ResultRules *ability_result(const AbilityRules *ability, ResultKind kind);

/* Its mean direct damage, used over and over. */
int32_t ability_damage_per_minute(const AbilityRules *ability);

/* Rounded up, so that nothing with a duration takes no time. */
static inline int32_t ticks_of_ms(uint32_t ms, int32_t tick_hz)
{
    return (int32_t)(((int64_t)ms * tick_hz + 999) / 1000);
}
