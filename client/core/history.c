/* The recent past of a view. */
#include "client/core/history.h"

#include <stdlib.h>

/* More frames than the longest delay spans, even with one for every command. */
enum { SNAPSHOTS = 8, EVENTS_WAITING_MAX = 2 * VIEW_EVENT_ROWS };

typedef struct Snapshot {
    uint32_t tick;
    EntityRow row; /* Generation 0 while the row was absent. */
} Snapshot;

typedef struct Track {
    uint32_t count;
    Snapshot snapshots[SNAPSHOTS];
} Track;

struct History {
    Track *tracks;
    uint32_t extent;
    /* An event is due with the frame that brought it, like the rows that it speaks of. */
    uint32_t due_tick[EVENTS_WAITING_MAX];
    EventRow waiting[EVENTS_WAITING_MAX], taken[EVENTS_WAITING_MAX];
    uint32_t waiting_count;
};

History *history_create(uint32_t entity_rows)
{
    History *history = memory_zeroed(1, sizeof *history);
    history->tracks = memory_zeroed(entity_rows, sizeof(Track));
    return history;
}

void history_destroy(History *history)
{
    free(history->tracks);
    free(history);
}

void history_restart(History *history, const View *view)
{
    for (uint32_t row = 0; row < history->extent; row++)
        history->tracks[row].count = 0;
    history->waiting_count = 0;
    for (uint32_t row = 0; row < view_extent(view, VIEW_ENTITIES); row++)
        history_record(history, VIEW_ENTITIES, row, view_row(view, VIEW_ENTITIES, row), 0);
}

void history_record(History *history, uint32_t table, uint32_t row, const void *value,
                    uint32_t tick)
{
    if (table == VIEW_ENTITIES) {
        Track *track = &history->tracks[row];
        track->snapshots[track->count++ % SNAPSHOTS] =
            (Snapshot){tick, value == NULL ? (EntityRow){0} : *(const EntityRow *)value};
        history->extent = row >= history->extent ? row + 1 : history->extent;
    } else if (table == VIEW_EVENTS && value != NULL &&
               history->waiting_count < EVENTS_WAITING_MAX) {
        history->due_tick[history->waiting_count] = tick;
        history->waiting[history->waiting_count++] = *(const EventRow *)value;
    }
}

uint32_t history_extent(const History *history)
{
    return history->extent;
}

const EntityRow *history_entity(const History *history, uint32_t row, double tick, Step *step)
{
    const Track *track = &history->tracks[row];
    if (track->count == 0)
        return NULL;
    const uint32_t oldest = track->count > SNAPSHOTS ? track->count - SNAPSHOTS : 0;
    uint32_t at = track->count - 1;
    while (at > oldest && track->snapshots[at % SNAPSHOTS].tick > tick)
        at--;
    const Snapshot *snapshot = &track->snapshots[at % SNAPSHOTS];
    if (snapshot->row.generation == 0 || (at == 0 && snapshot->tick > tick))
        return NULL;
    /* A step is reported by the frame after it began, so later frames may know of one under way. */
    *step = entity_row_step(&snapshot->row);
    while (++at < track->count) {
        const EntityRow *later = &track->snapshots[at % SNAPSHOTS].row;
        if (later->generation != snapshot->row.generation ||
            entity_row_step(later).depart_tick > tick)
            break;
        *step = entity_row_step(later);
    }
    return &snapshot->row;
}

uint32_t history_take_events(History *history, double tick, const EventRow **events)
{
    uint32_t taken = 0, kept = 0;
    for (uint32_t i = 0; i < history->waiting_count; i++) {
        if (history->due_tick[i] <= tick) {
            history->taken[taken++] = history->waiting[i];
        } else {
            history->due_tick[kept] = history->due_tick[i];
            history->waiting[kept++] = history->waiting[i];
        }
    }
    history->waiting_count = kept;
    *events = history->taken;
    return taken;
}
