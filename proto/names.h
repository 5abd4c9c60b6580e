/* Looking up a name that a person typed, and saying what they may have meant. */
#pragma once

#include "proto/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* Rows that each start with a name: a `const char *`, or with `in_place` a char array. */
typedef struct Names {
    const void *rows;
    size_t count, stride;
    bool in_place;
} Names;

/* For an array of `const char *`, or of structs that start with one. */
#define NAMES(array, length) ((Names){(array), (length), sizeof(array)[0], false})

const char *names_at(Names names, size_t index);

/* Ignores the case of ASCII letters. Returns the index, or -1. */
int32_t names_find(Names names, const char *name);

/* The name that `wrong` is most likely a slip for, or NULL if none is close. */
const char *names_nearest(Names names, const char *wrong);

typedef struct Hint {
    char text[400];
} Hint;

/* `did you mean "stab"? Choose from: stab, heal`, or `choose from: stab, heal`. */
Hint names_hint(Names names, const char *wrong);
