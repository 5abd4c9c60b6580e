/* The client's clocks. */
#include "client/core/timeline.h"

#include <math.h>

enum {
    SAMPLES_AVERAGED = 20,
    LOSS_REMEMBERED_US = 15 * 1000 * 1000,
    MARGIN_US = 15 * 1000,
    LEAD_SPREAD_US = 120 * 1000,
    DELAY_MAX_US = 290 * 1000,
    SNAP_US = 750 * 1000, /* An error this large is a break in the stream, and is not eased away. */
};
static const double slew = 0.15;
static const double jitter_margin = 3;
/* In ticks, and in ticks for each tick. */
static const double lead_margin = 2, lead_decay = 0.005;

Timeline timeline_start(const Game *game, uint32_t speed, uint64_t now_us)
{
    const uint16_t rewind_max = game->piloting == NULL ? 0 : game->piloting->rewind_max;
    /* A link counts as lossy until it has shown otherwise. */
    return (Timeline){
        .tick_us = 1e6 / game->tick_hz / speed,
        .first_lead =
            game->piloting == NULL ? 1 : 1 + LEAD_SPREAD_US * 1e-6 * game->tick_hz * speed,
        .frame_ticks = game->frame_ticks,
        .rewind_max = rewind_max == 0 ? INFINITY : (double)rewind_max / GESTURE_REWINDS_PER_TICK,
        .lossy_until_us = now_us + LOSS_REMEMBERED_US,
        .now_us = now_us};
}

/* The tick of a frame that would arrive now. */
static double arriving_tick(const Timeline *timeline, uint64_t now_us)
{
    return (double)now_us / timeline->tick_us + timeline->offset;
}

static double wanted_lead(const Timeline *timeline)
{
    return timeline->lead_peak > 0 ? timeline->lead_peak + lead_margin
                                   : timeline->round_trip + timeline->first_lead;
}

/*
 * Until the next frame, or on a lossy link the one after, and a margin for their being late. That
 * safety gives way to keeping others within reach of a rewind, by a gesture that is a tick ahead.
 */
static double wanted_delay(const Timeline *timeline)
{
    const double frames = timeline->now_us < timeline->lossy_until_us ? 2 : 1;
    const double safe = fmin(frames * timeline->frame_ticks + jitter_margin * timeline->jitter +
                                 MARGIN_US / timeline->tick_us,
                             DELAY_MAX_US / timeline->tick_us);
    return fmin(safe,
                fmax(timeline->rewind_max - wanted_lead(timeline) - 1, timeline->frame_ticks));
}

/*
 * One long gap in the stream is not worth being that far ahead for, so it is one bounded sample.
 * The first is often such a gap, while the client builds its scene.
 */
void timeline_note_lead(Timeline *timeline, double lead, bool is_same_gap)
{
    const bool is_first = timeline->lead_peak <= 0;
    if (is_first || !is_same_gap)
        timeline->lead_before =
            is_first ? fmin(lead, timeline->round_trip + 1) : timeline->lead_mean;
    const double before = timeline->lead_before;
    const double sample = fmin(lead, before + LEAD_SPREAD_US / timeline->tick_us);
    timeline->lead_mean = before + (sample - before) / SAMPLES_AVERAGED;
    timeline->lead_peak =
        fmax(fmax(sample, 0.1), timeline->lead_peak - lead_decay * timeline->frame_ticks);
}

double timeline_lead(const Timeline *timeline)
{
    return timeline->own_tick - arriving_tick(timeline, timeline->now_us);
}

void timeline_observe(Timeline *timeline, uint32_t tick, Flow flow, uint32_t round_trip_ms,
                      uint64_t now_us)
{
    const double error = tick - arriving_tick(timeline, now_us);
    if (flow != FLOW_RUNS || timeline->flow != FLOW_RUNS ||
        fabs(error) * timeline->tick_us > SNAP_US)
        timeline->samples = 0;
    if (timeline->samples < SAMPLES_AVERAGED)
        timeline->samples++;
    timeline->offset += error / timeline->samples;
    if (timeline->samples > 1)
        timeline->jitter += (fabs(error) - timeline->jitter) / SAMPLES_AVERAGED;
    timeline->round_trip = round_trip_ms * 1e3 / timeline->tick_us;
    if (timeline->newest_tick == 0) {
        timeline->now_us = now_us;
        timeline->shown_tick = tick - wanted_delay(timeline);
        timeline->own_tick = tick + wanted_lead(timeline);
    }
    /* Ticks have passed unannounced while the other side planned. */
    if (timeline->flow == FLOW_WAITS && flow == FLOW_RUNS)
        timeline->shown_tick = fmax(timeline->shown_tick, tick - wanted_delay(timeline));
    timeline->newest_tick = tick;
    timeline->flow = flow;
}

void timeline_note_loss(Timeline *timeline, uint64_t now_us)
{
    timeline->lossy_until_us = now_us + LOSS_REMEMBERED_US;
}

static double follow(const Timeline *timeline, double clock, double target, double elapsed)
{
    const double error = target - (clock + elapsed);
    if (fabs(error) * timeline->tick_us > SNAP_US)
        return target;
    return clock + elapsed + fmax(-slew * elapsed, fmin(error, slew * elapsed));
}

Moment timeline_advance(Timeline *timeline, uint64_t now_us)
{
    if (timeline->newest_tick == 0)
        return (Moment){0};
    now_us = now_us > timeline->now_us ? now_us : timeline->now_us;
    const double elapsed = (double)(now_us - timeline->now_us) / timeline->tick_us;
    const double arriving = arriving_tick(timeline, now_us);
    timeline->now_us = now_us;
    if (timeline->flow == FLOW_WAITS)
        timeline->shown_tick = fmin(timeline->shown_tick + elapsed, timeline->newest_tick);
    if (timeline->flow != FLOW_RUNS)
        return (Moment){.shown_tick = timeline->shown_tick, .own_tick = timeline->own_tick};
    timeline->shown_tick =
        follow(timeline, timeline->shown_tick, arriving - wanted_delay(timeline), elapsed);
    timeline->own_tick =
        fmax(follow(timeline, timeline->own_tick, arriving + wanted_lead(timeline), elapsed),
             timeline->newest_tick + 1);
    return (Moment){.shown_tick = timeline->shown_tick,
                    .own_tick = timeline->own_tick,
                    .stalled = timeline->shown_tick > timeline->newest_tick,
                    .delay_ms = (arriving - timeline->shown_tick) * timeline->tick_us / 1e3};
}
