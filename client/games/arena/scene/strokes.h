/* Shapes of light that last for one frame. */
#pragma once

#include "client/games/arena/scene/set.h"

/* A ball of light, and the pool that it casts on the ground below. */
void stroke_shine(Set *set, Vec3 at, Vec3 color, float radius);
void stroke_streak(Set *set, Vec3 at, Vec3 stretch, Vec3 color, float radius);
/* Beads that run from one point to another, along an arch. */
void stroke_thread(Set *set, Vec3 from, Vec3 to, Vec3 color, float arch);
/* A jagged line. Each `key` gives another. */
void stroke_lightning(Set *set, Vec3 from, Vec3 to, Vec3 color, float radius, uint32_t key);
/* A shaft that stands on the ground and thins out upwards. */
void stroke_pillar(Set *set, Vec3 ground, Vec3 color, float radius, float strength);
/* So many sparks that circle a point, level with it. */
void stroke_orbit(Set *set, Vec3 centre, Vec3 color, float radius, int32_t count);
/* A soft, slowly turning ring on the ground. It costs by its length, and not by its area. */
void stroke_ring(Set *set, Vec3 centre, Vec3 color, float radius, float strength);
