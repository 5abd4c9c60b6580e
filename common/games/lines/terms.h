/* Terms bound to a field table and to a match's rules. */
#pragma once

#include <jansson.h>

#include "common/games/game.h"
#include "common/games/lines/glossary.h"
#include "proto/names.h"

enum { EVENT_DETAILS_MAX = 2 };

extern const char *const refusal_names[];
/* A field whose key is empty is left out. */
extern const TableTerms common_table_terms[VIEW_GAME_TABLES];
/* What each kind of event keeps in its `item` and `amount`. Those that are unused have no key. */
extern const Term event_details[EVENT_KIND_COUNT][EVENT_DETAILS_MAX];

typedef struct Column {
    const char *key;
    const Field *field;
    Meaning meaning;
    Names names;
} Column;

/* It lasts as long as the rules. */
Column column_of(const Term *term, const FieldTable *table, const Game *game, const Rules *rules);

/* Returns a new reference. Whatever stands for none is null. */
json_t *column_to_json(const Column *column, const void *owner);
/* For a field of one element. */
bool column_from_json(const Column *column, void *owner, const json_t *json, Error *error);

/* The error lists the names. */
bool name_from_json(Names names, const json_t *json, uint32_t *index, Error *error);
