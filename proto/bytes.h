/* A buffer that grows at its end, and reading one back. */
#pragma once

#include <string.h>

#include "proto/field.h"

typedef struct Bytes {
    uint8_t *bytes;
    size_t size, capacity;
} Bytes;

/* Makes room for `count` more, and returns where they go. The caller then adds to `size`. */
static inline uint8_t *bytes_reserve(Bytes *buffer, size_t count)
{
    if (buffer->size + count > buffer->capacity) {
        buffer->capacity = 2 * buffer->size + count;
        buffer->bytes = memory_resized(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->size;
}

static inline Blob bytes_blob(const Bytes *buffer)
{
    return (Blob){buffer->bytes, buffer->size};
}

static inline Blob blob_after(Blob blob, size_t count)
{
    return count == 0 ? blob : (Blob){blob.bytes + count, blob.size - count};
}

static inline bool blobs_are_equal(Blob a, Blob b)
{
    return a.size == b.size && (a.size == 0 || memcmp(a.bytes, b.bytes, a.size) == 0);
}

static inline void bytes_add(Bytes *buffer, Blob more)
{
    if (more.size == 0)
        return;
    memcpy(bytes_reserve(buffer, more.size), more.bytes, more.size);
    buffer->size += more.size;
}

/* For a buffer that is an array of one type. */
#define BYTES_PUSH(buffer, item) bytes_add(buffer, (Blob){(const uint8_t *)&(item), sizeof(item)})

/* As MessagePack. */
void bytes_add_fields(Bytes *buffer, const FieldTable *table, const void *value);
