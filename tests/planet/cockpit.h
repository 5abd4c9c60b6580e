/*
 * Planet's screen with no window, for a player of a real server. The scene draws nothing.
 *
 * There are no rocks, and the first plant's power reaches 26 metres. In `range` an enemy post with
 * no power stands at longitude 110, 38 metres from the north pole. In `ambush` a deadly shooter
 * stands 8 metres beyond that, and in `nuisance` a feeble one.
 */
#pragma once

#include "client/games/planet/visor.h"
#include "tests/match/town.h"
#include "tests/unit/client/desk.h"

struct PlanetScene {
    Viewpoint viewpoint;
    PlanetSigns signs;
};

typedef struct Cockpit {
    Town *town;
    Client *client;
    Desk *desk;
    Visor *v;
    GameFrame frame;
    GameReport report;
    bool is_under_dialog;
} Cockpit;

/* cmocka fixtures: for the group, whose tests share a server, and for each test that plays. */
int cockpit_set_up(void **state);
int cockpit_tear_down(void **state);
int cockpit_leave(void **state);
#define COCKPIT_TEST(test) cmocka_unit_test_teardown(test, cockpit_leave)

Cockpit *cockpit_play(void **state, const QuickMatch *wish);
Cockpit *cockpit_open(void **state, const char *scenario);

/* A frame so long after the last, with an event or NULL. */
void cockpit_frame(Cockpit *c, uint32_t ms, const SDL_Event *event);
void cockpit_wait(Cockpit *c, uint32_t ms);
#define COCKPIT_UNTIL(c, seconds, condition)                                                       \
    for (int32_t frames = 0; !(condition); cockpit_frame(c, 50, NULL))                             \
    assert_true(frames++ < 20 * (seconds))

/* Each is one frame. */
void cockpit_key(Cockpit *c, SDL_Scancode key, bool down);
void cockpit_button(Cockpit *c, PointerButton button, bool down);
void cockpit_wheel(Cockpit *c, float notches);
/* Down and up. A click then waits for the server's answer. */
void cockpit_tap(Cockpit *c, SDL_Scancode key);
void cockpit_click(Cockpit *c, PointerButton button);

/* Moves the mouse until the crosshair is on the point. */
void cockpit_aim(Cockpit *c, Vec3 point);
void cockpit_run_to(Cockpit *c, Vec3 point);
/* On the ground at a longitude in degrees, so many metres from the north pole. */
Vec3 cockpit_point(int32_t longitude, float metres);
