/* Which way a line of UTF-8 reads. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

/* Its first letter does not settle it alone: an English sentence may begin with a Hebrew name. */
static inline bool reads_leftwards(const char *text, int32_t length)
{
    int32_t first = 0, lead = 0;
    for (int32_t at = 0; at < length;) {
        UChar32 code_point = 0;
        U8_NEXT_OR_FFFD((const uint8_t *)text, at, length, code_point);
        const UCharDirection direction = u_charDirection(code_point);
        lead += (direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC) -
                (direction == U_LEFT_TO_RIGHT);
        first = first != 0 ? first : lead;
    }
    return first > 0 && lead > 0;
}
