/* Opens the window, and keeps the graphics driver's own memory from counting as leaks. */
#include "tests/support/offscreen.h"

#include "client/app/window.h"

/* Once SDL has unloaded Mesa, what its globals hold would be counted as leaks. */
int dlclose(void *library);
int dlclose(void *library)
{
    (void)library;
    return 0;
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
const char *__lsan_default_suppressions(void);
const char *__lsan_default_suppressions(void)
{
    return "leak:libdbus-1.so";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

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
