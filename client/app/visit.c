/* Takes a visit from an address or a private server to a session. */
#include "client/app/visit.h"

#include <SDL.h>

#include "common/cli/folders.h"
#include "common/link/pins.h"

static void fail(Visit *visit, SessionFailure failure, const Error *error)
{
    session_destroy(visit->session);
    visit->session = NULL;
    visit->without_session =
        (SessionStatus){.state = SESSION_FAILED, .failure = failure, .message = *error};
}

static OfflineServer *start_private_server(const char *rules, Error *error)
{
    FilePath program, data;
    char *beside = SDL_GetBasePath();
    const bool has_paths = file_path_set(&program, error, "%smusterd", beside ? beside : "./") &&
                           folder_xdg(&data, XDG_DATA, "muster/offline", error);
    SDL_free(beside);
    return has_paths ? offline_start(&(OfflineDesc){program.text, data.text, rules}, error) : NULL;
}

Visit *visit_begin(const VisitDesc *desc)
{
    Visit *visit = memory_zeroed(1, sizeof *visit);
    visit->server = phrase("%s", desc->server);
    visit->name = phrase("%s", desc->name);
    visit->pins_path = desc->pins_path;
    visit->identity = desc->identity;
    Error error;
    if (!visit_is_offline(visit))
        visit->lookup = lookup_start(desc->server);
    else if ((visit->offline = start_private_server(desc->rules, &error)) == NULL)
        fail(visit, FAILURE_SERVER, &error);
    return visit;
}

void visit_end(Visit *visit)
{
    if (visit == NULL)
        return;
    session_destroy(visit->session);
    lookup_end(visit->lookup);
    offline_stop(visit->offline);
    free(visit);
}

static bool trusts(void *visit, const char *server, const PublicKey *key, Error *error)
{
    return pins_check(((const Visit *)visit)->pins_path, server, key, error);
}

static void open_session(Visit *visit, const LookupAnswer *answer, uint64_t now_us)
{
    if (!answer->found) {
        fail(visit, FAILURE_UNREACHABLE, &answer->error);
        return;
    }
    const char *host =
        visit_is_offline(visit) ? offline_address(visit->offline) : visit->server.text;
    const Phrase server =
        phrase("%.*s:%u", (int)strcspn(host, ":"), host, ntohs(answer->address.sin_port));
    const SessionDesc desc = {.address = answer->address,
                              .server = server.text,
                              .trusts = visit_is_offline(visit) ? NULL : trusts,
                              .user = visit,
                              .identity = visit->identity,
                              .name = visit->name.text};
    visit->session = session_create(&desc, now_us);
}

void visit_update(Visit *visit, uint64_t now_us)
{
    Error error;
    if (visit->offline != NULL && !offline_update(visit->offline, &error))
        fail(visit, FAILURE_SERVER, &error);
    if (visit->session != NULL) {
        session_update(visit->session, now_us);
        return;
    }
    if (visit->without_session.state == SESSION_FAILED)
        return;
    if (visit->lookup == NULL && offline_address(visit->offline) != NULL)
        visit->lookup = lookup_start(offline_address(visit->offline));
    if (visit->lookup != NULL && lookup_answer(visit->lookup) != NULL)
        open_session(visit, lookup_answer(visit->lookup), now_us);
}

const SessionStatus *visit_status(const Visit *visit)
{
    return visit->session != NULL ? session_status(visit->session) : &visit->without_session;
}

bool visit_is_offline(const Visit *visit)
{
    return visit->server.text[0] == '\0';
}
