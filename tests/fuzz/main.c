/* The fuzzer's command line, in front of libFuzzer's. */
#include <netdb.h>
#include <stdlib.h>

#include "tests/fuzz/cove.h"
#include "tests/fuzz/fuzz.h"

static const Target *const targets[] = {
    &datagrams_target,
    &queries_target,
    &messages_target,
    &requests_target,
    &replies_target,
    &frames_target,
    &replays_target,
    &rules_target,
    &parcel_target,
    &extremes_target,
    &settings_target,
    &admin_target,
    &urls_target,
    &pins_target,
    &typed_target,
    &lines_target,
    &landing_extremes_target,
    &landing_frames_target,
    &landing_lines_target,
    &landing_orders_target,
    &landing_parcel_target,
    &landing_replays_target,
    &landing_rules_target,
    &cannae_extremes_target,
    &cannae_frames_target,
    &cannae_lines_target,
    &cannae_parcel_target,
    &cannae_plans_target,
    &cannae_replays_target,
    &cannae_rules_target,
    &dreams_extremes_target,
    &dreams_frames_target,
    &dreams_gestures_target,
    &dreams_lines_target,
    &dreams_parcel_target,
    &dreams_replays_target,
    &dreams_rules_target,
    &planet_extremes_target,
    &planet_frames_target,
    &planet_gestures_target,
    &planet_lines_target,
    &planet_parcel_target,
    &planet_replays_target,
    &planet_rules_target,
    &planet_sighting_target,
};

/* libFuzzer passes its callbacks no state. */
static Lab *the_lab(void)
{
    static Lab lab;
    return &lab;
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

static void close_lab(void)
{
    Lab *lab = the_lab();
    if (lab->target->close != NULL)
        lab->target->close(lab);
    fclose(lab->discard);
    if (lab->has_cove)
        hosted_game_destroy((HostedGame *)lab->game);
    town_tear_down(&(void *){lab->town});
}

static void open_lab(const Target *target)
{
    void *town;
    setenv("CMOCKA_TEST_ABORT", "1", true);
    assert_int_equal(town_set_up(&town), 0);
    Lab *lab = the_lab();
    *lab = (Lab){target, town, .discard = fopen("/dev/null", "we")};
    const char *game = target->game != NULL ? target->game : "arena";
    lab->game = rulebook_find(lab->town->rulebook, game, &(Error){0});
    lab->has_cove = strcmp(game, "landing") == 0;
    if (lab->has_cove)
        lab->game = cove_create(lab->game);
    if (target->open != NULL)
        target->open(lab);
    atexit(close_lab);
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
    open_lab(find_target(*count > 1 ? words[1] : ""));
    if (*count == 4 && strcmp(words[2], "sow") == 0) {
        Lab *lab = the_lab();
        lab->seeds = words[3];
        lab->target->sow(lab);
        assert_true(lab->has_reached);
        exit(EXIT_SUCCESS);
    }
    words[1] = words[0];
    (*arguments)++;
    (*count)--;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Lab *lab = the_lab();
    lab->target->run(lab, (Blob){bytes, size});
    return 0;
}
