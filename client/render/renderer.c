/* Collects a picture's figures and sprites, and draws them in passes. */
#include "client/render/renderer.h"

#include <epoxy/gl.h>

#include "client/render/stage.h"
#include "client/render/thrift.h"

enum { CASTINGS_MAX = 4096, SPRITES_MAX = 1 << 14, JAGGED_MAX = 512, PORTRAIT_PIXELS = 256 };

typedef struct Grade {
    int32_t samples;
    int32_t shadow_pixels, shadow_taps; /* The map's side, and the filter's. */
    float most_pixels;                  /* A larger picture is drawn smaller, and stretched. */
    float detail_scales[DETAIL_COUNT];  /* Pixels per unit from which each is used. */
    uint32_t
        crowd; /* So many figures in a picture, not counting strewn props, are drawn plainer. */
    bool cheap_grain;
} Grade;

static const Grade grades[QUALITY_COUNT] = {
    [QUALITY_LOW] = {0, 0, 0, 1.1e6F, {0, 40, 85, 260}, 48, true},
    [QUALITY_MEDIUM] = {4, 2048, 2, 9e6F, {0, 15, 50, 150}, 2000, false},
    [QUALITY_HIGH] = {8, 4096, 4, 36e6F, {0, 10, 30, 70}, 8000, false},
};

/* Under a tuft of grass, a shadow would look like a stain. */
static const float least_shadowed_radius = 0.12F, least_shadowed_pixels = 11;

/* The block `Shot` of light.glsl. */
typedef struct Shot {
    mat4s to_clip, to_shadow;
    Vec3 eye;
    float seconds;
    Vec3 right;
    float focal_pixels;
    Vec3 up;
    float shadow_blur;
    float magnified, unused[3];
    Daylight light;
} Shot;

static Daylight usual_light(void)
{
    return (Daylight){.sun = glms_vec4(stage_sun, 0),
                      .sunlight = {{1.30F, 1.08F, 0.80F}},
                      .skylight = {{0.34F, 0.39F, 0.50F}},
                      .bounce = {{0.27F, 0.20F, 0.14F}}};
}

struct Renderer {
    const Grade *grade;
    Thrift thrift;
    float share; /* Of the pixels that its grade allows. */
    float density;
    Programs programs;
    GrainImage *images[GRAIN_COUNT];
    uint32_t grains[GRAIN_COUNT];
    uint32_t shot_buffer;
    Target window, picture, resolved, shadow_map;
    /* Where no shadows move over the ground, it is kept from one picture to the next. */
    Target ground;
    const void *ground_owner;
    Camera ground_camera, last_camera;
    Batch quad;
    Camera camera;
    Daylight light;
    float seconds, magnified;
    List castings; /* Casting *: those with instances in this picture. */
    List sprites[SPRITE_KIND_COUNT];
    List jagged; /* Sprite: around each figure. */
    uint32_t figure_count;
    bool crowded; /* By the last picture's count. */
};

static void drop_pictures(Renderer *renderer)
{
    target_destroy(&renderer->picture);
    target_destroy(&renderer->resolved);
    target_destroy(&renderer->ground);
    renderer->ground_owner = NULL;
}

static void drop_grade(Renderer *renderer)
{
    programs_destroy(&renderer->programs);
    glDeleteTextures(GRAIN_COUNT, renderer->grains);
    target_destroy(&renderer->shadow_map);
    drop_pictures(renderer);
}

bool renderer_set_quality(Renderer *renderer, Quality quality, Error *error)
{
    const Grade *grade = &grades[quality];
    if (grade == renderer->grade)
        return true;
    drop_grade(renderer);
    renderer->grade = grade;
    renderer->thrift = (Thrift){0};
    renderer->share = 1;
    for (Grain grain = 0; grain < GRAIN_COUNT; grain++)
        renderer->grains[grain] = grain_texture(renderer->images[grain], grade->cheap_grain);
    if (grade->shadow_pixels)
        renderer->shadow_map = target_create_shadow_map(grade->shadow_pixels);
    renderer_resize(renderer, renderer->window.width, renderer->window.height);
    return programs_create(&renderer->programs, grade->shadow_taps, error);
}

void renderer_set_density(Renderer *renderer, float density)
{
    renderer->density = density;
}

Renderer *renderer_create(Quality quality, Error *error)
{
    Renderer *renderer = memory_zeroed(1, sizeof *renderer);
    for (Grain grain = 0; grain < GRAIN_COUNT; grain++)
        renderer->images[grain] = grain_image(grain);
    renderer->density = 1;
    renderer->window = (Target){.width = 1, .height = 1};
    if (!renderer_set_quality(renderer, quality, error)) {
        renderer_destroy(renderer);
        return NULL;
    }
    glGenBuffers(1, &renderer->shot_buffer);
    renderer->quad = batch_create_quad(sizeof(Sprite));
    renderer->castings = LIST_OF(Casting *, CASTINGS_MAX);
    for (size_t kind = 0; kind < SPRITE_KIND_COUNT; kind++)
        renderer->sprites[kind] = LIST_OF(Sprite, SPRITES_MAX);
    renderer->jagged = LIST_OF(Sprite, JAGGED_MAX);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer)
        return;
    drop_grade(renderer);
    for (Grain grain = 0; grain < GRAIN_COUNT; grain++)
        free(renderer->images[grain]);
    glDeleteBuffers(1, &renderer->shot_buffer);
    batch_destroy(&renderer->quad);
    list_free(&renderer->castings);
    list_free(&renderer->jagged);
    for (size_t kind = 0; kind < SPRITE_KIND_COUNT; kind++)
        list_free(&renderer->sprites[kind]);
    free(renderer);
}

void renderer_note_frame(Renderer *renderer, float seconds)
{
    if (renderer_quality(renderer) == QUALITY_LOW)
        renderer->share = thrift_note(&renderer->thrift, seconds);
}

void renderer_resize(Renderer *renderer, int32_t width, int32_t height)
{
    if (width < 1 || height < 1)
        return;
    renderer->window = (Target){.width = width, .height = height};
    const Grade *grade = renderer->grade;
    const float allowed = grade->most_pixels / ((float)width * (float)height);
    const float scale =
        sqrtf(renderer->share * fminf(renderer->density * renderer->density, allowed));
    const int32_t across = (int32_t)ceilf((float)width * scale);
    const int32_t down = (int32_t)ceilf((float)height * scale);
    if (across == renderer->picture.width && down == renderer->picture.height)
        return;
    drop_pictures(renderer);
    renderer->picture = target_create(across, down, grade->samples);
    if (!grade->shadow_pixels)
        renderer->ground = target_create(across, down, 0);
    /* Samples cannot be resolved into another size or format, as the window's may be. */
    if (grade->samples)
        renderer->resolved = target_create(across, down, 0);
}

Quality renderer_quality(const Renderer *renderer)
{
    return (Quality)(renderer->grade - grades);
}

const GrainImage *stage_grain(const Renderer *renderer, Grain grain)
{
    return renderer->images[grain];
}

Vec2 stage_size(const Renderer *renderer)
{
    return (Vec2){(float)renderer->window.width, (float)renderer->window.height};
}

static float picture_scale(const Renderer *renderer)
{
    return (float)renderer->picture.width / (float)renderer->window.width;
}

void stage_begin(Renderer *renderer, const Camera *camera, float seconds)
{
    /* Every rate in the shaders is a multiple of 0.1, so nothing jumps when the clock wraps. */
    renderer->seconds = fmodf(renderer->seconds + seconds, 100 * TURN);
    renderer->last_camera = renderer->camera;
    renderer->camera = *camera;
    renderer->magnified = 1;
    renderer->light = usual_light();
    /* A crowd has to thin out well before it ends, or detail would flicker at the limit. */
    const uint32_t crowd = renderer->grade->crowd;
    renderer->crowded = renderer->figure_count > (renderer->crowded ? crowd * 3 / 4 : crowd);
    renderer->figure_count = 0;
}

void stage_magnify(Renderer *renderer, float size)
{
    renderer->magnified = size;
}

void stage_light(Renderer *renderer, const Daylight *light)
{
    renderer->light = *light;
}

void stage_sprite(Renderer *renderer, SpriteKind kind, const Sprite *sprite)
{
    const Camera *camera = &renderer->camera;
    Sprite shown = *sprite;
    /* Smoke that filled the picture would hide the field, and take long to draw. */
    if (kind == SPRITE_CLOUD || kind == SPRITE_FOAM)
        shown.strength *= glm_smoothstep(
            0.24F, 0.1F, shown.radius * camera_scale_at(camera, shown.at) / camera->size.y);
    if (shown.strength > 0.004F && shown.radius > 0 &&
        camera_sees(camera, shown.at, shown.radius + glms_vec3_norm(shown.stretch)))
        list_add(&renderer->sprites[kind], &shown);
}

static void add_instance(Renderer *renderer, Model *model, const Attitude *pose, Detail detail)
{
    Casting *casting = model_casting(model, detail, pose->team);
    if (casting->instances[COAT_SOLID].count + casting->instances[COAT_FADED].count == 0) {
        if (renderer->castings.count == CASTINGS_MAX)
            return;
        list_add(&renderer->castings, (const void *)&casting);
    }
    casting_add(casting, model, pose);
}

/* The dark where a figure meets the ground, drawn out away from the sun if no map does that. */
static void add_blob(Renderer *renderer, const Attitude *pose, float radius, float height)
{
    const bool mapped = renderer->grade->shadow_pixels > 0;
    const float reach = mapped ? 0 : -0.55F * height / stage_sun.y;
    stage_sprite(renderer, SPRITE_STAIN,
                 &(Sprite){
                     .at = vec3_raised(pose->at, -pose->lift),
                     .radius = radius * (mapped ? 1.4F : 1.12F) / (1 + pose->lift),
                     .stretch = vec3_of(stage_sun.x * reach, 0, stage_sun.z * reach),
                     .color = {{0.04F, 0.04F, 0.09F}},
                     .cover = 1,
                     .strength = (mapped ? 0.35F : 0.42F) * (1 - pose->fade),
                     .edge = mapped ? 0.8F : 2,
                 });
}

void stage_figure(Renderer *renderer, Model *model, const Attitude *pose)
{
    const float height = model->measures.height * pose->scale;
    const float radius = model->measures.radius * pose->scale;
    const float scale = camera_scale_at(&renderer->camera, pose->at) * picture_scale(renderer);
    const float shadow = renderer->grade->shadow_pixels ? height : height / 2;
    if (fmaxf(height, 2 * radius) * scale < 8.5F || pose->fade >= 1 ||
        !camera_sees(&renderer->camera, vec3_raised(pose->at, height / 2), radius + shadow))
        return;
    /* Strewn props are many, and nobody looks at one of them. */
    const bool strewn = model->figure->scatter > 0;
    const float notice =
        scale * renderer->magnified * (strewn ? 0.4F : 1) * (renderer->crowded ? 0.55F : 1);
    Detail detail = DETAIL_FINE;
    while (detail > DETAIL_TINY && notice < renderer->grade->detail_scales[detail])
        detail--;
    add_instance(renderer, model, pose, detail);
    renderer->figure_count += !strewn;
    if (pose->shadowless || radius < least_shadowed_radius ||
        radius * scale < least_shadowed_pixels)
        return;
    const float share = pose->footprint > 0 ? pose->footprint / model->measures.radius : 1;
    add_blob(renderer, pose, radius * share, height * fminf(share, 1));
    list_add(&renderer->jagged,
             &(Sprite){.at = pose->at, .radius = radius, .stretch = vec3_of(0, height, 0)});
}

static Shot shot_of(const Renderer *renderer, const Camera *camera)
{
    return (Shot){
        .to_clip = camera->to_clip,
        .eye = camera->eye,
        .seconds = renderer->seconds,
        .right = camera->right,
        .focal_pixels = camera->focal_pixels * picture_scale(renderer),
        .up = camera->up,
        .magnified = renderer->magnified,
        .light = renderer->light,
    };
}

static void use_shot(const Renderer *renderer, const Shot *shot)
{
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, renderer->shot_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *shot, shot, GL_STREAM_DRAW);
}

static void begin_passes(const Renderer *renderer, float scale)
{
    glActiveTexture(GL_TEXTURE0 + SHADOW_UNIT);
    glBindTexture(GL_TEXTURE_2D, renderer->shadow_map.texture);
    for (GLenum unit = GRAIN_COUNT; unit-- > 0;) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, renderer->grains[unit]);
        if (renderer->grade->cheap_grain)
            grain_focus(unit, scale);
    }
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
}

static void return_to_window(const Renderer *renderer)
{
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    glBindVertexArray(0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, renderer->window.width, renderer->window.height);
}

static void end_passes(Renderer *renderer)
{
    Casting *const *castings = renderer->castings.items;
    for (uint32_t i = 0; i < renderer->castings.count; i++)
        for (size_t coat = 0; coat < COAT_COUNT; coat++)
            castings[i]->instances[coat].count = 0;
    renderer->castings.count = 0;
    renderer->jagged.count = 0;
    return_to_window(renderer);
}

static void draw_figures(const Renderer *renderer, Program program, Coat coat)
{
    Casting *const *castings = renderer->castings.items;
    programs_use(&renderer->programs, program);
    glEnable(GL_CULL_FACE);
    for (uint32_t i = 0; i < renderer->castings.count; i++)
        batch_draw(&castings[i]->batch, &castings[i]->instances[coat]);
    glDisable(GL_CULL_FACE);
}

static void draw_depth(const Renderer *renderer, Scenery scenery, const Target *map, mat4s to_map)
{
    Shot from_sun = shot_of(renderer, &renderer->camera);
    from_sun.to_clip = to_map;
    use_shot(renderer, &from_sun);
    target_begin(map);
    draw_figures(renderer, PROGRAM_DEPTH, COAT_SOLID);
    if (scenery.draw_depth)
        scenery.draw_depth(scenery.self, &renderer->programs);
}

void stage_caster(Renderer *renderer, Model *model, const Attitude *pose)
{
    add_instance(renderer, model, pose, DETAIL_FAR);
}

void stage_cast(Renderer *renderer, Scenery scenery, const Target *map, mat4s to_map)
{
    begin_passes(renderer, 1);
    draw_depth(renderer, scenery, map, to_map);
    end_passes(renderer);
}

/* Draws the map around what the camera looks at. It moves by whole texels, so edges keep still. */
static void draw_shadows(const Renderer *renderer, Scenery scenery, Shot *shot)
{
    const Camera *camera = &renderer->camera;
    const float seen = hypotf(camera->size.x, camera->size.y) / camera->focal_pixels;
    const float reach = ceilf(0.72F * seen * camera->distance);
    const float texel = 2 * reach / (float)renderer->shadow_map.width;
    const mat4s to_sun =
        glms_lookat(glms_vec3(renderer->light.sun), glms_vec3_zero(), vec3_of(0, 1, 0));
    const Vec3 focus = vec3_along(camera->eye, camera->forward, camera->distance);
    const Vec3 middle = glms_mat4_mulv3(to_sun, focus, 1);
    const float x = roundf(middle.x / texel) * texel, y = roundf(middle.y / texel) * texel;
    const mat4s box = glms_ortho(x - reach, x + reach, y - reach, y + reach, -middle.z - 2 * reach,
                                 -middle.z + 2 * reach);
    shot->to_shadow = glms_mat4_mul(box, to_sun);
    shot->shadow_blur = fmaxf(0.022F * renderer->magnified, texel) / (2 * reach);
    draw_depth(renderer, scenery, &renderer->shadow_map, shot->to_shadow);
}

/* Those on the ground, or else those in the air. */
static void draw_sprites(Renderer *renderer, bool level, bool uneven)
{
    static const SpriteKind kinds[][3] = {{SPRITE_CLOUD, SPRITE_GLOW, SPRITE_BUBBLE},
                                          {SPRITE_FOAM, SPRITE_STAIN, SPRITE_CIRCLE}};
    static const Program programs[] = {PROGRAM_BILLOW, PROGRAM_BLOB, PROGRAM_RING};
    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        List *sprites = &renderer->sprites[kinds[level][i]];
        programs_use(&renderer->programs, programs[i]);
        glUniform1i(glGetUniformLocation(renderer->programs.names[programs[i]], "level"), level);
        glUniform1i(glGetUniformLocation(renderer->programs.names[programs[i]], "uneven"), uneven);
        batch_draw(&renderer->quad, sprites);
        sprites->count = 0;
    }
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

/* Depth goes first, so that a faded figure does not show its own insides. */
static void draw_faded_figures(const Renderer *renderer)
{
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw_figures(renderer, PROGRAM_DEPTH, COAT_FADED);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_BLEND);
    draw_figures(renderer, PROGRAM_FIGURE, COAT_FADED);
}

/* Leaves the picture bound, with the ground's colour in it and no depth. */
static void draw_ground(Renderer *renderer, Scenery scenery, const Target *picture)
{
    /* Under a moving camera, keeping it would only cost a copy. */
    if (picture == &renderer->window && !camera_equals(&renderer->camera, &renderer->last_camera)) {
        target_begin(picture);
        scenery.draw(scenery.self, &renderer->programs, false);
        renderer->ground_owner = NULL;
        return;
    }
    const bool keeps = renderer->ground.framebuffer != 0;
    const Target *target = keeps ? &renderer->ground : picture;
    const bool kept = keeps && renderer->ground_owner == scenery.self &&
                      camera_equals(&renderer->camera, &renderer->ground_camera);
    (kept ? target_resume : target_begin)(target);
    scenery.draw(scenery.self, &renderer->programs, kept);
    renderer->ground_owner = scenery.self;
    renderer->ground_camera = renderer->camera;
    if (keeps)
        target_copy(&renderer->ground, picture);
    target_resume(picture);
    glClear(GL_DEPTH_BUFFER_BIT);
}

/* Over the window, which already has the picture. A stretched picture is soft enough. */
static void smooth_figures(const Renderer *renderer)
{
    if (renderer->grade->samples || renderer->crowded || picture_scale(renderer) < 1)
        return;
    glDisable(GL_DEPTH_TEST);
    programs_bind(PICTURE_UNIT, renderer->picture.texture);
    programs_use(&renderer->programs, PROGRAM_SMOOTH);
    batch_draw(&renderer->quad, &renderer->jagged);
}

static void show_picture(const Renderer *renderer)
{
    if (renderer->grade->samples)
        target_copy(&renderer->picture, &renderer->resolved);
    target_copy(renderer->grade->samples ? &renderer->resolved : &renderer->picture,
                &renderer->window);
    smooth_figures(renderer);
}

void stage_end(Renderer *renderer, Scenery scenery)
{
    Shot shot = shot_of(renderer, &renderer->camera);
    begin_passes(renderer, shot.focal_pixels * shot.magnified / renderer->camera.distance);
    if (renderer->grade->shadow_pixels)
        draw_shadows(renderer, scenery, &shot);
    use_shot(renderer, &shot);
    /* A crowd is not smoothed, so a picture like the window would only cost a copy. */
    const bool direct =
        scenery.draw_over && !renderer->grade->samples && picture_scale(renderer) == 1;
    const Target *picture = direct ? &renderer->window : &renderer->picture;
    if (scenery.is_uneven) {
        target_resume(picture);
        glClear(GL_DEPTH_BUFFER_BIT);
        scenery.draw(scenery.self, &renderer->programs, false);
    } else {
        draw_ground(renderer, scenery, picture);
        glDisable(GL_DEPTH_TEST);
    }
    if (scenery.draw_on)
        scenery.draw_on(scenery.self, &renderer->programs);
    draw_sprites(renderer, true, scenery.is_uneven);
    glEnable(GL_DEPTH_TEST);
    draw_figures(renderer, PROGRAM_FIGURE, COAT_SOLID);
    if (scenery.draw_over)
        scenery.draw_over(scenery.self, &renderer->programs);
    draw_faded_figures(renderer);
    draw_sprites(renderer, false, false);

    if (!direct)
        show_picture(renderer);
    end_passes(renderer);
}

static Camera portrait_camera(const Model *model)
{
    const float share = (float)model->figure->portrait / 100, field = 0.35F;
    const float shown = model->measures.height * share;
    const float span = 1.06F * fmaxf(shown, 2 * model->measures.radius * share);
    return camera_orbit(&(Orbit){
        .focus = vec3_of(0, model->measures.height - shown / 2, 0),
        .pitch = 0.22F,
        .distance = span / 2 / tanf(field / 2),
        .field = field,
        .size = {PORTRAIT_PIXELS, PORTRAIT_PIXELS},
    });
}

uint32_t stage_portrait(Renderer *renderer, Model *model, Team team, uint32_t paint)
{
    const Camera camera = portrait_camera(model);
    Shot shot = shot_of(renderer, &camera);
    shot.light = usual_light();
    Target target = target_create(PORTRAIT_PIXELS, PORTRAIT_PIXELS, 0);
    add_instance(renderer, model,
                 &(Attitude){.scale = 1, .heading = -0.4F, .team = team, .paint = paint},
                 DETAIL_FINE);
    begin_passes(renderer, PORTRAIT_PIXELS);
    use_shot(renderer, &shot);
    target_begin(&target);
    draw_figures(renderer, PROGRAM_PORTRAIT, COAT_SOLID);

    const uint32_t texture = target.texture;
    target.texture = 0;
    glBindTexture(GL_TEXTURE_2D, texture);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    end_passes(renderer);
    target_destroy(&target);
    return texture;
}

void stage_strip(Renderer *renderer, const StripDesc *desc, void *pixels)
{
    const float half = desc->span / 2, wide = half * (float)desc->count, away = 100 * desc->span;
    const Vec3 eye = vec3_of(0, sinf(desc->pitch) * away, cosf(desc->pitch) * away);
    const mat4s lens = glms_ortho(-wide, wide, -half, half, away - wide, away + wide);
    /* Not the model's own lists, which may hold a part of a picture. */
    Casting casting =
        casting_of(model_casting(desc->model, desc->detail, desc->poses->team)->batch);
    for (int32_t i = 0; i < desc->count; i++)
        casting_add(&casting, desc->model, &desc->poses[i]);
    Target target = target_create(desc->count * desc->cell_pixels, desc->cell_pixels, 0);
    begin_passes(renderer, (float)desc->cell_pixels / desc->span);
    use_shot(renderer, &(Shot){.to_clip = glms_mat4_mul(
                                   lens, glms_lookat(eye, glms_vec3_zero(), vec3_of(0, 1, 0))),
                               .eye = eye,
                               .light = usual_light()});
    target_begin(&target);
    programs_use(&renderer->programs, PROGRAM_CARD);
    glEnable(GL_CULL_FACE);
    batch_draw(&casting.batch, &casting.instances[COAT_SOLID]);
    glDisable(GL_CULL_FACE);
    glReadPixels(0, 0, target.width, target.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    return_to_window(renderer);
    target_destroy(&target);
    list_free(&casting.instances[COAT_SOLID]);
}
