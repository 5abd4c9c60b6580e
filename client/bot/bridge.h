/*
 * `muster-bot --stdio`: another program plays, through standard input and output. Nothing here
 * waits for that program, so the link is served however slowly it reads.
 */
#pragma once

#include <jansson.h>

#include "client/core/play.h"

typedef struct Bridge Bridge;

typedef struct BridgeCounts {
    uint32_t sent, refused;
} BridgeCounts;

Bridge *bridge_create(void);
/* Writes `last`, unless it is NULL, after what is still waiting, and drops the reference. */
void bridge_close(Bridge *bridge, json_t *last);

/* A new match, whose view is whole. The play must last until bridge_end(). */
void bridge_begin(Bridge *bridge, Play *play);
void bridge_end(Bridge *bridge);
void bridge_tell_result(Bridge *bridge, const MatchResult *result);

/* Reads and writes what it can. Call it in and out of matches. */
BridgeCounts bridge_update(Bridge *bridge, uint64_t now_us);

/* The last that the program gave in this match, aimed at the view that it had then been told. */
Gesture bridge_gesture(const Bridge *bridge);

/* Whether the program has read all that was written. */
bool bridge_is_drained(const Bridge *bridge);
/* Whether its output has ended, or it has stopped reading for good. */
bool bridge_has_ended(const Bridge *bridge);
