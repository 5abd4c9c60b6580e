/* Keeps readings in a ring of samples, and works out rates from them. */
#include "client/core/gauges.h"

#include <math.h>
#include <sys/param.h>

#include "client/core/play_feed.h"

enum { RING = GAUGE_SAMPLES + GAUGE_LOSS_SAMPLES, SAMPLES_IN_A_SECOND = 1000000 / GAUGE_SAMPLE_US };

GaugeReading gauges_read(Session *session)
{
    const SessionStatus *status = session_status(session);
    const Play *play = session_play(session);
    return (GaugeReading){.is_linked = !status->reconnecting,
                          .round_trip_ms = status->round_trip_ms,
                          .delay_ms = play != NULL ? play_delay_ms(play) : 0,
                          .due = status->arrivals.due,
                          .heard = status->arrivals.heard,
                          .corrected = play != NULL ? play_corrected(play) : 0};
}

static uint32_t growth(uint32_t before, uint32_t now)
{
    return now >= before ? now - before : 0;
}

void gauges_note(Gauges *gauges, GaugeReading reading, uint64_t now_us)
{
    const uint64_t index = MAX(now_us / GAUGE_SAMPLE_US, gauges->newest);
    for (uint64_t i = 0; i < MIN(index - gauges->newest, RING); i++)
        gauges->samples[(index - i) % RING] = (GaugeReading){0};
    const GaugeReading last = gauges->last;
    const bool follows = last.is_linked && index - gauges->newest <= 1;
    gauges->newest = index;
    gauges->last = reading;
    if (!reading.is_linked || !follows)
        return;
    GaugeReading *sample = &gauges->samples[index % RING];
    sample->is_linked = true;
    sample->round_trip_ms = MAX(sample->round_trip_ms, reading.round_trip_ms);
    sample->delay_ms = MAX(sample->delay_ms, reading.delay_ms);
    sample->due += growth(last.due, reading.due);
    sample->heard += growth(last.heard, reading.heard);
    sample->corrected += growth(last.corrected, reading.corrected);
}

static const GaugeReading *sample_at(const Gauges *gauges, uint32_t age)
{
    return &gauges->samples[(gauges->newest + RING - 1 - age) % RING];
}

/* A datagram that is only overtaken is heard a little later, within the same sum. */
static float loss_percent(const Gauges *gauges, uint32_t age)
{
    uint32_t due = 0, heard = 0;
    for (uint32_t i = 0; i < GAUGE_LOSS_SAMPLES; i++) {
        due += sample_at(gauges, age + i)->due;
        heard += sample_at(gauges, age + i)->heard;
    }
    return due > heard ? 100 * (float)(due - heard) / (float)due : 0;
}

static float corrected_in_a_second(const Gauges *gauges, uint32_t age)
{
    uint32_t hundredths = 0;
    for (uint32_t i = 0; i < SAMPLES_IN_A_SECOND; i++)
        hundredths += sample_at(gauges, age + i)->corrected;
    return (float)hundredths / 100;
}

float gauges_value(const Gauges *gauges, Gauge gauge, uint32_t age)
{
    const GaugeReading *sample = sample_at(gauges, age);
    if (!sample->is_linked)
        return NAN;
    switch (gauge) {
    case GAUGE_ROUND_TRIP:
        return (float)sample->round_trip_ms;
    case GAUGE_LOSS:
        return loss_percent(gauges, age);
    case GAUGE_DELAY:
        return (float)sample->delay_ms;
    default:
        return corrected_in_a_second(gauges, age);
    }
}
