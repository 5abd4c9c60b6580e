/* Files built into a program. The meson.build beside this says how. */
#pragma once

#include "proto/field.h"

typedef struct EmbeddedFile {
    const char *name; /* Without its folders. */
    Blob contents;    /* A zero byte follows them, uncounted. */
} EmbeddedFile;

typedef struct EmbeddedFiles {
    const EmbeddedFile *files; /* In the order that meson.build gave them. */
    size_t count;
} EmbeddedFiles;
