/*
 * Players of Planet at their screens, each with a real client and a sighting, on a town's server.
 * A test gives each a habit, which moves its hands before every drawn frame.
 */
#pragma once

#include "client/games/planet/sighting.h"
#include "tests/match/town.h"
#include "tests/planet/yard.h"

enum { PILOTS_MAX = 3 };

typedef struct Pilot {
    Client *client;
    Play *play;
    Sighting *sighting;
    uint64_t plays; /* Its session's count, when that play began. */
    Random random;
    Gesture hands;
    int32_t gestures; /* That its last frame gave. */
    Seat seat, quarry;
    bool never_rewinds;
    /* Each may be NULL. The first is called only while it has a robot. */
    void (*habit)(struct Pilot *pilot, float seconds);
    void (*drawn)(struct Pilot *pilot);
    void *own; /* The test's. */
} Pilot;

typedef struct Uplink {
    Town *town;
    Pilot pilots[PILOTS_MAX]; /* By seat. */
    Seat count;
    uint32_t draw_ms, accounts;
    void (*stepped)(const World *world, void *own); /* After each of the server's ticks, or NULL. */
    void *own;
} Uplink;

/*
 * A group's fixtures. The state is an Uplink, whose server has rules with no rocks and no trickle.
 * Each test has a match of its own.
 */
int uplink_set_up(void **state);
int uplink_tear_down(void **state);
int uplink_end_match(void **state);
#define UPLINK_TEST(test) cmocka_unit_test_teardown(test, uplink_end_match)

/* With so many new players, each on such a link. */
void uplink_begin(Uplink *uplink, Seat count, RelayDesc link);
/* They all leave, which ends the match. */
void uplink_leave(Uplink *uplink);
void uplink_run(Uplink *uplink, uint32_t ms);
/* The server's own, to look at and to set a scene in. A change to it is in no journal. */
World *uplink_world(const Uplink *uplink);
/* For nothing, and with no check. Returns its index. */
int32_t uplink_raise(const Uplink *uplink, Seat seat, const char *unit, Xyz foot);
/* By a command, into the one vehicle that it sees. It waits until it rides. */
void uplink_board(Uplink *uplink, Seat seat, Ride ride);

/* Turns its heading and its aim along that vector. */
void pilot_face(Pilot *pilot, Vec3 way);
