/* Planet's AI player. */
#include "common/games/planet/planet.h"

#include <stdlib.h>

void *planet_ai_create(const AiDesc *desc)
{
    return memory_zeroed(1, sizeof *desc);
}

void planet_ai_destroy(void *ai)
{
    free(ai);
}

uint32_t planet_ai_think(void *ai, const View *view, Command commands[AI_COMMANDS_MAX])
{
    (void)ai, (void)view, (void)commands;
    return 0;
}

Gesture planet_ai_steer(void *ai, const View *view, const void *row)
{
    (void)ai, (void)view, (void)row;
    return (Gesture){0};
}
