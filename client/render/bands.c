/* Each thread takes the next band of rows that nobody has. */
#include "client/render/bands.h"

#include <SDL.h>

enum { BAND_ROWS = 8, HELPERS_MAX = 7 };

typedef struct Job {
    RowPainter *paint;
    const void *user;
    int32_t rows;
    SDL_atomic_t next;
} Job;

static int take_bands(void *user)
{
    Job *job = user;
    for (int32_t first; (first = SDL_AtomicAdd(&job->next, BAND_ROWS)) < job->rows;)
        for (int32_t row = first; row < SDL_min(first + BAND_ROWS, job->rows); row++)
            job->paint(job->user, row);
    return 0;
}

void paint_in_bands(int32_t rows, RowPainter *paint, const void *user)
{
    Job job = {paint, user, .rows = rows};
    SDL_Thread *helpers[HELPERS_MAX] = {0};
    for (int32_t i = 0; i < HELPERS_MAX && i + 1 < SDL_GetCPUCount(); i++)
        helpers[i] = SDL_CreateThread(take_bands, "painter", &job);
    take_bands(&job);
    for (int32_t i = 0; i < HELPERS_MAX; i++)
        SDL_WaitThread(helpers[i], NULL);
}
