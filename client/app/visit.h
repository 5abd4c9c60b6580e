/* A session, and what comes before it: finding a server's address, or starting the private one. */
#pragma once

#include "client/app/lookup.h"
#include "client/app/offline.h"
#include "client/core/session.h"
#include "client/ui/text.h"

typedef struct VisitDesc {
    const char *server; /* As the player wrote it. Empty for the private server. */
    const char *name;
    const char *rules; /* For the private server. May be NULL. */
    /* These outlive the visit. */
    const char *pins_path;
    const Identity *identity;
} VisitDesc;

typedef struct Visit {
    Phrase server, name;
    const char *pins_path;
    const Identity *identity;
    OfflineServer *offline;
    Lookup *lookup;
    Session *session;
    SessionStatus without_session;
} Visit;

/* Whatever goes wrong shows in the status. */
Visit *visit_begin(const VisitDesc *desc);
void visit_end(Visit *visit);

void visit_update(Visit *visit, uint64_t now_us);
const SessionStatus *visit_status(const Visit *visit);
bool visit_is_offline(const Visit *visit);
