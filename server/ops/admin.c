/* The admin socket: its connections, each with one request and one reply. */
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
#include "server/ops/admin_answers.h"
#include "server/store/lists.h"

/* One more pushes out the oldest, so connections that say nothing cannot lock the operator out. */
enum { CALLERS_MAX = 64 };

struct Caller {
    uv_pipe_t pipe;
    uv_write_t write;
    Admin *admin;     /* NULL once it is closing. */
    uint32_t holders; /* Its pipe, and whoever owes it a reply. */
    uid_t uid;
    char action[256]; /* For the log. Empty if it only asks. */
    char *reply;
    size_t size;
    char request[ADMIN_REQUEST_MAX_BYTES];
};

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
    caller->reply = json_dumps(json, ADMIN_JSON_FORMAT);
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

void caller_answer(Caller *caller, json_t *result)
{
    if (caller->action[0] != '\0')
        log_info("uid %u: %s", caller->uid, caller->action);
    reply(caller, "result", result);
    release(caller);
}

void caller_refuse(Caller *caller, const Error *error)
{
    if (caller->action[0] != '\0')
        log_warning("uid %u: %s (refused)", caller->uid, caller->action);
    reply_error(caller, *error);
    release(caller);
}

const AdminDesc *caller_desc(const Caller *caller)
{
    return caller->admin != NULL ? &caller->admin->desc : NULL;
}

static void note_action(Caller *caller, AdminCommandId id, const AdminRequest *request)
{
    const AdminCommand *command = &admin_commands[id];
    /* The log outlasts the account, and must not keep the name that was to be forgotten. */
    const bool has_argument = command->argument != NULL && id != ADMIN_FORGET;
    if (!command->only_asks)
        snprintf(caller->action, sizeof caller->action, "%.16s%s%.230s", command->name,
                 has_argument ? " " : "", has_argument ? request->argument : "");
}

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
    note_action(caller, (AdminCommandId)id, &request);
    caller->holders++;
    admin_answer(caller, (AdminCommandId)id, &request);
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

static bool identify(Caller *caller)
{
    uv_os_fd_t fd;
    struct ucred peer = {0};
    socklen_t size = sizeof peer;
    const bool known = uv_fileno((uv_handle_t *)&caller->pipe, &fd) == 0 &&
                       getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0;
    caller->uid = peer.uid;
    return known;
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
    if (uv_accept(listener, stream) != 0 || !identify(caller) ||
        uv_read_start(stream, offer_buffer, on_read) != 0)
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
