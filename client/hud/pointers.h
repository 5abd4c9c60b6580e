/* What draws the eye to a place: pings, beacons on a minimap, and arrows at the screen's edge. */
#pragma once

#include "client/core/pings.h"
#include "client/ui/widgets.h"

#define WAY_SIZE 40.0F

/* `paint` is that of its side, or 0 for the team's usual colour. */
void draw_ping(Ui *ui, Spot foot, const Ping *ping, const MatchSetup *setup, uint32_t paint);
void draw_beacon(Ui *ui, Spot at, Color color);
void draw_ping_beacon(Ui *ui, Spot at, const Ping *ping, const MatchSetup *setup);

/* Where an arrow stands on the edge of `room`, for what lies in that direction from its middle. */
Rect way_rect(Rect room, Spot direction);
/* Moves it towards the middle until it is clear of the panels and chat. False if it never is. */
bool way_step_clear(const Ui *ui, Rect room, Rect chat, Rect *rect);
/* The arrow to a ping, or with NULL to a scenario's goal. True when it is pressed. */
bool ui_way(Ui *ui, Rect rect, Spot direction, const Ping *ping, const MatchSetup *setup,
            uint32_t paint);
