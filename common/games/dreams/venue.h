/* A level as it stands: its solids with every copy, and those that its gates have changed. */
#pragma once

#include "common/games/dreams/dreams.h"

/* A hero who sinks below this has fallen. */
enum { VENUE_DEPTHS = -3 * METRE };

typedef struct Venue {
    const Rules *rules;
    Ref scene; /* REF_NONE at first. */
    uint16_t gates;
    const Scenario *scenario;
    const Scape *scape;
    Realm realm;
    Solid solids[SCAPE_SOLIDS_MAX];
    uint8_t bodies[SCAPE_SOLIDS_MAX]; /* The scape's entry for each. */
    bool is_firm[SCAPE_SOLIDS_MAX];
    int16_t switches[SCAPE_SWITCHES_MAX]; /* Solids. */
    int32_t switch_count;
} Venue;

/* Free it. */
Venue *venue_create(const Rules *rules);
/* It is quick when nothing has changed. `gates` has a bit for each number that has been opened. */
void venue_show(Venue *venue, Ref scene, uint16_t gates);

static inline const Body *venue_body(const Venue *venue, int32_t solid)
{
    return &venue->scape->solids[venue->bodies[solid]];
}

/*
 * Whether it can be stood on for good: it does not move, go, hurt or throw, and is not a narrow one
 * that another sweeps.
 */
bool venue_is_firm(const Venue *venue, int32_t solid);
/* What is under a point, from `above` it to `below` it. */
Hit venue_ground(const Venue *venue, Xyz point, int32_t above, int32_t below, uint32_t tick);
/* Whether a splash or an area does. It does not go through walls. */
bool venue_burst_reaches(const Venue *venue, Xyz point, int32_t radius, const Capsule *body,
                         uint32_t tick);
/* Whether a hero's power, bursting at a point, throws that switch. Not through a wall. */
bool venue_burst_switches(const Venue *venue, Xyz point, int32_t radius, DamageType element,
                          int32_t solid, uint32_t tick);
/* Where a seat's hero stands, in a row across that facing. */
Xyz venue_start(Site site, int32_t facing_degrees, Seat seat);
/* The same, a little way out from a dream's door. */
Xyz venue_doorstep(const Scape *dream, Seat seat);

static inline int32_t repeat_count(const Repeat *repeat)
{
    return repeat->copies * repeat->rows;
}

/* Where a copy is, and by how much it is turned. */
Xyz repeat_place(const Repeat *repeat, const int16_t at[3], int32_t copy, int32_t *turn);
