/* Where each value came from, and faults placed there. */
#include "proto/yaml_origins.h"

#include <stdarg.h>
#include <stdlib.h>

#include "proto/text.h"
#include "proto/walk.h"

enum { KEPT_TEXT_MAX_BYTES = 512 };

struct KeptText {
    KeptText *next;
    char text[];
};

typedef struct Path {
    char text[256];
} Path;

YamlReader *yaml_reader_create(YamlReport *report, void *user)
{
    YamlReader *reader = memory_zeroed(1, sizeof *reader);
    reader->report = report;
    reader->user = user;
    return reader;
}

void yaml_reader_destroy(YamlReader *reader)
{
    if (reader == NULL)
        return;
    for (KeptText *kept = reader->texts, *next; kept != NULL; kept = next) {
        next = kept->next;
        free(kept);
    }
    free(reader->origins);
    free(reader);
}

OriginId origin_add(YamlReader *reader, Origin origin)
{
    if (reader->origin_count == reader->origin_capacity) {
        reader->origin_capacity = reader->origin_capacity * 2 + 64;
        reader->origins =
            memory_resized(reader->origins, (size_t)reader->origin_capacity, sizeof origin);
    }
    if (origin.file == NULL)
        origin.file = reader->origins[origin.parent].file;
    reader->origins[reader->origin_count] = origin;
    return reader->origin_count++;
}

static bool holds(const char *address, size_t size, const void *member)
{
    return (uintptr_t)member - (uintptr_t)address < size;
}

void origins_replace(YamlReader *reader)
{
    Origin *newest = &reader->origins[reader->origin_count - 1];
    newest->fresh = true;
    for (OriginId i = reader->origin_count - 2; i >= 0; i--) {
        Origin *origin = &reader->origins[i];
        const bool is_last = origin->fresh && origin->size >= newest->size &&
                             holds(origin->address, origin->size, newest->address);
        if (holds(newest->address, newest->size, origin->address) && origin->size <= newest->size) {
            origin->size = 0;
            origin->ref_id = NULL;
        }
        if (is_last)
            break;
    }
}

const char *origin_keep_text(YamlReader *reader, const char *text)
{
    const size_t size = strnlen(text, KEPT_TEXT_MAX_BYTES) + 1;
    KeptText *kept = memory_zeroed(1, sizeof *kept + size);
    text_copy(kept->text, size, text);
    kept->next = reader->texts;
    reader->texts = kept;
    return kept->text;
}

static void path_add(Path *path, const char *name, size_t index)
{
    const size_t used = strlen(path->text), room = sizeof path->text - used;
    if (name == NULL)
        snprintf(path->text + used, room, "[%zu]", index);
    else
        snprintf(path->text + used, room, "%s%s", used > 0 ? "." : "", name);
}

static Path path_of(const YamlReader *reader, OriginId id)
{
    if (id == ORIGIN_NONE)
        return (Path){""};
    const Origin *origin = &reader->origins[id];
    Path path = path_of(reader, origin->parent);
    path_add(&path, origin->name, origin->index);
    return path;
}

/* Goes on from a struct to the field of it that holds `member`. */
static void path_extend(Path *path, const FieldTable *table, const char *value, const char *member)
{
    for (uint32_t i = 0; table != NULL && i < table->count; i++) {
        const Field *field = &table->fields[i];
        const char *first = field_element(field, value, 0);
        if (!holds(first, (size_t)field->size * field_count(field, value), member))
            continue;
        const size_t index = (size_t)(member - first) / field->size;
        path_add(path, field->name, 0);
        if (field->capacity > 0)
            path_add(path, field->keyed ? names_at(field_ids(field, value), index) : NULL, index);
        const char *element = field_element(field, value, index);
        if (member != element || !field->keyed)
            path_extend(path, field->table, element, member);
    }
}

__attribute__((format(printf, 5, 0))) static void report(YamlReader *reader, const char *file,
                                                         size_t line, const Path *path,
                                                         const char *format, va_list arguments)
{
    if (++reader->faults > YAML_FAULTS_MAX + 1)
        return;
    char message[sizeof(Error)] = "too many faults; fix those above first";
    const bool last = reader->faults > YAML_FAULTS_MAX;
    if (!last)
        vsnprintf(message, sizeof message, format, arguments);
    const char *place = last ? "" : path->text;
    char fault[KEPT_TEXT_MAX_BYTES + 1024];
    snprintf(fault, sizeof fault, "%s:%zu: %s%s%s", file, line, place, *place ? ": " : "", message);
    text_make_printable(fault);
    reader->report(reader->user, fault);
}

void origin_fault(YamlReader *reader, OriginId origin, size_t line, const char *format, ...)
{
    const Origin *at = &reader->origins[origin];
    const Path path = path_of(reader, origin);
    va_list arguments;
    va_start(arguments, format);
    report(reader, at->file, line > 0 ? line : at->line, &path, format, arguments);
    va_end(arguments);
}

/* The smallest value that holds `member`, as it was last set. */
static OriginId origin_around(const YamlReader *reader, const void *member)
{
    OriginId best = ORIGIN_NONE;
    for (OriginId i = 0; i < reader->origin_count; i++) {
        const Origin *origin = &reader->origins[i];
        if (holds(origin->address, origin->size, member) &&
            (best == ORIGIN_NONE || origin->size <= reader->origins[best].size))
            best = i;
    }
    return best;
}

void yaml_reader_fault(YamlReader *reader, const void *member, const char *format, ...)
{
    const OriginId id = origin_around(reader, member);
    const Origin at = id != ORIGIN_NONE ? reader->origins[id] : (Origin){.file = "?", .line = 1};
    Path path = path_of(reader, id);
    if (member != at.address || at.field == NULL)
        path_extend(&path, at.table, at.address, member);
    va_list arguments;
    va_start(arguments, format);
    report(reader, at.file, at.line, &path, format, arguments);
    va_end(arguments);
}
