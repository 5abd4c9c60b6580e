/* Ranking a result's teams, and rating its players. */
#include "server/store/placing.h"

typedef struct Showing {
    bool has_player, has_stayer, is_alive;
    uint8_t left;   /* When its last leaver went. */
    uint32_t score; /* Each seat is given its team's points for as long as it is in. */
} Showing;

static void sum_up(const MatchResult *result, const SeatRating *seats, Showing *teams)
{
    for (size_t i = 0; i < result->seats_count; i++) {
        const SeatResult *seat = &result->seats[i];
        Showing *team = &teams[seat->team];
        if (seat->outcome == OUTCOME_NONE)
            continue;
        if (!seat->out && seat->score > team->score)
            team->score = seat->score;
        team->is_alive |= !seat->out;
        team->has_player |= seats[i].is_player;
        team->has_stayer |= seats[i].is_player && seat->left == 0;
        team->left = seat->left > team->left ? seat->left : team->left;
    }
}

/* Higher is better. The tier is above any score. */
static uint64_t merit_of(const Showing *team, bool won)
{
    enum { TIER_LEFT, TIER_OUT, TIER_ALIVE, TIER_WON, TIER_SHIFT = 32 };
    if (!team->has_stayer)
        return (uint64_t)TIER_LEFT << TIER_SHIFT | team->left;
    if (won)
        return (uint64_t)TIER_WON << TIER_SHIFT;
    if (team->is_alive)
        return (uint64_t)TIER_ALIVE << TIER_SHIFT | team->score;
    return (uint64_t)TIER_OUT << TIER_SHIFT;
}

/* Returns how many teams take part. */
static uint32_t rank_teams(const Showing *teams, Team winner, int32_t *ranks)
{
    uint32_t count = 0;
    for (int32_t team = 0; team < SEATS_MAX; team++) {
        if (!teams[team].has_player)
            continue;
        count++;
        const uint64_t merit = merit_of(&teams[team], team == winner);
        for (int32_t other = 0; other < SEATS_MAX; other++)
            ranks[team] +=
                teams[other].has_player && merit_of(&teams[other], other == winner) > merit;
    }
    return count;
}

static Skill rate_as_last(Contest contest, uint16_t player)
{
    contest.ranks[contest.players[player].team] = SEATS_MAX;
    return rating_after(&contest, player);
}

void placing_rate(const MatchResult *result, SeatRating *seats)
{
    Showing teams[SEATS_MAX] = {0};
    sum_up(result, seats, teams);
    Contest contest = {0};
    const bool is_contest = rank_teams(teams, result->winner, contest.ranks) >= 2;
    uint16_t players[SEATS_MAX] = {0};
    for (size_t i = 0; i < result->seats_count; i++) {
        const SeatResult *seat = &result->seats[i];
        const bool takes_part = seat->outcome != OUTCOME_NONE && teams[seat->team].has_player;
        seats[i].is_rated = is_contest && takes_part && seats[i].is_player;
        if (!takes_part)
            continue;
        players[i] = contest.players_count++;
        contest.players[players[i]].skill = seats[i].is_player ? seats[i].before : SKILL_START;
        contest.players[players[i]].team = seat->team;
    }
    for (size_t i = 0; i < result->seats_count; i++) {
        const SeatResult *seat = &result->seats[i];
        const bool deserted = seat->left > 0 && teams[seat->team].has_stayer;
        if (seats[i].is_rated)
            seats[i].after =
                deserted ? rate_as_last(contest, players[i]) : rating_after(&contest, players[i]);
    }
}
