/* The built-in rules, for a test to use and to change. */
#pragma once

#include "common/math/random.h"
#include "server/match/match.h"
#include "tests/support/test.h"

/* As rulebook_load(), but a program reads the built-in rules only once. */
bool rulebook_load_quickly(Rulebook *book, const char *folder, FILE *faults);

/* cmocka fixtures. The state is a Rulebook. */
int rulebook_set_up(void **state);
int rulebook_tear_down(void **state);

#define RULES_TEST(test) cmocka_unit_test_setup_teardown(test, rulebook_set_up, rulebook_tear_down)

/* A five-minute match of Arena with a normal AI of that level in every seat. */
MatchDesc ai_match(void **state, uint64_t seed, uint8_t players, uint8_t teams, uint16_t level);

/* Any command at all, with a liking for ids and places that the view holds. */
Command random_command(Random *random, const Rules *rules, const View *view, Seat seat);
