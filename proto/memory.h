/* Allocation that cannot fail: every size is bounded before it gets here. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Both abort when the system has no memory left. Release with free(). */
void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resized(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

/* Zeroed, and resident only where it is written: for a table that is mostly empty. */
void *memory_sparse(size_t bytes) __attribute__((returns_nonnull));
void memory_release_sparse(void *memory, size_t bytes);
