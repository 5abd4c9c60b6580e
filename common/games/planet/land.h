/*
 * What lies on the planet in every match. The south is the mirror image of the north. The wall runs
 * along longitude 0, the monoliths stand on the equator at 90, and the volcanoes at 270. Rocks are
 * grey from 0 to 180, where x is positive, and black beyond.
 */
#pragma once

#include "common/games/planet/planet.h"

enum {
    LAND_FEATURES_MAX = 512,
    VOLCANOES_MAX = 12,
    /* Robots come back on a ring round their pole, which nothing is built on. */
    PAD_RADIUS = 7 * METRE,
    PAD_HALF_WIDTH = METRE,
    DEPOSIT_RADIUS = 2 * METRE,
    LARGE_DEPOSIT_RADIUS = 3 * METRE,
    VOLCANO_HEAT = 2 * METRE, /* It drains life from this far off its slopes. */
};

typedef enum Feature {
    FEATURE_GROUND,     /* The first solid: the ball itself. */
    FEATURE_GREY_ROCK,  /* A tilted box, partly sunk. */
    FEATURE_BLACK_ROCK, /* The same. */
    FEATURE_MONOLITH,   /* An upright box, as are all a little sunk. */
    FEATURE_WALL,       /* The same. Its own z is along the wall. */
    FEATURE_VOLCANO,    /* A cone with no tip. */
    /* Posts. Each one's own -z points the way. */
    FEATURE_SIGN_TO_MONOLITHS,
    FEATURE_SIGN_TO_VOLCANOES,
    FEATURE_COUNT,
} Feature;

typedef struct Land {
    Solid solids[LAND_FEATURES_MAX]; /* Each has its middle and axes in `home`. Its own y is up. */
    uint8_t features[LAND_FEATURES_MAX]; /* A Feature for each. */
    int32_t count;
    int16_t volcanoes[VOLCANOES_MAX]; /* Their solids. */
    int32_t volcano_count;
} Land;

void land_lay_out(Land *land, const LandRules *rules);
/* The rules' own, and then the random ones. Each is followed by its mirror image. Returns how many.
 */
int32_t land_draw_deposits(const Land *land, const LandRules *rules, uint64_t seed,
                           DepositRow deposits[DEPOSITS_MAX]);
/* Whether a volcano drains the life of one whose feet are there. */
bool land_is_hot(const Land *land, Xyz feet);

static inline int32_t deposit_radius(const DepositRow *deposit)
{
    return deposit->is_large ? LARGE_DEPOSIT_RADIUS : DEPOSIT_RADIUS;
}
