/* The teams of a quick match. */
#include "server/lobby/pool_teams.h"

#include <assert.h>
#include <stdlib.h>

enum {
    MU_PER_LEVEL = 500, /* Two levels count as one point of rating. */
    /* Packing is exponential. Past so many tries, the parties are taken not to fit. */
    PACKING_TRIES_MAX = 200,
    SWAP_ROUNDS_MAX = 8,
};

/* Parties, largest first, and the team that each is given. */
typedef struct Packing {
    uint8_t sizes[SEATS_MAX], team_of[SEATS_MAX], free[SEATS_MAX];
    uint8_t teams;
    uint32_t count, tries;
} Packing;

typedef struct Entrant {
    Seeker *seeker;
    int64_t strength; /* Of all its players. */
    uint8_t team;
} Entrant;

typedef struct Side {
    int64_t strength; /* An AI counts as the mean of the people. */
    uint8_t people, seats;
} Side;

static uint8_t team_seats(PoolFormat format, uint32_t team)
{
    return (uint8_t)(format.seats / format.teams + (team < format.seats % format.teams));
}

/* Tries the roomiest team first, which spreads the parties, and one team of each lesser room. */
static bool pack_from(Packing *packing, uint32_t party)
{
    if (party == packing->count)
        return true;
    const uint8_t size = packing->sizes[party];
    for (uint8_t below = UINT8_MAX; packing->tries++ < PACKING_TRIES_MAX;) {
        uint8_t room = 0, team = 0;
        for (uint8_t other = 0; other < packing->teams; other++)
            if (packing->free[other] < below && packing->free[other] > room) {
                room = packing->free[other];
                team = other;
            }
        if (room < size)
            return false;
        packing->team_of[party] = team;
        packing->free[team] -= size;
        if (pack_from(packing, party + 1))
            return true;
        packing->free[team] = below = room;
    }
    return false;
}

static bool pack(PoolFormat format, const PartyCounts *parties, Packing *packing)
{
    *packing = (Packing){.teams = format.teams};
    for (uint32_t team = 0; team < format.teams; team++)
        packing->free[team] = team_seats(format, team);
    for (uint8_t size = PARTY_MAX; size > 1; size--)
        for (uint32_t i = 0; i < parties->of_size[size]; i++)
            packing->sizes[packing->count++] = size;
    return pack_from(packing, 0);
}

bool pool_teams_hold(PoolFormat format, const PartyCounts *parties)
{
    Packing packing;
    return format.teams == format.seats || pack(format, parties, &packing);
}

static int largest_then_strongest(const void *a, const void *b)
{
    const Entrant *first = a, *second = b;
    if (first->seeker->size != second->seeker->size)
        return second->seeker->size - first->seeker->size;
    return (second->strength > first->strength) - (second->strength < first->strength);
}

/* Of the teams with a seat left, the one with the fewest people, and then the weakest. */
static uint8_t neediest_team(const Side *sides, uint8_t teams)
{
    uint8_t best = 0;
    for (uint8_t team = 1; team < teams; team++) {
        const Side *side = &sides[team], *rival = &sides[best];
        if (side->people < side->seats &&
            (rival->people == rival->seats || side->people < rival->people ||
             (side->people == rival->people && side->strength < rival->strength)))
            best = team;
    }
    return best;
}

static void deal(PoolFormat format, Entrant *entrants, uint32_t count, Side *sides)
{
    PartyCounts parties = {0};
    int64_t strength = 0, people = 0;
    for (uint32_t i = 0; i < count; i++) {
        parties.of_size[entrants[i].seeker->size]++;
        strength += entrants[i].strength;
        people += entrants[i].seeker->size;
    }
    Packing packing;
    const bool packed = pack(format, &parties, &packing);
    assert(packed && people > 0);
    const int64_t mean = strength / people;
    for (uint32_t team = 0; team < format.teams; team++) {
        const uint8_t seats = team_seats(format, team);
        sides[team] = (Side){.seats = seats, .strength = seats * mean};
    }
    for (uint32_t i = 0; i < count; i++) {
        Entrant *entrant = &entrants[i];
        entrant->team = i < packing.count ? packing.team_of[i] : neediest_team(sides, format.teams);
        sides[entrant->team].people += entrant->seeker->size;
        sides[entrant->team].strength += entrant->strength - entrant->seeker->size * mean;
    }
}

/* Swaps the two if that brings their teams closer in strength. */
static bool swap_if_fairer(Entrant *a, Entrant *b, Side *sides)
{
    const int64_t gap = sides[a->team].strength - sides[b->team].strength;
    const int64_t moved = a->strength - b->strength;
    if (llabs(gap - 2 * moved) >= llabs(gap))
        return false;
    const uint8_t team = a->team;
    sides[team].strength -= moved;
    sides[b->team].strength += moved;
    a->team = b->team;
    b->team = team;
    return true;
}

static void even_out(Entrant *entrants, uint32_t count, Side *sides)
{
    bool swapped = true;
    for (uint32_t round = 0; swapped && round < SWAP_ROUNDS_MAX; round++) {
        swapped = false;
        for (uint32_t a = 0; a < count; a++)
            for (uint32_t b = a + 1;
                 b < count && entrants[b].seeker->size == entrants[a].seeker->size; b++)
                swapped |= swap_if_fairer(&entrants[a], &entrants[b], sides);
    }
}

static void choose_teams(PoolFormat format, Entrant *entrants, uint32_t count)
{
    Side sides[SEATS_MAX] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const Seeker *seeker = entrants[i].seeker;
        for (uint32_t k = 0; k < seeker->size; k++)
            entrants[i].strength += seeker->mu[k] + (int64_t)seeker->level[k] * MU_PER_LEVEL;
    }
    qsort(entrants, count, sizeof *entrants, largest_then_strongest);
    deal(format, entrants, count, sides);
    even_out(entrants, count, sides);
}

void pool_teams_seat(PoolFormat format, Seeker *const *seekers, uint32_t count, Lineup *lineup)
{
    /* With everyone on their own, the seats are filled in order, as those of one team are. */
    const uint32_t teams = format.teams == format.seats ? 1 : format.teams;
    Entrant entrants[SEATS_MAX];
    uint32_t seated[SEATS_MAX] = {0};
    for (uint32_t i = 0; i < count; i++)
        entrants[i] = (Entrant){.seeker = seekers[i]};
    if (teams > 1)
        choose_teams(format, entrants, count);
    *lineup = (Lineup){0};
    for (uint32_t i = 0; i < count; i++) {
        const Entrant *entrant = &entrants[i];
        for (uint8_t index = 0; index < entrant->seeker->size; index++)
            lineup->seats[entrant->team + teams * seated[entrant->team]++] =
                (struct LineupSeat){entrant->seeker, index};
    }
}
