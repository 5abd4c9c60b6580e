/* Preloaded into the client, it says when a frame is first shown under the title "Muster". */
#include <SDL.h>
#include <dlfcn.h>
#include <signal.h>
#include <time.h>

void SDL_GL_SwapWindow(SDL_Window *window)
{
    void (*const swap)(SDL_Window *) = (void (*)(SDL_Window *))dlsym(RTLD_NEXT, __func__);
    swap(window);
    if (strcmp(SDL_GetWindowTitle(window), "Muster") != 0)
        return;
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    printf("%lld.%09ld\n", (long long)now.tv_sec, now.tv_nsec);
    raise(SIGTERM);
}
