/* Matchmaking: who plays whom, when, and on which team. */
#include <stdio.h>
#include <stdlib.h>

#include "common/math/random.h"
#include "server/lobby/pool.h"
#include "tests/support/test.h"

enum {
    SEEKERS_MAX = 400,
    SECOND_US = 1000000,
    FILL_US = 20 * SECOND_US,
    WIDEN_US = 10 * SECOND_US
};

/* What became of a seeker. Matches count from 1. */
typedef struct Fate {
    Seeker seeker;
    bool queued;
    uint32_t match, team, changes;
} Fate;

typedef struct Hall {
    Pool *pool;
    uint8_t seats, teams;
    PoolPass pass;
    Fate fates[SEEKERS_MAX];
    uint32_t count, matches;
} Hall;

/* Nobody who came alone could move to a team with two people fewer. */
static void expect_spread(const Hall *hall, const Lineup *lineup)
{
    uint32_t people[SEATS_MAX] = {0};
    for (uint32_t seat = 0; seat < hall->seats; seat++)
        people[seat % hall->teams] += lineup->seats[seat].seeker != NULL;
    for (uint32_t seat = 0; seat < hall->seats; seat++)
        for (uint32_t open = 0; open < hall->seats; open++) {
            const Seeker *seeker = lineup->seats[seat].seeker;
            if (seeker != NULL && seeker->size == 1 && lineup->seats[open].seeker == NULL)
                assert_true(people[seat % hall->teams] <= people[open % hall->teams] + 1);
        }
}

static uint32_t expect_whole(const Hall *hall, const Lineup *lineup, const Fate *fate)
{
    uint32_t players = 0, count = 0;
    for (uint32_t seat = 0; seat < hall->seats; seat++) {
        if (lineup->seats[seat].seeker != &fate->seeker)
            continue;
        players |= 1U << lineup->seats[seat].index;
        count++;
        assert_true(hall->teams == hall->seats || seat % hall->teams == fate->team);
    }
    assert_int_equal(players, (1U << fate->seeker.size) - 1);
    assert_int_equal(count, fate->seeker.size);
    return count;
}

static void started(void *user, const Lineup *lineup)
{
    Hall *hall = user;
    uint32_t people = 0;
    bool due = false;
    hall->matches++;
    for (uint32_t seat = 0; seat < SEATS_MAX; seat++) {
        const Seeker *seeker = lineup->seats[seat].seeker;
        if (seeker == NULL || ((Fate *)seeker->user)->match == hall->matches)
            continue;
        Fate *fate = seeker->user;
        assert_true(fate->queued && seat < hall->seats);
        fate->queued = false;
        fate->match = hall->matches;
        fate->team = seat % hall->teams;
        people += expect_whole(hall, lineup, fate);
        due |= seeker->hurried || hall->pass.now_us >= seeker->since_us + hall->pass.fill_after_us;
    }
    assert_true(due || people == hall->seats);
    expect_spread(hall, lineup);
}

static void changed(void *user, Seeker *seeker)
{
    (void)user;
    ((Fate *)seeker->user)->changes++;
}

static Hall *open_hall(uint8_t seats, uint8_t teams)
{
    Hall *hall = memory_zeroed(1, sizeof *hall);
    hall->pool = pool_create(seats, teams);
    hall->seats = seats;
    hall->teams = teams;
    hall->pass = (PoolPass){0, FILL_US, WIDEN_US, started, changed, hall};
    return hall;
}

static void close_hall(Hall *hall)
{
    pool_destroy(hall->pool);
    free(hall);
}

static Fate *arrive(Hall *hall, uint8_t size, int32_t rating, uint16_t level)
{
    Fate *fate = &hall->fates[hall->count++];
    *fate = (Fate){{.user = fate, .since_us = hall->pass.now_us, .size = size}, .queued = true};
    for (uint32_t i = 0; i < size; i++) {
        fate->seeker.mu[i] = rating * 1000;
        fate->seeker.level[i] = level;
    }
    pool_add(hall->pool, &fate->seeker);
    return fate;
}

static uint64_t pass_at(Hall *hall, uint64_t now_us)
{
    hall->pass.now_us = now_us;
    return pool_pass(hall->pool, &hall->pass);
}

/* Passes only when the pool asks for it. Returns when the seeker's match started. */
static uint64_t wait_for(Hall *hall, const Fate *fate)
{
    for (uint64_t due_us = hall->pass.now_us; fate->queued;)
        due_us = pass_at(hall, due_us);
    return hall->pass.now_us;
}

static void new_players_of_near_levels_pair_at_once(void **state)
{
    (void)state;
    Hall *hall = open_hall(2, 2);
    const Fate *first = arrive(hall, 1, 25, 1), *second = arrive(hall, 1, 25, 4);
    assert_int_equal(pass_at(hall, 0), UINT64_MAX);
    assert_true(first->match == 1 && second->match == 1 && pool_is_empty(hall->pool));
    close_hall(hall);
}

static void like_plays_like(void **state)
{
    (void)state;
    Hall *hall = open_hall(2, 2);
    for (uint32_t i = 0; i < 2; i++) {
        arrive(hall, 1, 15, 5);
        arrive(hall, 1, 35, 5);
        arrive(hall, 1, 35, 40);
    }
    pass_at(hall, 0);
    assert_int_equal(hall->matches, 3);
    for (uint32_t i = 0; i < 3; i++)
        assert_int_equal(hall->fates[i].match, hall->fates[3 + i].match);
    close_hall(hall);
}

static uint64_t wait_to_meet(int32_t rating, uint16_t level, uint64_t fill_after_us)
{
    Hall *hall = open_hall(2, 2);
    hall->pass.fill_after_us = fill_after_us;
    const Fate *first = arrive(hall, 1, 25, 1), *second = arrive(hall, 1, rating, level);
    const uint64_t waited_us = wait_for(hall, first);
    assert_int_equal(second->match, first->match);
    close_hall(hall);
    return waited_us;
}

static void the_further_apart_the_longer_the_wait(void **state)
{
    (void)state;
    assert_in_range(wait_to_meet(32, 1, FILL_US), 1, wait_to_meet(40, 1, FILL_US) - 1);
    assert_in_range(wait_to_meet(25, 10, FILL_US), 1, wait_to_meet(25, 25, FILL_US) - 1);
    assert_int_equal(wait_to_meet(2000000, 999, FILL_US), WIDEN_US);
    assert_int_equal(wait_to_meet(-2000000, 99, SECOND_US), SECOND_US);
    assert_int_equal(wait_to_meet(60, 99, 0), 0);
}

static void a_seeker_goes_where_the_fewest_are_needed_and_then_to_the_nearest(void **state)
{
    (void)state;
    Hall *hall = open_hall(8, 8);
    const Fate *few = arrive(hall, 5, 25, 1), *far = arrive(hall, 7, 21, 1);
    const Fate *near = arrive(hall, 7, 28, 1), *first = arrive(hall, 1, 25, 1);
    pass_at(hall, 0);
    assert_true(first->match == 1 && near->match == 1);
    const Fate *second = arrive(hall, 1, 25, 1);
    pass_at(hall, 0);
    assert_true(second->match == 2 && far->match == 2 && few->queued);
    close_hall(hall);
}

static void seekers_are_told_only_of_changes(void **state)
{
    (void)state;
    Hall *hall = open_hall(4, 4);
    Fate *first = arrive(hall, 1, 25, 1);
    assert_int_equal(pass_at(hall, SECOND_US), FILL_US);
    const Fate *pair = arrive(hall, 2, 25, 1);
    pass_at(hall, 2 * SECOND_US);
    arrive(hall, 4, 25, 1);
    pass_at(hall, 3 * SECOND_US);
    assert_true(first->changes == 2 && pair->changes == 1);
    assert_true(pair->seeker.waiting == 3 && pair->seeker.fill_us == FILL_US);
    pool_remove(hall->pool, &first->seeker);
    pass_at(hall, 3 * SECOND_US);
    assert_true(pair->seeker.waiting == 2 && pair->seeker.fill_us == FILL_US + SECOND_US);
    close_hall(hall);
}

static void a_hurry_or_a_shorter_fill_time_counts_in_the_next_pass(void **state)
{
    (void)state;
    Hall *hall = open_hall(4, 4);
    const Fate *first = arrive(hall, 1, 25, 1), *stranger = arrive(hall, 1, 60, 1);
    Fate *hasty = arrive(hall, 1, 25, 1);
    pass_at(hall, 0);
    hasty->seeker.hurried = true;
    pass_at(hall, 1);
    assert_true(first->match == 1 && hasty->match == 1 && stranger->queued);
    hall->pass.fill_after_us = 2;
    pass_at(hall, 2);
    assert_int_equal(stranger->match, 2);
    close_hall(hall);
}

static void parties_share_a_match_only_if_the_teams_can_hold_them(void **state)
{
    (void)state;
    static const struct {
        uint8_t seats, teams, sizes[7];
        uint32_t matches;
    } cases[] = {{6, 2, {2, 2, 2}, 2},           {10, 2, {2, 2, 3, 3}, 1}, {5, 2, {2, 3}, 1},
                 {14, 2, {2, 2, 2, 2, 3, 3}, 1}, {7, 3, {3, 3}, 2},        {6, 6, {2, 2, 2}, 1}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Hall *hall = open_hall(cases[i].seats, cases[i].teams);
        for (const uint8_t *size = cases[i].sizes; *size != 0; size++)
            arrive(hall, *size, 25, 1);
        pass_at(hall, FILL_US);
        assert_int_equal(hall->matches, cases[i].matches);
        close_hall(hall);
    }
    assert_int_equal(pool_party_max(5, 2), 3);
    assert_int_equal(pool_party_max(4, 4), 4);
    assert_int_equal(pool_party_max(32, 2), PARTY_MAX);
}

static void two_parties_meet_each_other_rather_than_the_ai(void **state)
{
    (void)state;
    Hall *hall = open_hall(8, 2);
    const Fate *first = arrive(hall, 2, 25, 1), *second = arrive(hall, 2, 25, 1);
    assert_int_equal(wait_for(hall, first), FILL_US);
    assert_true(first->match == second->match && first->team != second->team);
    close_hall(hall);
}

static void teams_are_even_by_rating_and_by_level(void **state)
{
    (void)state;
    /* Dealing these in turn, or each to the weaker team, leaves a gap. */
    static const uint8_t steps[] = {8, 7, 6, 5, 4, 0};
    for (uint32_t by_level = 0; by_level < 2; by_level++) {
        Hall *hall = open_hall(6, 2);
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            arrive(hall, 1, by_level ? 25 : 20 + steps[i], by_level ? 1 + steps[i] : 1);
        pass_at(hall, WIDEN_US);
        int32_t gap = 0;
        for (size_t i = 0; i < COUNT_OF(steps); i++)
            gap += hall->fates[i].team == 0 ? steps[i] : -steps[i];
        assert_true(hall->matches == 1 && gap == 0);
        close_hall(hall);
    }
}

static void stir(Hall *hall, Random *random)
{
    const uint32_t largest = random_below(random, 2) ? 1 : pool_party_max(hall->seats, hall->teams);
    arrive(hall, (uint8_t)(1 + random_below(random, largest)), random_between(random, -30, 90),
           (uint16_t)random_between(random, 1, 120));
    Fate *fate = &hall->fates[random_below(random, hall->count)];
    if (!fate->queued || random_below(random, 4) != 0)
        return;
    fate->seeker.hurried = random_below(random, 2) == 0;
    fate->queued = fate->seeker.hurried;
    if (!fate->queued)
        pool_remove(hall->pool, &fate->seeker);
}

static void expect_all_in_time(const Hall *hall, uint64_t due_us)
{
    assert_true(due_us > hall->pass.now_us);
    for (uint32_t i = 0; i < hall->count; i++) {
        const Seeker *seeker = &hall->fates[i].seeker;
        if (!hall->fates[i].queued)
            continue;
        assert_false(seeker->hurried);
        assert_in_range(seeker->fill_us, due_us, seeker->since_us + FILL_US);
        assert_in_range(seeker->waiting, seeker->size, hall->seats - 1);
    }
}

static void in_any_format_everyone_plays_once_in_time_and_with_their_party(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 150; seed++) {
        Random random = {.seed = seed};
        const int32_t seats = random_between(&random, 2, seed % 2 ? 8 : SEATS_MAX);
        const int32_t teams = seed % 5 == 0 ? seats : random_between(&random, 2, 1 + seats / 2);
        printf("seed %u: %d seats, %d teams\n", (unsigned)seed, seats, teams);
        Hall *hall = open_hall((uint8_t)seats, (uint8_t)teams);
        const uint32_t gap_us = seed % 3 == 0 ? 2 : 1U << random_between(&random, 16, 23);
        for (uint64_t arrival_us = 0; hall->count < SEEKERS_MAX || !pool_is_empty(hall->pool);) {
            for (; arrival_us == hall->pass.now_us && hall->count < SEEKERS_MAX;
                 arrival_us += random_below(&random, gap_us))
                stir(hall, &random);
            const uint64_t due_us = pass_at(hall, hall->pass.now_us);
            expect_all_in_time(hall, due_us);
            hall->pass.now_us =
                hall->count < SEEKERS_MAX && arrival_us < due_us ? arrival_us : due_us;
        }
        for (uint32_t i = 0; i < hall->count; i++)
            assert_false(hall->fates[i].queued);
        close_hall(hall);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_players_of_near_levels_pair_at_once),
        cmocka_unit_test(like_plays_like),
        cmocka_unit_test(the_further_apart_the_longer_the_wait),
        cmocka_unit_test(a_seeker_goes_where_the_fewest_are_needed_and_then_to_the_nearest),
        cmocka_unit_test(seekers_are_told_only_of_changes),
        cmocka_unit_test(a_hurry_or_a_shorter_fill_time_counts_in_the_next_pass),
        cmocka_unit_test(parties_share_a_match_only_if_the_teams_can_hold_them),
        cmocka_unit_test(two_parties_meet_each_other_rather_than_the_ai),
        cmocka_unit_test(teams_are_even_by_rating_and_by_level),
        cmocka_unit_test(in_any_format_everyone_plays_once_in_time_and_with_their_party),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
