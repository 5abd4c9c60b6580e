/* What stands behind the menus: a slowly turning corner of a carved board. It needs no rules. */
#pragma once

#include "client/render/renderer.h"

typedef struct Backdrop Backdrop;

Backdrop *backdrop_create(Renderer *renderer);
void backdrop_destroy(Backdrop *backdrop);

/* Draws to the window's whole drawable. */
void backdrop_draw(Backdrop *backdrop, float seconds);
