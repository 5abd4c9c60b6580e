/*
 * The body is a capsule that floats a step above the feet, so it has no corner to snag on and
 * nothing low stops it. Rays from it find the ground.
 */
#include "common/avatar/avatar.h"

#include <stdlib.h>

#include "common/math/sphere.h"

enum { FOOT_PERCENT = 70, PUSH_ROUNDS = 3 };

typedef struct Neighbour {
    const Solid *solid;
    Berth berth;
} Neighbour;

/* One step, as it is worked out. */
typedef struct Stride {
    Avatar *avatar;
    const Physique *physique;
    const Realm *realm;
    Xyz up;
    bool is_grounded;
    bool slides; /* What it hits may turn it up or down, and not only aside. */
    Neighbour neighbours[AVATAR_NEIGHBOURS_MAX]; /* Those that move come last. */
    int32_t still_count, count;
} Stride;

Avatar avatar_at(Xyz feet, Xyz north)
{
    return (Avatar){feet, north, .ground = SOLID_NONE};
}

Xyz avatar_up(const Realm *realm, Xyz feet)
{
    const int32_t length = realm->is_round ? xyz_length(feet) : 0;
    return length == 0 ? (Xyz){0, XYZ_ONE, 0} : xyz_direction(feet, length);
}

static int32_t at_least(int32_t value, int32_t least)
{
    return value < least ? least : value;
}

static void gather(Stride *stride, int32_t distance, uint32_t tick)
{
    const Physique *physique = stride->physique;
    const Xyz middle = xyz_along(stride->avatar->feet, stride->up, physique->height / 2);
    const int32_t reach = physique->height / 2 + physique->step + physique->radius + distance;
    const Solid *end = stride->realm->solids + stride->realm->count;
    stride->still_count = stride->count = 0;
    for (const Solid *solid = stride->realm->solids; solid < end; solid++) {
        if (!solid_may_be_near(solid, middle, reach) || stride->count == AVATAR_NEIGHBOURS_MAX)
            continue;
        Neighbour *place = &stride->neighbours[stride->count++];
        if (!solid_moves(solid)) {
            Neighbour *first_moving = &stride->neighbours[stride->still_count++];
            if (first_moving != place)
                *place = *first_moving;
            place = first_moving;
        }
        *place = (Neighbour){solid, solid_berth(solid, tick)};
    }
}

static Contact touch_at(const Stride *stride, const Neighbour *neighbour, int32_t height)
{
    Contact touch = solid_touch(neighbour->solid, &neighbour->berth,
                                xyz_along(stride->avatar->feet, stride->up, height));
    touch.distance -= stride->physique->radius;
    return touch;
}

/*
 * The capsule's nearest to a solid. That is convex, so the distance falls along the spine for as
 * long as the normal leans against the way.
 */
static Contact touch_body(const Stride *stride, const Neighbour *neighbour)
{
    const Physique *physique = stride->physique;
    int32_t low = physique->step + physique->radius, high = physique->height - physique->radius;
    Contact touch = touch_at(stride, neighbour, low);
    if (touch.distance >= high - low || xyz_part(touch.normal, stride->up) >= 0)
        return touch;
    touch = touch_at(stride, neighbour, high);
    for (int32_t lean = xyz_part(touch.normal, stride->up), halvings = 0;
         lean != 0 && (lean > 0 || halvings > 0) && halvings < 4; halvings++) {
        const int32_t middle = (low + high) / 2;
        touch = touch_at(stride, neighbour, middle);
        lean = xyz_part(touch.normal, stride->up);
        *(lean < 0 ? &low : &high) = middle;
    }
    return touch;
}

static Xyz without_push_into(Xyz speed, Xyz normal)
{
    return xyz_part(speed, normal) < 0 ? xyz_across(speed, normal) : speed;
}

/* Whatever leans is a wall to its running, so that no slope is climbed by pressing on it. */
static void push_out(Stride *stride, Contact touch)
{
    Avatar *avatar = stride->avatar;
    const int32_t most = stride->physique->radius / 2, lean = xyz_part(touch.normal, stride->up);
    const Xyz level = xyz_across(touch.normal, stride->up);
    const int32_t steepness = xyz_length(level);
    int64_t depth = -touch.distance;
    if (steepness > XYZ_ONE / 3) {
        const Xyz wall = xyz_direction(level, steepness);
        avatar->run = without_push_into(avatar->run, wall);
        avatar->drift = without_push_into(avatar->drift, wall);
        if (!stride->slides) {
            touch.normal = wall;
            depth = depth * XYZ_ONE / steepness;
        }
    }
    if (lean < -XYZ_ONE / 2 && avatar->rise > 0)
        avatar->rise = 0;
    avatar->feet = xyz_along(avatar->feet, touch.normal, depth < most ? (int32_t)depth : most);
}

/* Returns the deepest that it was in any of them. */
static int32_t push_out_of(Stride *stride, int32_t first, int32_t end)
{
    int32_t deepest = 0;
    for (int32_t i = first; i < end; i++) {
        const Contact touch = touch_body(stride, &stride->neighbours[i]);
        if (touch.distance < 0)
            push_out(stride, touch);
        deepest = at_least(deepest, -touch.distance);
    }
    return deepest;
}

static int32_t depth_in_still_solids(const Stride *stride)
{
    int32_t deepest = 0;
    for (int32_t i = 0; i < stride->still_count; i++)
        deepest = at_least(deepest, -touch_body(stride, &stride->neighbours[i]).distance);
    return deepest;
}

/*
 * By at most half its radius, so that its spine is never in a solid. If it cannot then get clear it
 * stays where it was, and what was crushing it passes through. Between solids that have appeared
 * round it, it may squeeze along.
 */
static bool shift(Stride *stride, Xyz by)
{
    Avatar *avatar = stride->avatar;
    const int32_t slack = stride->physique->radius / 16;
    const Xyz before = avatar->feet;
    avatar->feet = xyz_add(before, by);
    for (int32_t round = 0; round <= PUSH_ROUNDS; round++)
        if (push_out_of(stride, 0, stride->still_count) <= slack)
            return true;
    const Xyz after = avatar->feet;
    const int32_t depth = depth_in_still_solids(stride);
    avatar->feet = before;
    if (depth > stride->physique->radius * 5 / 8 || depth_in_still_solids(stride) <= 2 * slack)
        return false;
    avatar->feet = after;
    return true;
}

static bool travel(Stride *stride, Xyz way)
{
    const int32_t parts = 1 + xyz_length(way) / (stride->physique->radius / 2);
    bool is_clear = true;
    for (int32_t left = parts; left > 0 && is_clear; left--) {
        const Xyz part = {way.x / left, way.y / left, way.z / left};
        way = xyz_sub(way, part);
        is_clear = shift(stride, part);
    }
    return is_clear;
}

static void rise_or_sink(Stride *stride, int32_t rise)
{
    Avatar *avatar = stride->avatar;
    const Xyz before = avatar->feet;
    if (rise == 0)
        return;
    stride->slides = !stride->is_grounded;
    travel(stride, xyz_scale(stride->up, rise));
    stride->slides = false;
    /* Wedged between slopes, it has no ground, and yet must be able to jump out. */
    if (avatar->rise < -4 * stride->physique->gravity &&
        xyz_part(xyz_sub(avatar->feet, before), stride->up) > avatar->rise / 8) {
        avatar->rise = 0;
        avatar->footing_ticks = stride->physique->forgiven_ticks;
    }
}

static void give_way(Stride *stride)
{
    Avatar *avatar = stride->avatar;
    const Xyz before = avatar->feet;
    if (push_out_of(stride, stride->still_count, stride->count) == 0)
        return;
    const Xyz shove = xyz_sub(avatar->feet, before);
    avatar->feet = before;
    travel(stride, shove);
}

typedef struct Footing {
    int32_t height; /* Above the feet. */
    const Solid *solid;
} Footing;

/* `foot` is level, from the middle of its feet. */
static void feel_at(const Stride *stride, Xyz foot, int32_t depth, Footing *best)
{
    const Physique *physique = stride->physique;
    const int32_t hip = physique->step + physique->radius;
    const Xyz from = xyz_along(xyz_add(stride->avatar->feet, foot), stride->up, hip);
    const Xyz down = xyz_sub((Xyz){0, 0, 0}, stride->up);
    for (const Neighbour *near = stride->neighbours; near < stride->neighbours + stride->count;
         near++) {
        Contact hit;
        if (!solid_cast(near->solid, &near->berth, from, down, hip + depth, &hit))
            continue;
        const int32_t lean = xyz_part(hit.normal, stride->up);
        if (lean < physique->least_slope_cos)
            continue;
        /* Its uphill foot does not hold it off a slope. */
        const int32_t slope = (int32_t)(xyz_dot(foot, hit.normal) / lean);
        const int32_t height = hip - hit.distance + (slope < 0 ? slope : 0);
        if (height > best->height && height <= physique->step + physique->radius / 8)
            *best = (Footing){height, near->solid};
    }
}

static Footing feel(const Stride *stride, int32_t depth)
{
    const int32_t span = stride->physique->radius * FOOT_PERCENT / 100;
    const Xyz north = stride->avatar->north, ahead = xyz_scale(north, span);
    const Xyz right = xyz_scale(xyz_cross(north, stride->up), span), middle = {0, 0, 0};
    const Xyz feet[] = {middle, ahead, right, xyz_sub(middle, ahead), xyz_sub(middle, right)};
    Footing best = {-depth - 1, NULL};
    for (size_t i = 0; i < sizeof feet / sizeof *feet; i++)
        feel_at(stride, feet[i], depth, &best);
    return best;
}

/* It keeps to the ground down steps and slopes. A step with no headroom undoes its move. */
static void settle(Stride *stride, Xyz start)
{
    Avatar *avatar = stride->avatar;
    const Footing footing = feel(stride, stride->is_grounded ? stride->physique->step : 0);
    if (footing.solid == NULL) {
        avatar->ground = SOLID_NONE;
        return;
    }
    const Xyz wanted = xyz_along(avatar->feet, stride->up, footing.height);
    travel(stride, xyz_sub(wanted, avatar->feet));
    if (stride->is_grounded && footing.height > 0 && !solid_moves(footing.solid) &&
        xyz_part(xyz_sub(wanted, avatar->feet), stride->up) > stride->physique->radius / 8) {
        avatar->feet = start;
        avatar->run = (Xyz){0, 0, 0};
    } else if (avatar->rise <= 0) {
        avatar->ground = (int16_t)(footing.solid - stride->realm->solids);
        avatar->rise = 0;
    }
}

static void steer(Stride *stride, const Urge *urge)
{
    Avatar *avatar = stride->avatar;
    const Physique *physique = stride->physique;
    const Xyz ahead =
        xyz_turned(avatar->north, xyz_cross(avatar->north, stride->up), urge->heading);
    const Xyz wish =
        xyz_along(xyz_scale(ahead, physique->speed * urge->ahead / URGE_FULL),
                  xyz_cross(ahead, stride->up), physique->speed * urge->right / URGE_FULL);
    const Xyz change = xyz_sub(xyz_limit(wish, physique->speed), avatar->run);
    avatar->run = xyz_add(
        avatar->run, xyz_limit(change, stride->is_grounded ? physique->grip : physique->air_grip));
}

static void jump_or_fall(Stride *stride, const Urge *urge, int32_t lift)
{
    Avatar *avatar = stride->avatar;
    const Physique *physique = stride->physique;
    const bool is_asked = (urge->jumps && !avatar->was_jumping) || avatar->jump_ticks > 0;
    const bool can = stride->is_grounded || avatar->footing_ticks > 0;
    avatar->jump_ticks = urge->jumps && !avatar->was_jumping
                             ? physique->forgiven_ticks
                             : (uint8_t)(avatar->jump_ticks - (avatar->jump_ticks > 0));
    avatar->footing_ticks = stride->is_grounded
                                ? physique->forgiven_ticks
                                : (uint8_t)(avatar->footing_ticks - (avatar->footing_ticks > 0));
    avatar->was_jumping = urge->jumps;
    if (is_asked && can) {
        avatar->rise = physique->jump_speed + at_least(lift, 0);
        avatar->jump_ticks = avatar->footing_ticks = 0;
        stride->is_grounded = false;
    } else if (!stride->is_grounded) {
        avatar->rise = at_least(avatar->rise - physique->gravity, -physique->fall_speed_max);
    }
}

/* Takes the level speed of what it stands on, and returns how fast that rises. */
static int32_t ride(Stride *stride, uint32_t tick)
{
    Avatar *avatar = stride->avatar;
    if (!stride->is_grounded)
        return 0;
    const Solid *solid = &stride->realm->solids[avatar->ground];
    Xyz carry = {0, 0, 0};
    if (solid_moves(solid)) {
        const Berth was = solid_berth(solid, tick - 1), is = solid_berth(solid, tick);
        carry = xyz_sub(berth_carry(&was, &is, avatar->feet), avatar->feet);
    }
    avatar->drift = xyz_across(carry, stride->up);
    return xyz_part(carry, stride->up);
}

static void follow_curve(Avatar *avatar, Xyz up, Xyz next_up)
{
    const Xyz north = sphere_carry(avatar->north, up, next_up);
    avatar->north = xyz_direction(north, xyz_length(north));
    avatar->run = sphere_carry(avatar->run, up, next_up);
    avatar->drift = sphere_carry(avatar->drift, up, next_up);
}

void avatar_step(Avatar *avatar, const Physique *physique, const Urge *urge, const Realm *realm,
                 uint32_t tick)
{
    Stride stride;
    stride.avatar = avatar;
    stride.physique = physique;
    stride.realm = realm;
    stride.up = avatar_up(realm, avatar->feet);
    stride.is_grounded = avatar->ground != SOLID_NONE;
    const Xyz start = avatar->feet;
    const int32_t lift = ride(&stride, tick);
    steer(&stride, urge);
    jump_or_fall(&stride, urge, lift);
    const Xyz way = xyz_add(avatar->run, avatar->drift);
    const int32_t rise = stride.is_grounded ? lift : avatar->rise;
    gather(&stride, xyz_length(way) + abs(rise), tick);
    stride.slides = false;
    if (!travel(&stride, way))
        avatar->run = (Xyz){0, 0, 0};
    rise_or_sink(&stride, rise);
    give_way(&stride);
    settle(&stride, start);
    if (realm->is_round)
        follow_curve(avatar, stride.up, avatar_up(realm, avatar->feet));
}
