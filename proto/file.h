/* Reading a whole file. */
#pragma once

#include "proto/error.h"
#include "proto/field.h"

/*
 * Refuses a file of more than `limit` bytes; the error names the path, and errno the cause. A zero
 * byte follows the contents, uncounted. Release them with file_release().
 */
bool file_read(const char *path, size_t limit, Blob *contents, Error *error);
void file_release(Blob *contents);
