/*
 * Small YAML files of what the client remembers. None of it is worth refusing to play over, so a
 * fault is only a warning on standard error.
 */
#pragma once

#include "proto/field.h"

/* What the file lacks, or has wrong, takes its default. */
void saved_read(const char *folder, const char *name, const FieldTable *table, void *value);
void saved_write(const char *folder, const char *name, const FieldTable *table, const void *value);
