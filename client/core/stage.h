/* Turns a view's past and the seat's predicted future into the actors of one instant. */
#pragma once

#include "client/core/history.h"

typedef struct Stage Stage;

/* What predictions are made from. */
typedef struct Outlook {
    const View *view;
    const PendingCommand *pending;
    uint32_t pending_count;
    bool changed; /* Since the last instant. */
} Outlook;

/* The briefing must outlive it. */
Stage *stage_create(const Game *game, const Briefing *briefing, uint32_t entity_rows);
void stage_destroy(Stage *stage);

/* Fills in the moment's actors, for its times. */
void stage_set(Stage *stage, History *history, const Outlook *outlook, Moment *moment);
/* In tiles: how far new predictions have moved the seat's own, all told. */
double stage_corrected(const Stage *stage);
