/*
 * Planet as both sides know it: its rules, its commands and the rows of its view.
 *
 * North is team 0 and South team 1. The planet is a sphere about the origin, and a place is a point
 * of its bare ground: see common/math/sphere.h. In the rules a length is in decimetres, a rate is
 * in tenths for each second, and a site is a longitude and an angle from the north pole in degrees.
 */
#pragma once

#include "common/avatar/avatar.h"
#include "common/avatar/missile.h"
#include "common/games/game.h"
#include "common/math/sphere.h"

enum {
    PLANET_TICK_HZ = AVATAR_TICK_HZ,
    PLANET_RADIUS = 120 * METRE,
    PLANET_SKY = 60 * METRE, /* Nothing gets higher. */
    PLANET_DEGREES = 360,    /* A setup's board. */
    PLANET_TEAMS = 2,
    PLANET_SIDE_SEATS_MAX = SEATS_MAX / PLANET_TEAMS,
    /* For each team. A tile of highway is a building. */
    PLANET_BUILDINGS_MAX = 480,
    PLANET_VEHICLES_MAX = 8,
    PLANET_SQUAD_UNITS_MAX = 16,
    PLANET_ENTITIES = 1024,
    PLANET_UNITS_MAX = 31,
    PLANET_UPGRADES_MAX = 63,
    WARES_MAX = 9,
    LODES_MAX = 16,
    DEPOSITS_MAX = 48,
    /* What a rate of 1 brings in each tick is one of these parts of a point. */
    RATE_GRAIN = 10 * PLANET_TICK_HZ,
    STOCK_MAX = 99999,
    STAT_LEVEL_MAX = 5,
    /* A gesture's `rewind` counts for no more than this, which is 350 ms. */
    PLANET_REWIND_MAX = 21 * GESTURE_REWINDS_PER_TICK,
};

/* The bits of a gesture's buttons. A robot runs by its `heading`, and looks along its `aim`. */
typedef enum RobotButton {
    ROBOT_FIRE = 1,
    ROBOT_RISE = 2,
    ROBOT_SPRINT = 4,
    ROBOT_BUTTONS = 7,
} RobotButton;

/* A unit's `purpose`. From PURPOSE_POWER on it is a building, and this is its `rate`. */
typedef enum Purpose {
    PURPOSE_ROBOT,
    PURPOSE_VEHICLE,
    PURPOSE_POWER,   /* Its trickle of each resource. Its range is that of its power. */
    PURPOSE_GATHER,  /* Its yield from a small deposit. */
    PURPOSE_SHOOT,   /* The life that it drains from one enemy at a time. */
    PURPOSE_HEAL,    /* The life that it gives to every friend in range. */
    PURPOSE_HIGHWAY, /* The stamina that it gives. Its range is from the middle of the tile. */
    PURPOSE_COUNT,
} Purpose;

/* What an upgrade's `stat` improves. The first three are a building's, and the rest a robot's. */
typedef enum Stat {
    STAT_RANGE,
    STAT_PERFORMANCE,
    STAT_STURDINESS,
    STAT_LIFE,
    STAT_REGENERATION,
    STAT_STAMINA,
    STAT_RECOVERY,
    STAT_LASER_POWER,
    STAT_LASER_RANGE,
    STAT_THRIFT, /* How long a point of the attack resource lasts. */
    STAT_REACH,  /* How far away it builds and buys. */
    STAT_COUNT,
    ROBOT_STAT_COUNT = STAT_COUNT - STAT_LIFE,
} Stat;

/* rules.c documents the members of all these rules. */
typedef struct RobotRules {
    Ref unit;
    uint16_t stamina, recovery, sprint_cost, rise_cost, jump_cost;
    uint16_t sprint_percent, lift_percent;
    uint16_t laser_power, laser_range, laser_cost, gunner_percent;
    uint16_t reach;
} RobotRules;

typedef struct ResourceRules {
    char name[TITLE_SIZE], text[TEXT_SIZE];
    uint32_t icon, color;
    uint16_t start;
} ResourceRules;

typedef struct Economy {
    ResourceRules resources[RESOURCE_COUNT];
    Ref wares[WARES_MAX]; /* What a robot can buy, in the order of its keys. */
    uint16_t wares_count;
    Ref first_plant;
    uint16_t large_percent, repair_calm_ms;
    uint8_t repair_percent;
} Economy;

/* A deposit of the northern half. The southern has its mirror image. */
typedef struct Lode {
    Site at;
    uint8_t resource; /* A Resource. */
    bool is_large;
} Lode;

typedef struct LandRules {
    uint32_t seed;
    Lode lodes[LODES_MAX];
    uint16_t lodes_count;
    uint16_t volcano_drain;
    uint8_t random_lodes, rocks;
} LandRules;

typedef struct PlanetRules {
    Rules common;
    RobotRules robot;
    Economy economy;
    LandRules land;
} PlanetRules;

extern const Game planet_game;
extern const FieldTable planet_rules_fields, robot_fields, deposit_fields;
extern const struct Glossary planet_glossary;
extern const char *const resource_names[RESOURCE_COUNT + 1], *const ride_names[];

static inline const PlanetRules *planet_rules(const Rules *rules)
{
    return (const PlanetRules *)rules;
}

void planet_check_rules(const Rules *rules, RulesCheck *check);

static inline bool unit_is_building(const UnitRules *unit)
{
    return unit->purpose >= PURPOSE_POWER;
}

static inline int32_t unit_radius(const UnitRules *unit)
{
    return of_decimetres(unit->girth) / 2;
}

/* The first of the wares that has that purpose, or REF_NONE. */
Ref planet_ware(const Rules *rules, Purpose purpose);

/* What a trigger can wait for a player to do: these, or buying a unit. */
typedef enum RobotDeed {
    ROBOT_DEED_SPRINT,
    ROBOT_DEED_RISE,
    ROBOT_DEED_FIRE,
    ROBOT_DEED_REPAIR,
    ROBOT_DEED_DRIVE,
    ROBOT_DEED_GUN,
    ROBOT_DEED_LEAVE,
    ROBOT_DEED_IMPROVE_BUILDING,
    ROBOT_DEED_IMPROVE_ROBOT,
    ROBOT_DEED_FIRST_UNIT,
    ROBOT_DEED_COUNT = ROBOT_DEED_FIRST_UNIT + PLANET_UNITS_MAX,
} RobotDeed;

/* -1 if there is none of that name. */
int32_t planet_deed_of(const Rules *rules, const char *name);

typedef enum PlanetCommand {
    PLANET_BUILD, /* Ware `item`, at `place`. A gatherer goes to the middle of the deposit there. */
    PLANET_MARK,  /* The `place` from which the seat's next road goes. */
    PLANET_PAVE,  /* A road of ware `item` from the mark to `place`, which becomes the mark. */
    PLANET_UPGRADE, /* Buys the next level of upgrade `item`, from building `target`. */
    PLANET_REPAIR,  /* Building or vehicle `target`, all at once. */
    PLANET_BOARD,   /* Vehicle `target`, in the Ride `slot`. A rider changes seats so. */
    PLANET_LEAVE,
    PLANET_SCRAP, /* Its own robot, if that is not under fire: the way out when it is walled in. */
    PLANET_COMMAND_COUNT,
} PlanetCommand;

/*
 * Robots, vehicles and buildings are all entities, with `seat`, `unit` and `health`. A building has
 * a `place`, a `grade` (see wares.h) and, if it is a shooter at work, an `order_target`. The
 * `place` of anything else is 0: it has a BodyRow. A robot that dies is a new entity in the same
 * tick.
 *
 * The events are EVENT_SPAWN, EVENT_DEATH and EVENT_UPGRADE, each with its place and its unit as
 * `item`; and EVENT_XP and EVENT_LEVEL, with no place. A seat's score is the worth of its team's
 * buildings at the last whole minute.
 */
typedef enum PlanetTable {
    VIEW_TREASURIES = VIEW_GAME_TABLES, /* The row is the team. A team has only its own. */
    VIEW_OWN_ROBOTS,                    /* Private: a Robot. */
    VIEW_ROBOTS,                        /* A BodyRow. The row is the seat. */
    VIEW_VEHICLES,                      /* A BodyRow. The row is its entity's. */
    VIEW_DEPOSITS,
    PLANET_TABLE_COUNT,
} PlanetTable;

/* The bits of an entity's `state`. */
enum {
    STATE_POWERED = 1,
    STATE_UNDER_FIRE = 2, /* It was hurt so lately that it cannot be repaired. */
    STATE_BITS = 3,
};

typedef struct TreasuryRow {
    Price stock;
    Price income; /* A rate. */
    uint32_t worth;
    uint16_t buildings, plants;
    uint8_t vehicles;
    bool can_fire; /* It has the attack resource for a tick of any laser. */
} TreasuryRow;

typedef enum Ride { RIDE_NONE, RIDE_DRIVER, RIDE_GUNNER, RIDE_COUNT } Ride;

/* All that a robot's next tick depends on, besides the buildings. The row is the seat. */
typedef struct Robot {
    uint32_t tick;
    Avatar avatar;    /* A rider's feet are its vehicle's. */
    uint32_t stamina; /* In RATE_GRAINs. */
    Place mark;       /* Or PLACE_NONE. */
    Ref vehicle;      /* The unit that it rides, or REF_NONE. */
    uint8_t ride;     /* A Ride. */
    Team team;
    bool is_winded; /* It has run out, and spends no stamina until it has a quarter again. */
    uint8_t levels[ROBOT_STAT_COUNT];
} Robot;

/* What a body is seen to do. A bit for each. */
typedef enum Doing {
    DOING_FIRING = 1,
    DOING_RISING = 2,
    DOING_SPRINTING = 4,
    DOING_FLYING = 8, /* It is off the ground. */
    DOING_BITS = 15,
} Doing;

enum { BODY_GRAIN = METRE / 64, BODY_TURN = 256 };

/* What is seen of a robot or a vehicle. */
typedef struct BodyRow {
    uint16_t column, row; /* With `face`, the place under it. */
    uint16_t height;      /* Of its feet above that, in BODY_GRAINs. */
    uint8_t face;
    uint8_t heading; /* Of BODY_TURN, clockwise from sphere_north() of that place. */
    int8_t pitch;    /* The same, upwards. It is 0 unless it is firing. */
    uint8_t doing;   /* Doing bits. */
    uint8_t ride;    /* A robot's Ride, */
    ViewId vehicle;  /* and what it rides. */
    ViewId entity;
    ViewId target; /* What its beam is hurting, if the team sees that. */
} BodyRow;

typedef struct DepositRow {
    Place place;
    uint8_t resource; /* A Resource. */
    bool is_large;
} DepositRow;

/* Of so long a way over the ground, in parts of FINE_TURN. */
static inline int32_t planet_angle(int32_t length)
{
    return (int32_t)((int64_t)length * FINE_TURN * 113 / (2 * 355LL * PLANET_RADIUS));
}

static inline Xyz planet_point(Place place)
{
    return xyz_scale(sphere_place_up(place), PLANET_RADIUS);
}

static inline Place planet_site_place(Site site)
{
    return sphere_place(sphere_up_at(fine_of_degrees(site.y), fine_of_degrees(site.x)));
}

static inline Xyz planet_pole(Team team)
{
    return (Xyz){0, team == 0 ? PLANET_RADIUS : -PLANET_RADIUS, 0};
}

static inline Place body_row_place(const BodyRow *row)
{
    return (row->face << SPHERE_SIDE_BITS | row->row) << SPHERE_SIDE_BITS | row->column;
}

static inline Xyz body_row_feet(const BodyRow *row)
{
    return xyz_scale(sphere_place_up(body_row_place(row)),
                     PLANET_RADIUS + row->height * BODY_GRAIN);
}

/* Where it looks, or a vehicle points. */
static inline Xyz body_row_facing(const BodyRow *row)
{
    const Xyz up = sphere_place_up(body_row_place(row));
    return sphere_facing(up, sphere_north(up), row->heading * (FINE_TURN / BODY_TURN),
                         row->pitch * (FINE_TURN / BODY_TURN));
}

/* What a beam can hit of a robot or a vehicle. */
static inline Capsule planet_capsule(const UnitRules *unit, Xyz feet)
{
    return (Capsule){feet, sphere_up(feet), unit_radius(unit), of_decimetres(unit->stature)};
}

void *planet_ai_create(const AiDesc *desc);
void planet_ai_destroy(void *ai);
uint32_t planet_ai_think(void *ai, const View *view, Command commands[AI_COMMANDS_MAX]);
Gesture planet_ai_steer(void *ai, const View *view, const void *row);
