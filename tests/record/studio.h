/* Matches recorded into an archive in a scratch folder, and what their replays should show. */
#pragma once

#include "common/record/chunk.h"
#include "common/record/record.h"
#include "proto/bytes.h"
#include "server/archive/archive.h"
#include "server/match/verify.h"
#include "tests/match/mod.h"
#include "tests/unit/ops/scratch.h"

enum { STUDIO_MATCHES = 16, STUDIO_TICKS = 8192, SECOND = 20, MINUTE = 60 * SECOND };

typedef struct Studio {
    Rulebook book; /* First, so that the state serves a rulebook's helpers too. */
    FilePath scratch;
    ReplaySettings settings;
    Archive *archive;
    uint64_t now_us;
    /* For each match: what `changed` last said, and how often it has. */
    uint64_t bytes[STUDIO_MATCHES];
    uint32_t changes[STUDIO_MATCHES];
    /* For each tick and eyes of the match last played: the digest of the real view. */
    uint64_t seen[STUDIO_TICKS][SEATS_MAX + 1];
} Studio;

int studio_set_up(void **state);
int studio_tear_down(void **state);
#define STUDIO_TEST(test) cmocka_unit_test_setup_teardown(test, studio_set_up, studio_tear_down)

/* As a restart of the server does. `wake` may be NULL. */
void studio_reopen(Studio *studio, void (*wake)(void *user), void *user);
/* Until the archive has nothing left to do. Returns what archive_update() does. */
uint64_t studio_settle(Studio *studio);

/* Of AI players named "Player 0" and so on. */
MatchDesc studio_desc(Studio *studio, uint64_t id, uint64_t seed, uint8_t players, uint8_t teams);
Match *studio_match(Studio *studio, uint64_t id, uint64_t seed);
/* Ticks, collects and clears the journal, as the runner does. */
void studio_play(Studio *studio, Match *match, uint32_t until_tick);
/* These destroy the match. Ending returns the hash of its world, and suspending its checkpoint. */
uint64_t studio_end(Studio *studio, Match *match);
Blob studio_suspend(Studio *studio, Match *match);
Match *studio_restore(Studio *studio, Blob saved);
/* A new holder for the seat, at a level of their own. */
void studio_take_over(Match *match, Seat seat, const char *name);

FilePath studio_path(const Studio *studio, uint64_t match, bool finished);
/* Release it with file_release(). */
Blob studio_read(const Studio *studio, uint64_t match, bool finished);
Record *studio_open(const Studio *studio, uint64_t match);
Verification studio_verify(const Studio *studio, uint64_t match);
/* Seeks there with each team's eyes and with none, and compares with `seen`. */
void studio_assert_shows(const Studio *studio, Record *record, uint32_t tick);

/* Of every cell of every row, and of which rows there are. */
uint64_t view_digest(const View *view);
/* With all of those bytes and no more to come. */
Record *record_of(Blob bytes);

/* May change the content. Returning false leaves the chunk out. */
typedef bool ChunkEditor(void *user, ChunkLabel label, Bytes *content);
/* The whole chunks of a file, edited and with new checksums. */
Bytes chunks_edit(Blob file, ChunkEditor *edit, void *user);
/* Whether those chunks hold the bytes, unpacked. */
bool chunks_hold(Blob file, const void *bytes, size_t size);
