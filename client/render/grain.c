/* Wood grain, gouge marks and clouds, from lattice noise. */
#include "client/render/grain.h"

#include <epoxy/gl.h>

#include "client/render/bands.h"
#include "proto/memory.h"

static vec4s wood_texel(Vec2 at)
{
    const float age = at.x * 22 + 5 * grain_noise(at, (Lattice){4, 2, 1}) +
                      1.3F * grain_noise(at, (Lattice){11, 4, 2}) +
                      0.25F * grain_noise(at, (Lattice){60, 14, 3});
    const float season = age - floorf(age);
    const float ring = glm_smoothstep(0.1F, 0.85F, season) * glm_smoothstep(1, 0.85F, season);
    const float pores =
        grain_noise(at, (Lattice){230, 22, 4}) + grain_noise(at, (Lattice){110, 8, 5});
    return (vec4s){{1 - ring, 0.5F + 0.5F * pores, grain_clouds(at, 14, 6),
                    0.5F + grain_noise(at, (Lattice){13, 2, 7})}};
}

/* Each gouge is a shallow dish around the nearest of some strewn points. */
static vec4s chisel_texel(Vec2 at)
{
    const Lattice gouges = {17, 25, 10};
    const float u = at.x * (float)gouges.across, v = at.y * (float)gouges.along;
    vec4s texel = {{0, 0, 0, 0.5F + grain_noise(at, (Lattice){36, 170, 13})}};
    float nearest = INFINITY;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t x = (int32_t)u + i % 3 - 1, y = (int32_t)v + i / 3 - 1;
        const float du = (float)x + lattice_at(gouges, x, y) - u;
        const float dv =
            (float)y + lattice_at((Lattice){gouges.across, gouges.along, 11}, x, y) - v;
        if (du * du + dv * dv < nearest) {
            nearest = du * du + dv * dv;
            texel.x = 0.5F + du * 0.5F;
            texel.y = 0.5F + dv * 0.5F;
            texel.z = lattice_at((Lattice){gouges.across, gouges.along, 12}, x, y);
        }
    }
    return texel;
}

static vec4s cloud_texel(Vec2 at)
{
    return (vec4s){{grain_clouds(at, 19, 20), grain_clouds(at, 21, 21), grain_clouds(at, 23, 22),
                    grain_clouds(at, 7, 23)}};
}

static const struct {
    vec4s (*texel)(Vec2 at);
    float density; /* About how many texels the shaders put in a unit. */
} recipes[GRAIN_COUNT] = {
    [GRAIN_WOOD] = {wood_texel, 150},
    [GRAIN_CHISEL] = {chisel_texel, 150},
    [GRAIN_CLOUDS] = {cloud_texel, 60},
};

void grain_focus(Grain grain, float scale)
{
    const float level = glm_clamp(log2f(recipes[grain].density / scale) + 0.4F, 0, 8);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_BASE_LEVEL, (GLint)level);
}

typedef struct Painter {
    GrainImage *image;
    vec4s (*texel_at)(const void *user, Vec2 at);
    const void *user;
} Painter;

static void paint_row(const void *user, int32_t y)
{
    const Painter *painter = user;
    for (int32_t x = 0; x < GRAIN_SIDE; x++) {
        const vec4s texel =
            painter->texel_at(painter->user, (Vec2){(float)x / GRAIN_SIDE, (float)y / GRAIN_SIDE});
        for (int32_t i = 0; i < 4; i++)
            painter->image->texels[y][x][i] = (uint8_t)(glm_clamp_zo(texel.raw[i]) * 255);
    }
}

GrainImage *grain_paint(vec4s (*texel_at)(const void *user, Vec2 at), const void *user)
{
    const Painter painter = {memory_zeroed(1, sizeof(GrainImage)), texel_at, user};
    paint_in_bands(GRAIN_SIDE, paint_row, &painter);
    return painter.image;
}

static vec4s recipe_texel(const void *grain, Vec2 at)
{
    return recipes[*(const Grain *)grain].texel(at);
}

GrainImage *grain_image(Grain grain)
{
    return grain_paint(recipe_texel, &grain);
}

vec4s grain_texel(const GrainImage *image, Vec2 at)
{
    const uint8_t *texel = image->texels[(size_t)(at.y * GRAIN_SIDE)][(size_t)(at.x * GRAIN_SIDE)];
    return glms_vec4_divs((vec4s){{texel[0], texel[1], texel[2], texel[3]}}, 255);
}

uint32_t grain_texture(const GrainImage *image, bool cheap)
{
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, GRAIN_SIDE, GRAIN_SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image->texels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    cheap ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, cheap ? GL_NEAREST : GL_LINEAR);
    return texture;
}
