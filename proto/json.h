/* JSON for field tables. A struct is an object, and a keyed list an object of its entries. */
#pragma once

#include <jansson.h>

#include "proto/error.h"
#include "proto/field.h"

/* Returns a new reference. */
json_t *fields_to_json(const FieldTable *table, const void *value);

/* Absent fields take their defaults. An unknown key or a bad value is an error that names it. */
bool fields_from_json(const FieldTable *table, void *value, const json_t *json, Error *error);
