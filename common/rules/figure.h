/* Figures: how a miniature is assembled from turned and bevelled parts. Only clients draw them. */
#pragma once

#include "proto/messages.h"

enum { FIGURES_MAX = 224 };

typedef struct Figure {
    char id[ID_SIZE];
} Figure;

extern const FieldTable figure_fields;
