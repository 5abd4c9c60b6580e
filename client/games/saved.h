/*
 * Small YAML files of what the client remembers. None of it is worth refusing to play over, so a
 * fault is only a warning on standard error.
 */
#pragma once

#include "proto/field.h"

/* What the file lacks, or has wrong, takes its default. */
void saved_read(const char *folder, const char *name, const FieldTable *table, void *value);
/* A file with a fault, which may hold what could not be read, is kept as NAME.faulty. */
void saved_write(const char *folder, const char *name, const FieldTable *table, const void *value);
/*
 * The same, but a field that is as it was `before` stays as the file has it, for another client may
 * have changed it. The table has no lists or arrays.
 */
void saved_write_changes(const char *folder, const char *name, const FieldTable *table,
                         const void *before, const void *after);
