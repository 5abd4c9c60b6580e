/* What is for sale, what it does and costs, and where it may stand. Server, screen and AI all ask
 * here. */
#pragma once

#include "common/games/planet/robot.h"

/* A building's grade has a digit for the level of each of its three stats. */
enum { GRADE_BASE = STAT_LEVEL_MAX + 1, PLANET_GRADES = GRADE_BASE * GRADE_BASE * GRADE_BASE };

static inline int32_t grade_digit(Stat stat)
{
    return stat == STAT_RANGE ? 1 : stat == STAT_PERFORMANCE ? GRADE_BASE : GRADE_BASE * GRADE_BASE;
}

static inline int32_t grade_level(uint8_t grade, Stat stat)
{
    return grade / grade_digit(stat) % GRADE_BASE;
}

/* A stat at a level of its upgrade. */
static inline int32_t upgrade_gain(const UpgradeRules *upgrade, int32_t base, int32_t level)
{
    return base * (100 + upgrade->gain * level) / 100;
}

/* Its range, its rate or its greatest health, in the units of the rules. */
int32_t building_stat(const Rules *rules, Ref unit, uint8_t grade, Stat stat);

/* In a straight line from its foot. */
static inline int32_t building_range(const Globe *globe, const Building *building)
{
    return of_decimetres(building_stat(globe->rules, building->unit, building->grade, STAT_RANGE));
}

/* All that was paid for it and its upgrades. */
Price building_worth(const Rules *rules, Ref unit, uint8_t grade);
/* Of the upgrade to that level, from 1. */
Price upgrade_price(const UpgradeRules *upgrade, int32_t level);
/* That the building or the robot has now, whichever the upgrade is for. */
int32_t upgrade_level(const UpgradeRules *upgrade, const Building *building, const Robot *robot);
Price repair_price(const Rules *rules, Ref unit, uint8_t grade, int32_t health, int32_t health_max);

/* One who would buy. */
typedef struct Buyer {
    const Globe *globe;
    const Robot *robot;
    const TreasuryRow *treasury;
    const Capsule
        *bodies; /* The robots and vehicles that its team sees. Nothing is built on one. */
    int32_t body_count;
} Buyer;

static inline Refusal buyer_refusal(const Buyer *buyer, Price price)
{
    return price_is_met(price, buyer->treasury->stock) ? REFUSAL_NONE : REFUSAL_TOO_EXPENSIVE;
}

/* Whether any of them is in the way of a unit with its foot there. */
bool bodies_are_on(const Capsule *bodies, int32_t count, const UnitRules *unit, Xyz foot);
/* Whether something of that radius at a point is within the robot's reach. */
bool buyer_reaches(const Buyer *buyer, Xyz point, int32_t radius);

/*
 * Of a ware at a place, which is moved to where it would stand. The first that applies of:
 * REFUSAL_NOT_FOR_SALE, REFUSAL_OUT_OF_REACH, REFUSAL_NO_DEPOSIT, REFUSAL_PAVED, REFUSAL_OCCUPIED,
 * REFUSAL_NO_POWER, REFUSAL_TOO_MANY and REFUSAL_TOO_EXPENSIVE.
 */
Refusal build_refusal(const Buyer *buyer, Ref unit, Place *place);
/* The same without the buyer's reach, stock and bodies: could it stand there at all? */
Refusal site_refusal(const Globe *globe, Team team, Ref unit, Place *place);
/* Of an end of a road. It may be on the team's own highway, and then moves to that tile's middle.
 */
Refusal mark_refusal(const Buyer *buyer, Place *place);

enum { ROAD_TILES_MAX = 96, ROAD_LENGTH_MAX = 120 * METRE };

typedef struct Road {
    Place tiles[ROAD_TILES_MAX]; /* The new ones, in order. */
    int32_t count;
    Price price;
} Road;

/*
 * From a mark to a place, round obstacles and within power. The road is good if there is no
 * refusal, and with REFUSAL_TOO_MANY or REFUSAL_TOO_EXPENSIVE. Otherwise it has no tiles.
 */
Refusal road_refusal(const Buyer *buyer, Ref unit, Place mark, Place place, Road *road);

/* Of an upgrade, from a building. The price is set unless it has no next level. */
Refusal upgrade_refusal(const Buyer *buyer, const Building *building, Ref upgrade, Price *price);
/* Of the team's own building or vehicle, with its foot there. The price is always set. */
Refusal repair_refusal(const Buyer *buyer, const EntityRow *row, Xyz foot, Price *price);
