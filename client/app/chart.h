/* Each team's territory, or its men, over a match. */
#pragma once

#include "client/ui/text.h"
#include "proto/lobby_messages.h"

/* As for side_ink(). A lesson offers no sides, so they are known by their names in any battle. */
uint32_t seat_paint(const ScenarioOffers *offers, const MatchResult *result, Seat seat);
/* The receiver's team stands out. The leaders that there is room to label have their colours. */
void draw_chart(Canvas *canvas, Rect rect, const char *heading, const MatchResult *result,
                const ScenarioOffers *offers);
