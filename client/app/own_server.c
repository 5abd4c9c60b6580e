/* Starts a server, and reads what it prints. */
#include "client/app/own_server.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/cli/folders.h"
#include "proto/lobby_messages.h"
#include "proto/sentences.h"

#define READY_PREFIX "listening on "
#define PASSWORD_VARIABLE "MUSTER_SERVER_PASSWORD="

enum { ARGUMENTS_MAX = 10, OUTPUT_LINE_SIZE = 400, STUCK_AFTER_MS = 30 * 1000 };

struct OwnServer {
    pid_t pid;
    int output; /* Its standard output and error. */
    char line[OUTPUT_LINE_SIZE], last_line[OUTPUT_LINE_SIZE];
    size_t line_length;
    uint16_t port;
};

/* The parent has threads, so only system calls are safe in here. */
static _Noreturn void become_server(const char *const arguments[], char *const variables[],
                                    int output, pid_t parent)
{
    if (prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == parent &&
        dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0)
        execve(arguments[0], (char *const *)arguments, variables);
    _exit(EXIT_FAILURE);
}

static OwnServer *spawn(const char *const arguments[], char *const variables[], Error *error)
{
    int ends[2];
    if (access(arguments[0], X_OK) != 0 || pipe2(ends, O_CLOEXEC) != 0) {
        error_set(error, SAY_NEEDS_PROGRAM, arguments[0], strerror(errno));
        return NULL;
    }
    const pid_t parent = getpid(), pid = fork();
    if (pid == 0)
        become_server(arguments, variables, ends[1], parent);
    if (pid < 0)
        error_set(error, SAY_CANNOT_START, arguments[0], strerror(errno));
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return NULL;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    OwnServer *server = memory_zeroed(1, sizeof *server);
    *server = (OwnServer){.pid = pid, .output = ends[0]};
    return server;
}

/* The client's own, with `password` in place of any other. Release it with free(). */
static char **variables_with(char *password)
{
    size_t count = 0;
    while (environ[count] != NULL)
        count++;
    char **variables = memory_zeroed(count + 2, sizeof *variables), **next = variables;
    for (size_t i = 0; i < count; i++)
        if (strncmp(environ[i], PASSWORD_VARIABLE, strlen(PASSWORD_VARIABLE)) != 0)
            *next++ = environ[i];
    *next = password;
    return variables;
}

/* NULL adds none. */
static void add_argument(const char **arguments, const char *argument)
{
    while (*arguments != NULL)
        arguments++;
    *arguments = argument;
}

OwnServer *own_server_start(const OwnServerDesc *desc, Error *error)
{
    const bool is_private = desc->password == NULL;
    FilePath rules;
    char listen[32], name[NAME_SIZE + 32], password[sizeof PASSWORD_VARIABLE + PASSWORD_SIZE];
    if (!file_path_set(&rules, error, "--set=server.rules=%s",
                       desc->rules != NULL ? desc->rules : ""))
        return NULL;
    snprintf(listen, sizeof listen, "--listen=0.0.0.0:%u", desc->port);
    snprintf(name, sizeof name, "--set=server.name=%s", is_private ? "" : desc->name);
    snprintf(password, sizeof password, PASSWORD_VARIABLE "%s", is_private ? "" : desc->password);
    const char *arguments[ARGUMENTS_MAX + 1] = {desc->program, "--data", desc->data,
                                                "--set=http.listen=off",
                                                "--set=match.keep_on_stop=false"};
    add_argument(arguments, is_private ? "--listen=127.0.0.1:0" : listen);
    add_argument(arguments, is_private ? "--set=matchmaking.fill_after_s=0" : name);
    add_argument(arguments, is_private ? "--set=backups.keep=0" : NULL);
    _Static_assert(SUSPENDED_MAX == 16, "the private server keeps all that it can");
    add_argument(arguments, is_private ? "--set=limits.suspended=16" : NULL);
    add_argument(arguments, desc->rules != NULL ? rules.text : NULL);
    /* Every user of the machine can read arguments, but not the environment. */
    char **variables = variables_with(is_private ? NULL : password);
    OwnServer *server = spawn(arguments, variables, error);
    free(variables);
    return server;
}

static void take_output(OwnServer *server, char byte)
{
    if (byte != '\n') {
        if (server->line_length + 1 < sizeof server->line)
            server->line[server->line_length++] = byte;
        return;
    }
    server->line[server->line_length] = '\0';
    server->line_length = 0;
    const char *colon = strrchr(server->line, ':');
    if (strncmp(server->line, READY_PREFIX, strlen(READY_PREFIX)) == 0 && colon != NULL)
        server->port = (uint16_t)strtoul(colon + 1, NULL, 10);
    else
        memcpy(server->last_line, server->line, sizeof server->line);
}

bool own_server_update(OwnServer *server, Error *error)
{
    char bytes[4096];
    ssize_t size = 0;
    while ((size = read(server->output, bytes, sizeof bytes)) > 0)
        for (ssize_t i = 0; i < size; i++)
            take_output(server, bytes[i]);
    return size < 0 || error_set(error, SAY_OWN_SERVER_STOPPED, server->last_line);
}

uint16_t own_server_port(const OwnServer *server)
{
    return server->port;
}

void own_server_stop(OwnServer *server)
{
    if (server == NULL)
        return;
    kill(server->pid, SIGTERM);
    /* Reading on keeps it from blocking on a full pipe. */
    struct pollfd output = {.fd = server->output, .events = POLLIN};
    for (Error ended; own_server_update(server, &ended);)
        if (poll(&output, 1, STUCK_AFTER_MS) == 0)
            kill(server->pid, SIGKILL);
    while (waitpid(server->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(server->output);
    free(server);
}
