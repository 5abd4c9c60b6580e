/* The file of one running match, as the archive's thread writes it. No descriptor is kept. */
#pragma once

#include "server/archive/disk.h"

/* Where a spectator can begin: a keyframe's setup, and the head that it was written under. */
typedef struct Entrance {
    uint32_t tick;
    uint32_t head_offset, setup_offset;
} Entrance;

typedef struct Reel {
    uint64_t match;
    uint32_t size;
    bool begun;
    bool stopped; /* Nothing more will be written. */
    bool finished;
    Entrance latest;
    Bytes entrances;
} Reel;

void reel_append(Reel *reel, Disk *disk, Blob drafts);
/* Gives the file the name of a replay, if there is one. */
void reel_finish(Reel *reel, Disk *disk);
