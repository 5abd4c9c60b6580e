/* The rating's arithmetic, and how a result places its teams. */
#include <math.h>

#include "common/math/random.h"
#include "server/store/placing.h"
#include "tests/support/test.h"

enum { SEEDS = 2000 };

static void assert_skill(Skill skill, double mu, double sigma)
{
    if (fabs(skill.mu - mu) > 5e-7 || fabs(skill.sigma - sigma) > 5e-7)
        fail_msg("expected %f / %f, got %f / %f", mu, sigma, skill.mu, skill.sigma);
}

/* New players, each on their own, with these ranks. */
static Contest newcomers(uint16_t count, const int32_t *ranks)
{
    Contest contest = {.players_count = count};
    for (uint16_t i = 0; i < count; i++) {
        contest.players[i].skill = SKILL_START;
        contest.players[i].team = (Team)i;
        contest.ranks[i] = ranks[i];
    }
    return contest;
}

static void new_players_get_the_reference_values(void **state)
{
    (void)state;
    const Contest duel = newcomers(2, (int32_t[]){0, 1}),
                  three = newcomers(3, (int32_t[]){0, 1, 2});
    assert_skill(rating_after(&duel, 0), 27.635231, 8.065506);
    assert_skill(rating_after(&duel, 1), 22.364769, 8.065506);
    assert_skill(rating_after(&three, 0), 27.868877, 8.204837);
    assert_skill(rating_after(&three, 1), 25.717219, 8.057830);
    assert_skill(rating_after(&three, 2), 21.413904, 8.057830);
    const Contest draw = newcomers(2, (int32_t[]){4, 4});
    assert_skill(rating_after(&draw, 0), 25, 8.065506);
}

static Contest random_contest(Random *random, bool with_ties)
{
    const int32_t teams = random_between(random, 2, 8);
    Contest contest = {.players_count = (uint16_t)random_between(random, teams, 16)};
    for (int32_t i = 0; i < contest.players_count; i++) {
        contest.players[i].team = (Team)(i % teams);
        contest.players[i].skill =
            (Skill){random_between(random, 100, 400) / 10.0, random_between(random, 20, 83) / 10.0};
    }
    for (int32_t team = 0; team < teams; team++)
        contest.ranks[team] = with_ties ? random_between(random, 0, 2) : team;
    return contest;
}

#define assert_for_seed(holds)                                                                     \
    do {                                                                                           \
        if (!(holds))                                                                              \
            fail_msg("seed %d: " #holds, (int)seed);                                               \
    } while (0)

/* A change of mu over the variance is the same for teammates, and sums to nothing over teams. */
static void gains_balance_losses_and_doubt_only_shrinks(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Contest contest = random_contest(&(Random){.seed = seed}, seed % 2 == 0);
        double pulls[SEATS_MAX] = {0}, total = 0;
        for (uint16_t i = 0; i < contest.players_count; i++) {
            const Skill before = contest.players[i].skill, after = rating_after(&contest, i);
            const Team team = contest.players[i].team;
            const double pull = (after.mu - before.mu) / (before.sigma * before.sigma);
            if (i == team) {
                pulls[team] = pull;
                total += pull;
            }
            assert_for_seed(fabs(pull - pulls[team]) < 1e-9);
            assert_for_seed(after.sigma > 0 && after.sigma <= before.sigma);
        }
        assert_for_seed(fabs(total) < 1e-9);
    }
}

static void a_better_place_never_rates_worse(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Contest contest = random_contest(&(Random){.seed = seed}, false);
        const double before = contest.players[0].skill.mu;
        double mu = rating_after(&contest, 0).mu;
        assert_for_seed(mu > before);
        for (Team team = 1; contest.ranks[team] > 0; team++) {
            contest.ranks[0]++;
            contest.ranks[team]--;
            const double lower = rating_after(&contest, 0).mu;
            assert_for_seed(lower < mu);
            mu = lower;
        }
        assert_for_seed(mu < before);
    }
}

typedef struct Case {
    const char *rule;
    Team winner;
    SeatResult seats[4]; /* Each on a team of its own. */
    /* The places in which new players would be rated the same, or 0 for unrated. */
    int32_t places[4];
} Case;

static void rate_seats(Team winner, const SeatResult *seats, uint16_t count, SeatRating *ratings)
{
    MatchResult result = {.winner = winner, .seats_count = count};
    for (size_t i = 0; i < count; i++) {
        result.seats[i] = seats[i];
        ratings[i] = (SeatRating){.is_player = !seats[i].ai, .before = SKILL_START};
    }
    placing_rate(&result, ratings);
}

static void check_case(const Case *test)
{
    SeatResult seats[4];
    int32_t ranks[4];
    uint16_t count = 0;
    for (Team i = 0; i < 4; i++) {
        seats[i] = test->seats[i];
        seats[i].team = i;
        if (test->places[i] > 0)
            ranks[count++] = test->places[i];
    }
    SeatRating ratings[4];
    rate_seats(test->winner, seats, 4, ratings);
    const Contest same = newcomers(count, ranks);
    for (uint16_t i = 0, player = 0; i < 4; i++)
        if (ratings[i].is_rated != (test->places[i] > 0) ||
            (ratings[i].is_rated &&
             fabs(ratings[i].after.mu - rating_after(&same, player++).mu) > 1e-9))
            fail_msg("%s: seat %d", test->rule, i);
}

static void teams_are_placed_by_the_result(void **state)
{
    (void)state;
    static const Case cases[] = {
        {"the winner, then scores, then the out",
         1,
         {{.score = 5}, {.score = 1}, {.score = 99, .out = true}, {.score = 7}},
         {3, 1, 4, 2}},
        {"equals tie",
         TEAM_NONE,
         {{.score = 5}, {.score = 5}, {.score = 9, .out = true}, {.out = true}},
         {1, 1, 2, 2}},
        {"leavers are last, even a winner, and the first lowest",
         0,
         {{.left = 2}, {.left = 1, .score = 9}, {.out = true}, {.score = 1}},
         {3, 4, 2, 1}},
        {"an AI's team and a seat with no outcome take no part",
         0,
         {{.ai = true}, {.outcome = OUTCOME_NONE}, {.score = 1}, {.score = 2}},
         {0, 0, 2, 1}},
        {"one player against AI is unrated",
         0,
         {{.score = 1}, {.ai = true}, {.ai = true}, {.outcome = OUTCOME_NONE}},
         {0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check_case(&cases[i]);
}

static void a_leaver_loses_with_a_team_that_wins_and_an_ai_mate_is_a_new_player(void **state)
{
    (void)state;
    SeatRating people[4], mixed[4];
    rate_seats(0, (SeatResult[]){{.team = 0}, {.team = 0}, {.team = 1}, {.team = 1}}, 4, people);
    rate_seats(0, (SeatResult[]){{.team = 0}, {.left = 1}, {.team = 1}, {.team = 1, .ai = true}}, 4,
               mixed);
    assert_true(people[0].after.mu > 25 && people[2].after.mu < 25);
    assert_skill(mixed[0].after, people[0].after.mu, people[0].after.sigma);
    assert_skill(mixed[1].after, people[2].after.mu, people[2].after.sigma);
    assert_skill(mixed[2].after, people[2].after.mu, people[2].after.sigma);
    assert_false(mixed[3].is_rated);
}

static void a_larger_team_s_score_counts_once(void **state)
{
    (void)state;
    SeatRating ratings[3];
    rate_seats(TEAM_NONE, (SeatResult[]){{.score = 6}, {.score = 6}, {.team = 1, .score = 7}}, 3,
               ratings);
    assert_true(ratings[0].after.mu < 25 && ratings[2].after.mu > 25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_players_get_the_reference_values),
        cmocka_unit_test(gains_balance_losses_and_doubt_only_shrinks),
        cmocka_unit_test(a_better_place_never_rates_worse),
        cmocka_unit_test(teams_are_placed_by_the_result),
        cmocka_unit_test(a_leaver_loses_with_a_team_that_wins_and_an_ai_mate_is_a_new_player),
        cmocka_unit_test(a_larger_team_s_score_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
