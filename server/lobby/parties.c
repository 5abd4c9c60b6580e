/* The lobby's side of a running match: who sits where, and storing what they earn. */
#include "server/lobby/state.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "server/ops/log.h"

static const char *const ai_names[] = {
    "Alder",  "Birch",  "Cedar",  "Elm",    "Hazel",  "Larch",  "Oak",    "Rowan",
    "Aspen",  "Beech",  "Cherry", "Ebony",  "Fir",    "Holly",  "Ivy",    "Juniper",
    "Laurel", "Linden", "Maple",  "Myrtle", "Olive",  "Pine",   "Poplar", "Quince",
    "Sorrel", "Spruce", "Teak",   "Thorn",  "Walnut", "Willow", "Yew",    "Acacia"};
_Static_assert(COUNT_OF(ai_names) == SEATS_MAX, "a name for each seat");

/* They take the players' mean level. The styles turn with each match, so that duels vary too. */
static void seat_ai(MatchSetup *setup, uint32_t players, uint64_t match)
{
    uint32_t levels = 0;
    for (uint32_t i = 0; i < players; i++)
        levels += setup->seats[i].level;
    for (uint32_t i = players; i < setup->seats_count; i++) {
        SeatSetup *seat = &setup->seats[i];
        seat->level = (uint16_t)((levels + players / 2) / players);
        seat->ai_style = (AiStyle)((match + i) % AI_STYLE_COUNT);
        snprintf(seat->name, NAME_SIZE, "%s", ai_names[i]);
    }
}

void party_start(Lobby *lobby, Ticket *const *tickets, uint32_t count)
{
    assert(count > 0);
    Party *party = memory_zeroed(1, sizeof *party);
    MatchDesc desc = {.game = tickets[0]->game,
                      .setup = tickets[0]->setup,
                      .seed = lobby->desc.draw_seed(lobby->desc.seed_user)};
    const Scenario *scenario = tickets[0]->scenario;
    const bool is_scripted = scenario != NULL && scenario->kind != SCENARIO_CAMPAIGN;
    for (uint32_t i = 0; i < count; i++) {
        SeatSetup *seat = &desc.setup.seats[i];
        Member *member = tickets[i]->member;
        seat->ai = false;
        if (!is_scripted)
            seat->level = (uint16_t)career_level(desc.game->rules, tickets[i]->profile.xp);
        memcpy(seat->name, member->name, NAME_SIZE);
        desc.profiles[i] = &tickets[i]->profile;
        party->accounts[i] = member->account;
        party->members[i] = member;
        member->party = party;
        member->seat = (Seat)i;
    }
    if (!is_scripted)
        seat_ai(&desc.setup, count, lobby->last_match);
    party->lobby = lobby;
    party->game = desc.game;
    party->running = runner_start(lobby->runner, ++lobby->last_match, &desc, party, lobby->now_us);
    log_info("match %" PRIu64 " started: %s, %u players and %u AI", lobby->last_match,
             desc.setup.game, count, desc.setup.seats_count - count);
    for (uint32_t i = 0; i < count; i++)
        party_seat(party->members[i]);
}

void party_seat(Member *member)
{
    running_seat(member->party->running, member->seat, member->connection->peer);
}

void party_leave(Member *member, bool meant_the_queue)
{
    member->leaving = true;
    running_leave(member->party->running, member->seat, meant_the_queue, member->lobby->now_us);
}

/* The store runs requests in order, so whatever the member does next sees what was just saved. */
static void stand_up(Party *party, Seat seat)
{
    Member *member = party->members[seat];
    const bool hurried = member->wish_hurried;
    party->members[seat] = NULL;
    member->party = NULL;
    member->leaving = false;
    member_refresh(member);
    if (member->has_wish)
        queue_join(member, &member->wish);
    if (hurried)
        queue_hurry(member);
    member_release(member);
}

void party_progress(void *tag, Seat seat, const Profile *profile, bool left)
{
    Party *party = tag;
    store_save_profile(party->lobby->desc.store, party->accounts[seat],
                       party->game->sim->common->name, profile);
    if (left)
        stand_up(party, seat);
}

void party_ended(void *tag, const MatchResult *result, const Profile *const *profiles)
{
    Party *party = tag;
    SeatRecord records[SEATS_MAX];
    for (uint16_t seat = 0; seat < result->seats_count; seat++)
        records[seat] = (SeatRecord){party->accounts[seat], profiles[seat]};
    store_finish_match(party->lobby->desc.store, result, records, NULL, NULL);
    party->lobby->endings++;
    log_info("match %" PRIu64 " ended after %u s: %s", result->match, result->seconds,
             ending_names[result->ending]);
    /* Players hear the result from the store, so never before it is committed. */
    for (Seat seat = 0; seat < result->seats_count; seat++) {
        const Member *leaver = member_find(party->lobby, party->accounts[seat]);
        if (party->members[seat] != NULL)
            stand_up(party, seat);
        else if (leaver != NULL) /* Its loss is counted only now. */
            member_refresh(leaver);
    }
    free(party);
}
