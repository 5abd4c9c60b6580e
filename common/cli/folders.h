/* Paths, and the folders where a program keeps its files. */
#pragma once

#include <limits.h>

#include "proto/error.h"

typedef struct FilePath {
    char text[PATH_MAX];
} FilePath;

/* Fails if the path is too long. An argument may be the old path. */
bool file_path_set(FilePath *path, Error *error, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

typedef enum XdgFolder { XDG_DATA, XDG_CONFIG } XdgFolder;

/* `inside`, such as "muster/server", under the user's folder of that kind. Makes nothing. */
bool folder_xdg(FilePath *path, XdgFolder kind, const char *inside, Error *error);

/* Makes a folder and those above it, for their owner only. Those that exist keep their mode. */
bool folder_make(const char *path, Error *error);
