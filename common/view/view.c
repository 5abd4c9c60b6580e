/* A view's rows, and when each changed. */
#include "common/view/layout.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/view/rows.h"

static void list_cells(ViewStore *store)
{
    const FieldTable *fields = store->shape.fields;
    ViewCell cells[VIEW_CELLS_MAX];
    for (uint32_t i = 0; i < fields->count; i++) {
        const Field *field = &fields->fields[i];
        const uint64_t span = (uint64_t)(field->max - field->min);
        assert(field->type <= FIELD_FLAGS && !field->counted && span > 0 && span <= UINT32_MAX);
        for (uint32_t k = 0; k == 0 || k < field->capacity; k++) {
            assert(store->cell_count < VIEW_CELLS_MAX);
            cells[store->cell_count++] =
                (ViewCell){.field = field,
                           .offset = (uint16_t)(field->offset + k * field->size),
                           .bits = (uint8_t)(64 - __builtin_clzll(span)),
                           .size = (uint8_t)field->size};
        }
    }
    store->cells = memory_zeroed(store->cell_count, sizeof cells[0]);
    memcpy(store->cells, cells, store->cell_count * sizeof cells[0]);
}

#define CELL_OF(member) cell_at(store, offsetof(EntityRow, member))

static uint64_t cell_at(const ViewStore *store, size_t offset)
{
    uint32_t i = 0;
    while (i < store->cell_count && store->cells[i].offset != offset)
        i++;
    assert(i < store->cell_count);
    return 1ULL << i;
}

static TerseCells *sort_terse_cells(const ViewStore *store)
{
    TerseCells *cells = memory_zeroed(1, sizeof *cells);
    cells->step = CELL_OF(place) | CELL_OF(from) | CELL_OF(step_ticks) | CELL_OF(arrive_tick);
    cells->shot = CELL_OF(cast_tick) | CELL_OF(cast_place);
    cells->facing = CELL_OF(facing);
    cells->bearing = cells->facing | CELL_OF(state) | CELL_OF(posture);
    cells->settled = view_all_cells(store) & ~(cells->step | cells->shot | cells->bearing);
    return cells;
}

static size_t stamps_size(const ViewStore *store)
{
    return (size_t)store->shape.capacity * (store->cell_count + 1) * sizeof(uint32_t);
}

static void create_store(ViewStore *store, const ViewTableShape *shape, ViewRole role)
{
    const uint32_t size = shape->fields->size;
    assert(size <= VIEW_ROW_MAX_BYTES);
    store->shape = *shape;
    list_cells(store);
    store->defaults = memory_zeroed(1, size);
    fields_default(shape->fields, store->defaults);
    store->rows = memory_zeroed(shape->capacity, size);
    /* Rows of zeros are left untouched, and take no memory until they are used. */
    const bool blank = memcmp(store->rows, store->defaults, size) == 0;
    for (uint32_t row = 0; !blank && row < shape->capacity; row++)
        memcpy(view_store_row(store, row), store->defaults, size);
    if (role == VIEW_SOURCE && !shape->whole)
        store->stamps = memory_sparse(stamps_size(store));
}

View *view_create(const ViewShape *shape, ViewRole role)
{
    View *view = memory_zeroed(1, sizeof *view);
    view->table_count = shape->table_count;
    view->is_brisk = shape->is_brisk;
    for (uint32_t i = 0; i < shape->table_count; i++) {
        create_store(&view->tables[i], &shape->tables[i], role);
        assert(!shape->tables[i].terse || i == VIEW_ENTITIES);
        if (shape->tables[i].terse)
            view->terse = sort_terse_cells(&view->tables[i]);
        view->tables[i].first = view->row_count;
        view->row_count += shape->tables[i].capacity;
    }
    view->present = memory_zeroed(view->row_count, sizeof(bool));
    if (role == VIEW_SOURCE) {
        view->changed = memory_zeroed(view_block_count(view), VIEW_BLOCK_ROWS * sizeof(uint32_t));
        view->block_changed = memory_zeroed(view_block_count(view), sizeof(uint32_t));
    }
    return view;
}

void view_destroy(View *view)
{
    if (view == NULL)
        return;
    for (uint32_t i = 0; i < view->table_count; i++) {
        free(view->tables[i].cells);
        free(view->tables[i].defaults);
        free(view->tables[i].rows);
        if (view->tables[i].stamps != NULL)
            memory_release_sparse(view->tables[i].stamps, stamps_size(&view->tables[i]));
    }
    free(view->terse);
    free(view->present);
    free(view->changed);
    free(view->block_changed);
    free(view);
}

void view_clear(View *copy)
{
    for (uint32_t table = 0; table < copy->table_count; table++)
        while (copy->tables[table].extent > 0)
            view_remove(copy, table, copy->tables[table].extent - 1);
    copy->tick = 0;
}

uint32_t view_tick(const View *view)
{
    return view->tick;
}

uint32_t view_capacity(const View *view, uint32_t table)
{
    return view->tables[table].shape.capacity;
}

uint32_t view_extent(const View *view, uint32_t table)
{
    return view->tables[table].extent;
}

const void *view_rows(const View *view, uint32_t table)
{
    return view->tables[table].rows;
}

const void *view_row(const View *view, uint32_t table, uint32_t row)
{
    const ViewStore *store = &view->tables[table];
    return row < store->extent && view->present[store->first + row] ? view_store_row(store, row)
                                                                    : NULL;
}

uint64_t view_edits(const View *view, uint32_t table)
{
    return view->tables[table].edits;
}

bool view_changed_since(const View *view, uint32_t table, uint32_t row, uint32_t tick)
{
    return view->changed[view->tables[table].first + row] > tick;
}

void view_begin(View *view, uint32_t tick)
{
    assert(tick > 0 && tick >= view->tick);
    view->tick = tick;
}

static void stamp_row(View *view, uint32_t index)
{
    if (view->changed == NULL)
        return;
    view->changed_tick = view->changed[index] = view->tick;
    view->block_changed[index / VIEW_BLOCK_ROWS] = view->tick;
}

/* Returns whether any cell differs: padding may, and is no change. */
static bool stamp_cells(const View *view, const ViewStore *store, uint32_t row, const void *value)
{
    bool differs = false;
    for (uint32_t i = 0; i < store->cell_count; i++) {
        if (!view_cell_differs(&store->cells[i], view_store_row(store, row), value))
            continue;
        differs = true;
        if (store->stamps != NULL)
            view_store_stamps(store, row)[1 + i] = view->tick;
    }
    return differs;
}

void view_put(View *view, uint32_t table, uint32_t row, const void *value)
{
    ViewStore *store = &view->tables[table];
    const uint32_t index = store->first + row, size = store->shape.fields->size;
    assert(row < store->shape.capacity);
    if (!view->present[index]) {
        view->present[index] = true;
        if (row >= store->extent)
            store->extent = row + 1;
        if (store->stamps != NULL)
            view_store_stamps(store, row)[0] = view->tick;
        stamp_row(view, index);
    } else if (memcmp(view_store_row(store, row), value, size) == 0) {
        return;
    } else if (stamp_cells(view, store, row, value)) {
        stamp_row(view, index);
    }
    store->edits++;
    memcpy(view_store_row(store, row), value, size);
}

void view_remove(View *view, uint32_t table, uint32_t row)
{
    ViewStore *store = &view->tables[table];
    if (!view->present[store->first + row])
        return;
    view->present[store->first + row] = false;
    store->edits++;
    memcpy(view_store_row(store, row), store->defaults, store->shape.fields->size);
    while (store->extent > 0 && !view->present[store->first + store->extent - 1])
        store->extent--;
    stamp_row(view, store->first + row);
}

void view_expire(View *view, uint32_t table, uint32_t row)
{
    view_remove(view, table, row);
    view->changed[view->tables[table].first + row] = 0;
}
