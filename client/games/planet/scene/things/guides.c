/* Draws the PlanetSigns that stand up from the ground. */
#include "client/games/planet/scene/things/guides.h"

enum { BEACON_LIGHTS = 9 };

static const Vec3 gold = {{1, 0.82F, 0.35F}}, allowed = {{0.5F, 1, 0.7F}},
                  refused = {{1, 0.1F, 0.06F}};
static const float beacon_metres = 280;

static void ring(Diorama *diorama, Vec3 foot, float radius, Vec3 color, float dashes)
{
    diorama_lay(
        diorama, SPRITE_BUBBLE,
        (Sprite){foot, radius, .cover = 0.8F, .color = color, .strength = 0.9F,
                 .edge = fminf((0.1F + 0.02F * diorama_distance(diorama, foot)) / radius, 0.5F),
                 .core = 0.3F, .dashes = dashes,
                 .spin = TURN * cycle_at(diorama->clock_s, 0.05F, 0)});
}

static Attitude ghost_pose(const Diorama *diorama, const PlanetSigns *signs, Place place)
{
    const Vec3 foot = place_foot(place);
    Attitude pose = {foot, diorama_scale(diorama, signs->ghost.unit),
                     .stance = stance_of(glms_vec3_normalize(foot), signs->ghost.facing),
                     .team = signs->team};
    if (signs->ghost.is_allowed) {
        pose.fade = 0.3F;
        pose.glow = glms_vec3_scale(allowed, 0.22F + 0.05F * diorama_wave(diorama, 1, 0));
    } else {
        pose.fade = 0.62F;
        pose.dim = 1;
        pose.paint = 0xff6050;
        pose.glow = glms_vec3_scale(refused, 1.1F);
    }
    return pose;
}

static void show_ghost(Diorama *diorama, Paving *paving, const PlanetSigns *signs)
{
    const Ghost *ghost = &signs->ghost;
    if (ghost->road != NULL) {
        for (int32_t i = 0; i < ghost->road->count; i++) {
            const Attitude pose = ghost_pose(diorama, signs, ghost->road->tiles[i]);
            paving_add(paving, diorama, ghost->unit, &pose);
        }
        paving_stage(paving, diorama);
    } else if (ghost->place != PLACE_NONE) {
        const Attitude pose = ghost_pose(diorama, signs, ghost->place);
        diorama_figure(diorama, diorama_model(diorama, ghost->unit), pose, 0.8F);
        ring(diorama, pose.at, unit_metres_round(&diorama->rules->units[ghost->unit]) + 0.3F,
             ghost->is_allowed ? allowed : refused, ghost->is_allowed ? 0 : 16);
    }
}

static void show_mark(Diorama *diorama, const PlanetSigns *signs)
{
    const Vec3 foot = place_foot(signs->mark), up = glms_vec3_normalize(foot);
    diorama_figure(
        diorama, diorama->pieces[PIECE_FLAG],
        (Attitude){foot, 2.6F, 0.3F * diorama_wave(diorama, 0.6F, 0),
                   .stance = stance_of(up, glms_vec3_cross(glms_vec3_sub(foot, diorama->eye), up)),
                   .glow = {{0.15F, 0.15F, 0.15F}}, .team = signs->team},
        1.5F);
    ring(diorama, foot, 1, gold, 0);
}

static void show_beacon(Diorama *diorama, Place goal)
{
    const Vec3 foot = place_foot(goal);
    const float distance = diorama_distance(diorama, foot);
    const float radius = 0.25F + 0.02F * distance;
    diorama_ray(diorama,
                (Sprite){point_above(foot, 4.5F), radius, .cover = 0.6F, .color = gold,
                         .strength = 0.75F + 0.1F * diorama_wave(diorama, 0.6F, 0), .core = 0.4F},
                point_above(foot, beacon_metres), 2.5F * radius);
    /* Lights climb it, which tells it from a deposit's shaft. */
    for (int32_t i = 0; i < BEACON_LIGHTS; i++) {
        const float share = cycle_at(diorama->clock_s, 0.07F, (float)i / BEACON_LIGHTS);
        const Vec3 at = point_above(foot, 4.5F + beacon_metres * share * share);
        diorama_glow(diorama, at, 0.04F * diorama_distance(diorama, at), gold, 1);
    }
    diorama_figure(diorama, diorama->pieces[PIECE_ARROW],
                   (Attitude){point_above(foot, 2.6F + 0.25F * diorama_wave(diorama, 0.7F, 0)),
                              1.5F, TURN * cycle_at(diorama->clock_s, 0.25F, 0),
                              .stance = stance_at(foot)},
                   1);
    ring(diorama, foot, 1.8F + 0.15F * diorama_wave(diorama, 0.7F, 0), gold, 0);
}

void guides_stage(Diorama *diorama, Paving *paving, const PlanetSigns *signs)
{
    const Globe *globe = diorama->sighting->globe;
    if (is_index(signs->ghost.unit, diorama->rules->units_count))
        show_ghost(diorama, paving, signs);
    if (signs->mark != PLACE_NONE)
        show_mark(diorama, signs);
    if (is_index(signs->chosen, globe->extent) && globe->buildings[signs->chosen].id != 0) {
        const Building *chosen = &globe->buildings[signs->chosen];
        ring(diorama, vec3_of_xyz(chosen->foot),
             unit_metres_round(building_rules(globe, chosen)) + 0.45F, gold, 12);
    }
    if (signs->goal != PLACE_NONE)
        show_beacon(diorama, signs->goal);
}
