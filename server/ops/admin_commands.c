/* The admin commands, and the asking side of their protocol. */
#include "server/ops/admin_commands.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "proto/bounds.h"
#include "proto/json.h"

enum { ANSWER_WITHIN_S = 10 };

const AdminCommand admin_commands[ADMIN_COMMAND_COUNT] = {
    [ADMIN_STATUS] = {"status", .help = "Players and matches now, and totals since the start",
                      .only_asks = true},
    [ADMIN_MATCHES] = {"matches", .help = "The running matches", .only_asks = true},
    [ADMIN_PLAYERS] = {"players",
                       .help = "Who is connected, where they are, and from which address",
                       .only_asks = true},
    [ADMIN_PROFILE] = {"profile", "A player's progress, ratings and recent matches",
                       .argument = "NAME", .only_asks = true},
    [ADMIN_LEADERBOARD] = {"leaderboard", "Everyone with a rated match, best first", "GAME",
                           .options = ADMIN_OPTION_BOTS | ADMIN_OPTION_CSV, .only_asks = true},
    [ADMIN_SAY] = {"say", "Show a notice to everyone who is connected", .argument = "TEXT"},
    [ADMIN_REPORTS] = {"reports", .help = "Players' open reports of each other, newest first",
                       .only_asks = true},
    [ADMIN_KICK] = {"kick", "Disconnect a player, who may come back", "NAME",
                    .options = ADMIN_OPTION_REASON},
    [ADMIN_MUTE] = {"mute", "Stop a player's chat", "NAME",
                    .options = ADMIN_OPTION_FOR | ADMIN_OPTION_REASON},
    [ADMIN_UNMUTE] = {"unmute", "Lift a mute", .argument = "NAME"},
    [ADMIN_BAN] = {"ban", "Keep out a player, or addresses as in 192.0.2.0/24", "NAME|RANGE",
                   .options = ADMIN_OPTION_FOR | ADMIN_OPTION_REASON},
    [ADMIN_UNBAN] = {"unban", "Lift a ban", .argument = "NAME|RANGE"},
    [ADMIN_BANS] = {"bans", .help = "The bans that hold now, newest first", .only_asks = true},
    [ADMIN_PROMOTE] = {"promote", "Make a moderator, who can mute, kick and ban players",
                       .argument = "NAME"},
    [ADMIN_DEMOTE] = {"demote", "Make a moderator a player again", .argument = "NAME"},
    [ADMIN_RENAME] = {"rename", "Give an account another name", "NAME", .second_argument = "NEW"},
    [ADMIN_REKEY] = {"rekey", "Drop an account's keys, and print a code for a new one",
                     .argument = "NAME"},
    [ADMIN_FORGET] = {"forget", "Erase an account and its name, for good", "NAME",
                      .options = ADMIN_OPTION_YES},
    [ADMIN_RELOAD] = {"reload", .help = "Read the settings again, and apply those that can change"},
    [ADMIN_DRAIN] = {"drain", "Let running matches finish, and start no more",
                     .options = ADMIN_OPTION_WAIT},
    [ADMIN_UNDRAIN] = {"undrain", .help = "Start matches again"},
    [ADMIN_BACKUP] = {"backup", "Write the database and the key to a file", .argument = "FILE"},
    [ADMIN_RESTORE] = {"restore", "Put a backup in place, while the server is stopped",
                       .argument = "FILE"},
};

static const Field request_rows[] = {
    {FIELD(AdminRequest, command), AS_TEXT, .required = true},
    {FIELD(AdminRequest, argument), AS_TEXT},
    {FIELD(AdminRequest, text), AS_TEXT},
    {FIELD(AdminRequest, minutes), AS_U32},
    {FIELD(AdminRequest, page), AS_U32},
    {FIELD(AdminRequest, bots), AS_BOOL},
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
    return TEMP_FAILURE_RETRY(send(fd, line, size + 1, MSG_NOSIGNAL)) == (ssize_t)size + 1 ||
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
    const ssize_t size = TEMP_FAILURE_RETRY(recv(reception->fd, buffer, capacity, 0));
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

static json_t *ask_page(const DataFolder *folder, const AdminRequest *request, Error *error)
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

/* Takes `page`. Its lists go on the ends of the result's, and the rest replaces what was there. */
static void join_page(json_t *result, json_t *page)
{
    const char *key;
    json_t *value;
    json_object_foreach (page, key, value)
        if (json_array_extend(json_object_get(result, key), value) != 0)
            json_object_set(result, key, value);
    json_decref(page);
}

json_t *admin_ask(const DataFolder *folder, const AdminRequest *request, Error *error)
{
    json_t *result = json_object();
    AdminRequest next = *request;
    do {
        json_t *page = ask_page(folder, &next, error);
        if (page == NULL) {
            json_decref(result);
            return NULL;
        }
        json_object_del(result, "more");
        join_page(result, page);
        next.page++;
    } while (json_is_true(json_object_get(result, "more")));
    json_object_del(result, "more");
    return result;
}
