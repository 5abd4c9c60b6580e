/* A histogram of frame times. */
#include "client/app/frame_times.h"

void frame_times_add(FrameTimes *times, uint64_t duration_us)
{
    const uint64_t bucket = duration_us / FRAME_BUCKET_US;
    times->buckets[bucket < FRAME_BUCKETS ? bucket : FRAME_BUCKETS - 1]++;
    times->frames++;
    times->total_us += duration_us;
}

double frame_times_fps_mean(const FrameTimes *times)
{
    return times->total_us > 0 ? (double)times->frames * 1e6 / (double)times->total_us : 0;
}

double frame_times_ms_p99(const FrameTimes *times)
{
    uint32_t buckets = 0;
    for (uint64_t counted = 0; counted * 100 < times->frames * 99; buckets++)
        counted += times->buckets[buckets];
    return (double)buckets * FRAME_BUCKET_US / 1000;
}
