/*
 * Fills a database with 100,000 accounts and a million rated duels, through the store's own calls,
 * and times what a player waits for. It prints one JSON object, in milliseconds.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "common/math/random.h"
#include "server/store/history.h"
#include "server/store/lists.h"
#include "tests/unit/ops/scratch.h"

enum { ACCOUNTS = 100000, RESULTS = 1000000, BATCH = 5000, PRIVATE_EVERY = 10, SAMPLES = 500 };

typedef struct Bench {
    Store *store;
    Random random;
    AccountId accounts[ACCOUNTS];
    uint32_t accounts_count;
    AccountId last_leader;
    Message answer;
} Bench;

static void require(bool holds, const char *otherwise)
{
    if (!holds) {
        fprintf(stderr, "bench_store: %s\n", otherwise);
        exit(EXIT_FAILURE);
    }
}

static void name_player(uint32_t player, char *name)
{
    snprintf(name, NAME_SIZE, "Player %u", player);
}

static void on_login(void *user, LoginStatus status, const Account *account, const Error *error)
{
    Bench *bench = user;
    require(status == LOGIN_OK, error != NULL ? error->text : "");
    if (account->created)
        bench->accounts[bench->accounts_count++] = account->id;
}

static void log_in(Bench *bench, uint32_t player)
{
    char name[NAME_SIZE];
    name_player(player, name);
    Credentials credentials = {.name = name, .may_create = true};
    const uint64_t key = random_next(&(Random){.seed = player});
    memcpy(credentials.key.bytes, &key, sizeof key);
    store_login(bench->store, &credentials, on_login, bench);
}

static void play_duel(Bench *bench, uint64_t match)
{
    const uint32_t first = random_below(&bench->random, ACCOUNTS);
    const uint32_t players[] = {first, (first + 1 + random_below(&bench->random, ACCOUNTS - 1)) %
                                           ACCOUNTS};
    const Profile profile = {.xp = (uint32_t)match, .level = 5};
    MatchResult result = {.match = match, .game = "arena", .seconds = 600, .seats_count = 2};
    SeatRecord records[2];
    for (Team team = 0; team < 2; team++) {
        result.seats[team] = (SeatResult){.team = team,
                                          .outcome = team == 0 ? OUTCOME_WON : OUTCOME_LOST,
                                          .chart_count = CHART_POINTS};
        name_player(players[team], result.seats[team].name);
        records[team] = (SeatRecord){bench->accounts[players[team]], &profile};
    }
    const EndedMatch ended = {&result, records, true, .is_private = match % PRIVATE_EVERY == 0};
    store_finish_match(bench->store, &ended, NULL, NULL);
    store_note_replay(bench->store, match, 100000);
}

static void fill(Bench *bench)
{
    for (uint32_t done = 1; done <= ACCOUNTS + RESULTS; done++) {
        if (done <= ACCOUNTS)
            log_in(bench, done - 1);
        else
            play_duel(bench, done - ACCOUNTS);
        if (done % BATCH == 0)
            store_settle(bench->store);
    }
}

static void on_answer(void *user, const void *answer, const Error *error)
{
    Message *message = user;
    require(answer != NULL, error != NULL ? error->text : "");
    memcpy(&message->history, answer, message_fields(message->kind)->size);
}

static const Message *ask(Bench *bench, AccountId asker, const Question *question)
{
    bench->answer.kind = message_answering(question->topic);
    store_ask(bench->store, asker, question, on_answer, &bench->answer);
    store_settle(bench->store);
    return &bench->answer;
}

static uint32_t anyone(Bench *bench)
{
    return random_below(&bench->random, ACCOUNTS);
}

static void time_login(Bench *bench)
{
    log_in(bench, anyone(bench));
    store_settle(bench->store);
}

static void time_profile(Bench *bench)
{
    const AccountId asker = bench->accounts[anyone(bench)];
    Question question = {.topic = TOPIC_PROFILE};
    name_player(anyone(bench), question.text);
    require(ask(bench, asker, &question)->profile.careers_count == 1, "a profile is empty");
    question.topic = TOPIC_HISTORY;
    require(ask(bench, asker, &question)->history.matches_count > 0, "a history is empty");
}

static const Leaders *ask_leaders(Bench *bench, uint32_t page)
{
    const Question question = {TOPIC_LEADERS, .game = "arena", .page = page};
    const Leaders *leaders = &ask(bench, bench->last_leader, &question)->leaders;
    require(leaders->leaders_count == PAGE_SIZE, "a page of leaders is short");
    require(bench->last_leader == ACCOUNT_NONE || leaders->own.rank == ACCOUNTS,
            "the last leader has another rank");
    return leaders;
}

static void find_last_leader(Bench *bench)
{
    const char *name = ask_leaders(bench, ACCOUNTS / PAGE_SIZE - 1)->leaders[PAGE_SIZE - 1].name;
    bench->last_leader = bench->accounts[strtoul(strchr(name, ' '), NULL, 10)];
}

static void time_first_leaders(Bench *bench)
{
    ask_leaders(bench, 0);
}

static void time_deep_leaders(Bench *bench)
{
    ask_leaders(bench, (ACCOUNTS + anyone(bench)) / 2 / PAGE_SIZE);
}

static void ask_history(Bench *bench, uint32_t page)
{
    const Question question = {TOPIC_HISTORY, .page = page};
    const MatchList *list = &ask(bench, bench->accounts[anyone(bench)], &question)->history;
    require(list->matches_count == PAGE_SIZE, "a page of history is short");
}

static void time_first_history(Bench *bench)
{
    ask_history(bench, 0);
}

static void time_deep_history(Bench *bench)
{
    ask_history(bench, HISTORY_DEPTH / PAGE_SIZE - 1);
}

static double ms_since(uint64_t start_ns)
{
    return (double)(uv_hrtime() - start_ns) / 1e6;
}

static void measure(Bench *bench, const char *name, void (*call)(Bench *bench))
{
    double total_ms = 0, worst_ms = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        const uint64_t start_ns = uv_hrtime();
        call(bench);
        const double ms = ms_since(start_ns);
        total_ms += ms;
        worst_ms = ms > worst_ms ? ms : worst_ms;
    }
    printf(",\"%s_ms_mean\":%.3f,\"%s_ms_worst\":%.3f", name, total_ms / SAMPLES, name, worst_ms);
}

static void open_store(Bench *bench, const FilePath *scratch)
{
    Error error;
    bench->store =
        store_open(&(StoreDesc){.path = scratch_path(scratch, "muster.db").text}, &error);
    require(bench->store != NULL, error.text);
}

int main(void)
{
    const FilePath scratch = scratch_create();
    Bench *bench = memory_zeroed(1, sizeof *bench);
    open_store(bench, &scratch);
    fill(bench);
    require(store_close(bench->store), "some writes were lost");
    const uint64_t start_ns = uv_hrtime();
    open_store(bench, &scratch);
    printf("{\"accounts\":%u,\"results\":%d,\"open_ms\":%.0f", bench->accounts_count, RESULTS,
           ms_since(start_ns));
    find_last_leader(bench);
    measure(bench, "login", time_login);
    measure(bench, "profile", time_profile);
    measure(bench, "leaderboard", time_first_leaders);
    measure(bench, "leaderboard_deep", time_deep_leaders);
    measure(bench, "history", time_first_history);
    measure(bench, "history_deep", time_deep_history);
    puts("}");
    store_close(bench->store);
    scratch_remove(&scratch);
    free(bench);
    return EXIT_SUCCESS;
}
