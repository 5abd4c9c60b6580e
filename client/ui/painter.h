/* Puts a canvas on the window with OpenGL, over whatever is there. */
#pragma once

#include "client/ui/canvas.h"

typedef struct Painter Painter;

Painter *painter_create(Error *error);
void painter_destroy(Painter *painter);

void painter_draw(Painter *painter, const Canvas *canvas);
