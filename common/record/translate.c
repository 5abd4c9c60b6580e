/* From a record's own field tables to today's. */
#include "common/record/translate.h"

#include <stdlib.h>

#include "proto/bytes.h"
#include "proto/pack.h"
#include "proto/text.h"
#include "proto/walk.h"

static int64_t translate_flags(const Field *from, const Field *to, int64_t flags)
{
    int64_t known = 0;
    for (; flags != 0; flags &= flags - 1) {
        const int32_t bit =
            names_find(field_choices(to), from->names[__builtin_ctzll((uint64_t)flags)]);
        known |= bit < 0 ? 0 : 1LL << bit;
    }
    return known;
}

int64_t translate_number(const Field *from, const Field *to, int64_t number)
{
    if (from->type == FIELD_FLAGS && to->type == FIELD_FLAGS)
        return translate_flags(from, to, number);
    if (from->type == FIELD_ENUM && to->type == FIELD_ENUM) {
        const int32_t choice = names_find(field_choices(to), from->names[number]);
        return choice < 0 ? field_default_number(to) : choice;
    }
    return number < to->min ? to->min : number > to->max ? to->max : number;
}

static bool copy_struct(const FieldTable *from, const void *source, const FieldTable *to,
                        void *value, Error *error);

/* One whose type has changed keeps its default. */
static bool copy_element(const Field *from, const void *source, const Field *to, void *element,
                         Error *error)
{
    if (field_is_number(from) && field_is_number(to))
        field_store(to, element, translate_number(from, to, field_load(from, source)));
    else if (from->type == FIELD_TEXT && to->type == FIELD_TEXT)
        text_copy(element, to->size, source);
    else if (from->type == FIELD_STRUCT && to->type == FIELD_STRUCT)
        return copy_struct(from->table, source, to->table, element, error);
    return true;
}

static bool copy_field(const Field *from, const void *source, const Field *to, void *value,
                       Error *error)
{
    const uint32_t count = field_count(from, source);
    if (to->counted && !field_accepts_count(to, count, error))
        return false;
    field_set_count(to, value, count);
    for (uint32_t i = 0; i < count && i < field_count(to, value); i++) {
        void *element = field_element(to, value, i);
        field_default_element(to, element);
        if (!copy_element(from, field_element(from, source, i), to, element, error))
            return error_in_element(error, i);
    }
    return true;
}

/* `value` holds its defaults. */
static bool copy_struct(const FieldTable *from, const void *source, const FieldTable *to,
                        void *value, Error *error)
{
    for (const Field *field = to->fields; field < to->fields + to->count; field++) {
        const Field *old = fields_find(from, field->name);
        if (old != NULL && !copy_field(old, source, field, value, error))
            return error_in_field(error, field->name);
    }
    return true;
}

/* Unpacking is what checks that each Ref has an entry. */
static bool check(const FieldTable *table, void *value, Error *error)
{
    Bytes packed = {0};
    bytes_add_fields(&packed, table, value);
    const bool sound = fields_unpack(table, value, bytes_blob(&packed), error);
    free(packed.bytes);
    return sound;
}

bool translate_unpack(const FieldTable *from, Blob input, const FieldTable *to, void *value,
                      Error *error)
{
    void *source = memory_zeroed(1, from->size);
    fields_default(to, value);
    const bool sound = fields_unpack(from, source, input, error) &&
                       copy_struct(from, source, to, value, error) && check(to, value, error);
    free(source);
    return sound;
}
