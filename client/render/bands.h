/* Painting a picture's rows on all of the processor's cores, so that a match starts sooner. */
#pragma once

#include <stdint.h>

/* It is called once for each row, from several threads, and may write to that row alone. */
typedef void RowPainter(const void *user, int32_t row);

void paint_in_bands(int32_t rows, RowPainter *paint, const void *user);
