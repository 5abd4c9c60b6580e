/* Who is in each room, and who is its host. */
#include "server/lobby/room.h"

#include <stdlib.h>
#include <string.h>

#include "proto/text.h"

static void describe_seat(const Room *room, Seat seat, RoomSeat *shown)
{
    const Chair *chair = &room->chairs[seat];
    const Scenario *scenario = rules_find_scenario(room->game->rules, room->settings.scenario);
    *shown = (RoomSeat){chair->holder, chair->team, chair->ai_level, chair->fixed,
                        .ready = chair->ready};
    if (chair->member != NULL) {
        shown->away = chair->member->connection == NULL;
        shown->player = member_as_player(chair->member, room->game);
    } else if (chair->fixed) {
        text_copy(shown->player.name, NAME_SIZE, scenario->seats[seat].name);
    }
}

void room_announce(const Room *room)
{
    RoomState state = {.room = room->id,
                       .revision = room->revision,
                       .settings = room->settings,
                       .has_password = room->password[0] != '\0',
                       .match = room->seating == NULL ? 0 : room->seating->match,
                       .seats_count = room->settings.seats};
    memcpy(state.host, room->host->name, NAME_SIZE);
    for (Seat seat = 0; seat < (Seat)state.seats_count; seat++)
        describe_seat(room, seat, &state.seats[seat]);
    for (uint32_t i = 0; i < room->count; i++)
        if (room_seat_of(room, room->people[i]) == SEAT_NONE)
            state.watchers[state.watchers_count++] = member_as_player(room->people[i], room->game);
    for (uint32_t i = 0; i < room->count; i++) {
        state.seat = room_seat_of(room, room->people[i]);
        member_tell(room->people[i], MESSAGE_ROOM, &state);
    }
}

void room_revise(Room *room)
{
    room->revision = ++room->lobby->last_revision;
    for (Chair *chair = room->chairs; chair < room->chairs + SEATS_MAX; chair++)
        chair->ready = false;
    for (uint32_t i = 0; i < room->count; i++)
        launch_call_off(room->people[i]);
    room_announce(room);
}

Room *room_of_host(Member *member)
{
    if (member->room != NULL && member->room->host == member)
        return member->room;
    member_refuse(member, DENIAL_REQUEST, N_("Only a room's host can do that."));
    return NULL;
}

/* The most lately active of the others who are connected, or NULL. A seat comes before that. */
static Member *successor(const Room *room, uint64_t active_after_us)
{
    Member *best = NULL;
    bool best_sits = false;
    for (uint32_t i = 0; i < room->count; i++) {
        Member *member = room->people[i];
        const bool sits = room_seat_of(room, member) != SEAT_NONE;
        if (member == room->host || member->connection == NULL ||
            member->active_us < active_after_us)
            continue;
        if (best == NULL || sits > best_sits ||
            (sits == best_sits && member->active_us > best->active_us)) {
            best = member;
            best_sits = sits;
        }
    }
    return best;
}

static void pass_on(Room *room, Member *host)
{
    room->host = host;
    room->hosted_us = room->lobby->now_us;
    for (uint32_t i = 0; i < room->count; i++)
        member_notify(room->people[i], SAY_HOSTS, host->name);
}

void rooms_pass_on_idle_hosts(Lobby *lobby)
{
    const uint64_t idle_us = (uint64_t)lobby->desc.settings->rooms.host_idle_s * SECOND_US;
    EACH (Room, room, &lobby->rooms, link) {
        const uint64_t active_us = room->host->active_us;
        if (room->seating != NULL || lobby->now_us < active_us + idle_us ||
            lobby->now_us < room->hosted_us + idle_us)
            continue;
        Member *next = successor(room, active_us + 1);
        if (next != NULL) {
            pass_on(room, next);
            room_announce(room);
        }
    }
}

void room_note_member(Member *member)
{
    Room *room = member->room;
    if (room == NULL)
        return;
    const Seat seat = room_seat_of(room, member);
    if (member->connection == NULL && seat != SEAT_NONE)
        room->chairs[seat].ready = false;
    room_announce(room);
}

void room_set_seating(Room *room, Seating *seating)
{
    room->seating = seating;
    room->hosted_us = room->lobby->now_us;
    for (uint32_t i = 0; seating != NULL && i < room->count; i++)
        seating_add_witness(seating, room->people[i], false);
    room_revise(room);
}

static void destroy(Room *room)
{
    /* Or one player could fill the server with campaigns that run for hours. */
    if (room->seating != NULL) {
        room->seating->room = NULL;
        running_need_players(room->seating->running);
    }
    TAILQ_REMOVE(&room->lobby->rooms, room, link);
    room->lobby->room_count--;
    free(room);
}

void room_leave(Member *member)
{
    Room *room = member->room;
    if (room == NULL)
        return;
    const Seat seat = room_seat_of(room, member);
    uint32_t kept = 0;
    launch_call_off(member);
    for (uint32_t i = 0; i < room->count; i++)
        if (room->people[i] != member)
            room->people[kept++] = room->people[i];
    room->count = kept;
    member->room = NULL;
    member_tell(member, MESSAGE_ROOM, &(RoomState){.seat = SEAT_NONE});
    if (kept == 0) {
        destroy(room);
        return;
    }
    if (room->host == member) {
        Member *next = successor(room, 0);
        pass_on(room, next != NULL ? next : room->people[0]);
    }
    if (seat == SEAT_NONE) {
        room_announce(room);
        return;
    }
    room->chairs[seat].member = NULL;
    room->chairs[seat].holder = ROOM_OPEN;
    room_revise(room);
}

bool room_has_kicked(const Room *room, AccountId account)
{
    for (uint32_t i = 0; i < ROOM_KICKED_MAX; i++)
        if (room->kicked[i] == account)
            return true;
    return false;
}

static bool can_enter(const Room *room, const Member *member, Error *error)
{
    if (member_is_seated(member))
        return error_set(error, N_("You are still in a match."));
    if (member->room == room)
        return error_set(error, N_("You are in that room already."));
    if (room_has_kicked(room, member->account))
        return error_set(error,
                         N_("You were kicked from that room. Only its host can invite you back."));
    return room_count_seats(room, ROOM_OPEN) > 0 ||
           room->count - room_count_seats(room, ROOM_PLAYER) < ROOM_WATCHERS_MAX ||
           error_set(error, N_("That room is full."));
}

/* Or one that the host sent earlier would undo a kick. */
static void spend_invitations(const Room *room, Member *member)
{
    for (uint32_t i = 0; member->invitations != NULL && i < INVITATIONS_MAX; i++)
        if (member->invitations[i].room == room->id)
            member->invitations[i] = (Invited){0};
}

static void enter(Room *room, Member *member)
{
    spend_invitations(room, member);
    queue_leave(member, NULL);
    room_leave(member);
    if (room->count == 1)
        room->hosted_us = room->lobby->now_us;
    room->people[room->count++] = member;
    member->room = room;
    if (room->seating != NULL)
        seating_add_witness(room->seating, member, false);
    if (room_take_a_seat(room, member))
        room_revise(room);
    else
        room_announce(room);
}

/* A leader brings those of the party who are not busy elsewhere. */
static void enter_with_party(Room *room, Member *member)
{
    const Room *before = member->room;
    const Party *party = member->party;
    bool follows[PARTY_MAX] = {false};
    for (uint32_t i = 1; party != NULL && party->members[0] == member && i < party->count; i++)
        follows[i] = party->members[i]->connection != NULL &&
                     (party->members[i]->room == NULL || party->members[i]->room == before);
    enter(room, member);
    for (uint32_t i = 1; party != NULL && i < party->count; i++)
        if (follows[i] && can_enter(room, party->members[i], &(Error){0}))
            enter(room, party->members[i]);
}

void on_room_create(Member *member, const Message *message)
{
    Lobby *lobby = member->lobby;
    Room made = {.lobby = lobby, .host = member};
    Error error;
    if (!member_may(member, HABIT_HOP))
        return;
    if (!room_apply_plan(&made, member, &message->room_create, &error) ||
        !can_enter(&made, member, &error)) {
        member_refuse(member, DENIAL_REQUEST, "%s", error.text);
        return;
    }
    Room *room = memcpy(memory_resized(NULL, 1, sizeof made), &made, sizeof made);
    room->id = ++lobby->last_room;
    lobby->room_count++;
    TAILQ_INSERT_HEAD(&lobby->rooms, room, link);
    enter_with_party(room, member);
}

/* The member is told if it is not there, or cannot be entered. */
static Room *find_to_enter(Member *member, uint32_t id, AccountId inviter)
{
    Error error = {N_("That room is gone.")};
    EACH (Room, room, &member->lobby->rooms, link) {
        if (room->id != id)
            continue;
        for (uint32_t i = 0; inviter == room->host->account && i < ROOM_KICKED_MAX; i++)
            if (room->kicked[i] == member->account)
                room->kicked[i] = ACCOUNT_NONE;
        if (can_enter(room, member, &error))
            return room;
    }
    member_refuse(member, DENIAL_REQUEST, "%s", error.text);
    return NULL;
}

void on_room_join(Member *member, const Message *message)
{
    Error error;
    if (member->room != NULL && member->room->id == message->room_join.room)
        return;
    Room *room = find_to_enter(member, message->room_join.room, ACCOUNT_NONE);
    if (room == NULL)
        return;
    if (!address_knows_password(member->connection, room->password, message->room_join.password,
                                LOCKED_ROOM, &error))
        member_refuse(member, DENIAL_ROOM_PASSWORD, "%s", error.text);
    else if (member_may(member, HABIT_HOP))
        enter_with_party(room, member);
}

void room_accept(Member *guest, uint32_t room, AccountId sender)
{
    Room *found = find_to_enter(guest, room, sender);
    if (found != NULL && member_may(guest, HABIT_HOP))
        enter_with_party(found, guest);
}

void on_room_leave(Member *member, const Message *message)
{
    (void)message;
    room_leave(member);
}

void on_room_kick(Member *host, const Message *message)
{
    Room *room = room_of_host(host);
    Member *member = NULL;
    if (room == NULL)
        return;
    for (uint32_t i = 0; i < room->count; i++)
        if (strcmp(room->people[i]->name, message->room_kick.name) == 0)
            member = room->people[i];
    if (member == NULL || member == host) {
        member_refuse(host, DENIAL_REQUEST, N_("Nobody else in the room has that name."));
        return;
    }
    if (member_is_seated(member)) {
        member_refuse(host, DENIAL_REQUEST, SAY_IS_PLAYING, member->name);
        return;
    }
    room->kicked[room->kicks++ % ROOM_KICKED_MAX] = member->account;
    if (room->seating != NULL)
        seating_drop_witness(room->seating, member->account);
    if (room->seating != NULL && member_watching(member) == room->seating->match &&
        !seating_is_open_to(room->seating, member->account)) {
        connection_stop_feed(member->connection);
        member_refuse(member, DENIAL_WATCH, N_("That match is only for its room."));
    }
    room_leave(member);
    member_refuse(member, DENIAL_REQUEST, SAY_KICKED_FROM_ROOM, host->name);
    member_release(member);
}
