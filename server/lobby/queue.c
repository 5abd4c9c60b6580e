/*
 * Quick match. Those who ask for the same battle, or the same scenario with sides, wait in one
 * pool, which pairs them. No other scenario has a queue.
 */
#include "server/lobby/room.h"

#include <stdlib.h>
#include <string.h>

#include "server/lobby/policy.h"
#include "server/lobby/pool.h"

/* In game time, so that a fast server's bots do not spend their time in the queue. */
enum { WIDEN_US = 20 * SECOND_US };

struct Format {
    TAILQ_ENTRY(Format) link;
    Lobby *lobby;
    const HostedGame *game;
    MatchSetup setup;
    Pool *pool;
    uint64_t due_us;
};

/* A player's or a party's place in a pool. */
struct Ticket {
    Seeker seeker;
    Format *format;
    Member *members[PARTY_MAX];
};

static Format *format_of(Lobby *lobby, const HostedGame *game, const MatchSetup *setup)
{
    EACH (Format, format, &lobby->formats, link)
        if (format->game == game && strcmp(format->setup.scenario, setup->scenario) == 0 &&
            format->setup.seats_count == setup->seats_count &&
            format->setup.team_count == setup->team_count &&
            format->setup.minutes == setup->minutes &&
            format->setup.seats[0].ai_level == setup->seats[0].ai_level)
            return format;
    Format *format = memory_zeroed(1, sizeof *format);
    *format = (Format){.lobby = lobby,
                       .game = game,
                       .setup = *setup,
                       .pool = pool_create((uint8_t)setup->seats_count, setup->team_count)};
    TAILQ_INSERT_TAIL(&lobby->formats, format, link);
    return format;
}

static void enter_pool(const Party *party, const HostedGame *game, const MatchSetup *setup)
{
    Lobby *lobby = party->members[0]->lobby;
    Ticket *ticket = memory_zeroed(1, sizeof *ticket);
    ticket->format = format_of(lobby, game, setup);
    ticket->seeker =
        (Seeker){.user = ticket, .since_us = lobby->now_us, .size = (uint8_t)party->count};
    for (uint32_t i = 0; i < party->count; i++) {
        const Player player = member_as_player(party->members[i], game);
        ticket->seeker.mu[i] = player.rating.mu;
        ticket->seeker.level[i] = player.level;
        ticket->members[i] = party->members[i];
        ticket->members[i]->ticket = ticket;
    }
    pool_add(ticket->format->pool, &ticket->seeker);
    ticket->format->due_us = 0;
}

/* Unless it says otherwise, a side has a seat for each of the party. */
static bool read_wish(const HostedGame *hosted, QuickMatch wish, const Party *party,
                      MatchSetup *setup, Error *error)
{
    const Game *game = hosted->sim->common;
    if (wish.scenario[0] == '\0' && game->usual_scenario == NULL &&
        wish.players > game->usual_players)
        return error_set(error, SAY_QUICK_SEATS, game->title, game->usual_players, wish.players);
    if (!game_wish_setup(game, hosted->rules, &wish, 0, setup, error))
        return false;
    if (!setup_has_sides(hosted, setup) || (wish.players > 0 && wish.side == 0))
        return true;
    if (party->count > game->side_seats_max && game->is_cooperative)
        return error_set(error, SAY_PARTY_OVER_GAME, game->title, game->side_seats_max,
                         party->count);
    if (party->count > game->side_seats_max)
        return game->side_seats_max == 1
                   ? error_set(error, SAY_PARTY_OVER_SEAT, party->count)
                   : error_set(error, SAY_PARTY_OVER_SIDE, game->side_seats_max, party->count);
    if (wish.players < party->count * setup->team_count)
        wish.players = (uint8_t)(party->count * setup->team_count);
    return game_wish_setup(game, hosted->rules, &wish, 0, setup, error);
}

static bool is_in_match(const Member *member)
{
    return member->seating != NULL || member->launch != NULL || member->ticket != NULL;
}

static bool is_free(const Member *member)
{
    return member->connection != NULL && !is_in_match(member) && member->room == NULL;
}

/* Tells the asker what keeps a member who is not free. */
static bool refuse_for(const Member *asker, const Member *member)
{
    if (member == asker)
        return member_refuse(asker, DENIAL_MATCH,
                             is_in_match(member) ? N_("You are still in a match.")
                                                 : N_("You are in a room."));
    return member_refuse(asker, DENIAL_MATCH,
                         member->connection == NULL ? SAY_IS_AWAY
                         : is_in_match(member)      ? SAY_IS_IN_MATCH
                                                    : SAY_IS_IN_ROOM,
                         member->name);
}

static bool party_can_queue(const Party *party, const Member *asker, const HostedGame *game,
                            const MatchSetup *setup)
{
    /* Or two friends could hand each other rated wins. */
    const uint8_t most = setup_has_sides(game, setup) && setup->seats_count == setup->team_count
                             ? 1
                             : pool_party_max((uint8_t)setup->seats_count, setup->team_count);
    if (party->members[0] != asker)
        return member_refuse(asker, DENIAL_MATCH, SAY_LEADS, party->members[0]->name);
    if (party->count > most)
        return most == 1
                   ? member_refuse(asker, DENIAL_MATCH, SAY_PARTY_OVER_ONE, party->count)
                   : member_refuse(asker, DENIAL_MATCH, SAY_PARTY_OVER_TEAM, most, party->count);
    for (uint32_t i = 0; i < party->count; i++)
        if (!is_free(party->members[i]))
            return refuse_for(asker, party->members[i]);
    return true;
}

/* A mission is the player's own. A leader brings whoever is free into a campaign. */
static void enter_scenario(const Party *party, Member *asker, const HostedGame *game,
                           const MatchSetup *setup)
{
    const bool joins = rules_find_scenario(game->rules, setup->scenario)->kind == SCENARIO_CAMPAIGN;
    for (uint32_t i = 0; i < party->count; i++) {
        Member *member = party->members[i];
        if (member == asker || (joins && asker == party->members[0] && is_free(member)))
            launch_begin(asker->lobby, &(LaunchDesc){game, setup, {member}, .joins = joins});
    }
}

/* The party has one side. The AI has the other seats that were asked for, or else one a side. */
static void take_side(const Party *party, const HostedGame *game, const MatchSetup *full,
                      const QuickMatch *wish)
{
    const uint32_t side = wish->side - 1U, sides = full->team_count;
    MatchSetup setup = *full;
    LaunchDesc desc = {.game = game, .setup = &setup};
    if (wish->players == 0)
        setup.seats_count = (uint16_t)(sides + party->count - 1);
    for (uint32_t i = 0; i < party->count; i++) {
        const uint32_t seat = i == 0 || wish->players > 0 ? side + i * sides : sides + i - 1;
        setup.seats[seat] = full->seats[side];
        desc.members[seat] = party->members[i];
    }
    launch_begin(party->members[0]->lobby, &desc);
}

static void enter_battle(const Party *party, const HostedGame *game, const MatchSetup *setup,
                         const QuickMatch *wish)
{
    if (wish->side > 0 && setup_has_sides(game, setup))
        take_side(party, game, setup, wish);
    else
        enter_pool(party, game, setup);
}

/* Besides its hub, the one match that can be asked for from inside a room. */
static bool is_own_rooms_campaign(const Member *member, const MatchSetup *setup)
{
    const Seating *seating = member->room == NULL ? NULL : member->room->seating;
    return member->seating == NULL && seating != NULL && seating->campaign != NULL &&
           strcmp(member->room->settings.game, setup->game) == 0 &&
           strcmp(seating->campaign->id, setup->scenario) == 0;
}

static bool joins_company(const Member *member, const HostedGame *game, const MatchSetup *setup)
{
    return member->seating == NULL &&
           seating_of_company(member, rules_find_scenario(game->rules, setup->scenario)) != NULL;
}

void queue_join(Member *member, const QuickMatch *wish)
{
    Lobby *lobby = member->lobby;
    queue_leave(member, member);
    if (member->leaving) {
        member->has_wish = true;
        member->wish = *wish;
        return;
    }
    Error error;
    MatchSetup setup = {0};
    const Party party = member->party != NULL ? *member->party : (Party){{member}, 1};
    const HostedGame *game = rulebook_find(lobby->desc.rulebook, wish->game, &error);
    const bool is_sound = game != NULL && read_wish(game, *wish, &party, &setup, &error);
    const bool joins =
        is_sound && (is_own_rooms_campaign(member, &setup) || joins_company(member, game, &setup));
    if (!is_sound || (!joins && !policy_hosts(lobby, &setup, &error)))
        member_refuse(member, DENIAL_MATCH, "%s", error.text);
    else if (!is_free(member) && !joins)
        refuse_for(member, member);
    else if (!member_may(member, HABIT_MATCH))
        return;
    else if (joins)
        launch_begin(lobby, &(LaunchDesc){game, &setup, {member}, .joins = true});
    else if (setup.scenario[0] != '\0' && !setup_has_sides(game, &setup))
        enter_scenario(&party, member, game, &setup);
    else if (party_can_queue(&party, member, game, &setup) &&
             lobby_has_room_for(lobby, member, game, &setup))
        enter_battle(&party, game, &setup, wish);
}

void queue_hurry(Member *member)
{
    member->wish_hurried = member->has_wish;
    if (member->ticket == NULL)
        return;
    member->ticket->seeker.hurried = true;
    member->ticket->format->due_us = 0;
}

static void withdraw(Ticket *ticket)
{
    pool_remove(ticket->format->pool, &ticket->seeker);
    ticket->format->due_us = 0;
    for (uint8_t i = 0; i < ticket->seeker.size; i++)
        ticket->members[i]->ticket = NULL;
    free(ticket);
}

void queue_leave(Member *member, const Member *quiet)
{
    Ticket *ticket = member->ticket;
    if (member != quiet && ticket == NULL && (member->has_wish || member->launch != NULL))
        member_refuse(member, DENIAL_MATCH, N_("You left the queue."));
    member->has_wish = member->wish_hurried = false;
    launch_leave(member);
    if (ticket == NULL)
        return;
    for (uint8_t i = 0; i < ticket->seeker.size; i++) {
        const Member *other = ticket->members[i];
        if (other != quiet && other == member)
            member_refuse(other, DENIAL_MATCH, N_("You left the queue."));
        else if (other != quiet)
            member_refuse(other, DENIAL_MATCH, SAY_LEFT_QUEUE, member->name);
    }
    withdraw(ticket);
}

/* Nobody is left to wait for a match that the operator has since ruled out. */
static void dismiss_if_closed(const Format *format)
{
    Error reason = {DRAINING_TEXT};
    if (!format->lobby->draining && policy_hosts(format->lobby, &format->setup, &reason))
        return;
    EACH (Connection, connection, &format->lobby->connections, link) {
        Ticket *ticket = connection->member != NULL ? connection->member->ticket : NULL;
        if (ticket == NULL || ticket->format != format)
            continue;
        for (uint8_t i = 0; i < ticket->seeker.size; i++)
            member_refuse(ticket->members[i], DENIAL_MATCH, "%s", reason.text);
        withdraw(ticket);
    }
}

static bool has_rivals(const MatchSetup *setup, const Lineup *lineup)
{
    uint32_t teams = 0;
    for (uint16_t seat = 0; seat < setup->seats_count; seat++)
        teams |= (uint32_t)(lineup->seats[seat].seeker != NULL) << setup->seats[seat].team;
    return __builtin_popcount(teams) > 1;
}

/*
 * By how many places the teams are turned. Sides are unequal, so rivals draw lots for them. In a
 * game of turns one side also moves first, so even a lone player does.
 */
static uint32_t draw_sides(const Format *format, const Lineup *lineup)
{
    const MatchSetup *setup = &format->setup;
    const LobbyDesc *desc = &format->lobby->desc;
    const bool draws = has_rivals(setup, lineup) || format->game->sim->common->takes_turns;
    if (!setup_has_sides(format->game, setup) || !draws ||
        setup->seats_count % setup->team_count != 0)
        return 0;
    return (uint32_t)(desc->draw_seed(desc->seed_user) % setup->team_count);
}

static void start(void *user, const Lineup *lineup)
{
    const Format *format = user;
    MatchSetup setup = format->setup;
    LaunchDesc desc = {.game = format->game, .setup = &setup};
    Ticket *spent[SEATS_MAX];
    const uint32_t teams = setup.team_count, turn = draw_sides(format, lineup);
    uint32_t count = 0;
    if (format->game->sim->common->takes_turns && has_rivals(&setup, lineup))
        setup.turn_s = (uint16_t)format->lobby->desc.settings->matchmaking.turn_s;
    for (uint16_t seat = 0; seat < setup.seats_count; seat++) {
        const struct LineupSeat *place =
            &lineup->seats[seat - seat % teams + (seat + turn) % teams];
        if (place->seeker == NULL)
            continue;
        Ticket *ticket = place->seeker->user;
        desc.members[seat] = ticket->members[place->index];
        desc.members[seat]->ticket = NULL;
        if (place->index == 0)
            spent[count++] = ticket;
    }
    while (count > 0)
        free(spent[--count]);
    launch_begin(format->lobby, &desc);
}

static void announce(void *user, Seeker *seeker)
{
    const Format *format = user;
    const Ticket *ticket = seeker->user;
    const uint64_t now_us = format->lobby->now_us;
    const QueueStatus status = {
        .waiting = seeker->waiting,
        .seats = (uint8_t)format->setup.seats_count,
        .fill_in_ms = seeker->fill_us > now_us ? (uint32_t)((seeker->fill_us - now_us) / 1000) : 0};
    for (uint8_t i = 0; i < seeker->size; i++)
        member_tell(ticket->members[i], MESSAGE_QUEUE_STATUS, &status);
}

uint64_t queue_update(Lobby *lobby)
{
    const Settings *settings = lobby->desc.settings;
    PoolPass pass = {.now_us = lobby->now_us,
                     .fill_after_us = (uint64_t)settings->matchmaking.fill_after_s * SECOND_US,
                     .widen_us = (uint64_t)WIDEN_US / settings->match.speed,
                     .start = start,
                     .changed = announce};
    uint64_t next_us = UINT64_MAX;
    EACH (Format, format, &lobby->formats, link) {
        pass.user = format;
        dismiss_if_closed(format);
        if (format->due_us <= lobby->now_us)
            format->due_us = pool_pass(format->pool, &pass);
        if (!pool_is_empty(format->pool)) {
            next_us = sooner(next_us, format->due_us);
            continue;
        }
        TAILQ_REMOVE(&lobby->formats, format, link);
        pool_destroy(format->pool);
        free(format);
    }
    return next_us;
}
