/* Paints the ground. Its pattern is the same in every match. */
#include "client/games/cannae/scene/country.h"

#include "client/render/bands.h"

/* What changes slowly is worked out for fewer points than there are texels. */
enum { COARSE = 256 };

typedef struct Studio {
    const Battlefield *field;
    float side;
    Sheet shore, broad, patches, relief;
    Plot rocks[ROCKS_MAX];
    Painting painting;
} Studio;

static Vec3 point_of_site(Site site)
{
    return vec3_of((float)site.x, 0, (float)site.y);
}

float country_shore(const Battlefield *field, Vec2 at)
{
    const Vec point = {(int32_t)(glm_clamp(at.x, 0, GRID_SIDE_MAX) * FINE),
                       (int32_t)(glm_clamp(at.y, 0, GRID_SIDE_MAX) * FINE)};
    int32_t nearest = GRID_SIDE_MAX * FINE;
    for (uint16_t i = 1; i < field->river_count; i++) {
        const Site from = field->river[i - 1], to = field->river[i];
        const int32_t distance = vec_distance_to_segment(point, (Vec){from.x * FINE, from.y * FINE},
                                                         (Vec){to.x * FINE, to.y * FINE});
        nearest = distance < nearest ? distance : nearest;
    }
    return (float)field->river_width / 2 - (float)nearest / FINE;
}

int32_t country_river(const Battlefield *field, Nib nibs[RIVER_POINTS_MAX])
{
    const int32_t count = field->river_count;
    const float width = (float)field->river_width + 8;
    /* The shader takes the ribbon's width from its dye. */
    for (int32_t i = 0; i < count; i++)
        nibs[i] = (Nib){point_of_site(field->river[i]), width, {{width, 0, 0, 0}}};
    for (int32_t i = 0; i < 2 && count > 1; i++) {
        Nib *end = i ? &nibs[count - 1] : nibs;
        const Vec3 out = glms_vec3_sub(end->at, end[i ? -1 : 1].at);
        end->at = vec3_along(end->at, glms_vec3_normalize(out), width / 2);
    }
    return count;
}

static Sheet coarse_sheet(float side)
{
    Sheet sheet = sheet_of_corners(COARSE, 1);
    sheet.density = COARSE / side;
    return sheet;
}

static Studio studio_open(const Battlefield *field, float side)
{
    Studio studio = {.field = field,
                     .side = side,
                     .shore = coarse_sheet(side),
                     .broad = coarse_sheet(side),
                     .patches = coarse_sheet(side),
                     .relief = coarse_sheet(side)};
    for (int32_t i = 0; i < (COARSE + 1) * (COARSE + 1); i++) {
        const int32_t row = i / (COARSE + 1);
        const float x = (float)(i % (COARSE + 1)) * side / COARSE, y = (float)row * side / COARSE;
        studio.shore.values[i] =
            country_shore(field, (Vec2){x, y}) + 2.4F * noise_at(x / 15, y / 15, 1);
        studio.broad.values[i] = noise_at(x / 150, y / 150, 2) + 0.5F * noise_at(x / 56, y / 56, 3);
        studio.patches.values[i] = noise_at(x / 27, y / 27, 4) + 0.6F * noise_at(x / 10, y / 10, 5);
        studio.relief.values[i] =
            noise_at(x / 64 - 0.12F, y / 64 + 0.08F, 6) - noise_at(x / 64, y / 64, 6);
    }
    for (uint16_t i = 0; i < field->rocks_count; i++) {
        const Oblong oblong = rock_oblong(&field->rocks[i]);
        studio.rocks[i] = plot_of_oblong(&oblong);
    }
    return studio;
}

static Vec3 blend(Vec3 under, uint32_t over, float share)
{
    return glms_vec3_lerpc(under, color_of(over), share);
}

/* Harvested strips lie round the edges, and leave the middle plain for the armies. */
static Vec3 farmed(const Studio *studio, Vec3 color, Vec2 at, float broad)
{
    static const uint32_t crops[] = {0xc6a862, 0x9a7750, 0x8f9052, 0xbc9c5c, 0xa88652};
    const float u = (0.95F * at.x + 0.31F * at.y + 9 * broad) / 58 + 64;
    const float v = (0.95F * at.y - 0.31F * at.x - 7 * broad) / 37 + 64 + scatter((uint32_t)u, 7);
    const uint32_t key = (uint32_t)u << 16 | (uint32_t)v;
    const Vec2 within = {u - floorf(u), v - floorf(v)};
    const float out = glm_max(fabsf(at.x / studio->side - 0.5F), fabsf(at.y / studio->side - 0.5F));
    const float inside =
        glm_min(58 * glm_min(within.x, 1 - within.x), 37 * glm_min(within.y, 1 - within.y));
    if (scatter(key, 8) > 0.55F)
        return color;
    const float rows = scatter(key, 9) < 0.5F ? 14 * within.x : 9 * within.y;
    const float furrow = 0.93F + 0.28F * fabsf(rows - floorf(rows) - 0.5F);
    const Vec3 crop = color_of(crops[(size_t)(scatter(key, 10) * 5) % COUNT_OF(crops)]);
    return glms_vec3_lerp(color, glms_vec3_scale(crop, furrow),
                          (0.12F + 0.62F * glm_smoothstep(0.2F, 0.4F, out)) *
                              glm_clamp_zo(inside - 0.8F));
}

/* The whole rectangle that blocks is stony, and the crags on it cast their shadow beyond. */
static Vec3 stony(const Plot *rock, Vec3 color, Vec2 at, float grit)
{
    float beyond[2];
    for (int32_t i = 0; i < 2; i++) {
        const Vec2 spot = plot_spot(rock, vec3_of(at.x - 4 * (float)i, 0, at.y + 2.6F * (float)i));
        beyond[i] = glm_max(fabsf(spot.x) - rock->half.x, fabsf(spot.y) - rock->half.y);
    }
    color = blend(color, 0xb3a484, 0.6F - beyond[0] / 14 + 0.5F * grit);
    color = blend(color, 0x38342f, 0.36F * glm_clamp_zo(0.4F - beyond[1] / 4 + grit));
    return glms_vec3_lerpc(color, glms_vec3_scale(color_of(0x7d7263), 1 + 0.4F * grit),
                           0.5F - beyond[0]);
}

static vec4s texel_at(const Studio *studio, Vec2 at)
{
    const float broad = sheet_at(&studio->broad, at.x, at.y);
    const float patches = sheet_at(&studio->patches, at.x, at.y);
    const float grit = noise_at(at.x / 2.3F, at.y / 2.3F, 11);
    const float shore = sheet_at(&studio->shore, at.x, at.y);
    Vec3 color = blend(color_of(0xb0935a), 0x8f8a50, 0.36F + 0.9F * broad + 0.4F * patches);
    color = blend(color, 0xbb9a68, 1.4F * (-patches - broad - 0.2F + 0.3F * grit));
    color = blend(color, 0x747646, 0.5F * glm_clamp_zo(4 * (patches + 0.7F * grit - 0.5F)));
    if (shore < -14)
        color = glms_vec3_lerpc(color, farmed(studio, color, at, broad), (-14 - shore) / 8);
    color = blend(color, 0x6f8646, 0.85F * glm_clamp_zo(1 + (shore + 22 * patches + 6) / 34));
    color = blend(color, 0xcdbb8c, 1 + (shore + 1.5F + 4 * patches + 1.5F * grit) / 1.5F);
    color =
        glms_vec3_scale(color, 0.93F + 0.5F * sheet_at(&studio->relief, at.x, at.y) + 0.05F * grit);
    if (shore > -1)
        color = glms_vec3_lerpc(
            color, blend(color_of(0x6fb0a4), 0x2b7290, shore / 9 + 0.3F * patches), 0.5F + shore);
    for (const Plot *rock = studio->rocks; rock < studio->rocks + studio->field->rocks_count;
         rock++)
        if (fabsf(at.x - rock->middle.x) < rock->half.x + rock->half.y + 20 &&
            fabsf(at.y - rock->middle.z) < rock->half.x + rock->half.y + 20)
            color = stony(rock, color, at, grit);
    return glms_vec4(color, 0.5F + shore / (2 * PAINTING_SHORE_TILES));
}

static void paint_row(const void *user, int32_t y)
{
    const Studio *studio = user;
    const int32_t pixels = studio->painting.side;
    const float texel = studio->side / (float)pixels;
    for (int32_t x = 0; x < pixels; x++) {
        const vec4s color =
            texel_at(studio, (Vec2){((float)x + 0.5F) * texel, ((float)y + 0.5F) * texel});
        for (size_t k = 0; k < 4; k++)
            studio->painting.texels[y * pixels + x][k] =
                (uint8_t)(glm_clamp_zo(color.raw[k]) * 255);
    }
}

Painting country_paint(const Battlefield *field, float side, int32_t pixels)
{
    Studio studio = studio_open(field, side);
    studio.painting = (Painting){pixels, memory_zeroed((size_t)pixels * (size_t)pixels, 4)};
    paint_in_bands(pixels, paint_row, &studio);
    sheet_free(&studio.shore);
    sheet_free(&studio.broad);
    sheet_free(&studio.patches);
    sheet_free(&studio.relief);
    return studio.painting;
}
