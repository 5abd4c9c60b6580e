/* Real matches: as seeds, and as the use to which a target puts what it has read. */
#pragma once

#include "tests/fuzz/fuzz.h"

/* Ann and up to three AIs in two teams. In Arena their level gives them some of everything. */
MatchDesc stock_match(const Lab *lab);
/* For its first seat. */
MatchStart stock_start(const Lab *lab);
/* Adds a stretch for each frame that the first seat is sent in so many ticks, after any scene is
 * set. */
typedef void SceneSetter(World *world);
void stock_add_frames(const Lab *lab, Bytes *input, uint32_t ticks, SceneSetter *set_scene);

void stock_assert_sound(const Game *game, const Briefing *briefing, const View *view);

/* Plays the beginning of a battle, or of the cove, and of any scenario under rules that were
 * accepted. */
void stock_try_rules(const HostedGame *game, uint64_t seed);

/* Only what a datagram can carry reaches a match. Returns whether this did. */
bool stock_post(Match *match, Seat seat, const Input *input);
/* Posts a command and runs on, checking every tick. `sent` counts each seat's commands. */
void stock_obey(Match *match, Seat seat, const Command *command, int32_t wait_ticks,
                uint32_t sent[SEATS_MAX], void (*check)(const World *world));
typedef void ImpulseObeyer(Match *match, const void *impulse, uint32_t sent[SEATS_MAX]);
/*
 * The input is impulses of that size, for a match with a player in every seat. A checkpoint from
 * halfway, with the journal, must lead to the same world. A NULL scenario is the usual one.
 */
void stock_play_impulses(Lab *lab, const char *scenario, Blob input, size_t size, size_t most,
                         ImpulseObeyer *obey);
