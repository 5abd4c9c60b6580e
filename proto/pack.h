/* MessagePack for field tables. A struct is an array of its fields, in the table's order. */
#pragma once

#include "proto/error.h"
#include "proto/field.h"

/* Returns the bytes written, or 0 if they do not fit. Allocates nothing. */
size_t fields_pack(const FieldTable *table, const void *value, uint8_t *out, size_t capacity);

/*
 * Reads hostile bytes. Refuses a wrong type, a value out of bounds, bad text, a Ref to no entry, a
 * declared length longer than the input, and bytes left over; the error names the field. Missing
 * fields at the end of a struct take their defaults, so a table can grow.
 */
bool fields_unpack(const FieldTable *table, void *value, Blob input, Error *error);

/* The same for values that follow each other: reads one, and moves `input` past it. */
bool fields_unpack_next(const FieldTable *table, void *value, Blob *input, Error *error);

/* A tagged value is the array [tag, struct], where the tag picks one of several tables. */
typedef struct Tagged {
    const char *name;
    const FieldTable *table;
} Tagged;

size_t tagged_pack(const Tagged *choices, uint32_t tag, const void *value, uint8_t *out,
                   size_t capacity);
/* `value` has room for any of the `count` choices. Only the one that came is written. */
bool tagged_unpack(const Tagged *choices, uint32_t count, uint32_t *tag, void *value, Blob input,
                   Error *error);
