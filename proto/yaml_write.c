/* Writing YAML, by way of the JSON codec, which gives values the same shape. */
#include <yaml.h>

#include "proto/json.h"
#include "proto/yaml.h"

static int add_scalar(yaml_document_t *document, const char *text, yaml_scalar_style_t style)
{
    return yaml_document_add_scalar(document, NULL, (const yaml_char_t *)text, -1, style);
}

/* Returns the node's id, or 0 on failure. */
static int add_node(yaml_document_t *document, json_t *json)
{
    if (json_is_string(json))
        return add_scalar(document, json_string_value(json), YAML_DOUBLE_QUOTED_SCALAR_STYLE);
    if (json_is_object(json)) {
        const int node = yaml_document_add_mapping(document, NULL, YAML_BLOCK_MAPPING_STYLE);
        const char *name;
        json_t *member;
        json_object_foreach (json, name, member) {
            const int key = add_scalar(document, name, YAML_PLAIN_SCALAR_STYLE);
            const int value = add_node(document, member);
            if (!node || !key || !value ||
                !yaml_document_append_mapping_pair(document, node, key, value))
                return 0;
        }
        return node;
    }
    if (json_is_array(json)) {
        const bool block = json_is_object(json_array_get(json, 0));
        const int node = yaml_document_add_sequence(
            document, NULL, block ? YAML_BLOCK_SEQUENCE_STYLE : YAML_FLOW_SEQUENCE_STYLE);
        for (size_t i = 0; i < json_array_size(json); i++) {
            const int item = add_node(document, json_array_get(json, i));
            if (!node || !item || !yaml_document_append_sequence_item(document, node, item))
                return 0;
        }
        return node;
    }
    char word[32] = ""; /* A number, true, false or null. */
    json_dumpb(json, word, sizeof word - 1, JSON_ENCODE_ANY);
    return add_scalar(document, word, YAML_PLAIN_SCALAR_STYLE);
}

bool yaml_write(const FieldTable *table, const void *root, FILE *out)
{
    yaml_document_t document;
    if (!yaml_document_initialize(&document, NULL, NULL, NULL, 1, 1))
        return false;
    json_t *json = fields_to_json(table, root);
    const bool built = add_node(&document, json) != 0;
    json_decref(json);
    yaml_emitter_t emitter;
    if (!built || !yaml_emitter_initialize(&emitter)) {
        yaml_document_delete(&document);
        return false;
    }
    yaml_emitter_set_output_file(&emitter, out);
    yaml_emitter_set_unicode(&emitter, 1);
    yaml_emitter_set_width(&emitter, -1);
    /* Dumping deletes the document. */
    const bool written = yaml_emitter_dump(&emitter, &document) && yaml_emitter_close(&emitter);
    yaml_emitter_delete(&emitter);
    return written && fflush(out) == 0;
}
