/* The admin socket: its connections, and an answer for each command. */
#include "server/ops/admin.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "proto/json.h"
#include "proto/names.h"
#include "proto/text.h"
#include "server/ops/admin_commands.h"
#include "server/store/lists.h"

/* One more pushes out the oldest, so connections that say nothing cannot lock the operator out. */
enum { CALLERS_MAX = 64 };

typedef struct Caller {
    uv_pipe_t pipe;
    uv_write_t write;
    Admin *admin;     /* NULL once it is closing. */
    uint32_t holders; /* Its pipe, and the store while that owes it a reply. */
    char *reply;
    size_t size;
    char request[ADMIN_REQUEST_MAX_BYTES];
} Caller;

struct Admin {
    AdminDesc desc;
    uv_pipe_t listener;
    Caller *callers[CALLERS_MAX]; /* The oldest first. */
    size_t caller_count;
};

static void release(Caller *caller)
{
    if (--caller->holders == 0) {
        free(caller->reply);
        free(caller);
    }
}

static void on_caller_closed(uv_handle_t *pipe)
{
    release(pipe->data);
}

static void hang_up(Caller *caller)
{
    Admin *admin = caller->admin;
    if (admin == NULL)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < admin->caller_count; i++)
        if (admin->callers[i] != caller)
            admin->callers[kept++] = admin->callers[i];
    admin->caller_count = kept;
    caller->admin = NULL;
    uv_close((uv_handle_t *)&caller->pipe, on_caller_closed);
}

static void on_written(uv_write_t *write, int status)
{
    (void)status;
    hang_up(write->handle->data);
}

/* Takes `value`. */
static void reply(Caller *caller, const char *key, json_t *value)
{
    json_t *json = json_pack("{so}", key, value);
    caller->reply = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    if (caller->admin != NULL && caller->reply != NULL) {
        const size_t size = strlen(caller->reply);
        caller->reply[size] = '\n';
        const uv_buf_t line = {caller->reply, size + 1};
        if (uv_write(&caller->write, (uv_stream_t *)&caller->pipe, &line, 1, on_written) == 0)
            return;
    }
    hang_up(caller);
}

static void reply_error(Caller *caller, Error error)
{
    text_make_printable(error.text);
    reply(caller, "error", json_string(error.text));
}

static void answer_status(Caller *caller, const char *argument)
{
    (void)argument;
    Status status = {0};
    caller->admin->desc.status(caller->admin->desc.user, &status);
    json_t *json = fields_to_json(&status_gauge_fields, &status);
    json_object_update_new(json, fields_to_json(&status_counter_fields, &status));
    reply(caller, "result", json);
}

struct MatchSummaries {
    json_t *array;
};

void match_summaries_add(MatchSummaries *list, const MatchSummary *match)
{
    static const Field seat_rows[] = {
        {FIELD(SeatSummary, name), AS_TEXT},
        {FIELD(SeatSummary, ai), AS_BOOL},
        {FIELD(SeatSummary, connected), AS_BOOL},
        {FIELD(SeatSummary, score), AS_INT(0, UINT32_MAX)},
        {FIELD(SeatSummary, level), AS_INT(0, UINT32_MAX)},
        {FIELD(SeatSummary, skills), AS_INT(0, UINT32_MAX)},
        {FIELD(SeatSummary, tiles), AS_INT(0, UINT32_MAX)},
        {FIELD(SeatSummary, gold), AS_INT(0, UINT32_MAX)},
        {FIELD(SeatSummary, units), AS_INT(0, UINT32_MAX)},
    };
    static const FieldTable seat_fields = FIELD_TABLE(SeatSummary, seat_rows);
    static const Field rows[] = {
        {FIELD(MatchSummary, id), AS_INT(0, INT64_MAX)},
        {FIELD(MatchSummary, game), AS_TEXT},
        {FIELD(MatchSummary, tick), AS_INT(0, TICK_MAX)},
        {FIELD(MatchSummary, players), AS_INT(0, SEATS_MAX)},
        {LIST(MatchSummary, seats), AS_STRUCT(seat_fields)},
    };
    static const FieldTable fields = FIELD_TABLE(MatchSummary, rows);
    json_array_append_new(list->array, fields_to_json(&fields, match));
}

static void answer_matches(Caller *caller, const char *argument)
{
    (void)argument;
    MatchSummaries list = {json_array()};
    caller->admin->desc.matches(caller->admin->desc.user, &list);
    reply(caller, "result", json_pack("{so}", "matches", list.array));
}

static json_t *standing_to_json(const PlayerProfile *standing)
{
    json_t *games = json_object();
    for (size_t i = 0; i < standing->careers_count; i++) {
        const Career *career = &standing->careers[i];
        json_t *game = fields_to_json(&career_fields, career);
        json_object_del(game, "game");
        json_object_set_new(game, "rating", json_real(career->rating.mu / 1000.0));
        json_object_set_new(games, career->game, game);
    }
    return json_pack("{ssso}", "name", standing->name, "games", games);
}

static void on_standing(void *user, const void *standing, const Error *error)
{
    if (standing != NULL)
        reply(user, "result", standing_to_json(standing));
    else
        reply_error(user, *error);
    release(user);
}

static void answer_profile(Caller *caller, const char *name)
{
    caller->holders++;
    Question question = {.topic = TOPIC_PROFILE};
    text_copy(question.text, sizeof question.text, name);
    store_ask(caller->admin->desc.store, ACCOUNT_NONE, &question, on_standing, caller);
}

static void (*const answers[ADMIN_COMMAND_COUNT])(Caller *caller, const char *argument) = {
    [ADMIN_STATUS] = answer_status,
    [ADMIN_MATCHES] = answer_matches,
    [ADMIN_PROFILE] = answer_profile,
};

static bool answer(Caller *caller, size_t line_size, Error *error)
{
    json_error_t syntax;
    json_t *json = json_loadb(caller->request, line_size, JSON_REJECT_DUPLICATES, &syntax);
    if (json == NULL)
        return error_set(error, "the request is not JSON: %s", syntax.text);
    AdminRequest request;
    const bool understood = fields_from_json(&admin_request_fields, &request, json, error);
    json_decref(json);
    if (!understood)
        return false;
    const Names names = NAMES(admin_commands, ADMIN_COMMAND_COUNT);
    const int32_t id = names_find(names, request.command);
    if (id < 0)
        return error_set(error, "unknown command \"%s\" (%s)", request.command,
                         names_hint(names, request.command).text);
    answers[id](caller, request.argument);
    return true;
}

static void offer_buffer(uv_handle_t *pipe, size_t suggested, uv_buf_t *buffer)
{
    (void)suggested;
    Caller *caller = pipe->data;
    *buffer = (uv_buf_t){caller->request + caller->size, sizeof caller->request - caller->size};
}

static void on_read(uv_stream_t *pipe, ssize_t size, const uv_buf_t *buffer)
{
    (void)buffer;
    Caller *caller = pipe->data;
    if (size < 0) {
        hang_up(caller);
        return;
    }
    caller->size += (size_t)size;
    const char *end = memchr(caller->request, '\n', caller->size);
    if (end == NULL && caller->size < sizeof caller->request)
        return;
    uv_read_stop(pipe);
    Error error;
    if (end == NULL)
        error_set(&error, "a request is one line of at most %d bytes", ADMIN_REQUEST_MAX_BYTES);
    if (end == NULL || !answer(caller, (size_t)(end - caller->request), &error))
        reply_error(caller, error);
}

static void on_connection(uv_stream_t *listener, int status)
{
    Admin *admin = listener->data;
    if (status < 0)
        return;
    if (admin->caller_count == CALLERS_MAX)
        hang_up(admin->callers[0]);
    Caller *caller = memory_zeroed(1, sizeof *caller);
    caller->admin = admin;
    caller->holders = 1;
    admin->callers[admin->caller_count++] = caller;
    uv_pipe_init(admin->desc.loop, &caller->pipe, 0);
    caller->pipe.data = caller;
    uv_stream_t *stream = (uv_stream_t *)&caller->pipe;
    if (uv_accept(listener, stream) != 0 || uv_read_start(stream, offer_buffer, on_read) != 0)
        hang_up(caller);
}

/* Returns 0 or a libuv error. */
static int listen_on_socket(Admin *admin)
{
    const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0)
        return -errno;
    const int status = uv_pipe_open(&admin->listener, fd);
    if (status != 0) {
        close(fd);
        return status;
    }
    /* The folder is locked, so a socket that is there was left by a server that died. */
    const struct sockaddr_un address = data_folder_admin_address(admin->desc.folder);
    unlink(address.sun_path);
    /* bind() gives the file the socket's mode, so it is never open to others. */
    if (fchmod(fd, 0600) != 0 || bind(fd, (const struct sockaddr *)&address, sizeof address) != 0)
        return -errno;
    return uv_listen((uv_stream_t *)&admin->listener, CALLERS_MAX, on_connection);
}

Admin *admin_open(const AdminDesc *desc, Error *error)
{
    signal(SIGPIPE, SIG_IGN);
    Admin *admin = memory_zeroed(1, sizeof *admin);
    admin->desc = *desc;
    uv_pipe_init(desc->loop, &admin->listener, 0);
    admin->listener.data = admin;
    const int status = listen_on_socket(admin);
    if (status == 0)
        return admin;
    error_set(error, "cannot listen on %s/" ADMIN_SOCKET_NAME ": %s", desc->folder->path.text,
              uv_strerror(status));
    admin_close(admin);
    return NULL;
}

static void on_listener_closed(uv_handle_t *listener)
{
    free(listener->data);
}

void admin_close(Admin *admin)
{
    for (size_t i = admin->caller_count; i > 0; i--)
        hang_up(admin->callers[i - 1]);
    unlinkat(admin->desc.folder->fd, ADMIN_SOCKET_NAME, 0);
    uv_close((uv_handle_t *)&admin->listener, on_listener_closed);
}
