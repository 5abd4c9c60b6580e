/* Paints the map: land cut from pale wood and laid on a painted sea, lit from the north-west. */
#include "client/games/cannae/history/carving.h"

#include <stdlib.h>

#include "client/render/bands.h"
#include "client/render/vector.h"
#include "proto/memory.h"

#define INK 0x2e1c0effU
#define LIGHT 0xfff3d6ffU
#define BRASS 0xe0b25cffU
#define ROMAN_RED 0xb5382affU
#define SHALLOWS 0x4f8f8cffU
#define COAST_REACH 0.6F
#define FRAME_WIDTH 0.24F
#define ROSE_RADIUS 0.85F
enum { PROPS_MAX = 1024 };

static const Degrees rose_at = {6.1F, 40.7F};

/* For each pixel. */
typedef struct Survey {
    float *land, *roman, *punic; /* How far inside each. */
    float *river, *road;         /* How far outside each. */
} Survey;

/* From -1 to 1. The fibres run east and west, and wander. */
static float grain_at(Vec2 at, float drift)
{
    const float across = at.y + 0.22F * drift;
    return 0.55F * slab_noise(at.x * 0.35F, across * 9) +
           0.45F * slab_noise(at.x * 1.6F, across * 34);
}

static void shade(Color *color, float light)
{
    color_coat(color, light > 0 ? LIGHT : INK, fabsf(light));
}

/* The land's depth so far up and to the left, where the light comes from. */
static float land_upwind(const Slab *slab, const Survey *survey, int32_t x, int32_t y, float by)
{
    const int32_t pixels = (int32_t)ceilf(by * slab->scale);
    return survey->land[slab_index(slab, x > pixels ? x - pixels : 0, y > pixels ? y - pixels : 0)];
}

/* The lines of a sea chart, from the rose to its eight winds. */
static float rhumb_distance(Vec2 at)
{
    const Vec2 rose = map_point(rose_at);
    const float x = fabsf(at.x - rose.x), y = fabsf(at.y - rose.y), slant = fabsf(x - y) * 0.707F;
    const float straight = x < y ? x : y;
    return straight < slant ? straight : slant;
}

static Color sea_at(const Slab *slab, const Survey *survey, int32_t x, int32_t y, float drift)
{
    static const float ripples[] = {0.13F, 0.27F, 0.45F};
    const float offshore = -survey->land[slab_index(slab, x, y)];
    const float near = 1 - unit_share(offshore / COAST_REACH);
    Color color = color_mixed(0x1c4652ffU, 0x27606affU, unit_share(0.5F + 0.45F * drift));
    color_coat(&color, SHALLOWS, 0.75F * near * near);
    for (size_t i = 0; i < COUNT_OF(ripples) && near > 0; i++)
        color_coat(&color, LIGHT,
                   (0.2F - 0.055F * (float)i) *
                       slab_cover(slab, 0.008F - fabsf(offshore - ripples[i])));
    color_coat(&color, BRASS,
               0.16F * slab_cover(slab, 0.007F - rhumb_distance(slab_place(slab, x, y))));
    color_coat(&color, 0x08171cffU,
               0.6F * unit_share(0.75F + land_upwind(slab, survey, x, y, 0.05F) / 0.09F));
    return color;
}

/* Like an old atlas's, a realm's wash is strongest at its edge. */
static float wash_of(float realm, float land)
{
    const float depth = realm < land ? realm : land;
    return unit_share(realm / 0.12F + 0.5F) * (1 - 0.5F * unit_share(depth / 0.3F));
}

static Color land_at(const Slab *slab, const Survey *survey, int32_t x, int32_t y, float drift)
{
    const size_t i = slab_index(slab, x, y);
    const float depth = survey->land[i], north = 1 - slab_place(slab, x, y).y / MAP_HEIGHT;
    Color color =
        color_mixed(0xd9a960ffU, 0xb0ab66ffU, unit_share(1.7F * north - 0.45F + 0.3F * drift));
    color_coat(&color, 0x9a6c38ffU, 0.3F * (1 - unit_share(depth / 0.35F)));
    color_coat(&color, ROMAN_RED, 0.62F * wash_of(survey->roman[i], depth));
    color_coat(&color, 0xf6efdfffU, 0.8F * wash_of(survey->punic[i], depth));
    color_coat(&color, LIGHT, 0.25F * slab_cover(slab, 0.014F - survey->river[i]));
    color_coat(&color, 0x35707affU, slab_cover(slab, -survey->river[i]));
    /* The edge is bevelled. */
    const float slope =
        (depth - land_upwind(slab, survey, x, y, 0.02F)) * slab->scale / ceilf(0.02F * slab->scale);
    shade(&color, 0.4F * slope * slab_cover(slab, 0.055F - depth));
    color_coat(&color, INK, 0.55F * slab_cover(slab, 0.012F - depth));
    return color;
}

typedef struct Bench {
    Slab *slab;
    const Survey *survey;
} Bench;

static void paint_ground_row(const void *bench, int32_t y)
{
    Slab *slab = ((const Bench *)bench)->slab;
    const Survey *survey = ((const Bench *)bench)->survey;
    for (int32_t x = 0; x < slab->width; x++) {
        const Vec2 at = slab_place(slab, x, y);
        const float drift = slab_noise(at.x * 0.4F, at.y * 0.55F), grain = grain_at(at, drift);
        const float land = slab_cover(slab, survey->land[slab_index(slab, x, y)]);
        Color color = land < 1 ? sea_at(slab, survey, x, y, drift) : 0;
        if (land > 0)
            color_coat(&color, land_at(slab, survey, x, y, drift), land);
        shade(&color, grain * (grain > 0 && land < 1 ? 0.035F : 0.11F));
        slab->pixels[slab_index(slab, x, y)] = color;
    }
}

typedef struct Prop {
    Vec2 foot;
    float size;
    bool is_tree;
} Prop;

typedef struct Props {
    Prop list[PROPS_MAX];
    int32_t count;
} Props;

static bool has_room(const Slab *slab, const Survey *survey, const Props *props, Prop prop)
{
    const Patch patch = slab_patch(slab, (Rect){prop.foot.x, prop.foot.y - prop.size / 3, 1, 1});
    if (patch.left == patch.right || patch.top == patch.bottom || props->count == PROPS_MAX)
        return false;
    for (const Prop *other = props->list; other < props->list + props->count; other++)
        if (hypotf(other->foot.x - prop.foot.x, other->foot.y - prop.foot.y) <
            (prop.is_tree ? 1.3F : 0.85F) * prop.size)
            return false;
    const size_t i = slab_index(slab, patch.left, patch.top);
    return survey->land[i] > 0.8F * prop.size && survey->road[i] > 0.45F * prop.size &&
           survey->river[i] > 0.05F;
}

static void strew(const Slab *slab, const Survey *survey, Props *props, Courses courses,
                  bool are_trees)
{
    const uint32_t tries = are_trees ? 30 : 14;
    for (const Course *course = courses.list; course < courses.list + courses.count; course++) {
        const uint32_t seed = 3 * (uint32_t)(course - courses.list);
        const float spread = (are_trees ? 7.0F : 1.7F) * course->size;
        for (uint32_t i = 0; i <= tries * (course->count - 1); i++) {
            const Vec2 spine = course_point(course, (float)i / (float)tries);
            const Prop prop = {
                {spine.x + spread * (scatter(seed, i) - 0.5F),
                 spine.y + spread * (scatter(seed + 1, i) - 0.5F) + course->size / 3},
                course->size * (0.75F + 0.45F * scatter(seed + 2, i)),
                are_trees};
            if (has_room(slab, survey, props, prop))
                props->list[props->count++] = prop;
        }
    }
}

/* `at` is in its sizes, east of its foot and up from there. */
static void paint_peak(const Slab *slab, const Prop *peak, Vec2 at, Color *color)
{
    const float jag = slab_noise(at.y * 5 + peak->foot.x * 7, peak->foot.y * 3);
    const float depth = (1.15F * (1 - fabsf(at.x)) - at.y + 0.05F * jag) * 0.66F * peak->size;
    const float cover = slab_cover(slab, depth) * unit_share(at.y / 0.22F + 0.5F);
    if (cover <= 0)
        return;
    const float lit = slab_cover(slab, (0.2F * (1.15F - at.y) * (jag + 0.5F) - at.x) * peak->size);
    const float snow =
        slab_cover(slab, (at.y + 0.1F * slab_noise(at.x * 7, peak->foot.x)) * peak->size - 0.235F);
    Color face = color_mixed(0x6b4a30ffU, 0xdcbb86ffU, lit);
    color_coat(&face, color_mixed(0x9fa9b4ffU, 0xfffaf0ffU, lit), snow);
    color_coat(&face, INK, 0.7F * slab_cover(slab, 0.014F - depth));
    color_coat(color, face, cover);
}

static void paint_tree(const Slab *slab, const Prop *tree, Vec2 at, Color *color)
{
    const float crown = (0.72F - hypotf(at.x, at.y - 0.8F)) * tree->size;
    Color leaves =
        color_mixed(0x3c5a2cffU, 0x7f9a48ffU, unit_share(0.5F + 0.6F * (at.y - 0.8F - at.x)));
    color_coat(color, INK, 0.25F * unit_share(3 - 4 * hypotf(at.x - 0.25F, 2.5F * at.y)));
    color_coat(color, INK,
               slab_cover(slab, (0.1F - segment_distance(at, (Vec2){0, 0}, (Vec2){0, 0.5F})) *
                                    tree->size));
    color_coat(&leaves, INK, 0.6F * slab_cover(slab, 0.012F - crown));
    color_coat(color, leaves, slab_cover(slab, crown));
}

static int northmost_first(const void *a, const void *b)
{
    const Prop *first = a, *second = b;
    return (first->foot.y > second->foot.y) - (first->foot.y < second->foot.y);
}

static void paint_props(Slab *slab, const Survey *survey)
{
    Props *props = memory_zeroed(1, sizeof *props);
    strew(slab, survey, props, map_ranges, false);
    strew(slab, survey, props, map_woods, true);
    qsort(props->list, (size_t)props->count, sizeof(Prop), northmost_first);
    for (const Prop *prop = props->list; prop < props->list + props->count; prop++) {
        const Patch patch =
            slab_patch(slab, rect_around((Spot){prop->foot.x, prop->foot.y - 0.6F * prop->size},
                                         2.4F * prop->size, 2.2F * prop->size));
        for (int32_t y = patch.top; y < patch.bottom; y++) {
            for (int32_t x = patch.left; x < patch.right; x++) {
                const Vec2 place = slab_place(slab, x, y);
                const Vec2 at = {(place.x - prop->foot.x) / prop->size,
                                 (prop->foot.y - place.y) / prop->size};
                (prop->is_tree ? paint_tree : paint_peak)(slab, prop, at,
                                                          &slab->pixels[slab_index(slab, x, y)]);
            }
        }
    }
    free(props);
}

/* `at` is from its middle. Each point has a lit half and a dark one. */
static void paint_rose(const Slab *slab, Vec2 at, Color *color)
{
    const float radius = hypotf(at.x, at.y), angle = atan2f(at.y, at.x);
    color_coat(color, BRASS, 0.8F * slab_cover(slab, 0.012F - fabsf(radius - 0.62F * ROSE_RADIUS)));
    for (int32_t layer = 0; layer < 2; layer++) {
        const float off = remainderf(angle + (layer == 0 ? (float)M_PI_4 : 0), (float)M_PI_2);
        const float length = (layer == 0 ? 0.56F : 1) * ROSE_RADIUS, aside = radius * sinf(off);
        const float depth =
            0.15F * (length - radius * cosf(off)) * ROSE_RADIUS / length - fabsf(aside);
        color_coat(color, color_mixed(0x8a6228ffU, 0xf2cf85ffU, slab_cover(slab, aside)),
                   slab_cover(slab, depth));
    }
}

/* The march is a red cord on an ivory inlay. The frame is walnut, with a brass fillet. */
static void paint_fittings(Slab *slab, const Survey *survey)
{
    const Vec2 rose = map_point(rose_at);
    for (int32_t y = 0; y < slab->height; y++) {
        for (int32_t x = 0; x < slab->width; x++) {
            const Vec2 at = slab_place(slab, x, y);
            const float road = survey->road[slab_index(slab, x, y)];
            const float east = MAP_WIDTH / 2 - fabsf(at.x - MAP_WIDTH / 2);
            const float south = MAP_HEIGHT / 2 - fabsf(at.y - MAP_HEIGHT / 2);
            const float inside = (east < south ? east : south) - FRAME_WIDTH;
            Color *color = &slab->pixels[slab_index(slab, x, y)];
            color_coat(color, INK, 0.5F * unit_share(1 - road / 0.09F));
            color_coat(color, LIGHT, slab_cover(slab, 0.02F - road));
            color_coat(color, 0x6e1a38ffU, slab_cover(slab, -0.01F - road));
            if (fabsf(at.x - rose.x) < ROSE_RADIUS && fabsf(at.y - rose.y) < ROSE_RADIUS)
                paint_rose(slab, (Vec2){at.x - rose.x, at.y - rose.y}, color);
            const float dusk = 1 - unit_share(inside / 2.5F);
            color_coat(color, INK, 0.4F * dusk * dusk);
            if (inside > 0.1F)
                continue;
            color_coat(
                color,
                color_mixed(0x3a2312ffU, 0x63401fffU,
                            0.5F + 0.5F * grain_at(east < south ? (Vec2){at.y, at.x} : at, 0)),
                slab_cover(slab, -inside));
            color_coat(color, BRASS, 0.8F * slab_cover(slab, 0.016F - fabsf(inside)));
        }
    }
}

Slab carve_map(float scale)
{
    Slab slab = slab_create(MAP_WIDTH, MAP_HEIGHT, scale);
    const Survey survey = {
        slab_depths(&slab, map_coasts, COAST_REACH), slab_depths(&slab, map_roman_lands, 0.3F),
        slab_depths(&slab, map_punic_lands, 0.3F), slab_distances(&slab, map_rivers, 0.1F),
        slab_distances(&slab, (Courses){&march_course, 1}, 0.25F)};
    paint_in_bands(slab.height, paint_ground_row, &(Bench){&slab, &survey});
    paint_props(&slab, &survey);
    paint_fittings(&slab, &survey);
    free(survey.land);
    free(survey.roman);
    free(survey.punic);
    free(survey.river);
    free(survey.road);
    return slab;
}

Slab carve_elephant(float scale)
{
    enum { HIDE, FAR_HIDE, CLOTH, GOLD, TUSK, EYE };
    static const Color paints[] = {0xf1ead8ffU, 0xbdb29affU, 0x6e1a38ffU, BRASS, COLOR_WHITE, INK};
    /* From the back. Limbs of one paint that follow each other are one piece. */
    static const struct Limb {
        Vec2 from, to;
        float radius;
        uint8_t paint;
    } limbs[] = {
        {{0.35F, 0.6F}, {0.37F, 0.87F}, 0.055F, FAR_HIDE},
        {{0.5F, 0.6F}, {0.48F, 0.87F}, 0.055F, FAR_HIDE},
        {{0.14F, 0.46F}, {0.08F, 0.68F}, 0.016F, HIDE},
        {{0.32F, 0.52F}, {0.52F, 0.5F}, 0.19F, HIDE},
        {{0.24F, 0.6F}, {0.21F, 0.88F}, 0.065F, HIDE},
        {{0.58F, 0.6F}, {0.63F, 0.88F}, 0.065F, HIDE},
        {{0.71F, 0.4F}, {0.74F, 0.46F}, 0.125F, HIDE},
        {{0.81F, 0.47F}, {0.86F, 0.66F}, 0.05F, HIDE},
        {{0.86F, 0.66F}, {0.85F, 0.77F}, 0.036F, HIDE},
        {{0.85F, 0.77F}, {0.92F, 0.81F}, 0.026F, HIDE},
        {{0.39F, 0.42F}, {0.39F, 0.52F}, 0.115F, GOLD},
        {{0.39F, 0.41F}, {0.39F, 0.51F}, 0.085F, CLOTH},
        {{0.63F, 0.39F}, {0.64F, 0.5F}, 0.075F, FAR_HIDE},
        {{0.79F, 0.55F}, {0.94F, 0.56F}, 0.016F, TUSK},
        {{0.77F, 0.4F}, {0.77F, 0.4F}, 0.004F, EYE},
    };
    Slab slab = slab_create(1, 1, scale);
    for (int32_t pixel = 0; pixel < slab.width * slab.height; pixel++) {
        const Vec2 at = slab_place(&slab, pixel % slab.width, pixel / slab.width);
        float depth = -1;
        for (const struct Limb *limb = limbs; limb < limbs + COUNT_OF(limbs); limb++) {
            depth = fmaxf(depth, limb->radius - segment_distance(at, limb->from, limb->to));
            if (limb + 1 < limbs + COUNT_OF(limbs) && limb[1].paint == limb->paint)
                continue;
            Color paint = paints[limb->paint];
            shade(&paint, 0.35F * (0.45F - at.y));
            color_coat(&slab.pixels[pixel], INK, slab_cover(&slab, depth + 0.018F));
            color_coat(&slab.pixels[pixel], paint, slab_cover(&slab, depth));
            depth = -1;
        }
    }
    return slab;
}
