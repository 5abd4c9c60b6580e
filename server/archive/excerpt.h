/* Reading the next bytes of a feed, on the archive's thread. */
#pragma once

#include "server/archive/reel.h"

/* Begin it zeroed, with the match. */
typedef struct Cursor {
    uint64_t match;
    bool begun;
    ino_t inode; /* A file that has been replaced since then is gone. */
    uint64_t total, offset;
    uint32_t skip_to; /* The entrance's setup, until it is reached. */
    uint32_t sent_tick;
} Cursor;

typedef struct Excerpt {
    Bytes bytes;
    RecordEnd end;
    bool more; /* There is more that may be sent already. */
} Excerpt;

/* A piece of a finished replay. */
Excerpt excerpt_of_replay(Disk *disk, Cursor *cursor);
/* About a piece of what a spectator may have, with nothing later than `last_tick`. */
Excerpt excerpt_of_reel(Disk *disk, const Reel *reel, Cursor *cursor, uint32_t last_tick);
