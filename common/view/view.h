/*
 * A view: what one team may know, as tables of rows.
 *
 * A row is a struct of numbers that a field table describes. An absent row reads as its defaults.
 */
#pragma once

#include "proto/field.h"

enum { VIEW_TABLES_MAX = 12 };

typedef struct ViewTableShape {
    const FieldTable *fields;
    uint32_t capacity;
    bool whole;       /* Rows so small or short-lived that a change sends all of one. */
    bool terse;       /* EntityRows of a massed game, whose places are on a grid. */
    bool is_private;  /* Its row is a seat, and only that seat is sent it. No record has it. */
    const char *name; /* By which a replay finds it in a later release. */
} ViewTableShape;

typedef struct ViewShape {
    ViewTableShape tables[VIEW_TABLES_MAX];
    uint32_t table_count;
    /* Many frames go in one round trip, so a change is sent in two, and then only if both are lost.
     */
    bool is_brisk;
} ViewShape;

typedef struct View View;

/* A source remembers when each field changed, so that frames can be made from it. */
typedef enum ViewRole { VIEW_SOURCE, VIEW_COPY } ViewRole;

View *view_create(const ViewShape *shape, ViewRole role);
void view_destroy(View *view);
/* Makes a copy as it was when new: with no rows, and at tick 0. */
void view_clear(View *copy);

uint32_t view_tick(const View *view);
uint32_t view_capacity(const View *view, uint32_t table);
/* Every row from this one on is absent. */
uint32_t view_extent(const View *view, uint32_t table);
/* The table as an array, absent rows included. */
const void *view_rows(const View *view, uint32_t table);
/* NULL if the row is absent or beyond the table. */
const void *view_row(const View *view, uint32_t table, uint32_t row);
/* It is another number after any row of the table has changed. */
uint64_t view_edits(const View *view, uint32_t table);
/* Whether a row of a source has changed in a later tick than `tick`. */
bool view_changed_since(const View *view, uint32_t table, uint32_t row, uint32_t tick);

/* Changes from now on belong to `tick`, which is at least 1 and does not go back. */
void view_begin(View *view, uint32_t tick);
/* Every field of `value` must be within its bounds. */
void view_put(View *view, uint32_t table, uint32_t row, const void *value);
void view_remove(View *view, uint32_t table, uint32_t row);
/* Removes a row and tells nobody: for events, which a client drops by itself. */
void view_expire(View *view, uint32_t table, uint32_t row);
