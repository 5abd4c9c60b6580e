/*
 * A world of Planet from a few lines of rules, which are read over the built-in ones:
 *
 *     Yard *y = yard_begin(state, "robot: {laser_power: 600}\n");
 *     yard_start(y, 2);
 *     yard_put(y, 1, yard_point(180, 20));
 *     yard_fire(y, 0, yard_middle(y, 1));
 *     yard_run(y, SECOND);
 *     yard_end(y);
 *
 * Its state is a Rulebook. Seat i is on team i modulo 2. The land has no rocks unless the lines say
 * so, which leaves longitude 180 bare.
 */
#pragma once

#include "common/math/random.h"
#include "server/games/planet/war.h"
#include "server/match/match.h"
#include "tests/match/rulebook.h"

enum { SECOND = PLANET_TICK_HZ };

#define assert_metres(value, metres, tolerance)                                                    \
    assert_float_equal((float)(value) / METRE, (float)(metres), (float)(tolerance))

typedef struct Yard {
    PlanetRules rules;
    HostedGame hosted;
    /* Change these before the start. */
    const char *scenario;
    uint64_t seed;
    uint16_t minutes;
    Profile profile;

    World *world;
    War *war;
    Viewer *viewer;
    Gesture gestures[SEATS_MAX]; /* They are held until they are changed. */
} Yard;

Yard *yard_begin(void **state, const char *yaml);
/* The first fault of such rules, or an empty text. */
Error yard_fault(void **state, const char *yaml);
void yard_end(Yard *y);

/* Players hold the seats. */
MatchDesc yard_match(Yard *y, uint8_t seats);
/* Makes the world, or makes it anew, and runs its first tick. */
void yard_start(Yard *y, uint8_t seats);
void yard_run(Yard *y, int32_t ticks);
/* The rest of a tick that world_begin_tick() has begun. */
void yard_finish_tick(Yard *y);
/* Runs one tick with that command in it. Its target is a handle of the world. */
Refusal yard_command(Yard *y, Seat seat, Command command);

/* On the ground at a longitude in degrees, so many metres from the north pole. */
Xyz yard_point(int32_t longitude, double metres);
/* Of a world. It stands there facing north, as if it always had. */
void yard_place(World *world, Seat seat, Xyz feet);

static inline void yard_put(Yard *y, Seat seat, Xyz feet)
{
    yard_place(y->world, seat, feet);
}

/* For nothing, and with no check. Returns its index. */
int32_t yard_raise(Yard *y, Seat seat, const char *unit, Xyz foot);
/* By a command. */
Refusal yard_build(Yard *y, Seat seat, const char *unit, Xyz foot);
Refusal yard_upgrade(Yard *y, Seat seat, int32_t e, const char *upgrade);
Refusal yard_board(Yard *y, Seat seat, int32_t e, Ride ride);
/* Sets the team's stock of every resource. */
void yard_fund(Yard *y, Team team, uint32_t amount);
/* In RATE_GRAINs. */
int64_t yard_stock(const Yard *y, Team team, Resource resource);

/* Turns its heading and its aim to a point. */
void yard_face(Yard *y, Seat seat, Xyz point);
/* The same, and holds the trigger. */
void yard_fire(Yard *y, Seat seat, Xyz point);
int32_t yard_robot(const Yard *y, Seat seat);
/* Of a seat's robot. */
Xyz yard_middle(const Yard *y, Seat seat);
/* The health that an entity lacks. */
int32_t yard_harm(const Yard *y, int32_t e);

static inline Xyz yard_feet(const Yard *y, Seat seat)
{
    return y->war->robots[seat].avatar.feet;
}

static inline int32_t yard_height(Xyz feet)
{
    return xyz_length(feet) - PLANET_RADIUS;
}

/* An entity as a team is shown it, or NULL. */
const EntityRow *yard_row(const Yard *y, Team team, int32_t e);
/* Any that a client could send. */
Gesture yard_any_gesture(Random *random);
/* 1, or PLANET_SEEDS for a thorough run. */
int32_t yard_seeds(void);
