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

static void sit_down(Party *party, Seat seat, Member *member)
{
    party->accounts[seat] = member->account;
    party->members[seat] = member;
    member->party = party;
    member->seat = seat;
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
        sit_down(party, (Seat)i, member);
    }
    if (!is_scripted)
        seat_ai(&desc.setup, count, lobby->last_match);
    party->lobby = lobby;
    party->game = desc.game;
    party->match = ++lobby->last_match;
    party->seats_count = desc.setup.seats_count;
    party->campaign = is_scripted ? NULL : scenario;
    if (party->campaign != NULL)
        TAILQ_INSERT_TAIL(&lobby->campaigns, party, link);
    party->running = runner_start(lobby->runner, party->match, &desc, party, lobby->now_us);
    log_info("match %" PRIu64 " started: %s, %u players and %u AI", lobby->last_match,
             desc.setup.game, count, desc.setup.seats_count - count);
    for (uint32_t i = 0; i < count; i++)
        party_seat(party->members[i]);
}

/* Lower is better: the account's own, then one that no player has held, then the longest left. */
static uint64_t rank_of(const Party *party, Seat seat, AccountId account)
{
    if (party->members[seat] != NULL || running_is_out(party->running, seat))
        return UINT64_MAX;
    if (party->accounts[seat] == account)
        return 0;
    return party->accounts[seat] == ACCOUNT_NONE ? 1 : 2 + party->left_us[seat];
}

Vacancy party_find_vacancy(const Lobby *lobby, const Ticket *ticket)
{
    Vacancy best = {NULL, SEAT_NONE};
    uint64_t best_rank = UINT64_MAX;
    for (Party *party = TAILQ_FIRST(&lobby->campaigns); party != NULL;
         party = TAILQ_NEXT(party, link)) {
        for (Seat seat = 0; party->campaign == ticket->scenario && seat < party->seats_count;
             seat++) {
            const uint64_t rank = rank_of(party, seat, ticket->member->account);
            if (rank < best_rank) {
                best = (Vacancy){party, seat};
                best_rank = rank;
            }
        }
    }
    return best;
}

bool party_join(Vacancy vacancy, const Ticket *ticket)
{
    Party *party = vacancy.party;
    Member *member = ticket->member;
    if (!running_take_over(party->running, vacancy.seat, member->name, &ticket->profile,
                           party->accounts[vacancy.seat] == member->account))
        return false;
    sit_down(party, vacancy.seat, member);
    party_seat(member);
    log_info("match %" PRIu64 ": %s took seat %d", party->match, member->name, vacancy.seat);
    return true;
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
    party->left_us[seat] = party->lobby->now_us;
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

void party_journal(void *tag, uint32_t number, Blob piece)
{
    const Party *party = tag;
    store_append_journal(party->lobby->desc.store, party->match, number, piece);
}

void party_ended(void *tag, const MatchResult *result, const Profile *const *profiles)
{
    Party *party = tag;
    SeatRecord records[SEATS_MAX];
    for (uint16_t seat = 0; seat < result->seats_count; seat++)
        records[seat] = (SeatRecord){party->accounts[seat], profiles[seat]};
    store_finish_match(party->lobby->desc.store, &(EndedMatch){.result = result, .seats = records},
                       NULL, NULL);
    party->lobby->endings++;
    if (party->campaign != NULL)
        TAILQ_REMOVE(&party->lobby->campaigns, party, link);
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
