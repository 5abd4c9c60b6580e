/* A buffer that grows at its end. */
#pragma once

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
