/* How the server is doing: what `musterctl status` and the metrics page both show. */
#pragma once

#include "proto/field.h"

typedef struct Status {
    /* Now. */
    bool ready; /* Takes players, and can store their results. */
    uint32_t players, matches;
    /* Since the start. */
    uint64_t ticks, late_ticks;
    uint64_t packets_out, bytes_out;
} Status;

/* Fills in a zeroed Status. Called on the loop's thread. */
typedef void StatusSource(void *user, Status *status);

extern const FieldTable status_gauge_fields, status_counter_fields;
