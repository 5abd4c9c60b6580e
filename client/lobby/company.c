/* Looks for players in the party and the room. */
#include "client/lobby/company.h"

#include <string.h>

#include "client/ui/language.h"
#include "proto/text.h"

static bool is_among(const Player *players, uint16_t count, const char *name)
{
    for (uint16_t i = 0; i < count; i++)
        if (strcmp(players[i].name, name) == 0)
            return true;
    return false;
}

static bool is_in_party(const Session *session, const char *name)
{
    const PartyState *party = &session_foyer(session)->party;
    return is_among(party->members, party->members_count, name);
}

static bool is_in_room(const Session *session, const char *name)
{
    const RoomState *room = &session_foyer(session)->room;
    for (uint16_t i = 0; i < room->seats_count; i++)
        if (room->seats[i].holder == ROOM_PLAYER && is_among(&room->seats[i].player, 1, name))
            return true;
    return is_among(room->watchers, room->watchers_count, name);
}

Invitation company_invitation(const Session *session, const char *name)
{
    Invitation invitation = {.to_room = session_foyer(session)->room.room != 0};
    text_copy(invitation.name, sizeof invitation.name, name);
    return invitation;
}

const char *company_invitation_refusal(const Session *session, const char *name)
{
    const Foyer *foyer = session_foyer(session);
    if (foyer->room.room != 0)
        return is_in_room(session, name) ? _("They are in the room.") : NULL;
    if (is_in_party(session, name))
        return _("They are in your party.");
    return foyer->party.members_count == PARTY_MAX ? _("Your party is full.") : NULL;
}

bool company_is_led_by_me(const Session *session)
{
    const PartyState *party = &session_foyer(session)->party;
    return party->members_count == 0 ||
           is_among(party->members, 1, session_status(session)->welcome.name);
}

bool company_is_hosted_by_me(const Session *session)
{
    const RoomState *room = &session_foyer(session)->room;
    return room->room != 0 && strcmp(room->host, session_status(session)->welcome.name) == 0;
}

bool company_can_drop(const Session *session, const char *name)
{
    return company_is_led_by_me(session) && is_in_party(session, name);
}

bool company_can_kick(const Session *session, const char *name)
{
    return company_is_hosted_by_me(session) && is_in_room(session, name);
}
