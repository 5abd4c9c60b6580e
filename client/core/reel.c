/* A ring of ticks. */
#include "client/core/reel.h"

#include <math.h>

static uint32_t slot_before(uint32_t slot)
{
    return (slot + REEL_SLOTS - 1) % REEL_SLOTS;
}

bool reel_is_cut(const Reel *reel, const Moment *moment, int32_t tick_hz)
{
    return moment->is_cut || reel->count == 0 ||
           moment->shown_tick < reel->shown_tick - tick_hz / 2.0;
}

float reel_show(Reel *reel, const Moment *moment, int32_t tick_hz, bool is_cut)
{
    const double ticks = is_cut ? 0 : fmax(moment->shown_tick - reel->shown_tick, 0);
    reel->count = is_cut ? 0 : reel->count;
    reel->shown_tick = moment->shown_tick;
    return (float)(ticks / tick_hz);
}

uint32_t reel_add(Reel *reel, uint32_t tick)
{
    for (; reel->count > 0 && reel->ticks[reel->newest] >= tick; reel->count--)
        reel->newest = slot_before(reel->newest);
    reel->newest = (reel->newest + 1) % REEL_SLOTS;
    reel->count += reel->count < REEL_SLOTS;
    reel->ticks[reel->newest] = tick;
    return reel->newest;
}

ReelSpan reel_find(const Reel *reel, double tick)
{
    ReelSpan span = {.from = reel->newest, .to = reel->newest};
    for (uint32_t left = reel->count; left > 1 && reel->ticks[span.from] > tick; left--) {
        span.to = span.from;
        span.from = slot_before(span.from);
    }
    span.ticks = fmaxf((float)(reel->ticks[span.to] - reel->ticks[span.from]), 1);
    span.share = (float)fmin(fmax((tick - reel->ticks[span.from]) / span.ticks, 0), 1);
    return span;
}
