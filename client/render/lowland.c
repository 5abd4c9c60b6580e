/* Keeps a lowland's textures and shapes, and draws them in order. */
#include "client/render/lowland.h"

#include <epoxy/gl.h>

#include "client/render/frame.h"
#include "client/render/texture.h"

enum { GRID = 16, HILLS = 160, RANGES = 3 };

struct Lowland {
    float side;
    float outdoors;
    bool has_changed; /* Since the ground was last drawn. */
    Crowd *crowd;
    Ink grid, river, hills, washed, under, over;
    Batch frame;
    uint32_t painting, gouges, swell, wash;
};

/* A square from -1 to 1, which the shader spreads out. */
static void lay_grid(Ink *ink)
{
    for (int32_t i = 0; i < GRID * GRID; i++) {
        Nib corners[4] = {0};
        for (int32_t k = 0; k < 4; k++) {
            const int32_t x = i % GRID + (k == 1 || k == 2), z = i / GRID + (k >= 2);
            corners[k].at = vec3_of(2 * (float)x / GRID - 1, 0, 2 * (float)z / GRID - 1);
        }
        ink_patch(ink, corners);
    }
}

/* Ranges of hills all round, the furthest first. */
static void raise_hills(Lowland *lowland)
{
    static const uint32_t tops[RANGES] = {0xb4bfc8, 0xa8b0ab, 0xa9a887}, foot = 0xd3cbb0;
    const Vec3 middle = vec3_of(lowland->side / 2, 0, lowland->side / 2);
    for (uint32_t i = 0; i < RANGES * HILLS; i++) {
        const uint32_t range = i / HILLS;
        const float away = lowland->side + 2400 - 700 * (float)range;
        Nib corners[4] = {0};
        for (uint32_t k = 0; k < 2; k++) {
            const Vec3 way = vec3_heading(TURN * (float)((i + k) % HILLS) / HILLS);
            const float rise = 0.45F + 1.1F * noise_at(2.5F * way.x, 2.5F * way.z, range) +
                               0.35F * noise_at(8 * way.x, 8 * way.z, range + RANGES);
            const Vec3 at = vec3_along(middle, way, away);
            const float height = away * glm_max(rise, 0.03F) * (0.07F - 0.024F * (float)range);
            corners[k] = (Nib){.at = at, .dye = dye_of(foot, 1)};
            corners[3 - k] = (Nib){.at = vec3_raised(at, height), .dye = dye_of(tops[range], 1)};
        }
        ink_patch(&lowland->hills, corners);
    }
}

Lowland *lowland_create(Renderer *renderer, const LowlandDesc *desc)
{
    const bool low = renderer_quality(renderer) == QUALITY_LOW;
    const GLint filter = low ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR;
    Lowland *lowland = memory_zeroed(1, sizeof *lowland);
    *lowland = (Lowland){
        .side = desc->side,
        .has_changed = true,
        .crowd = crowd_create(renderer, CARDS_LARGE),
        .frame = frame_create((Vec2){0, 0}, (Vec2){desc->side, desc->side}, desc->side / 24),
        .gouges = texture_of_grain(stage_grain(renderer, GRAIN_CHISEL),
                                   low ? GL_NEAREST_MIPMAP_NEAREST : filter),
        .swell = texture_of_grain(stage_grain(renderer, GRAIN_CLOUDS), filter),
        .wash = texture_create(),
    };
    lowland->painting = texture_of_painting(desc->painting, filter);
    /* So the land, and the river too, go on beyond the edge. */
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_MIRRORED_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_MIRRORED_REPEAT);
    lowland->grid = lowland->river = lowland->hills = ink_create();
    lowland->washed = lowland->under = lowland->over = ink_create();
    lay_grid(&lowland->grid);
    raise_hills(lowland);
    ink_ribbon(&lowland->river, desc->river, desc->river_count, vec3_of(0, 1, 0));
    return lowland;
}

void lowland_destroy(Lowland *lowland)
{
    const GLuint textures[] = {lowland->painting, lowland->gouges, lowland->swell, lowland->wash};
    Ink *const inks[] = {&lowland->grid,   &lowland->river, &lowland->hills,
                         &lowland->washed, &lowland->under, &lowland->over};
    glDeleteTextures(COUNT_OF(textures), textures);
    for (size_t i = 0; i < COUNT_OF(inks); i++)
        ink_destroy(inks[i]);
    batch_destroy(&lowland->frame);
    crowd_destroy(lowland->crowd);
    free(lowland);
}

Vec3 lowland_cost_color(float cost)
{
    const Vec3 cheap = color_of(0x1fd37a), fair = color_of(0x9fe85a), dear = color_of(0xffe84a);
    return cost < 0.55F ? glms_vec3_lerpc(cheap, fair, cost / 0.55F)
                        : glms_vec3_lerpc(fair, dear, (cost - 0.55F) / 0.45F);
}

void lowland_set_wash(Lowland *lowland, const Wash *wash)
{
    lowland->has_changed = true;
    ink_clear(&lowland->washed);
    if (!wash)
        return;
    const Sheet *inside = &wash->inside;
    uint8_t(*texels)[4] = memory_zeroed((size_t)inside->side * (size_t)inside->side, 4);
    Vec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < inside->side * inside->side; i++) {
        const vec4s texel = glms_vec4(lowland_cost_color(wash->cost.values[i]), inside->values[i]);
        const int32_t row = i / inside->side;
        const Vec2 at = {(float)(i % inside->side), (float)row};
        for (size_t k = 0; k < 4; k++)
            texels[i][k] = (uint8_t)(glm_clamp_zo(texel.raw[k]) * UINT8_MAX);
        if (texel.a < 0.1F)
            continue;
        low = (Vec2){glm_min(low.x, at.x - 1), glm_min(low.y, at.y - 1)};
        high = (Vec2){glm_max(high.x, at.x + 1), glm_max(high.y, at.y + 1)};
    }
    glBindTexture(GL_TEXTURE_2D, lowland->wash);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, inside->side, inside->side, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, texels);
    free(texels);
    if (low.x > high.x)
        return;
    Nib corners[4] = {0};
    for (int32_t k = 0; k < 4; k++) {
        const Vec2 at = {k == 1 || k == 2 ? high.x : low.x, k >= 2 ? high.y : low.y};
        corners[k].at = vec3_of(wash->corner.x + inside->origin + at.x / inside->density, 0,
                                wash->corner.y + inside->origin + at.y / inside->density);
        /* Its dye is its place in the texture. */
        corners[k].dye =
            glms_vec4_divs((Dye){{at.x + 0.5F, at.y + 0.5F, 0, 0}}, (float)inside->side);
    }
    ink_patch(&lowland->washed, corners);
}

Layers lowland_begin(Lowland *lowland, const Camera *camera, float outdoors)
{
    lowland->has_changed |= outdoors != lowland->outdoors;
    lowland->outdoors = outdoors;
    crowd_begin(lowland->crowd, camera);
    ink_clear(&lowland->under);
    ink_clear(&lowland->over);
    return (Layers){lowland->crowd, &lowland->under, &lowland->over};
}

static void draw_ink(const Lowland *lowland, Ink *ink, const Programs *programs, Program program,
                     float opacity)
{
    programs_use(programs, program);
    glUniform1f(glGetUniformLocation(programs->names[program], "tiles"), lowland->side);
    glUniform1f(glGetUniformLocation(programs->names[program], "opacity"), opacity);
    glUniform1f(glGetUniformLocation(programs->names[program], "outdoors"), lowland->outdoors);
    ink_draw(ink);
}

static void draw_table(Lowland *lowland, const Programs *programs)
{
    glClearColor(0.09F, 0.065F, 0.05F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    draw_ink(lowland, &lowland->grid, programs, PROGRAM_TABLETOP, 1);
    glEnable(GL_DEPTH_TEST);
    frame_draw(&lowland->frame, programs);
    glDisable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
}

static void draw_ground(void *self, const Programs *programs, bool kept)
{
    Lowland *lowland = self;
    programs_bind(PAINTING_UNIT, lowland->painting);
    programs_bind(GOUGE_UNIT, lowland->gouges);
    programs_bind(SWELL_UNIT, lowland->swell);
    programs_bind(FOG_UNIT, lowland->wash);
    if (kept && !lowland->has_changed)
        return;
    lowland->has_changed = false;
    glDisable(GL_DEPTH_TEST);
    if (lowland->outdoors < 1) {
        draw_table(lowland, programs);
        glEnable(GL_BLEND);
    }
    if (lowland->outdoors > 0) {
        draw_ink(lowland, &lowland->grid, programs, PROGRAM_HEAVENS, lowland->outdoors);
        draw_ink(lowland, &lowland->grid, programs, PROGRAM_MEADOW, lowland->outdoors);
        glEnable(GL_BLEND);
        draw_ink(lowland, &lowland->hills, programs, PROGRAM_INK, lowland->outdoors);
    }
    draw_ink(lowland, &lowland->washed, programs, PROGRAM_WASH, 1 - 0.5F * lowland->outdoors);
    glDisable(GL_BLEND);
}

static void draw_on(void *self, const Programs *programs)
{
    Lowland *lowland = self;
    glEnable(GL_BLEND);
    draw_ink(lowland, &lowland->river, programs, PROGRAM_RIVER, 1);
    draw_ink(lowland, &lowland->under, programs, PROGRAM_INK, 1);
}

static void draw_over(void *self, const Programs *programs)
{
    Lowland *lowland = self;
    crowd_draw(lowland->crowd, programs);
    glDisable(GL_DEPTH_TEST);
    draw_ink(lowland, &lowland->over, programs, PROGRAM_INK, 1);
    glEnable(GL_DEPTH_TEST);
}

Scenery lowland_scenery(Lowland *lowland)
{
    return (Scenery){
        .draw = draw_ground, .self = lowland, .draw_on = draw_on, .draw_over = draw_over};
}
