/* Reading a whole file. */
#include "proto/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool file_read(const char *path, size_t limit, Blob *contents, Error *error)
{
    *contents = (Blob){0};
    FILE *file = fopen(path, "rbe");
    if (file == NULL)
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    /* A pipe has no size to ask for. Pages that the read does not reach cost nothing. */
    uint8_t *bytes = memory_resized(NULL, limit + 1, 1);
    const size_t size = fread(bytes, 1, limit + 1, file);
    const bool broken = ferror(file);
    const int cause = broken ? errno : EFBIG;
    fclose(file);
    if (broken || size > limit) {
        free(bytes);
        errno = cause;
        if (broken)
            return error_set(error, "cannot read %s: %s", path, strerror(cause));
        return error_set(error, "cannot read %s: it is larger than %zu bytes", path, limit);
    }
    bytes[size] = 0;
    *contents = (Blob){memory_resized(bytes, size + 1, 1), size};
    return true;
}

void file_release(Blob *contents)
{
    free((void *)contents->bytes);
    *contents = (Blob){0};
}
