/* Allocation that cannot fail. */
#include "proto/memory.h"

#include <stdio.h>
#include <stdlib.h>

static void *or_abort(void *memory)
{
    if (memory == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_zeroed(size_t count, size_t size)
{
    return or_abort(calloc(count > 0 ? count : 1, size));
}

void *memory_resized(void *memory, size_t count, size_t size)
{
    return or_abort(reallocarray(memory, count > 0 ? count : 1, size));
}
