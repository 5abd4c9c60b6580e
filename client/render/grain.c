/* Wood grain, gouge marks and clouds, from lattice noise. */
#include "client/render/grain.h"

#include <epoxy/gl.h>

#include "proto/memory.h"

static float lattice_at(Lattice lattice, int32_t x, int32_t y)
{
    const int32_t column = (x + lattice.across) % lattice.across;
    const int32_t row = (y + lattice.along) % lattice.along;
    return scatter((uint32_t)(row * lattice.across + column), lattice.salt);
}

float grain_noise(Vec2 at, Lattice lattice)
{
    const float u = at.x * (float)lattice.across, v = at.y * (float)lattice.along;
    const int32_t x = (int32_t)u, y = (int32_t)v;
    const float s = glm_smooth(u - (float)x), t = glm_smooth(v - (float)y);
    const float near = glm_lerp(lattice_at(lattice, x, y), lattice_at(lattice, x + 1, y), s);
    const float far = glm_lerp(lattice_at(lattice, x, y + 1), lattice_at(lattice, x + 1, y + 1), s);
    return glm_lerp(near, far, t) - 0.5F;
}

float grain_clouds(Vec2 at, int32_t cells, uint32_t salt)
{
    return 0.5F + 0.6F * grain_noise(at, (Lattice){cells, cells, salt}) +
           0.35F * grain_noise(at, (Lattice){cells * 2 + 1, cells * 2 + 1, salt + 50}) +
           0.18F * grain_noise(at, (Lattice){cells * 5, cells * 5, salt + 100});
}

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

vec4s grain_texel(Grain grain, Vec2 at)
{
    return recipes[grain].texel(at);
}

uint32_t grain_texture(Grain grain, bool cheap)
{
    return grain_paint(recipes[grain].texel, cheap);
}

uint32_t grain_paint(vec4s (*texel_at)(Vec2 at), bool cheap)
{
    const int32_t size = 512;
    uint8_t *const pixels = memory_zeroed((size_t)size * (size_t)size, 4);
    uint8_t *next = pixels;
    for (int32_t y = 0; y < size; y++) {
        for (int32_t x = 0; x < size; x++) {
            const Vec2 at = {(float)x / (float)size, (float)y / (float)size};
            const vec4s texel = texel_at(at);
            for (int32_t i = 0; i < 4; i++)
                *next++ = (uint8_t)(glm_clamp_zo(texel.raw[i]) * 255);
        }
    }
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size, size, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    cheap ? GL_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, cheap ? GL_NEAREST : GL_LINEAR);
    free(pixels);
    return texture;
}
