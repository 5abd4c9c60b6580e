/* Planet's scene: it carves the land once, and has the parts of each picture drawn in order. */
#include "client/games/planet/scene.h"

#include <epoxy/gl.h>
#include <string.h>

#include "client/games/planet/scene/crust.h"
#include "client/games/planet/scene/firmament.h"
#include "client/games/planet/scene/landmarks.h"
#include "client/games/planet/scene/litter.h"
#include "client/games/planet/scene/things.h"
#include "client/render/texture.h"

struct PlanetScene {
    Renderer *renderer;
    Things *things;
    Carving crust, stones, skirts, litter;
    Zones zones;
    Firmament firmament;
    uint32_t toolmarks, billows;
    double clock_s;
    const char *signposts[2]; /* As they are carved. */
    /* Of the picture that is being drawn. */
    Vantage vantage;
    const Globe *globe;
    const PlanetSigns *signs;
};

PlanetScene *planet_scene_create(Renderer *renderer, const Rules *rules)
{
    PlanetScene *scene = memory_zeroed(1, sizeof *scene);
    Land *land = memory_zeroed(1, sizeof *land);
    land_lay_out(land, &planet_rules(rules)->land);
    *scene =
        (PlanetScene){.renderer = renderer,
                      .things = things_create(renderer, rules),
                      .skirts = carving_create(),
                      .litter = carving_create(),
                      .zones = zones_create(land),
                      .firmament = firmament_create(),
                      .billows = texture_of_grain(stage_grain(renderer, GRAIN_CLOUDS), GL_LINEAR),
                      .toolmarks = crust_toolmarks(renderer)};
    scene->crust = crust_carve(&scene->zones);
    for (int32_t i = 0; i < land->count; i++) {
        landmark_carve_skirt(&scene->skirts, land, i);
        carving_end_piece(&scene->skirts);
    }
    carving_finish(&scene->crust);
    carving_finish(&scene->skirts);
    free(land);
    return scene;
}

void planet_scene_destroy(PlanetScene *scene)
{
    things_destroy(scene->things);
    carving_destroy(&scene->crust);
    carving_destroy(&scene->stones);
    carving_destroy(&scene->skirts);
    zones_destroy(&scene->zones);
    carving_destroy(&scene->litter);
    firmament_destroy(&scene->firmament);
    glDeleteTextures(1, &scene->toolmarks);
    glDeleteTextures(1, &scene->billows);
    free(scene);
}

/* With its shadow, which may reach further. */
static bool skirt_is_seen(const Vantage *vantage, Vec3 centre, float radius)
{
    return vantage_sees_ground(vantage, centre, radius + 4);
}

static bool may_cast_shadow(const Vantage *vantage, Vec3 centre, float radius)
{
    return vantage_sees_ground(vantage, glms_vec3_scale_as(centre, planet_metres), 3 * radius + 6);
}

static void draw_land(void *self, const Programs *programs, bool kept)
{
    (void)kept;
    PlanetScene *scene = self;
    const Vantage *vantage = &scene->vantage;
    programs_bind(PAINTING_UNIT, scene->toolmarks);
    programs_bind(SWELL_UNIT, scene->billows);
    glEnable(GL_CULL_FACE);
    carving_use(programs, PROGRAM_CRUST, vantage);
    carving_draw(&scene->crust, vantage, vantage_sees_ground);
    /* Nothing is in front of a ball's near side yet, and what lies on its far side is culled. */
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
    zones_draw(&scene->zones, &scene->crust, programs, vantage, scene->globe, scene->signs);
    carving_use(programs, PROGRAM_SKIRT, vantage);
    carving_draw(&scene->skirts, vantage, skirt_is_seen);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    carving_use(programs, PROGRAM_STONE, vantage);
    carving_draw(&scene->stones, vantage, vantage_sees);
    litter_draw(&scene->litter, &scene->zones, scene->globe, vantage);
    glDisable(GL_CULL_FACE);
}

static void draw_sky(void *self, const Programs *programs)
{
    const PlanetScene *scene = self;
    firmament_draw(&scene->firmament, programs, &scene->vantage);
}

static void draw_depth(void *self, const Programs *programs)
{
    const PlanetScene *scene = self;
    carving_use(programs, PROGRAM_STONE_DEPTH, &scene->vantage);
    carving_draw(&scene->stones, &scene->vantage, may_cast_shadow);
}

/* For the first picture, and again when the language changes. */
static void carve_stones(PlanetScene *scene, const Land *land, const PlanetSigns *signs)
{
    memcpy(scene->signposts, signs->signposts, sizeof scene->signposts);
    carving_destroy(&scene->stones);
    scene->stones = carving_create();
    for (int32_t i = 0; i < land->count; i++) {
        landmark_carve(&scene->stones, land, i, signs->signposts);
        carving_end_piece(&scene->stones);
    }
    carving_finish(&scene->stones);
}

void planet_scene_draw(PlanetScene *scene, const Viewpoint *viewpoint, const Sighting *sighting,
                       const PlanetSigns *signs)
{
    Renderer *renderer = scene->renderer;
    const Vantage *vantage = &scene->vantage;
    vantage_follow(&scene->vantage, viewpoint, stage_size(renderer));
    scene->globe = sighting->globe;
    scene->signs = signs;
    scene->clock_s += signs->is_still ? 0 : sighting->seconds;
    if (memcmp(scene->signposts, signs->signposts, sizeof scene->signposts) != 0)
        carve_stones(scene, &sighting->globe->land, signs);
    const Daylight light = firmament_light(vantage);
    stage_begin(renderer, &vantage->camera, sighting->seconds);
    stage_light(renderer, &light);
    firmament_stage(renderer, vantage, scene->clock_s);
    landmarks_stage(&sighting->globe->land, renderer, vantage, scene->clock_s);
    things_stage(scene->things, vantage, viewpoint, sighting, signs);
    stage_end(renderer, (Scenery){.draw = draw_land,
                                  .self = scene,
                                  .draw_over = draw_sky,
                                  .draw_depth = draw_depth,
                                  .is_uneven = true});
}

uint32_t planet_scene_portrait(PlanetScene *scene, Ref figure, Team team)
{
    return things_portrait(scene->things, figure, team);
}
