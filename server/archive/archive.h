/*
 * The folder of replays: writing each match's record, and feeding it to spectators and downloads.
 *
 * Its own thread does all that touches the disk, so no call here waits for it. The calls belong to
 * the loop's thread, and take effect in the order that they were made.
 */
#pragma once

#include "common/link/link.h"
#include "server/match/match.h"
#include "server/ops/settings.h"

typedef struct Archive Archive;

typedef struct ArchiveDesc {
    const char *folder;             /* Made if need be. */
    const ReplaySettings *settings; /* Must outlive the archive. */
    /* Called on the archive's thread when archive_update() has something to do. May be NULL. */
    void (*wake)(void *user);
    void *wake_user;
    /* From archive_update(): a finished match's replay now has this size, or with 0 is deleted. */
    void (*changed)(void *user, uint64_t match, uint64_t bytes);
    void *user;
} ArchiveDesc;

Archive *archive_open(const ArchiveDesc *desc, Error *error);
/* Writes what is waiting, and calls `changed` for it. Every feed must be closed first. */
void archive_close(Archive *archive);

/* The highest match that has a file, or 0. It blocks, so it is for the start. */
uint64_t archive_last_match(const Archive *archive);
/* Sends what feeds are owed. Returns when it must next be called, or UINT64_MAX. */
uint64_t archive_update(Archive *archive, uint64_t now_us);
/* Blocks until the thread has done all that it was given. For tests. */
void archive_settle(Archive *archive);

/*
 * Takes what the match has recorded. Call it after each batch of ticks, while no worker has the
 * match. One that was restored carries on in the file that it had.
 */
void archive_collect(Archive *archive, Match *match);
/* The same, with nothing left waiting for a fuller block. */
void archive_flush(Archive *archive, Match *match);
/* The last call for a match. `result` is NULL if it is only suspended; its feeds then end. */
void archive_finish(Archive *archive, Match *match, const MatchResult *result);

/* Puts `name` wherever the replay of a match that is not running has the player `erased`. */
void archive_rename(Archive *archive, uint64_t match, const char *erased, const char *name);

/* One client's stream of RecordPieces. It lasts until it is closed, even after its last piece. */
typedef struct Feed Feed;

typedef struct FeedDesc {
    LinkPeer *peer; /* Must outlive the feed. */
    uint64_t match;
    uint32_t number; /* The client's. */
    /*
     * Live, it begins at the newest keyframe that may be shown, and holds nothing of the last
     * `delay_ticks` until the match ends. Otherwise it is a finished replay, whole; a match that
     * has not finished is RECORD_GONE.
     */
    bool live;
    uint32_t delay_ticks;
} FeedDesc;

Feed *feed_open(Archive *archive, const FeedDesc *desc);
/* Any numbers are safe. */
void feed_acknowledge(Feed *feed, const RecordAck *ack);
void feed_close(Feed *feed);
