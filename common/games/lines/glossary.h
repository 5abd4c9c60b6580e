/* What a game's numbers mean, so that a bot's lines can give them by name. */
#pragma once

#include <jansson.h>

#include "common/games/game.h"

typedef enum Meaning {
    MEANING_PLAIN,    /* A bool or a number. A number that is negative stands for none. */
    MEANING_SIGNED,   /* A number that may be negative. */
    MEANING_ID,       /* A ViewId. */
    MEANING_FLAG,     /* A number that is 1 for true. */
    MEANING_FROM_ONE, /* A number plus 1, or 0 for none. */
    MEANING_ROLL,     /* Who is in a group. The glossary reads and writes it. */
    MEANING_NAME,     /* An index into `names`. */
    MEANING_NAMES,    /* A bit for each of `names`. */
    MEANING_ENTRY,    /* An index into the keyed `list` of the rules. */
    MEANING_ENTRIES,  /* A bit for each entry of that list, through all the field's elements. */
} Meaning;

/* One field of a view's row, or of a Command. */
typedef struct Term {
    const char *key;   /* In a line. */
    const char *field; /* In the field table. NULL if it is the key. */
    Meaning meaning;
    bool optional;            /* A command may leave it out. */
    const char *const *names; /* Ends with NULL. */
    const FieldTable *kinds;  /* In place of `names`: those of this table's `kind`. */
    const char *list;
} Term;

#define MEANS_SIGNED .meaning = MEANING_SIGNED
#define MEANS_ID .meaning = MEANING_ID
#define MEANS_NAME(words) .meaning = MEANING_NAME, .names = (words)
#define MEANS_ENTRY(name) .meaning = MEANING_ENTRY, .list = (name)
#define MEANS_ENTRIES(name) .meaning = MEANING_ENTRIES, .list = (name)

/* The keys of a `steer` that every avatar has, with the words for its buttons. */
#define GESTURE_KEYS(words)                                                                        \
    {FIELD(Gesture, ahead), AS_INT(-INT8_MAX, INT8_MAX)},                                          \
        {FIELD(Gesture, right), AS_INT(-INT8_MAX, INT8_MAX)},                                      \
        {FIELD(Gesture, heading), AS_INT(0, UINT16_MAX)},                                          \
        {FIELD(Gesture, aim), AS_INT(0, UINT16_MAX)},                                              \
        {FIELD(Gesture, pitch), AS_INT(-GESTURE_PITCH_MAX, GESTURE_PITCH_MAX)},                    \
    {                                                                                              \
        FIELD(Gesture, buttons), AS_FLAGS(words, COUNT_OF(words) - 1)                              \
    }

static const char *const policy_names[POLICY_COUNT + 1] = {"weakest", "nearest", "threat"};
static const char *const repair_names[REPAIR_COUNT + 1] = {"off", "once", "always"};

enum { COMMAND_TERMS_MAX = 7, ORDER_COMMANDS_MAX = 6 };

typedef struct CommandTerms {
    const char *name;
    Term terms[COMMAND_TERMS_MAX + 1]; /* All that it takes. Ends with one that has no key. */
} CommandTerms;

typedef struct TableTerms {
    const char *name;
    const char *row_key; /* What a row's number stands for. */
    const Term *terms;   /* Of the fields that are not plain. Ends with one that has no key. */
    bool by_changes;     /* It is large, so a line has only the rows that changed. */
    bool leaves;         /* And a row may go, which is told once. */
} TableTerms;

typedef struct Glossary {
    const CommandTerms *commands; /* By kind. */
    uint8_t command_count;
    const TableTerms *tables; /* From VIEW_GAME_TABLES on. */
    /* The rest may be NULL. */
    const Term *entity_terms;       /* In place of the usual ones. */
    const FieldTable *gesture_keys; /* Of a Gesture, for the kind `steer`. */
    const char *items;              /* The list that an event's item is of, in place of `items`. */
    json_t *(*roll_to_json)(const Command *command);
    /* Writes an order for the group as the commands that carry it. Returns how many, or 0. */
    uint32_t (*roll_from_json)(const json_t *json, int32_t squads, const Command *order,
                               Command written[ORDER_COMMANDS_MAX], Error *error);
    void (*add_to_start)(const Briefing *briefing, json_t *start); /* Beside the rules. */
} Glossary;
