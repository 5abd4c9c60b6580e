/* The square buttons of bars and books. */
#pragma once

#include "client/ui/widgets.h"
#include "proto/match_messages.h"

/* It shows an icon, or else a portrait. */
typedef struct Cell {
    uint32_t portrait;
    uint32_t icon;
    Color color;
    const char *label; /* Under the icon. May be NULL. */
    uint32_t price;    /* 0 for none. */
    bool chosen;
    const char *title, *refusal;
    Phrase text;
    SDL_Keycode key;
} Cell;

/* Translated, or NULL for REFUSAL_NONE. */
const char *why_refused(Refusal refusal);
/* A cell that does nothing but tell what it is. */
void show_exhibit(Ui *ui, Rect rect, const Cell *cell);
/* Only its picture. */
void draw_cell_face(Canvas *canvas, Rect rect, const Cell *cell);
void draw_empty_cell(Canvas *canvas, Rect rect);
bool ui_cell(Ui *ui, Rect rect, const Cell *cell);
/* Over a cell that has to wait. Draws nothing at 0. */
void draw_countdown(Canvas *canvas, Rect rect, uint32_t seconds);
