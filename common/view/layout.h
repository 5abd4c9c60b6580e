/* The inside of a view, for the code that makes and reads its frames. */
#pragma once

#include <string.h>

#include "common/view/view.h"

enum { VIEW_CELLS_MAX = 64, VIEW_ROW_MAX_BYTES = 256, VIEW_BLOCK_ROWS = 32 };

/* One number of a row: a field, or one element of an array. */
typedef struct ViewCell {
    const Field *field;
    uint16_t offset;
    uint8_t bits, size;
} ViewCell;

typedef struct ViewStore {
    ViewTableShape shape;
    uint32_t first; /* Rows are also numbered through the whole view; this is its first. */
    uint32_t extent;
    uint32_t cell_count;
    uint64_t edits;
    ViewCell *cells;
    uint8_t *defaults;
    uint8_t *rows;
    /* In a source, unless rows go whole: when each row appeared, then when each cell changed. */
    uint32_t *stamps;
} ViewStore;

/* A bit for each cell of that kind. A facing is part of a bearing. */
typedef struct TerseCells {
    uint64_t step, shot, facing, bearing;
    uint64_t settled; /* The rest, which seldom change, and which a squad's men mostly share. */
} TerseCells;

struct View {
    ViewStore tables[VIEW_TABLES_MAX];
    uint32_t table_count, row_count;
    uint32_t tick;
    bool is_brisk;
    TerseCells *terse; /* Of its one terse table, or NULL. */
    bool *present;
    uint32_t *changed;       /* In a source: each row's last change, or 0. In whole blocks. */
    uint32_t *block_changed; /* The same for each VIEW_BLOCK_ROWS rows. */
    uint32_t changed_tick;   /* And for all of them. */
};

static inline bool view_cell_differs(const ViewCell *cell, const uint8_t *a, const uint8_t *b)
{
    /* With a constant size each is one comparison. */
    a += cell->offset;
    b += cell->offset;
    return cell->size == 1   ? *a != *b
           : cell->size == 2 ? memcmp(a, b, 2) != 0
           : cell->size == 4 ? memcmp(a, b, 4) != 0
                             : memcmp(a, b, 8) != 0;
}

static inline uint64_t view_all_cells(const ViewStore *store)
{
    return store->cell_count < 64 ? (UINT64_C(1) << store->cell_count) - 1 : UINT64_MAX;
}

/* A bit for each. */
static inline uint64_t view_cells_differing(const ViewStore *store, const uint8_t *a,
                                            const uint8_t *b)
{
    uint64_t cells = 0;
    for (uint32_t i = 0; i < store->cell_count; i++)
        cells |= (uint64_t)view_cell_differs(&store->cells[i], a, b) << i;
    return cells;
}

static inline uint8_t *view_store_row(const ViewStore *store, uint32_t row)
{
    return store->rows + (size_t)row * store->shape.fields->size;
}

static inline uint32_t *view_store_stamps(const ViewStore *store, uint32_t row)
{
    return store->stamps + (size_t)row * (store->cell_count + 1);
}

static inline uint32_t view_block_count(const View *view)
{
    return (view->row_count + VIEW_BLOCK_ROWS - 1) / VIEW_BLOCK_ROWS;
}

/* The table of a row that is numbered through the whole view. */
static inline uint32_t view_table_of(const View *view, uint32_t index)
{
    uint32_t table = view->table_count - 1;
    while (view->tables[table].first > index)
        table--;
    return table;
}

/* How a frame carries a row. */
typedef enum RowChange { ROW_CHANGED, ROW_FRESH, ROW_REMOVED } RowChange;
enum { ROW_CHANGE_BITS = 2 };
