/* How a session's link has fared over the last half minute. */
#pragma once

#include "client/core/session.h"

typedef enum Gauge {
    GAUGE_ROUND_TRIP,  /* In ms. */
    GAUGE_LOSS,        /* In percent of the server's datagrams, over five seconds. */
    GAUGE_DELAY,       /* In ms: how long the newest news is held before it is shown. */
    GAUGE_CORRECTIONS, /* In a second: an avatar's in metres, and walkers' in tiles. */
    GAUGE_COUNT,
} Gauge;

enum { GAUGE_SAMPLES = 60, GAUGE_SAMPLE_US = 500 * 1000, GAUGE_LOSS_SAMPLES = 10 };

/* The counts are totals, which may start again from 0. */
typedef struct GaugeReading {
    bool is_linked;
    uint32_t round_trip_ms, delay_ms;
    uint32_t due, heard;
    uint32_t corrected; /* In hundredths. */
} GaugeReading;

/* Starts zeroed. */
typedef struct Gauges {
    /* Each has the highest times and the added counts of its span. The newest is still growing. */
    GaugeReading samples[GAUGE_SAMPLES + GAUGE_LOSS_SAMPLES];
    uint64_t newest;
    GaugeReading last;
} Gauges;

/* Its delay and corrections are those of the session's play, if it has one. */
GaugeReading gauges_read(Session *session);
void gauges_note(Gauges *gauges, GaugeReading reading, uint64_t now_us);
/* Age 0 is the newest whole sample. NAN where the link was down, or nothing was noted. */
float gauges_value(const Gauges *gauges, Gauge gauge, uint32_t age);
