/*
 * Dreams as both sides know it: its rules, its commands and the rows of its view.
 *
 * A match is in one scenario at a time, its scene: a town, or a dream behind one of that town's
 * doors. All the heroes are team 0, and nightmares belong to no seat. Nothing is hidden.
 */
#pragma once

#include "common/avatar/avatar.h"
#include "common/avatar/missile.h"
#include "common/games/dreams/scape.h"
#include "common/games/game.h"
#include "common/math/grid.h"

enum {
    DREAMS_TICK_HZ = AVATAR_TICK_HZ,
    DREAMS_HEROES_MAX = 4,
    DREAMS_NIGHTMARES_MAX = 48, /* At once. */
    DREAMS_ENTITIES = DREAMS_HEROES_MAX + DREAMS_NIGHTMARES_MAX,
    DREAMS_MISSILES_MAX = 256,
    DREAMS_SPELLS_MAX = 32,
    DREAMS_ABILITIES_MAX = 31,
    POWERS_MAX = 12,
    PICKUP_KINDS_MAX = 8,
    ENERGY_GRAIN = 10 * DREAMS_TICK_HZ, /* So a tenth of a point a second is one in each tick. */
    WIND_UP_TICKS = 20, /* A nightmare gathers itself before a power, so that it is seen coming. */
    /* How near a hero must be, in decimetres. */
    DOOR_REACH = 35,
    HOME_REACH = 60,
    REVIVE_REACH = 25,
    PICKUP_REACH = 9,
    DOOR_WAIT_S = 20, /* For an answer. One who gives none is taken along. */
};

typedef enum DreamsHand { HAND_LEFT, HAND_RIGHT, HAND_COUNT } DreamsHand;

/* The bits of a gesture's buttons. Its choices are each hand's quick slot. */
typedef enum HeroButton {
    HERO_LEFT = 1 << HAND_LEFT,
    HERO_RIGHT = 1 << HAND_RIGHT,
    HERO_JUMP = 4,
    HERO_USE = 8, /* Held beside a fallen friend, it revives them. */
    HERO_BUTTONS = 15,
} HeroButton;

typedef struct PickupRules {
    char id[ID_SIZE], name[TITLE_SIZE], text[TEXT_SIZE];
    uint16_t health, energy;
    Ref ability, figure;
    uint32_t color;
} PickupRules;

/* The numbers that belong to no unit. rules.c documents the members of all these rules. */
typedef struct Lore {
    Ref hero;
    Ref powers[POWERS_MAX], quick[HAND_COUNT * QUICK_SLOTS];
    uint16_t powers_count;
    uint16_t growth, revive_ms, ring_near_ms, ring_far_ms;
    uint8_t level_recovery, party_percent, easy_percent, fall_percent, hard_haste, party_haste;
} Lore;

/* The percent that damage has gained at a level. */
static inline int32_t lore_growth(const Lore *lore, int32_t level)
{
    return (lore->growth * (level - 1) + 5) / 10;
}

typedef struct DreamsRules {
    Rules common;
    Lore lore;
    PickupRules pickups[PICKUP_KINDS_MAX];
    Material materials[MATERIALS_MAX];
    Scape scapes[SCENARIOS_MAX];
    uint16_t pickups_count, materials_count, scapes_count;
} DreamsRules;

extern const Game dreams_game;
extern const FieldTable dreams_rules_fields, dreamer_fields, dream_fields;
extern const struct Glossary dreams_glossary;

static inline const DreamsRules *dreams_rules(const Rules *rules)
{
    return (const DreamsRules *)rules;
}

void dreams_check_rules(const Rules *rules, RulesCheck *check);
/* Of a scenario. Sound rules have one for each. */
const Scape *dreams_scape(const Rules *rules, Ref scene);
/* An ability's place among the powers, or -1. */
int32_t dreams_power_of(const Rules *rules, Ref ability);

static inline const AbilityRules *dreams_power(const Rules *rules, int32_t power)
{
    return &rules->abilities[dreams_rules(rules)->lore.powers[power]];
}

/* What a trigger can wait for a hero to do: these, using an ability, or taking a pickup. */
typedef enum HeroDeed {
    DEED_JUMP,
    DEED_LEFT_SLOT,
    DEED_RIGHT_SLOT,
    DEED_ASSIGN,
    DEED_KEEP,
    DEED_RECALL,
    DEED_FIRST_PICKUP,
    DEED_FIRST_ABILITY = DEED_FIRST_PICKUP + PICKUP_KINDS_MAX,
    HERO_DEED_COUNT = DEED_FIRST_ABILITY + DREAMS_ABILITIES_MAX,
} HeroDeed;

/* -1 if there is none of that name. */
int32_t dreams_deed_of(const Rules *rules, const char *name);

typedef enum DreamsCommand {
    DREAMS_ENTER, /* Asks the party into scenario `item`, at its door; or agrees, anywhere. */
    DREAMS_DECLINE,
    DREAMS_DIFFICULTY, /* `slot` is an AiLevel. */
    DREAMS_ASSIGN,     /* Puts the power with ability `item` in quick `slot`, from 0 to 9. */
    DREAMS_KEEP,       /* The quick slots and hands, as loadout `slot`. */
    DREAMS_RECALL,
    /* At home, with a save's `slot`. The first two overwrite one only if `queued` says so. */
    DREAMS_COPY,
    DREAMS_BEGIN,
    DREAMS_LOAD,
    DREAMS_GIVE_UP, /* The hero goes down. */
    DREAMS_COMMAND_COUNT,
} DreamsCommand;

/*
 * Besides these, nightmares are entities that glide by steps. The `state` of one is the seat that
 * it is after, plus 1, or 0 while it is unaware. A hero who is up has an entity too, for health and
 * effects, whose place is always 0. Events have no places.
 */
typedef enum DreamsTable {
    VIEW_DREAM = VIEW_GAME_TABLES,
    VIEW_DREAMERS, /* Private. */
    VIEW_HEROES,
    VIEW_MISSILES, /* Each a Missile. */
    VIEW_SPELLS,
    VIEW_CAREERS,
    VIEW_SAVES, /* SAVES_MAX for each seat. An empty slot has no row. */
    DREAMS_TABLE_COUNT,
} DreamsTable;

typedef enum Act {
    ACT_PLAYING,
    ACT_DROWSING, /* The party is about to go through `door`. */
    ACT_WON,
    ACT_LOST,
    ACT_COUNT,
} Act;

/* The one row of the scene. */
typedef struct DreamRow {
    Ref scene;
    uint8_t act;        /* An Act. */
    uint8_t difficulty; /* An AiLevel. */
    uint32_t scene_tick, act_tick;
    uint32_t fired;    /* A bit for each of the scenario's triggers, */
    uint32_t switches; /* each of the venue's switches that is on, */
    uint32_t taken;    /* each of the scape's pickups that is gone, */
    uint16_t gates;    /* and each number that has been opened. */
    uint8_t nightmares;
    /* The dream that someone wants to enter, or REF_NONE; who have agreed, and since when. */
    uint8_t agreed;
    Ref door;
    Seat asker;
    Seat decliner; /* Of the last door in this scene, or SEAT_NONE. */
    uint32_t door_tick;
} DreamRow;

/* How long that act lasts, unless it is ACT_PLAYING. A castle's last acts are the endings. */
uint32_t dreams_act_ticks(const Scape *scape, Act act);

/* Energy and cooldowns. */
typedef struct Mana {
    uint32_t energy, tick; /* In ENERGY_GRAINs, as it was then. It has been recovering since. */
    uint32_t ready_tick[POWERS_MAX];
} Mana;

/* All that a hero's next tick depends on. The row is the seat. */
typedef struct Dreamer {
    uint32_t tick;
    Ref scene;
    uint16_t gates;
    Avatar avatar;
    Mana mana;
    Loadout loadout;
    uint8_t level;
    bool is_down;
    uint8_t slow;   /* The divisor of its speed, up to and in `slow_tick`. */
    uint8_t lesser; /* That of a weaker slow, if one lasts longer. */
    uint32_t slow_tick, lesser_tick;
    Place mark; /* Where a power that takes both hands is aimed, or PLACE_NONE. */
} Dreamer;

enum { HERO_GRAIN = METRE / 64, HERO_TURN = 256 };

/* What everyone sees of a hero. The row is the seat. */
typedef struct HeroRow {
    Xyz feet;                    /* In HERO_GRAINs. */
    uint8_t aim;                 /* Of HERO_TURN. */
    int8_t pitch;                /* The same. It is 0 unless it is beaming. */
    int16_t ground;              /* The solid that it stands on, or SOLID_NONE. */
    ViewId entity;               /* VIEW_ID_NONE while it is down. */
    uint8_t energy;              /* In whole points. */
    uint8_t revival;             /* In percent. */
    bool has_given_up;           /* Nobody can revive it. */
    Ref hands[HAND_COUNT], beam; /* Abilities. */
    uint16_t fire_shield, ice_shield;
} HeroRow;

/* An area, a rain or a run of bolts, from its `tick` until its last pulse's period is over. */
typedef struct SpellRow {
    uint32_t tick;
    Place place;
    Ref ability;
    Seat seat;
} SpellRow;

/* The row is the seat. */
typedef struct CareerRow {
    uint32_t xp, wins, losses;
    uint32_t won;   /* A bit for each of the town's doors. */
    int16_t earned; /* By the last dream. */
    uint8_t slot;
    bool is_lent; /* Nothing of it is saved. */
    Loadout kept[LOADOUTS];
} CareerRow;

typedef struct SaveRow {
    uint32_t xp, wins, losses;
} SaveRow;

/* A place is a point to the decimetre: a tile of the grid, and a height above it. */

static inline Place dreams_site_place(Site site)
{
    return grid_place(site.x, site.y) + site.height * GRID_PLACES;
}

static inline Xyz dreams_point(Place place)
{
    return (Xyz){of_decimetres(grid_x(place)), of_decimetres(place / GRID_PLACES),
                 of_decimetres(grid_y(place % GRID_PLACES))};
}

static inline Xyz dreams_site_point(Site site)
{
    return (Xyz){of_decimetres(site.x), of_decimetres(site.height), of_decimetres(site.y)};
}

/* Where an area acts from, and what a rain falls round. */
static inline Xyz spell_middle(const SpellRow *spell)
{
    return xyz_add(dreams_point(spell->place), (Xyz){0, METRE / 2, 0});
}

/* The nearest. */
Place dreams_place(Xyz point);
/* Of a nightmare on its step. */
Xyz dreams_glide(Step step, uint32_t tick);

static inline Xyz hero_row_feet(const HeroRow *row)
{
    return (Xyz){row->feet.x * HERO_GRAIN, row->feet.y * HERO_GRAIN, row->feet.z * HERO_GRAIN};
}

static inline Capsule dreams_capsule(const UnitRules *unit, Xyz feet)
{
    return (Capsule){
        feet, {0, XYZ_ONE, 0}, of_decimetres(unit->girth) / 2, of_decimetres(unit->stature)};
}

void *dreams_ai_create(const AiDesc *desc);
void dreams_ai_destroy(void *ai);
uint32_t dreams_ai_think(void *ai, const View *view, Command commands[AI_COMMANDS_MAX]);
Gesture dreams_ai_steer(void *ai, const View *view, const void *row);
