/* The fields of a Status. Each is a JSON member and a metric, with `doc` as its help. */
#include "server/ops/status.h"

#define AS_GAUGE AS_INT(0, UINT32_MAX)
#define AS_COUNTER AS_INT(0, INT64_MAX)

static const Field gauges[] = {
    {FIELD(Status, ready), AS_BOOL, .doc = "Whether the server takes players and stores results."},
    {FIELD(Status, players), AS_GAUGE, .doc = "Connected players."},
    {FIELD(Status, matches), AS_GAUGE, .doc = "Running matches."},
};
const FieldTable status_gauge_fields = FIELD_TABLE(Status, gauges);

static const Field counters[] = {
    {FIELD(Status, ticks), AS_COUNTER, .doc = "Ticks of all matches."},
    {FIELD(Status, late_ticks), AS_COUNTER,
     .doc = "Ticks that finished over one period after they were due."},
    {FIELD(Status, packets_out), AS_COUNTER, .doc = "UDP datagrams sent."},
    {FIELD(Status, bytes_out), AS_COUNTER, .doc = "UDP payload sent."},
};
const FieldTable status_counter_fields = FIELD_TABLE(Status, counters);
