/* Checks and keeps a team's pings. */
#include "client/core/pings.h"

#include <math.h>

Pings pings_start(const Foyer *foyer)
{
    return (Pings){.heard = foyer->ping_count};
}

void pings_add(Pings *pings, const Game *game, const Briefing *briefing, MapPing ping)
{
    const MatchSetup *setup = briefing->setup;
    if (ping.seat >= 0 && ping.seat < setup->seats_count && game->has_place(setup, ping.place) &&
        setup->seats[ping.seat].team == setup->seats[briefing->seat].team)
        pings->of_seat[ping.seat] = (Ping){ping.place, PING_SECONDS};
}

void pings_update(Pings *pings, const Game *game, const Briefing *briefing, const Foyer *foyer,
                  float seconds)
{
    for (Ping *ping = pings->of_seat; ping < pings->of_seat + SEATS_MAX; ping++)
        ping->seconds_left = fmaxf(0, ping->seconds_left - seconds);
    if (foyer->ping_count - pings->heard > FOYER_PINGS)
        pings->heard = foyer->ping_count - FOYER_PINGS;
    while (pings->heard != foyer->ping_count)
        pings_add(pings, game, briefing, foyer->pings[pings->heard++ % FOYER_PINGS]);
}

bool pings_are_showing(const Pings *pings)
{
    for (Seat seat = 0; seat < SEATS_MAX; seat++)
        if (pings->of_seat[seat].seconds_left > 0)
            return true;
    return false;
}
