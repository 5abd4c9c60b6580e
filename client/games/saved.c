/* Reads and atomically writes remembered values. */
#include "client/games/saved.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/cli/folders.h"
#include "common/link/private_file.h"
#include "proto/file.h"
#include "proto/memory.h"
#include "proto/yaml.h"

enum { SAVED_MAX_BYTES = 64 * 1024 };

static void warn(void *user, const char *fault)
{
    (void)user;
    fprintf(stderr, "muster: %s\n", fault);
}

static void keep_quiet(void *user, const char *fault)
{
    (void)user;
    (void)fault;
}

static bool path_of(FilePath *path, const char *folder, const char *name)
{
    Error error;
    const bool fits = file_path_set(path, &error, "%s/%s", folder, name);
    if (!fits)
        warn(NULL, error.text);
    return fits;
}

typedef enum Found { FOUND_NOTHING, FOUND_SOUND, FOUND_FAULTY } Found;

static Found load(const char *path, const FieldTable *table, void *value, YamlReport *report)
{
    YamlFile file = {.name = path};
    Error error;
    if (!file_read(path, SAVED_MAX_BYTES, &file.text, &error)) {
        if (errno == ENOENT)
            return FOUND_NOTHING;
        report(NULL, error.text);
        return FOUND_FAULTY;
    }
    YamlReader *reader = yaml_reader_create(report, NULL);
    const bool is_sound = yaml_reader_read(reader, table, value, &file, 1);
    yaml_reader_destroy(reader);
    file_release(&file.text);
    return is_sound ? FOUND_SOUND : FOUND_FAULTY;
}

void saved_read(const char *folder, const char *name, const FieldTable *table, void *value)
{
    fields_default(table, value);
    FilePath path;
    if (path_of(&path, folder, name))
        load(path.text, table, value, warn);
}

/* This and the other writers return 0, or an errno value. */
static int set_aside(const char *path)
{
    FilePath aside;
    Error error;
    if (!file_path_set(&aside, &error, "%s.faulty", path))
        return ENAMETOOLONG;
    if (rename(path, aside.text) != 0)
        return errno;
    fprintf(stderr, "muster: %s had a fault, and is kept as %s\n", path, aside.text);
    return 0;
}

static int write_yaml(int folder, const char *path, const FieldTable *table, const void *value)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL)
        return ENOMEM;
    const bool is_whole = yaml_write(table, value, out);
    const int failure =
        fclose(out) == 0 && is_whole ? private_file_write(folder, path, text, size) : ENOMEM;
    free(text);
    return failure;
}

static void copy_changes(const FieldTable *table, const char *before, const char *after, char *to)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        assert(field->capacity == 0);
        if (memcmp(before + field->offset, after + field->offset, field->size) != 0)
            memcpy(to + field->offset, after + field->offset, field->size);
    }
}

static int replace_file(const char *path, const FieldTable *table, const void *before,
                        const void *after)
{
    int folder = -1;
    int failure = private_file_lock(path, &folder);
    if (failure != 0)
        return failure;
    void *merged = memory_zeroed(1, table->size);
    fields_default(table, merged);
    const Found found = load(path, table, merged, keep_quiet);
    const bool merges = before != NULL && found == FOUND_SOUND;
    if (merges)
        copy_changes(table, before, after, merged);
    if (found == FOUND_FAULTY)
        failure = set_aside(path);
    if (failure == 0)
        failure = write_yaml(folder, path, table, merges ? merged : after);
    free(merged);
    close(folder);
    return failure;
}

void saved_write_changes(const char *folder, const char *name, const FieldTable *table,
                         const void *before, const void *after)
{
    FilePath path;
    const int failure =
        path_of(&path, folder, name) ? replace_file(path.text, table, before, after) : 0;
    if (failure != 0)
        fprintf(stderr, "muster: cannot write %s: %s\n", path.text, strerror(failure));
}

void saved_write(const char *folder, const char *name, const FieldTable *table, const void *value)
{
    saved_write_changes(folder, name, table, NULL, value);
}
