/* The inside of a YamlReader: where each value came from, and faults placed there. */
#pragma once

#include "proto/yaml.h"

typedef int32_t OriginId;
enum { ORIGIN_NONE = -1 };

typedef struct Origin {
    OriginId parent;
    const char *file;
    size_t line;
    const char *name; /* A field's name or an entry's id; NULL for an element, "" for a file. */
    uint32_t index;   /* Of an element. */
    char *address;
    size_t size;             /* 0 once the list that held the value has been replaced. */
    const Field *field;      /* NULL for the root. */
    const FieldTable *table; /* If the value is a struct. */
    const char *ref_id;      /* Set until the Ref is resolved. */
    bool fresh;              /* Every older origin inside this value has been dropped. */
} Origin;

typedef struct KeptText KeptText;

struct YamlReader {
    YamlReport *report;
    void *user;
    uint32_t faults; /* Since the last read began. */
    Origin *origins;
    OriginId origin_count, origin_capacity;
    KeptText *texts;
};

/* Moves the origins, so hold ids and not pointers. */
OriginId origin_add(YamlReader *reader, Origin origin);
/* Forgets the older values in the memory of the newest origin. */
void origins_replace(YamlReader *reader);
/* A copy that lasts as long as the reader. */
const char *origin_keep_text(YamlReader *reader, const char *text);

/* A `line` of 0 is the origin's own. */
void origin_fault(YamlReader *reader, OriginId origin, size_t line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
