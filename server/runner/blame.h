/*
 * Which match crashed the server. A fatal signal on a thread that is working on a match adds that
 * match to a file, for the next start to read. Signals belong to the process, and so does this.
 */
#pragma once

#include <stdint.h>

/* The path must last until blame_stop(). The handlers that were there before still run. */
void blame_start(const char *path);
void blame_stop(void);

/* What the calling thread is working on, or 0. */
void blame_set(uint64_t match);

uint32_t blame_count(uint64_t match);
/* Forgets every crash. */
void blame_clear(void);
