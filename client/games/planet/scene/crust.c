/* Strews the plates, finds their outlines and paints them. */
#include "client/games/planet/scene/crust.h"

#include <epoxy/gl.h>

#include "client/render/stage.h"

enum {
    SITES = 18000,
    NEIGHBOURS_MAX = 96,
    PATCH_BITS = 3, /* A piece is a patch of a face of the cube of places. */
    PATCHES = SPHERE_FACES << 2 * PATCH_BITS,
    PEBBLE_CELLS = 23,
};

/* No plate touches one whose site is further away. */
static const float neighbourhood = 12;

/* Smooth, from 0 to 1, with about one bump in so many metres. */
static float solid_noise(Vec3 point, float metres, uint32_t salt)
{
    uint32_t key = 0;
    Vec3 share;
    for (uint32_t axis = 0; axis < 3; axis++) {
        /* Shifted, so that truncation floors. */
        const float along = point.raw[axis] / metres + 256.37F;
        key = key << 10 | (uint32_t)along;
        share.raw[axis] = glm_smooth(along - floorf(along));
    }
    float edges[4];
    for (uint32_t i = 0; i < 4; i++) {
        const uint32_t corner = key + (i / 2 << 20) + (i % 2 << 10);
        edges[i] = glm_lerp(scatter(corner, salt), scatter(corner + 1, salt), share.z);
    }
    return glm_lerp(glm_lerp(edges[0], edges[1], share.y), glm_lerp(edges[2], edges[3], share.y),
                    share.x);
}

/* A spiral from north to south, shaken until it cannot be seen, and thinned out here and there. */
static List strew_sites(void)
{
    List sites = LIST_OF(Vec3, SITES);
    for (uint32_t i = 0; i < SITES; i++) {
        const float y = 1 - (2 * (float)i + 1) / SITES;
        const Vec3 level = vec3_heading(TURN * (float)fmod(i * 0.6180339887498949, 1));
        const Vec3 even = glms_vec3_scale(vec3_raised(glms_vec3_scale(level, sqrtf(1 - y * y)), y),
                                          planet_metres);
        const Vec3 shake =
            glms_vec3_subs(vec3_of(scatter(i, 1), scatter(i, 2), scatter(i, 3)), 0.5F);
        const Vec3 site = glms_vec3_scale_as(vec3_along(even, shake, 2.7F), planet_metres);
        if (scatter(i, 4) > 0.45F * solid_noise(site, 17, 5))
            list_add(&sites, &site);
    }
    return sites;
}

static int lower_first(const void *a, const void *b)
{
    const Vec3 *one = a, *other = b;
    return (one->y > other->y) - (one->y < other->y);
}

/* The nearest comes first. */
static uint32_t find_neighbours(const List *sites, const Vec3 *own,
                                const Vec3 *found[NEIGHBOURS_MAX])
{
    const Vec3 *const all = sites->items, *const end = all + sites->count, *site = own;
    const float x = own->x, y = own->y, z = own->z;
    float least = INFINITY;
    uint32_t count = 0;
    while (site > all && site[-1].y > y - neighbourhood)
        site -= site - all > 64 ? 64 : 1;
    for (; site < end && site->y < y + neighbourhood && count < NEIGHBOURS_MAX; site++) {
        if (fabsf(site->x - x) + fabsf(site->z - z) > 1.5F * neighbourhood)
            continue;
        const float apart = glms_vec3_distance(*site, *own);
        if (site == own || apart > neighbourhood)
            continue;
        found[count++] = site;
        if (apart < least) {
            least = apart;
            found[count - 1] = found[0];
            found[0] = site;
        }
    }
    return count;
}

static Vec3 outwards(const Vec3 *a, const Vec3 *b, const Vec3 *c)
{
    return glms_vec3_cross(glms_vec3_sub(*b, *a), glms_vec3_sub(*c, *a));
}

/* Each of the three plates works it out from the same site, so they meet to the last bit. */
static Vec3 corner_between(const Vec3 *a, const Vec3 *b, const Vec3 *c)
{
    const Vec3 up = a < b && a < c ? outwards(a, b, c)
                    : b < c        ? outwards(b, c, a)
                                   : outwards(c, a, b);
    return glms_vec3_scale_as(up, planet_metres);
}

/* It has a corner over each face that the hull of all the sites has at its own. */
static Facet outline_of(const List *sites, const Vec3 *own)
{
    const Vec3 *near[NEIGHBOURS_MAX] = {own};
    const uint32_t count = find_neighbours(sites, own, near);
    Facet outline = {0};
    for (const Vec3 *last = near[0]; count > 2 && outline.count < FACET_CORNERS_MAX;) {
        const Vec3 *next = near[last == near[0]];
        Vec3 up = outwards(own, last, next);
        for (uint32_t i = 0; i < count; i++) {
            if (near[i] == last || near[i] == next ||
                glms_vec3_dot(up, glms_vec3_sub(*near[i], *own)) <= 0)
                continue;
            next = near[i];
            up = outwards(own, last, next);
        }
        outline.corners[outline.count++] = corner_between(own, last, next);
        last = next;
        if (last == near[0])
            break;
    }
    return outline;
}

/* From 0 in the grey half to 1 in the black. */
static float blackness(Vec3 point)
{
    return glm_smoothstep(2.5F, -2.5F, point.x + 7 * (solid_noise(point, 6, 6) - 0.5F));
}

Vec3 crust_stone(Vec3 point, float hue)
{
    return glms_vec3_lerp(glms_vec3_lerp(color_of(0x9d9c9a), color_of(0xaea492), hue),
                          glms_vec3_lerp(color_of(0x5c5c68), color_of(0x6e6364), hue),
                          blackness(point));
}

float crust_cover(Vec3 point)
{
    return 2 * solid_noise(point, 15, 7) + 1.4F * solid_noise(point, 4.3F, 8) - 1.4F;
}

Vec3 crust_dust(Vec3 point)
{
    /* For the south and the north: near the equator, and near the pole. Then the black half's. */
    static const uint32_t colors[2][2][2] = {{{0xbca468, 0xcfa070}, {0x829860, 0x86a68c}},
                                             {{0x8c5c48, 0xa67856}, {0x566c72, 0x6c8890}}};
    const float north = glm_smoothstep(-4, 4, point.y);
    const float polar = glm_smoothstep(0.55F, 0.98F, fabsf(point.y) / planet_metres);
    Vec3 halves[2];
    for (uint32_t i = 0; i < 2; i++)
        halves[i] = glms_vec3_lerp(
            glms_vec3_lerp(color_of(colors[i][0][0]), color_of(colors[i][0][1]), polar),
            glms_vec3_lerp(color_of(colors[i][1][0]), color_of(colors[i][1][1]), polar), north);
    return glms_vec3_lerp(halves[0], halves[1], blackness(point));
}

/* All but the plate's own colour follows from the place, and so runs on into the next plate. */
static void paint(CarvedVertex *vertex, const Zones *zones)
{
    const Vec3 at = vertex->position;
    const float cool = zones_from_heat(zones, at), scorched = glm_smoothstep(6, -1, cool);
    const float cover = crust_cover(at);
    const float broken = solid_noise(at, 13, 9) * solid_noise(at, 2.1F, 10);
    /* Here and there something has struck it. */
    const float struck = glm_smoothstep(0.68F, 0.9F, solid_noise(at, 8.3F, 14));
    const float tone = 0.92F + 0.2F * solid_noise(at, 31, 11) - 0.28F * struck;
    vertex->cover = glm_lerp(cover - struck, 0.2F, scorched);
    vertex->heat = fmaxf(glm_smoothstep(3.5F, -1, cool), 0.4F * glm_smoothstep(11, 0, cool));
    vertex->inside -= 0.15F * broken - 0.012F - 0.05F * glm_clamp_zo(vertex->cover - 0.3F) +
                      0.08F * (scorched + struck);
    vertex->color =
        glms_vec3_lerp(glms_vec3_scale(vertex->color, tone), color_of(0x35262a), scorched);
    vertex->accent = glms_vec3_lerp(glms_vec3_scale(crust_dust(at), 0.93F + 0.1F * cover),
                                    color_of(0x5e2f26), scorched);
}

static void lay_plate(Carving *crust, const Zones *zones, const List *sites, uint32_t index)
{
    static const Jig planet = {.axes = {{{1, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}};
    const Vec3 *site = (const Vec3 *)sites->items + index;
    const Facet outline = outline_of(sites, site);
    const Vec3 color = crust_stone(*site, scatter(index, 12));
    CarvedVertex *fan = carve_facet(
        crust, &planet, &outline,
        &(Lacquer){.color = glms_vec3_scale(color, 0.93F + 0.14F * scatter(index, 13))});
    for (uint32_t i = 0; fan != NULL && i <= outline.count; i++) {
        if (i == 0)
            fan->position = glms_vec3_scale_as(fan->position, planet_metres);
        fan[i].normal = glms_vec3_normalize(glms_vec3_sub(fan[i].position, fan->position));
        paint(&fan[i], zones);
    }
}

static uint32_t patch_of(Vec3 point)
{
    const uint32_t place = (uint32_t)sphere_place(xyz_of_vec3(point));
    const uint32_t fine = SPHERE_SIDE_BITS - PATCH_BITS;
    return place >> (SPHERE_SIDE_BITS + fine) << PATCH_BITS | (place >> fine) % (1U << PATCH_BITS);
}

Carving crust_carve(const Zones *zones)
{
    Carving crust = carving_create();
    List sites = strew_sites();
    qsort(sites.items, sites.count, sizeof(Vec3), lower_first);
    /* A list for each patch, of its sites' indexes plus one. */
    uint32_t firsts[PATCHES] = {0}, *nexts = memory_zeroed(SITES, sizeof *nexts);
    for (uint32_t i = 0; i < sites.count; i++) {
        uint32_t *first = &firsts[patch_of(((const Vec3 *)sites.items)[i])];
        nexts[i] = *first;
        *first = i + 1;
    }
    for (uint32_t patch = 0; patch < PATCHES; patch++) {
        for (uint32_t link = firsts[patch]; link > 0; link = nexts[link - 1])
            lay_plate(&crust, zones, &sites, link - 1);
        carving_end_piece(&crust);
    }
    free(nexts);
    list_free(&sites);
    return crust;
}

/* The slope along u and v, the tone, and how late the accent covers it. */
static vec4s toolmark_texel(const void *renderer, Vec2 at)
{
    const vec4s wood = grain_texel(stage_grain(renderer, GRAIN_WOOD), at);
    const vec4s gouge = grain_texel(stage_grain(renderer, GRAIN_CHISEL), at);
    const Vec2 cell = {floorf(at.x * PEBBLE_CELLS), floorf(at.y * PEBBLE_CELLS)};
    const uint32_t key = (uint32_t)(cell.y * PEBBLE_CELLS + cell.x);
    const float size = 1.2F * scatter(key, 1) - 0.95F;
    const Vec2 off = {at.x * PEBBLE_CELLS - cell.x - 0.35F - 0.3F * scatter(key, 2),
                      at.y * PEBBLE_CELLS - cell.y - 0.35F - 0.3F * scatter(key, 3)};
    const float out = hypotf(off.x, off.y * 1.2F) - size;
    const float pebble = size > 0.08F ? glm_smoothstep(0.03F, -0.03F, out) : 0;
    const float hollow = size > 0.08F ? glm_smoothstep(0.1F, 0, out) : 0;
    const float tone = 0.5F + 0.11F * (wood.x - 0.6F) + 0.14F * (wood.y - 0.5F) +
                       0.1F * (wood.w - 0.5F) + 0.08F * (gouge.z - 0.5F) - 0.2F * hollow;
    const float lateness =
        0.55F * grain_clouds(at, 6, 40) + 0.25F * wood.z + 0.1F * gouge.z + 0.1F * wood.y;
    return (vec4s){{glm_lerp(0.25F + 0.5F * gouge.x, 0.5F + 1.8F * off.x, pebble),
                    glm_lerp(0.25F + 0.5F * gouge.y, 0.5F + 1.8F * off.y, pebble),
                    glm_lerp(tone, 0.4F + 0.3F * scatter(key, 4), pebble),
                    2 * lateness - 0.5F + 0.2F * pebble}};
}

uint32_t crust_toolmarks(const Renderer *renderer)
{
    GrainImage *image = grain_paint(toolmark_texel, renderer);
    const uint32_t texture = grain_texture(image, false);
    free(image);
    if (renderer_quality(renderer) == QUALITY_LOW)
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    return texture;
}
