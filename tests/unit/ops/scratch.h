/* A temporary folder for one test. */
#pragma once

#include "common/cli/folders.h"

FilePath scratch_create(void);
void scratch_remove(const FilePath *scratch);

FilePath scratch_path(const FilePath *scratch, const char *name);
FilePath scratch_write(const FilePath *scratch, const char *name, const char *text);

/* The permission bits. */
unsigned mode_of(const char *path);
