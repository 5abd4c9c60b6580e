/* A renderer in a window that is not shown, for tests and tools that look at pixels. */
#pragma once

#include "client/render/renderer.h"
#include "client/render/vec2.h"

typedef struct Offscreen {
    struct AppWindow *window;
    Renderer *renderer;
} Offscreen;

/* False if there is no OpenGL. */
bool offscreen_open(Offscreen *screen, Quality quality, Vec2 size, Error *error);
void offscreen_close(Offscreen *screen);
bool offscreen_save_png(const Offscreen *screen, const char *path, Error *error);
