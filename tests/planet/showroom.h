/* A sighting made by hand about one spot of the planet, and a window off the screen to draw it in.
 */
#pragma once

#include "client/games/planet/scene/things.h"
#include "tests/support/offscreen.h"

typedef struct Showroom {
    Offscreen screen;
    PlanetScene *scene; /* If NULL, the things are drawn alone, on grey. */
    Things *things;
    uint32_t billows;
    View *view;
    MatchSetup setup; /* Seat 0 is North's, and seat 1 South's. */
    Briefing briefing;
    Sighting sighting;
    Vantage vantage;
    Viewpoint viewpoint;
    PlanetSigns signs;
    Vec3 up, ahead; /* At the spot. */
    float grey;
    float wall_metres; /* Unless this is 0, the grey hides all that is further ahead. */
    EntityRow rows[PLANET_ENTITIES]; /* Each picture's view has these, and its globe follows. */
    int32_t row_count;
    EventRow event;
} Showroom;

Showroom *showroom_open(const Rules *rules, Quality quality, Vec2 size, bool has_land,
                        Error *error);
void showroom_close(Showroom *room);

/* Empties it with a cut, and looks level from a robot's height over the ground that way. */
void showroom_begin(Showroom *room, Vec3 up);
/* The ground so many metres from the spot. */
Vec3 showroom_ground(const Showroom *room, float right, float ahead);
Place showroom_place(const Showroom *room, float right, float ahead);
/* It has power. Make its `unit` REF_NONE to take it away. */
EntityRow *showroom_build(Showroom *room, Purpose purpose, Team team, float right, float ahead);
/* A robot or a vehicle, which faces the spot. */
SeenBody *showroom_stand(Showroom *room, Purpose purpose, Team team, float right, float ahead);
/* The robot that it then looks out of. It must be the first of North's. */
SeenBody *showroom_enter(Showroom *room);
void showroom_seat(SeenBody *robot, const SeenBody *vehicle, Ride ride);
void showroom_lode(Showroom *room, Resource resource, bool is_large, float right, float ahead);
/* Takes it away, and tells of its death in the next picture. */
void showroom_kill(Showroom *room, EntityRow *row);
void showroom_draw(Showroom *room, float seconds);
