/* A session, and what comes before it: finding a server's address, or starting one. */
#pragma once

#include "client/app/lookup.h"
#include "client/app/own_server.h"
#include "client/core/session.h"
#include "common/link/url.h"

typedef enum VisitKind { VISIT_OFFLINE, VISIT_REMOTE, VISIT_HOSTED } VisitKind;

typedef struct VisitPlan {
    VisitKind kind;
    ServerUrl url; /* Of a remote server. */
    char password[PASSWORD_SIZE], link_code[LINK_CODE_SIZE];
    char name[NAME_SIZE]; /* With none, a server that does not know the player refuses the name. */
} VisitPlan;

/* All of it outlives the visit. */
typedef struct VisitDesc {
    const char *rules; /* For the client's own server. May be NULL. */
    const char *pins_path;
    const Identity *identity;
} VisitDesc;

typedef struct Visit {
    VisitDesc desc;
    VisitPlan plan;
    OwnServer *own;
    Lookup *lookup;
    Session *session;
    SessionStatus without_session;
    Fingerprint key;    /* The last that the server has shown. */
    Fingerprint pinned; /* Empty unless the key was refused only for not being this one. */
} Visit;

/* Whatever goes wrong shows in the status. */
Visit *visit_begin(const VisitDesc *desc, const VisitPlan *plan);
/* Connects anew, to the same server. The client's own is started again only if it has stopped. */
void visit_again(Visit *visit, const VisitPlan *plan);
void visit_end(Visit *visit);

void visit_update(Visit *visit, uint64_t now_us);
const SessionStatus *visit_status(const Visit *visit);
bool visit_is_offline(const Visit *visit);
/* Where friends can join, or 0 if it hosts nothing now. */
uint16_t visit_hosted_port(const Visit *visit);
