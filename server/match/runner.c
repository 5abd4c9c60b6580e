/* The clock of matches. A match is either with a worker or the loop's to read, never both. */
#include "server/match/runner.h"

#include <stdlib.h>
#include <xxhash.h>

#include "common/post/post.h"
#include "server/match/workers.h"

enum {
    SECOND_US = 1000 * 1000,
    /* Matches start their ticks at this many moments of the period, a batch at each. */
    PHASES = 5,
    /* A match that is further behind than this gives up the rest, and so slows down alone. */
    CATCH_UP_US = 200 * 1000,
    /* Waking a thread costs about as much as a few small ticks. */
    MATCHES_FOR_A_THREAD = 16,
    /* Long enough for a match's start and a player's leaving the queue to cross. */
    WITHDRAW_WITHIN_US = 5 * SECOND_US,
    SAVE_EVERY_US = 30 * SECOND_US,
};

typedef enum Holder { HOLDER_AI, HOLDER_PLAYER, HOLDER_LEAVING, HOLDER_LEFT } Holder;

typedef struct SeatState {
    Holder holder;
    bool withdrew;
    LinkPeer *peer;
    uint64_t saved; /* A digest of the profile that was last reported. */
} SeatState;

struct Running {
    Job job;
    TAILQ_ENTRY(Running) link;
    Runner *runner;
    uint64_t id;
    void *tag;
    const HostedGame *game;
    Match *match;
    const MatchSetup *setup;
    bool with_worker;
    uint32_t ticks_owed;
    uint64_t started_us, period_us, due_us, save_us;
    uint64_t abandon_us; /* UINT64_MAX while a player is connected. */
    uint32_t players;    /* At the start. */
    SeatState seats[SEATS_MAX];
};

struct Runner {
    RunnerDesc desc;
    Workers *workers;
    TAILQ_HEAD(, Running) matches;
    RunnerStats stats;
    uint64_t started, next_due_us;
    uint16_t epoch; /* Of all seats, so that no frame for an old link or match fits a new one. */
};

static void run_ticks(Job *job)
{
    Running *running = (Running *)job;
    uint32_t done = 0;
    for (; done < running->ticks_owed && !match_world(running->match)->over; done++)
        match_tick(running->match);
    running->ticks_owed = done;
}

Runner *runner_create(const RunnerDesc *desc)
{
    Runner *runner = memory_zeroed(1, sizeof *runner);
    runner->desc = *desc;
    runner->workers =
        workers_create(&(WorkersDesc){desc->threads, run_ticks, desc->wake, desc->wake_user});
    runner->next_due_us = UINT64_MAX;
    TAILQ_INIT(&runner->matches);
    return runner;
}

static void end_match(Running *running, Ending unfinished)
{
    Runner *runner = running->runner;
    MatchResult result;
    const Profile *profiles[SEATS_MAX] = {NULL};
    match_result(running->match, unfinished, &result);
    result.match = running->id;
    for (Seat seat = 0; seat < (Seat)result.seats_count; seat++) {
        const SeatState *state = &running->seats[seat];
        if (state->holder == HOLDER_PLAYER)
            profiles[seat] = match_profile(running->match, seat);
        if (state->holder == HOLDER_LEFT ||
            (state->holder == HOLDER_PLAYER && result.ending == ENDING_ABANDONED))
            result.seats[seat].outcome = state->withdrew ? OUTCOME_NONE : OUTCOME_LOST;
    }
    TAILQ_REMOVE(&runner->matches, running, link);
    runner->stats.matches--;
    runner->desc.ended(running->tag, &result, profiles);
    match_destroy(running->match);
    free(running);
}

/* Returns whether any player still has a seat. */
static bool release_leavers(Running *running)
{
    bool held = false;
    for (Seat seat = 0; seat < running->setup->seats_count; seat++) {
        held |= running->seats[seat].holder == HOLDER_PLAYER;
        if (running->seats[seat].holder != HOLDER_LEAVING)
            continue;
        running->seats[seat].holder = HOLDER_LEFT;
        running->runner->desc.progress(running->tag, seat, match_profile(running->match, seat),
                                       true);
    }
    return held;
}

void runner_destroy(Runner *runner)
{
    workers_destroy(runner->workers);
    for (Running *running = TAILQ_FIRST(&runner->matches), *next; running != NULL; running = next) {
        next = TAILQ_NEXT(running, link);
        release_leavers(running);
        end_match(running, ENDING_STOPPED);
    }
    free(runner);
}

static void start_grace(Running *running, uint64_t now_us)
{
    for (Seat seat = 0; seat < running->setup->seats_count; seat++)
        if (running->seats[seat].peer != NULL)
            return;
    running->abandon_us = now_us + (uint64_t)running->runner->desc.abandon_after_s * SECOND_US;
}

Running *runner_start(Runner *runner, uint64_t id, const MatchDesc *desc, void *tag,
                      uint64_t now_us)
{
    const uint64_t period_us =
        SECOND_US / ((uint64_t)desc->game->sim->common->tick_hz * runner->desc.speed);
    const uint64_t phase_us = runner->started++ % PHASES * period_us / PHASES;
    Running *running = memory_zeroed(1, sizeof *running);
    *running = (Running){.runner = runner,
                         .id = id,
                         .tag = tag,
                         .game = desc->game,
                         .match = match_create(desc),
                         .started_us = now_us,
                         .period_us = period_us,
                         .due_us = (now_us / period_us + 1) * period_us + phase_us,
                         .save_us = now_us + SAVE_EVERY_US};
    running->setup = &match_world(running->match)->setup;
    for (Seat seat = 0; seat < desc->setup.seats_count; seat++) {
        running->seats[seat].holder = desc->setup.seats[seat].ai ? HOLDER_AI : HOLDER_PLAYER;
        running->players += !desc->setup.seats[seat].ai;
    }
    start_grace(running, now_us);
    TAILQ_INSERT_TAIL(&runner->matches, running, link);
    runner->stats.matches++;
    runner->next_due_us = 0;
    return running;
}

void running_seat(Running *running, Seat seat, LinkPeer *peer)
{
    const uint16_t epoch = ++running->runner->epoch;
    running->seats[seat].peer = peer;
    running->abandon_us = UINT64_MAX;
    post_message(peer, MESSAGE_MATCH_START,
                 &(MatchStart){.match = running->id,
                               .epoch = epoch,
                               .seat = seat,
                               .speed = running->runner->desc.speed,
                               .can_pause = running->players == 1,
                               .commands_done = match_attach(running->match, seat, epoch),
                               .setup = *running->setup,
                               .rules = running->game->parcel});
}

void running_drop(Running *running, Seat seat, uint64_t now_us)
{
    running->seats[seat].peer = NULL;
    match_detach(running->match, seat);
    start_grace(running, now_us);
}

void running_input(Running *running, Seat seat, const Input *input)
{
    match_post(running->match, seat, input);
}

void running_pause(Running *running, bool paused)
{
    if (running->players == 1)
        match_pause(running->match, paused);
}

static void save_progress(Running *running)
{
    for (Seat seat = 0; seat < running->setup->seats_count; seat++) {
        SeatState *state = &running->seats[seat];
        if (state->holder != HOLDER_PLAYER)
            continue;
        const Profile *profile = match_profile(running->match, seat);
        const uint64_t digest = XXH3_64bits(profile, sizeof *profile);
        if (digest != state->saved)
            running->runner->desc.progress(running->tag, seat, profile, false);
        state->saved = digest;
    }
}

/* What waits for the match to be the loop's. It may end the match. */
static void settle(Running *running, uint64_t now_us)
{
    /* When all have left for good, there is nobody to wait for. */
    if (!release_leavers(running) || match_world(running->match)->over ||
        now_us >= running->abandon_us) {
        end_match(running, ENDING_ABANDONED);
    } else if (now_us >= running->save_us) {
        running->save_us = now_us + SAVE_EVERY_US;
        save_progress(running);
    }
}

void running_leave(Running *running, Seat seat, bool meant_the_queue, uint64_t now_us)
{
    running_drop(running, seat, now_us);
    running->seats[seat].withdrew =
        meant_the_queue && now_us < running->started_us + WITHDRAW_WITHIN_US;
    running->seats[seat].holder = HOLDER_LEAVING;
    if (!running->with_worker)
        settle(running, now_us);
}

static void send_letter(void *user, Seat seat, MessageKind kind, Blob message)
{
    const Running *running = user;
    if (running->seats[seat].peer != NULL)
        link_send(running->seats[seat].peer, post_delivery(kind), message);
}

static void collect(Runner *runner, uint64_t now_us)
{
    JobList done = STAILQ_HEAD_INITIALIZER(done);
    workers_take(runner->workers, &done);
    for (Job *job = STAILQ_FIRST(&done), *next; job != NULL; job = next) {
        Running *running = (Running *)job;
        next = STAILQ_NEXT(job, link);
        running->with_worker = false;
        for (; running->ticks_owed > 0; running->ticks_owed--) {
            running->due_us += running->period_us;
            runner->stats.ticks++;
            runner->stats.late_ticks += now_us > running->due_us;
        }
        if (running->due_us < runner->next_due_us)
            runner->next_due_us = running->due_us;
        match_drain(running->match, send_letter, running);
        settle(running, now_us);
    }
}

static void dispatch(Runner *runner, uint64_t now_us)
{
    JobList due = STAILQ_HEAD_INITIALIZER(due);
    uint32_t load = 0;
    runner->next_due_us = UINT64_MAX;
    for (Running *running = TAILQ_FIRST(&runner->matches); running != NULL;
         running = TAILQ_NEXT(running, link)) {
        if (running->with_worker)
            continue;
        if (running->due_us > now_us) {
            if (running->due_us < runner->next_due_us)
                runner->next_due_us = running->due_us;
            continue;
        }
        const uint64_t behind = (now_us - running->due_us) / running->period_us;
        const uint64_t most = CATCH_UP_US / running->period_us;
        running->ticks_owed = 1 + (uint32_t)(behind < most ? behind : most);
        running->due_us += (behind + 1 - running->ticks_owed) * running->period_us;
        running->with_worker = true;
        STAILQ_INSERT_TAIL(&due, &running->job, link);
        /* One that is behind may be slow, so it gets a thread of its own. */
        load += behind > 0 ? MATCHES_FOR_A_THREAD : 1;
    }
    workers_give(runner->workers, &due, (load + MATCHES_FOR_A_THREAD - 1) / MATCHES_FOR_A_THREAD);
}

uint64_t runner_update(Runner *runner, uint64_t now_us)
{
    if (now_us >= runner->next_due_us)
        dispatch(runner, now_us);
    collect(runner, now_us);
    return runner->next_due_us;
}

RunnerStats runner_stats(const Runner *runner)
{
    return runner->stats;
}

void runner_report(const Runner *runner, void (*visit)(void *user, const MatchReport *report),
                   void *user)
{
    for (const Running *running = TAILQ_FIRST(&runner->matches); running != NULL;
         running = TAILQ_NEXT(running, link)) {
        MatchReport report = {.id = running->id, .setup = running->setup};
        report.tick = match_facts(running->match, report.facts);
        for (Seat seat = 0; seat < running->setup->seats_count; seat++)
            report.connected[seat] = running->seats[seat].peer != NULL;
        visit(user, &report);
    }
}
