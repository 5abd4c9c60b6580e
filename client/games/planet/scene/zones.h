/* What is marked on the ground: the pads, the volcanoes' heat, a team's power and ranges. */
#pragma once

#include "client/games/planet/scene/carving.h"

/* All of the ground that is within a straight distance of a point of it. */
typedef struct Circle {
    Vec3 middle;
    float radius;
} Circle;

typedef struct Zones {
    Carving ring; /* The mesh of any. */
    Circle heats[VOLCANOES_MAX];
    int32_t heat_count;
} Zones;

Zones zones_create(const Land *land);
void zones_destroy(Zones *zones);

/* How far a point of the ground is outside all that drains life. Inside it is negative. */
float zones_from_heat(const Zones *zones, Vec3 point);
/* Over the crust, with blending and no test of depth. */
void zones_draw(const Zones *zones, const Carving *crust, const Programs *programs,
                const Vantage *vantage, const Globe *globe, const PlanetSigns *signs);
