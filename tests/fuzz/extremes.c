/*
 * Rules that are odd but pass the checks can be played. An input is a list of changes to the
 * built-in ones, each of which moves a field towards one of its bounds.
 */
#include <stdlib.h>
#include <xxhash.h>

#include "common/games/parcel.h"
#include "proto/walk.h"
#include "tests/fuzz/stock.h"

enum { CHANGES_MAX = 8 };

typedef struct Change {
    uint16_t field; /* Among those that hold numbers. */
    int8_t value;   /* Counts up from the least, or if negative down from the greatest. */
    uint8_t entry;  /* 0 for the field wherever it is, or else which one, from 1. */
} Change;

/* A Ref's bounds are those of its list. */
typedef struct Editor {
    const FieldTable *root_table;
    void *root;
    const Field *field;
    Change change;
    uint32_t seen;
} Editor;

static void list_numbers(const FieldTable *table, Bytes *numbers)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        if (field->type == FIELD_STRUCT)
            list_numbers(field->table, numbers);
        else if (field_is_number(field))
            bytes_add(numbers, (Blob){(const uint8_t *)&field, sizeof(const Field *)});
}

static void change_element(Editor *editor, void *element)
{
    const Field *field = editor->field;
    const bool is_ref = field->type == FIELD_REF;
    const int64_t min = field->min + (is_ref && field->required), value = editor->change.value;
    const int64_t max =
        is_ref ? (int64_t)field_target_ids(field, editor->root_table, editor->root).count - 1
               : field->max;
    const int64_t number = value < 0 ? max + (value + 1) : min + value;
    editor->seen++;
    if ((editor->change.entry == 0 || editor->change.entry == editor->seen) && number >= min &&
        number <= max)
        field_store(field, element, number);
}

static void change_struct(Editor *editor, const FieldTable *table, void *value)
{
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        for (uint32_t i = 0; i < field_count(field, value); i++)
            if (field == editor->field)
                change_element(editor, field_element(field, value, i));
            else if (field->type == FIELD_STRUCT)
                change_struct(editor, field->table, field_element(field, value, i));
}

static Bytes numbers_of(const Lab *lab)
{
    Bytes numbers = {0};
    list_numbers(lab->game->sim->common->rules_fields, &numbers);
    return numbers;
}

static void run(Lab *lab, Blob input)
{
    HostedGame game = *lab->game;
    const FieldTable *table = game.sim->common->rules_fields;
    const Bytes numbers = numbers_of(lab);
    game.rules = memcpy(memory_zeroed(1, table->size), game.rules, table->size);
    for (size_t i = 0; i < input.size / sizeof(Change) && i < CHANGES_MAX; i++) {
        Editor editor = {table, .root = game.rules};
        memcpy(&editor.change, input.bytes + i * sizeof(Change), sizeof(Change));
        editor.field =
            ((const Field **)
                 numbers.bytes)[editor.change.field % (numbers.size / sizeof(const Field *))];
        change_struct(&editor, table, game.rules);
    }
    const bool sound = rules_are_sound(game.sim->common, game.rules, &(Error){0});
    lab->has_reached |= sound;
    if (sound)
        stock_try_rules(&game, XXH3_64bits(input.bytes, input.size));
    free(game.rules);
    free(numbers.bytes);
}

static void sow(Lab *lab)
{
    const Bytes numbers = numbers_of(lab);
    for (size_t field = 0; field < numbers.size / sizeof(const Field *); field++)
        for (int8_t value = -1; value <= 0; value++)
            lab_sow(lab,
                    (Blob){(const uint8_t *)&(Change){(uint16_t)field, value, 0}, sizeof(Change)});
    free(numbers.bytes);
}

const Target extremes_target = {"extremes", 0, sow, .run = run};
const Target landing_extremes_target = {"landing-extremes", 0, sow, run, .game = "landing"};
const Target cannae_extremes_target = {"cannae-extremes", 0, sow, run, .game = "cannae"};
const Target dreams_extremes_target = {"dreams-extremes", 0, sow, run, .game = "dreams"};
const Target planet_extremes_target = {"planet-extremes", 0, sow, run, .game = "planet"};
