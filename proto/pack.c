/* Writing MessagePack. */
#include "proto/pack.h"

#include <msgpack.h>

#include "proto/walk.h"

typedef struct Output {
    uint8_t *bytes;
    size_t capacity;
    size_t size; /* Goes on counting past the capacity. */
} Output;

static int append(void *user, const char *bytes, size_t size)
{
    Output *output = user;
    if (size > 0 && output->size + size <= output->capacity)
        memcpy(output->bytes + output->size, bytes, size);
    output->size += size;
    return 0;
}

static void pack_struct(Output *output, const FieldTable *table, const void *value);

/* A packer made on the spot lets the compiler inline append(). */
#define PACKER(output) (&(msgpack_packer){(output), append})

static void pack_element(Output *output, const Field *field, const void *element)
{
    if (field->type == FIELD_BOOL) {
        if (field_load(field, element) != 0)
            msgpack_pack_true(PACKER(output));
        else
            msgpack_pack_false(PACKER(output));
    } else if (field_is_number(field)) {
        const int64_t number = field_load(field, element);
        msgpack_pack_int64(PACKER(output), number);
    } else if (field->type == FIELD_TEXT) {
        msgpack_pack_str_with_body(PACKER(output), element, strnlen(element, field->size - 1));
    } else if (field->type == FIELD_BLOB) {
        const Blob *blob = element;
        msgpack_pack_bin_with_body(PACKER(output), blob->bytes, blob->size);
    } else {
        pack_struct(output, field->table, element);
    }
}

static void pack_struct(Output *output, const FieldTable *table, const void *value)
{
    msgpack_pack_array(PACKER(output), table->count);
    for (uint32_t f = 0; f < table->count; f++) {
        const Field *field = &table->fields[f];
        const uint32_t count = field_count(field, value);
        if (field->capacity > 0)
            msgpack_pack_array(PACKER(output), count);
        for (uint32_t i = 0; i < count; i++)
            pack_element(output, field, field_element(field, value, i));
    }
}

size_t fields_pack(const FieldTable *table, const void *value, uint8_t *out, size_t capacity)
{
    Output output = {.capacity = capacity};
    output.bytes = out;
    pack_struct(&output, table, value);
    return output.size <= capacity ? output.size : 0;
}

size_t tagged_pack(const Tagged *choices, uint32_t tag, const void *value, uint8_t *out,
                   size_t capacity)
{
    Output output = {.capacity = capacity};
    output.bytes = out;
    msgpack_pack_array(PACKER(&output), 2);
    msgpack_pack_uint32(PACKER(&output), tag);
    pack_struct(&output, choices[tag].table, value);
    return output.size <= capacity ? output.size : 0;
}
