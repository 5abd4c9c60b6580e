/* What is told at each stop of the march. */
#pragma once

#include <stdbool.h>

#include "client/games/cannae/history/geography.h"

typedef struct Stop {
    const char *name, *date, *account; /* Marked with N_(). */
    Vec2 label; /* The way from its pin to its name, which keeps clear of the others. */
    bool is_battle;
} Stop;

extern const Stop march_stops[STOP_COUNT];
