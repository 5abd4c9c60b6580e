/* Solids. Each question is asked along the solid's own axes. */
#include "common/avatar/solid.h"

#include <stdlib.h>

static Xyz to_own(const Berth *berth, Xyz v)
{
    return (Xyz){xyz_part(v, berth->axes[0]), xyz_part(v, berth->axes[1]),
                 xyz_part(v, berth->axes[2])};
}

static Xyz from_own(const Berth *berth, Xyz v)
{
    return xyz_along(xyz_along(xyz_scale(berth->axes[0], v.x), berth->axes[1], v.y), berth->axes[2],
                     v.z);
}

static Xyz xyz_abs(Xyz v)
{
    return (Xyz){abs(v.x), abs(v.y), abs(v.z)};
}

/* Of a box round it, whatever its spin. */
static Xyz half_of(const SolidDesc *desc)
{
    const Xyz half = desc->half;
    const int32_t swept = xyz_length((Xyz){half.x, 0, half.z}) + 1;
    return desc->shape == SOLID_BALL  ? (Xyz){half.x, half.x, half.x}
           : desc->shape != SOLID_BOX ? (Xyz){half.x, half.y, half.x}
           : desc->spin != 0          ? (Xyz){swept, half.y, swept}
                                      : half;
}

static Solid solid_along(const SolidDesc *desc, Xyz right, Xyz top)
{
    const Berth home = {desc->middle, {right, top, xyz_cross(right, top)}};
    const Berth outwards = {.axes = {xyz_abs(home.axes[0]), xyz_abs(top), xyz_abs(home.axes[2])}};
    const Xyz half_way = xyz_scale(desc->travel, XYZ_ONE / 2), rounding = {4, 4, 4};
    const Xyz middle = xyz_add(desc->middle, half_way);
    const Xyz reach =
        xyz_add(xyz_add(from_own(&outwards, half_of(desc)), xyz_abs(half_way)), rounding);
    return (Solid){*desc, home, xyz_sub(middle, reach), xyz_add(middle, reach)};
}

Solid solid_make(const SolidDesc *desc)
{
    const Xyz east = {XYZ_ONE, 0, 0}, up = {0, XYZ_ONE, 0}, south = {0, 0, XYZ_ONE};
    const Xyz right = xyz_turned(east, south, desc->heading), back = xyz_cross(right, up);
    return solid_along(desc, right, xyz_turned(up, back, desc->pitch));
}

Solid solid_stand(SolidShape shape, Xyz middle, Xyz half, Xyz up, Xyz ahead)
{
    return solid_along(&(SolidDesc){shape, middle, .half = half}, xyz_cross(ahead, up), up);
}

/* Of XYZ_ONE. */
static int32_t share_travelled(const SolidDesc *desc, uint32_t tick)
{
    const uint32_t one_way = (uint32_t)desc->leg_ticks + desc->rest_ticks;
    const uint32_t in_round = (tick + desc->phase_ticks) % (2 * one_way);
    const uint32_t in_leg = in_round % one_way;
    const int32_t angle = in_leg < desc->leg_ticks
                              ? (int32_t)(in_leg * FINE_TURN / 2 / desc->leg_ticks)
                              : FINE_TURN / 2;
    return XYZ_ONE / 2 + (in_round < one_way ? -1 : 1) * (fine_cos(angle) / 2);
}

Berth solid_berth(const Solid *solid, uint32_t tick)
{
    const SolidDesc *desc = &solid->desc;
    Berth berth = solid->home;
    if (desc->leg_ticks > 0)
        berth.middle = xyz_along(desc->middle, desc->travel, share_travelled(desc, tick));
    if (desc->spin != 0) {
        const int32_t angle = (int32_t)((int64_t)tick * desc->spin % FINE_TURN);
        berth.axes[0] = xyz_turned(berth.axes[0], berth.axes[2], angle);
        berth.axes[2] = xyz_cross(berth.axes[0], berth.axes[1]);
    }
    return berth;
}

Xyz berth_carry(const Berth *from, const Berth *to, Xyz point)
{
    /* As a difference, so that one that rests carries nothing by rounding. */
    const Xyz own = to_own(from, xyz_sub(point, from->middle));
    return xyz_add(point, xyz_sub(xyz_add(to->middle, from_own(to, own)),
                                  xyz_add(from->middle, from_own(from, own))));
}

static int32_t outwards(int32_t coordinate)
{
    return coordinate < 0 ? -XYZ_ONE : XYZ_ONE;
}

static Contact touch_round(Xyz own, int32_t radius)
{
    const int32_t length = xyz_length(own);
    return (Contact){length - radius,
                     length == 0 ? (Xyz){XYZ_ONE, 0, 0} : xyz_direction(own, length)};
}

/* Of what is inside both. Their normals are at a right angle. */
static Contact touch_both(Contact a, Contact b)
{
    if (a.distance <= 0 || b.distance <= 0)
        return a.distance > b.distance ? a : b;
    const Contact legs = touch_round((Xyz){a.distance, b.distance, 0}, 0);
    return (Contact){legs.distance,
                     xyz_along(xyz_scale(a.normal, legs.normal.x), b.normal, legs.normal.y)};
}

/* Its rims are sharp: beyond one, this is less than the distance. */
static Contact touch_cone(Xyz own, Xyz half, Contact ends)
{
    const Contact round = touch_round((Xyz){own.x, 0, own.z}, half.x);
    const Xyz slope = touch_round((Xyz){2 * half.y, half.x - half.z, 0}, 0).normal;
    const Contact side = {xyz_part((Xyz){round.distance, own.y + half.y, 0}, slope),
                          xyz_along((Xyz){0, slope.y, 0}, round.normal, slope.x)};
    return side.distance > ends.distance ? side : ends;
}

Contact solid_touch(const Solid *solid, const Berth *berth, Xyz point)
{
    const Xyz own = to_own(berth, xyz_sub(point, berth->middle)), half = solid->desc.half;
    const Contact ends = {abs(own.y) - half.y, {0, outwards(own.y), 0}};
    Contact touch;
    if (solid->desc.shape == SOLID_BALL)
        touch = touch_round(own, half.x);
    else if (solid->desc.shape == SOLID_CYLINDER)
        touch = touch_both(touch_round((Xyz){own.x, 0, own.z}, half.x), ends);
    else if (solid->desc.shape == SOLID_CONE)
        touch = touch_cone(own, half, ends);
    else
        touch = touch_both(touch_both((Contact){abs(own.x) - half.x, {outwards(own.x), 0, 0}},
                                      (Contact){abs(own.z) - half.z, {0, 0, outwards(own.z)}}),
                           ends);
    return (Contact){touch.distance, from_own(berth, touch.normal)};
}

/* The stretch of a ray that is inside all that it has been cut by. */
typedef struct Stretch {
    int64_t enters, leaves;
    Xyz normal; /* Where it enters. */
} Stretch;

static void cut(Stretch *stretch, int64_t enters, int64_t leaves, Xyz normal)
{
    if (enters > stretch->enters)
        *stretch = (Stretch){enters, stretch->leaves, normal};
    stretch->leaves = leaves < stretch->leaves ? leaves : stretch->leaves;
}

/* `axis` is -1, 0 or 1 in each member. */
static void cut_by_slab(Stretch *stretch, int32_t from, int32_t way, int32_t half, Xyz axis)
{
    if (way == 0) {
        stretch->leaves = abs(from) > half ? INT64_MIN : stretch->leaves;
        return;
    }
    const int32_t side = way < 0 ? 1 : -1, facing = side * XYZ_ONE;
    cut(stretch, (int64_t)(side * half - from) * XYZ_ONE / way,
        (int64_t)(-side * half - from) * XYZ_ONE / way,
        (Xyz){axis.x * facing, axis.y * facing, axis.z * facing});
}

/* For a cylinder, neither has a y, and so `way` may be short. */
static void cut_by_round(Stretch *stretch, Xyz from, Xyz way, int32_t radius)
{
    const int32_t pace = xyz_length(way);
    const Xyz direction = pace == 0 ? way : xyz_direction(way, pace);
    const int32_t nearest = -xyz_part(from, direction);
    const Xyz passes = xyz_along(from, direction, nearest);
    const int64_t spare = (int64_t)radius * radius - xyz_dot(passes, passes);
    if (spare <= 0) {
        stretch->leaves = INT64_MIN;
    } else if (pace > 0) {
        const int32_t half = xyz_root(spare);
        cut(stretch, (int64_t)(nearest - half) * XYZ_ONE / pace,
            (int64_t)(nearest + half) * XYZ_ONE / pace,
            touch_round(xyz_along(passes, direction, -half), radius).normal);
    }
}

/* It is convex, so going on to the plane that touches it never goes too far, and soon arrives. */
static bool cast_by_planes(const Solid *solid, const Berth *berth, Xyz from, Xyz direction,
                           int32_t reach, Contact *hit)
{
    enum { ARRIVED = METRE / 2048, PLANES_MAX = 12 };
    int64_t gone = 0;
    for (int32_t i = 0; i < PLANES_MAX && gone <= reach; i++) {
        const Contact touch = solid_touch(solid, berth, xyz_along(from, direction, (int32_t)gone));
        const int32_t closing = -xyz_part(touch.normal, direction);
        if (closing <= 0 || (i == 0 && touch.distance < 0))
            return false;
        if (touch.distance <= ARRIVED) {
            *hit = (Contact){(int32_t)gone, touch.normal};
            return true;
        }
        gone += (int64_t)touch.distance * XYZ_ONE / closing;
    }
    return false;
}

bool solid_cast(const Solid *solid, const Berth *berth, Xyz from, Xyz direction, int32_t reach,
                Contact *hit)
{
    if (solid->desc.shape == SOLID_CONE)
        return cast_by_planes(solid, berth, from, direction, reach, hit);
    const Xyz own = to_own(berth, xyz_sub(from, berth->middle)), way = to_own(berth, direction);
    const Xyz half = solid->desc.half;
    Stretch stretch = {.enters = -1, .leaves = reach};
    if (solid->desc.shape == SOLID_BALL) {
        cut_by_round(&stretch, own, way, half.x);
    } else if (solid->desc.shape == SOLID_CYLINDER) {
        cut_by_slab(&stretch, own.y, way.y, half.y, (Xyz){0, 1, 0});
        cut_by_round(&stretch, (Xyz){own.x, 0, own.z}, (Xyz){way.x, 0, way.z}, half.x);
    } else {
        cut_by_slab(&stretch, own.x, way.x, half.x, (Xyz){1, 0, 0});
        cut_by_slab(&stretch, own.y, way.y, half.y, (Xyz){0, 1, 0});
        cut_by_slab(&stretch, own.z, way.z, half.z, (Xyz){0, 0, 1});
    }
    if (stretch.enters < 0 || stretch.enters > stretch.leaves)
        return false;
    *hit = (Contact){(int32_t)stretch.enters, from_own(berth, stretch.normal)};
    return true;
}
