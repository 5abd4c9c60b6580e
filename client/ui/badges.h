/* How teams and seats are shown, wherever they appear. */
#pragma once

#include "client/ui/text.h"
#include "proto/match_messages.h"

/* The team's colour, light enough to read on a dark panel. */
Color team_ink(Team team);
void draw_emblem(Canvas *canvas, Spot centre, float radius, Team team);
/* The same for a side that may have a paint of its own, as 0xRRGGBB. With 0 it has the team's. */
Color side_ink(Team team, uint32_t paint);
void draw_side_emblem(Canvas *canvas, Spot centre, float radius, Team team, uint32_t paint);

/* A seat's emblem and name. A tag, such as "AI", follows the name and is never cut off. */
typedef struct Nameplate {
    Team team;
    const char *name;
    const char *tag; /* May be NULL. */
    uint32_t paint;  /* As for side_ink(). */
    bool is_ai;      /* Its name is then the rules', perhaps with a number after it. */
} Nameplate;

/* `stand_in`: the AI holds the seat for a player. */
Nameplate nameplate_of(const SeatSetup *seat, bool stand_in);
/* An AI's is translated. */
Phrase nameplate_name(Nameplate plate);
float nameplate_width(Canvas *canvas, Pen pen, Nameplate plate);
void draw_nameplate(Canvas *canvas, Rect rect, Pen pen, Nameplate plate);
