/* The space that a picture is drawn in. */
#include "client/games/planet/scene/vantage.h"

static const float near_metres = 0.1F, far_metres = 420;

void vantage_follow(Vantage *vantage, const Viewpoint *viewpoint, Vec2 size)
{
    const Vec3 up = glms_vec3_normalize(viewpoint->eye);
    const Vec3 x = glms_vec3_sub(vantage->x, glms_vec3_scale(up, glms_vec3_dot(vantage->x, up)));
    /* Rounding must not stir the picture of one who stands still. */
    if (!glms_vec3_eqv(vantage->y, up))
        vantage->x = glms_vec3_normalize(glms_vec3_norm2(x) > 0.01F ? x : glms_vec3_ortho(up));
    vantage->y = up;
    vantage->z = glms_vec3_cross(vantage->x, up);
    const Vec3 level = vantage_direction(vantage, viewpoint->ahead);
    const Vec3 forward = glms_vec3_add(glms_vec3_scale(level, cosf(viewpoint->pitch)),
                                       vec3_of(0, sinf(viewpoint->pitch), 0));
    /* Shadows reach about as far as the ground is seen. */
    const float height = glms_vec3_norm(viewpoint->eye) - planet_metres;
    const float distance = 15 + 0.6F * fmaxf(height - 3, 0);
    vantage->camera = camera_orbit(&(Orbit){
        glms_vec3_add(vantage_point(vantage, viewpoint->eye), glms_vec3_scale(forward, distance)),
        atan2f(-level.x, -level.z), -viewpoint->pitch, distance, viewpoint->field, size,
        viewpoint->inside == SEAT_NONE ? near_metres + 0.01F * distance : near_metres, far_metres});
}

static float horizon_angle(float from_middle)
{
    return acosf(fminf(planet_metres / from_middle, 1));
}

float vantage_dip(const Vantage *vantage)
{
    return horizon_angle(planet_metres + vantage->camera.eye.y);
}

/* Whether a ball is in the picture, and no more than that angle beyond the horizon. */
static bool sees(const Vantage *vantage, Vec3 centre, float radius, float beyond)
{
    const float cosine = glms_vec3_dot(centre, vantage->y) / glms_vec3_norm(centre);
    return cosine > cosf(fminf(vantage_dip(vantage) + beyond + radius / planet_metres, TURN / 2)) &&
           camera_sees(&vantage->camera, vantage_point(vantage, centre), radius);
}

bool vantage_sees(const Vantage *vantage, Vec3 centre, float radius)
{
    return sees(vantage, centre, radius, horizon_angle(glms_vec3_norm(centre) + radius));
}

bool vantage_sees_ground(const Vantage *vantage, Vec3 centre, float radius)
{
    /* An arc is longer than its chord. */
    return sees(vantage, centre, radius, 0.03F + 0.1F * radius / planet_metres);
}
