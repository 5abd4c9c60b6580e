/* Text from outside: checking it, and making it safe to show. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Whether the bytes are UTF-8 with no control characters. */
bool text_is_valid(const char *bytes, size_t size);

/* Copies as many whole characters of UTF-8 as fit in `size` bytes with a terminator. */
void text_copy(char *out, size_t size, const char *text);

/* Puts '?' in place of broken UTF-8, and of whatever could move a cursor or turn a line around. */
void text_make_printable(char *text);
