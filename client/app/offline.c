/* Starts the private server, and reads what it prints. */
#include "client/app/offline.h"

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
#include "proto/memory.h"

#define READY_PREFIX "listening on "

enum { OUTPUT_LINE_SIZE = 400, STUCK_AFTER_MS = 30 * 1000 };

struct OfflineServer {
    pid_t pid;
    int output; /* Its standard output and error. */
    char line[OUTPUT_LINE_SIZE], last_line[OUTPUT_LINE_SIZE], address[OUTPUT_LINE_SIZE];
    size_t line_length;
};

/* The parent has threads, so only system calls are safe in here. */
static _Noreturn void become_server(const char *const arguments[], int output, pid_t parent)
{
    if (prctl(PR_SET_PDEATHSIG, SIGTERM) == 0 && getppid() == parent &&
        dup2(output, STDOUT_FILENO) >= 0 && dup2(output, STDERR_FILENO) >= 0)
        execv(arguments[0], (char *const *)arguments);
    _exit(EXIT_FAILURE);
}

OfflineServer *offline_start(const OfflineDesc *desc, Error *error)
{
    FilePath rules;
    if (!file_path_set(&rules, error, "server.rules=%s", desc->rules != NULL ? desc->rules : ""))
        return NULL;
    const char *const arguments[] = {desc->program,
                                     "--data",
                                     desc->data,
                                     "--listen=127.0.0.1:0",
                                     "--set=http.listen=off",
                                     "--set=matchmaking.fill_after_s=0",
                                     desc->rules != NULL ? "--set" : NULL,
                                     rules.text,
                                     NULL};
    int ends[2];
    if (access(desc->program, X_OK) != 0 || pipe2(ends, O_CLOEXEC) != 0) {
        error_set(error, "Offline play needs %s: %s.", desc->program, strerror(errno));
        return NULL;
    }
    const pid_t parent = getpid(), pid = fork();
    if (pid == 0)
        become_server(arguments, ends[1], parent);
    if (pid < 0)
        error_set(error, "Cannot start %s: %s.", desc->program, strerror(errno));
    close(ends[1]);
    if (pid < 0) {
        close(ends[0]);
        return NULL;
    }
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    OfflineServer *server = memory_zeroed(1, sizeof *server);
    *server = (OfflineServer){.pid = pid, .output = ends[0]};
    return server;
}

static void take_output(OfflineServer *server, char byte)
{
    if (byte != '\n') {
        if (server->line_length + 1 < sizeof server->line)
            server->line[server->line_length++] = byte;
        return;
    }
    server->line[server->line_length] = '\0';
    server->line_length = 0;
    if (strncmp(server->line, READY_PREFIX, strlen(READY_PREFIX)) == 0)
        snprintf(server->address, sizeof server->address, "%s",
                 server->line + strlen(READY_PREFIX));
    else
        memcpy(server->last_line, server->line, sizeof server->line);
}

bool offline_update(OfflineServer *server, Error *error)
{
    char bytes[4096];
    ssize_t size = 0;
    while ((size = read(server->output, bytes, sizeof bytes)) > 0)
        for (ssize_t i = 0; i < size; i++)
            take_output(server, bytes[i]);
    return size < 0 || error_set(error, "The offline server stopped. %s", server->last_line);
}

const char *offline_address(const OfflineServer *server)
{
    return server->address[0] != '\0' ? server->address : NULL;
}

void offline_stop(OfflineServer *server)
{
    if (server == NULL)
        return;
    kill(server->pid, SIGTERM);
    /* Reading on keeps it from blocking on a full pipe. */
    struct pollfd output = {.fd = server->output, .events = POLLIN};
    for (Error ended; offline_update(server, &ended);)
        if (poll(&output, 1, STUCK_AFTER_MS) == 0)
            kill(server->pid, SIGKILL);
    while (waitpid(server->pid, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(server->output);
    free(server);
}
