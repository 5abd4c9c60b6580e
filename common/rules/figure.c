/* The field tables of figures. */
#include "common/rules/figure.h"

static const Field figure_rows[] = {
    {FIELD(Figure, id), AS_TEXT},
};
const FieldTable figure_fields = FIELD_TABLE(Figure, figure_rows);
