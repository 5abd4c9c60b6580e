/* All but the land and the sky. */
#include "client/games/planet/scene/things.h"

Things *things_create(Renderer *renderer, const Rules *rules)
{
    (void)renderer, (void)rules;
    return NULL;
}

void things_destroy(Things *things)
{
    (void)things;
}

void things_stage(Things *things, const Vantage *vantage, const Viewpoint *viewpoint,
                  const Sighting *sighting, const PlanetSigns *signs)
{
    (void)things, (void)vantage, (void)viewpoint, (void)sighting, (void)signs;
}

uint32_t things_portrait(Things *things, Ref figure, Team team)
{
    (void)things, (void)figure, (void)team;
    return 0;
}
