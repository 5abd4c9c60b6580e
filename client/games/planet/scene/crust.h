/*
 * The ground: a smooth ball that has cracked into plates, no two of them alike. A plate is all that
 * is nearest to one of some strewn points, so nothing marks a pole or an edge of any grid.
 */
#pragma once

#include "client/games/planet/scene/zones.h"

/* Not yet finished. A plate's normals lean outwards from its middle, for the light on its rim. */
Carving crust_carve(const Zones *zones);
/* About a point: the colour of bare ground, with a hue from 0 to 1, */
Vec3 crust_stone(Vec3 point, float hue);
/* the colour of what has settled on it, */
Vec3 crust_dust(Vec3 point);
/* and how much has: none below 0, and all over from 1. */
float crust_cover(Vec3 point);
/* The texture of every facet, which the caller owns. */
uint32_t crust_toolmarks(const Renderer *renderer);
