/* Single values: their bounds, and the ways that people write them. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "proto/text.h"
#include "proto/walk.h"

bool field_set_number(const Field *field, void *element, int64_t number, Error *error)
{
    if (number < field->min || number > field->max)
        return error_set(error, "%" PRId64 " is out of range: use %" PRId64 " to %" PRId64, number,
                         field->min, field->max);
    field_store(field, element, number);
    return true;
}

bool field_set_text(const Field *field, void *element, const char *bytes, size_t size, Error *error)
{
    if (size >= field->size)
        return error_set(error, "the text is too long: %zu bytes, and the most is %u", size,
                         field->size - 1);
    if (!text_is_valid(bytes, size))
        return error_set(error, "the text must be one line of UTF-8, with no control characters");
    if (size > 0)
        memcpy(element, bytes, size);
    memset((char *)element + size, 0, field->size - size);
    return true;
}

static bool parse_bool(const Field *field, void *element, const char *text, Error *error)
{
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "0", "1"};
    const int32_t index = names_find(NAMES(words, COUNT_OF(words)), text);
    if (index < 0)
        return error_set(error, "expected true or false, not \"%.64s\"", text);
    field_store(field, element, index % 2);
    return true;
}

static bool parse_int(const Field *field, void *element, const char *text, Error *error)
{
    char *end;
    errno = 0;
    /* Not base 0, which would read 010 as eight. */
    const int64_t number = strtoll(text, &end, strncasecmp(text, "0x", 2) == 0 ? 16 : 10);
    if (end == text || end[strspn(end, " ")] != '\0' || errno != 0)
        return error_set(error,
                         "expected a whole number from %" PRId64 " to %" PRId64 ", not \"%.64s\"",
                         field->min, field->max, text);
    return field_set_number(field, element, number, error);
}

static bool parse_choice(const Field *field, void *element, const char *text, Error *error)
{
    const Names choices = field_choices(field);
    const int32_t index = names_find(choices, text);
    if (index < 0)
        return error_set(error, "unknown value \"%.64s\" (%s)", text,
                         names_hint(choices, text).text);
    const bool flag = field->type == FIELD_FLAGS;
    field_store(field, element, flag ? field_load(field, element) | 1LL << index : index);
    return true;
}

static bool parse_color(const Field *field, void *element, const char *text, Error *error)
{
    if (text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7] != '\0')
        return error_set(error, "expected a colour such as \"#c08040\", not \"%.64s\"", text);
    field_store(field, element, strtol(text + 1, NULL, 16));
    return true;
}

bool field_parse(const Field *field, void *element, const char *text, Error *error)
{
    switch (field->type) {
    case FIELD_BOOL:
        return parse_bool(field, element, text, error);
    case FIELD_INT:
        return parse_int(field, element, text, error);
    case FIELD_ENUM:
    case FIELD_FLAGS:
        return parse_choice(field, element, text, error);
    case FIELD_COLOR:
        return parse_color(field, element, text, error);
    case FIELD_TEXT:
        return field_set_text(field, element, text, strlen(text), error);
    default:
        return error_set(error, "this cannot be given as text");
    }
}
