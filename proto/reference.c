/* A reference for people, in Markdown, from field tables. */
#include "proto/reference.h"

#include <assert.h>
#include <inttypes.h>

#include "proto/walk.h"

enum { PARTS_MAX = 64 };

/* A nested struct is described once, under the name of the first field that holds one. */
typedef struct Page {
    FILE *out;
    const Field *parts[PARTS_MAX];
    uint32_t part_count;
} Page;

static const char *part_name(Page *page, const Field *field)
{
    for (uint32_t i = 0; i < page->part_count; i++)
        if (page->parts[i]->table == field->table)
            return page->parts[i]->name;
    assert(page->part_count < PARTS_MAX);
    page->parts[page->part_count++] = field;
    return field->name;
}

static void write_type(Page *page, const Field *field)
{
    static const char *const names[] = {
        [FIELD_BOOL] = "boolean", [FIELD_INT] = "integer",  [FIELD_ENUM] = "one of",
        [FIELD_FLAGS] = "set of", [FIELD_COLOR] = "colour", [FIELD_REF] = "id",
        [FIELD_TEXT] = "text",    [FIELD_BLOB] = "bytes",   [FIELD_STRUCT] = "mapping"};
    if (field->capacity > 0)
        fprintf(page->out, "list of %s%u: ", field->counted ? "up to " : "", field->capacity);
    fputs(names[field->type], page->out);
}

/* The choices of an enum or of flags whose bits are in `mask`. */
static void write_choices(FILE *out, const Field *field, uint64_t mask, const char *quote)
{
    const Names choices = field_choices(field);
    const char *comma = "";
    for (size_t i = 0; i < choices.count; i++) {
        if ((mask >> i & 1) != 0) {
            fprintf(out, "%s%s%s%s", comma, quote, names_at(choices, i), quote);
            comma = ", ";
        }
    }
}

void reference_write_range(FILE *out, const Field *field)
{
    if (field->type == FIELD_INT) {
        fprintf(out, "%" PRId64 " to %" PRId64, field->min, field->max);
    } else if (field->type == FIELD_ENUM || field->type == FIELD_FLAGS) {
        write_choices(out, field, UINT64_MAX, "`");
    } else if (field->type == FIELD_REF) {
        fprintf(out, "[%s.yaml](#%syaml)", field->target, field->target);
    } else if (field->type == FIELD_TEXT) {
        fprintf(out, "up to %u byte%s", field->size - 1, field->size == 2 ? "" : "s");
    }
}

static void write_range(Page *page, const Field *field)
{
    if (field->type == FIELD_STRUCT) {
        const char *name = part_name(page, field);
        fprintf(page->out, "[%s](#%s)", name, name);
    } else {
        reference_write_range(page->out, field);
    }
}

static void write_default(FILE *out, const Field *field)
{
    const int64_t number = field_default_number(field);
    if (field_must_be_given(field)) {
        fputs("required", out);
    } else if (field->counted || field->type == FIELD_REF) {
        fputs("none", out);
    } else if (field->type == FIELD_BOOL) {
        fputs(number != 0 ? "`true`" : "`false`", out);
    } else if (field->type == FIELD_INT) {
        fprintf(out, "%" PRId64, number);
    } else if (field->type == FIELD_ENUM) {
        fprintf(out, "`%s`", field->names[number]);
    } else if (field->type == FIELD_FLAGS) {
        fputs("`[", out);
        write_choices(out, field, (uint64_t)number, "");
        fputs("]`", out);
    } else if (field->type == FIELD_COLOR) {
        fprintf(out, "`\"#%06" PRIx64 "\"`", (uint64_t)number);
    } else if (field->fallback_text != NULL) {
        fprintf(out, "`%s`", field->fallback_text);
    }
}

static void write_table(Page *page, FieldTable table)
{
    FILE *out = page->out;
    fputs("\n| Field | Type | Range | Default | Meaning |\n| --- | --- | --- | --- | --- |\n", out);
    for (const Field *field = table.fields; field < table.fields + table.count; field++) {
        fprintf(out, "| `%s` | ", field->name);
        write_type(page, field);
        fputs(" | ", out);
        write_range(page, field);
        fputs(" | ", out);
        write_default(out, field);
        fprintf(out, " | %s |\n", field->doc == NULL ? "" : field->doc);
    }
}

void reference_write(const FieldTable *root, FILE *out)
{
    Page page = {.out = out};
    uint32_t written = 0;
    for (const Field *file = root->fields; file < root->fields + root->count; file++) {
        fprintf(out, "\n## %s.yaml\n", file->name);
        if (file->keyed)
            fprintf(out, "\nUp to %u entries, each under its id.\n", file->capacity);
        write_table(&page, file->keyed ? field_entry_table(file) : *file->table);
        for (; written < page.part_count; written++) {
            fprintf(out, "\n### %s\n", page.parts[written]->name);
            write_table(&page, *page.parts[written]->table);
        }
    }
}
