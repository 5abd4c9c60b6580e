/* Figures, shadows and lights in a level. */
#include "client/games/dreams/scene/podium.h"

void podium_open(Podium *podium, Renderer *renderer, const Rules *rules)
{
    static const char *const ids[TOKEN_COUNT] = {
        "sign_shard", "sign_hail",    "fist",      "sign_arrow",     "sign_fire",
        "sign_ice",   "sign_doorway", "sign_door", "sign_door_open", "sign_door_shut",
        "sign_moon",  "sign_star",    "sign_home"};
    podium->renderer = renderer;
    podium->rules = rules;
    models_create(podium->models, rules->figures, rules->figures_count);
    for (size_t i = 0; i < TOKEN_COUNT; i++)
        podium->tokens[i] = models_find(podium->models, rules->figures_count, ids[i]);
    fabric_open(&podium->fabric, renderer_quality(renderer));
}

void podium_close(Podium *podium)
{
    fabric_close(&podium->fabric);
    models_destroy(podium->models, FIGURES_MAX);
}

bool podium_beats(const Podium *podium, float hz, uint32_t key)
{
    return motes_are_due(podium->renderer, podium->clock_s, podium->seconds, hz, key);
}

static Hit cast_from(const Podium *podium, Vec3 point, Vec3 way, float reach)
{
    return realm_cast(&podium->vision->venue->realm, xyz_of_vec3(point),
                      xyz_of_vec3(glms_vec3_scale(way, (float)XYZ_ONE / METRE)),
                      (int32_t)(reach * METRE), (uint32_t)podium->vision->level_tick);
}

float podium_shade(const Podium *podium, Vec3 point)
{
    const int32_t solid = cast_from(podium, point, podium->sun, 50).solid;
    return solid != SOLID_NONE && venue_body(podium->vision->venue, solid)->dress != DRESS_UNSEEN;
}

bool podium_ground(const Podium *podium, Vec3 point, float reach, Vec3 *ground)
{
    const Hit hit = cast_from(podium, vec3_raised(point, 0.4F), vec3_of(0, -1, 0), reach + 0.4F);
    *ground = vec3_raised(point, 0.4F - (float)hit.touch.distance / METRE);
    return hit.solid != SOLID_NONE;
}

static void stage_finely(Podium *podium, Model *model, Attitude pose, float notice)
{
    pose.shadowless = true;
    stage_magnify(podium->renderer, pose.scale * notice);
    stage_figure(podium->renderer, model, &pose);
    stage_magnify(podium->renderer, 1);
}

void podium_figure(Podium *podium, Model *model, Attitude pose)
{
    stage_finely(podium, model, pose, 1);
}

void podium_actor(Podium *podium, Model *model, Attitude pose)
{
    const float half = model->measures.height * pose.scale / 2;
    const float clear =
        glms_vec3_distance(podium->camera->eye, vec3_raised(pose.at, half)) - fmaxf(half, 0.9F);
    pose.fade = fmaxf(pose.fade, glm_smoothstep(0.9F, 0.1F, clear));
    stage_finely(podium, model, pose, 2.5F);
}

void podium_token(Podium *podium, Token token, Attitude pose)
{
    if (podium->tokens[token] != NULL)
        podium_actor(podium, podium->tokens[token], pose);
}

void podium_throw(Podium *podium, const Burst *burst, Vec3 at, Vec3 color, float size)
{
    motes_throw(&podium->motes, burst, at, color, size);
}

float podium_shadow(Podium *podium, Vec3 feet, float radius, float strength, float reach)
{
    Vec3 ground;
    if (!podium_ground(podium, feet, reach, &ground))
        return reach;
    fabric_mark(&podium->fabric, &(Decal){ground,
                                          radius,
                                          {{0.03F, 0.03F, 0.09F}},
                                          strength,
                                          .cover = 1,
                                          .hardness = 2.2F,
                                          .above = 0.45F,
                                          .below = 0.6F});
    return feet.y - ground.y;
}

void podium_glow(Podium *podium, Vec3 at, float radius, Vec3 color, float strength)
{
    stage_sprite(podium->renderer, SPRITE_GLOW,
                 &(Sprite){at, radius, .cover = 0.25F, .color = color, .strength = strength});
}

void podium_line(Podium *podium, Sprite look, Vec3 from, Vec3 to)
{
    const int32_t pieces = (int32_t)glm_clamp(glms_vec3_distance(from, to) / 1.5F, 1, 12);
    look.stretch = glms_vec3_divs(glms_vec3_sub(to, from), (float)pieces);
    for (int32_t i = 0; i < pieces; i++) {
        look.at = vec3_along(from, look.stretch, (float)i);
        stage_sprite(podium->renderer, SPRITE_GLOW, &look);
    }
}
