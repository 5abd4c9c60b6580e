/* A match's journal: all that was applied to its world from outside, as MessagePack entries. */
#pragma once

#include "server/match/bytes.h"
#include "server/sim/game.h"

/* Each applies something to the world and, unless it is refused, records it. */
void journal_join(Bytes *journal, World *world, Seat seat, const Profile *profile);
void journal_stand_in(Bytes *journal, World *world, Seat seat, bool stand_in);
Refusal journal_command(Bytes *journal, World *world, Seat seat, const Command *command);

/* Runs a new world of the same game, rules, setup and seed up to the end of `tick`. */
bool journal_replay(World *world, Blob journal, uint32_t tick, Error *error);
