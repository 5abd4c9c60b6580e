/* Preloaded into the client, it prints when a frame is first shown under each new title. */
#include <SDL.h>
#include <dlfcn.h>
#include <time.h>

void SDL_GL_SwapWindow(SDL_Window *window)
{
    static char last_title[128];
    void (*const swap)(SDL_Window *) = (void (*)(SDL_Window *))dlsym(RTLD_NEXT, __func__);
    swap(window);
    if (strcmp(SDL_GetWindowTitle(window), last_title) == 0)
        return;
    SDL_strlcpy(last_title, SDL_GetWindowTitle(window), sizeof last_title);
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    printf("%lld.%09ld %s\n", (long long)now.tv_sec, now.tv_nsec, last_title);
    fflush(stdout);
}
