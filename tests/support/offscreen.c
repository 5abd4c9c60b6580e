/* Opens a window that needs no display. */
#include "tests/support/offscreen.h"

#include "client/app/window.h"

bool offscreen_open(Offscreen *screen, Quality quality, Vec2 size, Error *error)
{
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    if ((screen->window = window_open((int32_t)size.x, (int32_t)size.y, error)) == NULL ||
        (screen->renderer = renderer_create(quality, error)) == NULL) {
        window_close(screen->window);
        return false;
    }
    renderer_resize(screen->renderer, (int32_t)size.x, (int32_t)size.y);
    return true;
}

void offscreen_close(Offscreen *screen)
{
    renderer_destroy(screen->renderer);
    window_close(screen->window);
}

bool offscreen_save_png(const Offscreen *screen, const char *path, Error *error)
{
    return window_save_png(screen->window, path, error);
}
