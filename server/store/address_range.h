/* Ranges of IPv4 addresses, written as in 192.0.2.0/24. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In host order, with both ends included. */
typedef struct AddressRange {
    uint32_t first, last;
} AddressRange;

/* A bare address is a range of one. Bits past the prefix are ignored. */
bool address_range_parse(AddressRange *range, const char *text);
void address_range_print(AddressRange range, char *out, size_t size);
