/* The laser or the gun in the hands of the robot that the picture looks out of. */
#pragma once

#include "client/games/planet/scene/things/wreckage.h"

/* All zero is a gun that is about to be raised. */
typedef struct Grip {
    Vec3 forward; /* In the last picture. */
    Vec2 lag;     /* Behind a turn: to the right, and up. */
    float raised, firing, running, gait, climb;
} Grip;

void grip_stage(Grip *grip, Diorama *diorama, Wreckage *wreckage, bool is_lowered);
