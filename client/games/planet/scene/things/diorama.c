/* Takes figures and sprites from the planet into the picture. */
#include "client/games/planet/scene/things/diorama.h"

/* What lies on the ground clears a road by a little. */
static const float lying_height = 0.075F;
/* A ray's least radius, for each metre that it is away. */
static const float least_ray = 0.005F;

void diorama_open(Diorama *diorama, Renderer *renderer, const Rules *rules)
{
    static const char *const ids[PIECE_COUNT] = {
        "deposit_build",   "deposit_attack", "deposit_upgrade", "sign_range", "sign_performance",
        "sign_sturdiness", "sign_link",      "sign_road",       "sign_laser", "sign_cannon",
        "sign_flag",       "sign_arrow",     "sign_head",       "sign_scrap", "sign_cog"};
    diorama->renderer = renderer;
    diorama->rules = rules;
    diorama->motes.is_round = true;
    models_create(diorama->models, rules->figures, rules->figures_count);
    for (size_t i = 0; i < PIECE_COUNT; i++)
        diorama->pieces[i] = models_find(diorama->models, rules->figures_count, ids[i]);
}

void diorama_close(Diorama *diorama)
{
    models_destroy(diorama->models, FIGURES_MAX);
}

static const SeenBody *robot_of(const Sighting *sighting, Seat seat)
{
    const bool is_own = sighting->own != NULL && sighting->own->entity.seat == seat;
    return is_own ? sighting->own : sighting_robot(sighting, seat);
}

void diorama_begin(Diorama *diorama, const Vantage *vantage, const Viewpoint *viewpoint,
                   const Sighting *sighting, bool is_still)
{
    const versors from_picture = stance_of(vantage->y, vantage->z);
    diorama->turn = glms_quat_conjugate(from_picture);
    diorama->to_picture = glms_quat_mat4(diorama->turn);
    diorama->to_picture.m31 = -planet_metres;
    diorama->vantage = vantage;
    diorama->sighting = sighting;
    diorama->inside = robot_of(sighting, viewpoint->inside);
    diorama->seconds = sighting->seconds;
    diorama->age_s += sighting->seconds;
    diorama->clock_s += is_still ? 0 : sighting->seconds;
    diorama->is_still = is_still;
    diorama->eye = viewpoint->eye;
    diorama->forward = glms_quat_rotatev(from_picture, vantage->camera.forward);
    diorama->upward = glms_quat_rotatev(from_picture, vantage->camera.up);
    if (sighting->is_cut)
        for (size_t i = 0; i < MOTES_MAX; i++)
            diorama->motes.motes[i].life = 0;
}

Vec3 way_levelled(Vec3 way, Vec3 up)
{
    const Vec3 level = vec3_along(way, up, -glms_vec3_dot(way, up));
    if (glms_vec3_norm2(level) > 1e-7F)
        return glms_vec3_normalize(level);
    return glms_vec3_normalize(
        glms_vec3_cross(up, fabsf(up.x) < 0.9F ? vec3_of(1, 0, 0) : vec3_of(0, 1, 0)));
}

versors stance_of(Vec3 up, Vec3 ahead)
{
    const Vec3 level = way_levelled(ahead, up);
    return glms_quat_normalize(
        glms_mat3_quat((mat3s){.col = {glms_vec3_cross(up, level), up, level}}));
}

versors stance_at(Vec3 point)
{
    return stance_of(glms_vec3_normalize(point), vec3_of(0, 1, 0));
}

Vec3 stance_point(const Attitude *pose, Vec3 offset)
{
    return glms_vec3_add(pose->at, glms_quat_rotatev(pose->stance, offset));
}

Vec3 team_light(Team team)
{
    const Vec3 paint = color_of(team_color(team));
    return glms_vec3_divs(paint, glms_vec3_max(paint));
}

bool diorama_sees(const Diorama *diorama, const UnitRules *unit, Vec3 foot)
{
    const float half = unit_metres_high(unit) / 2;
    return vantage_sees(diorama->vantage, point_above(foot, half),
                        hypotf(half, 1.4F * unit_metres_round(unit)));
}

Model *diorama_model(const Diorama *diorama, Ref unit)
{
    const Ref figure = diorama->rules->units[unit].figure;
    return is_index(figure, diorama->rules->figures_count) ? diorama->models[figure] : NULL;
}

float diorama_scale(const Diorama *diorama, Ref unit)
{
    const UnitRules *rules = &diorama->rules->units[unit];
    const Model *model = diorama_model(diorama, unit);
    if (model == NULL)
        return 1;
    return rules->purpose == PURPOSE_HIGHWAY ? unit_metres_round(rules) / model->measures.radius
                                             : unit_metres_high(rules) / model->measures.height;
}

Vec3 diorama_flash(const Diorama *diorama, float flash)
{
    return glms_vec3_scale(vec3_of(0.85F, 0.32F, 0.16F),
                           flash * (0.85F + 0.15F * diorama_wave(diorama, 2.5F, 0)));
}

void diorama_figure(Diorama *diorama, Model *model, Attitude pose, float notice)
{
    if (model == NULL)
        return;
    /* The renderer goes by depth, which would give the finest mesh to all that is off to one side.
     */
    const Vec3 way = glms_vec3_normalize(glms_vec3_sub(pose.at, diorama->eye));
    const float ahead = fmaxf(glms_vec3_dot(way, diorama->forward), 0.2F);
    pose.at = vantage_point(diorama->vantage, pose.at);
    pose.stance = glms_quat_mul(diorama->turn, pose.stance);
    pose.shadowless = true;
    stage_magnify(diorama->renderer, pose.scale * notice * ahead);
    stage_figure(diorama->renderer, model, &pose);
    stage_magnify(diorama->renderer, 1);
}

void diorama_sprite(Diorama *diorama, SpriteKind kind, Sprite sprite)
{
    sprite.at = vantage_point(diorama->vantage, sprite.at);
    sprite.stretch = vantage_direction(diorama->vantage, sprite.stretch);
    sprite.normal = vantage_direction(diorama->vantage, sprite.normal);
    stage_sprite(diorama->renderer, kind, &sprite);
}

void diorama_lay(Diorama *diorama, SpriteKind kind, Sprite sprite)
{
    sprite.normal = glms_vec3_normalize(sprite.at);
    sprite.at = glms_vec3_scale(sprite.normal, planet_metres + lying_height);
    /* Seen from its edge, it would be a line that floats over the horizon. */
    sprite.strength *= glm_smoothstep(
        0.1F, 0.8F, glms_vec3_dot(glms_vec3_sub(diorama->eye, sprite.at), sprite.normal));
    diorama_sprite(diorama, kind, sprite);
}

void diorama_shadow(Diorama *diorama, Vec3 point, float radius, float high, float strength)
{
    const Vec3 sun = glms_quat_rotatev(glms_quat_conjugate(diorama->turn), stage_sun);
    const float reach = renderer_quality(diorama->renderer) == QUALITY_LOW ? -0.45F * high : 0;
    diorama_lay(diorama, SPRITE_GLOW,
                (Sprite){point, radius,
                         glms_vec3_scale(way_levelled(sun, glms_vec3_normalize(point)), reach),
                         .taper = 0.3F, .cover = 1, .color = {{0.04F, 0.03F, 0.08F}},
                         .strength = strength, .edge = 2.5F});
}

void diorama_glow(Diorama *diorama, Vec3 at, float radius, Vec3 color, float strength)
{
    strength *= glm_smoothstep(2 * radius, 4 * radius, diorama_distance(diorama, at));
    diorama_sprite(
        diorama, SPRITE_GLOW,
        (Sprite){at, radius, .cover = 0.3F, .color = color, .strength = strength, .core = 0.5F});
}

void diorama_speck(Diorama *diorama, Vec3 foot, float size, Vec3 color)
{
    const float pixel = diorama_distance(diorama, foot) / diorama->vantage->camera.focal_pixels;
    diorama_sprite(diorama, SPRITE_GLOW,
                   (Sprite){point_above(foot, 0.5F), 5 * pixel, .cover = 1, .color = color,
                            .strength = glm_smoothstep(12, 9, size / pixel), .edge = 3});
}

void diorama_ray(Diorama *diorama, Sprite look, Vec3 to, float end_radius)
{
    const float first = fmaxf(look.radius, least_ray * diorama_distance(diorama, look.at));
    const float last = fmaxf(end_radius, least_ray * diorama_distance(diorama, to));
    /* A sprite can only narrow, so it starts at the wider end. */
    look.stretch = first > last ? glms_vec3_sub(to, look.at) : glms_vec3_sub(look.at, to);
    look.at = first > last ? look.at : to;
    look.radius = fmaxf(first, last);
    look.taper = 1 - fminf(first, last) / look.radius;
    look.normal =
        way_levelled(glms_vec3_sub(diorama->eye, look.at), glms_vec3_normalize(look.stretch));
    diorama_sprite(diorama, SPRITE_GLOW, look);
}
