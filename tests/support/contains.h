/* Asserting on part of a text. */
#pragma once

#include <string.h>

#include "tests/support/test.h"

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (strstr((text), (part)) == NULL)                                                        \
            fail_msg("expected \"%s\" in: %s", (part), (text));                                    \
    } while (0)
