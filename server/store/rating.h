/* Weng and Lin's Bayesian rating, with the Plackett-Luce model. It is pure arithmetic. */
#pragma once

#include "proto/match_messages.h"

/* An estimate of a player's skill, and the doubt in it. */
typedef struct Skill {
    double mu, sigma;
} Skill;

#define SKILL_START ((Skill){25.0, 25.0 / 3})

typedef struct Contest {
    struct {
        Skill skill;
        Team team;
    } players[SEATS_MAX];
    uint16_t players_count;
    /* By team. The lower is the better, and equal ones tie. A team with no player takes no part. */
    int32_t ranks[SEATS_MAX];
} Contest;

/* A player's skill after the contest. */
Skill rating_after(const Contest *contest, uint16_t player);

Rating rating_rounded(Skill skill);
