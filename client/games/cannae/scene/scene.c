/* Puts each frame of Cannae together, and answers where things are in it. */
#include "client/games/cannae/scene.h"

#include <epoxy/gl.h>
#include <string.h>

#include "client/games/cannae/scene/clash.h"
#include "client/games/cannae/scene/country.h"
#include "client/games/cannae/scene/hosts.h"
#include "client/games/cannae/scene/marks.h"
#include "client/games/cannae/scene/trappings.h"
#include "client/games/cannae/scene/trays.h"

/* After a pause, animation goes on from where it was. */
static const float longest_frame_seconds = 0.25F;

struct CannaeScene {
    Set set;
    Lowland *lowland;
    Trappings trappings;
    Troupe troupe;
    Motes motes;
    List clumps;
    bool has_reach;
    uint32_t reach_serial;
    uint32_t portraits[UNITS_MAX][CANNAE_TEAMS]; /* 0 until drawn. */
};

CannaeScene *cannae_scene_create(Renderer *renderer, const Rules *rules, const Battlefield *field,
                                 int32_t side)
{
    CannaeScene *scene = memory_zeroed(1, sizeof *scene);
    Set *set = &scene->set;
    *set = (Set){.renderer = renderer,
                 .rules = rules,
                 .field = field,
                 .side = glm_clamp((float)side, 1, GRID_SIDE_MAX)};
    models_create(set->models, rules->figures, rules->figures_count);
    Nib river[RIVER_POINTS_MAX];
    const Painting painting =
        country_paint(field, set->side, renderer_quality(renderer) == QUALITY_LOW ? 1024 : 1536);
    scene->lowland = lowland_create(
        renderer, &(LowlandDesc){set->side, &painting, river, country_river(field, river)});
    free(painting.texels);
    scene->trappings = trappings_create(set);
    scene->clumps = LIST_OF(Clump, CLUMPS_MAX);
    return scene;
}

void cannae_scene_destroy(CannaeScene *scene)
{
    if (!scene)
        return;
    glDeleteTextures(UNITS_MAX * CANNAE_TEAMS, &scene->portraits[0][0]);
    list_free(&scene->clumps);
    trappings_destroy(&scene->trappings);
    lowland_destroy(scene->lowland);
    models_destroy(scene->set.models, FIGURES_MAX);
    free(scene);
}

static float size_between(float miniature, float immersion)
{
    return miniature * powf(true_size / miniature, glm_clamp_zo(immersion));
}

/* The same view, with the depths and the reach of shadows that this scene needs. */
static Camera staged_camera(const Camera *camera, float immersion)
{
    const float near = glm_clamp(0.15F * camera->eye.y, 0.05F, 50);
    Camera staged = camera_between(camera, near, lowland_horizon);
    staged.distance = glm_lerp(camera->distance, 5 + 2 * fabsf(camera->eye.y), immersion);
    return staged;
}

static void follow_reach(CannaeScene *scene, const Tableau *tableau)
{
    const bool has_reach = tableau->reach != NULL;
    if (has_reach == scene->has_reach &&
        (!has_reach || tableau->reach_serial == scene->reach_serial))
        return;
    scene->has_reach = has_reach;
    scene->reach_serial = tableau->reach_serial;
    Wash wash = has_reach ? marks_wash(tableau->reach) : (Wash){0};
    lowland_set_wash(scene->lowland, has_reach ? &wash : NULL);
    sheet_free(&wash.inside);
    sheet_free(&wash.cost);
}

void cannae_scene_draw(CannaeScene *scene, const Camera *camera, const Tableau *tableau,
                       float seconds)
{
    Set *set = &scene->set;
    set->immersion = glm_clamp_zo(tableau->immersion);
    set->size = size_between(miniature_size, set->immersion);
    set->camera = staged_camera(camera, set->immersion);
    set->seconds = glm_clamp(seconds, 0, longest_frame_seconds);
    set->clock = tableau->is_calm ? 0 : fmodf(set->clock + set->seconds, 1000 * TURN);
    if (tableau->is_cut)
        memset(&scene->motes, 0, sizeof scene->motes);
    troupe_follow(&scene->troupe, set, tableau);
    follow_reach(scene, tableau);

    stage_begin(set->renderer, &set->camera, set->seconds);
    stage_magnify(set->renderer, set->size);
    set->layers = lowland_begin(scene->lowland, &set->camera, 1 - set_tabletop(set));
    trays_stage(&scene->troupe, set);
    hosts_stage(&scene->troupe, set, &scene->clumps);
    trappings_stage(&scene->trappings, set);
    marks_draw(&scene->troupe, set, tableau);
    clash_stage(&scene->motes, &scene->troupe, set);
    stage_end(set->renderer, lowland_scenery(scene->lowland));
}

Vec3 cannae_point(Vec2 ground, float height)
{
    return vec3_of(ground.x, height, ground.y);
}

Vec2 cannae_ground_under(Vec3 origin, Vec3 direction)
{
    const float far = 4 * GRID_SIDE_MAX, level = hypotf(direction.x, direction.z);
    if (level == 0)
        return (Vec2){origin.x, origin.z};
    const bool meets = origin.y >= 0 && origin.y * level < -direction.y * far;
    const float length = meets ? origin.y / -direction.y : far / level;
    return (Vec2){origin.x + direction.x * length, origin.z + direction.z * length};
}

float cannae_figure_height(const UnitRules *unit, float immersion)
{
    return (unit->gait == GAIT_HORSE ? 1.35F : 1) *
           size_between(formation_of_miniatures(unit).size, immersion);
}

uint32_t cannae_scene_portrait(CannaeScene *scene, Ref unit, Team team)
{
    const Set *set = &scene->set;
    if (!is_index(unit, set->rules->units_count) || !is_index(team, CANNAE_TEAMS))
        return 0;
    Model *model = set_model(set, set->rules->units[unit].figure);
    uint32_t *portrait = &scene->portraits[unit][team];
    if (model && !*portrait)
        *portrait = stage_portrait(set->renderer, model, team, set_paint(set, team));
    return *portrait;
}
