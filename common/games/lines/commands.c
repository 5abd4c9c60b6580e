/* Commands in a bot's lines. */
#include "common/games/lines/requests.h"
#include "common/games/lines/terms.h"
#include "proto/walk.h"

enum { OWN_KEYS = 2 };

json_t *command_to_json(const Game *game, const Rules *rules, const Command *command)
{
    const CommandTerms *kind = &game->glossary->commands[command->kind];
    json_t *json = json_pack("{ss}", "kind", kind->name);
    for (const Term *term = kind->terms; term->key != NULL; term++) {
        const Column column = column_of(term, &command_fields, game, rules);
        json_object_set_new(json, term->key, column_to_json(&column, command));
    }
    return json;
}

static bool check_keys(const CommandTerms *kind, json_t *json, Error *error)
{
    const char *keys[OWN_KEYS + COMMAND_TERMS_MAX] = {"kind", "seat"}, *key;
    Names names = NAMES(keys, OWN_KEYS);
    for (const Term *term = kind->terms; term->key != NULL; term++)
        keys[names.count++] = term->key;
    const json_t *value;
    json_object_foreach (json, key, value) {
        const int32_t index = names_find(names, key);
        if (index < 0 || strcmp(keys[index], key) != 0)
            return error_set(error, "unknown key \"%.64s\" for %s (%s)", key, kind->name,
                             names_hint(names, key).text);
    }
    return true;
}

static bool read_term(const Obeyer *obeyer, const Term *term, const json_t *json, Command *command,
                      Error *error)
{
    const json_t *value = json_object_get(json, term->key);
    if (value == NULL || json_is_null(value))
        return term->optional || error_set(error, "%s: missing", term->key);
    const Column column = column_of(term, &command_fields, obeyer->game, obeyer->rules);
    return column_from_json(&column, command, value, error) || error_in_field(error, term->key);
}

static bool read_command(const Obeyer *obeyer, json_t *json, Command *command, Error *error)
{
    const Glossary *glossary = obeyer->game->glossary;
    uint32_t index;
    if (!json_is_object(json))
        return error_set(error, "expected an object");
    if (!name_from_json(NAMES(glossary->commands, glossary->command_count),
                        json_object_get(json, "kind"), &index, error))
        return error_in_field(error, "kind");
    const CommandTerms *kind = &glossary->commands[index];
    fields_default(&command_fields, command);
    command->kind = (uint8_t)index;
    if (!check_keys(kind, json, error))
        return false;
    for (const Term *term = kind->terms; term->key != NULL; term++)
        if (!read_term(obeyer, term, json, command, error))
            return false;
    return true;
}

static bool read_seat(const Obeyer *obeyer, const json_t *json, Seat *seat, Error *error)
{
    const json_t *value = json_object_get(json, "seat");
    const json_int_t number =
        value == NULL ? __builtin_ctz(obeyer->seats) : json_integer_value(value);
    *seat = (Seat)number;
    return ((value == NULL || json_is_integer(value)) && number >= 0 && number < SEATS_MAX &&
            (obeyer->seats >> number & 1) != 0) ||
           error_set(error, "seat: expected the number of a seat that you play");
}

void request_obey(const Request *request, const Obeyer *obeyer, Bytes *out)
{
    size_t index;
    json_t *json;
    json_array_foreach (request->commands, index, json) {
        Command command = {0};
        Seat seat;
        Error error;
        if (obeyer->game == NULL) {
            line_write(out, line_of_refusal(SEAT_NONE, json_incref(json), REFUSAL_NOT_PLAYING));
        } else if (!read_command(obeyer, json, &command, &error) ||
                   !read_seat(obeyer, json, &seat, &error)) {
            if (request->kind == REQUEST_STEP) {
                error_in_element(&error, index);
                error_in_field(&error, "commands");
            }
            line_write(out, line_of_error(request->line_number, &error));
        } else if (!obeyer->take(obeyer->user, seat, &command)) {
            line_write(out,
                       line_of_refusal(seat, command_to_json(obeyer->game, obeyer->rules, &command),
                                       REFUSAL_TOO_FAST));
        }
    }
}
