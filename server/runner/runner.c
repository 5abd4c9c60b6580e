/* The clock of matches. A match is either with a worker or the loop's to read, never both. */
#include "server/runner/runner.h"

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
    bool withdrew, out, knows_votes;
    uint8_t left; /* As in a SeatResult. */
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
    bool is_campaign, can_suspend, was_resumed, with_worker, suspending;
    PauseVotes votes, told_votes;
    uint8_t leavers;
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

static void retire(Running *running)
{
    TAILQ_REMOVE(&running->runner->matches, running, link);
    running->runner->stats.matches--;
    match_destroy(running->match);
    free(running);
}

/* One who is out already has nothing left to give up. */
static void note_leaver(Running *running, SeatState *state)
{
    if (!state->out && !state->withdrew)
        state->left = ++running->leavers;
}

/* `ending` gives way to the world's own, unless every player is out. */
static void end_match(Running *running, Ending ending, uint64_t now_us)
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
        SeatState *state = &running->seats[seat];
        const bool holds = state->holder == HOLDER_PLAYER;
        if (holds)
            profiles[seat] = match_profile(running->match, seat);
        /* Or closing the window would be a way to leave with no loss. */
        if (holds && now_us >= state->gone_us)
            note_leaver(running, state);
        result.seats[seat].bot = running->setup->seats[seat].bot;
        result.seats[seat].left = state->left;
        if (state->withdrew)
            result.seats[seat].outcome = OUTCOME_NONE;
        else if (state->left > 0 || (state->holder != HOLDER_AI && all_lost) ||
                 (state->holder == HOLDER_LEFT && result.ending == ENDING_STOPPED))
            result.seats[seat].outcome = OUTCOME_LOST;
    }
    archive_finish(runner->desc.archive, running->match, &result);
    runner->desc.ended(running->tag, &result, profiles);
    retire(running);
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

static void suspend_match(Running *running)
{
    const RunnerDesc *desc = &running->runner->desc;
    for (Seat seat = 0; seat < running->setup->seats_count; seat++)
        if (running->seats[seat].holder == HOLDER_PLAYER)
            desc->progress(running->tag, seat, match_release(running->match, seat), false);
    MatchReport report;
    running_report(running, &report);
    const Blob saved = match_save(running->match);
    archive_finish(desc->archive, running->match, NULL);
    desc->suspended(running->tag, &report, saved);
    free((void *)saved.bytes);
    retire(running);
}

static bool has_a_player(const Running *running)
{
    for (Seat seat = 0; seat < running->setup->seats_count; seat++)
        if (running->seats[seat].holder == HOLDER_PLAYER)
            return true;
    return false;
}

void runner_destroy(Runner *runner)
{
    workers_destroy(runner->workers);
    for (Running *running = TAILQ_FIRST(&runner->matches), *next; running != NULL; running = next) {
        const World *world = match_world(running->match);
        next = TAILQ_NEXT(running, link);
        release_leavers(running);
        if ((running->was_resumed || running->suspending) && has_a_player(running) &&
            world->tick > 0 && !world->over)
            suspend_match(running);
        else
            end_match(running, ENDING_STOPPED, 0);
    }
    free(runner);
}

static void await_player(Running *running, Seat seat, uint64_t now_us)
{
    running->seats[seat].peer = NULL;
    running->seats[seat].gone_us =
        now_us + (uint64_t)running->runner->desc.abandon_after_s * SECOND_US;
}

Running *runner_start(Runner *runner, Match *match, void *tag, uint64_t now_us)
{
    const World *world = match_world(match);
    const uint64_t period_us =
        SECOND_US / ((uint64_t)world->game->common->tick_hz * runner->desc.speed);
    const uint64_t phase_us = runner->started++ % PHASES * period_us / PHASES;
    Running *running = memory_zeroed(1, sizeof *running);
    *running = (Running){.runner = runner,
                         .id = match_id(match),
                         .tag = tag,
                         .game = match_game(match),
                         .match = match,
                         .setup = &world->setup,
                         .was_resumed = world->tick > 0,
                         .started_us = now_us,
                         .period_us = period_us,
                         .due_us = (now_us / period_us + 1) * period_us + phase_us,
                         .save_us = now_us + SAVE_EVERY_US};
    uint32_t players = 0;
    for (Seat seat = 0; seat < world->setup.seats_count; seat++) {
        running->seats[seat].holder = world->setup.seats[seat].ai ? HOLDER_AI : HOLDER_PLAYER;
        players += !world->setup.seats[seat].ai;
        await_player(running, seat, now_us);
    }
    const Scenario *scenario = rules_find_scenario(world->rules, world->setup.scenario);
    running->is_campaign = scenario != NULL && scenario->kind == SCENARIO_CAMPAIGN;
    running->can_suspend = players == 1 && !running->is_campaign;
    TAILQ_INSERT_TAIL(&runner->matches, running, link);
    runner->stats.matches++;
    runner->next_due_us = 0;
    return running;
}

bool running_is_out(const Running *running, Seat seat)
{
    return running->seats[seat].out;
}

bool running_take_over(Running *running, Seat seat, const SeatSetup *holder, const Profile *profile,
                       bool returning)
{
    if (running->with_worker || match_world(running->match)->tick == 0)
        return false;
    SeatChanged change = {.match = running->id, .seat = seat, .setup = *holder};
    change.setup.team = running->setup->seats[seat].team;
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
    running->seats[seat].knows_votes = false;
    post_message(peer, MESSAGE_MATCH_START,
                 &(MatchStart){.match = running->id,
                               .epoch = epoch,
                               .seat = seat,
                               .speed = running->runner->desc.speed,
                               .can_suspend = running->can_suspend,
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

/* With nobody connected the match stays as it was, so a lone player's pause outlasts a drop. */
static void count_votes(Running *running)
{
    PauseVotes *votes = &running->votes, *told = &running->told_votes;
    votes->needed = 0;
    for (Seat seat = 0; !running->is_campaign && seat < running->setup->seats_count; seat++)
        votes->needed |= (uint32_t)(running->seats[seat].peer != NULL && !running->seats[seat].out)
                         << seat;
    const bool changed = votes->voted != told->voted || votes->needed != told->needed;
    if (changed && votes->needed != 0)
        match_pause(running->match, (votes->needed & ~votes->voted) == 0);
    *told = *votes;
    for (SeatState *state = running->seats; state < running->seats + running->setup->seats_count;
         state++) {
        if (state->peer != NULL && (changed || !state->knows_votes))
            post_message(state->peer, MESSAGE_PAUSE_VOTES, votes);
        state->knows_votes = true;
    }
}

void running_pause(Running *running, Seat seat, bool paused)
{
    count_votes(running);
    if ((running->votes.needed >> seat & 1) == 0)
        return;
    running->votes.voted = paused ? running->votes.voted | 1U << seat : 0;
    count_votes(running);
}

PauseVotes running_votes(const Running *running)
{
    return running->votes;
}

bool running_can_suspend(const Running *running)
{
    return running->can_suspend;
}

void running_suspend(Running *running)
{
    running->suspending = running->can_suspend;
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
        end_match(running, ENDING_PLAYERS_OUT, now_us);
    } else if (match_world(running->match)->over ||
               (needs_players && (roll.seated == 0 || roll.awaited == 0))) {
        end_match(running, ENDING_ABANDONED, now_us);
    } else if (running->suspending && match_world(running->match)->tick > 0) {
        suspend_match(running);
    } else {
        count_votes(running);
        archive_collect(running->runner->desc.archive, running->match);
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
        running->is_campaign || (meant_the_queue && !running->was_resumed &&
                                 now_us < running->started_us + WITHDRAW_WITHIN_US);
    running->seats[seat].holder = HOLDER_LEAVING;
    note_leaver(running, &running->seats[seat]);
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

void running_report(const Running *running, MatchReport *report)
{
    *report = (MatchReport){.id = running->id, .setup = running->setup};
    report->tick = match_facts(running->match, report->facts);
    for (Seat seat = 0; seat < running->setup->seats_count; seat++)
        report->connected[seat] = running->seats[seat].peer != NULL;
}

void runner_report(const Runner *runner, void (*visit)(void *user, const MatchReport *report),
                   void *user)
{
    for (const Running *running = TAILQ_FIRST(&runner->matches); running != NULL;
         running = TAILQ_NEXT(running, link)) {
        MatchReport report;
        running_report(running, &report);
        visit(user, &report);
    }
}
