/* The file is match ids, as they lie in memory. */
#include "server/runner/blame.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "proto/memory.h"

static const int fatal[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};

/* NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): a handler has no owner. */
static struct sigaction earlier[COUNT_OF(fatal)];
static const char *note_path;
static _Thread_local volatile uint64_t current;
/* NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables) */

void blame_stop(void)
{
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        sigaction(fatal[i], &earlier[i], NULL);
}

static void note_crash(int number, siginfo_t *info, void *context)
{
    (void)context;
    const uint64_t match = current;
    const int file =
        match == 0 ? -1 : open(note_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (file >= 0 && write(file, &match, sizeof match) >= 0)
        close(file);
    blame_stop();
    /* A fault comes again by itself, with its address, when this returns. */
    if (info->si_code <= 0)
        raise(number);
}

void blame_start(const char *path)
{
    note_path = path;
    for (size_t i = 0; i < COUNT_OF(fatal); i++)
        sigaction(
            fatal[i],
            &(struct sigaction){.sa_sigaction = note_crash, .sa_flags = SA_SIGINFO | SA_ONSTACK},
            &earlier[i]);
}

void blame_set(uint64_t match)
{
    current = match;
}

uint32_t blame_count(uint64_t match)
{
    FILE *file = fopen(note_path, "rbe");
    uint32_t count = 0;
    if (file == NULL)
        return 0;
    for (uint64_t noted; fread(&noted, sizeof noted, 1, file) == 1;)
        count += noted == match;
    fclose(file);
    return count;
}

void blame_clear(void)
{
    unlink(note_path);
}
