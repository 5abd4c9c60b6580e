/* What stands behind the menus: a game's diorama on a carved board. It needs no server. */
#pragma once

#include "client/render/renderer.h"

typedef struct Backdrop Backdrop;

Backdrop *backdrop_create(Renderer *renderer);
void backdrop_destroy(Backdrop *backdrop);

/* Draws to the window's whole drawable. A game with no diorama gets the first. */
void backdrop_draw(Backdrop *backdrop, const char *game, float seconds);
