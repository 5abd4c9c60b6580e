/* YAML text to libyaml's tree, within limits. */
#include "proto/yaml_load.h"

#include <ctype.h>
#include <string.h>

#include "proto/yaml.h"

static size_t line_at(Blob text, size_t offset)
{
    size_t line = 1;
    for (size_t i = 0; i < offset && i < text.size; i++)
        line += text.bytes[i] == '\n';
    return line;
}

/* In `{color: #c08040}` the comment swallows the brace, and the parser fails on a later line. */
static bool find_bare_color(Blob text, const yaml_parser_t *parser, size_t *line)
{
    size_t at_line = 1;
    for (size_t at = 0; at + 9 <= text.size && at_line <= parser->problem_mark.line + 1; at++) {
        at_line += text.bytes[at] == '\n';
        bool found = at_line > parser->context_mark.line && memcmp(text.bytes + at, ": #", 3) == 0;
        for (size_t i = 3; found && i < 9; i++)
            found = isxdigit(text.bytes[at + i]);
        if (found) {
            *line = at_line;
            return true;
        }
    }
    return false;
}

static bool explain(const yaml_parser_t *parser, Blob text, size_t *line, Error *error)
{
    const char *problem = parser->problem != NULL ? parser->problem : "out of memory";
    if (parser->error == YAML_READER_ERROR) {
        *line = line_at(text, parser->problem_offset);
        return error_set(error, "%s: save the file as UTF-8 text", problem);
    }
    if (find_bare_color(text, parser, line))
        return error_set(error, "# starts a comment: put the colour in quotes");
    *line = parser->problem_mark.line + 1;
    if (strstr(problem, "cannot start any token") != NULL)
        return error_set(error,
                         "not valid YAML: %s. Indent with spaces, not tabs, and quote text "
                         "that starts with a sign",
                         problem);
    const uint8_t *space = memmem(text.bytes, text.size, ":\xc2\xa0", 3);
    if (space != NULL)
        return error_set(
            error,
            "not valid YAML: %s. Line %zu has a no-break space after its colon: type a plain one",
            problem, line_at(text, (size_t)(space - text.bytes)));
    if (parser->context == NULL)
        return error_set(error, "not valid YAML: %s", problem);
    return error_set(error, "not valid YAML: %s (%s from line %zu)", problem, parser->context,
                     parser->context_mark.line + 1);
}

typedef struct Tally {
    int32_t depth, anchors, documents;
} Tally;

static bool count_event(Tally *tally, const yaml_event_t *event, Error *error)
{
    const yaml_event_type_t type = event->type;
    const bool is_scalar = type == YAML_SCALAR_EVENT;
    tally->documents += type == YAML_DOCUMENT_START_EVENT;
    tally->depth += type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
    tally->depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    tally->anchors += (is_scalar && event->data.scalar.anchor) ||
                      (type == YAML_MAPPING_START_EVENT && event->data.mapping_start.anchor) ||
                      (type == YAML_SEQUENCE_START_EVENT && event->data.sequence_start.anchor);
    if (is_scalar && memchr(event->data.scalar.value, 0, event->data.scalar.length) != NULL)
        return error_set(error, "text cannot hold a zero byte");
    /* A closing --- starts a document that holds one empty scalar. */
    if (tally->documents > 1 && (tally->depth > 0 || (is_scalar && event->data.scalar.length > 0)))
        return error_set(error, "a file holds one document: remove the --- above this line");
    if (tally->depth > YAML_DEPTH_MAX)
        return error_set(error, "nested more than %d deep", YAML_DEPTH_MAX);
    if (tally->anchors > YAML_ANCHORS_MAX)
        return error_set(error, "more than %d anchors", YAML_ANCHORS_MAX);
    return true;
}

/* libyaml's time grows with the square of depth and of anchors, so they are counted first. */
static bool check_limits(yaml_parser_t *parser, Blob text, size_t *line, Error *error)
{
    Tally tally = {0};
    for (;;) {
        yaml_event_t event;
        if (!yaml_parser_parse(parser, &event))
            return explain(parser, text, line, error);
        *line = event.start_mark.line + 1;
        const bool ended = event.type == YAML_STREAM_END_EVENT;
        const bool within = count_event(&tally, &event, error);
        yaml_event_delete(&event);
        if (ended || !within)
            return within;
    }
}

static bool start_parser(yaml_parser_t *parser, Blob text, Error *error)
{
    if (!yaml_parser_initialize(parser))
        return error_set(error, "out of memory");
    yaml_parser_set_input_string(parser, text.size > 0 ? text.bytes : (const uint8_t *)"",
                                 text.size);
    return true;
}

bool yaml_load(Blob text, yaml_document_t *document, size_t *line, Error *error)
{
    *line = 1;
    if (text.size > YAML_FILE_MAX_BYTES)
        return error_set(error, "the file is larger than %d bytes", YAML_FILE_MAX_BYTES);
    yaml_parser_t parser;
    if (!start_parser(&parser, text, error))
        return false;
    const bool within = check_limits(&parser, text, line, error);
    yaml_parser_delete(&parser);
    if (!within || !start_parser(&parser, text, error))
        return false;
    const bool loaded = yaml_parser_load(&parser, document) || explain(&parser, text, line, error);
    yaml_parser_delete(&parser);
    return loaded;
}
