/* Fitting parties into teams, and making the teams even. */
#pragma once

#include "server/lobby/pool.h"

typedef struct PoolFormat {
    uint8_t seats, teams;
} PoolFormat;

/* How many parties there are of each size. Lone players fit anywhere, and are not counted. */
typedef struct PartyCounts {
    uint8_t of_size[PARTY_MAX + 1];
} PartyCounts;

/* Whether pool_teams_seat() can keep each party on one team. They are no more than the seats. */
bool pool_teams_hold(PoolFormat format, const PartyCounts *parties);

/* People are spread over the teams first, and their strength is then evened out. */
void pool_teams_seat(PoolFormat format, Seeker *const *seekers, uint32_t count, Lineup *lineup);
