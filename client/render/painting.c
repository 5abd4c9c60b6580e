/* Blends the terrains' colours, and lights them. */
#include "client/render/painting.h"

#include "client/render/bands.h"
#include "proto/memory.h"

/* Lower than the figures' sun, from the same side, to bring out the lie of the land. */
static const Vec3 sun = {{-0.66F, 0.61F, 0.44F}};
static const Vec3 sunlight = {{0.50F, 0.45F, 0.33F}}, skylight = {{0.60F, 0.62F, 0.70F}};
static const Vec3 rock = {{0.70F, 0.60F, 0.45F}}, spoil = {{0.76F, 0.66F, 0.47F}};
static const Vec3 lagoon = {{0.62F, 0.80F, 0.70F}}, earth = {{0.44F, 0.33F, 0.21F}};

typedef struct Studio {
    const Contour *contour;
    Painting painting;
    Sheet sunshine, openness, slope, earthworks; /* As fine as the contour. */
    Sheet water[3];                              /* Its colour, by tiles. */
    Sheet broad, patches;                        /* Noise, by tiles. */
    Vec3 colors[TERRAINS_MAX];
} Studio;

/* Sweeps away from the sun, carrying the height of the shadow's edge. */
static Sheet shadow_heights(const Sheet *tops)
{
    const float slant = sun.z / -sun.x, drop = sun.y / -sun.x / tops->density;
    Sheet edge = sheet_copy(tops);
    for (int32_t y = tops->side - 1; y >= 0; y--) {
        for (int32_t x = 1; x < tops->side; x++) {
            const float before =
                glm_lerp(*sheet_sample(&edge, x - 1, y), *sheet_sample(&edge, x - 1, y + 1), slant);
            *sheet_sample(&edge, x, y) = glm_max(*sheet_sample(tops, x, y), before - drop);
        }
    }
    return edge;
}

/* Slopes are lit as if they were steeper. */
static void light_relief(Studio *studio)
{
    const Sheet *surface = &studio->contour->surface;
    studio->sunshine = shadow_heights(&studio->contour->tops);
    studio->openness = sheet_copy(&studio->contour->tops);
    studio->slope = sheet_copy(surface);
    sheet_blur(&studio->openness, 4);
    for (int32_t i = 0; i < surface->side * surface->side; i++) {
        const int32_t x = i % surface->side, y = i / surface->side;
        const Vec3 normal = glms_vec3_normalize(
            vec3_of(*sheet_sample(surface, x - 1, y) - *sheet_sample(surface, x + 1, y),
                    1.25F / surface->density,
                    *sheet_sample(surface, x, y - 1) - *sheet_sample(surface, x, y + 1)));
        const float under = studio->sunshine.values[i] - surface->values[i];
        const float hollow = studio->openness.values[i] - surface->values[i];
        studio->sunshine.values[i] = glm_clamp_zo(glms_vec3_dot(normal, sun) * 1.15F + 0.12F) *
                                     (1 - glm_smoothstep(0, 0.35F, under));
        studio->openness.values[i] = 1 - glm_clamp(hollow * 0.3F, -0.08F, 0.22F);
        studio->slope.values[i] = 1 - normal.y;
    }
}

/* Shallows shade into the deep over several tiles. Land counts as the palest water. */
static void mix_water(Studio *studio)
{
    const Ground *ground = studio->contour->ground;
    for (size_t channel = 0; channel < 3; channel++) {
        Sheet *sheet = &studio->water[channel];
        *sheet = sheet_of_tiles(ground->side);
        for (int32_t i = 0; i < ground->side * ground->side; i++) {
            const float depth = glm_clamp_zo((float)-ground->height[i] / (8 * GROUND_UNIT));
            sheet->values[i] =
                ground->terrains[ground->terrain[i]].liquid
                    ? studio->colors[ground->terrain[i]].raw[channel] * (1.12F - 0.24F * depth)
                    : lagoon.raw[channel] * 0.9F;
        }
        sheet_blur(sheet, 2);
        sheet_blur(sheet, 3);
    }
}

/* The ground among ruins is earthier than their stones, which would be lost on it. */
static Vec3 paint_of(const TerrainRules *terrain)
{
    return glms_vec3_lerp(color_of(terrain->color), earth, terrain->built == BUILT_RUIN ? 0.3F : 0);
}

static Studio studio_open(const Contour *contour)
{
    const Ground *ground = contour->ground;
    Studio studio = {.contour = contour,
                     .earthworks = sheet_copy(&contour->dug),
                     .broad = sheet_of_tiles(ground->side),
                     .patches = sheet_of_tiles(ground->side)};
    for (int32_t i = 0; i < ground->side * ground->side; i++) {
        const int32_t row = i / ground->side;
        const float x = (float)(i % ground->side), y = (float)row;
        studio.colors[ground->terrain[i]] = paint_of(&ground->terrains[ground->terrain[i]]);
        studio.broad.values[i] = noise_at(x / 47, y / 47, 3) + 0.6F * noise_at(x / 17, y / 17, 4);
        studio.patches.values[i] = noise_at(x / 7, y / 7, 5) + 0.6F * noise_at(x / 3, y / 3, 6);
    }
    sheet_blur(&studio.earthworks, 2);
    light_relief(&studio);
    mix_water(&studio);
    return studio;
}

static void studio_close(Studio *studio)
{
    Sheet *const sheets[] = {&studio->sunshine,   &studio->openness, &studio->slope,
                             &studio->earthworks, &studio->broad,    &studio->patches,
                             &studio->water[0],   &studio->water[1], &studio->water[2]};
    for (size_t i = 0; i < COUNT_OF(sheets); i++)
        sheet_free(sheets[i]);
}

/* The four nearest tiles' colours. Water and trenches have none: they are painted over it. */
static Vec3 terrain_color(const Studio *studio, float x, float y)
{
    const int32_t column = (int32_t)(x + 3.5F) - 4, row = (int32_t)(y + 3.5F) - 4;
    const float east = x - 0.5F - (float)column, south = y - 0.5F - (float)row;
    Vec3 sum = glms_vec3_scale(spoil, 1e-3F);
    float weights = 1e-3F;
    for (int32_t i = 0; i < 4; i++) {
        const TerrainRules *terrain = contour_terrain(studio->contour, column + i % 2, row + i / 2);
        if (terrain->liquid || terrain->height < 0 || terrain->built == BUILT_PLANKS)
            continue;
        const float weight = (i % 2 ? east : 1 - east) * (i / 2 ? south : 1 - south);
        sum = vec3_along(sum, studio->colors[terrain - studio->contour->ground->terrains], weight);
        weights += weight;
    }
    return glms_vec3_divs(sum, weights);
}

static Vec3 land_color(const Studio *studio, float x, float y, float height)
{
    const float patch = sheet_at(&studio->patches, x, y), broad = sheet_at(&studio->broad, x, y);
    const float fine = noise_at(x * 1.3F, y * 1.3F, 7);
    /* Looking a little astray hides the tiles' edges. */
    Vec3 color = terrain_color(studio, x + 0.9F * fine + 0.7F * patch,
                               y + 0.9F * noise_at(x * 1.1F, y * 1.1F, 8) - 0.5F * patch);
    /* What is green grows lush or dries out in patches. */
    const float green = glm_clamp_zo((color.g - 0.88F * color.r) * 22) *
                        glm_smoothstep(0.11F, 0.2F, color.g - color.b);
    const float lush = glm_smoothstep(-0.45F, 0.45F, broad + 0.55F * patch + 0.2F * fine) - 0.5F;
    color = vec3_along(color, vec3_of(-0.19F, -0.06F, -0.10F), lush * (0.15F + 0.85F * green));

    const float bare = glm_smoothstep(0.3F, 0.52F, sheet_at(&studio->slope, x, y) + 0.1F * patch);
    if (bare > 0) {
        const float strata = noise_at(height * 1.1F + 0.5F * patch, (x + y) * 0.04F, 9);
        color = glms_vec3_lerp(color, glms_vec3_scale(rock, 1.08F + 0.42F * strata), 0.8F * bare);
    }
    const float thrown = sheet_at(&studio->earthworks, x, y);
    if (thrown > 0.001F) {
        const float dug = glm_smoothstep(0.05F, 0.26F, sheet_at(&studio->contour->dug, x, y));
        color = glms_vec3_lerp(color, spoil, glm_smoothstep(0, 0.07F, thrown * (1 + fine)) * 0.85F);
        color = glms_vec3_lerp(color, earth, dug);
    }
    return glms_vec3_scale(color, 1 + 0.07F * fine + 0.05F * patch +
                                      0.09F * noise_at(x * 1.6F, y * 3.4F, 12));
}

static void paint_texel(const Studio *studio, float x, float y, uint8_t texel[4])
{
    const float height = sheet_at(&studio->contour->surface, x, y);
    float shore = sheet_at(&studio->contour->shore, x, y);
    if (fabsf(shore) < 3)
        shore += 0.4F * sheet_at(&studio->patches, x, y) - 3 * glm_max(height - 0.15F, 0);
    Vec3 color = lagoon;
    if (shore < 2.5F)
        color = glms_vec3_scale(land_color(studio, x, y, height),
                                1 - 0.16F * glm_smoothstep(-1.6F, -0.5F, shore));
    float sunshine = sheet_at(&studio->sunshine, x, y);
    if (shore > -0.2F) {
        const Vec3 water =
            vec3_of(sheet_at(&studio->water[0], x, y), sheet_at(&studio->water[1], x, y),
                    sheet_at(&studio->water[2], x, y));
        const float depth =
            0.5F * glm_smoothstep(-0.2F, 0.2F, shore) + 0.5F * glm_smoothstep(0, 2.5F, shore);
        color = glms_vec3_lerp(
            color, glms_vec3_scale(water, 1 + 0.07F * sheet_at(&studio->broad, x, y)), depth);
        sunshine = glm_lerp(sunshine, 0.8F, 0.5F * depth);
    }
    color = glms_vec3_mul(glms_vec3_scale(color, sheet_at(&studio->openness, x, y)),
                          vec3_along(skylight, sunlight, sunshine));
    for (size_t i = 0; i < 3; i++)
        texel[i] = (uint8_t)(glm_clamp_zo(color.raw[i]) * 255);
    texel[3] = (uint8_t)(glm_clamp_zo(0.5F + shore / (2 * PAINTING_SHORE_TILES)) * 255);
}

/* A round dab, in texels. */
static void dab(const Painting *painting, Vec3 at, float radius, Vec3 color, float strength)
{
    for (int32_t y = (int32_t)(at.z - radius); y <= (int32_t)(at.z + radius); y++) {
        for (int32_t x = (int32_t)(at.x - radius); x <= (int32_t)(at.x + radius); x++) {
            if (!grid_holds(painting->side, x, y))
                continue;
            const float off = glm_pow2((float)x + 0.5F - at.x) + glm_pow2((float)y + 0.5F - at.z);
            const float share = strength * glm_clamp_zo(1.6F * (1 - off / (radius * radius)));
            uint8_t *texel = painting->texels[y * painting->side + x];
            for (size_t i = 0; i < 3; i++)
                texel[i] = (uint8_t)glm_lerp(texel[i], color.raw[i] * 255, share);
        }
    }
}

/* Each prop has its shadow, and a spot of its colour that stands for it from far away. */
static void paint_props(const Painting *painting, const Props *props, float density)
{
    const Prop *all = props->all.items;
    for (const Prop *prop = all; prop < all + props->all.count; prop++) {
        const Measures *measures = &prop->model->measures;
        const float radius = glm_min(measures->radius * prop->scale, 1) * density * 0.8F;
        const Vec3 at = glms_vec3_scale(prop->at, density);
        if (measures->radius < 0.3F)
            continue;
        dab(painting, vec3_along(at, sun, -0.7F * radius), radius * 1.1F,
            vec3_of(0.14F, 0.15F, 0.16F), 0.3F);
        dab(painting, at, radius * 0.85F, color_of(prop->model->figure->parts[0].color), 0.6F);
    }
}

/* A flick of the brush on each tile: a tuft, a stone or a bare spot. */
static void stipple(const Painting *painting, const Contour *contour, float density)
{
    const int32_t side = contour->ground->side;
    for (int32_t i = 0; i < side * side; i++) {
        const uint32_t key = (uint32_t)i;
        const int32_t row = i / side;
        const Vec3 at =
            vec3_of((float)(i % side) + scatter(key, 20), 0, (float)row + scatter(key, 21));
        if (sheet_at(&contour->shore, at.x, at.z) > -3)
            continue;
        const float clump = glm_clamp_zo(0.5F + 1.5F * noise_at(at.x / 6, at.z / 6, 13));
        const Vec3 color =
            scatter(key, 22) < clump ? vec3_of(0.3F, 0.34F, 0.14F) : vec3_of(0.93F, 0.86F, 0.62F);
        dab(painting, glms_vec3_scale(at, density),
            (0.16F + 0.26F * scatter(key, 23)) * density + 0.3F, color,
            0.3F * scatter(key, 24) * scatter(key, 25) + 0.04F);
    }
}

static void paint_row(const void *user, int32_t y)
{
    const Studio *studio = user;
    const Painting *painting = &studio->painting;
    const float density = (float)painting->side / (float)studio->contour->ground->side;
    for (int32_t x = 0; x < painting->side; x++)
        paint_texel(studio, ((float)x + 0.5F) / density, ((float)y + 0.5F) / density,
                    painting->texels[y * painting->side + x]);
}

Painting painting_create(const Contour *contour, const Props *props, int32_t most)
{
    const int32_t tiles = contour->ground->side, fitting = most / tiles;
    const float density = glm_clamp((float)fitting, 2, 6);
    Painting painting = {.side = tiles * (int32_t)density};
    painting.texels = memory_zeroed((size_t)painting.side * (size_t)painting.side, 4);
    Studio studio = studio_open(contour);
    studio.painting = painting;
    paint_in_bands(painting.side, paint_row, &studio);
    studio_close(&studio);
    stipple(&painting, contour, density);
    paint_props(&painting, props, density);
    return painting;
}
