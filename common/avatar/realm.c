/* Lines among solids. Most solids are ruled out by the boxes that they never leave. */
#include "common/avatar/realm.h"

#include <stdlib.h>

typedef struct Line {
    Xyz from, way, low, high;
} Line;

static Line line_of(Xyz from, Xyz to)
{
    return (Line){from, xyz_sub(to, from), xyz_least(from, to), xyz_most(from, to)};
}

static bool may_meet(const Line *line, const Solid *solid)
{
    if ((line->high.x < solid->low.x) | (line->low.x > solid->high.x) |
        (line->high.z < solid->low.z) | (line->low.z > solid->high.z) |
        (line->high.y < solid->low.y) | (line->low.y > solid->high.y))
        return false;
    /* Seen from above, the box may lie all to one side of it. Lengths are doubled. */
    const int64_t east = (int64_t)solid->low.x + solid->high.x - 2 * (int64_t)line->from.x;
    const int64_t south = (int64_t)solid->low.z + solid->high.z - 2 * (int64_t)line->from.z;
    return llabs(east * line->way.z - south * line->way.x) <=
           (int64_t)(solid->high.x - solid->low.x) * abs(line->way.z) +
               (int64_t)(solid->high.z - solid->low.z) * abs(line->way.x);
}

static bool enters(const Solid *solid, uint32_t tick, Xyz from, Xyz direction, int32_t reach,
                   Contact *touch)
{
    if (!solid_moves(solid))
        return solid_cast(solid, &solid->home, from, direction, reach, touch);
    const Berth berth = solid_berth(solid, tick);
    return solid_cast(solid, &berth, from, direction, reach, touch);
}

Hit realm_cast(const Realm *realm, Xyz from, Xyz direction, int32_t reach, uint32_t tick)
{
    Hit hit = {SOLID_NONE, {.distance = reach}, xyz_along(from, direction, reach)};
    Line line = line_of(from, hit.point);
    for (int32_t i = 0; i < realm->count; i++) {
        if (may_meet(&line, &realm->solids[i]) &&
            enters(&realm->solids[i], tick, from, direction, hit.touch.distance, &hit.touch)) {
            hit.solid = i;
            hit.point = xyz_along(from, direction, hit.touch.distance);
            line = line_of(from, hit.point);
        }
    }
    return hit;
}

bool realm_is_clear(const Realm *realm, Xyz from, Xyz to, uint32_t tick)
{
    const Line line = line_of(from, to);
    const int32_t length = xyz_length(line.way);
    const Xyz direction = length == 0 ? line.way : xyz_direction(line.way, length);
    for (int32_t i = 0; i < realm->count && length > 0; i++)
        if (may_meet(&line, &realm->solids[i]) &&
            enters(&realm->solids[i], tick, from, direction, length, &(Contact){0}))
            return false;
    return true;
}

bool realm_has_room(const Realm *realm, Xyz middle, int32_t radius, uint32_t tick)
{
    for (const Solid *solid = realm->solids; solid < realm->solids + realm->count; solid++) {
        if (!solid_may_be_near(solid, middle, radius))
            continue;
        const Berth berth = solid_berth(solid, tick);
        if (solid_touch(solid, &berth, middle).distance < radius)
            return false;
    }
    return true;
}

static Xyz after(Xyz from, Xyz pace, int32_t ticks)
{
    return (Xyz){from.x + pace.x * ticks, from.y + pace.y * ticks, from.z + pace.z * ticks};
}

/* The solid may also come onto the point. */
static int32_t flight_to_mover(const Solid *solid, Xyz from, Xyz pace, uint32_t tick, int32_t ticks)
{
    const int32_t speed = xyz_length(pace);
    for (int32_t flown = 0; flown < ticks; flown++) {
        const Xyz next = after(from, pace, flown + 1);
        if (!solid_may_be_near(solid, next, speed))
            continue;
        const Berth berth = solid_berth(solid, tick + (uint32_t)flown + 1);
        if (solid_touch(solid, &berth, next).distance < speed / 2)
            return flown;
    }
    return ticks;
}

int32_t realm_flight(const Realm *realm, Xyz from, Xyz pace, uint32_t tick, int32_t ticks_max)
{
    const int32_t speed = xyz_length(pace);
    const Xyz direction = xyz_direction(pace, speed);
    int32_t ticks = ticks_max;
    Line line = line_of(from, after(from, pace, ticks));
    for (const Solid *solid = realm->solids; solid < realm->solids + realm->count; solid++) {
        Contact touch;
        if (!may_meet(&line, solid))
            continue;
        if (solid_moves(solid))
            ticks = flight_to_mover(solid, from, pace, tick, ticks);
        else if (solid_cast(solid, &solid->home, from, direction, speed * ticks, &touch))
            ticks = (touch.distance - METRE / 64) / speed;
        ticks = ticks > 0 ? ticks : 0;
        line = line_of(from, after(from, pace, ticks));
    }
    return ticks;
}
