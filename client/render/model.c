/* Keeps a figure's meshes, and packs poses for figure.glsl. */
#include "client/render/model.h"

#include <string.h>

#include "client/render/renderer.h"

enum { INSTANCES_MAX = 1 << 17 };

typedef struct Instance {
    Vec3 at;
    float scale;
    float heading, lean, swing, squash;
    float tilt_x, tilt_z, phase, dim;
    Vec3 paint;
    float opacity;
    Vec3 glow;
    float flap;
    Vec3 shoulder;
    float radius;
    float stride, crouch, hip, row;
    float roll, spread, shade, grain;
    float stance[4];
} Instance;

Model *model_create(const Figure *figure)
{
    Model *model = memory_zeroed(1, sizeof *model);
    model->figure = figure;
    model->measures = figure_measures(figure);
    return model;
}

static void casting_destroy(Casting *casting)
{
    if (!casting)
        return;
    batch_destroy(&casting->batch);
    for (size_t coat = 0; coat < COAT_COUNT; coat++)
        list_free(&casting->instances[coat]);
    free(casting);
}

void model_destroy(Model *model)
{
    for (size_t detail = 0; detail < DETAIL_COUNT; detail++)
        for (size_t points = 0; points <= EMBLEM_POINTS_MAX; points++)
            casting_destroy(model->castings[detail][points]);
    free(model);
}

void models_create(Model **models, const Figure *figures, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        models[i] = model_create(&figures[i]);
}

void models_destroy(Model **models, int32_t count)
{
    for (int32_t i = 0; i < count && models[i] != NULL; i++)
        model_destroy(models[i]);
}

Model *models_find(Model *const *models, int32_t count, const char *id)
{
    for (int32_t i = 0; i < count; i++)
        if (strcmp(models[i]->figure->id, id) == 0)
            return models[i];
    return NULL;
}

Vec3 model_spark(const Model *model, const Attitude *pose)
{
    const Measures *measures = &model->measures;
    const Vec3 across = vec3_of(1, 0, 0);
    Vec3 spark = measures->spark;
    if (measures->spark_limb == LIMB_ARM) {
        const Vec3 reach = glms_vec3_sub(spark, measures->shoulder);
        spark = glms_vec3_add(measures->shoulder, glms_vec3_rotate(reach, pose->swing, across));
    }
    if (measures->spark_limb != LIMB_FIXED)
        spark = vec3_turned(glms_vec3_rotate(spark, pose->lean, across), pose->heading);
    if (glms_quat_norm(pose->stance) > 0)
        spark = glms_quat_rotatev(pose->stance, spark);
    return vec3_along(pose->at, spark, pose->scale);
}

Casting casting_of(Batch batch)
{
    return (Casting){batch, {LIST_OF(Instance, INSTANCES_MAX), LIST_OF(Instance, INSTANCES_MAX)}};
}

static Casting *casting_create(const Figure *figure, Detail detail, int32_t emblem_points)
{
    Mesh mesh = mesh_carve(figure, detail, emblem_points);
    Casting *casting = memory_zeroed(1, sizeof *casting);
    *casting = casting_of(batch_create(&(BatchDesc){
        .vertices = mesh.vertices.items,
        .vertex_count = mesh.vertices.count,
        .vertex_size = sizeof(MeshVertex),
        .indices = mesh.indices.items,
        .index_count = mesh.indices.count,
        .instance_size = sizeof(Instance),
    }));
    mesh_free(&mesh);
    return casting;
}

Casting *model_casting(Model *model, Detail detail, Team team)
{
    const int32_t points = model->measures.has_emblem ? team_emblem_points(team) : 0;
    Casting **casting = &model->castings[detail][points];
    if (!*casting)
        *casting = casting_create(model->figure, detail, points);
    return *casting;
}

void casting_add(Casting *casting, const Model *model, const Attitude *pose)
{
    const Instance instance = {
        .at = pose->at,
        .scale = pose->scale,
        .heading = pose->heading,
        .lean = pose->lean,
        .swing = pose->swing,
        .squash = pose->squash,
        .tilt_x = pose->tilt.x,
        .tilt_z = pose->tilt.z,
        .phase = pose->phase,
        .dim = pose->dim,
        .paint = color_of(pose->paint ? pose->paint : team_color(pose->team)),
        .opacity = 1 - pose->fade,
        .glow = pose->glow,
        .flap = pose->flap,
        .shoulder = model->measures.shoulder,
        .radius = model->measures.radius,
        .stride = pose->stride,
        .crouch = pose->crouch,
        .row = pose->row,
        .roll = pose->roll,
        .spread = pose->spread,
        .shade = pose->shade,
        .grain = pose->grain > 0 ? pose->grain : 1,
        .hip = model->measures.hip,
        .stance = {pose->stance.x, pose->stance.y, pose->stance.z, pose->stance.w},
    };
    list_add(&casting->instances[pose->fade > 0 ? COAT_FADED : COAT_SOLID], &instance);
}
