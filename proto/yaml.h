/* YAML for field tables, with every fault placed by file, line and field. */
#pragma once

#include <stdio.h>

#include "proto/field.h"

enum { YAML_FILE_MAX_BYTES = 1 << 20, YAML_FAULTS_MAX = 100 };

typedef struct YamlFile {
    const char *name; /* For messages. */
    /* The field of the root that the file holds, or NULL if it holds the whole root. */
    const char *field;
    Blob text;
} YamlFile;

/* Gets each fault as one line: `units.yaml:41: goblin.ability: no ability named "stabb" ...`. */
typedef void YamlReport(void *user, const char *fault);

/* Remembers where each value came from, for faults that only the caller can find. */
typedef struct YamlReader YamlReader;

YamlReader *yaml_reader_create(YamlReport *report, void *user);
void yaml_reader_destroy(YamlReader *reader);

/*
 * Reads the files in order over `root`, which holds defaults or earlier values. A struct merges by
 * field and a keyed list by id; any other list is replaced. A Ref may name an entry of any of the
 * files. A required field is due where its entry first appears. An ARRAY that is not required may
 * stop short. Reports every fault up to YAML_FAULTS_MAX, and returns whether there was none.
 */
bool yaml_reader_read(YamlReader *reader, const FieldTable *table, void *root,
                      const YamlFile *files, size_t file_count);

/* Reports a fault at the line that set `member`, or else at the entry around it. */
void yaml_reader_fault(YamlReader *reader, const void *member, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Writes YAML that reads back to the same value. */
bool yaml_write(const FieldTable *table, const void *root, FILE *out);
