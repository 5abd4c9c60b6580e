/* Planet's bare land and sky in a window that is not shown, with no match behind it. */
#pragma once

#include "client/games/planet/scene/vantage.h"
#include "tests/support/offscreen.h"

typedef struct Outlook {
    Offscreen screen;
    PlanetScene *scene;
    /* Change these between pictures. */
    Sighting sighting;
    Viewpoint viewpoint;
    PlanetSigns signs;
} Outlook;

/* NULL if there is no OpenGL. The rules must outlive it. */
Outlook *outlook_open(const Rules *rules, Quality quality, Vec2 size, Error *error);
void outlook_close(Outlook *outlook);

/* So many metres over the ground that way, facing clockwise from north. Angles are in degrees. */
void outlook_stand(Outlook *outlook, Vec3 way, float height, float facing, float pitch);
/* A power plant, on the ground that way. Returns its index. */
int32_t outlook_plant(Outlook *outlook, Team team, Vec3 way, uint8_t grade);
void outlook_draw(Outlook *outlook, float seconds);

/* The way to a longitude and an angle from the north pole, in degrees. */
Vec3 outlook_way(float longitude, float colatitude);
