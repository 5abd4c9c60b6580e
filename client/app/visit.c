/* Takes a visit from an address, or from a server of its own, to a session. */
#include "client/app/visit.h"

#include <SDL.h>

#include "client/ui/text.h"
#include "common/cli/folders.h"
#include "common/link/lan.h"
#include "common/link/pins.h"
#include "proto/sentences.h"
#include "proto/text.h"

/* Any session stays until the visit moves on, as screens may still hold it. */
static void fail(Visit *visit, SessionFailure failure, const Error *error)
{
    visit->without_session =
        (SessionStatus){.state = SESSION_FAILED, .failure = failure, .message = *error};
}

static OwnServer *start_own_server(const Visit *visit, Error *error)
{
    const bool is_hosted = visit->plan.kind == VISIT_HOSTED;
    FilePath program, data;
    char *beside = SDL_GetBasePath(), name[NAME_SIZE];
    const bool has_paths =
        file_path_set(&program, error, "%smusterd", beside ? beside : "./") &&
        folder_xdg(&data, XDG_DATA, is_hosted ? "muster/hosted" : "muster/offline", error);
    SDL_free(beside);
    text_copy(name, sizeof name, phrase(_("%s and friends"), visit->plan.name).text);
    const OwnServerDesc desc = {.program = program.text,
                                .data = data.text,
                                .rules = visit->desc.rules,
                                .password = is_hosted ? visit->plan.password : NULL,
                                .name = name,
                                .port = is_hosted ? lan_free_port() : 0};
    return has_paths ? own_server_start(&desc, error) : NULL;
}

static void hang_up(Visit *visit)
{
    session_destroy(visit->session);
    lookup_end(visit->lookup);
    *visit = (Visit){.desc = visit->desc, .plan = visit->plan, .own = visit->own};
}

void visit_again(Visit *visit, const VisitPlan *plan)
{
    hang_up(visit);
    visit->plan = *plan;
    Error error;
    if (plan->kind == VISIT_REMOTE)
        visit->lookup = lookup_start(plan->url.server);
    else if (visit->own == NULL && (visit->own = start_own_server(visit, &error)) == NULL)
        fail(visit, FAILURE_SERVER, &error);
}

Visit *visit_begin(const VisitDesc *desc, const VisitPlan *plan)
{
    Visit *visit = memory_zeroed(1, sizeof *visit);
    visit->desc = *desc;
    visit_again(visit, plan);
    return visit;
}

void visit_end(Visit *visit)
{
    if (visit == NULL)
        return;
    hang_up(visit);
    own_server_stop(visit->own);
    free(visit);
}

/* A link's key is one more condition. It never stands in for the pin. */
static bool trusts(void *user, const char *server, const PublicKey *key, Error *error)
{
    Visit *visit = user;
    const char *promised = visit->plan.url.key.text;
    visit->key = key_fingerprint(key);
    if (visit->plan.kind != VISIT_REMOTE)
        return true;
    if (promised[0] != '\0' && strcmp(promised, visit->key.text) != 0)
        return error_set(error, SAY_NOT_LINKS_KEY, server);
    if (pins_check(visit->desc.pins_path, server, key, error))
        return true;
    visit->pinned = pins_recall(visit->desc.pins_path, server);
    return false;
}

static void open_session(Visit *visit, const LookupAnswer *answer, uint64_t now_us)
{
    const VisitPlan *plan = &visit->plan;
    if (!answer->found) {
        fail(visit, FAILURE_UNREACHABLE, &answer->error);
        return;
    }
    const SessionDesc desc = {
        .address = answer->address,
        .server = plan->kind == VISIT_REMOTE ? plan->url.server : _("the server on this computer"),
        .trusts = trusts,
        .user = visit,
        .identity = visit->desc.identity,
        .name = plan->name,
        .password = plan->password,
        .link_code = plan->link_code};
    visit->session = session_create(&desc, now_us);
}

void visit_update(Visit *visit, uint64_t now_us)
{
    Error error;
    if (visit->own != NULL && !own_server_update(visit->own, &error)) {
        own_server_stop(visit->own);
        visit->own = NULL;
        fail(visit, FAILURE_SERVER, &error);
    }
    if (visit->without_session.state == SESSION_FAILED)
        return;
    if (visit->session != NULL)
        session_update(visit->session, now_us);
    else if (visit->lookup == NULL && own_server_port(visit->own) != 0)
        visit->lookup = lookup_start(phrase("127.0.0.1:%u", own_server_port(visit->own)).text);
    else if (visit->lookup != NULL && lookup_answer(visit->lookup) != NULL)
        open_session(visit, lookup_answer(visit->lookup), now_us);
}

const SessionStatus *visit_status(const Visit *visit)
{
    return visit->session != NULL && visit->without_session.state != SESSION_FAILED
               ? session_status(visit->session)
               : &visit->without_session;
}

bool visit_is_offline(const Visit *visit)
{
    return visit->plan.kind == VISIT_OFFLINE;
}

uint16_t visit_hosted_port(const Visit *visit)
{
    return visit != NULL && visit->plan.kind == VISIT_HOSTED && visit->own != NULL
               ? own_server_port(visit->own)
               : 0;
}
