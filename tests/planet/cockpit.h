/*
 * Planet's screen with no window, for a player of a real server. The scene draws nothing.
 *
 * The scenario `range` has no rocks and full stores. An enemy healer with no power stands at
 * longitude 110, 38 metres from the north pole. In `ambush` an enemy plant and shooter stand there.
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
} Cockpit;

/* Its state is a Town. The lines go over the rules. */
Cockpit *cockpit_open(void **state, const char *scenario, const char *yaml);
void cockpit_close(Cockpit *c);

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
