/*
 * Matchmaking for one format: who among those waiting plays whom, and on which team. It knows no
 * socket, store or clock.
 */
#pragma once

#include <sys/queue.h>

#include "proto/lobby_messages.h"

/* One player, or a party that stays together. The caller owns it, and fills in the first part. */
typedef struct Seeker {
    void *user;
    uint64_t since_us;
    uint8_t size;
    int32_t mu[PARTY_MAX]; /* As in a Rating. */
    uint16_t level[PARTY_MAX];
    bool hurried; /* Its match starts in the next pass, with whoever is in it by then. */

    /* From the last pass: the players in its match so far, and when AI would fill the rest. */
    uint8_t waiting;
    uint64_t fill_us;
    TAILQ_ENTRY(Seeker) link;
} Seeker;

/* A match to start. Seat i is on team i modulo the teams. */
typedef struct Lineup {
    struct LineupSeat {
        Seeker *seeker; /* NULL for an AI. */
        uint8_t index;  /* Among its players. */
    } seats[SEATS_MAX];
} Lineup;

typedef struct PoolPass {
    uint64_t now_us;
    uint64_t fill_after_us; /* Nobody waits longer. */
    uint64_t widen_us;      /* After this wait, a seeker takes any rating and level. */
    /* Its seekers have left the pool, and may be freed. It must not call the pool. */
    void (*start)(void *user, const Lineup *lineup);
    /* A seeker's `waiting` or `fill_us` has changed, or is new. It must not call the pool. */
    void (*changed)(void *user, Seeker *seeker);
    void *user;
} PoolPass;

typedef struct Pool Pool;

/* With as many teams as seats, everyone is on their own, and a party only shares the match. */
Pool *pool_create(uint8_t seats, uint8_t teams);
void pool_destroy(Pool *pool);

/* The largest party that this format can keep together. */
uint8_t pool_party_max(uint8_t seats, uint8_t teams);

/* Seekers are added in the order of `since_us`. */
void pool_add(Pool *pool, Seeker *seeker);
void pool_remove(Pool *pool, Seeker *seeker);
bool pool_is_empty(const Pool *pool);

/* Starts every match that is full or due. Returns when the next pass is due, or UINT64_MAX. */
uint64_t pool_pass(Pool *pool, const PoolPass *pass);
