/* Each cube of a lattice has one point, which drops something if it is near the ground. */
#include "client/games/planet/scene/litter.h"

#include "client/games/planet/scene/crust.h"

enum { PEBBLE_SIDES = 5, BLADES = 7, CELLS_EACH_WAY = 13 };

static const float cell_metres = 1.8F;
/* Things dwindle away between these distances from the eye. */
static const float whole_metres = 15, gone_metres = 22;

static CarvedVertex vertex_of(const Jig *jig, Vec3 at, Vec3 normal, Vec3 color)
{
    return (CarvedVertex){.position = jig_point(jig, at),
                          .inside = 1,
                          .normal = glms_vec3_normalize(jig_direction(jig, normal)),
                          .color = color,
                          .u = at.x / 4,
                          .v = at.z / 4,
                          .cover = -1};
}

static void carve_pebble(Carving *litter, const Jig *jig, float size, Vec3 color, uint32_t key)
{
    /* From the ground up: the radius, the height, how far the normal points up, and the tone. */
    static const float rows[][4] = {
        {1, -0.25F, -0.3F, 0.6F}, {0.8F, 0.5F, 0.7F, 1.3F}, {0, 0.72F, 9, 1.4F}};
    CarvedVertex *grid = carve_grid(litter, COUNT_OF(rows), PEBBLE_SIDES + 1);
    for (uint32_t side = 0; side <= PEBBLE_SIDES; side++) {
        const uint32_t corner = side % PEBBLE_SIDES;
        const Vec3 out = vec3_heading(TURN * ((float)corner / PEBBLE_SIDES + scatter(key, 10)));
        const float reach = size * (0.7F + 0.6F * scatter(key, 11 + corner));
        for (size_t row = 0; row < COUNT_OF(rows); row++)
            grid[row * (PEBBLE_SIDES + 1) + side] = vertex_of(
                jig, vec3_raised(glms_vec3_scale(out, reach * rows[row][0]), size * rows[row][1]),
                vec3_raised(out, rows[row][2]), glms_vec3_scale(color, rows[row][3]));
    }
}

/* Each blade is one triangle, turned to the eye. */
static void carve_tuft(Carving *litter, const Jig *jig, float size, Vec3 color, uint32_t key)
{
    for (uint32_t i = 0; i < BLADES; i++) {
        const float aside = (float)i / (BLADES - 1) - 0.5F, back = 0.01F * (float)i;
        const Vec3 tip = vec3_of(1.5F * size * aside,
                                 size * (0.6F + 0.5F * scatter(key, 10 + i) - aside * aside), back);
        CarvedVertex *grid = carve_grid(litter, 2, 2);
        for (uint32_t k = 0; k < 2; k++) {
            const Vec3 root = vec3_of(size * (0.45F * aside + (k ? 0.09F : -0.09F)), -0.04F, back);
            grid[k] = vertex_of(jig, root, vec3_of(0, 1, 0), glms_vec3_scale(color, 0.85F));
            grid[2 + k] = vertex_of(jig, tip, vec3_of(0, 1, 0), glms_vec3_scale(color, 1.6F));
        }
    }
}

/* Or within a metre of that, which covers the links between a road's round tiles. */
static bool is_built_on(const Globe *globe, Xyz point)
{
    Nearby nearby;
    globe_find_near(globe, point, METRE, &nearby);
    for (int32_t i = 0; i < nearby.building_count; i++) {
        const Building *building = &globe->buildings[nearby.buildings[i]];
        if (xyz_is_within(building->foot, point,
                          unit_radius(building_rules(globe, building)) + METRE))
            return true;
    }
    return false;
}

static void drop(Carving *litter, const Zones *zones, const Globe *globe, const Vantage *vantage,
                 Vec3 at, uint32_t key)
{
    const Vec3 seen = vantage_point(vantage, at);
    const float share =
        glm_smoothstep(gone_metres, whole_metres, glms_vec3_distance(seen, vantage->camera.eye));
    if (share == 0 || !camera_sees(&vantage->camera, seen, 0.5F) ||
        hypotf(at.x, at.z) < (float)(PAD_RADIUS + 2 * PAD_HALF_WIDTH) / METRE ||
        is_built_on(globe, xyz_of_vec3(at)))
        return;
    const Vec3 up = glms_vec3_normalize(at);
    const Vec3 right = glms_vec3_normalize(glms_vec3_cross(
        vec3_along(glms_vec3_scale(vantage->x, seen.x), vantage->z, seen.z + 1e-4F), up));
    if (crust_cover(at) > 0.25F + 0.6F * scatter(key, 4) && zones_from_heat(zones, at) > 4) {
        const Jig jig = {at, {right, up, glms_vec3_cross(right, up)}};
        carve_tuft(litter, &jig, share * (0.16F + 0.2F * scatter(key, 5)), crust_dust(at), key);
        return;
    }
    const Jig jig = jig_upright(at, up);
    const float size = 0.06F + 0.17F * scatter(key, 5) * scatter(key, 6);
    carve_pebble(litter, &jig, share * size,
                 glms_vec3_scale(crust_stone(at, scatter(key, 7)), 0.95F + 0.3F * scatter(key, 8)),
                 key);
}

/* Of the cube whose lowest corner is so many cubes from the planet's middle. */
static void try_cube(Carving *litter, const Zones *zones, const Globe *globe,
                     const Vantage *vantage, const int32_t cube[3])
{
    const uint32_t key =
        (uint32_t)(((cube[0] + 512) * 1024 + cube[1] + 512) * 1024 + cube[2] + 512);
    Vec3 point;
    for (uint32_t axis = 0; axis < 3; axis++)
        point.raw[axis] = ((float)cube[axis] + scatter(key, axis)) * cell_metres;
    if (fabsf(glms_vec3_norm(point) - planet_metres) < cell_metres / 2)
        drop(litter, zones, globe, vantage, glms_vec3_scale_as(point, planet_metres), key);
}

void litter_draw(Carving *litter, const Zones *zones, const Globe *globe, const Vantage *vantage)
{
    if (vantage->camera.eye.y >= gone_metres)
        return;
    /* Columns of cubes run along the axis that is nearest to up. */
    const Vec3 up = vantage->y, lean = glms_vec3_abs(up);
    const size_t steep = lean.x > fmaxf(lean.y, lean.z) ? 0 : lean.y > lean.z ? 1 : 2;
    const size_t a = (steep + 1) % 3, b = (steep + 2) % 3;
    const float radius = planet_metres / cell_metres;
    const int32_t side = 2 * CELLS_EACH_WAY + 1;
    for (int32_t i = 0; i < side * side; i++) {
        int32_t cube[3];
        cube[a] = (int32_t)floorf(up.raw[a] * radius) + i % side - CELLS_EACH_WAY;
        cube[b] = (int32_t)floorf(up.raw[b] * radius) + i / side - CELLS_EACH_WAY;
        const float out = hypotf((float)cube[a] + 0.5F, (float)cube[b] + 0.5F);
        const float low = sqrtf(fmaxf(glm_pow2(radius - 0.5F) - glm_pow2(out + 0.71F), 0));
        const float high =
            sqrtf(fmaxf(glm_pow2(radius + 0.5F) - glm_pow2(fmaxf(out - 0.71F, 0)), 0));
        for (int32_t level = (int32_t)low; level <= (int32_t)high; level++) {
            cube[steep] = up.raw[steep] > 0 ? level : -1 - level;
            try_cube(litter, zones, globe, vantage, cube);
        }
    }
    carving_flush(litter);
}
