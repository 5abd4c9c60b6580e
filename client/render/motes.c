/* Throws motes and lets them fly. */
#include "client/render/motes.h"

static Vec3 up_at(const Motes *motes, Vec3 at)
{
    return motes->is_round ? glms_vec3_normalize(at) : vec3_of(0, 1, 0);
}

static Vec3 level_way(const Motes *motes, Vec3 up, float heading)
{
    return motes->is_round ? glms_vec3_rotate(glms_vec3_normalize(glms_vec3_ortho(up)), heading, up)
                           : vec3_heading(heading);
}

void motes_throw(Motes *motes, const Burst *burst, Vec3 at, Vec3 color, float size)
{
    const bool scattered = burst->spread > 0 || burst->speed > 0;
    const Vec3 up = up_at(motes, at);
    for (uint32_t i = 0; i < burst->count; i++) {
        const uint32_t key = motes->thrown++;
        const Vec3 way = glms_vec3_scale(level_way(motes, up, TURN * scatter(key, 0)), size);
        const Vec3 velocity = glms_vec3_scale(way, burst->speed * (0.3F + 0.7F * scatter(key, 1)));
        const float vigour = scattered ? 0.65F + 0.7F * scatter(key, 2) : 1;
        motes->motes[key % MOTES_MAX] = (Mote){
            .burst = burst,
            .at = vec3_along(at, way, burst->spread * sqrtf(scatter(key, 3))),
            .velocity = vec3_along(velocity, up, burst->climb * (0.3F + 0.7F * scatter(key, 4))),
            .color = glms_vec3_lerp(color, burst->look.color, burst->own_color),
            .radius = burst->look.radius * (scattered ? vigour * sqrtf(size) : size),
            .life = burst->life * vigour,
        };
    }
}

void motes_stage(Motes *motes, Renderer *renderer, float seconds)
{
    const mat4s same = glms_mat4_identity();
    motes_stage_from(motes, renderer, seconds, &same);
}

void motes_stage_from(Motes *motes, Renderer *renderer, float seconds, const mat4s *to_picture)
{
    const float drag = expf(-2.2F * seconds);
    for (Mote *mote = motes->motes; mote < motes->motes + MOTES_MAX; mote++) {
        if (mote->age >= mote->life)
            continue;
        const Burst *burst = mote->burst;
        const float spent = mote->age / mote->life, left = 1 - spent;
        Sprite sprite = burst->look;
        sprite.at = glms_mat4_mulv3(*to_picture, mote->at, 1);
        sprite.color = mote->color;
        sprite.radius = mote->radius * glm_lerp(burst->growth, 1, left * left);
        sprite.stretch =
            glms_mat4_mulv3(*to_picture, glms_vec3_scale(mote->velocity, -burst->streak), 0);
        if (burst->kind == SPRITE_CLOUD || burst->kind == SPRITE_FOAM)
            sprite.spin = scatter((uint32_t)(mote - motes->motes), 5) + 0.004F * spent;
        else
            sprite.core *= left;
        sprite.strength *= 1 - spent * spent;
        stage_sprite(renderer, burst->kind, &sprite);

        mote->age += seconds;
        mote->at = vec3_along(mote->at, mote->velocity, seconds);
        if (burst->kind == SPRITE_CLOUD)
            mote->at = vec3_along(mote->at, motes->wind, seconds);
        mote->velocity = vec3_along(glms_vec3_scale(mote->velocity, drag), up_at(motes, mote->at),
                                    -burst->gravity * seconds);
    }
}

bool motes_are_due(const Renderer *renderer, double clock_s, float seconds, float hz, uint32_t key)
{
    const float rate = hz * (renderer_quality(renderer) == QUALITY_LOW ? 0.7F : 1);
    return cycle_at(clock_s, rate, scatter(key, 77)) < seconds * rate;
}
