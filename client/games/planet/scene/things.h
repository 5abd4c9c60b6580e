/* All in a picture but the land and the sky: robots, vehicles, buildings, deposits, beams and
 * ghosts. */
#pragma once

#include "client/games/planet/scene/vantage.h"

typedef struct Things Things;

/* Both must outlive it. */
Things *things_create(Renderer *renderer, const Rules *rules);
void things_destroy(Things *things);
/* Between stage_begin() and stage_end(). */
void things_stage(Things *things, const Vantage *vantage, const Viewpoint *viewpoint,
                  const Sighting *sighting, const PlanetSigns *signs);
/* Between pictures. They own the texture. */
uint32_t things_portrait(Things *things, Ref figure, Team team);
