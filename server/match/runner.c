/* The clock of matches. A match is either with a worker or the loop's to read, never both. */
#include "server/match/runner.h"

#include <stdlib.h>
#include <string.h>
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
    JOURNAL_PIECE_BYTES = 4096,
};

typedef enum Holder { HOLDER_AI, HOLDER_PLAYER, HOLDER_LEAVING, HOLDER_LEFT } Holder;

typedef struct SeatState {
    Holder holder;
    bool withdrew, out;
    LinkPeer *peer;
    uint64_t gone_us; /* With no peer: when the player is no longer waited for. */
    uint64_t saved;   /* A digest of the profile that was last reported. */
} SeatState;

struct Running {
    Job job;
    TAILQ_ENTRY(Running) link;
    Runner *runner;
    uint64_t id;
    void *tag;
    const HostedGame *game;
    Match *match;
    const MatchSetup *setup; /* The world's, which changes only while no worker has the match. */
    bool is_campaign, can_pause, with_worker;
    uint32_t ticks_owed, journal_pieces;
    uint64_t started_us, period_us, due_us, save_us;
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

/* `ending` gives way to the world's own, unless every player is out. */
static void end_match(Running *running, Ending ending)
{
    Runner *runner = running->runner;
    MatchResult result;
    const Profile *profiles[SEATS_MAX] = {NULL};
    match_result(running->match, ending, &result);
    if (ending == ENDING_PLAYERS_OUT)
        result.ending = ending;
    const bool all_lost = result.ending == ENDING_ABANDONED || result.ending == ENDING_PLAYERS_OUT;
    result.match = running->id;
    for (Seat seat = 0; seat < (Seat)result.seats_count; seat++) {
        const SeatState *state = &running->seats[seat];
        if (state->holder == HOLDER_PLAYER)
            profiles[seat] = match_profile(running->match, seat);
        if (state->holder == HOLDER_LEFT || (state->holder == HOLDER_PLAYER && all_lost))
            result.seats[seat].outcome = state->withdrew ? OUTCOME_NONE : OUTCOME_LOST;
    }
    TAILQ_REMOVE(&runner->matches, running, link);
    runner->stats.matches--;
    runner->desc.ended(running->tag, &result, profiles);
    match_destroy(running->match);
    free(running);
}

static void release_leavers(Running *running)
{
    for (Seat seat = 0; seat < running->setup->seats_count; seat++) {
        if (running->seats[seat].holder != HOLDER_LEAVING)
            continue;
        running->seats[seat].holder = HOLDER_LEFT;
        running->runner->desc.progress(running->tag, seat, match_release(running->match, seat),
                                       true);
    }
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

static void await_player(Running *running, Seat seat, uint64_t now_us)
{
    running->seats[seat].peer = NULL;
    running->seats[seat].gone_us =
        now_us + (uint64_t)running->runner->desc.abandon_after_s * SECOND_US;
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
    uint32_t players = 0;
    for (Seat seat = 0; seat < desc->setup.seats_count; seat++) {
        running->seats[seat].holder = desc->setup.seats[seat].ai ? HOLDER_AI : HOLDER_PLAYER;
        players += !desc->setup.seats[seat].ai;
        await_player(running, seat, now_us);
    }
    const Scenario *scenario = rules_find_scenario(desc->game->rules, desc->setup.scenario);
    running->is_campaign = scenario != NULL && scenario->kind == SCENARIO_CAMPAIGN;
    running->can_pause = players == 1 && !running->is_campaign;
    TAILQ_INSERT_TAIL(&runner->matches, running, link);
    runner->stats.matches++;
    runner->next_due_us = 0;
    return running;
}

bool running_is_out(const Running *running, Seat seat)
{
    return running->seats[seat].out;
}

bool running_take_over(Running *running, Seat seat, const char name[NAME_SIZE],
                       const Profile *profile, bool returning)
{
    if (running->with_worker || match_world(running->match)->tick == 0)
        return false;
    SeatChanged change = {
        .match = running->id,
        .seat = seat,
        .setup = {.team = running->setup->seats[seat].team,
                  .level = (uint16_t)career_level(running->game->rules, profile->xp),
                  .ai_level = AI_NORMAL}};
    memcpy(change.setup.name, name, NAME_SIZE);
    match_take_over(running->match, seat, &change.setup, profile, returning);
    running->seats[seat] = (SeatState){.holder = HOLDER_PLAYER, .gone_us = UINT64_MAX};
    for (Seat other = 0; other < running->setup->seats_count; other++)
        if (running->seats[other].peer != NULL)
            post_message(running->seats[other].peer, MESSAGE_SEAT_CHANGED, &change);
    return true;
}

void running_seat(Running *running, Seat seat, LinkPeer *peer)
{
    const uint16_t epoch = ++running->runner->epoch;
    running->seats[seat].peer = peer;
    running->seats[seat].gone_us = UINT64_MAX;
    post_message(peer, MESSAGE_MATCH_START,
                 &(MatchStart){.match = running->id,
                               .epoch = epoch,
                               .seat = seat,
                               .speed = running->runner->desc.speed,
                               .can_suspend = running->can_pause,
                               .commands_done = match_attach(running->match, seat, epoch),
                               .setup = *running->setup,
                               .rules = running->game->parcel});
}

void running_drop(Running *running, Seat seat, uint64_t now_us)
{
    match_detach(running->match, seat);
    await_player(running, seat, now_us);
}

void running_input(Running *running, Seat seat, const Input *input)
{
    match_post(running->match, seat, input);
}

void running_pause(Running *running, bool paused)
{
    if (running->can_pause)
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

static void hand_over_journal(Running *running)
{
    const Blob piece = match_journal(running->match);
    if (piece.size < JOURNAL_PIECE_BYTES)
        return;
    running->runner->desc.journal(running->tag, running->journal_pieces++, piece);
    match_clear_journal(running->match);
}

/* The players who hold seats. */
typedef struct Roll {
    uint32_t seated, awaited, standing;
} Roll;

static Roll call_roll(Running *running, uint64_t now_us)
{
    Roll roll = {0};
    for (Seat seat = 0; seat < running->setup->seats_count; seat++) {
        SeatState *state = &running->seats[seat];
        state->out = match_world(running->match)->seats.out[seat];
        /* Or those who just close the window would fill a campaign's seats for hours. */
        if (running->is_campaign && state->holder == HOLDER_PLAYER && now_us >= state->gone_us) {
            state->holder = HOLDER_LEAVING;
            state->withdrew = true;
        }
        roll.seated += state->holder == HOLDER_PLAYER;
        roll.standing += state->holder == HOLDER_PLAYER && !state->out;
        roll.awaited += state->holder != HOLDER_AI && now_us < state->gone_us;
    }
    return roll;
}

/* What waits for the match to be the loop's. It may end the match. */
static void settle(Running *running, uint64_t now_us)
{
    const Roll roll = call_roll(running, now_us);
    const bool needs_players = !running->is_campaign;
    release_leavers(running);
    if (needs_players && roll.seated > 0 && roll.standing == 0) {
        end_match(running, ENDING_PLAYERS_OUT);
    } else if (match_world(running->match)->over ||
               (needs_players && (roll.seated == 0 || roll.awaited == 0))) {
        end_match(running, ENDING_ABANDONED);
    } else {
        hand_over_journal(running);
        if (now_us >= running->save_us) {
            running->save_us = now_us + SAVE_EVERY_US;
            save_progress(running);
        }
    }
}

void running_leave(Running *running, Seat seat, bool meant_the_queue, uint64_t now_us)
{
    running_drop(running, seat, now_us);
    running->seats[seat].withdrew =
        running->is_campaign ||
        (meant_the_queue && now_us < running->started_us + WITHDRAW_WITHIN_US);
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
