/* From a record's own field tables to today's, by name. */
#pragma once

#include "proto/error.h"
#include "proto/field.h"

/*
 * A number within the bounds of `from`, as `to` has it. A choice goes by its name, and one that is
 * gone becomes the default. Any other number stops at the bounds.
 */
int64_t translate_number(const Field *from, const Field *to, int64_t number);

/*
 * Reads MessagePack that was written with `from`, and checks it as fields_unpack() does. Fields
 * that it lacks take their defaults, and those that `to` lacks are passed over.
 */
bool translate_unpack(const FieldTable *from, Blob input, const FieldTable *to, void *value,
                      Error *error);
