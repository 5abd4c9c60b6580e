/* Small files that only their owner may read, and that are never seen half written. */
#pragma once

#include <stddef.h>

/* Each function returns 0, or an errno value. */

/*
 * Makes the folders above `path` and locks the nearest, so that one process at a time reads and
 * then writes there. Closing `*folder` releases the lock.
 */
int private_file_lock(const char *path, int *folder);

/* Replaces or makes `path`, durably, inside its locked `folder`. */
int private_file_write(int folder, const char *path, const char *text, size_t size);
