/* Verifying a replay: simulating its journal again, and comparing each frame and hash. */
#pragma once

#include "server/games/rulebook.h"

typedef enum Finding {
    FINDING_AGREES, /* As far as the file goes. */
    FINDING_DIFFERS,
    FINDING_UNVERIFIABLE,
} Finding;

typedef struct Verification {
    Finding finding;
    Error why;      /* Unless it agrees. */
    uint32_t ticks; /* That were simulated, or the first that differs. */
    uint64_t hash;  /* Of the world after them, if it agrees. */
    bool finished;  /* The file has its result, and so is not cut off. */
} Verification;

/* The rules are the replay's own. The rulebook gives only the game's code. */
Verification replay_verify(const Rulebook *book, Blob file);
