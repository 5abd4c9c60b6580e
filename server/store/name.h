/* Players' names: which are allowed, and which count as the same. */
#pragma once

#include "proto/match_messages.h"

enum { NAME_CHARACTERS_MAX = 24, NAME_KEY_SIZE = 2048 };

typedef struct Name {
    char text[NAME_SIZE]; /* Composed and trimmed, with single plain spaces. */
    /* Two names are the same if either of these is. */
    char skeleton[NAME_KEY_SIZE];
    char folded_skeleton[NAME_KEY_SIZE];
} Name;

/* The error is in words for the player. */
bool name_parse(Name *name, const char *typed, Error *error);
