/* A reference for people, in Markdown, from field tables. */
#pragma once

#include <stdio.h>

#include "proto/field.h"

/* Each field of `root` is a YAML file, and gets a section. So does each struct within, once. */
void reference_write(const FieldTable *root, FILE *out);

/* The values that an element may have, unless it is a struct. */
void reference_write_range(FILE *out, const Field *field);
