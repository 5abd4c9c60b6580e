/*
 * Field tables: one description of a struct, which every codec walks.
 *
 * A row names a member (FIELD, ARRAY or LIST), says what it holds (AS_...), and may add a default
 * and a line for the reference docs:
 *
 *     {FIELD(Unit, health), AS_INT(1, 10000), .required = true, .doc = "Health when new."},
 *     {LIST(Unit, parts), AS_STRUCT(part_fields)},
 *
 * Described structs hold no pointers, except in a Blob, so they can be copied by assignment.
 * Whatever a codec has read is within the table's bounds, and its text is valid UTF-8.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "proto/memory.h"

typedef enum FieldType {
    FIELD_BOOL,
    FIELD_INT,    /* An integer of 1, 2, 4 or 8 bytes; signed exactly when `min` is negative. */
    FIELD_ENUM,   /* An index into `names`; the name itself in YAML and JSON. */
    FIELD_FLAGS,  /* A bit for each of `names`; a list of names in YAML and JSON. */
    FIELD_COLOR,  /* 0xRRGGBB in a uint32_t; "#rrggbb" in YAML and JSON. */
    FIELD_REF,    /* A Ref: an entry of the root's keyed list `target`; its id in YAML. */
    FIELD_TEXT,   /* A char array: UTF-8 with no control characters, and a terminator. */
    FIELD_BLOB,   /* A Blob of at most `max` bytes. MessagePack only. */
    FIELD_STRUCT, /* A struct described by `table`. */
} FieldType;

/* The index of an entry in a keyed list. */
typedef int16_t Ref;
enum { REF_NONE = -1 };

/* Bytes owned by someone else. After unpacking they point into the input. */
typedef struct Blob {
    const uint8_t *bytes;
    size_t size;
} Blob;

typedef struct FieldTable FieldTable;

typedef struct Field {
    const char *name;
    const char *doc;
    FieldType type;
    uint32_t offset;
    uint32_t size;         /* Of one element. */
    uint32_t capacity;     /* Elements of an ARRAY or LIST; 0 for a single value. */
    uint32_t count_offset; /* Of a LIST's uint16_t `NAME_count`. */
    bool counted;          /* A LIST. An ARRAY always has all of its elements. */
    /* A LIST of structs whose first field is the text `id`. In YAML it maps ids to entries. */
    bool keyed;
    bool required; /* YAML and JSON must give it. A required Ref is never REF_NONE. */
    bool secret;   /* A text that is never shown, and that YAML may not leave blank by accident. */
    bool fixed;    /* A setting that a running program cannot change. */
    int64_t min, max;
    int64_t fallback;          /* The default of a number. A Ref's is always REF_NONE. */
    const char *fallback_text; /* The default of a text. */
    const char *const *names;  /* Ends with NULL. */
    const char *target;
    const FieldTable *table;
} Field;

struct FieldTable {
    const Field *fields;
    uint32_t count;
    uint32_t size; /* Of the struct. */
    /* Optional, for a table that leaves out members which must not be 0: a value begins as this. */
    const void *blank;
};

#define FIELD_MEMBER(Type, member) (((Type *)0)->member)
#define FIELD(Type, member)                                                                        \
    .name = #member, .offset = offsetof(Type, member), .size = sizeof FIELD_MEMBER(Type, member)
#define ARRAY(Type, member)                                                                        \
    .name = #member, .offset = offsetof(Type, member),                                             \
    .size = sizeof FIELD_MEMBER(Type, member)[0], .capacity = COUNT_OF(FIELD_MEMBER(Type, member))
/* For a member that is known by another name. */
#define NAMED(key, Type, member)                                                                   \
    .name = (key), .offset = offsetof(Type, member), .size = sizeof FIELD_MEMBER(Type, member)
#define NAMED_ARRAY(key, Type, member)                                                             \
    .name = (key), .offset = offsetof(Type, member), .size = sizeof *FIELD_MEMBER(Type, member),   \
    .capacity = COUNT_OF(FIELD_MEMBER(Type, member))
#define LIST(Type, member)                                                                         \
    ARRAY(Type, member), .counted = true, .count_offset = offsetof(Type, member##_count)

/* Every type up to FIELD_REF has `min` and `max`, and is read with field_load(). */
#define AS_BOOL .type = FIELD_BOOL, .max = 1
#define AS_INT(low, high) .type = FIELD_INT, .min = (low), .max = (high)
#define AS_ENUM(list, count) .type = FIELD_ENUM, .names = (list), .max = (count)-1
#define AS_FLAGS(list, count) .type = FIELD_FLAGS, .names = (list), .max = (1LL << (count)) - 1
#define AS_COLOR .type = FIELD_COLOR, .max = 0xffffff
#define AS_REF(list) .type = FIELD_REF, .target = (list), .min = REF_NONE, .max = INT16_MAX
#define AS_TEXT .type = FIELD_TEXT
#define AS_BLOB(limit) .type = FIELD_BLOB, .max = (limit)
#define AS_STRUCT(fields) .type = FIELD_STRUCT, .table = &(fields)

#define FIELD_TABLE(Type, rows)                                                                    \
    {                                                                                              \
        .fields = (rows), .count = COUNT_OF(rows), .size = sizeof(Type)                            \
    }

#define FIELD_TABLE_OVER(value, rows)                                                              \
    {                                                                                              \
        .fields = (rows), .count = COUNT_OF(rows), .size = sizeof(value), .blank = &(value)        \
    }

/* `element` points at one element of the field, not at the struct. */
int64_t field_load(const Field *field, const void *element);
void field_store(const Field *field, void *element, int64_t number);

/* Gives every field its default and empties every list. Unused list elements are not touched. */
void fields_default(const FieldTable *table, void *value);
