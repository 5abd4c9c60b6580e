/* The shape of Planet's view. */
#pragma once

#include "common/games/planet/planet.h"

enum { PLANET_WORTH_MAX = (1 << 24) - 1, PLANET_INCOME_MAX = (1 << 16) - 1 };

ViewShape planet_view_shape(const MatchSetup *setup);
bool planet_row_is_sound(const Briefing *briefing, uint32_t table, const void *row);
