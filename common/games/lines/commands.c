/* Commands in a bot's lines. */
#include "common/games/lines/requests.h"
#include "common/games/lines/terms.h"
#include "proto/json.h"
#include "proto/walk.h"

enum { OWN_KEYS = 2 };

json_t *command_to_json(const Game *game, const Rules *rules, const Command *command)
{
    const CommandTerms *kind = &game->glossary->commands[command->kind];
    json_t *json = json_pack("{ss}", "kind", kind->name);
    for (const Term *term = kind->terms; term->key != NULL; term++) {
        const Column column = column_of(term, &command_fields, game, rules);
        json_object_set_new(json, term->key,
                            term->meaning == MEANING_ROLL ? game->glossary->roll_to_json(command)
                                                          : column_to_json(&column, command));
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
    if (term->meaning == MEANING_ROLL)
        return true; /* It comes last, because each part of it is a copy of the rest. */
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

/* Returns the number of commands that carry the order, or 0 for an error. */
static uint32_t read_order(const Obeyer *obeyer, json_t *json, Seat *seat,
                           Command commands[ORDER_COMMANDS_MAX], Error *error)
{
    const Glossary *glossary = obeyer->game->glossary;
    Command order = {0};
    if (!read_command(obeyer, json, &order, error) || !read_seat(obeyer, json, seat, error))
        return 0;
    for (const Term *term = glossary->commands[order.kind].terms; term->key != NULL; term++) {
        if (term->meaning != MEANING_ROLL)
            continue;
        const uint32_t count = glossary->roll_from_json(
            json_object_get(json, term->key), obeyer->setup->squads, &order, commands, error);
        return count > 0 ? count : error_in_field(error, term->key);
    }
    commands[0] = order;
    return 1;
}

static bool is_gesture(const Obeyer *obeyer, const json_t *json)
{
    static const char *const steer[] = {"steer"};
    return obeyer->game->glossary->gesture_keys != NULL &&
           name_from_json(NAMES(steer, 1), json_object_get(json, "kind"), &(uint32_t){0},
                          &(Error){0});
}

static bool obey_gesture(const Obeyer *obeyer, json_t *json, Error *error)
{
    Gesture gesture = {0}; /* A game has no keys for some of it. */
    Seat seat;
    json_t *keys = json_copy(json);
    json_object_del(keys, "kind");
    json_object_del(keys, "seat");
    const bool sound =
        read_seat(obeyer, json, &seat, error) &&
        fields_from_json(obeyer->game->glossary->gesture_keys, &gesture, keys, error);
    json_decref(keys);
    if (sound)
        obeyer->steer(obeyer->user, seat, &gesture);
    return sound;
}

static bool obey_order(const Obeyer *obeyer, json_t *json, Bytes *out, Error *error)
{
    if (is_gesture(obeyer, json))
        return obey_gesture(obeyer, json, error);
    Command commands[ORDER_COMMANDS_MAX];
    Seat seat;
    const uint32_t count = read_order(obeyer, json, &seat, commands, error);
    uint32_t taken = 0;
    while (taken < count && obeyer->take(obeyer->user, seat, &commands[taken]))
        taken++;
    if (taken < count)
        line_write(
            out, line_of_refusal(seat,
                                 command_to_json(obeyer->game, obeyer->rules, &commands[count - 1]),
                                 REFUSAL_TOO_FAST));
    return count > 0;
}

static void obey_focus(const Request *request, const Obeyer *obeyer, Bytes *out)
{
    if (request->focus == PLACE_NONE || obeyer->game->has_place(obeyer->setup, request->focus)) {
        obeyer->look_at(obeyer->user, request->focus);
        return;
    }
    Error error;
    error_set(&error, "focus: %d is not a place on the board", request->focus);
    line_write(out, line_of_error(request->line_number, &error));
}

void request_obey(const Request *request, const Obeyer *obeyer, Bytes *out)
{
    size_t index;
    json_t *json;
    if (request->has_focus && obeyer->game != NULL)
        obey_focus(request, obeyer, out);
    json_array_foreach (request->commands, index, json) {
        Error error;
        if (obeyer->game == NULL) {
            line_write(out, line_of_refusal(SEAT_NONE, json_incref(json), REFUSAL_NOT_PLAYING));
        } else if (!obey_order(obeyer, json, out, &error)) {
            if (request->kind == REQUEST_STEP) {
                error_in_element(&error, index);
                error_in_field(&error, "commands");
            }
            line_write(out, line_of_error(request->line_number, &error));
        }
    }
}
