/*
 * The sky and the light. Stars, a ringed planet over the monoliths and a broken moon over the
 * volcanoes keep their places, and tell the way. The light goes along with the vantage, as a lamp
 * would over a table, so no side has a night.
 */
#pragma once

#include "client/games/planet/scene/carving.h"
#include "client/render/stage.h"

typedef struct Firmament {
    Carving dome, orbs;
} Firmament;

Firmament firmament_create(void);
void firmament_destroy(Firmament *firmament);

Daylight firmament_light(const Vantage *vantage);
/* The stars. */
void firmament_stage(Renderer *renderer, const Vantage *vantage, double clock_s);
/* Behind all that has been drawn. */
void firmament_draw(const Firmament *firmament, const Programs *programs, const Vantage *vantage);
