/* The marks that a team's players have put on the map: the latest of each seat, for a while. */
#pragma once

#include "client/core/foyer.h"
#include "common/games/game.h"

#define PING_SECONDS 6.0F

typedef struct Ping {
    Place place;
    Seat seat;
    float seconds_left;
} Ping;

typedef struct Pings {
    Ping showing[SEATS_MAX];
    uint32_t count;
    uint32_t heard; /* As the foyer counts them. */
} Pings;

/* Those that the foyer already has are of another match. */
Pings pings_start(const Foyer *foyer);
/* One that is off the map, or not from the briefing's team, is passed over. */
void pings_add(Pings *pings, const Game *game, const Briefing *briefing, MapPing ping);
/* Lets time pass, and adds those that have come. */
void pings_update(Pings *pings, const Game *game, const Briefing *briefing, const Foyer *foyer,
                  float seconds);
