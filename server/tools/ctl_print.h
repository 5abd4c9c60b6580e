/* Printing an admin result to standard output, for a person or a spreadsheet. */
#pragma once

#include <jansson.h>

/* A line for each single value, and a table for each list. */
void ctl_print_tables(json_t *result);

/* `rows` are objects, and `columns` ends with NULL. No text is left to be taken for a formula. */
void ctl_print_csv(const json_t *rows, const char *const *columns);
