/* YAML text to libyaml's tree, within limits. */
#pragma once

#include <yaml.h>

#include "proto/error.h"
#include "proto/field.h"

enum { YAML_DEPTH_MAX = 32, YAML_ANCHORS_MAX = 1000 };

/* On failure there is no document to delete, and `line` counts from 1. */
bool yaml_load(Blob text, yaml_document_t *document, size_t *line, Error *error);
