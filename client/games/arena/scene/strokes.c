/* Builds strokes from sprites. */
#include "client/games/arena/scene/strokes.h"

enum { THREAD_BEADS = 9, LIGHTNING_JOINTS = 8, RING_DASHES_PER_TILE = 12 };

void stroke_shine(Set *set, Vec3 at, Vec3 color, float radius)
{
    const Sprite halo = {
        .at = at, .radius = radius * 2.2F, .color = color, .strength = 0.5F, .cover = 0.3F};
    const Sprite ball = {.at = at,
                         .radius = radius,
                         .color = color,
                         .strength = 1,
                         .cover = 0.7F,
                         .edge = 0.6F,
                         .core = 0.9F};
    const Sprite pool = {.at = set_ground_under(set, at),
                         .radius = radius * 4,
                         .color = color,
                         .strength = 0.28F,
                         .cover = 0.2F};
    stage_sprite(set->renderer, SPRITE_GLOW, &halo);
    stage_sprite(set->renderer, SPRITE_GLOW, &ball);
    stage_sprite(set->renderer, SPRITE_STAIN, &pool);
}

void stroke_streak(Set *set, Vec3 at, Vec3 stretch, Vec3 color, float radius)
{
    stage_sprite(set->renderer, SPRITE_GLOW,
                 &(Sprite){.at = at,
                           .stretch = stretch,
                           .radius = radius,
                           .color = color,
                           .strength = 0.85F,
                           .cover = 0.9F,
                           .core = 0.3F});
}

void stroke_thread(Set *set, Vec3 from, Vec3 to, Vec3 color, float arch)
{
    for (int32_t i = 0; i < THREAD_BEADS; i++) {
        const float share = ((float)i + set_angle(set, 7) / TURN) / THREAD_BEADS;
        const float swell = sinf(share * TURN / 2);
        const Vec3 at = vec3_raised(glms_vec3_lerp(from, to, share), arch * swell);
        stroke_streak(set, at, glms_vec3_zero(), color, 0.025F + 0.035F * swell);
    }
}

void stroke_lightning(Set *set, Vec3 from, Vec3 to, Vec3 color, float radius, uint32_t key)
{
    const float stray = 0.14F * glms_vec3_distance(from, to);
    Vec3 last = from;
    for (uint32_t i = 1; i <= LIGHTNING_JOINTS; i++) {
        const Vec3 kink = vec3_of(scatter(key, i) - 0.5F, scatter(key + 1, i) - 0.5F, 0);
        const Vec3 joint = vec3_along(glms_vec3_lerp(from, to, (float)i / LIGHTNING_JOINTS), kink,
                                      i < LIGHTNING_JOINTS ? stray : 0);
        const Vec3 stretch = glms_vec3_sub(joint, last);
        stroke_streak(set, last, stretch, glms_vec3_mul(color, color), 2.6F * radius);
        stroke_streak(set, last, stretch, glms_vec3_one(), radius);
        last = joint;
    }
}

void stroke_pillar(Set *set, Vec3 ground, Vec3 color, float radius, float strength)
{
    stage_sprite(set->renderer, SPRITE_GLOW,
                 &(Sprite){.at = vec3_raised(ground, 0.15F),
                           .stretch = vec3_of(0, 2.4F, 0),
                           .radius = radius,
                           .color = color,
                           .strength = strength,
                           .cover = 0.45F,
                           .core = 0.15F,
                           .taper = 0.8F});
}

void stroke_orbit(Set *set, Vec3 centre, Vec3 color, float radius, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        const float angle = set_angle(set, 0.6F) + TURN * (float)i / (float)count;
        stroke_streak(set, vec3_along(centre, vec3_heading(angle), radius),
                      glms_vec3_scale(vec3_heading(angle - TURN / 4 - 0.2F), 0.12F), color, 0.05F);
    }
}

void stroke_ring(Set *set, Vec3 centre, Vec3 color, float radius, float strength)
{
    const int32_t count = 6 + (int32_t)(radius * RING_DASHES_PER_TILE);
    const float step = TURN / (float)count, spin = set_angle(set, 0.02F);
    for (int32_t i = 0; i < count; i++) {
        const float angle = spin + step * (float)i;
        const Vec3 at = vec3_along(centre, vec3_heading(angle), radius);
        const Vec3 end = vec3_along(centre, vec3_heading(angle + 0.8F * step), radius);
        stage_sprite(set->renderer, SPRITE_STAIN,
                     &(Sprite){.at = at,
                               .stretch = glms_vec3_sub(end, at),
                               .radius = 0.075F,
                               .color = color,
                               .strength = strength,
                               .cover = 0.8F});
    }
}
