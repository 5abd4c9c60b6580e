/* Paints each pattern, texel by texel. */
#include "client/games/dreams/scene/swatches.h"

#include <epoxy/gl.h>

#include "client/render/bands.h"
#include "client/render/programs.h"

typedef struct Speck {
    float tone;   /* Round 1. */
    float accent; /* The share of the second colour. */
    float lamp;   /* Warm light of its own. */
    float hue;    /* How far its colour is turned. */
} Speck;

/* The stone, plank or cobble that a point is in. Lengths are in shares of the layer. */
typedef struct Slab {
    float inside; /* How far from its rim. */
    Vec2 off;     /* From its middle, from -0.5 to 0.5. */
    uint32_t key;
} Slab;

static float fraction(float x)
{
    return x - floorf(x);
}

static float mottle(Vec2 at)
{
    return 0.12F * grain_noise(at, (Lattice){5, 5, 1}) +
           0.07F * grain_noise(at, (Lattice){23, 23, 2}) +
           0.06F * grain_noise(at, (Lattice){90, 90, 3});
}

/* Courses, each shifted by half a slab and by some of `stray`. */
static Slab laid(Vec2 at, int32_t across, int32_t courses, float stray)
{
    const float v = at.y * (float)courses;
    const uint32_t course = (uint32_t)v;
    const float u = at.x * (float)across + 0.5F * (float)course + stray * scatter(course, 9);
    const Vec2 off = {fraction(u) - 0.5F, fraction(v) - 0.5F};
    const float x = (0.5F - fabsf(off.x)) / (float)across,
                y = (0.5F - fabsf(off.y)) / (float)courses;
    return (Slab){x * y / sqrtf(x * x + y * y + 1e-9F), off,
                  course * 64 + (uint32_t)u % (uint32_t)across};
}

static Slab strewn(Vec2 at, int32_t cells, float stray)
{
    const float u = at.x * (float)cells, v = at.y * (float)cells;
    float nearest = 9, next = 9;
    Slab slab = {0};
    for (int32_t i = 0; i < 9; i++) {
        const int32_t x = (int32_t)u + i % 3 - 1, y = (int32_t)v + i / 3 - 1;
        const uint32_t key = (uint32_t)((y + cells) % cells * cells + (x + cells) % cells);
        const float shift = y % 2 == 0 ? 0.3F : 0.7F;
        const Vec2 off = {u - (float)x - shift - stray * (scatter(key, 1) - 0.5F),
                          v - (float)y - 0.5F - stray * (scatter(key, 2) - 0.5F)};
        const float square = off.x * off.x + off.y * off.y;
        next = glm_min(next, glm_max(square, nearest));
        if (square < nearest) {
            nearest = square;
            slab = (Slab){0, off, key};
        }
    }
    slab.inside = (sqrtf(next) - sqrtf(nearest)) / 2 / (float)cells;
    return slab;
}

/* With a joint that wide, and a rounded edge. */
static Speck jointed(Vec2 at, Slab slab, float joint, float variety)
{
    const float inside = slab.inside + joint * 0.7F * grain_noise(at, (Lattice){40, 40, 4});
    const float face = glm_smoothstep(joint * 0.4F, joint * 1.3F, inside);
    const float tone = 0.88F + 0.14F * glm_smoothstep(joint, joint * 4, inside) +
                       variety * (scatter(slab.key, 5) - 0.5F) + 0.12F * slab.off.y;
    return (Speck){.tone = glm_lerp(0.95F, tone, face) + mottle(at),
                   .accent = glm_lerp(0.9F, 0.18F * scatter(slab.key, 6), face),
                   .hue = 0.1F * face * scatter(slab.key, 7) * scatter(slab.key, 8)};
}

static float fibres(Vec2 at, float shift)
{
    const float age = at.y * 26 + shift + 3.2F * grain_noise(at, (Lattice){2, 6, 5}) +
                      grain_noise(at, (Lattice){6, 20, 6});
    return 0.6F * fraction(age) * glm_smoothstep(1, 0.8F, fraction(age)) +
           0.5F * grain_noise(at, (Lattice){8, 120, 7});
}

static Speck paint_speck(Vec2 at)
{
    return (Speck){.tone = 1 + 0.7F * mottle(at) + 0.05F * grain_noise(at, (Lattice){9, 60, 8})};
}

static Speck wood_speck(Vec2 at)
{
    return (Speck){.tone = 1.04F + 0.6F * mottle(at), .accent = 0.1F + 0.45F * fibres(at, 0)};
}

static Speck planks_speck(Vec2 at)
{
    const Slab slab = laid(at, 2, 10, 0.8F);
    Speck speck = jointed(at, slab, 0.003F, 0.2F);
    const float nail = hypotf((fabsf(slab.off.x) - 0.46F) * 5, fabsf(slab.off.y) - 0.22F);
    speck.accent +=
        0.3F * fibres(at, 9 * scatter(slab.key, 1)) + glm_smoothstep(0.08F, 0.04F, nail);
    return speck;
}

static Speck stone_speck(Vec2 at)
{
    return jointed(at, laid(at, 4, 6, 0.5F), 0.005F, 0.2F);
}

static Speck brick_speck(Vec2 at)
{
    return jointed(at, laid(at, 7, 16, 0), 0.004F, 0.26F);
}

static Speck cobbles_speck(Vec2 at)
{
    return jointed(at, strewn(at, 6, 0.55F), 0.007F, 0.22F);
}

/* From 0 to 1, with a crisp edge, as the wave's sign goes. */
static float crisp(float wave)
{
    return glm_clamp_zo(wave * 14 + 0.5F);
}

static Speck chequer_speck(Vec2 at)
{
    const float u = sinf(at.x * 2 * TURN), v = sinf(at.y * 2 * TURN);
    return (Speck){.tone = 0.88F + 0.12F * glm_smoothstep(0, 0.12F, fminf(fabsf(u), fabsf(v))) +
                           0.7F * mottle(at),
                   .accent = fabsf(crisp(u) - crisp(v))};
}

static Speck stripes_speck(Vec2 at)
{
    return (Speck){.tone = paint_speck(at).tone, .accent = crisp(0.6F * sinf(at.x * 4 * TURN))};
}

static Speck spots_speck(Vec2 at)
{
    const Slab slab = strewn(at, 4, 0.2F);
    const float radius = 0.2F + 0.1F * scatter(slab.key, 3);
    return (Speck){.tone = paint_speck(at).tone,
                   .accent = crisp(2 * (radius - hypotf(slab.off.x, slab.off.y)))};
}

static Speck grass_speck(Vec2 at)
{
    const Slab tuft = strewn(at, 26, 0.9F);
    const float bloom = scatter(tuft.key, 4) > 0.985F
                            ? glm_smoothstep(0.26F, 0.16F, hypotf(tuft.off.x, tuft.off.y))
                            : 0;
    const float lush = grain_clouds(at, 4, 9);
    return (Speck){.tone = 0.88F + 0.2F * lush + 0.1F * (scatter(tuft.key, 3) - 0.5F) +
                           0.1F * tuft.off.y + 0.14F * grain_noise(at, (Lattice){110, 70, 3}),
                   .accent = 0.22F * glm_smoothstep(0.5F, 0.2F, lush),
                   .lamp = 0.45F * bloom,
                   .hue = 0.4F * bloom};
}

static Speck sand_speck(Vec2 at)
{
    const float ripple = sinf(TURN * (at.y * 9 + 1.4F * grain_noise(at, (Lattice){4, 5, 3})));
    return (Speck){.tone = 1 + 0.03F * ripple + 0.6F * mottle(at) +
                           0.1F * grain_noise(at, (Lattice){128, 128, 4}),
                   .accent = 0.08F - 0.08F * ripple};
}

static Speck ice_speck(Vec2 at)
{
    const Slab floe = strewn(at, 4, 0.8F), craze = strewn(at, 10, 0.8F);
    const float crack =
        glm_smoothstep(0.005F, 0, floe.inside) + 0.35F * glm_smoothstep(0.003F, 0, craze.inside);
    const float streak = glm_smoothstep(0.7F, 0.95F, sinf(TURN * (3 * at.x + 3 * at.y)));
    return (Speck){.tone = 1 + 0.25F * crack + 0.05F * streak + 0.1F * floe.off.x,
                   .accent =
                       (0.3F * scatter(floe.key, 3) + 0.1F * scatter(craze.key, 3)) * (1 - crack)};
}

static Speck lava_speck(Vec2 at)
{
    const Slab raft = strewn(at, 6, 0.8F);
    const float inside = raft.inside + 0.07F * (grain_clouds(at, 4, 3) - 0.55F);
    return (Speck){.tone = 1 + 2 * mottle(at),
                   .accent = 0.9F * glm_smoothstep(0.008F, 0.04F, inside),
                   .lamp = 0.5F * glm_smoothstep(0.01F, -0.012F, inside)};
}

static Speck cloud_speck(Vec2 at)
{
    const Slab puff = strewn(at, 4, 0.8F);
    const float hollow = 0.7F * (puff.off.x * puff.off.x + puff.off.y * puff.off.y) +
                         0.6F * (grain_clouds(at, 6, 3) - 0.5F);
    return (Speck){.tone = 1.06F - 0.16F * hollow, .accent = 0.35F * hollow};
}

static Speck metal_speck(Vec2 at)
{
    const Slab plate = laid(at, 2, 4, 0);
    Speck speck = jointed(at, plate, 0.003F, 0.1F);
    const Vec2 rivet = {(fraction(plate.off.x * 8) - 0.5F) / 4, fabsf(plate.off.y) - 0.38F};
    const float away = hypotf(rivet.x, rivet.y);
    speck.accent += 0.7F * glm_smoothstep(0.06F, 0.04F, away) * glm_smoothstep(0.02F, 0.04F, away);
    speck.tone += 0.13F * sinf(TURN * (plate.off.x + 0.4F * plate.off.y)) +
                  0.1F * grain_noise(at, (Lattice){4, 128, 3});
    return speck;
}

/* The accent is the shelves. */
static Speck books_speck(Vec2 at)
{
    const Slab book = laid(
        (Vec2){fraction(at.x + 1 + 0.03F * grain_noise(at, (Lattice){14, 1, 3})), at.y}, 22, 4, 1);
    const float up = book.off.y + 0.5F, top = 0.68F + 0.27F * scatter(book.key, 1);
    if (up < 0.12F)
        return (Speck){.tone = 1.1F + 3 * up + 0.3F * fibres(at, 0), .accent = 1};
    if (up > top)
        return (Speck){.tone = 0.35F, .accent = 1};
    const bool is_gilt = fabsf(fabsf(up - top / 2 - 0.06F) - 0.2F) < 0.015F;
    const float hue = scatter(book.key, 3);
    return (Speck){.tone = (0.7F + 0.6F * scatter(book.key, 2)) * (1 - 2 * book.off.x * book.off.x),
                   .lamp =
                       is_gilt ? 0.3F * scatter(book.key, 4) : 0.1F * hue * scatter(book.key, 5),
                   .hue = hue < 0.4F ? 0 : hue};
}

static Speck tiles_speck(Vec2 at)
{
    const Slab tile = laid(at, 10, 10, 0);
    const float lip = tile.off.y + 0.5F - 1.1F * tile.off.x * tile.off.x;
    return (Speck){.tone = (lip < 0 ? 0.68F : 1.12F - 0.3F * lip) +
                           0.2F * (scatter(tile.key, 1) - 0.5F) + mottle(at),
                   .hue = 0.1F * scatter(tile.key, 2)};
}

/* One, with an arch, whose frame and shutters are the accent. */
static Speck window_speck(Vec2 at)
{
    const float x = fabsf(at.x - 0.5F), out = hypotf(x, fmaxf(at.y - 0.66F, 0));
    if (x > 0.31F)
        return (Speck){.tone = fraction(at.y * 7) < 0.2F || x < 0.33F ? 0.65F : 1.1F};
    if (out > 0.25F || at.y < 0.1F || x < 0.018F || fabsf(at.y - 0.55F) < 0.018F)
        return (Speck){.tone = at.y < 0.1F ? 1.5F : 1, .accent = 1};
    return (Speck){.tone = 0.5F, .accent = 1, .lamp = 0.85F - 0.45F * at.y};
}

static Speck rock_speck(Vec2 at)
{
    const float bed = at.y * 7 + 1.2F * grain_noise(at, (Lattice){5, 3, 3});
    const Slab stone = strewn(at, 9, 0.9F);
    const float pebble = scatter(stone.key, 3) > 0.8F
                             ? glm_smoothstep(0.3F, 0.22F, hypotf(stone.off.x, 1.4F * stone.off.y))
                             : 0;
    return (Speck){.tone = 0.88F + 0.2F * fraction(bed) + 1.6F * mottle(at) + 0.3F * pebble,
                   .hue = 0.15F * pebble};
}

static Speck vapour_speck(Vec2 at)
{
    return (Speck){.tone =
                       2 * grain_clouds(at, 6, 31) + 0.14F * grain_noise(at, (Lattice){64, 64, 3}),
                   .accent = glm_smoothstep(0.35F, 0.75F, grain_clouds(at, 9, 32))};
}

static Speck (*const painters[SWATCH_COUNT])(Vec2 at) = {
    [PATTERN_PAINT] = paint_speck,     [PATTERN_WOOD] = wood_speck,
    [PATTERN_PLANKS] = planks_speck,   [PATTERN_STONE] = stone_speck,
    [PATTERN_BRICK] = brick_speck,     [PATTERN_COBBLES] = cobbles_speck,
    [PATTERN_CHEQUER] = chequer_speck, [PATTERN_STRIPES] = stripes_speck,
    [PATTERN_SPOTS] = spots_speck,     [PATTERN_GRASS] = grass_speck,
    [PATTERN_SAND] = sand_speck,       [PATTERN_ICE] = ice_speck,
    [PATTERN_LAVA] = lava_speck,       [PATTERN_CLOUD] = cloud_speck,
    [PATTERN_METAL] = metal_speck,     [PATTERN_BOOKS] = books_speck,
    [SWATCH_TILES] = tiles_speck,      [SWATCH_WINDOW] = window_speck,
    [SWATCH_ROCK] = rock_speck,        [SWATCH_VAPOUR] = vapour_speck,
};

Swatches swatches_create(Quality quality)
{
    Swatches swatches = {.side = quality == QUALITY_LOW ? 256 : 512};
    glGenTextures(1, &swatches.texture);
    glBindTexture(GL_TEXTURE_2D_ARRAY, swatches.texture);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, swatches.side, swatches.side, SWATCH_COUNT, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                    quality == QUALITY_LOW ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
    /* Ground is seen at a slant, which blurs it. */
    glTexParameterf(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_LOD_BIAS, -0.6F);
    return swatches;
}

void swatches_destroy(Swatches *swatches)
{
    glDeleteTextures(1, &swatches->texture);
}

typedef struct Layer {
    Speck (*speck_at)(Vec2 at);
    uint8_t (*texels)[4];
    int32_t side;
} Layer;

static void paint_row(const void *user, int32_t y)
{
    const Layer *layer = user;
    const float side = (float)layer->side;
    for (int32_t x = 0; x < layer->side; x++) {
        const Speck speck =
            layer->speck_at((Vec2){((float)x + 0.5F) / side, ((float)y + 0.5F) / side});
        const float values[] = {speck.tone / 2, speck.accent, speck.lamp, speck.hue};
        for (size_t i = 0; i < COUNT_OF(values); i++)
            layer->texels[y * layer->side + x][i] = (uint8_t)(glm_clamp_zo(values[i]) * UINT8_MAX);
    }
}

static void paint_layer(int32_t layer, int32_t side)
{
    uint8_t(*texels)[4] = memory_zeroed((size_t)side * (size_t)side, 4);
    paint_in_bands(side, paint_row, &(Layer){painters[layer], texels, side});
    glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, side, side, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                    texels);
    free(texels);
}

void swatches_paint(Swatches *swatches, uint32_t layers)
{
    const uint32_t blank = layers & ~swatches->painted;
    if (blank == 0)
        return;
    glBindTexture(GL_TEXTURE_2D_ARRAY, swatches->texture);
    for (int32_t layer = 0; layer < SWATCH_COUNT; layer++)
        if (blank >> layer & 1)
            paint_layer(layer, swatches->side);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    swatches->painted |= blank;
}

void swatches_bind(const Swatches *swatches)
{
    glActiveTexture(GL_TEXTURE0 + PATTERN_UNIT);
    glBindTexture(GL_TEXTURE_2D_ARRAY, swatches->texture);
    glActiveTexture(GL_TEXTURE0);
}
