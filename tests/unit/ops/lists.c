/* What the store answers: ratings, leaderboards and histories. */
#include <stdlib.h>

#include "common/math/random.h"
#include "server/store/history.h"
#include "tests/unit/ops/store_rig.h"

static Career career_of(Fixture *f, AccountId account)
{
    const Message *answer = ask_about(f, 1, TOPIC_PROFILE, player_name(account).name);
    assert_non_null(answer);
    assert_int_equal(answer->profile.careers_count, 1);
    return answer->profile.careers[0];
}

static void a_duel_is_rated_once_and_its_result_says_so(void **state)
{
    Fixture *f = *state;
    enrol(f, 2);
    play(f, (Duel){2, .loser = 1});
    f->last_match = 0;
    play(f, (Duel){2, .loser = 1});
    play(f, (Duel){2, .loser = ACCOUNT_NONE});
    restart(f);
    assert_int_equal(career_of(f, 2).rating.mu, 27635);
    assert_int_equal(career_of(f, 2).rated, 1);
    account_of(f, 1, "");
    const SeatResult *own = &f->unseen.seats[f->unseen.seat];
    assert_string_equal(own->name, "Player 1.");
    assert_memory_equal(&own->rating_before, (&(Rating){25000, 8333}), sizeof(Rating));
    assert_memory_equal(&own->rating, (&(Rating){22365, 8066}), sizeof(Rating));
    play(f, (Duel){1, 2, .is_unrated = true});
    assert_int_equal(career_of(f, 1).rating.mu, 22365);
    assert_int_equal(career_of(f, 1).played, 2);
    account_of(f, 1, "");
    assert_int_equal(f->unseen.seats[0].rating.sigma, 0);
}

static const Leaders *leaders_page(Fixture *f, AccountId asker, bool bots, uint32_t page)
{
    return &ask(f, asker, (Question){TOPIC_LEADERS, "", "arena", bots, page})->leaders;
}

/* Walks a whole table, checks its order and each player's own rank, and returns its length. */
static uint32_t check_table(Fixture *f, bool bots)
{
    uint32_t count = 0;
    int32_t previous = INT32_MAX;
    for (Leaders page = {.page.more = true}; page.page.more;) {
        page = *leaders_page(f, ACCOUNT_NONE, bots, count / PAGE_SIZE);
        for (const Leader *leader = page.leaders; leader < page.leaders + page.leaders_count;
             leader++) {
            const int32_t merit = leader->career.rating.mu - 3 * leader->career.rating.sigma;
            assert_true(merit - 4 <= previous); /* Each figure is rounded. */
            previous = merit;
            assert_int_equal(leader->rank, ++count);
            const AccountId account = strtol(strchr(leader->name, ' '), NULL, 10);
            assert_int_equal(leaders_page(f, account, bots, UINT32_MAX)->own.rank, count);
            assert_int_equal(f->answer.leaders.leaders_count, 0);
            assert_int_equal(leaders_page(f, account, !bots, 0)->own.rank, 0);
        }
    }
    return count;
}

static void leaderboards_stay_in_order_as_players_win_turn_bot_and_go(void **state)
{
    enum { PLAYERS = 90, SEED = 7 };
    Fixture *f = *state;
    Random random = {.seed = SEED};
    print_message("seed %d\n", SEED);
    enrol(f, PLAYERS + 1);
    play(f, (Duel){PLAYERS + 1, .loser = ACCOUNT_NONE});
    for (AccountId account = 1; account < PLAYERS; account += 2)
        play(f, (Duel){account, .loser = account + 1});
    assert_int_equal(check_table(f, false), PLAYERS);
    for (uint8_t round = 1; round <= 4; round++) {
        for (int i = 0; i < 60; i++) {
            const AccountId winner = random_between(&random, 1, PLAYERS);
            play(f, (Duel){winner, .loser = winner % PLAYERS + 1});
        }
        present(f, (Credentials){{{round}}, "", .bot = true});
        assert_done(act(f, ACCOUNT_NONE, EDIT_FORGET, player_name(10 + round).name));
        assert_int_equal(check_table(f, true), round);
        assert_int_equal(check_table(f, false), PLAYERS - 2 * round);
    }
    account_of(f, 1, "");
    assert_true(f->account.bot);
}

static const MatchList *history(Fixture *f, AccountId asker, const char *name)
{
    return &ask_about(f, asker, TOPIC_HISTORY, name)->history;
}

static void on_verdict(void *user, const Error *error)
{
    ((Fixture *)user)->error = error != NULL ? *error : (Error){0};
}

static const char *fetch(Fixture *f, AccountId asker, uint64_t match)
{
    store_may_fetch(f->store, asker, match, on_verdict, f);
    store_settle(f->store);
    return f->error.text;
}

static void a_private_match_is_only_its_witnesses(void **state)
{
    Fixture *f = *state;
    enrol(f, 4);
    play(f, (Duel){1, .loser = 2});
    play(f, (Duel){1, 2, .watcher = 3, .is_private = true});
    for (AccountId asker = ACCOUNT_NONE; asker <= 4; asker++) {
        const uint16_t open = asker == 4 ? 1 : 2;
        assert_int_equal(history(f, asker, "")->matches_count, open);
        assert_int_equal(history(f, asker, "PLAYER 2.")->matches_count, open);
        assert_int_equal(f->answer.history.matches[0].match, open);
        assert_int_equal(history(f, asker, "Player 3.")->matches_count, 0);
        assert_done(fetch(f, asker, open));
    }
    assert_string_equal(fetch(f, 4, 2), "There is no replay of that match.");
    assert_string_equal(fetch(f, 1, 3), "There is no replay of that match.");
    assert_string_equal(fetch(f, 1, UINT64_MAX), "There is no replay of that match.");
    assert_null(ask_about(f, 1, TOPIC_HISTORY, "Nobody"));
}

static void a_history_has_outcomes_and_replay_sizes_noted_early_or_late(void **state)
{
    Fixture *f = *state;
    enrol(f, 2);
    store_note_replay(f->store, 1, 111);
    play(f, (Duel){1, .loser = 2});
    play(f, (Duel){2, .loser = ACCOUNT_NONE});
    store_note_replay(f->store, 2, 222);
    const ListedMatch *matches = history(f, 1, "Player 2.")->matches;
    assert_int_equal(matches[0].replay_bytes, 222);
    assert_int_equal(matches[0].outcome, OUTCOME_WON);
    assert_int_equal(matches[0].names_count, 1);
    assert_int_equal(matches[1].replay_bytes, 111);
    assert_int_equal(matches[1].outcome, OUTCOME_LOST);
    assert_int_equal(matches[1].rating.mu, 22365);
    assert_int_equal(matches[1].teams, 2);
    assert_string_equal(matches[1].names[0], "Player 1.");
    store_note_replay(f->store, 2, 0);
    matches = history(f, 2, "")->matches;
    assert_int_equal(matches[0].replay_bytes, 0);
    assert_int_equal(matches[0].outcome, OUTCOME_NONE);
}

static void a_history_is_paged_to_a_limit(void **state)
{
    enum { LAST = HISTORY_DEPTH / PAGE_SIZE - 1 };
    Fixture *f = *state;
    enrol(f, 1);
    for (int i = 0; i < HISTORY_DEPTH + 5; i++)
        play(f, (Duel){1, .is_private = i % 3 == 0});
    static const uint32_t pages[] = {0, 1, LAST, LAST + 1, UINT32_MAX};
    for (size_t i = 0; i < 2 * COUNT_OF(pages); i++) {
        Question question = {TOPIC_HISTORY, "Player 1.", .page = pages[i / 2]};
        question.text[0] = i % 2 == 0 ? 'P' : '\0';
        const MatchList *list = &ask(f, 1, question)->history;
        assert_int_equal(list->page.number, question.page);
        assert_int_equal(list->page.more, question.page < LAST);
        assert_int_equal(list->matches_count, question.page <= LAST ? PAGE_SIZE : 0);
        for (uint32_t row = 0; row < list->matches_count; row++)
            assert_int_equal(list->matches[row].match,
                             f->last_match - question.page * PAGE_SIZE - row);
    }
}

static void a_player_with_two_seats_is_told_of_the_one_that_they_kept(void **state)
{
    Fixture *f = *state;
    enrol(f, 1);
    const MatchResult result = {
        .match = 1,
        .game = "arena",
        .seats = {{"Player 1.", .outcome = OUTCOME_NONE}, {"Player 1.", 1, .outcome = OUTCOME_WON}},
        .seats_count = 2};
    const SeatRecord seats[] = {{1, NULL}, {1, &(Profile){.level = 1}}};
    store_finish_match(f->store, &(EndedMatch){&result, .seats = seats}, NULL, NULL);
    assert_int_equal(history(f, 1, "Player 1.")->matches_count, 1);
    assert_int_equal(f->answer.history.matches[0].outcome, OUTCOME_WON);
    assert_int_equal(career_of(f, 1).won, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_duel_is_rated_once_and_its_result_says_so),
        TEST(leaderboards_stay_in_order_as_players_win_turn_bot_and_go),
        TEST(a_private_match_is_only_its_witnesses),
        TEST(a_history_has_outcomes_and_replay_sizes_noted_early_or_late),
        TEST(a_history_is_paged_to_a_limit),
        TEST(a_player_with_two_seats_is_told_of_the_one_that_they_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
