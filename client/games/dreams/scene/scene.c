/* Dreams' scene: it builds each level as it comes, and has its parts drawn in order. */
#include "client/games/dreams/scene.h"

#include <epoxy/gl.h>
#include <string.h>

#include "client/games/dreams/scene/fixtures.h"
#include "client/games/dreams/scene/horrors.h"
#include "client/games/dreams/scene/mummers.h"
#include "client/games/dreams/scene/ornaments.h"
#include "client/games/dreams/scene/sorcery.h"
#include "client/games/dreams/scene/vault.h"

struct DreamScene {
    Podium podium;
    Swatches swatches;
    Batch vault;
    List ornaments;
    struct {
        Fixtures fixtures;
        Sorcery sorcery;
        Horror horrors[DREAMS_ENTITIES];
        Mummer mummers[DREAMS_HEROES_MAX];
    } passing;      /* A cut ends it. */
    Ref scene;      /* That has been built, */
    uint16_t gates; /* and whose shadows have been cast. */
    uint32_t portraits[FIGURES_MAX][DREAMS_HEROES_MAX + 1];
};

DreamScene *dream_scene_create(Renderer *renderer, const Rules *rules)
{
    DreamScene *scene = memory_zeroed(1, sizeof *scene);
    podium_open(&scene->podium, renderer, rules);
    scene->swatches = swatches_create(renderer_quality(renderer));
    scene->vault = vault_create();
    scene->ornaments = ornaments_create();
    scene->scene = REF_NONE;
    return scene;
}

void dream_scene_destroy(DreamScene *scene)
{
    glDeleteTextures(FIGURES_MAX * (DREAMS_HEROES_MAX + 1), &scene->portraits[0][0]);
    list_free(&scene->ornaments);
    batch_destroy(&scene->vault);
    swatches_destroy(&scene->swatches);
    podium_close(&scene->podium);
    free(scene);
}

static void prepare(DreamScene *scene)
{
    Podium *podium = &scene->podium;
    const Venue *venue = podium->vision->venue;
    if (venue->scene == scene->scene && venue->gates == scene->gates)
        return;
    if (venue->scene != scene->scene)
        swatches_paint(&scene->swatches, fabric_build(&podium->fabric, podium->vision) |
                                             vault_layers(&venue->scape->sky));
    scene->scene = venue->scene;
    scene->gates = venue->gates;
    ornaments_place(&scene->ornaments, podium);
    fabric_cast_shadows(&podium->fabric, podium->renderer, podium->sun);
}

static void draw_level(void *self, const Programs *programs, bool kept)
{
    (void)kept;
    const DreamScene *scene = self;
    swatches_bind(&scene->swatches);
    fabric_draw(&scene->podium.fabric, programs);
    fabric_draw_decals(&scene->podium.fabric, programs);
}

static void draw_sky(void *self, const Programs *programs)
{
    const DreamScene *scene = self;
    vault_draw(&scene->vault, &scene->podium.vision->venue->scape->sky, programs);
}

static void draw_depth(void *self, const Programs *programs)
{
    fabric_draw_depth(&((const DreamScene *)self)->podium.fabric, programs, true);
}

void dream_scene_draw(DreamScene *scene, const Camera *camera, const Vision *vision,
                      const DreamSigns *signs)
{
    Podium *podium = &scene->podium;
    const Heavens *sky = &vision->venue->scape->sky;
    const Daylight light = vault_light(sky);
    /* Figures cast shadows as far as a fight reaches, however close the camera follows. */
    Camera wide = *camera;
    wide.distance = 11;
    podium->vision = vision;
    podium->camera = camera;
    podium->signs = signs;
    podium->sun = glms_vec3(light.sun);
    podium->seconds = vision->seconds;
    podium->clock_s = vision->is_cut ? 0 : podium->clock_s + vision->seconds;
    prepare(scene);
    stage_begin(podium->renderer, &wide, vision->seconds);
    stage_light(podium->renderer, &light);
    fabric_follow(&podium->fabric, vision, camera);
    vault_stage(sky, podium->renderer, camera, signs->is_still ? 0 : podium->clock_s);
    if (!signs->is_still)
        vault_stage_weather(sky, podium->renderer, camera, podium->clock_s);
    ornaments_stage(&scene->ornaments, podium);
    if (vision->is_cut) {
        memset(&podium->motes, 0, sizeof podium->motes);
        memset(&scene->passing, 0, sizeof scene->passing);
    }
    /* Marks on the ground lie in this order, so a hero's shadow is always seen. */
    fixtures_stage(&scene->passing.fixtures, &scene->passing.sorcery, podium);
    sorcery_stage(&scene->passing.sorcery, podium);
    horrors_stage(scene->passing.horrors, podium);
    mummers_stage(scene->passing.mummers, podium);
    motes_stage(&podium->motes, podium->renderer, vision->seconds);
    stage_end(podium->renderer, (Scenery){.draw = draw_level,
                                          .self = scene,
                                          .draw_over = draw_sky,
                                          .draw_depth = draw_depth,
                                          .is_uneven = true});
}

uint32_t dream_scene_portrait(DreamScene *scene, Ref figure, Seat seat)
{
    const bool is_hero = is_index(seat, DREAMS_HEROES_MAX);
    uint32_t *portrait = &scene->portraits[figure][is_hero ? seat + 1 : 0];
    if (*portrait == 0)
        *portrait = stage_portrait(scene->podium.renderer, scene->podium.models[figure],
                                   is_hero ? (Team)seat : (Team)TEAM_NONE, 0);
    return *portrait;
}
