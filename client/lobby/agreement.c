/* Follows a room's revisions. */
#include "client/lobby/agreement.h"

#include <string.h>

#include "proto/translatable.h"

static const char *change_between(const RoomSettings *old, const RoomSettings *new)
{
    if (strcmp(old->game, new->game) != 0 || strcmp(old->scenario, new->scenario) != 0)
        return N_("What will be played has changed.");
    if (old->minutes != new->minutes)
        return N_("The time limit has changed.");
    if (old->turn_s != new->turn_s)
        return N_("The turn clock has changed.");
    if (old->difficulty != new->difficulty)
        return N_("The difficulty has changed.");
    if (old->level != new->level)
        return N_("The level has changed.");
    if (old->seats != new->seats || old->teams != new->teams)
        return N_("The size or the teams have changed.");
    return N_("The room has changed.");
}

void agreement_follow(Agreement *agreement, const RoomState *room, bool is_shown, uint64_t now_us,
                      uint64_t acted_us)
{
    const bool is_seated = room->room != 0 && room->seat != SEAT_NONE;
    const bool is_ready = is_seated && room->seats[room->seat].ready;
    if (room->room != agreement->room) {
        *agreement = (Agreement){.room = room->room, .revision = room->revision};
    } else if (room->revision != agreement->newest) {
        /* If another's change slips in first, the host's own follows it and voids the agreement. */
        if (agreement->awaits_own && agreement->revision == agreement->newest)
            agreement->revision = room->revision;
        agreement->awaits_own = false;
        agreement->shown_us = 0;
        if (agreement->was_ready)
            agreement->lapse = change_between(&agreement->settings, &room->settings);
    }
    if (is_ready || !is_seated || room->match != 0)
        agreement->lapse = NULL;
    agreement->newest = room->revision;
    agreement->settings = room->settings;
    agreement->was_ready = is_ready && room->match == 0;

    if (!is_shown)
        agreement->shown_us = 0;
    else if (agreement->shown_us == 0)
        agreement->shown_us = now_us;
    else if (acted_us >= agreement->shown_us + AGREEMENT_READING_US)
        agreement->revision = room->revision;
}
