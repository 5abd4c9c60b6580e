/* Checks and keeps a team's pings. */
#include "client/core/pings.h"

Pings pings_start(const Foyer *foyer)
{
    return (Pings){.heard = foyer->ping_count};
}

void pings_add(Pings *pings, const Game *game, const Briefing *briefing, MapPing ping)
{
    const MatchSetup *setup = briefing->setup;
    if (ping.seat < 0 || ping.seat >= setup->seats_count || !game->has_place(setup, ping.place) ||
        setup->seats[ping.seat].team != setup->seats[briefing->seat].team)
        return;
    uint32_t at = 0;
    while (at < pings->count && pings->showing[at].seat != ping.seat)
        at++;
    pings->showing[at] = (Ping){ping.place, ping.seat, PING_SECONDS};
    pings->count += at == pings->count;
}

void pings_update(Pings *pings, const Game *game, const Briefing *briefing, const Foyer *foyer,
                  float seconds)
{
    for (uint32_t i = pings->count; i-- > 0;) {
        pings->showing[i].seconds_left -= seconds;
        if (pings->showing[i].seconds_left <= 0)
            pings->showing[i] = pings->showing[--pings->count];
    }
    if (foyer->ping_count - pings->heard > FOYER_PINGS)
        pings->heard = foyer->ping_count - FOYER_PINGS;
    while (pings->heard != foyer->ping_count)
        pings_add(pings, game, briefing, foyer->pings[pings->heard++ % FOYER_PINGS]);
}
