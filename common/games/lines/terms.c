/* The names that every game shares, and a term's value in JSON. */
#include "common/games/lines/terms.h"

#include "proto/walk.h"

const char *const refusal_names[] = {
    [REFUSAL_NONE] = "none",
    [REFUSAL_MALFORMED] = "malformed",
    [REFUSAL_TOO_FAST] = "too_fast",
    [REFUSAL_NOT_PLAYING] = "not_playing",
    [REFUSAL_NOT_YOURS] = "not_yours",
    [REFUSAL_UNSEEN] = "unseen",
    [REFUSAL_BAD_TARGET] = "bad_target",
    [REFUSAL_OFF_BOARD] = "off_board",
    [REFUSAL_NOT_LEARNED] = "not_learned",
    [REFUSAL_NOT_MEMORISED] = "not_memorised",
    [REFUSAL_COOLDOWN] = "cooldown",
    [REFUSAL_SILENCED] = "silenced",
    [REFUSAL_TOO_EXPENSIVE] = "too_expensive",
    [REFUSAL_NO_POINTS] = "no_points",
    [REFUSAL_NOT_OFFERED] = "not_offered",
    [REFUSAL_NO_SLOT] = "no_slot",
    [REFUSAL_NO_ROOM] = "no_room",
    [REFUSAL_TOO_MANY_TOWERS] = "too_many_towers",
    [REFUSAL_QUEUE_FULL] = "queue_full",
    [REFUSAL_IMMOBILE] = "immobile",
    [REFUSAL_NO_WAY] = "no_way",
    [REFUSAL_OUT_OF_RANGE] = "out_of_range",
    [REFUSAL_BAD_TERRAIN] = "bad_terrain",
    [REFUSAL_OCCUPIED] = "occupied",
    [REFUSAL_ALREADY_HELD] = "already_held",
    [REFUSAL_OUTSIDE_TERRITORY] = "outside_territory",
    [REFUSAL_HERO_DEAD] = "hero_dead",
    [REFUSAL_NOT_AN_ATTACK] = "not_an_attack",
    [REFUSAL_NOT_CARRIED] = "not_carried",
    [REFUSAL_NOT_A_HEALER] = "not_a_healer",
    [REFUSAL_UNDAMAGED] = "undamaged",
    [REFUSAL_LEVEL_TOO_LOW] = "level_too_low",
    [REFUSAL_SEAT_IS_SHARED] = "seat_is_shared",
    [REFUSAL_NOBODY] = "nobody",
    [REFUSAL_BROKEN] = "broken",
    [REFUSAL_NO_GUNS] = "no_guns",
    [REFUSAL_NOT_YOUR_TURN] = "not_your_turn",
    [REFUSAL_FLEEING] = "fleeing",
    [REFUSAL_TOO_FAR] = "too_far",
    [REFUSAL_TOO_SHARP] = "too_sharp",
    [REFUSAL_ENEMY_IN_THE_WAY] = "enemy_in_the_way",
    [REFUSAL_FRIEND_IN_THE_WAY] = "friend_in_the_way",
    [REFUSAL_ROCKS] = "rocks",
    [REFUSAL_NOT_AHEAD] = "not_ahead",
    [REFUSAL_NO_AMMUNITION] = "no_ammunition",
    [REFUSAL_NOT_AT_HOME] = "not_at_home",
    [REFUSAL_NOT_AT_THE_DOOR] = "not_at_the_door",
    [REFUSAL_NOT_NOW] = "not_now",
    [REFUSAL_SLOT_IN_USE] = "slot_in_use",
    [REFUSAL_SLOT_EMPTY] = "slot_empty",
    [REFUSAL_NOT_FOR_SALE] = "not_for_sale",
    [REFUSAL_OUT_OF_REACH] = "out_of_reach",
    [REFUSAL_NO_DEPOSIT] = "no_deposit",
    [REFUSAL_NO_POWER] = "no_power",
    [REFUSAL_TOO_MANY] = "too_many",
    [REFUSAL_NO_MARK] = "no_mark",
    [REFUSAL_ROAD_TOO_LONG] = "road_too_long",
    [REFUSAL_NO_ROAD] = "no_road",
    [REFUSAL_PAVED] = "paved",
    [REFUSAL_HIGHEST_LEVEL] = "highest_level",
    [REFUSAL_UNDER_FIRE] = "under_fire",
    [REFUSAL_SEAT_TAKEN] = "seat_taken",
    [REFUSAL_NOT_RIDING] = "not_riding",
    NULL,
};
_Static_assert(COUNT_OF(refusal_names) == REFUSAL_COUNT + 1, "a name for each refusal");

static const Term no_terms[] = {{0}};

static const Term entity_terms[] = {
    {"id", "generation", MEANS_ID},
    {"unit", MEANS_ENTRY("units")},
    {"figure", MEANS_ENTRY("figures")},
    {"effects", .meaning = MEANING_NAMES, .kinds = &effect_fields},
    {"effect", MEANS_ENTRY("effects")},
    {"casting", MEANS_ENTRY("abilities")},
    {"order", MEANS_NAME(order_names)},
    {"stance", MEANS_NAME(order_names)},
    {"policy", MEANS_NAME(policy_names)},
    {"repair", MEANS_NAME(repair_names)},
    {"order_ability", MEANS_ENTRY("abilities")},
    {"order_target", MEANS_ID},
    {0},
};

static const Term event_terms[] = {
    {"kind", MEANS_NAME(event_names)}, {"source", MEANS_ID},           {"target", MEANS_ID},
    {.field = "item", .key = ""},      {.field = "amount", .key = ""}, {0},
};

const TableTerms common_table_terms[VIEW_GAME_TABLES] = {
    [VIEW_SEATS] = {"seats", "seat", .terms = no_terms},
    [VIEW_ENTITIES] = {"entities", .terms = entity_terms},
    [VIEW_EVENTS] = {"events", .terms = event_terms},
    [VIEW_MISSION] = {"mission", .terms = no_terms},
};

#define ABILITY "ability", "item", MEANS_ENTRY("abilities")
#define UNIT "unit", "item", MEANS_ENTRY("units")
#define AMOUNT(name) .key = (name), .field = "amount"

const Term event_details[EVENT_KIND_COUNT][EVENT_DETAILS_MAX] = {
    [EVENT_SHOT] = {{ABILITY}, {AMOUNT("ticks")}},
    [EVENT_IMPACT] = {{ABILITY}},
    [EVENT_HURT] = {{"damage_type", "item", MEANS_NAME(damage_type_names)}, {AMOUNT("amount")}},
    [EVENT_HEALED] = {{AMOUNT("amount")}},
    [EVENT_SPAWN] = {{UNIT}},
    [EVENT_DEATH] = {{UNIT}},
    [EVENT_VANISH] = {{UNIT}},
    [EVENT_UPGRADE] = {{UNIT}},
    [EVENT_GOLD] = {{AMOUNT("amount")}},
    [EVENT_XP] = {{AMOUNT("amount")}},
    [EVENT_LEVEL] = {{AMOUNT("level")}},
    [EVENT_NOTICE] = {{AMOUNT("reason"), MEANS_NAME(refusal_names)}},
    [EVENT_ITEM] = {{AMOUNT("item"), MEANS_ENTRY("items")}},
    [EVENT_QUEST] = {{AMOUNT("quest"), MEANS_ENTRY("quests")}},
    [EVENT_GIFT] = {{.key = "giver", .field = "item"}, {AMOUNT("amount")}},
};

static Names names_of(const Term *term, const Game *game, const Rules *rules)
{
    if (term->kinds != NULL)
        return field_choices(fields_find(term->kinds, "kind"));
    const Field *list = term->list == NULL ? NULL : fields_find(game->rules_fields, term->list);
    if (list != NULL)
        return field_ids(list, rules);
    size_t count = 0;
    while (term->names != NULL && term->names[count] != NULL)
        count++;
    return NAMES(term->names, count);
}

Column column_of(const Term *term, const FieldTable *table, const Game *game, const Rules *rules)
{
    return (Column){term->key, fields_find(table, term->field == NULL ? term->key : term->field),
                    term->meaning, names_of(term, game, rules)};
}

static json_t *element_to_json(const Column *column, const void *owner, uint32_t index)
{
    const int64_t number = field_load(column->field, field_element(column->field, owner, index)) -
                           (column->meaning == MEANING_FROM_ONE);
    if (column->field->type == FIELD_BOOL || column->meaning == MEANING_FLAG)
        return json_boolean(number);
    if ((number < 0 && column->meaning != MEANING_SIGNED) ||
        (column->meaning == MEANING_ID && number == VIEW_ID_NONE))
        return json_null();
    if (column->meaning != MEANING_NAME && column->meaning != MEANING_ENTRY)
        return json_integer(number);
    return (size_t)number < column->names.count
               ? json_string_nocheck(names_at(column->names, (size_t)number))
               : json_null();
}

static json_t *bits_to_json(const Column *column, const void *owner)
{
    const Field *field = column->field;
    const uint32_t width = 8 * field->size;
    json_t *names = json_array();
    for (uint32_t i = 0; i < field_count(field, owner); i++)
        for (uint64_t bits = (uint64_t)field_load(field, field_element(field, owner, i)); bits != 0;
             bits &= bits - 1) {
            const uint32_t bit = i * width + (uint32_t)__builtin_ctzll(bits);
            if (bit < column->names.count)
                json_array_append_new(names, json_string_nocheck(names_at(column->names, bit)));
        }
    return names;
}

json_t *column_to_json(const Column *column, const void *owner)
{
    if (column->meaning == MEANING_NAMES || column->meaning == MEANING_ENTRIES)
        return bits_to_json(column, owner);
    if (column->field->capacity == 0)
        return element_to_json(column, owner, 0);
    json_t *elements = json_array();
    for (uint32_t i = 0; i < column->field->capacity; i++)
        json_array_append_new(elements, element_to_json(column, owner, i));
    return elements;
}

bool name_from_json(Names names, const json_t *json, uint32_t *index, Error *error)
{
    const char *name = json_string_value(json);
    if (name == NULL)
        return error_set(error, "expected a name (%s)", names_hint(names, "").text);
    const int32_t found = names_find(names, name);
    *index = (uint32_t)found;
    return found >= 0 ||
           error_set(error, "unknown name \"%.64s\" (%s)", name, names_hint(names, name).text);
}

bool column_from_json(const Column *column, void *owner, const json_t *json, Error *error)
{
    const Field *field = column->field;
    void *element = field_element(field, owner, 0);
    uint32_t index = 0;
    if (column->meaning == MEANING_NAME || column->meaning == MEANING_ENTRY)
        return name_from_json(column->names, json, &index, error) &&
               field_set_number(field, element, index, error);
    if (field->type == FIELD_BOOL || column->meaning == MEANING_FLAG)
        return json_is_boolean(json) ? field_set_number(field, element, json_is_true(json), error)
                                     : error_set(error, "expected true or false");
    if (!json_is_integer(json))
        return error_set(error, "expected a whole number");
    const json_int_t number = json_integer_value(json);
    if (column->meaning != MEANING_FROM_ONE)
        return field_set_number(field, element, number, error);
    return number >= 0 && number < field->max ? field_set_number(field, element, number + 1, error)
                                              : error_set(error, "%lld is out of range", number);
}
