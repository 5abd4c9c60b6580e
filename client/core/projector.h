/* Shows a record through a Play, so that a game's own screen can draw it. */
#pragma once

#include "client/core/play.h"
#include "common/record/record.h"

typedef struct Projector Projector;

/* An instant of a record, and how it is seen. */
typedef struct Showing {
    double tick;
    double pace; /* As in a Moment. */
    Team eyes;   /* As for record_seek(). */
} Showing;

/* The record must have a tick that can be shown, and outlive it. */
Projector *projector_create(Record *record);
void projector_destroy(Projector *projector);

/* It has no seat, and takes no commands. */
Play *projector_play(const Projector *projector);

/* False unless the record is whole to its end. */
bool projector_result(const Projector *projector, MatchResult *result);

/* Sets what the play draws next. Anything but a short step on, with the same eyes, is a cut. */
void projector_show(Projector *projector, Showing showing);
