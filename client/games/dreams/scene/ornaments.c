/* Sets out props, and leaves out those that are too small to matter. */
#include "client/games/dreams/scene/ornaments.h"

#include "client/games/dreams/scene/glamour.h"

enum { ORNAMENTS_MAX = 2000 };

typedef struct Placed {
    Model *model;
    Attitude pose;
} Placed;

List ornaments_create(void)
{
    return LIST_OF(Placed, ORNAMENTS_MAX);
}

void ornaments_place(List *ornaments, Podium *podium)
{
    const Scape *scape = podium->vision->venue->scape;
    ornaments->count = 0;
    for (const Ornament *prop = scape->props; prop < scape->props + scape->props_count; prop++) {
        for (int32_t copy = 0; copy < repeat_count(&prop->repeat); copy++) {
            int32_t turn;
            Placed placed = {podium->models[prop->figure],
                             {.at = vec3_of_xyz(repeat_place(&prop->repeat, prop->at, copy, &turn)),
                              .scale = (float)prop->scale / 100,
                              .phase = TURN * scatter(ornaments->count, 1),
                              .team = TEAM_NONE}};
            placed.pose.heading =
                heading_of_bearing(glm_rad(prop->heading) + TURN * (float)turn / FINE_TURN);
            const float height = placed.model->measures.height * placed.pose.scale;
            placed.pose.shade =
                0.8F * podium_shade(podium, vec3_raised(placed.pose.at, height * 0.8F));
            list_add(ornaments, &placed);
            stage_caster(podium->renderer, placed.model, &placed.pose);
        }
    }
}

static bool is_near_line(Vec3 point, Vec3 from, Vec3 to, float reach)
{
    const Vec3 line = glms_vec3_sub(to, from);
    const float along =
        glms_vec3_dot(glms_vec3_sub(point, from), line) / fmaxf(glms_vec3_norm2(line), 1e-3F);
    return glms_vec3_distance(point, vec3_along(from, line, glm_clamp_zo(along))) < reach;
}

/* Nothing keeps the camera out of a prop. Each thick part is taken for a ball. */
static bool is_in_the_way(const Placed *placed, const Camera *camera)
{
    const Figure *figure = placed->model->figure;
    const Attitude *pose = &placed->pose;
    const Vec3 end = vec3_along(camera->eye, camera->forward, 0.8F * fminf(camera->distance, 12));
    const float unit = (float)figure->scale / 10000 * pose->scale;
    if (!is_near_line(pose->at, camera->eye, end, 250 * unit))
        return false;
    for (const Part *part = figure->parts; part < figure->parts + figure->parts_count; part++) {
        const Vec3 from = vec3_of(part->from[0], part->from[1], part->from[2]),
                   to = vec3_of(part->to[0], part->to[1], part->to[2]);
        const float radius = fminf(part->width, glms_vec3_distance(from, to)) * unit / 2;
        const Vec3 middle =
            vec3_along(pose->at, vec3_turned(glms_vec3_center(from, to), pose->heading), unit);
        if (radius > 0.3F && is_near_line(middle, camera->eye, end, radius + 0.3F))
            return true;
    }
    return false;
}

/* In a dim level, a small part that glows is a lamp. */
static void show_lamp(Podium *podium, const Placed *placed, float gloom)
{
    const Figure *figure = placed->model->figure;
    const Part *part = figure->parts;
    while (part < figure->parts + figure->parts_count &&
           (part->finish != FINISH_GLOW || part->mirror))
        part++;
    if (part == figure->parts + figure->parts_count)
        return;
    const float width = (float)(part->width * figure->scale) / 10000 * placed->pose.scale;
    const Vec3 at = model_spark(placed->model, &placed->pose), color = color_of(part->color);
    const float away = glms_vec3_distance(at, podium->camera->eye),
                height = at.y - placed->pose.at.y;
    if (width < 0.15F || width > 1.5F)
        return;
    podium_glow(podium, at, 0.4F + 1.5F * width, color, 0.5F * gloom * glm_smoothstep(3, 6, away));
    if (height > 1 && height < 5 && renderer_quality(podium->renderer) != QUALITY_LOW)
        glamour_pool(podium, vec3_raised(at, -height), height, color,
                     0.35F * gloom * glm_smoothstep(45, 30, away));
}

void ornaments_stage(List *ornaments, Podium *podium)
{
    const float least_pixels = renderer_quality(podium->renderer) == QUALITY_LOW ? 12 : 6;
    const Vec3 zenith = color_of(podium->vision->venue->scape->sky.zenith);
    const float gloom =
        glm_smoothstep(0.4F, 0.25F, glms_vec3_dot(zenith, vec3_of(0.3F, 0.55F, 0.15F)));
    Placed *all = ornaments->items;
    for (uint32_t i = 0; i < ornaments->count; i++) {
        const Measures *measures = &all[i].model->measures;
        all[i].pose.fade =
            step_towards(all[i].pose.fade, is_in_the_way(&all[i], podium->camera) ? 0.75F : 0,
                         podium->vision->is_cut ? 1 : 4 * podium->seconds);
        Attitude pose = all[i].pose;
        const float pixels = fmaxf(measures->height, 2 * measures->radius) * pose.scale *
                             camera_scale_at(podium->camera, pose.at);
        pose.scale *= glm_clamp_zo(3 * (pixels / least_pixels - 1));
        if (pose.scale <= 0)
            continue;
        podium_figure(podium, all[i].model, pose);
        if (gloom > 0)
            show_lamp(podium, &all[i], gloom);
    }
}
