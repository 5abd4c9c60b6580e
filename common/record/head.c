/* Field tables as data: a tree of fields, listed level by level. */
#include "common/record/head.h"

#include <assert.h>
#include <stdlib.h>

#include "proto/bounds.h"
#include "proto/bytes.h"
#include "proto/pack.h"
#include "proto/sentences.h"
#include "proto/text.h"
#include "proto/walk.h"

enum { NODES_MAX = 2048, CHOICES_MAX = 2048, DEPTH_MAX = 8, FLAGS_MAX = 62, WORD_SIZE = 48 };
/* Of the structs that the tables describe. A setup is read at every keyframe. */
enum { RULES_MAX_BYTES = 32 * 1024 * 1024, STRUCT_MAX_BYTES = 256 * 1024 };
/* The tree's roots. Each of the view's tables is one more. */
enum { ROOT_RULES, ROOT_SETUP, ROOT_RESULT, ROOT_VIEW };

typedef struct Node {
    char name[WORD_SIZE];
    FieldType type;
    uint16_t parts; /* The next so many nodes of a struct, or choices of an enum or flags. */
    uint16_t capacity;
    bool counted;
    uint16_t text_size;
    int64_t min, max, fallback;
} Node;

typedef struct Outline {
    uint8_t roots;
    Node nodes[NODES_MAX];
    uint16_t nodes_count;
    char choices[CHOICES_MAX][WORD_SIZE];
    uint16_t choices_count;
} Outline;

struct Schema {
    Outline outline;
    Field fields[NODES_MAX];
    FieldTable tables[NODES_MAX]; /* For each node that is a struct. */
    uint8_t depths[NODES_MAX];
    const char *names[CHOICES_MAX];
};

static const Field title_rows[] = {
    {FIELD(RecordTitle, format), AS_U32},
    {FIELD(RecordTitle, simulation), AS_U32},
    {FIELD(RecordTitle, match), AS_U63},
    {FIELD(RecordTitle, game), AS_TEXT},
};
static const FieldTable title_fields = FIELD_TABLE(RecordTitle, title_rows);

static const Field node_rows[] = {
    {FIELD(Node, name), AS_TEXT},
    {FIELD(Node, type), AS_INT(0, FIELD_STRUCT)},
    {FIELD(Node, parts), AS_U16},
    {FIELD(Node, capacity), AS_U16},
    {FIELD(Node, counted), AS_BOOL},
    {FIELD(Node, text_size), AS_U16},
    {FIELD(Node, min), AS_INT(INT64_MIN, INT64_MAX)},
    {FIELD(Node, max), AS_INT(INT64_MIN, INT64_MAX)},
    {FIELD(Node, fallback), AS_INT(INT64_MIN, INT64_MAX)},
};
static const FieldTable node_fields = FIELD_TABLE(Node, node_rows);
_Static_assert(FIELD_REF == 5 && FIELD_STRUCT == 8, "files hold the numbers of the types");

static const Field outline_rows[] = {
    {FIELD(Outline, roots), AS_INT(ROOT_VIEW, ROOT_VIEW + VIEW_TABLES_MAX)},
    {LIST(Outline, nodes), AS_STRUCT(node_fields)},
    {LIST(Outline, choices), AS_TEXT},
};
static const FieldTable outline_fields = FIELD_TABLE(Outline, outline_rows);

static bool has_choices(FieldType type)
{
    return type == FIELD_ENUM || type == FIELD_FLAGS;
}

/* `below` gets each node's table, if it has one. */
static void add_node(Outline *outline, const FieldTable **below, const Field *field)
{
    assert(outline->nodes_count < NODES_MAX && field->type != FIELD_BLOB);
    below[outline->nodes_count] = field->table;
    Node *node = &outline->nodes[outline->nodes_count++];
    *node = (Node){.type = field->type,
                   .parts = field->table == NULL ? 0 : (uint16_t)field->table->count,
                   .capacity = (uint16_t)field->capacity,
                   .counted = field->counted,
                   .text_size = field->type == FIELD_TEXT ? (uint16_t)field->size : 0,
                   .min = field->min,
                   .max = field->max,
                   .fallback = field_default_number(field)};
    text_copy(node->name, WORD_SIZE, field->name);
    for (; has_choices(field->type) && node->parts < field_choices(field).count; node->parts++) {
        assert(outline->choices_count < CHOICES_MAX);
        text_copy(outline->choices[outline->choices_count++], WORD_SIZE, field->names[node->parts]);
    }
}

static void add_root(Outline *outline, const FieldTable **below, const char *name,
                     const FieldTable *table)
{
    add_node(outline, below, &(Field){.name = name, AS_STRUCT(*table)});
    outline->roots++;
}

void head_write(Bytes *out, const RecordTitle *title, const RecordTables *tables)
{
    Outline *outline = memory_zeroed(1, sizeof *outline);
    const FieldTable *below[NODES_MAX];
    add_root(outline, below, "rules", tables->rules);
    add_root(outline, below, "setup", tables->setup);
    add_root(outline, below, "result", tables->result);
    for (uint32_t i = 0; i < tables->view.table_count; i++)
        add_root(outline, below, tables->view.tables[i].name, tables->view.tables[i].fields);
    for (uint16_t node = 0; node < outline->nodes_count; node++)
        for (uint32_t i = 0; below[node] != NULL && i < below[node]->count; i++)
            add_node(outline, below, &below[node]->fields[i]);
    bytes_add_fields(out, &title_fields, title);
    bytes_add_fields(out, &outline_fields, outline);
    free(outline);
}

static bool node_is_sound(const Node *node)
{
    if (node->counted && node->capacity == 0)
        return false;
    switch (node->type) {
    case FIELD_STRUCT:
        return node->parts > 0;
    case FIELD_TEXT:
        return node->text_size > 0;
    case FIELD_BLOB:
        return false;
    case FIELD_ENUM:
        return node->min == 0 && node->max == node->parts - 1 && node->parts > 0;
    case FIELD_FLAGS:
        return node->min == 0 && node->parts <= FLAGS_MAX && node->max == (1LL << node->parts) - 1;
    default:
        return node->min <= node->max;
    }
}

/* A Ref becomes a plain number. What it refers to is checked with today's tables. */
static Field field_of(const Node *node)
{
    return (Field){.name = node->name,
                   .type = node->type == FIELD_REF ? FIELD_INT : node->type,
                   .size = node->type == FIELD_TEXT ? (node->text_size) : sizeof(int64_t),
                   .capacity = node->capacity,
                   .counted = node->counted,
                   .min = node->min,
                   .max = node->max,
                   .fallback = node->fallback};
}

/* Gives each node its parts. */
static bool link_nodes(Schema *schema)
{
    const Outline *outline = &schema->outline;
    uint32_t nodes = outline->roots, choices = 0;
    for (uint32_t i = 0; i < outline->nodes_count; i++) {
        const Node *node = &outline->nodes[i];
        if (i >= nodes || !node_is_sound(node) ||
            (i < outline->roots && node->type != FIELD_STRUCT))
            return false;
        schema->fields[i] = field_of(node);
        if (node->type == FIELD_STRUCT) {
            if (nodes + node->parts > outline->nodes_count || schema->depths[i] == DEPTH_MAX)
                return false;
            schema->tables[i] = (FieldTable){&schema->fields[nodes], node->parts, .size = 0};
            schema->fields[i].table = &schema->tables[i];
            memset(&schema->depths[nodes], schema->depths[i] + 1, node->parts);
            nodes += node->parts;
        } else if (has_choices(node->type)) {
            if (choices + node->parts > outline->choices_count)
                return false;
            schema->fields[i].names = &schema->names[choices];
            choices += node->parts;
        }
    }
    for (uint32_t i = 0; i < choices; i++)
        schema->names[i] = outline->choices[i];
    return nodes == outline->nodes_count;
}

/* Places the fields of the struct at `node`, each at a multiple of 8 bytes. */
static bool lay_out(Schema *schema, size_t node, uint32_t max_bytes)
{
    FieldTable *table = &schema->tables[node];
    const size_t first = (size_t)(table->fields - schema->fields);
    uint64_t size = 0;
    for (size_t i = first; i < first + table->count; i++) {
        Field *field = &schema->fields[i];
        if (field->type == FIELD_STRUCT && !lay_out(schema, i, max_bytes))
            return false;
        field->count_offset = (uint32_t)size;
        field->offset = (uint32_t)size + (field->counted ? 8 : 0);
        size = field->offset + (uint64_t)field->size * (field->capacity > 0 ? field->capacity : 1);
        size = (size + 7) / 8 * 8;
        if (size > max_bytes)
            return false;
    }
    schema->fields[node].size = table->size = (uint32_t)size;
    return true;
}

static bool build_tables(Schema *schema, RecordTables *tables)
{
    if (!link_nodes(schema))
        return false;
    *tables = (RecordTables){.rules = &schema->tables[ROOT_RULES],
                             .setup = &schema->tables[ROOT_SETUP],
                             .result = &schema->tables[ROOT_RESULT]};
    for (uint32_t root = 0; root < schema->outline.roots; root++) {
        if (!lay_out(schema, root, root == ROOT_RULES ? RULES_MAX_BYTES : STRUCT_MAX_BYTES))
            return false;
        if (root >= ROOT_VIEW)
            tables->view.tables[tables->view.table_count++] = (ViewTableShape){
                .fields = &schema->tables[root], .name = schema->fields[root].name};
    }
    return true;
}

bool head_read(Head *head, Blob content, Error *error)
{
    *head = (Head){.schema = memory_zeroed(1, sizeof(Schema))};
    if (!fields_unpack_next(&title_fields, &head->title, &content, error))
        return false;
    if (head->title.format != RECORD_FORMAT)
        return error_set(error, SAY_REPLAY_FORMAT, head->title.format, RECORD_FORMAT);
    return fields_unpack(&outline_fields, &head->schema->outline, content, error) &&
           (build_tables(head->schema, &head->tables) ||
            error_set(error, N_("its field tables make no sense")));
}

void head_release(Head *head)
{
    free(head->schema);
    *head = (Head){0};
}
