/* The recent past of a view's entities and events, from which others are drawn. */
#pragma once

#include "client/core/play.h"

typedef struct History History;

History *history_create(uint32_t entity_rows);
void history_destroy(History *history);

/* Forgets everything, and begins again from the view as it is. */
void history_restart(History *history, const View *view);
/* A change that the frame of `tick` brought. `value` is NULL for a removal. */
void history_record(History *history, uint32_t table, uint32_t row, const void *value,
                    uint32_t tick);

/* No row from this on has ever held an entity. */
uint32_t history_extent(const History *history);
/* The entity that was in a row at that time, or NULL, and the step that it had last begun. */
const EntityRow *history_entity(const History *history, uint32_t row, double tick, Step *step);

/* Takes the events that have fallen due. They last until the next call. */
uint32_t history_take_events(History *history, double tick, const EventRow **events);

static inline Step entity_row_step(const EntityRow *row)
{
    return (Step){row->from, row->place, row->arrive_tick - row->step_ticks, row->arrive_tick};
}
