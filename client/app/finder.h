/* What servers say of themselves while the player looks at the list. It never blocks. */
#pragma once

#include "client/app/known.h"
#include "client/app/lookup.h"
#include "common/link/lan.h"
#include "common/link/probe.h"

enum { NEARBY_MAX = 32, FINDER_MAX = KNOWN_MAX + NEARBY_MAX };

typedef struct Sighting {
    char address[URL_SERVER_SIZE];
    bool is_nearby; /* The last search found it. */
    Lookup *lookup;
    Probe *probe;
} Sighting;

/* Starts zeroed, and contacts nobody until it is opened. */
typedef struct Finder {
    Sighting sightings[FINDER_MAX];
    uint32_t count;
    LanSearch *search; /* While one runs. */
    bool has_searched;
    Error search_fault;
} Finder;

void finder_open(Finder *finder, const KnownServers *known);
void finder_close(Finder *finder);
void finder_update(Finder *finder, uint64_t now_us);

void finder_search(Finder *finder, uint64_t now_us);
/* Stops asking that server. */
void finder_drop(Finder *finder, const char *address);
const ProbeReport *finder_report(const Finder *finder, const char *address);
