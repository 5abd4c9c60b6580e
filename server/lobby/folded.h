/* A name or a title without its letter case, in any script: for finding and filtering. */
#pragma once

#include "proto/match_messages.h"

typedef struct Folded {
    char text[2 * NAME_SIZE];
} Folded;

Folded folded_of(const char *text);
/* An empty part is in everything. */
bool folded_contains(const Folded *whole, const Folded *part);
