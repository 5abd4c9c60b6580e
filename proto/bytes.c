/* Filling a buffer. */
#include "proto/bytes.h"

#include "proto/pack.h"

void bytes_add_fields(Bytes *buffer, const FieldTable *table, const void *value)
{
    size_t size = 0;
    for (size_t room = 64; size == 0; room *= 8)
        size = fields_pack(table, value, bytes_reserve(buffer, room), room);
    buffer->size += size;
}
