/* A set of the seat's own entities, in the order in which they were chosen. */
#pragma once

#include "client/games/arena/scene.h"

typedef struct Selection {
    ViewId ids[ARENA_SELECTION_MAX];
    uint32_t count;
} Selection;

/* Empty for VIEW_ID_NONE. */
Selection selection_of(ViewId id);
bool selection_has(const Selection *selection, ViewId id);
void selection_add(Selection *selection, ViewId id);
void selection_toggle(Selection *selection, ViewId id);
/* Drops whatever is gone, or is not the seat's. A watcher, with none, may select anything. */
void selection_prune(Selection *selection, const View *view, Seat seat);
