/* The admin commands, and the asking side of their protocol. */
#include "server/ops/admin_commands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "proto/json.h"

enum { ANSWER_WITHIN_S = 10 };

const AdminCommand admin_commands[ADMIN_COMMAND_COUNT] = {
    [ADMIN_STATUS] = {"status", NULL, "Players and matches now, and totals since the start"},
    [ADMIN_MATCHES] = {"matches", NULL, "The running matches"},
    [ADMIN_PROFILE] = {"profile", "NAME", "A player's progress in each game"},
};

static const Field request_rows[] = {
    {FIELD(AdminRequest, command), AS_TEXT, .required = true},
    {FIELD(AdminRequest, argument), AS_TEXT},
};
const FieldTable admin_request_fields = FIELD_TABLE(AdminRequest, request_rows);

static bool connect_to_server(int fd, const DataFolder *folder, Error *error)
{
    const struct timeval patience = {.tv_sec = ANSWER_WITHIN_S};
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    const struct sockaddr_un address = data_folder_admin_address(folder);
    if (connect(fd, (const struct sockaddr *)&address, sizeof address) == 0)
        return true;
    if (errno == ENOENT || errno == ECONNREFUSED)
        return error_set(error,
                         "no server is running on %s. Start musterd, or name its folder "
                         "with --data",
                         folder->path.text);
    return error_set(error, "cannot reach the server on %s as user %u: %s", folder->path.text,
                     geteuid(), strerror(errno));
}

static bool send_request(int fd, const AdminRequest *request, Error *error)
{
    char line[ADMIN_REQUEST_MAX_BYTES];
    json_t *json = fields_to_json(&admin_request_fields, request);
    const size_t size = json_dumpb(json, line, sizeof line - 1, JSON_COMPACT);
    json_decref(json);
    if (size >= sizeof line)
        return error_set(error, "the request is too long");
    line[size] = '\n';
    return send(fd, line, size + 1, MSG_NOSIGNAL) == (ssize_t)size + 1 ||
           error_set(error, "cannot ask the server: %s", strerror(errno));
}

typedef struct Reception {
    int fd;
    size_t size;
    bool timed_out;
} Reception;

static size_t receive(void *buffer, size_t capacity, void *user)
{
    Reception *reception = user;
    const ssize_t size = recv(reception->fd, buffer, capacity, 0);
    reception->timed_out = size < 0 && errno == EAGAIN;
    reception->size += size > 0 ? (size_t)size : 0;
    return size > 0 && reception->size <= ADMIN_REPLY_MAX_BYTES ? (size_t)size : 0;
}

static json_t *receive_result(int fd, Error *error)
{
    Reception reception = {.fd = fd};
    json_t *reply = json_load_callback(receive, &reception, JSON_DISABLE_EOF_CHECK, NULL);
    json_t *result = json_incref(json_object_get(reply, "result"));
    const char *refusal = json_string_value(json_object_get(reply, "error"));
    if (refusal != NULL)
        error_set(error, "%s", refusal);
    else if (reception.timed_out)
        error_set(error, "the server did not answer within %d seconds", ANSWER_WITHIN_S);
    else if (result == NULL)
        error_set(error, "the server hung up without an answer");
    json_decref(reply);
    return result;
}

json_t *admin_ask(const DataFolder *folder, const AdminRequest *request, Error *error)
{
    const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (fd < 0) {
        error_set(error, "cannot make a socket: %s", strerror(errno));
        return NULL;
    }
    const bool asked = connect_to_server(fd, folder, error) && send_request(fd, request, error);
    json_t *result = asked ? receive_result(fd, error) : NULL;
    close(fd);
    return result;
}
