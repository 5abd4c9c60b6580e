/* Planet's picture. */
#include "client/games/planet/scene/things.h"

#include <stdlib.h>

#include "client/render/stage.h"

struct PlanetScene {
    Renderer *renderer;
    Things *things;
    Vantage vantage;
};

PlanetScene *planet_scene_create(Renderer *renderer, const Rules *rules)
{
    PlanetScene *scene = memory_zeroed(1, sizeof *scene);
    *scene = (PlanetScene){renderer, .things = things_create(renderer, rules)};
    return scene;
}

void planet_scene_destroy(PlanetScene *scene)
{
    things_destroy(scene->things);
    free(scene);
}

static void draw(void *self, const Programs *programs, bool kept)
{
    (void)self, (void)programs, (void)kept;
}

void planet_scene_draw(PlanetScene *scene, const Viewpoint *viewpoint, const Sighting *sighting,
                       const PlanetSigns *signs)
{
    vantage_follow(&scene->vantage, viewpoint, stage_size(scene->renderer));
    stage_begin(scene->renderer, &scene->vantage.camera, sighting->seconds);
    things_stage(scene->things, &scene->vantage, viewpoint, sighting, signs);
    stage_end(scene->renderer, (Scenery){draw, scene, .is_uneven = true});
}

uint32_t planet_scene_portrait(PlanetScene *scene, Ref figure, Team team)
{
    return things_portrait(scene->things, figure, team);
}
