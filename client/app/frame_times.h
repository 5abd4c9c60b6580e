/* How long the frames of a run took. */
#pragma once

#include <stdint.h>

enum { FRAME_BUCKET_US = 100, FRAME_BUCKETS = 20000 };

/* Starts zeroed. */
typedef struct FrameTimes {
    uint64_t frames, total_us;
    uint32_t buckets[FRAME_BUCKETS]; /* The last holds all that took longer. */
} FrameTimes;

void frame_times_add(FrameTimes *times, uint64_t duration_us);
/* Both are 0 with no frames. */
double frame_times_fps_mean(const FrameTimes *times);
double frame_times_ms_p99(const FrameTimes *times);
