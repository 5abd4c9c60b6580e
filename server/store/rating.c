/* The Plackett-Luce update of Weng and Lin (2011), with no drift between matches. */
#include "server/store/rating.h"

#include <math.h>

static const double beta = 25.0 / 6; /* The luck in one match. */
static const double kappa = 0.0001;  /* The least share of a variance that a match leaves. */

typedef struct Side {
    double mu, variance; /* The sums of its players'. */
    double strength;
    int32_t rank;
} Side;

typedef struct Sides {
    Side sides[SEATS_MAX];
    size_t count;
    size_t own;    /* That of the player who is being rated. */
    double spread; /* The paper's c. */
} Sides;

static Sides gather(const Contest *contest, Team own)
{
    Side teams[SEATS_MAX] = {0};
    for (size_t i = 0; i < contest->players_count; i++) {
        const Skill skill = contest->players[i].skill;
        teams[contest->players[i].team].mu += skill.mu;
        teams[contest->players[i].team].variance += skill.sigma * skill.sigma;
    }
    Sides all = {0};
    double variance = 0;
    for (int32_t team = 0; team < SEATS_MAX; team++) {
        if (teams[team].variance == 0)
            continue;
        if (team == own)
            all.own = all.count;
        teams[team].rank = contest->ranks[team];
        all.sides[all.count++] = teams[team];
        variance += teams[team].variance + beta * beta;
    }
    all.spread = sqrt(variance);
    for (size_t i = 0; i < all.count; i++)
        all.sides[i].strength = exp(all.sides[i].mu / all.spread);
    return all;
}

Skill rating_after(const Contest *contest, uint16_t player)
{
    const Sides all = gather(contest, contest->players[player].team);
    const Side *own = &all.sides[all.own];
    /* Each place, down to its own, was a draw among the sides that had none yet. */
    double surprise = 0, information = 0;
    for (const Side *placed = all.sides; placed < all.sides + all.count; placed++) {
        if (placed->rank > own->rank)
            continue;
        double remaining = 0, tied = 0;
        for (const Side *side = all.sides; side < all.sides + all.count; side++) {
            remaining += side->rank >= placed->rank ? side->strength : 0;
            tied += side->rank == placed->rank;
        }
        const double chance = own->strength / remaining;
        surprise += ((placed == own) - chance) / tied;
        information += chance * (1 - chance) / tied;
    }
    const Skill before = contest->players[player].skill;
    const double variance = before.sigma * before.sigma;
    const double gamma = sqrt(own->variance) / all.spread;
    const double kept = 1 - gamma * information * variance / (all.spread * all.spread);
    return (Skill){before.mu + surprise * variance / all.spread,
                   before.sigma * sqrt(fmax(kept, kappa))};
}

Rating rating_rounded(Skill skill)
{
    return (Rating){(int32_t)lround(skill.mu * 1000), (int32_t)lround(skill.sigma * 1000)};
}
