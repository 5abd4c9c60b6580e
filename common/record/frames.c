/* Writing and parting frames. Every number is in LEB128. */
#include "common/record/frames.h"

#include "common/record/buffer.h"
#include "common/record/head.h"

enum {
    NUMBER_MAX_BYTES = 10,
    /* The mark of its table, its own, its mask, its cells and the end of its table. */
    ROW_MAX_BYTES = (4 + VIEW_CELLS_MAX) * NUMBER_MAX_BYTES,
    TABLE_BITS = 3,
    END = 0,
};
_Static_assert(VIEW_TABLES_MAX <= 1 << TABLE_BITS, "a table's mark has room for its number");

static uint8_t *put(uint8_t *at, uint64_t number)
{
    for (; number >= 0x80; number >>= 7)
        *at++ = (uint8_t)(number | 0x80);
    *at = (uint8_t)number;
    return at + 1;
}

static void add_number(Bytes *out, uint64_t number)
{
    const uint8_t *end = put(bytes_reserve(out, NUMBER_MAX_BYTES), number);
    out->size = (size_t)(end - out->bytes);
}

static uint64_t take(Blob *rest, bool *damaged)
{
    uint64_t number = 0;
    for (uint32_t shift = 0; shift < 64 && rest->size > 0; shift += 7) {
        const uint8_t byte = *rest->bytes++;
        rest->size--;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    *damaged = true;
    return END;
}

static uint64_t cell_number(const Field *field, int64_t value, uint32_t tick)
{
    if (!field_is_tick(field))
        return (uint64_t)(value - field->min);
    return (uint64_t)(value >= tick ? 2 * (value - tick) : 2 * (tick - value) - 1);
}

bool frame_cell_value(const Field *field, uint64_t number, uint32_t tick, int64_t *value)
{
    const uint64_t moment = number % 2 == 0 ? tick + number / 2 : tick - number / 2 - 1;
    *value = (int64_t)(field_is_tick(field) ? moment : (uint64_t)field->min + number);
    return *value >= field->min && *value <= field->max;
}

/* The cells that have changed, or without stamps those that are not at their defaults. */
static uint64_t cells_to_give(const ViewStore *store, const uint8_t *row, const uint32_t *stamps,
                              uint32_t since_tick)
{
    uint64_t cells = 0;
    for (uint32_t i = 0; i < store->cell_count; i++) {
        const bool given = stamps != NULL
                               ? stamps[1 + i] > since_tick
                               : view_cell_differs(&store->cells[i], row, store->defaults);
        cells |= (uint64_t)given << i;
    }
    return cells;
}

static uint8_t *put_row(uint8_t *at, const View *view, const ViewStore *store, uint32_t row,
                        uint64_t gap, uint32_t since_tick)
{
    if (!view->present[store->first + row])
        return put(at, gap << ROW_CHANGE_BITS | ROW_REMOVED);
    const uint8_t *value = view_store_row(store, row);
    const uint32_t *stamps = store->stamps == NULL ? NULL : view_store_stamps(store, row);
    const bool fresh = stamps == NULL || stamps[0] > since_tick;
    uint64_t cells = cells_to_give(store, value, fresh ? NULL : stamps, since_tick);
    at = put(put(at, gap << ROW_CHANGE_BITS | (fresh ? ROW_FRESH : ROW_CHANGED)), cells);
    for (; cells != 0; cells &= cells - 1) {
        const ViewCell *cell = &store->cells[__builtin_ctzll(cells)];
        at = put(at, cell_number(cell->field, field_load(cell->field, value + cell->offset),
                                 view->tick));
    }
    return at;
}

/* The first row from `index` on that has changed, or the count of rows. */
static uint32_t next_changed(const View *view, uint32_t index, uint32_t since_tick)
{
    for (uint32_t block = index / VIEW_BLOCK_ROWS; block < view_block_count(view); block++) {
        if (view->block_changed[block] <= since_tick)
            continue;
        const uint32_t first = block * VIEW_BLOCK_ROWS, end = first + VIEW_BLOCK_ROWS;
        for (index = index > first ? index : first; index < end && index < view->row_count; index++)
            if (view->changed[index] > since_tick && (since_tick > 0 || view->present[index]))
                return index;
    }
    return view->row_count;
}

void frame_begin(Bytes *out, uint32_t ticks_after_previous)
{
    add_number(out, ticks_after_previous);
}

void frame_add_view(Bytes *out, Team eyes, const View *view, uint32_t since_tick)
{
    uint32_t index = next_changed(view, 0, since_tick);
    while (index < view->row_count) {
        const uint32_t table = view_table_of(view, index);
        const ViewStore *store = &view->tables[table];
        add_number(out, ((uint32_t)(eyes + 1) << TABLE_BITS | table) + 1);
        for (uint32_t after = store->first; index < store->first + store->shape.capacity;) {
            const uint8_t *end = put_row(bytes_reserve(out, ROW_MAX_BYTES), view, store,
                                         index - store->first, index - after + 1, since_tick);
            out->size = (size_t)(end - out->bytes);
            after = index + 1;
            index = next_changed(view, after, since_tick);
        }
        add_number(out, END);
    }
}

void frame_end(Bytes *out)
{
    add_number(out, END);
}

/* Returns the mark of the next row, or END at the end of the frame. */
static uint64_t next_mark(FrameRows *rows)
{
    const uint64_t mark = rows->in_table ? take(&rows->rest, &rows->damaged) : END;
    if (mark != END)
        return mark;
    const uint64_t table = take(&rows->rest, &rows->damaged);
    rows->in_table = table != END;
    if (table == END)
        return END;
    rows->row.view = (uint32_t)((table - 1) >> TABLE_BITS);
    rows->row.table = (table - 1) % (1 << TABLE_BITS);
    rows->row.row = UINT32_MAX;
    const uint64_t first = take(&rows->rest, &rows->damaged);
    rows->damaged |= first == END || rows->row.view > SEATS_MAX;
    return first;
}

bool frame_rows_next(FrameRows *rows)
{
    FrameRow *row = &rows->row;
    const uint64_t mark = next_mark(rows), gap = mark >> ROW_CHANGE_BITS;
    if (mark == END)
        return false;
    const uint64_t change = mark % (1 << ROW_CHANGE_BITS), after = row->row + 1U;
    rows->damaged |= gap == 0 || after + gap > INT32_MAX || change > ROW_REMOVED;
    row->row += (uint32_t)gap;
    row->change = (RowChange)change;
    row->cells = change == ROW_REMOVED ? 0 : take(&rows->rest, &rows->damaged);
    for (uint64_t cells = row->cells; cells != 0; cells &= cells - 1)
        row->numbers[__builtin_ctzll(cells)] = take(&rows->rest, &rows->damaged);
    return !rows->damaged;
}

Frames frames_open(ChunkLabel label, Blob content)
{
    return (Frames){.rest = content, .tick = label.first_tick, .last_tick = label.last_tick};
}

bool frames_next(Frames *frames)
{
    const bool first = frames->body.size == 0;
    if (frames->damaged || frames->rest.size == 0) {
        frames->damaged |= first || frames->tick != frames->last_tick;
        return false;
    }
    const uint64_t ticks = take(&frames->rest, &frames->damaged);
    FrameRows rows = {.rest = frames->rest};
    while (frame_rows_next(&rows))
        continue;
    frames->damaged |=
        rows.damaged || (ticks == 0) != first || ticks > frames->last_tick - frames->tick;
    if (frames->damaged)
        return false;
    frames->tick += (uint32_t)ticks;
    frames->body = (Blob){frames->rest.bytes, frames->rest.size - rows.rest.size};
    frames->rest = rows.rest;
    return true;
}

bool frames_slice(Bytes *out, ChunkLabel *label, Blob content, uint32_t after_tick,
                  uint32_t last_tick)
{
    Frames frames = frames_open(*label, content);
    for (bool first = true; frames_next(&frames) && frames.tick <= last_tick;) {
        if (frames.tick <= after_tick)
            continue;
        if (first)
            label->first_tick = label->last_tick = frames.tick;
        frame_begin(out, frames.tick - label->last_tick);
        bytes_add(out, frames.body);
        label->last_tick = frames.tick;
        first = false;
    }
    return !frames.damaged;
}
