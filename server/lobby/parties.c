/* Parties, and invitations to them and to rooms. */
#include "server/lobby/room.h"

#include <stdlib.h>
#include <string.h>

enum { INVITATION_LASTS_US = 300 * SECOND_US };

void party_announce(const Party *party)
{
    if (party == NULL)
        return;
    PartyState state = {.members_count = (uint16_t)party->count};
    for (uint32_t i = 0; i < party->count; i++)
        state.members[i] =
            member_as_player(party->members[i], party->members[i]->lobby->desc.rulebook->games);
    for (uint32_t i = 0; i < party->count; i++)
        member_tell(party->members[i], MESSAGE_PARTY, &state);
}

/* A ticket is for the party as it was. */
static void leave_pool(Member *member)
{
    if (member->ticket != NULL)
        queue_leave(member, NULL);
}

static void part(Member *member)
{
    member->party = NULL;
    member_tell(member, MESSAGE_PARTY, &(PartyState){0});
}

void party_leave(Member *member)
{
    Party *party = member->party;
    if (party == NULL)
        return;
    uint32_t kept = 0;
    leave_pool(member);
    for (uint32_t i = 0; i < party->count; i++)
        if (party->members[i] != member)
            party->members[kept++] = party->members[i];
    party->count = kept;
    part(member);
    if (kept > 1) {
        party_announce(party);
        return;
    }
    part(party->members[0]);
    member_release(party->members[0]);
    free(party);
}

void on_party_drop(Member *member, const Message *message)
{
    const Party *party = member->party;
    Member *dropped = NULL;
    for (uint32_t i = 0; party != NULL && i < party->count; i++)
        if (strcmp(party->members[i]->name, message->party_drop.name) == 0)
            dropped = party->members[i];
    if (dropped == NULL) {
        member_refuse(member, DENIAL_REQUEST, N_("Nobody in your party has that name."));
    } else if (dropped != member && party->members[0] != member) {
        member_refuse(member, DENIAL_REQUEST, N_("Only the party's leader can do that."));
    } else {
        if (dropped != member)
            member_notify(dropped, SAY_DROPPED, member->name);
        party_leave(dropped);
        member_release(dropped);
    }
}

static void join_party(Member *guest, Member *sender)
{
    if (sender == NULL || sender->connection == NULL) {
        member_refuse(guest, DENIAL_REQUEST, N_("They are no longer online."));
        return;
    }
    if (sender->party != NULL && sender->party == guest->party)
        return;
    if (sender->party != NULL && sender->party->count == PARTY_MAX) {
        member_refuse(guest, DENIAL_REQUEST, N_("That party is full."));
        return;
    }
    party_leave(guest);
    leave_pool(guest);
    leave_pool(sender);
    if (sender->party == NULL) {
        sender->party = memory_zeroed(1, sizeof(Party));
        *sender->party = (Party){{sender}, 1};
    }
    guest->party = sender->party;
    guest->party->members[guest->party->count++] = guest;
    party_announce(guest->party);
}

/* An invitation stands for the password, so it is worth nothing once its sender is gone. */
static void join_room(Member *guest, const Member *sender, const Invited *invited)
{
    if (sender == NULL || sender->room == NULL || sender->room->id != invited->room)
        member_refuse(guest, DENIAL_REQUEST, SAY_LEFT_ROOM, invited->name);
    else
        room_accept(guest, invited->room, invited->sender);
}

/* In place of the sender's last, or else of the oldest. */
static void deliver(const Member *sender, Member *guest, uint32_t room)
{
    if (guest->invitations == NULL)
        guest->invitations = memory_zeroed(INVITATIONS_MAX, sizeof(Invited));
    Invited *place = guest->invitations;
    for (Invited *kept = place; kept < guest->invitations + INVITATIONS_MAX; kept++)
        if (place->sender != sender->account &&
            (kept->sender == sender->account || kept->until_us < place->until_us))
            place = kept;
    Invitation invitation = {.to_room = room != 0};
    *place = (Invited){.sender = sender->account,
                       .room = room,
                       .until_us = sender->lobby->now_us + INVITATION_LASTS_US};
    memcpy(place->name, sender->name, NAME_SIZE);
    memcpy(invitation.name, sender->name, NAME_SIZE);
    member_tell(guest, MESSAGE_INVITATION, &invitation);
}

static bool can_invite(const Member *sender, const Member *guest, bool to_room, Error *error)
{
    if (guest == NULL || guest == sender)
        return error_set(error, N_("Nobody else of that name is online."));
    if (to_room && sender->room == NULL)
        return error_set(error, N_("You are in no room."));
    if (to_room ? guest->room == sender->room
                : sender->party != NULL && guest->party == sender->party)
        return error_set(error, SAY_THERE_ALREADY, guest->name);
    return to_room || sender->party == NULL || sender->party->count < PARTY_MAX ||
           error_set(error, SAY_PARTY_MAX, PARTY_MAX);
}

void on_invitation(Member *member, const Message *message)
{
    const Invitation *invitation = &message->invitation;
    Error error;
    if (!member_may_speak(member, HABIT_INVITE))
        return;
    Member *guest = member_find_named(member->lobby, invitation->name);
    if (!can_invite(member, guest, invitation->to_room, &error) || guest == NULL) {
        member_refuse(member, DENIAL_REQUEST, "%s", error.text);
        return;
    }
    /* The sender is not told of being ignored. */
    member_notify(member, SAY_INVITED, guest->name);
    if (member_reaches(member, guest))
        deliver(member, guest, invitation->to_room ? member->room->id : 0);
}

void on_invitation_reply(Member *member, const Message *message)
{
    const InvitationReply *reply = &message->invitation_reply;
    Invited invited = {0};
    for (uint32_t i = 0; member->invitations != NULL && i < INVITATIONS_MAX; i++) {
        if (strcmp(member->invitations[i].name, reply->name) == 0) {
            invited = member->invitations[i];
            member->invitations[i] = (Invited){0};
        }
    }
    Member *sender = member_find(member->lobby, invited.sender);
    if (!reply->accepted) {
        if (sender != NULL)
            member_notify(sender, SAY_DECLINED, member->name);
    } else if (invited.until_us <= member->lobby->now_us) {
        member_refuse(member, DENIAL_REQUEST, N_("That invitation has run out."));
    } else if (invited.room != 0) {
        join_room(member, sender, &invited);
    } else {
        join_party(member, sender);
    }
}
