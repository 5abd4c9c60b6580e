/* The sky's colours, its stars, and the bodies that hang in it. */
#include "client/games/planet/scene/firmament.h"

#include <epoxy/gl.h>

enum {
    DOME_RINGS = 28,
    DOME_SIDES = 40,
    ORB_RINGS = 28,
    ORB_SIDES = 32,
    STARS = 1500,
    SHARDS = 26
};

/* From the eye. The camera sees a little further. */
static const float orb_metres = 330, star_metres = 410;

static void carve_dome(Carving *dome)
{
    CarvedVertex *grid = carve_grid(dome, DOME_RINGS + 1, DOME_SIDES + 1);
    for (uint32_t ring = 0; ring <= DOME_RINGS; ring++)
        for (uint32_t side = 0; side <= DOME_SIDES; side++)
            *grid++ = (CarvedVertex){
                .position = vec3_heading(-TURN * (float)(side % DOME_SIDES) / DOME_SIDES),
                .inside = (float)ring / DOME_RINGS};
}

static CarvedVertex orb_vertex(const Jig *jig, Vec3 at, Vec3 normal, Vec3 color, float cover)
{
    return (CarvedVertex){.position = jig_point(jig, at),
                          .normal = jig_direction(jig, normal),
                          .color = color,
                          .u = (at.y + 0.25F * at.z) / 90,
                          .v = at.x / 260,
                          .cover = cover};
}

static void carve_giant(Carving *orbs)
{
    /* Each circle of its rings: the radius, in its own, and the opacity. */
    static const Vec2 hoops[] = {{2.15F, 0},    {2.13F, 0.7F}, {1.86F, 0.85F}, {1.84F, 0.1F},
                                 {1.78F, 0.1F}, {1.76F, 1},    {1.5F, 0.75F},  {1.32F, 0}};
    const Jig jig = jig_upright(vec3_of(orb_metres, 0, 0), vec3_of(-0.36F, 0.85F, 0.4F));
    const float radius = 46;
    CarvedVertex *grid = carve_grid(orbs, ORB_RINGS + 1, ORB_SIDES + 1);
    for (uint32_t ring = 0; ring <= ORB_RINGS; ring++) {
        const float rise = TURN / 2 * ((float)ring / ORB_RINGS - 0.5F);
        const Vec3 color =
            glms_vec3_lerp(color_of(0xf5e6c4), color_of(0x6fb3ae), scatter(ring / 2, 3));
        for (uint32_t side = 0; side <= ORB_SIDES; side++) {
            const Vec3 level = vec3_heading(TURN * (float)side / ORB_SIDES);
            const Vec3 out = vec3_raised(glms_vec3_scale(level, cosf(rise)), sinf(rise));
            *grid++ = orb_vertex(&jig, glms_vec3_scale(out, radius), out, color, 1);
        }
    }
    /* One for each of its sides. With no normal, they are lit from any. */
    for (int32_t turn = -1; turn <= 1; turn += 2) {
        grid = carve_grid(orbs, COUNT_OF(hoops), 2 * ORB_SIDES + 1);
        for (size_t hoop = 0; hoop < COUNT_OF(hoops); hoop++)
            for (int32_t side = 0; side <= 2 * ORB_SIDES; side++)
                *grid++ = orb_vertex(
                    &jig,
                    glms_vec3_scale(vec3_heading(TURN / 2 * (float)(turn * side) / ORB_SIDES),
                                    radius * hoops[hoop].x),
                    glms_vec3_zero(), color_of(0xf2dcae), hoops[hoop].y);
    }
}

static void carve_shard(Carving *orbs, Vec3 at, float radius, uint32_t key)
{
    const Jig jig = jig_upright(at, vec3_of(scatter(key, 1) - 0.5F, 0.3F, scatter(key, 2) - 0.5F));
    Hewn shard = {.count = key == 0 ? CUTS_MAX : 10};
    for (uint32_t i = 0; i < shard.count; i++) {
        const float y = 1 - (2 * (float)i + 1) / (float)shard.count;
        shard.cuts[i] =
            (Cut){vec3_raised(glms_vec3_scale(vec3_heading(2.4F * (float)i), sqrtf(1 - y * y)), y),
                  radius * (1 - (key == 0 ? 0.07F : 0.4F) * scatter(key, 3 + i))};
    }
    const uint32_t first = orbs->vertices.count;
    carve_hewn(orbs, &jig, &shard, &(Lacquer){.color = color_of(0xe8825a), .cover = 1});
    CarvedVertex *vertices = orbs->vertices.items;
    for (uint32_t i = first; i < orbs->vertices.count; i++) {
        vertices[i].u /= 16;
        vertices[i].v /= 16;
    }
}

static void carve_moon(Carving *orbs)
{
    const Vec3 middle = {{-orb_metres, 0, 0}};
    carve_shard(orbs, middle, 34, 0);
    for (uint32_t i = 1; i <= SHARDS; i++) {
        const float out = 44 + 75 * (float)i / SHARDS, side = i % 2 ? 1 : -1;
        const Vec3 off = vec3_of(0, side * 0.35F * out + 26 * (scatter(i, 20) - 0.5F), side * out);
        carve_shard(orbs, glms_vec3_add(middle, off), (1 + 1.6F * scatter(i, 21)) * 150 / out, i);
    }
}

Firmament firmament_create(void)
{
    Firmament firmament = {carving_create(), carving_create()};
    carve_dome(&firmament.dome);
    carve_moon(&firmament.orbs);
    carve_giant(&firmament.orbs);
    carving_finish(&firmament.dome);
    carving_finish(&firmament.orbs);
    return firmament;
}

void firmament_destroy(Firmament *firmament)
{
    carving_destroy(&firmament->dome);
    carving_destroy(&firmament->orbs);
}

/* From 1 on the ground to nearly 0 in space. */
static float air_share(const Vantage *vantage)
{
    return 1 / (1 + fmaxf(vantage->camera.eye.y - 2, 0) / 22);
}

Daylight firmament_light(const Vantage *vantage)
{
    return (Daylight){.sun = glms_vec4(stage_sun, 0),
                      .sunlight = {{1.25F, 1.02F, 0.74F}},
                      .skylight = {{0.38F, 0.42F, 0.56F}},
                      .bounce = {{0.36F, 0.28F, 0.24F}},
                      .mist = glms_vec3_lerp(color_of(0xf7b088), color_of(0xf8ddb0),
                                             glm_smoothstep(-0.6F, 0.6F, vantage->y.x)),
                      .misting = air_share(vantage) / 190};
}

/* How far below the level the horizon is, and how far above that the air glows, in radians. */
static Vec2 horizon_of(const Vantage *vantage)
{
    return (Vec2){vantage_dip(vantage), 0.95F * air_share(vantage)};
}

static void stage_star(Renderer *renderer, const Vantage *vantage, Vec3 way, Sprite star)
{
    const Vec2 horizon = horizon_of(vantage);
    const Vec3 seen = vantage_direction(vantage, way);
    if (glms_vec3_dot(seen, vantage->camera.forward) < 0.3F)
        return;
    star.strength *=
        glm_smoothstep(0.12F, 0.7F, (asinf(glm_clamp(seen.y, -1, 1)) + horizon.x) / horizon.y);
    star.at = vec3_along(vantage->camera.eye, seen, star_metres);
    stage_sprite(renderer, SPRITE_GLOW, &star);
}

void firmament_stage(Renderer *renderer, const Vantage *vantage, double clock_s)
{
    for (uint32_t i = 0; i < STARS; i++) {
        /* Half of them crowd into the band that sphere.glsl draws. */
        const float z = (2 * scatter(i, 1) - 1) * (i % 2 ? 1 : 0.4F * scatter(i, 5));
        const Vec3 round = glms_vec3_scale(vec3_heading(TURN * scatter(i, 0)), sqrtf(1 - z * z));
        const float size = scatter(i, 2) * scatter(i, 3) * scatter(i, 6);
        stage_star(
            renderer, vantage, vec3_of(round.x, round.z, z),
            (Sprite){.radius = 1.3F + 2.6F * size,
                     .color = glms_vec3_lerp(color_of(0xa8c4ff), color_of(0xffd9a8), scatter(i, 4)),
                     .strength = (0.35F + size) * (1 + 0.2F * (float)sin(clock_s * 1.7 + i)),
                     .core = 0.6F});
    }
    for (int32_t team = 0; team < PLANET_TEAMS; team++) {
        const Vec3 way = glms_vec3_normalize(vec3_of_xyz(planet_pole((Team)team)));
        Sprite star = {.radius = 20, .color = color_of(team_color((Team)team)), .strength = 0.9F};
        stage_star(renderer, vantage, way, star);
        star = (Sprite){.radius = 3, .color = star.color, .strength = 1, .core = 0.8F, .taper = 1};
        for (uint32_t ray = 0; ray < 4; ray++) {
            star.stretch = vantage_direction(
                vantage, glms_vec3_scale(vec3_heading(TURN * (float)ray / 4), 20));
            stage_star(renderer, vantage, way, star);
        }
    }
}

void firmament_draw(const Firmament *firmament, const Programs *programs, const Vantage *vantage)
{
    const Vec2 horizon = horizon_of(vantage);
    const vec4s air = {{horizon.x, horizon.y}};
    glEnable(GL_CULL_FACE);
    carving_use(programs, PROGRAM_DOME, vantage);
    programs_set(programs, PROGRAM_DOME, "air", &air, 1);
    glDepthMask(GL_FALSE);
    carving_draw(&firmament->dome, vantage, NULL);
    glDepthMask(GL_TRUE);
    glEnable(GL_BLEND);
    carving_use(programs, PROGRAM_ORB, vantage);
    programs_set(programs, PROGRAM_ORB, "air", &air, 1);
    carving_draw(&firmament->orbs, vantage, NULL);
    glDisable(GL_BLEND);
    glDisable(GL_CULL_FACE);
}
