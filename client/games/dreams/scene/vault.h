/* A level's sky: its light, its stars, the depths all round and the weather. */
#pragma once

#include "client/render/stage.h"
#include "common/games/dreams/scape.h"

enum { VAULT_DEPTHS = -2 }; /* Their height. */

Daylight vault_light(const Heavens *sky);
/* The layers that it needs, a bit for each. */
uint32_t vault_layers(const Heavens *sky);

/* A ball of triangles, for vault_draw(). */
Batch vault_create(void);
/* Behind all that has been drawn. */
void vault_draw(const Batch *vault, const Heavens *sky, const Programs *programs);
/* The sun and the stars, and then the weather. They follow from the time alone. */
void vault_stage(const Heavens *sky, Renderer *renderer, const Camera *camera, double clock_s);
void vault_stage_weather(const Heavens *sky, Renderer *renderer, const Camera *camera,
                         double clock_s);
