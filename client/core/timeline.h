/*
 * The client's two clocks, in ticks. Others are shown in the past, by a delay that follows jitter
 * and loss. The player's own entities are shown in the future, where a command sent now will run.
 */
#pragma once

#include "client/core/play.h"

typedef enum Flow { FLOW_RUNS, FLOW_PAUSED, FLOW_WAITS } Flow;

typedef struct Timeline {
    double tick_us, frame_ticks;
    uint32_t newest_tick, samples;
    double offset, jitter; /* Of a frame's tick from the time at which it arrives. */
    double round_trip;
    /* In an avatar game: the lead that gestures have needed, on average and lately at most. */
    double lead_mean, lead_peak;
    double lead_before; /* The average before the newest gap between gestures. */
    double first_lead;  /* Beyond the round trip, until those are known. */
    double rewind_max;  /* How far behind a gesture others may be shown, and be hit. Or infinite. */
    uint64_t lossy_until_us;
    Flow flow;
    uint64_t now_us;
    double shown_tick, own_tick;
} Timeline;

Timeline timeline_start(const Game *game, uint32_t speed, uint64_t now_us);

/* The newest frame has just come. */
void timeline_observe(Timeline *timeline, uint32_t tick, Flow flow, uint32_t round_trip_ms,
                      uint64_t now_us);
/*
 * By how much the player's own time had to be ahead of arriving frames, for a gesture to be in
 * time. With `is_same_gap` it is the gesture that was awaited the last time too.
 */
void timeline_note_lead(Timeline *timeline, double lead, bool is_same_gap);
/* By how much it is. */
double timeline_lead(const Timeline *timeline);
void timeline_note_loss(Timeline *timeline, uint64_t now_us);

/* Moves both clocks on, a little faster or slower than real time until they are where they belong.
 */
Moment timeline_advance(Timeline *timeline, uint64_t now_us);
