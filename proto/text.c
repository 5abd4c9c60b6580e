/* UTF-8 checks. */
#include "proto/text.h"

#include <stdint.h>
#include <string.h>

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xc0) == 0x80;
}

/* Returns the length of the first character, or 0 if it is broken or a control character. */
static size_t decode(const char *bytes, size_t size, uint32_t *code)
{
    static const uint32_t lowest_for_length[] = {0, 0, 0xa0, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)bytes[0];
    *code = lead;
    if (lead < 0x80)
        return lead >= 0x20 && lead != 0x7f;
    const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || length > size)
        return 0;
    *code = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!is_continuation(bytes[i]))
            return 0;
        *code = *code << 6 | ((uint8_t)bytes[i] & 0x3fU);
    }
    const bool surrogate = *code >= 0xd800 && *code <= 0xdfff;
    return *code >= lowest_for_length[length] && *code <= 0x10ffff && !surrogate ? length : 0;
}

bool text_is_valid(const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        uint32_t code;
        const size_t length = decode(bytes + at, size - at, &code);
        if (length == 0)
            return false;
        at += length;
    }
    return true;
}

void text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    while (length > 0 && is_continuation(text[length]))
        length--;
    memmove(out, text, length);
    out[length] = '\0';
}

/* Line and paragraph separators, and Unicode's Bidi_Control characters. */
static bool changes_layout(uint32_t code)
{
    return code == 0x61c || code == 0x200e || code == 0x200f ||
           (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

void text_make_printable(char *text)
{
    const size_t size = strlen(text);
    for (size_t at = 0; at < size;) {
        uint32_t code;
        const size_t length = decode(text + at, size - at, &code);
        if (length == 0 || changes_layout(code))
            text[at++] = '?';
        else
            at += length;
    }
}
