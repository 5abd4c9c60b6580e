/*
 * Quick match. Players who asked for the same battle share a room until it fills or has waited. A
 * mission starts at once, and a campaign is joined between two of its ticks.
 */
#include "server/lobby/state.h"

#include <stdlib.h>
#include <string.h>

#include "common/post/post.h"

static const Rate quick_match_rate = {.interval = SECOND_US, .burst = 10};

struct Room {
    TAILQ_ENTRY(Room) link;
    uint64_t fill_us;
    Ticket *tickets[SEATS_MAX];
    uint32_t count;
};

static void announce(const Lobby *lobby, const Room *room)
{
    const uint64_t left_us = room->fill_us > lobby->now_us ? room->fill_us - lobby->now_us : 0;
    const QueueStatus status = {.waiting = (uint8_t)room->count,
                                .seats = (uint8_t)room->tickets[0]->setup.seats_count,
                                .fill_in_ms = (uint32_t)(left_us / 1000)};
    for (uint32_t i = 0; i < room->count; i++)
        post_message(room->tickets[i]->member->connection->peer, MESSAGE_QUEUE_STATUS, &status);
}

static bool has_room_for_a_match(const Lobby *lobby)
{
    return runner_stats(lobby->runner).matches < lobby->desc.settings->limits.matches;
}

static void deny_busy(const Member *member)
{
    connection_deny(member->connection, DENIAL_MATCH,
                    "The server is running all the matches that it can. Try again in a minute.");
}

static void spend(Ticket *ticket)
{
    ticket->member->ticket = NULL;
    free(ticket);
}

static void start_match(Lobby *lobby, Ticket *const *tickets, uint32_t count)
{
    if (has_room_for_a_match(lobby)) {
        party_start(lobby, tickets, count);
        return;
    }
    for (uint32_t i = 0; i < count; i++)
        deny_busy(tickets[i]->member);
}

static void start_room(Lobby *lobby, Room *room)
{
    TAILQ_REMOVE(&lobby->rooms, room, link);
    start_match(lobby, room->tickets, room->count);
    for (uint32_t i = 0; i < room->count; i++)
        spend(room->tickets[i]);
    free(room);
}

static void seat_joiners(Lobby *lobby)
{
    for (Ticket *ticket = TAILQ_FIRST(&lobby->joiners), *next; ticket != NULL; ticket = next) {
        next = TAILQ_NEXT(ticket, joiner);
        const Vacancy vacancy = party_find_vacancy(lobby, ticket);
        if (vacancy.party == NULL)
            start_match(lobby, &ticket, 1);
        else if (!party_join(vacancy, ticket))
            continue;
        TAILQ_REMOVE(&lobby->joiners, ticket, joiner);
        spend(ticket);
    }
}

static bool want_the_same(const Ticket *a, const Ticket *b)
{
    return a->game == b->game && a->setup.seats_count == b->setup.seats_count &&
           a->setup.team_count == b->setup.team_count && a->setup.minutes == b->setup.minutes &&
           a->setup.seats[0].ai_level == b->setup.seats[0].ai_level;
}

static void enter_room(Lobby *lobby, Ticket *ticket)
{
    Room *room = TAILQ_FIRST(&lobby->rooms);
    while (room != NULL && !want_the_same(room->tickets[0], ticket))
        room = TAILQ_NEXT(room, link);
    if (room == NULL) {
        room = memory_zeroed(1, sizeof *room);
        room->fill_us =
            lobby->now_us + (uint64_t)lobby->desc.settings->matchmaking.fill_after_s * SECOND_US;
        TAILQ_INSERT_TAIL(&lobby->rooms, room, link);
    }
    room->tickets[room->count++] = ticket;
    ticket->room = room;
    if (ticket->hurried || room->count == ticket->setup.seats_count)
        start_room(lobby, room);
    else
        announce(lobby, room);
}

static void place(Lobby *lobby, Ticket *ticket)
{
    if (ticket->scenario == NULL) {
        enter_room(lobby, ticket);
    } else if (ticket->scenario->kind == SCENARIO_CAMPAIGN) {
        ticket->joining = true;
        TAILQ_INSERT_TAIL(&lobby->joiners, ticket, joiner);
    } else {
        start_match(lobby, &ticket, 1);
        spend(ticket);
    }
}

static void profile_loaded(void *user, const Profile *profile)
{
    Ticket *ticket = user;
    Member *member = ticket->member;
    if (member != NULL && profile != NULL) {
        ticket->profile = *profile;
        place(member->lobby, ticket);
        return;
    }
    if (member != NULL) {
        member->ticket = NULL;
        connection_deny(member->connection, DENIAL_MATCH, "The server cannot read your progress.");
    }
    free(ticket);
}

static bool read_wish(const HostedGame *hosted, const QuickMatch *wish, MatchSetup *setup,
                      Error *error)
{
    const Game *game = hosted->sim->common;
    if (wish->scenario[0] != '\0')
        return game_scenario_setup(game, hosted->rules, wish->scenario, setup, error);
    if (wish->players > game->usual_players)
        return error_set(error, "A quick match of %s seats at most %u players, not %u.",
                         game->title, game->usual_players, wish->players);
    return game_quick_setup(game, wish, 0, setup, error);
}

void queue_join(Member *member, const QuickMatch *wish)
{
    Lobby *lobby = member->lobby;
    queue_leave(member);
    if (member->leaving) {
        member->has_wish = true;
        member->wish = *wish;
        return;
    }
    Error error;
    MatchSetup setup = {0};
    const HostedGame *game = rulebook_find(lobby->desc.rulebook, wish->game, &error);
    if (game == NULL || !read_wish(game, wish, &setup, &error)) {
        connection_deny(member->connection, DENIAL_MATCH, error.text);
    } else if (member->party != NULL) {
        connection_deny(member->connection, DENIAL_MATCH, "You are still in a match.");
    } else if (!allowance_spend(&member->connection->quick_matches, quick_match_rate,
                                lobby->now_us)) {
        connection_deny(member->connection, DENIAL_MATCH, "Too many requests. Wait a moment.");
    } else if (setup.scenario[0] == '\0' && !has_room_for_a_match(lobby)) {
        deny_busy(member);
    } else {
        member->ticket = memory_zeroed(1, sizeof(Ticket));
        member->ticket->member = member;
        member->ticket->game = game;
        member->ticket->scenario = rules_find_scenario(game->rules, setup.scenario);
        member->ticket->setup = setup;
        store_load_profile(lobby->desc.store, member->account, setup.game, profile_loaded,
                           member->ticket);
    }
}

void queue_hurry(Member *member)
{
    member->wish_hurried = member->has_wish;
    if (member->ticket == NULL)
        return;
    member->ticket->hurried = true;
    if (member->ticket->room != NULL)
        start_room(member->lobby, member->ticket->room);
}

void queue_leave(Member *member)
{
    Ticket *ticket = member->ticket;
    member->has_wish = member->wish_hurried = false;
    if (ticket == NULL)
        return;
    member->ticket = NULL;
    ticket->member = NULL;
    Room *room = ticket->room;
    if (ticket->joining) {
        TAILQ_REMOVE(&member->lobby->joiners, ticket, joiner);
        free(ticket);
        return;
    }
    if (room == NULL)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < room->count; i++)
        if (room->tickets[i] != ticket)
            room->tickets[kept++] = room->tickets[i];
    room->count = kept;
    free(ticket);
    if (kept > 0) {
        announce(member->lobby, room);
        return;
    }
    TAILQ_REMOVE(&member->lobby->rooms, room, link);
    free(room);
}

uint64_t queue_update(Lobby *lobby)
{
    seat_joiners(lobby);
    for (Room *room = TAILQ_FIRST(&lobby->rooms), *next; room != NULL; room = next) {
        if (room->fill_us > lobby->now_us)
            return room->fill_us;
        next = TAILQ_NEXT(room, link);
        start_room(lobby, room);
    }
    return UINT64_MAX;
}
