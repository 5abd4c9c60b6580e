/* The sky's colours and what is in the air. */
#include "client/games/dreams/scene/vault.h"

#include <epoxy/gl.h>

#include "client/games/dreams/scene/swatches.h"

enum { VAULT_SIDES = 24, VAULT_RINGS = 24, VAULT_INDICES = 6 * VAULT_SIDES * VAULT_RINGS };
enum { STARS = 420 };

static const float farthest = 360;

static const struct {
    uint32_t layer, crest;
    float crest_share, density, gloss, glow, contrast;
} depths_looks[DEPTHS_COUNT] = {
    [DEPTHS_AIR] = {SWATCH_VAPOUR, 0, 0, 0, 0, 0, 0},
    [DEPTHS_WATER] = {SWATCH_VAPOUR, 0xffffff, 0.55F, 0.035F, 1, 0.4F, 0.6F},
    [DEPTHS_LAVA] = {PATTERN_LAVA, 0x280a08, 0.85F, 0.055F, 0, 1, 0.5F},
    [DEPTHS_CLOUD] = {SWATCH_VAPOUR, 0xffffff, 0.55F, 0.017F, 0, 0.4F, 0.3F},
};

typedef struct Drift {
    Sprite look;
    SpriteKind kind;
    uint32_t count;
    Vec3 wind; /* In metres a second. */
    float wander, twinkle;
} Drift;

static const Drift drifts[WEATHER_COUNT] = {
    [WEATHER_SNOW] = {{.radius = 0.05F, .cover = 0.8F, .color = {{1, 1, 1}}, .edge = 2},
                      SPRITE_GLOW,
                      700,
                      {{0.5F, -1.3F, 0.2F}},
                      0.4F,
                      0},
    [WEATHER_RAIN] = {{.radius = 0.014F,
                       .stretch = {{-0.07F, 0.6F, 0}},
                       .cover = 0.3F,
                       .color = {{0.45F, 0.52F, 0.62F}},
                       .edge = 1},
                      SPRITE_GLOW,
                      800,
                      {{1.6F, -14, 0}},
                      0,
                      0},
    [WEATHER_EMBERS] = {{.radius = 0.06F,
                         .stretch = {{-0.02F, -0.08F, 0}},
                         .cover = 0.4F,
                         .color = {{1, 0.42F, 0.1F}},
                         .edge = 1,
                         .core = 0.6F},
                        SPRITE_GLOW,
                        360,
                        {{0.5F, 1.4F, 0.2F}},
                        0.6F,
                        0.6F},
    [WEATHER_PETALS] = {{.radius = 0.045F,
                         .stretch = {{0.06F, 0.03F, 0.04F}},
                         .cover = 1,
                         .color = {{1, 0.74F, 0.82F}},
                         .edge = 6},
                        SPRITE_GLOW,
                        320,
                        {{1, -0.7F, 0.4F}},
                        0.7F,
                        0},
    [WEATHER_FIREFLIES] = {{.radius = 0.11F, .color = {{0.7F, 0.9F, 0.25F}}, .core = 1},
                           SPRITE_GLOW,
                           240,
                           {{0.1F, 0.05F, 0}},
                           1.1F,
                           1},
    [WEATHER_BUBBLES] = {{.radius = 0.14F,
                          .cover = 0.2F,
                          .color = {{0.55F, 0.65F, 0.75F}},
                          .edge = 0.06F,
                          .core = 0.5F},
                         SPRITE_BUBBLE,
                         160,
                         {{0.2F, 0.6F, 0}},
                         0.5F,
                         0},
    [WEATHER_DUST] = {{.radius = 0.04F, .color = {{0.7F, 0.6F, 0.4F}}, .core = 0.2F},
                      SPRITE_GLOW,
                      560,
                      {{0.15F, -0.06F, 0.1F}},
                      0.5F,
                      0.5F},
};

static Vec3 light_of(uint32_t color, float strength)
{
    return glms_vec3_scale(glms_vec3_mul(color_of(color), color_of(color)), strength);
}

Daylight vault_light(const Heavens *sky)
{
    /* Straight overhead, the shadow maps would have no up. */
    const float pitch = glm_rad(fminf(sky->sun_pitch, 88));
    const Vec3 level = vec3_heading(TURN / 2 - glm_rad(sky->sun_heading));
    const Vec3 skylight = glms_vec3_adds(light_of(sky->ambient, 1.1F), 0.05F);
    const Vec3 sunlight = light_of(sky->sun, 1.2F);
    const Vec3 below = light_of(sky->depths_color, sky->depths == DEPTHS_LAVA ? 0.5F : 0.1F);
    return (Daylight){
        .sun = glms_vec4(vec3_raised(glms_vec3_scale(level, cosf(pitch)), sinf(pitch)), 0),
        .sunlight = glms_vec4(sunlight, 0),
        .skylight = glms_vec4(skylight, 0),
        .bounce = glms_vec4(vec3_along(vec3_along(below, skylight, 0.4F), sunlight, 0.14F), 0),
        .mist = color_of(sky->horizon),
        .misting = 1 / fminf((float)sky->haze / 10, farthest)};
}

uint32_t vault_layers(const Heavens *sky)
{
    return 1U << SWATCH_VAPOUR | 1U << depths_looks[sky->depths].layer;
}

/* From the top down, with its rings closest at the horizon. */
Batch vault_create(void)
{
    Batch vault = batch_create(&(BatchDesc){.vertex_size = sizeof(vec4s)});
    List vertices = LIST_OF(vec4s, VAULT_INDICES), indices = LIST_OF(uint32_t, VAULT_INDICES);
    for (uint32_t i = 0; i < 4 * VAULT_SIDES * VAULT_RINGS; i++) {
        const uint32_t side = i / 4 % VAULT_SIDES + (i % 4 == 1 || i % 4 == 2);
        const uint32_t ring = i / 4 / VAULT_SIDES + (i % 4 >= 2);
        const float height = 1 - 2 * (float)ring / VAULT_RINGS;
        const float rise = TURN / 4 * height * (0.3F + 0.7F * fabsf(height));
        const Vec3 level = vec3_heading(TURN * (float)(side % VAULT_SIDES) / VAULT_SIDES);
        const vec4s way = glms_vec4(vec3_raised(glms_vec3_scale(level, cosf(rise)), sinf(rise)), 0);
        if (i % 4 == 0)
            batch_add_quad(&indices, i);
        list_add(&vertices, &way);
    }
    glBindVertexArray(vault.array);
    batch_fill_vertices(&vault, &vertices);
    batch_fill_indices(&vault, &indices, 1);
    glBindVertexArray(0);
    list_free(&vertices);
    list_free(&indices);
    return vault;
}

static void draw_depths(const Batch *vault, const Heavens *sky, const Programs *programs)
{
    const Daylight light = vault_light(sky);
    const Vec3 lit =
        glms_vec3_sqrt(vec3_along(glms_vec3(light.skylight), glms_vec3(light.sunlight), 0.35F));
    const Vec3 shine = glms_vec3_lerp(lit, glms_vec3_one(), depths_looks[sky->depths].glow);
    const Vec3 color = color_of(sky->depths_color);
    const Vec3 crest = glms_vec3_lerp(color, color_of(depths_looks[sky->depths].crest),
                                      depths_looks[sky->depths].crest_share);
    const vec4s look[] = {
        glms_vec4(glms_vec3_mul(color, shine), (float)depths_looks[sky->depths].layer),
        glms_vec4(glms_vec3_mul(crest, shine), depths_looks[sky->depths].density),
        {{VAULT_DEPTHS, 1.6F / light.misting, depths_looks[sky->depths].gloss,
          depths_looks[sky->depths].contrast}}};
    programs_use(programs, PROGRAM_DEPTHS);
    programs_set(programs, PROGRAM_DEPTHS, "look", look, COUNT_OF(look));
    batch_draw_range(vault, 0, VAULT_INDICES / 2);
}

void vault_draw(const Batch *vault, const Heavens *sky, const Programs *programs)
{
    const Vec3 horizon = color_of(sky->horizon);
    const Vec3 nadir = sky->depths == DEPTHS_AIR ? color_of(sky->depths_color) : horizon;
    const Vec3 cloud =
        glms_vec3_adds(glms_vec3_lerp(horizon, color_of(sky->sun), sky->stars ? 0.1F : 0.5F),
                       sky->stars ? 0.04F : 0.09F);
    const vec4s look[] = {glms_vec4(color_of(sky->zenith), SWATCH_VAPOUR), glms_vec4(nadir, 0),
                          glms_vec4(cloud, sky->stars ? 0.3F : 0.85F)};
    if (sky->depths != DEPTHS_AIR)
        draw_depths(vault, sky, programs);
    programs_use(programs, PROGRAM_VAULT);
    programs_set(programs, PROGRAM_VAULT, "look", look, COUNT_OF(look));
    glDepthMask(GL_FALSE);
    batch_draw_range(vault, 0, VAULT_INDICES);
    glDepthMask(GL_TRUE);
}

/* From -1 to 1. */
static float sway(double clock_s, uint32_t key, uint32_t salt)
{
    return (float)sin(clock_s * (0.5 + scatter(key, salt)) + key);
}

static void stage_stars(Renderer *renderer, const Camera *camera, double clock_s)
{
    for (uint32_t i = 0; i < STARS; i++) {
        const float height = 0.06F + 0.94F * scatter(i, 1), size = scatter(i, 2) * scatter(i, 3);
        const Vec3 level =
            glms_vec3_scale(vec3_heading(TURN * scatter(i, 0)), sqrtf(1 - height * height));
        stage_sprite(
            renderer, SPRITE_GLOW,
            &(Sprite){.at = vec3_along(camera->eye, vec3_raised(level, height), farthest),
                      .radius = 0.8F + 1.5F * size,
                      .color = {{0.7F, 0.75F, 1}},
                      .strength = fminf(4 * height, 1) * (0.7F + 0.3F * sway(2 * clock_s, i, 4)),
                      .core = 0.8F});
    }
}

/* A box of it goes along ahead of the eye. What leaves by one side comes in by the other. */
void vault_stage_weather(const Heavens *sky, Renderer *renderer, const Camera *camera,
                         double clock_s)
{
    const Drift *drift = &drifts[sky->weather];
    const float side = 22;
    const Vec3 middle = vec3_along(camera->eye, camera->forward, side * 0.4F);
    const uint32_t count = drift->count / (renderer_quality(renderer) == QUALITY_LOW ? 2 : 1);
    for (uint32_t i = 0; i < count; i++) {
        Sprite sprite = drift->look;
        float out = 0;
        for (uint32_t axis = 0; axis < 3; axis++) {
            const double along = scatter(i, axis) * side +
                                 drift->wind.raw[axis] * (0.7 + 0.6 * scatter(i, 3)) * clock_s +
                                 drift->wander * sway(clock_s, i, 4 + axis);
            const float off = (float)remainder(along - middle.raw[axis], side);
            sprite.at.raw[axis] = middle.raw[axis] + off;
            out = fmaxf(out, 2 * fabsf(off) / side);
        }
        sprite.radius *= 0.6F + 0.8F * scatter(i, 7);
        sprite.strength = glm_smoothstep(1, 0.8F, out) *
                          glm_smoothstep(1, 2.5F, camera_seen(camera, sprite.at).z) *
                          (1 - drift->twinkle * (0.5F + 0.5F * sway(2 * clock_s, i, 8)));
        stage_sprite(renderer, drift->kind, &sprite);
    }
}

void vault_stage(const Heavens *sky, Renderer *renderer, const Camera *camera, double clock_s)
{
    const Vec3 sun = vec3_along(camera->eye, glms_vec3(vault_light(sky).sun), farthest);
    stage_sprite(renderer, SPRITE_GLOW,
                 &(Sprite){sun, 48, .color = color_of(sky->sun), .strength = 0.4F});
    stage_sprite(renderer, SPRITE_GLOW,
                 &(Sprite){sun, 16, .cover = 1, .color = glms_vec3_adds(color_of(sky->sun), 0.3F),
                           .strength = 1, .edge = 20});
    if (sky->stars)
        stage_stars(renderer, camera, clock_s);
}
