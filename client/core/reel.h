/*
 * The ticks of the last few views that were drawn from. A game keeps rows of its own in the same
 * slots, and shows other players' avatars between two of them.
 */
#pragma once

#include "client/core/play.h"

enum { REEL_SLOTS = 24 };

/* All 0 is empty. */
typedef struct Reel {
    uint32_t ticks[REEL_SLOTS];
    uint32_t newest, count;
    double shown_tick;
} Reel;

/* The two slots round a time. From the newest on, they are the same. */
typedef struct ReelSpan {
    uint32_t from, to;
    float ticks; /* Between them, and at least 1. */
    float share; /* Of the way, from 0 to 1. */
} ReelSpan;

/* Whether an instant does not follow from the last that was shown. */
bool reel_is_cut(const Reel *reel, const Moment *moment, int32_t tick_hz);
/* Goes on to that instant, and returns the seconds since the last. A cut empties it, and takes 0.
 */
float reel_show(Reel *reel, const Moment *moment, int32_t tick_hz, bool is_cut);
/* The slot to fill with a view of that tick. It forgets any that are not older. */
uint32_t reel_add(Reel *reel, uint32_t tick);
/* It must not be empty. */
ReelSpan reel_find(const Reel *reel, double tick);
