/* Writing one match's replay to a file, on the thread that ticks it. */
#pragma once

#include "server/match/match.h"

typedef struct SimRecord SimRecord;

/* Replaces what is at `path`, which must outlive it. */
SimRecord *sim_record_open(const char *path, Error *error);
/* After each tick of a match that is recorded. */
void sim_record_collect(SimRecord *record, Match *match);
/* False if anything could not be written. */
bool sim_record_close(SimRecord *record, Match *match, const MatchResult *result, Error *error);
