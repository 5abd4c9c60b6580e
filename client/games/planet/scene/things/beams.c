/* Rays, and the beads that run along them. */
#include "client/games/planet/scene/things/beams.h"

/* Whether it ends on anything solid. It scorches no building, whose figure need not fill its solid.
 */
static bool strike(const Diorama *diorama, Wreckage *wreckage, Vec3 from, Vec3 end)
{
    const Vec3 way = glms_vec3_normalize(glms_vec3_sub(end, from));
    const Impact impact =
        globe_cast(diorama->sighting->globe, xyz_of_vec3(vec3_along(end, way, -0.3F)),
                   direction_of_vec3(way), METRE);
    if (impact.solid != SOLID_NONE)
        wreckage_scorch(wreckage, vec3_of_xyz(impact.point), vec3_of_direction(impact.normal),
                        0.24F);
    return impact.solid != SOLID_NONE || impact.building != BUILDING_NONE;
}

void beams_laser(Diorama *diorama, Wreckage *wreckage, const SeenBody *body, Vec3 muzzle)
{
    const bool is_inside = body == diorama->inside, hurts = body->beam_on != VIEW_ID_NONE;
    const Vec3 end = is_inside ? vec3_along(diorama->eye, diorama->forward,
                                            diorama_distance(diorama, body->beam_end))
                               : body->beam_end;
    const Vec3 light = team_light(body->team);
    const float throb = 1 + 0.12F * diorama_wave(diorama, 11, scatter(body->id, 0));
    const float radius =
        (hurts ? 0.12F : 0.08F) * (body->row.ride == RIDE_GUNNER ? 1.4F : 1) * throb;
    const float first = is_inside ? 0.1F * radius : 0.8F * radius;
    const float last = fminf(radius, 0.03F * diorama_distance(diorama, end));
    diorama_ray(diorama,
                (Sprite){muzzle, first, .cover = 0.75F, .color = light, .strength = 1,
                         .edge = hurts ? 0.6F : 0.2F, .core = hurts ? 0.8F : 0.3F},
                end, last);
    diorama_sprite(diorama, SPRITE_GLOW,
                   (Sprite){muzzle, 3 * first, .cover = 0.4F, .color = light, .strength = 1,
                            .core = 0.9F, .normal = diorama->forward});
    if (!hurts && !strike(diorama, wreckage, is_inside ? diorama->eye : muzzle, end))
        return;
    diorama_glow(diorama, end, 3.5F * last, light, 1);
    if (diorama_beats(diorama, hurts ? 36 : 18, body->id))
        wreckage_spray(diorama, SPRAY_SPARKS, end, light, hurts ? 1.2F : 0.6F);
}

/* On an arch that is so high. */
static void run_beads(Diorama *diorama, Vec3 from, Vec3 to, float arch, Vec3 color)
{
    const int32_t count = (int32_t)glm_clamp(glms_vec3_distance(from, to) / 1.2F, 3, 12);
    const float run = cycle_at(diorama->clock_s, 4, 0);
    for (int32_t i = 0; i < count; i++) {
        const float along = ((float)i + run) / (float)count;
        const Vec3 at =
            point_above(glms_vec3_lerp(from, to, along), 4 * arch * along * (1 - along));
        const float radius = fminf(0.2F, 0.035F * diorama_distance(diorama, at));
        diorama_sprite(diorama, SPRITE_GLOW,
                       (Sprite){at, radius, .cover = 0.7F, .color = color, .strength = 1,
                                .edge = 0.6F, .core = 0.6F, .normal = diorama->forward});
    }
}

void beams_drain(Diorama *diorama, Team team, Vec3 muzzle, Vec3 victim)
{
    const Vec3 light = team_light(team);
    diorama_ray(
        diorama,
        (Sprite){muzzle, 0.14F, .cover = 0.75F, .color = light, .strength = 0.9F, .core = 0.4F},
        victim, 0.04F);
    run_beads(diorama, victim, muzzle, 0, vec3_of(1, 0.25F, 0.2F));
    diorama_glow(diorama, muzzle, 0.7F + 0.1F * diorama_wave(diorama, 4, 0), light, 1);
    diorama_glow(diorama, victim, 0.5F, light, 0.8F);
}

void beams_care(Diorama *diorama, Vec3 healer, Vec3 patient)
{
    const Vec3 green = {{0.25F, 1, 0.5F}};
    run_beads(diorama, healer, patient, 0.15F * glms_vec3_distance(healer, patient), green);
    if (diorama_beats(diorama, 8, 0))
        wreckage_spray(diorama, SPRAY_GLITTER, patient, green, 1);
}
