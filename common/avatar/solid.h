/* What avatars stand on and run into. Where a solid is follows from the tick alone. */
#pragma once

#include <stdbool.h>

#include "common/math/xyz.h"

/*
 * A cylinder has its `half.x` for a radius and lies along its own y. A ball has only that radius. A
 * cone narrows from it to `half.z` at its top.
 */
typedef enum SolidShape { SOLID_BOX, SOLID_CYLINDER, SOLID_BALL, SOLID_CONE } SolidShape;

/* Angles are in parts of FINE_TURN. */
typedef struct SolidDesc {
    SolidShape shape;
    Xyz middle, half;
    int32_t heading; /* Clockwise from above. Its own -z then points that way, */
    int32_t pitch;   /* and is raised by this. */
    /* It eases by `travel` and back, and rests at each end. */
    Xyz travel;
    uint16_t leg_ticks, rest_ticks, phase_ticks;
    int16_t spin; /* For each tick, round its own y. */
} SolidDesc;

/* Where a solid is at some tick. */
typedef struct Berth {
    Xyz middle;
    Xyz axes[3];
} Berth;

typedef struct Solid {
    SolidDesc desc;
    Berth home;
    Xyz low, high; /* It never leaves this box. */
} Solid;

Solid solid_make(const SolidDesc *desc);
/* One that does not move, with its own y and its own -z along those two directions. */
Solid solid_stand(SolidShape shape, Xyz middle, Xyz half, Xyz up, Xyz ahead);

/* Nothing comes near it, until it is made again. */
static inline void solid_take_away(Solid *solid)
{
    solid->low.y = INT32_MAX / 2;
    solid->high.y = -solid->low.y;
}

static inline bool solid_is_there(const Solid *solid)
{
    return solid->low.y <= solid->high.y;
}

static inline bool solid_moves(const Solid *solid)
{
    return solid->desc.leg_ticks > 0 || solid->desc.spin != 0;
}

/* It is quick, and never wrongly says no. */
static inline bool solid_may_be_near(const Solid *solid, Xyz point, int32_t distance)
{
    return (point.x + distance >= solid->low.x) & (point.x - distance <= solid->high.x) &
           (point.y + distance >= solid->low.y) & (point.y - distance <= solid->high.y) &
           (point.z + distance >= solid->low.z) & (point.z - distance <= solid->high.z);
}

Berth solid_berth(const Solid *solid, uint32_t tick);
/* Where a point goes that is fixed to it. */
Xyz berth_carry(const Berth *from, const Berth *to, Xyz point);

typedef struct Contact {
    int32_t distance;
    Xyz normal; /* Out of the solid. */
} Contact;

/* The nearest of its surface. From inside, the distance is negative. */
Contact solid_touch(const Solid *solid, const Berth *berth, Xyz point);
/* Where a ray enters it. False if it starts inside, or has not within `reach`. */
bool solid_cast(const Solid *solid, const Berth *berth, Xyz from, Xyz direction, int32_t reach,
                Contact *hit);
