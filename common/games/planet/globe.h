/*
 * The planet with what stands on it, indexed for finding what is near a point or in a ray's way.
 * The server keeps one that is whole. A client or an AI keeps one that follows its view.
 */
#pragma once

#include "common/games/planet/land.h"
#include "common/math/boxes.h"

enum { BUILDING_NONE = -1 };

/* Its index is its entity's: in the world, or its row of a view. */
typedef struct Building {
    Solid
        solid; /* An upright cylinder of its unit's girth and stature, which goes on underground. */
    Xyz foot, up;
    Place place;
    uint32_t id; /* Its entity's handle or ViewId. 0 while there is none. */
    Ref unit;
    Team team;
    uint8_t grade;
    bool is_powered;
    bool is_hidden; /* On the server: the other team does not see it. */
} Building;

typedef struct Deposit {
    DepositRow row;
    Xyz foot;
} Deposit;

typedef struct Globe {
    const Rules *rules;
    Land land;
    Deposit deposits[DEPOSITS_MAX];
    int32_t deposit_count;
    int32_t extent; /* No building has an index from this one on. */
    const View *followed_view;
    uint64_t followed_edits;
    int16_t plants[PLANET_ENTITIES]; /* The power plants of both teams, in no order. */
    int32_t plant_count;
    Boxes boxes; /* Buildings by their indexes, and then the land's solids. */
    Building buildings[PLANET_ENTITIES];
} Globe;

/* With no deposits or buildings. The rules must outlive it. Free the result. */
Globe *globe_create(const Rules *rules);
/* In place of any that has that index. Its solid, foot and up are worked out. */
void globe_raise(Globe *globe, int32_t index, const Building *building);
void globe_raze(Globe *globe, int32_t index);
void globe_add_deposit(Globe *globe, const DepositRow *row);
/* Takes the view's deposits and buildings. It costs a look at each row, unless none has changed. */
void globe_follow(Globe *globe, const MatchSetup *setup, const View *view);

static inline const UnitRules *building_rules(const Globe *globe, const Building *building)
{
    return &globe->rules->units[building->unit];
}

/* The land's solids and the buildings that may be within a distance of a point. */
typedef struct Nearby {
    int16_t solids[LAND_FEATURES_MAX], buildings[PLANET_ENTITIES];
    int32_t solid_count, building_count;
} Nearby;

void globe_find_near(const Globe *globe, Xyz point, int32_t distance, Nearby *nearby);

/* What a ray meets first. With neither a solid nor a building, the distance is the whole way. */
typedef struct Impact {
    int32_t solid;    /* Of the land, or SOLID_NONE. */
    int32_t building; /* Or BUILDING_NONE. */
    int32_t distance;
    Xyz point, normal;
} Impact;

Impact globe_cast(const Globe *globe, Xyz from, Xyz direction, int32_t reach);
/* Of the land alone, as for a shooter. */
bool globe_is_clear(const Globe *globe, Xyz from, Xyz to);
/* Of the buildings too. */
bool globe_is_open(const Globe *globe, Xyz from, Xyz to);

/* Whether a point of the ground is within the range of one of the team's power plants. */
bool globe_has_power(const Globe *globe, Team team, Xyz foot);
/* The deposit that a point of the ground is on, or -1. */
int32_t globe_deposit_at(const Globe *globe, Xyz foot);
