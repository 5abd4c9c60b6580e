/* Planet on the server: its columns, and what its files ask of each other. */
#pragma once

#include "common/games/planet/wares.h"
#include "server/sim/entities.h"

enum {
    /* A body is a seat's robot or, from SEATS_MAX on, a vehicle. */
    VEHICLES_MAX = PLANET_TEAMS * PLANET_VEHICLES_MAX,
    BODIES_MAX = SEATS_MAX + VEHICLES_MAX,
    TRAIL_TICKS = PLANET_REWIND_MAX / GESTURE_REWINDS_PER_TICK + 2,
    PULSE_TICKS = 15, /* Shooters, healers and volcanoes act once in so many. */
};

/* A seat's robot, besides what is predicted. */
typedef struct Gunsight {
    Entity target;       /* What its beam hurt in this tick. */
    uint32_t charge;     /* The RATE_GRAINs of damage that have not made a whole point. */
    uint32_t drive_tick; /* Until which it may not drive, having fired as a gunner. */
    uint8_t doing;
} Gunsight;

typedef struct Vehicle {
    Entity entity; /* ENTITY_NONE while the row is free. */
    Avatar avatar;
    uint16_t heading;        /* From its avatar's north. */
    Seat riders[RIDE_COUNT]; /* The first is unused. */
} Vehicle;

/* A building as its team's eye. */
typedef struct Sentry {
    Lookout lookout;
    int16_t e;
    uint16_t watchers; /* The enemy's buildings that see it. */
} Sentry;

/* What a team's buildings add up to. */
typedef struct Estate {
    int64_t income[RESOURCE_COUNT], worth;
    int32_t count, plants;
    Sentry sentries[PLANET_BUILDINGS_MAX]; /* In no order. */
} Estate;

typedef struct War {
    Robot *robots;
    Gunsight *gunsights;
    Vehicle *vehicles; /* PLANET_VEHICLES_MAX for each team. */
    DepositRow *deposits;
    int32_t *deposit_count;
    uint32_t *stock; /* For each team and resource, in RATE_GRAINs. */
    /* Where each body's feet were, as x, y and z, at the remainder of each recent tick. */
    int32_t *trails;
    uint32_t *born_tick; /* For each body. */
    Entity *victims;     /* For each entity that is a shooter. */
    uint32_t *deed_tick; /* When a player of North last did each. */
    uint16_t *chart;     /* CHART_POINTS for each team. */
    /* These follow from the columns. */
    Globe *globe;
    Estate estates[PLANET_TEAMS];
    int16_t sentry_of[PLANET_ENTITIES];
    uint8_t pulse_of[PLANET_ENTITIES]; /* A shooter's or a healer's turn, plus 1. Otherwise 0. */
} War;

extern const SimGame planet_sim;
extern const CommandKind planet_commands[PLANET_COMMAND_COUNT];

static inline War *war_of(const World *world)
{
    return world->own;
}

static inline void war_note_deed(World *world, Seat seat, int32_t deed)
{
    if (world_team(world, seat) == 0)
        war_of(world)->deed_tick[deed] = world->tick;
}

/* What a rate brings in the pulse that ends with this tick. Over many, no fraction is lost. */
static inline int32_t pulse_amount(const World *world, int32_t rate)
{
    return (int32_t)((int64_t)rate * (world->tick + PULSE_TICKS) / RATE_GRAIN -
                     (int64_t)rate * world->tick / RATE_GRAIN);
}

/* bodies.c */
/* Its entity's index, or INDEX_NONE. */
int32_t body_entity(const World *world, int32_t body);
Xyz body_feet(const World *world, int32_t body);
/* Where it was so many parts of a tick ago. False if it had not come yet. */
bool body_was_at(const World *world, int32_t body, int32_t rewind, Xyz *feet);
/* Whether a beam can hurt it: it is there, and rides in nothing. */
bool body_is_exposed(const World *world, int32_t body);
/* Those that the team sees, or all of them for TEAM_NONE. Returns how many. */
int32_t bodies_list(const World *world, Team team, Capsule bodies[BODIES_MAX]);
/* Those in a new building's way, which its buyer cannot have seen. */
void bodies_lift_onto(World *world, const Building *building);
/* Whoever has no robot gets a new one at the pole. */
void robots_revive(World *world);
void vehicle_appears(World *world, int32_t e);
/* Each is NULL if there is none. */
Vehicle *vehicle_of_entity(const World *world, Entity entity);
Vehicle *vehicle_of_rider(const World *world, Seat seat);
void robot_board(World *world, Seat seat, Vehicle *vehicle, Ride ride);
void robot_alight(World *world, Seat seat);
/* A robot or a vehicle is about to be removed. */
void body_dies(World *world, int32_t e);
void bodies_move(World *world);

/* estate.c */
TreasuryRow treasury_of(const World *world, Team team);
void treasury_give(World *world, Team team, Resource resource, int64_t grains);
/* It has that much. */
void treasury_pay(World *world, Team team, Price price);
void building_appears(World *world, int32_t e);
void building_dies(World *world, int32_t e);
/* Its entity has a new grade. */
void building_regrade(World *world, int32_t e);
/* Works out anew all that follows from the columns. */
void estates_restore(World *world);
void estates_step(World *world);

/* combat.c */
void combat_step(World *world);

/* horizon.c */
TeamMask horizon_first_witnesses(const World *world, int32_t e);
void horizon_add(World *world, int32_t e);
void horizon_remove(World *world, int32_t e);
void horizon_step(World *world);

/* show.c */
uint8_t war_state_of(const World *world, int32_t e);
void war_show(const World *world, Team team, const TeamIds *ids, uint32_t since_tick, View *view);
void war_describe(const World *world, int32_t e, bool own, EntityRow *row);
