/* The loop's side of the archive, shared by archive.c and feeds.c. */
#pragma once

#include <stdatomic.h>

#include "server/archive/archive.h"
#include "server/archive/excerpt.h"
#include "server/match/workers.h"

typedef struct Tape Tape;
typedef struct Errand Errand;

/* Work for the thread. It is the first member of what the work needs, and is freed once done. */
struct Errand {
    Job job;
    void (*run)(Errand *errand, Disk *disk);
    void (*done)(Errand *errand); /* Then, on the loop. May be NULL. */
    Archive *archive;
    Tape *tape; /* Held until then. May be NULL. */
    ReplaySettings settings;
    Bytes changes;
};

typedef enum TapeState { TAPE_RUNNING, TAPE_FINISHED, TAPE_SUSPENDED } TapeState;

LIST_HEAD(FeedList, Feed);
typedef struct FeedList FeedList;

/* A match that is being recorded. It lasts while it runs, or a feed or an errand holds it. */
struct Tape {
    LIST_ENTRY(Tape) link;
    uint64_t match;
    uint32_t holders;
    TapeState state;
    bool stopped; /* The rest of the match goes unrecorded. */
    uint32_t tick_hz;
    uint32_t tick, given_tick; /* Of the match, and of what the thread has been given. */
    FeedList feeds;
    JobList after; /* Errands that wait until it no longer runs. */
    Reel reel;     /* The thread's. */
};

enum { ARCHIVE_BUCKETS = 1024 };

struct Archive {
    ArchiveDesc desc;
    Workers *thread;
    LIST_HEAD(, Tape) running[ARCHIVE_BUCKETS];
    FeedList early; /* Live feeds of matches that have not been collected yet. */
    uint32_t errands_out;
    atomic_size_t waiting_bytes;
    bool warned; /* That too many are waiting. */
    ReplaySettings swept_with;
    uint64_t sweep_us;
    Disk disk; /* The thread's. */
};

void errand_send(Archive *archive, Errand *errand);
/* NULL unless the match is running. */
Tape *tape_find(Archive *archive, uint64_t match);
void tape_release(Tape *tape);

/* Gives a new tape the feeds that have been waiting for it. */
void feeds_adopt(Archive *archive, Tape *tape);
/* Ends the early feeds that have waited too long. Returns when to call it next, or UINT64_MAX. */
uint64_t feeds_expire(Archive *archive, uint64_t now_us);
/* How long the tape's drafts may wait, for its feeds to be on time. */
uint32_t feeds_patience_ticks(const Tape *tape);
/* The tape has moved on. `changed`: in more than its ticks. */
void feeds_stir(Tape *tape, bool changed);
