/* The map on the screen: its board, its names, a pin at each stop, and the piece on its way. */
#pragma once

#include "client/games/cannae/history/geography.h"
#include "client/ui/widgets.h"

/* Starts zeroed, with the piece at the first stop. */
typedef struct MarchChart {
    uint32_t board, piece; /* Textures. */
    float carved_scale;    /* Their pixels to a unit of the map. */
    Rect lies;             /* The whole board, on the canvas. */
    Rect screen;           /* When it was last laid. It does not glide to a new size. */
    float along;           /* The piece, in points of the march. */
} MarchChart;

void march_chart_release(MarchChart *chart);

/*
 * Covers the screen, with all of the march inside `room`, and moves the piece towards the chosen
 * stop. Returns the stop that was clicked, or -1. With no room it is only a background.
 */
int32_t march_chart_show(MarchChart *chart, Ui *ui, Rect room, int32_t chosen);
