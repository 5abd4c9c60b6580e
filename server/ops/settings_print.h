/* The settings, written for people. Each returns whether all was written. */
#pragma once

#include "server/ops/settings.h"

/* As YAML that settings_load() reads back, once a password has been put in again. */
bool settings_print(const Settings *settings, FILE *out);
/* deploy/musterd.yaml: every default, commented out. */
bool settings_print_example(FILE *out);
/* The table of docs/settings.md. */
bool settings_print_reference(FILE *out);
