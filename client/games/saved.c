/* Reads and atomically writes remembered values. */
#include "client/games/saved.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/cli/folders.h"
#include "common/link/private_file.h"
#include "proto/file.h"
#include "proto/yaml.h"

enum { SAVED_MAX_BYTES = 64 * 1024 };

static void warn(void *user, const char *fault)
{
    (void)user;
    fprintf(stderr, "muster: %s\n", fault);
}

static bool path_of(FilePath *path, const char *folder, const char *name)
{
    Error error;
    const bool fits = file_path_set(path, &error, "%s/%s", folder, name);
    if (!fits)
        warn(NULL, error.text);
    return fits;
}

void saved_read(const char *folder, const char *name, const FieldTable *table, void *value)
{
    fields_default(table, value);
    FilePath path;
    YamlFile file = {.name = path.text};
    Error error;
    if (!path_of(&path, folder, name))
        return;
    if (!file_read(path.text, SAVED_MAX_BYTES, &file.text, &error)) {
        if (errno != ENOENT)
            warn(NULL, error.text);
        return;
    }
    YamlReader *reader = yaml_reader_create(warn, NULL);
    yaml_reader_read(reader, table, value, &file, 1);
    yaml_reader_destroy(reader);
    file_release(&file.text);
}

static int replace_file(const char *path, const char *text, size_t size)
{
    int folder = -1;
    int failure = private_file_lock(path, &folder);
    if (failure != 0)
        return failure;
    failure = private_file_write(folder, path, text, size);
    close(folder);
    return failure;
}

void saved_write(const char *folder, const char *name, const FieldTable *table, const void *value)
{
    FilePath path;
    char *text = NULL;
    size_t size = 0;
    FILE *out = path_of(&path, folder, name) ? open_memstream(&text, &size) : NULL;
    if (out == NULL)
        return;
    const bool is_whole = yaml_write(table, value, out);
    const int failure = fclose(out) == 0 && is_whole ? replace_file(path.text, text, size) : ENOMEM;
    if (failure != 0)
        fprintf(stderr, "muster: cannot write %s: %s\n", path.text, strerror(failure));
    free(text);
}
