/* Moves Arena's camera. */
#include "client/games/arena/scene/rig.h"

static const float pitch = 0.84F, field = 0.46F;
/* At the usual zoom the picture spans at least so many tiles, whatever its shape. */
static const Vec2 least_span = {5.8F, 5.7F};
static const float notches_in = 4, notches_out = -7, notch_ratio = 1.14F;

static Vec2 on_board(const Rig *rig, Vec2 ground)
{
    return (Vec2){fminf(fmaxf(ground.x, 0), rig->extent.x),
                  fminf(fmaxf(ground.y, 0), rig->extent.y)};
}

Rig rig_over(Vec2 extent)
{
    const Vec2 middle = {extent.x / 2, extent.y / 2};
    return (Rig){.extent = extent, .focus = middle, .goal = middle};
}

Camera rig_camera(const Rig *rig, Vec2 size)
{
    const float span = fmaxf(least_span.y, least_span.x * size.y / size.x);
    return camera_orbit(&(Orbit){
        .focus = vec3_of(rig->focus.x, 0, rig->focus.y),
        .pitch = pitch,
        .distance = span / 2 / tanf(field / 2) / powf(notch_ratio, rig->zoom),
        .field = field,
        .size = size,
    });
}

/* It comes to a real stop, because a picture from a still camera is cheaper. */
static float settle(float value, float goal, float seconds)
{
    return step_towards(ease_towards(value, goal, 12, seconds), goal, 0.05F * seconds);
}

void rig_update(Rig *rig, float seconds)
{
    rig->focus.x = settle(rig->focus.x, rig->goal.x, seconds);
    rig->focus.y = settle(rig->focus.y, rig->goal.y, seconds);
    rig->zoom = settle(rig->zoom, rig->zoom_goal, seconds);
}

void rig_look_at(Rig *rig, Vec2 ground)
{
    rig->goal = on_board(rig, ground);
    if (!rig->aimed)
        rig->focus = rig->goal;
    rig->aimed = true;
}

void rig_shift(Rig *rig, float south)
{
    rig->focus.y += south;
    rig->goal.y += south;
}

void rig_drag(Rig *rig, Vec2 size, Vec2 from_pixel, Vec2 to_pixel)
{
    const Camera camera = rig_camera(rig, size);
    const Vec3 shift = glms_vec3_sub(camera_point_at(&camera, from_pixel, 0),
                                     camera_point_at(&camera, to_pixel, 0));
    rig->focus = on_board(rig, (Vec2){rig->focus.x + shift.x, rig->focus.y + shift.z});
    rig->goal = rig->focus;
}

void rig_zoom(Rig *rig, float notches)
{
    rig->zoom_goal = glm_clamp(rig->zoom_goal + notches, notches_out, notches_in);
}
