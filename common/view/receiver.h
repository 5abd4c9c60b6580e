/* A copy of a view, kept up from frames that may be lost, late, repeated or hostile. */
#pragma once

#include "common/view/view.h"
#include "proto/match_messages.h"

typedef struct FrameReceiver FrameReceiver;

/*
 * Told of each change before it is made. `value` is NULL for a removal. Returning false refuses
 * the frame.
 */
typedef bool RowWatcher(void *user, uint32_t table, uint32_t row, const void *value, uint32_t tick);

FrameReceiver *frame_receiver_create(const ViewShape *shape, RowWatcher *watcher, void *user);
void frame_receiver_destroy(FrameReceiver *receiver);

/* False if the piece is malformed or refused. The view is then stale, but every row is sound. */
bool frame_receiver_read(FrameReceiver *receiver, const Frame *frame);

const View *frame_receiver_view(const FrameReceiver *receiver);
/* Whether all the pieces of some complete frame have come. */
bool frame_receiver_is_whole(const FrameReceiver *receiver);
/* Fills in the piece and its mask. */
void frame_receiver_acknowledge(const FrameReceiver *receiver, Input *input);
