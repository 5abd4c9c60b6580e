/* Works out the circles that sphere.glsl marks. */
#include "client/games/planet/scene/zones.h"

enum { RING_SIDES = 96, PLANTS_AT_ONCE = 24 };

/* It is found by halving, with the rule itself, on a land that has no other volcano. */
static Circle heat_of(const Solid *volcano)
{
    enum { HALVINGS = 14 };
    Land *alone = memory_zeroed(1, sizeof *alone);
    alone->solids[0] = *volcano;
    alone->volcano_count = 1;
    const Vec3 middle = glms_vec3_scale_as(vec3_of_xyz(volcano->home.middle), planet_metres);
    const Vec3 aside = vec3_of_direction(volcano->home.axes[0]);
    Vec3 hot = middle, cool = vec3_along(middle, aside, planet_metres / 2);
    for (int32_t i = 0; i < HALVINGS; i++) {
        const Vec3 between = glms_vec3_scale_as(glms_vec3_add(hot, cool), planet_metres);
        *(land_is_hot(alone, xyz_of_vec3(between)) ? &hot : &cool) = between;
    }
    free(alone);
    return (Circle){middle, glms_vec3_distance(middle, cool)};
}

static Carving carve_ring(void)
{
    Carving ring = carving_create();
    CarvedVertex *grid = carve_grid(&ring, 2, RING_SIDES + 1);
    for (uint32_t i = 0; i < 2 * (RING_SIDES + 1); i++)
        grid[i] =
            (CarvedVertex){.position = vec3_heading(
                               TURN * (float)(i % (RING_SIDES + 1) % RING_SIDES) / RING_SIDES),
                           .inside = i <= RING_SIDES ? -1 : 1};
    carving_finish(&ring);
    return ring;
}

Zones zones_create(const Land *land)
{
    Zones zones = {.ring = carve_ring(), .heat_count = land->volcano_count};
    for (int32_t i = 0; i < land->volcano_count; i++)
        zones.heats[i] = heat_of(&land->solids[land->volcanoes[i]]);
    return zones;
}

void zones_destroy(Zones *zones)
{
    carving_destroy(&zones->ring);
}

float zones_from_heat(const Zones *zones, Vec3 point)
{
    float least = planet_metres;
    for (const Circle *heat = zones->heats; heat < zones->heats + zones->heat_count; heat++)
        least = fminf(least, glms_vec3_distance(heat->middle, point) - heat->radius);
    return least;
}

typedef struct Draughtsman {
    const Carving *ring;
    const Programs *programs;
    const Vantage *vantage;
} Draughtsman;

/* The mesh reaches `half_width` to each side of the circle. */
static void draw_ring(const Draughtsman *hand, Program program, Circle circle, float half_width,
                      vec4s tint)
{
    if (!vantage_sees_ground(hand->vantage, circle.middle, circle.radius + half_width))
        return;
    const Jig jig = jig_upright(circle.middle, circle.middle);
    const vec4s values[] = {glms_vec4(jig.axes[0], circle.radius),
                            glms_vec4(jig.axes[1], half_width), glms_vec4(jig.axes[2], 0), tint};
    carving_use(hand->programs, program, hand->vantage);
    programs_set(hand->programs, program, "ring", values, COUNT_OF(values));
    carving_draw(hand->ring, hand->vantage, NULL);
}

static Circle range_of(const Rules *rules, Ref unit, uint8_t grade, Xyz foot)
{
    return (Circle){vec3_of_xyz(foot), (float)building_stat(rules, unit, grade, STAT_RANGE) / 10};
}

static void draw_range(const Draughtsman *hand, Circle range, float strength)
{
    if (range.radius > 0)
        draw_ring(hand, PROGRAM_RANGE_RING, range, fminf(0.6F + range.radius / 25, range.radius),
                  (vec4s){{1, 0.93F, 0.66F, strength}});
}

/* How far within a circle a point is. */
static float depth_in(Circle circle, Vec3 point)
{
    return circle.radius - glms_vec3_distance(circle.middle, point);
}

/* The ranges that may be the deepest somewhere on a piece. Of too many, the deepest. */
static int32_t find_ranges(const Globe *globe, Team team, const CarvedPiece *piece,
                           Circle found[PLANTS_AT_ONCE + 1])
{
    int32_t count = 0;
    for (int32_t i = 0; i < globe->plant_count; i++) {
        const Building *plant = &globe->buildings[globe->plants[i]];
        const Circle range = range_of(globe->rules, plant->unit, plant->grade, plant->foot);
        const float depth = depth_in(range, piece->centre);
        if (plant->team != team || depth < -piece->radius - 1)
            continue;
        int32_t rank = count;
        for (; rank > 0 && depth_in(found[rank - 1], piece->centre) < depth; rank--)
            found[rank] = found[rank - 1];
        found[rank] = range;
        count += count < PLANTS_AT_ONCE;
    }
    while (count > 1 && depth_in(found[count - 1], piece->centre) <
                            depth_in(found[0], piece->centre) - 2 * piece->radius)
        count--;
    return count;
}

static void draw_power(const Draughtsman *hand, const Carving *crust, const Globe *globe, Team team)
{
    const CarvedPiece *pieces = crust->pieces.items;
    carving_use(hand->programs, PROGRAM_POWER, hand->vantage);
    for (uint32_t i = 0; i < crust->pieces.count; i++) {
        if (!vantage_sees_ground(hand->vantage, pieces[i].centre, pieces[i].radius))
            continue;
        Circle found[PLANTS_AT_ONCE + 1];
        vec4s values[1 + PLANTS_AT_ONCE];
        const int32_t count = find_ranges(globe, team, &pieces[i], found);
        if (count == 0)
            continue;
        values[0] = glms_vec4(color_of(team_color(team)), (float)count);
        for (int32_t k = 0; k < count; k++)
            values[1 + k] = glms_vec4(found[k].middle, found[k].radius);
        programs_set(hand->programs, PROGRAM_POWER, "power", values, 1 + count);
        batch_draw_range(&crust->batch, pieces[i].first, pieces[i].count);
    }
}

void zones_draw(const Zones *zones, const Carving *crust, const Programs *programs,
                const Vantage *vantage, const Globe *globe, const PlanetSigns *signs)
{
    const Draughtsman hand = {&zones->ring, programs, vantage};
    for (int32_t i = 0; i < zones->heat_count; i++)
        draw_ring(&hand, PROGRAM_HEAT_RING, zones->heats[i], 2, (vec4s){{1, 0.36F, 0.08F, 1}});
    for (int32_t team = 0; team < PLANET_TEAMS; team++)
        draw_ring(&hand, PROGRAM_PAD,
                  (Circle){vec3_of_xyz(planet_pole((Team)team)), (float)PAD_RADIUS / METRE},
                  (float)PAD_HALF_WIDTH / METRE + 0.25F,
                  glms_vec4(color_of(team_color((Team)team)), (float)PAD_HALF_WIDTH / METRE));
    if (!signs->is_building)
        return;
    draw_power(&hand, crust, globe, signs->team);
    if (signs->chosen != BUILDING_NONE) {
        const Building *chosen = &globe->buildings[signs->chosen];
        draw_range(&hand, range_of(globe->rules, chosen->unit, chosen->grade, chosen->foot), 1);
    }
    const Ghost *ghost = &signs->ghost;
    if (ghost->unit != REF_NONE && ghost->road == NULL && ghost->place != PLACE_NONE &&
        unit_is_building(&globe->rules->units[ghost->unit]))
        draw_range(&hand, range_of(globe->rules, ghost->unit, 0, planet_point(ghost->place)),
                   ghost->is_allowed ? 1 : 0.55F);
}
