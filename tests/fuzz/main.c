/* The fuzzer's command line, in front of libFuzzer's. */
#include <netdb.h>
#include <stdlib.h>

#include "tests/fuzz/fuzz.h"

static const Target *const targets[] = {
    &datagrams_target, &queries_target,  &messages_target, &requests_target,
    &replies_target,   &frames_target,   &replays_target,  &rules_target,
    &parcel_target,    &extremes_target, &settings_target, &admin_target,
    &urls_target,      &pins_target,     &typed_target,    &lines_target,
};

typedef struct Run {
    const Target *target;
    Lab lab;
} Run;

/* libFuzzer passes its callbacks no state. */
static Run *the_run(void)
{
    static Run run;
    return &run;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's names for a wrapped function. */
int __real_getaddrinfo(const char *host, const char *service, const struct addrinfo *hints,
                       struct addrinfo **found);

/* A made-up host name must never reach a name server. */
int __wrap_getaddrinfo(const char *host, const char *service, const struct addrinfo *hints,
                       struct addrinfo **found)
{
    struct addrinfo numeric = *hints;
    numeric.ai_flags |= AI_NUMERICHOST;
    return __real_getaddrinfo(host, service, &numeric, found);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void close_run(void)
{
    Run *run = the_run();
    if (run->target->close != NULL)
        run->target->close(&run->lab);
    fclose(run->lab.discard);
    town_tear_down(&(void *){run->lab.town});
}

static void open_run(const Target *target)
{
    void *town;
    setenv("CMOCKA_TEST_ABORT", "1", true);
    assert_int_equal(town_set_up(&town), 0);
    Run *run = the_run();
    *run = (Run){target, {.town = town, .discard = fopen("/dev/null", "we")}};
    if (target->open != NULL)
        target->open(&run->lab);
    atexit(close_run);
}

static const Target *find_target(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (strcmp(targets[i]->name, name) == 0)
            return targets[i];
    fprintf(stderr, "Usage: fuzzer list\n"
                    "       fuzzer TARGET sow FOLDER\n"
                    "       fuzzer TARGET [libFuzzer's options] FOLDER|INPUT\n");
    exit(2);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it. */
int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    char **words = *arguments;
    if (*count == 2 && strcmp(words[1], "list") == 0) {
        for (size_t i = 0; i < COUNT_OF(targets); i++)
            printf("%s %u\n", targets[i]->name, targets[i]->quick_runs);
        exit(EXIT_SUCCESS);
    }
    open_run(find_target(*count > 1 ? words[1] : ""));
    if (*count == 4 && strcmp(words[2], "sow") == 0) {
        Run *run = the_run();
        run->lab.seeds = words[3];
        run->target->sow(&run->lab);
        exit(EXIT_SUCCESS);
    }
    words[1] = words[0];
    (*arguments)++;
    (*count)--;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Run *run = the_run();
    run->target->run(&run->lab, (Blob){bytes, size});
    return 0;
}
