/* Makes the drafts of a match's record as it ticks. It belongs to whoever has the match. */
#pragma once

#include "proto/bytes.h"
#include "server/games/rulebook.h"
#include "server/match/viewer.h"

enum { RECORDER_KEY_EVERY_S = 60, RECORDER_WAIT_MAX_S = 10 };

typedef struct Recorder Recorder;

/* The viewer has built nothing yet. All three must outlive the recorder. */
Recorder *recorder_create(uint64_t match, const HostedGame *game, const World *world,
                          Viewer *viewer);
void recorder_destroy(Recorder *recorder);

/* The entries that the match's journal has gained. */
void recorder_add_journal(Recorder *recorder, Blob entries);
/* Before each tick. Only then is it known whether the world was restored. */
void recorder_begin(Recorder *recorder);
/* After each build of the viewer. It allocates only for a keyframe, or if nobody takes. */
void recorder_tick(Recorder *recorder);
/* Between two ticks, before a seat changes hands. */
void recorder_expect_holder(Recorder *recorder);

/*
 * Between two ticks: all the drafts up to now, if they fill a block or have waited so long, and
 * otherwise none. Free the bytes.
 */
Bytes recorder_take(Recorder *recorder, uint32_t wait_ticks);
/* The last of them. `result` is NULL if the match will be restored. */
Bytes recorder_finish(Recorder *recorder, const MatchResult *result);

/* The content of a head, and the body of a frame, as this release writes them. */
void recorder_write_head(Bytes *out, uint64_t match, const World *world);
void recorder_write_frame(Bytes *out, const World *world, Viewer *viewer, uint32_t since_tick);
