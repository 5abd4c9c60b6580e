/* Asks one server about itself every few seconds, and times its answers. It never blocks. */
#pragma once

#include "common/link/link.h"

enum { PROBE_INTERVAL_MS = 3000, PROBE_RETRY_MS = 700, PROBE_TRIES = 3 };

typedef enum ProbeState { PROBE_ASKING, PROBE_ANSWERED, PROBE_SILENT } ProbeState;

typedef struct ProbeReport {
    ProbeState state;
    ServerFacts facts; /* These two are of the last answer. */
    uint32_t ping_ms;
} ProbeReport;

typedef struct Probe Probe;

/* A server that there is no way to is silent. */
Probe *probe_create(struct sockaddr_in server);
void probe_destroy(Probe *probe);

/* The ping does not depend on how often this is called. */
void probe_update(Probe *probe, uint64_t now_ms);
const ProbeReport *probe_report(const Probe *probe);
