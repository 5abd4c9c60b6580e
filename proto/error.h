/* A failure in words: where, what, and what to do. */
#pragma once

#include <stdbool.h>

typedef struct Error {
    char text[512];
} Error;

/* Fills `error` and returns false, so that a failing function can end with `return error_set()`. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
