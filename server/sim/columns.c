/* Saving and loading columns. Values are little-endian, as on every processor that is supported. */
#include "server/sim/columns.h"

#include <stdio.h>
#include <string.h>

#include "proto/pack.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "columns are saved as they lie");

typedef struct SavedColumn {
    char name[64];
    uint32_t size;
    Blob values;
} SavedColumn;

static const Field column_rows[] = {
    {FIELD(SavedColumn, name), AS_TEXT},
    {FIELD(SavedColumn, size), AS_INT(1, UINT16_MAX)},
    {FIELD(SavedColumn, values), AS_BLOB(INT32_MAX)},
};
static const FieldTable column_fields = FIELD_TABLE(SavedColumn, column_rows);

static size_t bytes_of(const Column *column)
{
    return (size_t)column->size * column->count;
}

void columns_save(const World *world, Bytes *out)
{
    for (const Column *column = world->columns; column < world->columns + world->column_count;
         column++) {
        SavedColumn saved = {.size = column->size, .values = {column->values, bytes_of(column)}};
        snprintf(saved.name, sizeof saved.name, "%s", column->name);
        const size_t room = 2 * sizeof saved + saved.values.size;
        out->size += fields_pack(&column_fields, &saved, bytes_reserve(out, room), room);
    }
}

bool columns_load(World *world, Blob saved, Error *error)
{
    while (saved.size > 0) {
        SavedColumn found;
        if (!fields_unpack_next(&column_fields, &found, &saved, error))
            return false;
        for (Column *column = world->columns; column < world->columns + world->column_count;
             column++) {
            if (strcmp(column->name, found.name) != 0)
                continue;
            if (found.size != column->size || found.values.size != bytes_of(column))
                return error_set(error, "its column %s has another shape now", found.name);
            memcpy(column->values, found.values.bytes, found.values.size);
        }
    }
    return true;
}
